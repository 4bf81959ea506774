-- The sweepers, and the skip's broom, from above.
local camera = require("ui.rink.camera")
local clamp = require("base.numbers").clamp
local sound = require("ui.kit.sound")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local people = {}

local SHAFT, HAIR, SKIN = 0x1F2C3B, { 0x3A2A1E, 0x8A5A2B }, 0xE2B48F

---@class Sweepers
---@field x number of the stone they follow
---@field y number
---@field heading number
---@field team hogline.Team
---@field effort number 0 with brooms up, 1 with them down
---@field presence number they fade out as the stone stops
---@field stride number metres walked

---@param canvas Canvas
---@param lens Lens
---@param crew Sweepers
---@param side integer
---@param clock number
local function drawSweeper(canvas, lens, crew, side, clock)
  local cos, sin, m, alpha =
    math.cos(crew.heading), math.sin(crew.heading), lens.scale, crew.presence
  local function at(ahead, left)
    return camera.project(
      lens,
      { x = crew.x + ahead * cos - left * side * sin, y = crew.y + ahead * sin + left * side * cos }
    )
  end
  local function oval(ahead, left, w, h, colour, opacity, blur)
    local x, y = at(ahead, left)
    canvas:oval(
      { x = x, y = y, w = w * m, h = h * m, angle = -crew.heading + side * 0.3, blur = blur },
      colour,
      alpha * opacity
    )
  end
  local function limb(fromAhead, fromLeft, toAhead, toLeft, width, colour)
    local points = { at(fromAhead, fromLeft) }
    points[3], points[4] = at(toAhead, toLeft)
    canvas:line(points, width * m, colour, alpha)
  end

  local stroke = math.sin(2 * math.pi * sound.STROKES_PER_SECOND * clock) * crew.effort
  local brushAhead, brushLeft = side > 0 and 0.3 or 0.5, 0.26 * (1 - crew.effort) + 0.085 * stroke
  local ahead, left = brushAhead - 0.2, 0.8 - 0.14 * crew.effort + 0.015 * stroke
  local jacket, step = theme[crew.team], 0.09 * math.sin(crew.stride * 5 + side)
  local sleeve = widgets.blend(jacket, 0, 0.18)
  oval(ahead + 0.04, left - 0.05 * side, 0.5, 0.32, 0x0A1E36, 0.22, 0.14 * m)
  oval(ahead + 0.11 + step, left + 0.1, 0.2, 0.09, SHAFT, 1)
  oval(ahead - 0.11 - step, left + 0.1, 0.2, 0.09, SHAFT, 1)
  limb(ahead, left, brushAhead, brushLeft, 0.025, SHAFT)
  for hand, grip in ipairs({ 0.55, 0.3 }) do
    local handAhead, handLeft =
      ahead + (brushAhead - ahead) * grip, left + (brushLeft - left) * grip
    limb(ahead + (hand == 1 and 0.17 or -0.15), left - 0.02, handAhead, handLeft, 0.07, sleeve)
    oval(handAhead, handLeft, 0.075, 0.075, SKIN, 1)
  end
  local x, y = at(brushAhead, brushLeft)
  canvas:turnedBox(
    { x = x, y = y, w = 0.085 * m, h = 0.2 * m, radius = 0.035 * m, angle = -crew.heading },
    SHAFT,
    alpha
  )
  oval(ahead, left, 0.47, 0.24, sleeve, 1)
  oval(ahead, left, 0.42, 0.2, jacket, 1)
  oval(ahead + 0.01, left - 0.05 - 0.04 * crew.effort, 0.17, 0.19, HAIR[side > 0 and 1 or 2], 1)
end

---@param canvas Canvas
---@param lens Lens
---@param crew Sweepers
---@param clock number
function people.drawSweepers(canvas, lens, crew, clock)
  if crew.presence <= 0 then return end
  drawSweeper(canvas, lens, crew, 1, clock)
  drawSweeper(canvas, lens, crew, -1, clock)
end

---The target that the skip holds on the tee line.
---@param canvas Canvas
---@param lens Lens
---@param broom number
---@param team hogline.Team
function people.drawBroom(canvas, lens, broom, team)
  local m, reach = lens.scale, lens.area.h / 2 / lens.scale - 0.2
  local x, y = camera.project(lens, { x = 0, y = clamp(broom, -reach, reach) })
  if math.abs(broom) > reach then
    local text = ("%s %.1f m"):format(broom > 0 and "↑" or "↓", math.abs(broom))
    canvas:text(text, x - 0.15 * m, y, { size = 13, bold = true, align = "right", colour = SHAFT })
  end
  canvas:line({ x + 3, y + 4, x + 0.75 * m, y + 0.09 * m }, 0.03 * m, 0x0A1E36, 0.15)
  canvas:line({ x, y, x + 0.75 * m, y }, 0.03 * m, SHAFT)
  canvas:turnedBox({ x = x, y = y, w = 0.13 * m, h = 0.3 * m, radius = 0.05 * m, angle = 0 }, SHAFT)
  canvas:turnedBox(
    { x = x, y = y, w = 0.07 * m, h = 0.24 * m, radius = 0.03 * m, angle = 0 },
    theme[team]
  )
end

return people
