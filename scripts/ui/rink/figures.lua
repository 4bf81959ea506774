-- Paints what overlays have drawn, through any lens.
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local stones = require("ui.rink.stones")

local figures = {}

local ALIGNMENTS = { left = 0, centre = 0.5, right = 1 }

---@param points hogline.Point[]
---@param start hogline.Point
---@return hogline.Point[] that begin there, and end where they did
local function bent(points, start)
  local count = #points
  local dx = start.x - points[1].x
  local dy = start.y - points[1].y
  local moved = {}
  for i = 1, count do
    local point = points[i]
    local share = (count - i) / (count - 1)
    moved[i] = { x = point.x + share * dx, y = point.y + share * dy }
  end
  return moved
end

---@type table<string, fun(canvas: Canvas, lens: Lens, figure: Figure, shooter?: hogline.Point)>
local PAINT = {}

function PAINT.line(canvas, lens, figure, shooter)
  local points = figure.points
  if figure.fromStone and shooter then points = bent(points, shooter) end
  paint.line(canvas, lens, points, figure --[[@as Pen]])
end

function PAINT.circle(canvas, lens, figure)
  local centre = figure.points[1]
  local patch = { x = centre.x, y = centre.y, run = figure.radii.x, line = figure.radii.y }
  if not figure.width then return paint.patch(canvas, lens, patch, figure.colour, figure.alpha) end
  paint.edge(canvas, lens, patch, figure --[[@as Pen]])
end

function PAINT.box(canvas, lens, figure)
  local least = figure.points[1]
  local most = figure.points[2]
  if most.x < lens.left or least.x > lens.right then return end
  if figure.width then
    local corners = { least, { x = most.x, y = least.y }, most, { x = least.x, y = most.y } }
    -- Side by side, since one line would be pinched at each corner.
    for i, corner in ipairs(corners) do
      paint.line(canvas, lens, { corner, corners[i % 4 + 1] }, figure --[[@as Pen]])
    end
  elseif lens.eye then
    local y = (least.y + most.y) / 2
    local to = { x = math.min(most.x, lens.right), y = y }
    local strip = { from = { x = least.x, y = y }, to = to, width = most.y - least.y }
    paint.strip(canvas, lens, strip, figure.colour, figure.alpha)
  elseif figure.round then
    canvas:box(paint.bounds(lens, least, most), figure.round, figure.colour, figure.alpha)
  else
    canvas:rect(paint.bounds(lens, least, most), figure.colour, figure.alpha)
  end
end

function PAINT.ghost(canvas, lens, figure)
  if figure.points[1].x < lens.left - 0.3 then return end
  stones.drawGhost(canvas, lens, figure.points[1], figure.fill, figure.colour)
end

function PAINT.text(canvas, lens, figure)
  local point = figure.points[1]
  if lens.isInset or lens.eye and point.x < lens.left then return end
  local x, y = projection.point(lens, point)
  local style = {
    size = figure.size,
    bold = figure.bold,
    colour = figure.colour,
    alpha = figure.alpha,
    align = figure.align,
    fit = math.min(figure.fit or canvas.w, canvas.w),
  }
  if figure.background then
    local width = math.min(canvas:measure(figure.text, style), style.fit)
    local margin = 0.7 * figure.size
    local left = x - width * ALIGNMENTS[figure.align] - margin
    local lozenge = rect(left, y - 0.8 * figure.size, width + 2 * margin, 1.7 * figure.size)
    canvas:box(lozenge, lozenge.h / 2, figure.background, 0.88 * (figure.alpha or 1))
  end
  canvas:text(figure.text, x, y, style)
end

---Text goes over the stones, and all else under them.
---@param canvas Canvas
---@param lens Lens
---@param scene Scene
---@param layer "under"|"over"
function figures.drawOnIce(canvas, lens, scene, layer)
  for _, drawing in ipairs(scene.drawings or {}) do
    for _, figure in ipairs(drawing.ice) do
      local isOver = figure.kind == "text"
      local isLeftOut = lens.isInset and figure.inset == false
      if isOver == (layer == "over") and not isLeftOut then
        PAINT[figure.kind](canvas, lens, figure, scene.shooter)
      end
    end
  end
end

---@param canvas Canvas
---@param scene Scene
function figures.drawOnWindow(canvas, scene)
  local lens = { area = rect(0, 0, canvas.w, 0), left = 0, right = canvas.w, scale = 1 }
  for _, drawing in ipairs(scene.drawings or {}) do
    for _, figure in ipairs(drawing.window) do
      PAINT[figure.kind](canvas, lens, figure)
    end
  end
end

return figures
