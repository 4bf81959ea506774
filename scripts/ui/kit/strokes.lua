-- Dashed lines and rings.
local theme = require("ui.kit.theme")

local strokes = {}

---@alias Pen { width: number, colour: integer, alpha?: number, dash?: number, gap?: number }

---@param canvas Canvas
---@param points number[]
---@param pen Pen
function strokes.path(canvas, points, pen)
  canvas:line(points, pen.width, pen.colour, pen.alpha, pen.dash, pen.gap)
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
