-- Stones, and the marks that go with them.
local projection = require("ui.rink.projection")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local paint = require("ui.rink.paint")
local rect = require("ui.kit.layout").rect
local standing = require("ui.rink.behind.stone")
local strokes = require("ui.kit.strokes")
local tables = require("base.tables")
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local RADIUS = hogline.SHEET.stoneRadius

local stones = {}

---@alias ShownStone { x: number, y: number, team: hogline.Team, rotation?: number }

---A texture scaled down by much would sparkle, so there is one for each power of two.
---@param canvas Canvas
---@param name "granite"|"sheen"
---@param radius number
---@return host.Image
local function texture(canvas, name, radius)
  local size = 1 << clamp(math.ceil(math.log(2 * radius * canvas.scale, 2)), 3, 8)
  return canvas:cachedImage(name .. size, function() return textures[name](size) end)
end

---@param canvas Canvas
---@param stone ShownStone with its place and its rotation on the screen
---@param radius number
---@param alpha number
local function drawHandle(canvas, stone, radius, alpha)
  local x, y, angle, colour = stone.x, stone.y, stone.rotation, theme[stone.team]
  local function cap(size, fill)
    local round = stone.team == "red"
    local side = size * radius * (round and 2 or 1.78)
    local corner = side * (round and 0.5 or 0.17)
    canvas:turnedBox(
      { x = x, y = y, w = side, h = side, radius = corner, angle = angle + math.pi / 4 },
      fill,
      alpha
    )
  end
  cap(0.66, widgets.blend(colour, 0, 0.35))
  cap(0.6, colour)
  local grip = { w = 0.92 * radius, h = 0.26 * radius, radius = radius, angle = angle }
  grip.x, grip.y = x + 0.06 * radius, y + 0.1 * radius
  canvas:turnedBox(grip, 0x000000, 0.25 * alpha)
  grip.x, grip.y = x, y
  canvas:turnedBox(grip, theme[stone.team .. "Handle"], alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param stone ShownStone
---@param alpha? number
function stones.drawShadow(canvas, lens, stone, alpha)
  if lens.eye then return standing.drawShadow(canvas, lens, stone, alpha or 1) end
  local x, y = projection.point(lens, stone)
  local size = 2 * RADIUS * lens.scale
  canvas:oval(
    { x = x + 0.07 * size, y = y + 0.11 * size, w = size, h = size, blur = 0.32 * size },
    0x0A1E36,
    0.38 * (alpha or 1)
  )
end

---@param canvas Canvas
---@param lens Lens
---@param stone ShownStone
---@param alpha? number
function stones.drawBody(canvas, lens, stone, alpha)
  if lens.eye then return standing.drawBody(canvas, lens, stone, alpha or 1) end
  local x, y = projection.point(lens, stone)
  local radius, angle = RADIUS * lens.scale, projection.angle(lens, stone.rotation or 0)
  local half = radius * 1.04
  local area = rect(x - half, y - half, 2 * half, 2 * half)
  canvas:image(texture(canvas, "granite", radius), area, nil, alpha, angle)
  canvas:image(texture(canvas, "sheen", radius), area, nil, alpha)
  drawHandle(canvas, { x = x, y = y, team = stone.team, rotation = angle }, radius, alpha or 1)
end

---@generic T: hogline.Point
---@param list T[]
---@return T[] in the order to draw them
function stones.farthestFirst(list)
  local sorted = tables.copy(list)
  table.sort(sorted, function(a, b) return a.x > b.x end)
  return sorted
end

---Rings each team's closest stones in the house, up to as many as it lies. Points need not be stones,
---so a team that alone has any is marked only as far as the other's best stone.
---@param canvas Canvas
---@param lens Lens
---@param list hogline.Stone[]
---@param lie hogline.Points
function stones.markCounting(canvas, lens, list, lie)
  local ranks = { red = 0, yellow = 0 }
  for _, stone in ipairs(hogline.shotOrder(list)) do
    if lie[stone.team] == 0 then return end
    ranks[stone.team] = ranks[stone.team] + 1
    if ranks[stone.team] <= lie[stone.team] then
      paint.patch(canvas, lens, paint.circle(stone, RADIUS + 0.085), theme.path, 0.75)
      paint.patch(canvas, lens, paint.circle(stone, RADIUS + 0.06), 0xFFFFFF)
    end
  end
end

---@param canvas Canvas
---@param lens Lens
---@param point hogline.Point
function stones.markProtected(canvas, lens, point)
  local halo = paint.circle(point, RADIUS + 0.12)
  paint.patch(canvas, lens, halo, theme.goodShot, 0.15)
  paint.edge(canvas, lens, halo, { width = 2, colour = theme.goodShot })
end

---Where a stone would stop.
---@param canvas Canvas
---@param lens Lens
---@param point hogline.Point
---@param fill? integer
---@param outline? integer
function stones.drawGhost(canvas, lens, point, fill, outline)
  local x, y, scale = projection.point(lens, point, standing.HEIGHT / 2)
  local size, squash = 2 * RADIUS * scale, math.max(projection.tilt(lens, scale), 0.55)
  canvas:oval({ x = x, y = y, w = size + 3, h = size * squash + 3 }, theme.ice, 0.55)
  if fill then
    canvas:oval({ x = x, y = y, w = 0.6 * size, h = 0.6 * size * squash }, fill, 0.55)
  end
  local pen = { width = 1.6, colour = outline or theme.path, dash = 4, squash = squash }
  strokes.ring(canvas, x, y, size / 2, pen)
end

---The patch of ice on which the whole stone is likely to lie.
---@param canvas Canvas
---@param lens Lens
---@param range Patch of its centre
---@param fill integer
function stones.drawRange(canvas, lens, range, fill)
  local patch = { x = range.x, y = range.y, run = range.run + RADIUS, line = range.line + RADIUS }
  paint.patch(canvas, lens, patch, theme.ice, 0.5)
  paint.patch(canvas, lens, patch, fill, 0.25)
  paint.edge(canvas, lens, patch, { width = 1.6, colour = theme.path, dash = 4.5 })
end

return stones
