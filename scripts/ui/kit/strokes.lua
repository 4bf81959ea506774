-- Rings, which may be dashed.
local clamp = require("base.numbers").clamp

local strokes = {}

---@alias Pen { width: number, colour: integer, alpha?: number, dash?: number, squash?: number }

---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param pen Pen
function strokes.ring(canvas, x, y, radius, pen)
  local points = {}
  local steps = radius < 12 and 20 or clamp(math.floor(radius / 2), 40, 120)
  local height = radius * (pen.squash or 1)
  for step = 0, steps do
    local angle = 2 * math.pi * step / steps
    points[2 * step + 1], points[2 * step + 2] =
      x + radius * math.cos(angle), y + height * math.sin(angle)
  end
  if not pen.dash then return canvas:line(points, pen.width, pen.colour, pen.alpha) end
  local period = 2 * math.pi * radius / math.max(math.pi * radius // pen.dash, 4)
  canvas:line(points, pen.width, pen.colour, pen.alpha, period * 0.58, period * 0.42)
end

return strokes
