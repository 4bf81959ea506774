-- The ice and what is painted on it.
local SHEET = require("hogline").SHEET
local hall = require("ui.rink.behind.hall")
local layout = require("ui.kit.layout")
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local timing = require("hogline.timing")
local widgets = require("ui.kit.widgets")

local sheet = {}

-- Metres.
local PEBBLE_TILE, HACK_BEHIND_RELEASE, HOG_WIDTH, BOARD = 2.7, 0.45, 0.102, 0.06
local RINGS = {
  { radius = SHEET.houseRadius, own = theme.outerRing },
  { radius = SHEET.eightFootRadius, own = theme.ice },
  { radius = SHEET.fourFootRadius, own = theme.innerRing },
  { radius = SHEET.buttonRadius, own = theme.ice },
}
for _, ring in ipairs(RINGS) do
  ring.dim = widgets.blend(ring.own, theme.otherSheets, 0.7)
end

---@param lens Lens from above
---@param from number
---@param to number
---@return Rect all of the sheet in view between these two lines along it
local function between(lens, from, to)
  return paint.bounds(lens, { x = lens.left, y = from }, { x = lens.right, y = to })
end

---@param canvas Canvas
---@param lens Lens from above
local function drawBareIce(canvas, lens)
  local edge = SHEET.sideLine
  canvas:rect(between(lens, -edge - BOARD, edge + BOARD), theme.highlight)
  canvas:rect(between(lens, -edge, edge), theme.ice)
  for side = -1, 1, 2 do
    local shade = canvas:cachedImage(
      ("shade %d %s"):format(side, lens.isUpright == true),
      function() return textures.edgeShade(side == 1, lens.isUpright) end
    )
    local y = lens.isTurned and -side * edge or side * edge
    canvas:image(shade, between(lens, y, y / 2), theme.iceEdge)
  end
end

---@param canvas Canvas
---@param lens Lens
---@param tee hogline.Point
---@param shade "own"|"dim"
local function drawHouse(canvas, lens, tee, shade)
  local x, _, scale = projection.point(lens, tee)
  local reach = 1.3 * SHEET.houseRadius * scale
  if x + reach < lens.area.x or x - reach > lens.area.x + lens.area.w then return end
  for _, ring in ipairs(RINGS) do
    paint.patch(canvas, lens, paint.circle(tee, ring.radius), ring[shade])
  end
end

---@param canvas Canvas
---@param lens Lens
---@param length number
local function drawLines(canvas, lens, length)
  local function across(x, width, colour, alpha)
    local ends = { { x = x, y = -SHEET.sideLine }, { x = x, y = SHEET.sideLine } }
    paint.line(canvas, lens, ends, { width = width, colour = colour, alpha = alpha })
  end
  local function hogLine(x)
    local band = { from = { x = x, y = 0 }, to = { x = x + HOG_WIDTH, y = 0 } }
    band.width = 2 * SHEET.sideLine
    paint.strip(canvas, lens, band, theme.hogLine)
    -- From far away the band alone would be too thin to see.
    across(x + HOG_WIDTH / 2, 1.5, theme.hogLine)
  end
  local centre = { { x = lens.left, y = 0 }, { x = lens.right, y = 0 } }
  paint.line(canvas, lens, centre, { width = 1, colour = theme.marking, alpha = 0.6 })
  across(0, 1, theme.marking, 0.6)
  across(SHEET.backLine, lens.eye and 1 or 1.5, theme.marking, 0.9)
  hogLine(SHEET.hogLine - HOG_WIDTH)
  if -length < timing.NEAR_HOG_LINE then hogLine(timing.NEAR_HOG_LINE) end
end

---@param canvas Canvas
---@param lens Lens from above
local function drawPebble(canvas, lens)
  local tile, edge = canvas:cachedImage("pebble", textures.pebble), SHEET.sideLine
  canvas:clip(layout.overlap(between(lens, -edge, edge), lens.area))
  for x = lens.left // PEBBLE_TILE * PEBBLE_TILE, lens.right, PEBBLE_TILE do
    for y = -edge, edge, PEBBLE_TILE do
      local far = { x = x + PEBBLE_TILE, y = y + PEBBLE_TILE }
      canvas:image(tile, paint.bounds(lens, { x = x, y = y }, far))
    end
  end
  canvas:clip(lens.area)
end

---@param canvas Canvas
---@param lens Lens
---@param x number
local function drawHacks(canvas, lens, x)
  for y = -0.14, 0.14, 0.28 do
    local hack = { from = { x = x - 0.12, y = y }, to = { x = x + 0.12, y = y }, width = 0.14 }
    paint.strip(canvas, lens, hack, theme.raised)
  end
end

---Leaves the canvas clipped to the lens.
---@param canvas Canvas
---@param lens Lens
---@param length number from the release to the tee
function sheet.draw(canvas, lens, length)
  canvas:clip(lens.area)
  if lens.eye then
    hall.draw(canvas, lens)
    drawHouse(canvas, lens, { x = 0, y = hall.NEXT_SHEET }, "dim")
    drawHouse(canvas, lens, { x = 0, y = -hall.NEXT_SHEET }, "dim")
  else
    drawBareIce(canvas, lens)
  end
  drawHouse(canvas, lens, { x = 0, y = 0 }, "own")
  -- A full-length sheet is played both ways, so the stone starts behind the other house.
  if -length < timing.NEAR_TEE then
    drawHouse(canvas, lens, { x = timing.NEAR_TEE, y = 0 }, "own")
  end
  drawLines(canvas, lens, length)
  if lens.eye then
    hall.drawPebble(canvas, lens)
  else
    drawPebble(canvas, lens)
  end
  drawHacks(canvas, lens, -length - HACK_BEHIND_RELEASE)
end

return sheet
