-- What is drawn on the ice for a person who is playing: the stone to drag, the sweeping left, and a measure.
local SHEET = require("hogline").SHEET
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")

local RADIUS = SHEET.stoneRadius

local marks = {}

---@class Budget
---@field left number from 0 to 1
---@field isNeeded boolean

---A stick that turns about the tee.
---@class Stick
---@field angle number
---@field length number metres
---@field rings { radius: number, team: hogline.Team }[] that it has found so far

---@param canvas Canvas
---@param lens Lens
---@param wished ShownStone
function marks.drawWish(canvas, lens, wished)
  local x, y, scale = projection.point(lens, wished, 0.06)
  local radius = math.max(RADIUS * scale + 6, 15)
  canvas:disc(x, y, radius, 0xFFFFFF, 0.6)
  stones.drawBody(canvas, lens, wished, 0.3)
  strokes.ring(canvas, x, y, radius, { width = 5, colour = theme.path })
  strokes.ring(canvas, x, y, radius, { width = 2.6, colour = theme.accent })
end

---@param canvas Canvas
---@param lens Lens
---@param stone hogline.Point
function marks.drawPointer(canvas, lens, stone)
  local x, y, scale = projection.point(lens, stone, 0.1)
  y = y - RADIUS * scale
  canvas:polygon({ x - 8, y - 12, x + 8, y - 12, x, y + 1 }, theme.path)
  canvas:polygon({ x - 4.5, y - 10, x + 4.5, y - 10, x, y - 2.5 }, theme.accent)
end

---@param canvas Canvas
---@param lens Lens
---@param stone hogline.Point
---@param budget Budget
---@param clock number
function marks.drawBudget(canvas, lens, stone, budget, clock)
  local x, y, scale = projection.point(lens, stone, 0.06)
  local radius = RADIUS * scale + 12
  local colour = budget.isNeeded and theme.urgent or theme.sweptPath
  if budget.isNeeded then radius = radius + 2 * math.sin(14 * clock) end
  strokes.ring(canvas, x, y, radius, { width = 4, colour = theme.marking, alpha = 0.25 })
  strokes.arc(canvas, { x = x, y = y }, radius, budget.left, { width = 4, colour = colour })
end

---@param canvas Canvas
---@param lens Lens
---@param stick Stick
function marks.drawStick(canvas, lens, stick)
  local tee = { x = 0, y = 0 }
  for _, ring in ipairs(stick.rings) do
    local circle = paint.circle(tee, ring.radius)
    paint.edge(canvas, lens, circle, { width = 4, colour = theme.path })
    paint.edge(canvas, lens, circle, { width = 2, colour = theme[ring.team] })
  end
  local function at(length, height)
    local point = { x = length * math.cos(stick.angle), y = length * math.sin(stick.angle) }
    local x, y = projection.point(lens, point, height)
    return { x = x, y = y }
  end
  local thickness = 0.035 * lens.scale
  canvas:capsule(at(0, 0), at(stick.length, 0), thickness, theme.path, 0.25)
  canvas:capsule(at(0, 0), at(0, 0.07), 1.6 * thickness, theme.path)
  canvas:capsule(at(0, 0.07), at(stick.length, 0.07), thickness + 2, theme.path)
  canvas:capsule(at(0, 0.07), at(stick.length, 0.07), thickness - 1, theme.iceEdge)
  local dial = at(math.max(stick.length - 0.07, 0), 0.1)
  canvas:disc(dial.x, dial.y, 1.6 * thickness + 1.5, theme.path)
  canvas:disc(dial.x, dial.y, 1.6 * thickness, theme.ice)
end

return marks
