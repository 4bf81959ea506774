-- The moment of delivery: the house far off, and the lane that the stone is pushed up.
local aiming = require("ui.game.call.aiming")
local buttons = require("ui.kit.buttons")
local camera = require("ui.rink.camera")
local lane = require("ui.game.throw.lane")
local paces = require("ui.game.throw.paces")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local state = require("match.state")
local stones = require("ui.rink.stones")
local stroke = require("ui.game.throw.stroke")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local delivery = {}

-- In lanes: half the lane's width at each end, and how near the guide counts as with it.
local NEAR_WIDTH, FAR_WIDTH, WITH_IT = 0.2, 0.1, 0.05
-- Metres of ice that a lane covers, about; and from the eye to the hack.
local LENGTH, DEPTH = 1.35, 5
-- Metres. The hack itself would be under the prompt.
local HACK_OUT_OF_VIEW = 1
-- Seconds between the guide's runs, while it shows the pace.
local BREATH = 0.6

---@type table<CalledOff, string>
local CALLED_OFF = {
  stopped = "It stopped, so it was not thrown",
  back = "You slid back, so it was not thrown",
  lifted = "Keep pushing, all the way to the line",
  fast = "Too fast. Stay inside the ring",
  slow = "Too slow. Stay inside the ring",
}

---@param canvas Canvas
---@param area Rect
---@param scene Scene
local function drawFar(canvas, area, scene)
  local scale = math.min(area.w / 4.9, area.h / 3.3)
  local tilt = math.min(math.max(area.h / scale / 10, 0.34), 0.5)
  local tee = { x = area.x + area.w / 2, y = area.y + area.h / 2 + 0.6 * scale }
  local from = camera.placing({ x = 0, y = 0 }, tee, { depth = 27, scale = scale, tilt = tilt })
  rink.draw(canvas, camera.behind(area, from), scene)
end

---@param game Game
---@param aim Aim
---@return number lanes from the hack
local function guideAt(game, aim)
  local self = assert(aim.lane)
  local pace = lane.guide(game, aim)
  local now = game.ui.input.now
  if self.stroke and self.stroke.began then
    return stroke.HACK + pace * (now - self.stroke.began)
  end
  if self.stroke then return math.max(self.stroke.points[#self.stroke.points].along, 0) end
  return math.max(pace * ((now - self.opened) % (1 / pace + BREATH) - BREATH), 0)
end

---@param canvas Canvas
---@param run { x: number, y: number, length: number }
---@param narrowing number
local function drawBand(canvas, run, narrowing)
  local near = NEAR_WIDTH * run.length
  local far = FAR_WIDTH * run.length / narrowing
  local top = run.y - run.length
  local foot = run.y + 0.12 * run.length
  local corners = { run.x - near, foot, run.x - far, top, run.x + far, top, run.x + near, foot }
  canvas:polygon(corners, theme.accent, 0.22)
  canvas:line({ run.x, run.y, run.x, top }, 2, theme.sweptPath, 0.8, 6, 6)
  canvas:capsule({ x = run.x - 56, y = top }, { x = run.x + 56, y = top }, 5, theme.hogLine)
  canvas:text("Let go", run.x + 68, top, { size = 14, bold = true, colour = theme.path })
end

---@param game Game
---@param aim Aim
---@param lens Lens
---@param along number of the stone
local function drawGuide(game, aim, lens, along)
  local canvas = game.ui.canvas
  local run = game.stage.areas.run
  local guide = guideAt(game, aim)
  if guide > 1.04 then return end
  local at = { x = run.x, y = run.y - guide * run.length }
  local _, _, scale = projection.point(lens, projection.onIce(lens, at))
  local radius = 0.2 * scale + 4
  local isUnderWay = aim.lane.stroke and aim.lane.stroke.began
  local colour = theme.sweptPath
  local label = "Keep up with it"
  if isUnderWay and math.abs(along - guide) < WITH_IT then
    colour = theme.goodShot
    label = ""
  elseif isUnderWay then
    label = along < guide and "Faster" or "Slower"
  end
  strokes.ring(canvas, at.x, at.y, radius, { width = 5, colour = colour, squash = 0.72 })
  if guide > 0.9 then return end
  local room = game.stage.areas.lane.w / 2 - radius - 10
  widgets.fitted(
    canvas,
    label,
    at.x + radius + 8,
    at.y,
    { size = 14, bold = true, colour = theme.path, fit = room }
  )
end

---@param game Game
---@param aim Aim
---@return Phrase
local function prompt(game, aim)
  local why = CALLED_OFF[aim.lane.calledOff]
  if why then return { { why, bold = true, colour = theme.urgent } } end
  local held = game.ui.input
  local how = held.isTouch and "Slide the stone up" or "Drag the stone up"
  if held.device == "pad" then how = "Push the stick" end
  return { { how .. ", with the ring", bold = true } }
end

---@param game Game
---@param aim Aim
local function drawLane(game, aim)
  local canvas = game.ui.canvas
  local match = game.match
  local places = game.stage.areas
  local run = places.run
  local hack = { x = -state.knobs(match).length, y = 0 }
  local there = { depth = DEPTH, scale = math.max(run.length / LENGTH, 190), tilt = 0.8 }
  local lens = camera.behind(places.lane, camera.placing(hack, run, there))
  rink.draw(canvas, lens, { length = HACK_OUT_OF_VIEW - hack.x, stones = {} })
  canvas:clip(places.lane)
  drawBand(canvas, run, lane.leniency(game) * paces.magnified(match, aiming.shot(match, aim)).broom)
  local trace = { run.x, run.y }
  for _, point in ipairs(aim.lane.stroke and aim.lane.stroke.points or {}) do
    table.insert(trace, run.x + point.across * run.length)
    table.insert(trace, run.y - math.max(point.along, 0) * run.length)
  end
  if trace[5] then canvas:line(trace, 10, 0xFFFFFF, 0.9) end
  local at = { x = trace[#trace - 1], y = trace[#trace] }
  drawGuide(game, aim, lens, (run.y - at.y) / run.length)
  local stone = projection.onIce(lens, at) --[[@as ShownStone]]
  stone.team = state.thrower(match)
  stone.rotation = -0.6 * aim.turn * (1 - (run.y - at.y) / run.length)
  stones.drawShadow(canvas, lens, stone)
  stones.drawBody(canvas, lens, stone)
  canvas:clip()
end

---@param game Game
---@param aim Aim
---@param scene Scene
function delivery.draw(game, aim, scene)
  local canvas = game.ui.canvas
  local places = game.stage.areas
  local far = places.far
  drawFar(canvas, far, scene)
  drawLane(game, aim)
  local isBeside = far.h == places.whole.h
  local seam = isBeside and rect(far.w - 2, 0, 4, far.h) or rect(0, far.h - 2, far.w, 4)
  canvas:rect(seam, theme.background)
  canvas:hotspot(places.whole, "lane")
  local foot = rect(far.x - 12, 0, far.w + 24, places.whole.h - 14)
  widgets.pill(canvas, prompt(game, aim), foot)
  local back = { icon = "left", action = "back", look = "chip" }
  buttons.draw(game.ui, rect(8, 8, widgets.TARGET, widgets.TARGET), back)
end

return delivery
