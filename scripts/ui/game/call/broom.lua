-- Calling with the broom: it is placed on the tee line, and the weight is set on a bar.
local aiming = require("ui.game.call.aiming")
local hogline = require("hogline")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local numbers = require("base.numbers")
local projection = require("ui.rink.projection")
local stage = require("ui.game.stage")
local state = require("match.state")
local steering = require("ui.game.call.steering")
local ways = require("ui.game.ways")

local broom = {}

-- A held key starts slowly, for fine aim, and speeds up: metres a second, and bar lengths a second.
local BROOM_SPEED, WEIGHT_SPEED = 1.8, 0.35
local BROOM_NUDGE, WEIGHT_NUDGE, WHEEL_STEP = 0.01, 0.002, 0.0125
-- Layout units that the pointer must go, to take the broom from the skip.
local HOLD_REACH = 60
-- Seconds for which a pointer must be still, for that to be where the broom was meant to go.
local REST = 0.3

---@class Pointing
---@field isHeld? boolean the skip has placed the broom, and a jog of the mouse must not move it
---@field heldAt? hogline.Point where the pointer was then
---@field rested? number the broom, when the pointer was last still on the ice
---@field movedAt? number when it last moved there

---@param game Game
---@param aim Aim
local function placeAtPointer(game, aim)
  aiming.setBroom(aim, projection.onTeeLine(stage.lens(game.stage), game.ui.input.pointer))
end

---@param game Game
---@param aim Aim
---@param over? string the hotspot under the pointer
function broom.hover(game, aim, over)
  local pointer = game.ui.input.pointer
  local clock = game.ui.clock
  if pointer and not over and layout.contains(game.stage.areas.ice, pointer) then
    aim.heldAt = aim.isHeld and (aim.heldAt or pointer) or nil
    aim.isHeld = aim.heldAt and numbers.distance(aim.heldAt, pointer) < HOLD_REACH
    if not aim.movedAt or clock > aim.movedAt + REST then aim.rested = aim.broom end
    if not aim.isHeld then placeAtPointer(game, aim) end
    aim.movedAt = clock
  elseif aim.movedAt then
    -- It was only crossing the ice, on its way to a button.
    if clock <= aim.movedAt + REST then aiming.setBroom(aim, aim.rested) end
    aim.movedAt = nil
  end
end

---@param game Game
---@param aim Aim
---@param action Action
local function followPointer(game, aim, action)
  local held = game.ui.input
  local bar = input.holding(held, "weightBar")
  if bar then
    aiming.setWeight(aim, (held.pointer.x - bar.area.x) / bar.area.w)
  elseif input.holding(held, "ice") then
    placeAtPointer(game, aim)
    aim.isHeld = false
  elseif ways.hovers(game) then
    broom.hover(game, aim, action.over)
  end
end

---@param game Game
---@param aim Aim
---@param action Action
local function adjust(game, aim, action)
  local match = game.match
  local steer = steering.of(game.stage.framing, action)
  local named = aiming.namedWeight(match, aim, action)
  local turn = steer.turn or steering.turn(action, aim.turn)
  if steer.broom then
    aiming.setBroom(aim, aim.broom + steer.broom * BROOM_NUDGE)
  elseif steer.weight then
    aiming.setWeight(aim, aim.weight + steer.weight * WEIGHT_NUDGE)
  elseif named then
    aiming.setWeight(aim, hogline.distanceToBar(state.ice(match), named.run))
    aim.isOwn = true
  elseif turn and not state.requiredTurn(match) then
    aim.turn = turn
  end
end

---@param game Game
---@param aim Aim
---@param action Action
function broom.handle(game, aim, action)
  local name = action.name
  local was = { broom = aim.broom, weight = aim.weight, turn = aim.turn }
  if name == "point" or name == "weightBar" or name == "ice" then
    followPointer(game, aim, action)
  elseif name == "wheel" then
    aiming.setWeight(aim, aim.weight + action.value * WHEEL_STEP)
  elseif action.pressed then
    adjust(game, aim, action)
  end
  for part, value in pairs(was) do
    aim.isOwn = aim.isOwn or aim[part] ~= value
  end
end

---@param game Game
---@param aim Aim
---@param dt number
---@return boolean moving
function broom.update(game, aim, dt)
  local framing = game.stage.framing
  local across = steering.pushed(framing, game.ui.input, "broom")
  local weight = steering.pushed(framing, game.ui.input, "weight")
  local stick = steering.onIce(framing, game.ui.input.stick).y
  local isHeld = across ~= 0 or weight ~= 0
  aim.wish = nil
  aim.heldFor = isHeld and aim.heldFor + dt or 0
  if not isHeld and stick == 0 then return false end
  local ramp = math.min(aim.heldFor / 0.8, 1)
  aiming.setBroom(aim, aim.broom + (across * ramp + stick * math.abs(stick)) * BROOM_SPEED * dt)
  if weight ~= 0 then aiming.setWeight(aim, aim.weight + weight * ramp * WEIGHT_SPEED * dt) end
  aim.isOwn = true
  return true
end

return broom
