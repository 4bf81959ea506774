-- Dashed lines and rings.
local theme = require("ui.theme")

local strokes = {}

---@alias Pen { width: number, colour: integer, alpha?: number, dash?: number, gap?: number }

---Dashes are counted back from the last point, so they hold still while the first point slides.
---@param canvas Canvas
---@param points number[]
---@param pen Pen
function strokes.path(canvas, points, pen)
  if not pen.dash or #points < 4 then
    return canvas:line(points, pen.width, pen.colour, pen.alpha)
  end
  local x, y = points[#points - 1], points[#points]
  local dash, left, inked = { x, y }, pen.dash, true
  for i = #points - 3, 1, -2 do
    local length = math.sqrt((points[i] - x) ^ 2 + (points[i + 1] - y) ^ 2)
    while length > left do
      x, y = x + (points[i] - x) * left / length, y + (points[i + 1] - y) * left / length
      dash[#dash + 1], dash[#dash + 2] = x, y
      if inked then canvas:line(dash, pen.width, pen.colour, pen.alpha) end
      length, inked = length - left, not inked
      dash, left = { x, y }, inked and pen.dash or pen.gap or pen.dash
    end
    x, y, left = points[i], points[i + 1], left - length
    dash[#dash + 1], dash[#dash + 2] = x, y
  end
  if inked then canvas:line(dash, pen.width, pen.colour, pen.alpha) end
end

---A path on a pale band, which is invisible on bare ice and sets it off from the rings.
---@param canvas Canvas
---@param points number[]
---@param pen Pen
function strokes.casedPath(canvas, points, pen)
  canvas:line(points, pen.width + 2.5, theme.ice, 0.6)
  strokes.path(canvas, points, pen)
end

---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param pen Pen
function strokes.ring(canvas, x, y, radius, pen)
  local points, steps = {}, 40
  for step = 0, steps do
    local angle = 2 * math.pi * step / steps
    points[#points + 1], points[#points + 2] =
      x + radius * math.cos(angle), y + radius * math.sin(angle)
  end
  local period = pen.dash and 2 * math.pi * radius / math.max(math.pi * radius // pen.dash, 4)
  local even = {
    width = pen.width,
    colour = pen.colour,
    alpha = pen.alpha,
    dash = period and period * 0.58,
    gap = period and period * 0.42,
  }
  strokes.path(canvas, points, even)
end

return strokes
