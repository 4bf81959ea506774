-- Shapes that lie flat on the ice, given in metres, through any lens.
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local strokes = require("ui.kit.strokes")

local paint = {}

local STEPS = 56
-- Once round a circle, and on to its first point again.
local CIRCLE = {}
for step = 1, STEPS + 1 do
  local angle = 2 * math.pi * step / STEPS
  CIRCLE[step] = { x = math.cos(angle), y = math.sin(angle) }
end

---An ellipse on the ice: `run` metres to each side along the sheet, and `line` across it.
---@class Patch: hogline.Point
---@field run number
---@field line number

---@param centre hogline.Point
---@param radius number
---@return Patch
function paint.circle(centre, radius)
  return { x = centre.x, y = centre.y, run = radius, line = radius }
end

---@param lens Lens
---@param patch Patch
---@return number[]
local function outline(lens, patch)
  local points, point = {}, {}
  for step = 1, #CIRCLE do
    point.x = patch.x + patch.run * CIRCLE[step].x
    point.y = patch.y + patch.line * CIRCLE[step].y
    if lens.eye and point.x < lens.left then point.x = lens.left end
    points[2 * step - 1], points[2 * step] = projection.point(lens, point)
  end
  return points
end

---@param canvas Canvas
---@param lens Lens
---@param patch Patch
---@param colour integer
---@param alpha? number
function paint.patch(canvas, lens, patch, colour, alpha)
  if patch.x + patch.run < lens.left or patch.x - patch.run > lens.right then return end
  -- One that reaches the eye is no ellipse on the screen.
  if lens.eye and patch.x - patch.run < lens.eye.x + 1 then
    return canvas:polygon(outline(lens, patch), colour, alpha)
  end
  canvas:oval(projection.ellipse(lens, patch), colour, alpha)
end

---@param lens Lens
---@param point hogline.Point
---@param other hogline.Point
---@return hogline.Point that one or, if it is out of view, where the line to the other comes into view
local function inView(lens, point, other)
  local x = math.max(lens.left, math.min(point.x, lens.right))
  if x == point.x then return point end
  return { x = x, y = point.y + (other.y - point.y) * (x - point.x) / (other.x - point.x) }
end

---Draws the parts of a path that are in view.
---@param canvas Canvas
---@param lens Lens
---@param path hogline.Point[]
---@param pen Pen
function paint.line(canvas, lens, path, pen)
  local left = lens.left
  local right = lens.right
  local project = projection.point
  local points = {}
  local count = 0
  for i = 2, #path do
    local from = path[i - 1]
    local to = path[i]
    if (from.x >= left or to.x >= left) and (from.x <= right or to.x <= right) then
      if count == 0 then
        points[1], points[2] = project(lens, inView(lens, from, to))
        count = 2
      end
      local leaves = to.x < left or to.x > right
      points[count + 1], points[count + 2] = project(lens, leaves and inView(lens, to, from) or to)
      count = count + 2
      if leaves or i == #path then
        canvas:line(points, pen.width, pen.colour, pen.alpha, pen.dash, pen.dash)
        points = {}
        count = 0
      end
    end
  end
end

---@param canvas Canvas
---@param lens Lens
---@param patch Patch
---@param pen Pen
function paint.edge(canvas, lens, patch, pen)
  if not lens.eye and patch.run == patch.line then
    local x, y, scale = projection.point(lens, patch)
    return strokes.ring(canvas, x, y, patch.run * scale, pen)
  end
  canvas:line(outline(lens, patch), pen.width, pen.colour, pen.alpha, pen.dash, pen.dash)
end

---@param lens Lens from above
---@param from hogline.Point
---@param to hogline.Point the opposite corner
---@return Rect
function paint.bounds(lens, from, to)
  local x, y = projection.point(lens, from)
  local otherX, otherY = projection.point(lens, to)
  return rect(math.min(x, otherX), math.min(y, otherY), math.abs(x - otherX), math.abs(y - otherY))
end

---A straight strip, which runs more along the sheet than across it.
---@param canvas Canvas
---@param lens Lens
---@param strip { from: hogline.Point, to: hogline.Point, width: number, height?: number }
---@param colour integer
---@param alpha? number
function paint.strip(canvas, lens, strip, colour, alpha)
  local from = strip.from
  local to = strip.to
  if to.x < lens.left then return end
  local half = strip.width / 2
  local corner = { x = math.max(from.x, lens.left), y = from.y + half }
  local x1, y1 = projection.point(lens, corner, strip.height)
  corner.y = from.y - half
  local x4, y4 = projection.point(lens, corner, strip.height)
  corner.x = to.x
  corner.y = to.y + half
  local x2, y2 = projection.point(lens, corner, strip.height)
  corner.y = to.y - half
  local x3, y3 = projection.point(lens, corner, strip.height)
  canvas:polygon({ x1, y1, x2, y2, x3, y3, x4, y4 }, colour, alpha)
end

return paint
