-- A stone from behind: a stack of slices, with a handle that turns.
local SHEET = require("hogline").SHEET
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local RADIUS = SHEET.stoneRadius

local stone = {}

stone.HEIGHT = 0.114
-- From the bottom: metres up, a share of the radius, and a grey. The pale ones are the striking band.
local SLICES = {
  { 0.016, 0.84, 0x3C424A },
  { 0.03, 0.95, 0x5C636D },
  { 0.044, 1, 0x9BA1A9 },
  { 0.058, 1, 0xA9AFB7 },
  { 0.072, 0.99, 0x666D77 },
  { 0.086, 0.95, 0x7C838D },
  { 0.1, 0.86, 0x969DA6 },
  { 0.11, 0.74, 0xAAB0B8 },
}
-- A stone has a slice for so many layout units of its width.
local UNITS_TO_A_SLICE = 7
-- The one in the hand is wider than this, and is looked at closely.
local CLOSE_UP = 54
-- By how many there are.
local sliced = {}

---@param count integer
---@return [number, number, integer][] as in SLICES
local function slices(count)
  if sliced[count] then return sliced[count] end
  sliced[count] = {}
  for i = 1, count do
    local place = 1 + (#SLICES - 1) * (i - 1) / (count - 1)
    local below = SLICES[math.floor(place)]
    local above = SLICES[math.ceil(place)]
    local share = place % 1
    sliced[count][i] = {
      below[1] + share * (above[1] - below[1]),
      below[2] + share * (above[2] - below[2]),
      widgets.blend(below[3], above[3], share),
    }
  end
  return sliced[count]
end

---@param canvas Canvas
---@param shown ShownStone with x and y on the screen, at the top of the granite
---@param m number layout units to a metre
---@param tilt number
---@param alpha number
local function drawHandle(canvas, shown, m, tilt, alpha)
  local colour, cos, sin =
    theme[shown.team], math.cos(shown.rotation or 0), math.sin(shown.rotation or 0)
  local dark = widgets.blend(colour, 0, 0.3)
  local function at(ahead, up)
    return { x = shown.x - ahead * sin * m, y = shown.y - (ahead * cos * tilt + up) * m }
  end
  -- Red's cap is round and yellow's a diamond, as their marks are.
  for i, fill in ipairs({ dark, colour }) do
    local x = shown.x
    local y = shown.y - 0.008 * i * m
    local w = 0.76 * RADIUS * m
    local h = w * tilt
    if shown.team == "red" then
      canvas:oval({ x = x, y = y, w = 1.75 * w, h = 1.75 * h }, fill, alpha)
    else
      canvas:polygon(
        { x - 1.1 * w, y, x, y - 1.1 * h, x + 1.1 * w, y, x, y + 1.1 * h },
        fill,
        alpha
      )
    end
  end
  canvas:capsule(at(0.06, 0.02), at(0.05, 0.066), 0.032 * m, dark, alpha)
  canvas:capsule(at(0.05, 0.068), at(-0.07, 0.068), 0.046 * m, dark, alpha)
  canvas:capsule(at(0.05, 0.07), at(-0.07, 0.07), 0.03 * m, theme[shown.team .. "Handle"], alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param shown ShownStone
---@param alpha number
function stone.drawShadow(canvas, lens, shown, alpha)
  local x, y, m = projection.point(lens, shown)
  local size = 2 * RADIUS * m
  local tilt = projection.tilt(lens, m)
  local reflection = { x = x, y = y + 0.14 * size, w = 0.96 * size, h = (tilt + 0.14) * size }
  canvas:oval(reflection, 0x4A5A6E, 0.16 * alpha)
  canvas:oval({ x = x, y = y + 0.02 * size, w = size, h = tilt * size }, 0x0A1E36, 0.25 * alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param shown ShownStone
---@param alpha number
function stone.drawBody(canvas, lens, shown, alpha)
  local x, y, m = projection.point(lens, shown)
  local size = 2 * RADIUS * m
  local tilt = projection.tilt(lens, m)
  local count = size > CLOSE_UP and 22 or math.max(math.floor(size / UNITS_TO_A_SLICE), 4)
  local oval = rect(x, y, 0, 0)
  for _, slice in ipairs(slices(count)) do
    oval.y = y - slice[1] * m
    oval.w = slice[2] * size
    oval.h = oval.w * tilt
    canvas:oval(oval, slice[3], alpha)
  end
  local top = { x = x, y = y - stone.HEIGHT * m, team = shown.team, rotation = shown.rotation }
  drawHandle(canvas, top, m, tilt, alpha)
end

return stone
