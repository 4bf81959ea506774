-- A person's turn: the broom, the turn and the weight.
local calls = require("match.calls")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local ices = require("match.ices")
local input = require("ui.kit.input")
local numbers = require("base.numbers")
local projection = require("ui.rink.projection")
local stage = require("ui.game.stage")
local state = require("match.state")
local steering = require("ui.game.steering")
local tables = require("base.tables")
local weights = require("curling.weights")

local aiming = {}

-- Of the bar. A press that fills less than this is a slip, not a throw.
local LEAST_FILL = 0.05
-- A held key starts slowly, for fine aim, and speeds up: metres a second, and bar lengths a second.
local BROOM_SPEED, WEIGHT_SPEED = 1.8, 0.35
local BROOM_NUDGE, WEIGHT_NUDGE, WHEEL_STEP = 0.01, 0.002, 0.0125
-- Layout units that the pointer must go, to take the broom from the skip.
local HOLD_REACH = 60
-- Seconds for which a pointer must be still, for that to be where the broom was meant to go.
local REST = 0.3
local NAME_STEPS = { lighterName = -1, heavierName = 1 }

---@class Aim
---@field broom number
---@field turn integer
---@field weight number 0 to 1: what is thrown if set directly, and otherwise what is planned
---@field isPlanned? boolean that was chosen, and is not just where the marker began
---@field isHeld? boolean the skip has placed the broom, and a jog of the mouse must not move it
---@field heldAt? hogline.Point where the pointer was then
---@field rested? number the broom, when the pointer was last still on the ice
---@field movedAt? number when it last moved there
---@field allowing? hogline.Windows the sweeping that a skip's call counts on
---@field charge? number 0 to 1: the marker, while it is moving
---@field swing? number how far a ping-pong marker has gone in all
---@field knobs hogline.Knobs the ice that `weight` was set on
---@field heldFor number seconds that a direction has been held
---@field slipped? boolean the last press was too short to throw

---Keeps the planned weight the same distance from the tee when the ice is tuned.
---@param aim Aim
---@param knobs hogline.Knobs
local function followIce(aim, knobs)
  local was, now = ices.build(aim.knobs or knobs), ices.build(knobs)
  if was ~= now then
    local pastTee = hogline.barToDistance(was, aim.weight) - was.length
    aim.weight = hogline.distanceToBar(now, math.max(now.length + pastTee, 0))
  end
  aim.knobs = knobs
end

---The shot as it would be thrown this instant.
---@param match Match
---@param aim Aim
---@return hogline.Shot
function aiming.shot(match, aim)
  local ice = state.ice(match)
  local speed = ice:weightFor(hogline.barToDistance(ice, aim.charge or aim.weight))
  return { team = state.thrower(match), speed = speed, broom = aim.broom, turn = aim.turn }
end

---What a person let go, and what they had planned: where they put the broom, and the weight that they chose.
---@param game Game
---@param aim Aim
---@param shot hogline.Shot as they let it go
---@return Answer
function aiming.answer(game, aim, shot)
  local match = game.match
  local planned = aiming.shot(match, tables.copy(aim, { charge = false }))
  if not aim.isPlanned and not state.inLastStoneDraw(match) then
    planned.speed = calls.impliedSpeed(state.ice(match), planned.speed, shot.speed)
  end
  planned.sweep = aim.allowing
  local release = { isTimed = not game.settings.directWeight }
  return tables.copy(shot, { planned = planned, release = release }) --[[@as Answer]]
end

---@param aim Aim
---@param broom number
local function setBroom(aim, broom)
  aim.broom = clamp(broom, -hogline.SHEET.widestBroom, hogline.SHEET.widestBroom)
end

---@param aim Aim
---@param weight number
local function setWeight(aim, weight)
  aim.weight, aim.isPlanned, aim.allowing = clamp(weight, 0, 1), true, nil
end

---@param match Match
---@param aim Aim
---@param wanted { run: number, broom: number, turn: integer }
function aiming.set(match, aim, wanted)
  setBroom(aim, wanted.broom)
  setWeight(aim, hogline.distanceToBar(state.ice(match), wanted.run))
  aim.turn, aim.knobs = wanted.turn, state.knobs(match)
end

---Lines up a shot that someone else has called.
---@param match Match
---@param aim Aim
---@param shot hogline.Shot
function aiming.take(match, aim, shot)
  local run = state.ice(match):runOut(shot.speed)
  aiming.set(match, aim, { run = run, broom = shot.broom, turn = shot.turn })
  aim.isHeld, aim.heldAt, aim.movedAt = true, nil, nil
  aim.allowing = shot.sweep --[[@as hogline.Windows]]
end

---@param game Game
---@param aim Aim
---@param action Action
local function followPointer(game, aim, action)
  local pointer = game.ui.input.pointer
  local lens = not action.over and stage.lensAt(game.stage, pointer)
  local bar = input.holding(game.ui.input, "weightBar")
  if not pointer then return end
  if bar then
    setWeight(aim, (pointer.x - bar.area.x) / bar.area.w)
  elseif game.ui.input.isTouch then
    -- A finger is on the ice only on purpose, unless it has slid there from the button.
    if not lens or aim.charge then return end
    setBroom(aim, projection.onTeeLine(lens, pointer))
    aim.isHeld, game.ui.input.learnt.broom = false, game.ui.input.learnt.broom or game.ui.clock
  elseif lens then
    local broom = projection.onTeeLine(lens, pointer)
    aim.heldAt = aim.isHeld and (aim.heldAt or pointer) or nil
    aim.isHeld = aim.heldAt and numbers.distance(aim.heldAt, pointer) < HOLD_REACH
    if not aim.movedAt or game.ui.clock > aim.movedAt + REST then aim.rested = aim.broom end
    if not aim.isHeld then setBroom(aim, broom) end
    aim.movedAt = game.ui.clock
    game.ui.input.learnt.broom = game.ui.input.learnt.broom or game.ui.clock
  elseif aim.movedAt then
    -- It was only crossing the ice, on its way to a button.
    if game.ui.clock <= aim.movedAt + REST then aim.broom = aim.rested end
    aim.movedAt = nil
  end
end

---@param game Game
---@param previous? Aim this team's last, whose line is kept
---@return Aim
function aiming.new(game, previous)
  local ice, required = state.ice(game.match), state.requiredTurn(game.match)
  local aim = {
    broom = previous and previous.broom or 0,
    turn = previous and previous.turn or 1,
    heldFor = 0,
  }
  aim.weight, aim.knobs = hogline.distanceToBar(ice, ice.length), state.knobs(game.match)
  -- The other turn needs the mirror image of the line.
  if required and required ~= aim.turn then
    aim.broom, aim.turn = -aim.broom, -aim.turn
  end
  -- A mouse that moved during the other team's turn is already pointing somewhere.
  local hasMouse = game.ui.input.device == "mouse" and not game.ui.input.isTouch
  if hasMouse and game.recording and game.stage.camera and required ~= -1 then
    followPointer(game, aim, { name = "point", device = "mouse" })
  end
  return aim
end

---@param match Match
---@param aim Aim
---@param action Action
---@return NamedWeight? the one that the action chooses
local function namedWeight(match, aim, action)
  local ice, step = state.ice(match), NAME_STEPS[action.name]
  local list, run = weights.list(ice), hogline.barToDistance(ice, aim.weight)
  if step then return list[clamp(select(2, weights.of(ice, run)) + step, 1, #list)] end
  return list[action.name == "weight" and action.value or tonumber(action.key or "")]
end

---@param game Game
---@param aim Aim
---@param action Action
local function adjust(game, aim, action)
  local match, steer = game.match, steering.of(game.stage.framing, action)
  local named = namedWeight(match, aim, action)
  if steer.broom then
    setBroom(aim, aim.broom + steer.broom * BROOM_NUDGE)
    game.ui.input.learnt.broom = game.ui.input.learnt.broom or game.ui.clock
  elseif steer.weight then
    setWeight(aim, aim.weight + steer.weight * WEIGHT_NUDGE)
  elseif named then
    setWeight(aim, hogline.distanceToBar(state.ice(match), named.run))
  elseif (steer.turn or action.name == "secondary") and not state.requiredTurn(match) then
    aim.turn, game.ui.input.learnt.turn = steer.turn or -aim.turn, game.ui.clock
  end
end

---@param game Game
---@param aim Aim
---@param action Action
---@return hogline.Shot? called as the person let it go
local function pressOrRelease(game, aim, action)
  local match = game.match
  if game.settings.directWeight then return action.down and aiming.shot(match, aim) or nil end
  if match.mode.weightControl == "pingpong" then
    if action.down and aim.charge then return aiming.shot(match, aim) end
    if action.down then
      aim.charge, aim.swing = 0, 0
    end
  elseif action.down then
    aim.charge, aim.slipped = 0, false
  elseif aim.charge then
    aim.slipped = aim.charge < LEAST_FILL
    local shot = not aim.slipped and aiming.shot(match, aim) or nil
    aim.charge = nil
    return shot
  end
end

---@param game Game
---@param aim Aim
---@param action Action
---@return hogline.Shot? called as the person let it go
function aiming.handle(game, aim, action)
  local name = action.name
  if name == "point" or name == "weightBar" then
    followPointer(game, aim, action)
  elseif name == "wheel" then
    setWeight(aim, aim.weight + action.value * WHEEL_STEP)
  elseif action.repeated then
    return nil
  elseif name == "primary" then
    local onIce = action.device ~= "mouse"
      or not action.down
      or action.over
      or not game.ui.input.isTouch and stage.lensAt(game.stage, game.ui.input.pointer)
    return onIce and pressOrRelease(game, aim, action) or nil
  elseif name == "blur" or action.down and aim.charge and name == "secondary" then
    aim.charge = nil
  elseif action.down then
    adjust(game, aim, action)
  end
end

---@param game Game
---@param aim Aim
---@param step number
local function moveMarker(game, aim, step)
  if game.match.mode.weightControl == "pingpong" then
    aim.swing = (aim.swing or 0) + step
    aim.charge = 1 - math.abs(aim.swing % 2 - 1)
  else
    -- The release never comes if a menu takes it.
    aim.charge = input.holding(game.ui.input, "primary") and math.min(aim.charge + step, 1) or nil
  end
end

---@param game Game
---@param aim Aim
---@param dt number
---@return boolean moving
function aiming.update(game, aim, dt)
  followIce(aim, state.knobs(game.match))
  local framing, held = game.stage.framing, game.ui.input
  local broom, weight, stick =
    steering.pushed(framing, held, "broom"),
    steering.pushed(framing, held, "weight"),
    steering.stick(framing, held)
  aim.heldFor = (broom ~= 0 or weight ~= 0) and aim.heldFor + dt or 0
  local ramp = math.min(aim.heldFor / 0.8, 1)
  setBroom(aim, aim.broom + (broom * ramp + stick * math.abs(stick)) * BROOM_SPEED * dt)
  if weight ~= 0 then setWeight(aim, aim.weight + weight * ramp * WEIGHT_SPEED * dt) end
  if aim.charge then moveMarker(game, aim, dt / game.match.mode.barSeconds) end
  return aim.charge ~= nil or broom ~= 0 or weight ~= 0 or stick ~= 0
end

return aiming
