-- Rings, arcs and frames.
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

---Clockwise from the top.
---@param canvas Canvas
---@param centre hogline.Point
---@param radius number
---@param share number of the whole ring
---@param pen Pen
function strokes.arc(canvas, centre, radius, share, pen)
  local points = {}
  local steps = math.ceil(40 * share)
  if steps == 0 then return end
  for step = 0, steps do
    local angle = 2 * math.pi * share * step / steps
    points[2 * step + 1] = centre.x + radius * math.sin(angle)
    points[2 * step + 2] = centre.y - radius * math.cos(angle)
  end
  canvas:line(points, pen.width, pen.colour, pen.alpha)
end

---@param canvas Canvas
---@param area Rect
---@param radius number of its corners
---@param pen Pen
function strokes.frame(canvas, area, radius, pen)
  radius = math.min(radius, area.w / 2, area.h / 2)
  local points = {}
  for corner = 0, 4 do
    local x = corner % 4 < 2 and area.x + area.w - radius or area.x + radius
    local y = (corner == 1 or corner == 2) and area.y + area.h - radius or area.y + radius
    for step = 0, corner < 4 and 6 or 0 do
      local angle = math.pi / 2 * (corner + step / 6)
      table.insert(points, x + radius * math.sin(angle))
      table.insert(points, y - radius * math.cos(angle))
    end
  end
  canvas:line(points, pen.width, pen.colour, pen.alpha)
end

return strokes
