-- The hall around the sheet, from behind the stone: the end wall, the bumpers, and the pebble.
local SHEET = require("hogline").SHEET
local chance = require("base.chance")
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local hall = {}

-- Metres.
local BUMPER, BUMPER_HEIGHT, BUMPER_LENGTH, BOARDS_HEIGHT = 0.2, 0.07, 2, 0.75
hall.NEXT_SHEET = 2 * SHEET.sideLine + BUMPER
-- Pebble is a tile of specks, repeated for as far as one can be seen. It is what shows the speed.
local TILE, SEEN, FAINTEST, SPECKS = 3, 12, 0.25, {}
for i = 1, 20 do
  SPECKS[i] =
    { x = TILE * chance.uniform(1, i), y = SHEET.sideLine * (2 * chance.uniform(2, i) - 1) }
end

---@param lens Lens
---@param y number
---@param width number
---@param height? number
local function along(lens, y, width, height)
  local from, to = { x = lens.left, y = y }, { x = lens.right, y = y }
  return { from = from, to = to, width = width, height = height }
end

---@param canvas Canvas
---@param lens Lens
local function drawWall(canvas, lens)
  local area, x, foot, m = lens.area, projection.point(lens, { x = lens.right, y = 0 })
  if foot < area.y then return end
  local top = foot - BOARDS_HEIGHT * m
  local shade = canvas:cachedImage("wall", function() return textures.edgeShade(true) end)
  canvas:rect(rect(area.x, area.y, area.w, foot - area.y), theme.wall)
  canvas:image(shade, rect(area.x, area.y, area.w, top - area.y), 0x000000)
  canvas:rect(rect(area.x, top, area.w, foot - top), theme.raised)
  canvas:rect(rect(area.x, top, area.w, 0.04 * m), theme.highlight)
  canvas:rect(rect(area.x, foot - 0.09 * m, area.w, 0.09 * m), theme.panel)
  for sheet = -2, 2 do
    local middle, half = x + sheet * hall.NEXT_SHEET * m, hall.NEXT_SHEET / 2 * m
    canvas:line({ middle + half, top, middle + half, foot }, 0.03 * m, theme.panel)
    canvas:line(
      { middle - 0.5 * m, top + 0.35 * m, middle + 0.5 * m, top + 0.35 * m },
      0.05 * m,
      theme.hogLine,
      sheet == 0 and 0.8 or 0.25
    )
  end
end

---@param canvas Canvas
---@param lens Lens
---@param y number
local function drawBumper(canvas, lens, y)
  local inner = { x = lens.right, y = y - (y > 0 and BUMPER or -BUMPER) }
  local farEnd = projection.point(lens, inner)
  if farEnd < lens.area.x or farEnd > lens.area.x + lens.area.w then return end
  paint.strip(canvas, lens, along(lens, y, BUMPER), theme.panel)
  paint.strip(canvas, lens, along(lens, y, BUMPER, BUMPER_HEIGHT), theme.highlight)
  -- The blocks of the next sheet's would hardly show.
  if math.abs(y) > hall.NEXT_SHEET then return end
  local block = along(lens, y, BUMPER, BUMPER_HEIGHT)
  for x = lens.right, lens.left, -2 * BUMPER_LENGTH do
    block.from.x = x - BUMPER_LENGTH
    block.to.x = x
    paint.strip(canvas, lens, block, theme.raised, 0.55)
  end
end

---@param canvas Canvas
---@param lens Lens
function hall.draw(canvas, lens)
  local area, _, foot = lens.area, projection.point(lens, { x = lens.right, y = 0 })
  local floor = rect(area.x, foot, area.w, area.y + area.h - foot)
  local shade = canvas:cachedImage("wall", function() return textures.edgeShade(true) end)
  canvas:rect(floor, theme.otherSheets)
  canvas:image(shade, floor, theme.wall)
  local ice = widgets.blend(theme.ice, theme.iceEdge, 0.22)
  paint.strip(canvas, lens, along(lens, 0, 2 * SHEET.sideLine), ice)
  drawWall(canvas, lens)
  for side = -3, 3, 2 do
    drawBumper(canvas, lens, side * hall.NEXT_SHEET / 2)
  end
end

---Goes over the paint, which lies under the ice.
---@param canvas Canvas
---@param lens Lens
function hall.drawPebble(canvas, lens)
  local left = lens.left
  local farthest = math.min(left + (1 - FAINTEST) * SEEN, lens.right)
  local area = lens.area
  local point = {}
  local mark = rect(0, 0, 0, 1)
  for tile = left // TILE * TILE, farthest, TILE do
    for i = 1, #SPECKS do
      local speck = SPECKS[i]
      local ahead = tile + speck.x
      if ahead > left and ahead < farthest then
        point.x = ahead
        point.y = speck.y
        local x, y, m = projection.point(lens, point)
        if x > area.x and x < area.x + area.w and y > area.y then
          mark.x = x
          mark.y = y
          mark.w = 0.02 * m
          canvas:rect(mark, theme.marking, 0.3 * (1 - (ahead - left) / SEEN))
        end
      end
    end
  end
end

return hall
