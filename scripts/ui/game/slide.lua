-- A shot in motion: the live sheet, its sweepers and its forecast.
local calls = require("match.calls")
local tables = require("base.tables")
local timing = require("hogline.timing")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local ices = require("match.ices")
local reckoning = require("ui.game.reckoning")
local state = require("match.state")
local stopwatch = require("ui.game.stopwatch")
local sweepers = require("text.sweepers")

local slide = {}

-- Metres between points of the trail, and seconds between points of the forecast's path.
local TRAIL_STEP, FORECAST_STEP = 0.1, 0.15
-- Per second: how fast the brooms go down or come up, and the sweepers come or go.
local BROOM_RATE, FADE_RATE = 12, 3
-- Real seconds for which a shout stands, so that it can be read.
local SHOUT_SECONDS = 0.6

---@class Slide
---@field sheet hogline.Sheet
---@field before Match as it was at the release
---@field shot hogline.Shot
---@field knobs hogline.Knobs the ice it was thrown on, so far as it can be read, which tuning does not change
---@field tuned hogline.Knobs the same, before the rules changed any
---@field iceSpeed number
---@field hasHit? boolean
---@field byHand boolean a person does the sweeping
---@field stones hogline.SlidingStone[]
---@field shooter? hogline.SlidingStone
---@field forecast hogline.Report if the brooms come up now
---@field reckoning? Reckoning where that is only judged
---@field range? Patch and then, until the stone touches another, how surely
---@field lastSeen table<integer, hogline.Point> by id: where each stone stopped or left play
---@field sweepLeft number
---@field trail { x: number, y: number, swept: boolean }[]
---@field crew Sweepers
---@field watch Stopwatch
---@field called hogline.Shot
---@field meant Deed
---@field shout { says: string, age: number }

---@param self Slide
local function look(self)
  self.stones, self.shooter = self.sheet:stones(), self.sheet:shooter()
  self.forecast = select(2, self.sheet:forecast({ path = FORECAST_STEP }))
  local shooter, last = self.shooter, self.trail[#self.trail]
  self.range = nil
  if not shooter then return end
  if self.reckoning and shooter.moving and not shooter.touched then
    self.forecast, self.range =
      reckoning.forecast(self.reckoning, shooter, self.sheet:time(), self.forecast.sweep)
  end
  self.sweepLeft = shooter.sweepLeft
  if not last or math.abs(shooter.x - last.x) + math.abs(shooter.y - last.y) > TRAIL_STEP then
    table.insert(self.trail, { x = shooter.x, y = shooter.y, swept = shooter.swept })
  end
end

---@param self Slide
---@param dt number
local function shout(self, dt)
  local stone, seen = self.shooter, self.reckoning and self.reckoning.shot or self.shot
  self.shout.age = self.shout.age + dt
  if self.shout.age < SHOUT_SECONDS or not (stone and stone.moving) or stone.touched then return end
  local wide = (self.called.broom - seen.broom) * seen.turn
  local says = sweepers.call(self.meant, wide, self.forecast)
  if says ~= self.shout.says then self.shout = { says = says, age = 0 } end
end

---@param match Match
---@param shot hogline.Shot
---@param byHand boolean
---@param turn { called?: hogline.Shot, meant?: Called } with `called`, sweepers may have to judge its error
---@return Slide
function slide.begin(match, shot, byHand, turn)
  local options, ice = state.shotOptions(match), ices.build(state.actualKnobs(match))
  local sheet = hogline.createSheet({ ice = ice, stones = match.stones, hog = options.hog })
  sheet:deliver(shot, { protect = options.protect })
  local knobs = state.knobs(match)
  local self = { sheet = sheet, shot = shot, byHand = byHand, lastSeen = {}, trail = {} }
  self.knobs, self.tuned, self.iceSpeed = knobs, match.knobs, match.mode.iceSpeed
  self.before = tables.copy(match)
  self.reckoning = turn.called and reckoning.new(match, shot, turn.called)
  self.called, self.watch = turn.meant or shot, stopwatch.new(knobs.length)
  self.meant, self.shout = calls.meaning(match, self.called), { says = "", age = SHOUT_SECONDS }
  self.crew = {
    x = -knobs.length,
    y = 0,
    heading = 0,
    team = shot.team,
    effort = 0,
    presence = 1,
    stride = 0,
  }
  look(self)
  shout(self, 0)
  return self
end

---@param value number
---@param on boolean?
---@param change number
---@return number
local function towards(value, on, change) return clamp(value + (on and change or -change), 0, 1) end

---@param self Slide
---@param dt number
local function moveCrew(self, dt)
  local crew, stone = self.crew, self.shooter
  local wanted = stone and stone.moving and (not stone.touched or stone.swept)
  crew.effort = towards(crew.effort, stone and stone.swept, BROOM_RATE * dt)
  crew.presence =
    towards(crew.presence, wanted and stone and (stone.speed > 0.12 or stone.swept), FADE_RATE * dt)
  if not (stone and wanted) then return end
  crew.x, crew.y, crew.stride = stone.x, stone.y, stone.travelled
  crew.heading = crew.heading + (math.atan(stone.vy, stone.vx) - crew.heading) * math.min(5 * dt, 1)
end

---@param self Slide
---@param dt number real seconds
---@param sweeping boolean whether the person is calling for it
---@return hogline.Event[]
function slide.update(self, dt, sweeping)
  if self.byHand then self.sheet:setSweeping(sweeping) end
  local events = self.sheet:step(dt * self.iceSpeed)
  for _, event in ipairs(events) do
    if event.type == "removed" then self.lastSeen[event.id] = event end
    self.hasHit = self.hasHit or event.type == "hit"
  end
  if self.reckoning then reckoning.update(self.reckoning, self.sheet:time(), dt * self.iceSpeed) end
  look(self)
  -- A settled sheet has already put the stones back after a foul.
  for _, stone in ipairs(self.stones) do
    if not self.sheet:settled() then self.lastSeen[stone.id] = stone end
  end
  local function trace() return (select(2, slide.outcome(self, timing.PATH_STEP))) end
  stopwatch.update(self.watch, self.shooter, self.sheet:time(), trace)
  moveCrew(self, dt)
  shout(self, dt)
  return events
end

---@param self Slide
---@return number speed of the fastest stone
function slide.fastest(self)
  local fastest = 0
  for _, stone in ipairs(self.stones) do
    fastest = math.max(fastest, stone.speed)
  end
  return fastest
end

---The whole shot from its release, if a person sweeps it no more.
---@param self Slide
---@param path? number seconds between the points of the report's path
---@return hogline.Stone[]
---@return hogline.Report
function slide.outcome(self, path)
  local shot = self.shot
  if self.byHand then
    local _, soFar = self.sheet:forecast()
    shot = tables.copy(shot, { sweep = soFar.sweep })
  end
  return state.simulate(self.before, shot, path)
end

return slide
