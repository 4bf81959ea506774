-- The ice and what is painted on it.
local SHEET = require("hogline").SHEET
local camera = require("ui.rink.camera")
local rect = require("ui.kit.layout").rect
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local timing = require("hogline.timing")

local sheet = {}

-- Metres.
local PEBBLE_TILE, HACK_BEHIND_RELEASE = 2.7, 0.45

---@param canvas Canvas
---@param ice Rect
local function drawShade(canvas, ice)
  local depth = ice.h / 4
  for side, top in ipairs({ ice.y, ice.y + ice.h - depth }) do
    local shade = canvas:cachedImage(
      "shade" .. side,
      function() return textures.edgeShade(side == 1) end
    )
    canvas:image(shade, rect(ice.x, top, ice.w, depth), theme.iceEdge)
  end
end

---@param canvas Canvas
---@param lens Lens
---@param tee number
local function drawHouse(canvas, lens, tee)
  if tee - SHEET.houseRadius > lens.right or tee + SHEET.houseRadius < lens.left then return end
  local x, y = camera.project(lens, { x = tee, y = 0 })
  canvas:disc(x, y, SHEET.houseRadius * lens.scale, theme.outerRing)
  canvas:disc(x, y, SHEET.eightFootRadius * lens.scale, theme.ice)
  canvas:disc(x, y, SHEET.fourFootRadius * lens.scale, theme.innerRing)
  canvas:disc(x, y, SHEET.buttonRadius * lens.scale, theme.ice)
end

---@param canvas Canvas
---@param lens Lens
---@param ice Rect
---@param length number
local function drawLines(canvas, lens, ice, length)
  local function across(x, width, colour, alpha)
    local at = camera.project(lens, { x = x, y = 0 })
    canvas:line({ at, ice.y, at, ice.y + ice.h }, width, colour, alpha)
  end
  local hogWidth, middle = 0.102, ice.y + ice.h / 2
  canvas:line({ ice.x, middle, ice.x + ice.w, middle }, 1, theme.marking, 0.6)
  across(0, 1, theme.marking, 0.6)
  across(SHEET.backLine, 1.5, theme.marking, 0.9)
  across(SHEET.hogLine - hogWidth / 2, hogWidth * lens.scale, theme.hogLine)
  if -length < timing.NEAR_HOG_LINE then
    across(timing.NEAR_HOG_LINE + hogWidth / 2, hogWidth * lens.scale, theme.hogLine)
  end
end

---@param canvas Canvas
---@param lens Lens
---@param ice Rect
local function drawPebble(canvas, lens, ice)
  local tile, side = canvas:cachedImage("pebble", textures.pebble), PEBBLE_TILE * lens.scale
  for column = lens.left // PEBBLE_TILE, lens.right // PEBBLE_TILE do
    local x = camera.project(lens, { x = column * PEBBLE_TILE, y = 0 })
    for y = ice.y, ice.y + ice.h, side do
      canvas:image(tile, rect(x, y, side, side))
    end
  end
end

---@param canvas Canvas
---@param lens Lens
---@param length number
local function drawHacks(canvas, lens, length)
  for side = -1, 1, 2 do
    local x, y = camera.project(lens, { x = -length - HACK_BEHIND_RELEASE, y = side * 0.14 })
    local m = lens.scale
    canvas:box(rect(x - 0.12 * m, y - 0.07 * m, 0.24 * m, 0.14 * m), 0.03 * m, theme.raised)
  end
end

---Leaves the canvas clipped to the lens.
---@param canvas Canvas
---@param lens Lens
---@param length number from the release to the tee
function sheet.draw(canvas, lens, length)
  local area = lens.area
  local _, top = camera.project(lens, { x = 0, y = SHEET.sideLine })
  local ice = rect(area.x, top, area.w, 2 * SHEET.sideLine * lens.scale)
  local board = 0.06 * lens.scale
  canvas:clip(area)
  canvas:rect(rect(ice.x, ice.y - board, ice.w, ice.h + 2 * board), theme.highlight)
  local visible = math.max(ice.y, area.y)
  canvas:clip(rect(area.x, visible, area.w, area.h - 2 * (visible - area.y)))
  canvas:rect(ice, theme.ice)
  drawShade(canvas, ice)
  drawHouse(canvas, lens, 0)
  -- A full-length sheet is played both ways, so the stone starts behind the other house.
  if -length < timing.NEAR_TEE then drawHouse(canvas, lens, timing.NEAR_TEE) end
  drawLines(canvas, lens, ice, length)
  drawPebble(canvas, lens, ice)
  drawHacks(canvas, lens, length)
  canvas:clip(area)
end

return sheet
