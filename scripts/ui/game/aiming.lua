-- A person's turn: the broom, the turn and the weight.
local camera = require("ui.rink.camera")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local ices = require("match.ices")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local stage = require("ui.game.stage")
local state = require("match.state")

local aiming = {}

-- Of the bar. A press that fills less than this is a slip, not a throw.
local LEAST_FILL = 0.05
-- A held key starts slowly, for fine aim, and speeds up: metres a second, and bar lengths a second.
local BROOM_SPEED, WEIGHT_SPEED = 1.8, 0.35
local BROOM_NUDGE, WEIGHT_NUDGE, WHEEL_STEP = 0.01, 0.002, 0.0125

---@class Aim
---@field broom number
---@field turn integer
---@field weight number 0 to 1: what is thrown if set directly, and otherwise what is planned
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

---@param aim Aim
---@param broom number
local function setBroom(aim, broom)
  aim.broom = clamp(broom, -hogline.SHEET.widestBroom, hogline.SHEET.widestBroom)
end

---@param aim Aim
---@param weight number
local function setWeight(aim, weight) aim.weight = clamp(weight, 0, 1) end

---@param match Match
---@param aim Aim
---@param wanted { run: number, broom: number, turn: integer }
function aiming.set(match, aim, wanted)
  setBroom(aim, wanted.broom)
  setWeight(aim, hogline.distanceToBar(state.ice(match), wanted.run))
  aim.turn, aim.knobs = wanted.turn, state.knobs(match)
end

---@param game Game
---@param aim Aim
---@param action Action
local function followPointer(game, aim, action)
  local pointer, ice = game.ui.input.pointer, game.stage.framing.area
  local bar = input.holding(game.ui.input, "weightBar")
  if not pointer then return end
  if bar then
    setWeight(aim, (pointer.x - bar.area.x) / bar.area.w)
  elseif not action.over and layout.contains(ice, pointer) then
    setBroom(aim, camera.onIce(stage.lens(game.stage), pointer).y)
    game.ui.input.learnt.broom = game.ui.input.learnt.broom or game.ui.clock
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
  if
    game.ui.input.device == "mouse"
    and game.recording
    and game.stage.camera
    and required ~= -1
  then
    followPointer(game, aim, { name = "point", device = "mouse" })
  end
  return aim
end

local BROOM_KEYS = { up = 1, broomUp = 1, down = -1, broomDown = -1 }
local WEIGHT_KEYS = { heavier = 1, lighter = -1 }
local TURN_KEYS = { left = 1, curlUp = 1, right = -1, curlDown = -1 }

---@param game Game
---@param aim Aim
---@param action Action
local function adjust(game, aim, action)
  local name = action.name
  if BROOM_KEYS[name] then
    setBroom(aim, aim.broom + BROOM_KEYS[name] * BROOM_NUDGE)
    game.ui.input.learnt.broom = game.ui.input.learnt.broom or game.ui.clock
  elseif WEIGHT_KEYS[name] then
    setWeight(aim, aim.weight + WEIGHT_KEYS[name] * WEIGHT_NUDGE)
  elseif (TURN_KEYS[name] or name == "secondary") and not state.requiredTurn(game.match) then
    aim.turn, game.ui.input.learnt.turn = TURN_KEYS[name] or -aim.turn, game.ui.clock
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
      or layout.contains(game.stage.framing.area, game.ui.input.pointer)
    return onIce and pressOrRelease(game, aim, action) or nil
  elseif name == "blur" or action.down and aim.charge and name == "secondary" then
    aim.charge = nil
  elseif action.down then
    adjust(game, aim, action)
  end
end

---@param game Game
---@param keys table<string, integer>
---@return number
local function pushed(game, keys)
  local total = 0
  for name, direction in pairs(keys) do
    -- The arrows belong to the tuning panel while it is open.
    local lent = game.ui.input.arrowsLent and (name == "up" or name == "down")
    if not lent and input.holding(game.ui.input, name) then total = total + direction end
  end
  return clamp(total, -1, 1)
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
  local broom, weight, stick =
    pushed(game, BROOM_KEYS), pushed(game, WEIGHT_KEYS), game.ui.input.stick
  aim.heldFor = (broom ~= 0 or weight ~= 0) and aim.heldFor + dt or 0
  local ramp = math.min(aim.heldFor / 0.8, 1)
  setBroom(aim, aim.broom + (broom * ramp + stick * math.abs(stick)) * BROOM_SPEED * dt)
  setWeight(aim, aim.weight + weight * ramp * WEIGHT_SPEED * dt)
  if aim.charge then moveMarker(game, aim, dt / game.match.mode.barSeconds) end
  return aim.charge ~= nil or broom ~= 0 or weight ~= 0 or stick ~= 0
end

return aiming
