-- Where the parts of the game screen go.
local layout = {}

local TOP_HEIGHT, BOTTOM_HEIGHT, PANEL_WIDTH = 100, 164, 310
layout.MARGIN = 24

---@class Layout
---@field top Rect
---@field ice Rect
---@field bottom Rect
---@field panel Rect

---@param app App
---@return Layout
function layout.of(app)
  local width, height = app.canvas.w, app.canvas.h
  local main = width - ((app.tuning.open or app.screen == "practice") and PANEL_WIDTH or 0)
  return {
    top = { x = 0, y = 0, w = main, h = TOP_HEIGHT },
    ice = { x = 0, y = TOP_HEIGHT, w = main, h = height - TOP_HEIGHT - BOTTOM_HEIGHT },
    bottom = { x = 0, y = height - BOTTOM_HEIGHT, w = main, h = BOTTOM_HEIGHT },
    panel = { x = main, y = 0, w = PANEL_WIDTH, h = height },
  }
end

---@param outer Rect
---@param w number
---@param h number
---@return Rect
function layout.centred(outer, w, h)
  return { x = outer.x + (outer.w - w) / 2, y = outer.y + (outer.h - h) / 2, w = w, h = h }
end

return layout
