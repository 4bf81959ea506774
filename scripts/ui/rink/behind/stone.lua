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
-- Far stones are shown a little from above, or their colour could not be seen.
local LEAST_TILT = 0.26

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
  for i, fill in ipairs({ dark, colour }) do
    local width = 1.25 * RADIUS * m
    canvas:oval(
      { x = shown.x, y = shown.y - 0.008 * i * m, w = width, h = width * tilt },
      fill,
      alpha
    )
  end
  canvas:capsule(at(0.06, 0.02), at(0.05, 0.066), 0.032 * m, dark, alpha)
  canvas:capsule(at(0.05, 0.068), at(-0.07, 0.068), 0.034 * m, colour, alpha)
  canvas:capsule(at(0.02, 0.074), at(-0.06, 0.074), 0.014 * m, theme[shown.team .. "Handle"], alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param shown ShownStone
---@param alpha number
function stone.drawShadow(canvas, lens, shown, alpha)
  local x, y, m = projection.point(lens, shown)
  local size = 2 * RADIUS * m
  local reflection = rect(x - 0.48 * size, y, 0.96 * size, 0.46 * size)
  canvas:box(reflection, size, 0x4A5A6E, 0.16 * alpha, 0.06 * size)
  canvas:oval(
    { x = x, y = y, w = size, h = 0.24 * size, blur = 0.1 * size },
    0x0A1E36,
    0.35 * alpha
  )
end

---@param canvas Canvas
---@param lens Lens
---@param shown ShownStone
---@param alpha number
function stone.drawBody(canvas, lens, shown, alpha)
  local x, y, m = projection.point(lens, shown)
  local size, tilt = 2 * RADIUS * m, math.max(lens.eye.height * m / lens.eye.focal, LEAST_TILT)
  local oval = rect(x, y, 0, 0)
  for _, slice in ipairs(SLICES) do
    oval.y, oval.w, oval.h = y - slice[1] * m, slice[2] * size, slice[2] * size * tilt
    canvas:oval(oval, slice[3], alpha)
  end
  local gleam = { x = x - 0.2 * size, y = y - 0.13 * size, w = 0.16 * size, h = 0.16 * size }
  gleam.blur = 0.16 * size
  canvas:oval(gleam, 0xFFFFFF, 0.35 * alpha)
  local top = { x = x, y = y - stone.HEIGHT * m, team = shown.team, rotation = shown.rotation }
  drawHandle(canvas, top, m, tilt, alpha)
end

return stone
