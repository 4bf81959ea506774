-- The sweepers, and the skip's broom, from above.
local projection = require("ui.rink.projection")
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
---@field readiness? number 1 while they are needed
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
  local angle = projection.angle(lens, crew.heading)
  local function at(ahead, left)
    return projection.point(
      lens,
      { x = crew.x + ahead * cos - left * side * sin, y = crew.y + ahead * sin + left * side * cos }
    )
  end
  local function oval(ahead, left, w, h, colour, opacity, blur)
    local x, y = at(ahead, left)
    canvas:oval(
      { x = x, y = y, w = w * m, h = h * m, angle = angle + side * 0.3, blur = blur },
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
    { x = x, y = y, w = 0.085 * m, h = 0.2 * m, radius = 0.035 * m, angle = angle },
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
---@param isAlone? boolean
function people.drawSweepers(canvas, lens, crew, clock, isAlone)
  if crew.presence <= 0 then return end
  drawSweeper(canvas, lens, crew, 1, clock)
  if not isAlone then drawSweeper(canvas, lens, crew, -1, clock) end
end

---The target that the skip holds on the tee line. One that is out of view is shown at the edge.
---@param canvas Canvas
---@param lens Lens
---@param broom Broom
function people.drawBroom(canvas, lens, broom)
  local alpha = broom.alpha
  local m, angle = lens.scale, lens.eye and -math.pi / 2 or projection.angle(lens, 0)
  local across = (lens.isUpright or lens.eye) and lens.area.w or lens.area.h
  local reach = across / 2 / m - 0.2
  local head = { x = 0, y = clamp(broom.y, -reach, reach) }
  local x, y = projection.point(lens, head)
  local tipX, tipY = projection.point(lens, { x = lens.eye and 0 or 0.75, y = head.y * 1.08 }, 0.9)
  if head.y ~= broom.y and broom.label and angle == 0 then
    local text = (broom.y > 0 and "↑ " or "↓ ") .. broom.label
    canvas:text(text, x - 0.15 * m, y, { size = 13, bold = true, align = "right", colour = SHAFT })
  end
  local function pad(w, h, colour)
    local shape = { x = x, y = y, w = w * m, h = h * m, radius = 0.4 * w * m, angle = angle }
    canvas:turnedBox(shape, colour, alpha)
  end
  canvas:line({ x, y, tipX, tipY }, 0.03 * m, SHAFT, alpha)
  pad(lens.eye and 0.09 or 0.13, 0.3, SHAFT)
  pad(lens.eye and 0.05 or 0.07, 0.24, theme[broom.team])
end

return people
