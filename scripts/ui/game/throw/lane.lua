-- Delivering with a stroke, by a finger, the mouse or a stick.
local aiming = require("ui.game.call.aiming")
local input = require("ui.kit.input")
local paces = require("ui.game.throw.paces")
local settings = require("store.settings")
local sound = require("ui.kit.sound")
local state = require("match.state")
local stroke = require("ui.game.throw.stroke")

local lane = {}

-- Lanes a second at a stick's full tilt, ahead and across.
local STICK_AHEAD, STICK_ACROSS = 1.6, 0.45
-- In a first game, a stroke that is this many times too fast or too slow is tried again.
local WILD = 1.2
-- The share of a slip that reaches the ice then. It grows to all of it as the skip's help fades.
local FIRST_SHARE = 0.55

---@alias CalledOff "stopped"|"back"|"lifted"|"fast"|"slow"

---@class Lane
---@field opened number on the clock of events
---@field stroke? Stroke
---@field grip? hogline.Point where the pointer took hold
---@field push? hogline.Point the stick's, in lanes a second
---@field mustCentre? boolean the stick is still over from before
---@field calledOff? CalledOff why the last stroke was

---@param game Game
---@return Lane
function lane.open(game)
  local held = game.ui.input
  return { opened = held.now, mustCentre = held.stick.y ~= 0 }
end

---@param game Game
---@param aim Aim
---@return number lanes a second
function lane.guide(game, aim)
  return paces.of(state.ice(game.match), aiming.shot(game.match, aim).speed)
end

---@param game Game
---@return number the share of a slip that reaches the ice
function lane.leniency(game)
  if not game.recording or game.settings.help ~= "fading" then return 1 end
  if game.isFirst then return FIRST_SHARE end
  return FIRST_SHARE + (1 - FIRST_SHARE) * settings.seasoning(game.settings)
end

---@param game Game
---@param aim Aim
---@param why? CalledOff
local function callOff(game, aim, why)
  if why then sound.tick(game.ui) end
  aim.lane = lane.open(game)
  aim.lane.calledOff = why
end

---@param game Game
---@param aim Aim
---@return Answer? if the stone has been let go
local function conclude(game, aim)
  local made = aim.lane.stroke
  if made and made.began then input.engage(game.ui.input) end
  if not (made and made.ended) then return nil end
  if made.ended ~= "released" then
    return callOff(game, aim, made.ended --[[@as CalledOff]])
  end
  local pace, slope = stroke.reading(made)
  local ratio = pace / lane.guide(game, aim)
  if game.isFirst and (ratio > WILD or ratio < 1 / WILD) then
    return callOff(game, aim, ratio > 1 and "fast" or "slow")
  end
  local called = aiming.shot(game.match, aim)
  local thrown = paces.thrown(game.match, called, pace, slope, lane.leniency(game))
  aim.lane = nil
  sound.buzz(game.ui, 0.012)
  return aiming.answer(game.match, aim, thrown, { isStroked = true })
end

---A stick sets the stone's speed, so the stone goes on between its events.
---@param self Lane
---@param time number
local function coast(self, time)
  local last = self.stroke.points[#self.stroke.points]
  local seconds = math.max(time - last.time, 0)
  stroke.move(self.stroke, {
    along = last.along + self.push.y * seconds,
    across = last.across + self.push.x * seconds,
    time = time,
  })
end

---@param self Lane
---@param held Input
local function followStick(self, held)
  if self.push then coast(self, held.now) end
  self.mustCentre = self.mustCentre and held.stick.y ~= 0
  if not self.push and (self.mustCentre or self.grip or held.stick.y >= 0) then return end
  self.stroke = self.stroke or stroke.begin(held.now)
  -- The dead zone would make every push dead straight.
  self.push = { x = STICK_ACROSS * held.tilt.x, y = -STICK_AHEAD * held.stick.y }
  if held.stick.y == 0 then self.stroke.ended = self.stroke.ended or "stopped" end
end

---@param game Game
---@param self Lane
---@param time number
local function followPointer(game, self, time)
  local pointer = assert(game.ui.input.pointer)
  local length = game.stage.areas.run.length
  local along = (self.grip.y - pointer.y) / length
  stroke.move(
    self.stroke,
    { along = along, across = (pointer.x - self.grip.x) / length, time = time }
  )
end

---@param game Game
---@param aim Aim
---@param action Action
---@return Answer?
function lane.handle(game, aim, action)
  local self = assert(aim.lane)
  local held = game.ui.input
  if action.name == "lane" and action.pressed then
    aim.lane = { opened = self.opened, grip = held.pointer, stroke = stroke.begin(held.now) }
  elseif action.name == "blur" or action.name == "secondary" and action.pressed then
    callOff(game, aim)
  elseif self.grip and action.name == "point" then
    followPointer(game, self, held.now)
  elseif self.grip and action.name == "lane" then
    stroke.lift(self.stroke, held.now)
  elseif action.device == "pad" then
    followStick(self, held)
  end
  return conclude(game, aim)
end

---@param game Game
---@param aim Aim
---@return Answer?
function lane.update(game, aim)
  local self = assert(aim.lane)
  local held = game.ui.input
  if self.push then coast(self, held.now) end
  if self.stroke then stroke.wait(self.stroke, held.now) end
  -- The release never comes if a menu takes it.
  if self.grip and not input.holding(held, "lane") then return callOff(game, aim) end
  if self.stroke and self.stroke.began then game.ui.sounds.speed = 2.5 * lane.guide(game, aim) end
  return conclude(game, aim)
end

return lane
