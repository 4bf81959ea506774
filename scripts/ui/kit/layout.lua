-- Rectangles.
local layout = {}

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

---It is made smaller, if the window is too small for it.
---@param canvas Canvas
---@param w number
---@param h number
---@return Rect
function layout.centred(canvas, w, h)
  w, h = math.min(w, canvas.w - 16), math.min(h, canvas.h - 16)
  return layout.rect((canvas.w - w) / 2, (canvas.h - h) / 2, w, h)
end

---@param a Rect
---@param b Rect
---@return Rect
function layout.overlap(a, b)
  local x, y = math.max(a.x, b.x), math.max(a.y, b.y)
  return layout.rect(x, y, math.min(a.x + a.w, b.x + b.w) - x, math.min(a.y + a.h, b.y + b.h) - y)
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
