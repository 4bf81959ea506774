-- A shot in motion: the live sheet, its sweepers and its forecast.
local calls = require("match.calls")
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
local TRAIL_STEP, FORECAST_STEP = 0.2, 0.3
-- Per second: how fast the brooms go down or come up, and the sweepers come or go.
local BROOM_RATE, FADE_RATE = 12, 3
-- Real seconds for which a shout stands, so that it can be read.
local SHOUT_SECONDS = 0.35
local QUIET = { says = "", isNeeded = false }

---@class Slide
---@field sheet hogline.Sheet
---@field before Match as it was at the release
---@field shot hogline.Shot
---@field knobs hogline.Knobs the ice it was thrown on, so far as it can be read, which tuning does not change
---@field iceSpeed number
---@field hitAt? number when the first hit came
---@field isStroked? boolean
---@field age number real seconds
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
---@field shout Shout
---@field shoutAge number

---@param self Slide
local function look(self)
  self.stones, self.shooter = self.sheet:stones(), self.sheet:shooter()
  local shooter, last = self.shooter, self.trail[#self.trail]
  local isJudged = self.reckoning and shooter and shooter.moving and not shooter.touched
  -- A path is most of a forecast's cost, and a stone that is judged gets another.
  self.forecast = select(2, self.sheet:forecast({ path = not isJudged and FORECAST_STEP or nil }))
  self.range = nil
  if not shooter then return end
  if isJudged then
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
  self.shoutAge = self.shoutAge + dt
  if not (stone and stone.moving) or stone.touched then
    self.shout = QUIET
  elseif self.shoutAge >= SHOUT_SECONDS then
    local wide = (self.called.broom - seen.broom) * seen.turn
    local doubt = self.range and self.range.run or 0
    local said =
      sweepers.call(self.meant, { wide = wide, doubt = doubt, turn = seen.turn }, self.forecast)
    said.isNeeded = said.isNeeded and self.sweepLeft > 0
    if said.says ~= self.shout.says then self.shoutAge = 0 end
    self.shout = said
  end
end

---@param match Match
---@param shot hogline.Shot
---@return hogline.Sheet on which it has just been let go
local function sheetFor(match, shot)
  local options = state.shotOptions(match)
  local ice = ices.build(state.actualKnobs(match))
  local sheet = hogline.createSheet({ ice = ice, stones = match.stones, hog = options.hog })
  sheet:deliver(shot, { protect = options.protect })
  return sheet
end

---A turn, or as much of one as a record keeps.
---@class Watched
---@field before Match
---@field thrown? hogline.Shot
---@field called? hogline.Shot with which sweepers may have to judge its error
---@field meant? Called
---@field release? Release

---@param turn Watched|Turn
---@param byHand? boolean a person is to sweep it
---@return Slide
function slide.begin(turn, byHand)
  local match = turn.before
  local shot = assert(turn.thrown)
  local knobs = state.knobs(match)
  local called = turn.meant or shot
  local isStroked = turn.release and turn.release.isStroked
  local self = {
    before = match,
    sheet = sheetFor(match, shot),
    shot = shot,
    byHand = byHand == true,
    knobs = knobs,
    iceSpeed = match.mode.iceSpeed,
    reckoning = turn.called and reckoning.new(match, shot, turn.called, isStroked),
    called = called,
    meant = calls.meaning(match, called),
    watch = stopwatch.new(knobs.length),
    isStroked = isStroked,
    age = 0,
    shout = QUIET,
    shoutAge = SHOUT_SECONDS,
    lastSeen = {},
    trail = {},
  }
  self.crew = {
    x = -knobs.length,
    y = 0,
    heading = 0,
    team = shot.team,
    effort = 0,
    readiness = 0,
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
  -- In the house they would be in the way, so they follow it there only to sweep.
  local hasWork = stone and (stone.x < -hogline.SHEET.houseRadius - 2 or self.shout.isNeeded)
  local wanted = stone and stone.moving and (stone.swept or hasWork and not stone.touched)
  crew.effort = towards(crew.effort, stone and stone.swept, BROOM_RATE * dt)
  crew.readiness = towards(crew.readiness, self.shout.isNeeded, BROOM_RATE / 2 * dt)
  crew.presence =
    towards(crew.presence, wanted and stone and (stone.speed > 0.12 or stone.swept), FADE_RATE * dt)
  if not (stone and stone.moving) or stone.touched and not wanted then return end
  crew.x, crew.y, crew.stride = stone.x, stone.y, stone.travelled
  crew.heading = crew.heading + (math.atan(stone.vy, stone.vx) - crew.heading) * math.min(5 * dt, 1)
end

---Plays the shot again up to now, which the engine does in a moment and to the bit.
---@param self Slide
---@param shot hogline.Shot the same throw, with more of its sweeping known
function slide.follow(self, shot)
  local time = self.sheet:time()
  self.shot = shot
  self.sheet = sheetFor(self.before, shot)
  self.sheet:step(time)
end

---@param self Slide
---@param dt number real seconds
---@return hogline.Event[]
function slide.update(self, dt)
  local events = self.sheet:step(dt * self.iceSpeed)
  self.age = self.age + dt
  for _, event in ipairs(events) do
    if event.type == "removed" then self.lastSeen[event.id] = event end
    if event.type == "hit" then self.hitAt = self.hitAt or event.time end
  end
  if self.reckoning then reckoning.update(self.reckoning, self.sheet:time(), dt * self.iceSpeed) end
  look(self)
  -- A settled sheet has already put the stones back after a foul.
  for _, stone in ipairs(self.stones) do
    if not self.sheet:settled() then self.lastSeen[stone.id] = stone end
  end
  local function trace() return slide.report(self, timing.PATH_STEP) end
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

---@param self Slide
---@param path? number seconds between the points of its path
---@return hogline.Report of the whole shot, from its release
function slide.report(self, path) return (select(2, state.simulate(self.before, self.shot, path))) end

return slide
