-- Rectangles, and where the parts of a screen with a sheet on it go.
local layout = {}

local TOP_HEIGHT, BOTTOM_HEIGHT, PANEL_WIDTH = 100, 164, 310
layout.MARGIN = 24

---@class Rect
---@field x number
---@field y number
---@field w number
---@field h number

---@param x number
---@param y number
---@param w number
---@param h number
---@return Rect
function layout.rect(x, y, w, h) return { x = x, y = y, w = w, h = h } end

---@param canvas Canvas
---@param hasPanel? boolean
---@return { top: Rect, ice: Rect, bottom: Rect, panel: Rect }
function layout.of(canvas, hasPanel)
  local width, height = canvas.w - (hasPanel and PANEL_WIDTH or 0), canvas.h
  return {
    top = layout.rect(0, 0, width, TOP_HEIGHT),
    ice = layout.rect(0, TOP_HEIGHT, width, height - TOP_HEIGHT - BOTTOM_HEIGHT),
    bottom = layout.rect(0, height - BOTTOM_HEIGHT, width, BOTTOM_HEIGHT),
    panel = layout.rect(width, 0, PANEL_WIDTH, height),
  }
end

---@param canvas Canvas
---@param w number
---@param h number
---@return Rect
function layout.centred(canvas, w, h)
  return layout.rect((canvas.w - w) / 2, (canvas.h - h) / 2, w, h)
end

---@param area Rect
---@param by number on every side
---@return Rect
function layout.grown(area, by)
  return layout.rect(area.x - by, area.y - by, area.w + 2 * by, area.h + 2 * by)
end

---One of several equal parts of a row.
---@param row Rect
---@param index integer
---@param count integer
---@param gap number
---@return Rect
function layout.column(row, index, count, gap)
  local width = (row.w + gap) / count - gap
  return layout.rect(row.x + (index - 1) * (width + gap), row.y, width, row.h)
end

---@param area Rect
---@param point? { x: number, y: number }
---@return boolean
function layout.contains(area, point)
  local x, y = point and point.x - area.x or -1, point and point.y - area.y or -1
  return x >= 0 and x < area.w and y >= 0 and y < area.h
end

return layout
