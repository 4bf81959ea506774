-- Letting a called stone go: with a stroke, by timing a bar, or just as it was set.
local aiming = require("ui.game.call.aiming")
local input = require("ui.kit.input")
local lane = require("ui.game.throw.lane")
local layout = require("ui.kit.layout")
local ways = require("ui.game.ways")

local throw = {}

-- Of the bar. A press that fills less than this is a slip, not a throw.
local LEAST_FILL = 0.05
-- Layout units. A pointer that slides this far off the button calls the throw off.
local SLID_OFF = 24

---@class Timing
---@field bar? Delivery that is under way, whatever is picked up meanwhile
---@field button? Rect that is being held for it
---@field charge? number 0 to 1: the marker, while it is moving
---@field swing? number how far a ping-pong marker has gone in all
---@field slipped? boolean the last press was too short to throw

---@param aim Aim
---@return boolean whether a throw was under way
function throw.callOff(aim)
  local wasUnderWay = aim.bar ~= nil or aim.lane ~= nil
  aim.bar = nil
  aim.button = nil
  aim.charge = nil
  aim.swing = nil
  aim.lane = nil
  return wasUnderWay
end

---@param game Game
---@param aim Aim
---@return Answer
local function letGo(game, aim)
  local shot = aiming.shot(game.match, aim, aim.charge)
  local release = { isTimed = aim.charge ~= nil }
  throw.callOff(aim)
  return aiming.answer(game.match, aim, shot, release)
end

---@param game Game
---@param aim Aim
---@param action Action
---@return Answer?
local function press(game, aim, action)
  local delivery = ways.delivery(game)
  if aim.bar == "pingpong" then return letGo(game, aim) end
  if delivery == "stroke" then
    aim.lane = aim.lane or lane.open(game)
    return nil
  end
  throw.callOff(aim)
  -- A button throws as it is let go, so that there is time to think again.
  if delivery == "direct" and not action.area then return letGo(game, aim) end
  aim.bar = delivery
  aim.button = delivery ~= "pingpong" and action.area or nil
  aim.charge = delivery ~= "direct" and 0 or nil
  aim.slipped = false
  input.engage(game.ui.input)
end

---@param game Game
---@param aim Aim
---@return Answer?
local function release(game, aim)
  if not aim.bar or aim.bar == "pingpong" then return nil end
  aim.slipped = aim.charge ~= nil and aim.charge < LEAST_FILL
  if not aim.slipped then return letGo(game, aim) end
  throw.callOff(aim)
end

---@param game Game
---@param aim Aim
---@param action Action
---@return boolean
local function callsOff(game, aim, action)
  if action.name == "point" and aim.button then
    return not layout.contains(layout.grown(aim.button, SLID_OFF), game.ui.input.pointer)
  end
  local isElsewhere = action.name == "secondary" or action.name == "ice"
  return action.name == "blur" or action.pressed == true and isElsewhere
end

---@param game Game
---@param aim Aim
---@param action Action
---@return boolean taken
---@return Answer? if the stone has been let go
function throw.handle(game, aim, action)
  if action.name == "primary" and not action.repeated then
    if not action.down then return true, release(game, aim) end
    local isOnIce = ways.hovers(game)
      and layout.contains(game.stage.areas.ice, game.ui.input.pointer)
    if action.device ~= "mouse" or action.over or isOnIce then
      return true, press(game, aim, action)
    end
    return true
  end
  if aim.lane then return true, lane.handle(game, aim, action) end
  if aim.bar and callsOff(game, aim, action) then
    input.forget(game.ui.input, "ice")
    return throw.callOff(aim)
  end
  return false
end

---@param game Game
---@param aim Aim
---@param dt number
---@return Answer? if the stone has been let go
function throw.update(game, aim, dt)
  if aim.lane then return lane.update(game, aim) end
  if aim.button then input.engage(game.ui.input) end
  local step = dt / game.match.mode.barSeconds
  if aim.bar == "pingpong" then
    aim.swing = (aim.swing or 0) + step
    aim.charge = 1 - math.abs(aim.swing % 2 - 1)
  elseif not input.holding(game.ui.input, "primary") then
    -- The release never comes if a menu takes it.
    throw.callOff(aim)
  elseif aim.charge then
    aim.charge = math.min(aim.charge + step, 1)
  end
end

return throw
