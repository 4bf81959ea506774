-- Runs a game's frames: what each phase does as time passes, and with a press.
local authority = require("ui.game.authority")
local flow = require("ui.game.flow")
local input = require("ui.kit.input")
local lining = require("ui.game.lining")
local measuring = require("ui.game.measuring")
local online = require("ui.game.online")
local overlays = require("ui.overlays")
local players = require("players")
local settings = require("store.settings")
local slide = require("ui.game.slide")
local stage = require("ui.game.stage")
local turn = require("turn")

local phases = {}

local FAST_FORWARD = 5
-- Seconds. A write waits for the disk, so a kill may lose this much of a person's sweeping.
local SWEEPING_SAVED_EVERY = 0.5
local CALL_SECONDS = 0.7
local WATCHED_END_SECONDS = 4
-- In these a press only skips.
local SKIPPED =
  { thinking = true, calling = true, sliding = true, resting = true, measuring = true }

---Each runs one frame of its phase, and returns whether anything is moving.
---@type table<Phase, fun(game: Game, dt: number): boolean?>
local STEPS = {}

---@param game Game
---@param answer Answer
local function letGo(game, answer)
  local chosen = game.settings
  if game.recording then chosen.thrown = math.min(chosen.thrown + 1, settings.SEASONED) end
  flow.answer(game, answer)
  -- The press that threw it must not also sweep.
  input.forget(game.ui.input, "primary")
end

function STEPS.aiming(game, dt)
  if not flow.catchUp(game) then return true end
  local moving, answer = lining.update(game, flow.aim(game), dt)
  if not answer then authority.of(game).tellAim(game, flow.aim(game)) end
  if answer then letGo(game, answer) end
  return moving
end

function STEPS.deciding(game)
  if flow.isOutdated(game) then flow.beginTurn(game) end
end

function STEPS.thinking(game)
  local current = assert(game.turn)
  if not turn.advance(current, false) then return true end
  if current.action == "forfeit" then
    flow.enter(game, "faulted", current.fault)
  elseif current.thrown then
    flow.enter(game, "calling")
  else
    flow.finish(game)
  end
  return true
end

function STEPS.waiting(game, dt)
  local answer = online.throwing(game)
  if not (answer or online.isMade(game)) then return online.followAim(game, dt) end
  if not answer then return flow.finish(game) end
  turn.answer(game.turn, answer)
  flow.deliver(game)
  return true
end

function STEPS.stalled(game)
  if not flow.isOutdated(game) then return false end
  local goOn = game.isUnjudged and flow.finish or flow.beginTurn
  goOn(game)
  return true
end

function STEPS.calling(game)
  local seconds = math.max(CALL_SECONDS, overlays.callSeconds(game.ui.overlays))
  if game.phaseTime < seconds and not game.isSkipping then return true end
  -- If the ice or the opponent was tuned meanwhile, it gets to look again.
  if flow.isOutdated(game) or game.turn.knobs ~= game.turn.seat.player.knobs then
    flow.beginTurn(game)
  else
    flow.deliver(game)
  end
  return true
end

function STEPS.sliding(game, dt)
  local current = assert(game.turn)
  local live = assert(game.stage.slide)
  local maker = authority.of(game)
  local seconds = maker.follow(game, dt)
  local areDown = input.holding(game.ui.input, "primary") ~= nil
  if live.byHand and areDown then input.engage(game.ui.input) end
  if live.byHand and turn.setBrooms(current, live.sheet:time(), areDown) then
    slide.follow(live, current.thrown)
  end
  if live.byHand then maker.tellSweeping(game, areDown) end
  if game.isSkipping then stage.skip(game.stage) end
  local hasSettled = stage.advance(game.stage, game.ui, seconds)
  if live.byHand then turn.setBrooms(current, live.sheet:time(), areDown) end
  if hasSettled and maker.isMade(game) then
    flow.finish(game)
  elseif live.byHand and game.saved and live.sweepLeft ~= game.saved.sweepLeft then
    if game.ui.clock >= game.saved.time + SWEEPING_SAVED_EVERY then flow.save(game) end
  end
  return true
end

function STEPS.resting(game)
  game.stage.aftermath.age = game.phaseTime
  if game.phaseTime < game.stage.aftermath.seconds then return true end
  if game.rivals then
    flow.enter(game, "measuring")
  else
    flow.beginTurn(game)
  end
  return true
end

function STEPS.measuring(game)
  if game.phaseTime >= measuring.SECONDS then flow.beginTurn(game) end
  return true
end

function STEPS.scored(game)
  local goesOn = not players.hasLocal(game.match) or authority.of(game).isTaken(game)
  if goesOn and game.phaseTime >= WATCHED_END_SECONDS then flow.nextEnd(game) end
end

---@param game Game
---@param dt number
---@return boolean moving
function phases.update(game, dt)
  if authority.of(game).isAstray(game) then flow.beginTurn(game) end
  local held = input.holding(game.ui.input, "fast") or input.holding(game.ui.input, "secondary")
  local step, time = STEPS[game.phase], dt * (held and game.phase ~= "aiming" and FAST_FORWARD or 1)
  game.phaseTime = game.phaseTime + time
  -- A finger that has done its work is only resting. One that has not is engaged again by its phase.
  input.disengage(game.ui.input)
  local moving = step and step(game, time)
  -- The crowd is hushed for a measure.
  game.ui.sounds.isWatched = game.recording and not game.rivals and game.phase ~= "over"
  return stage.update(game.stage, dt) or moving or false
end

---@param game Game
---@return boolean whether a press would skip what is being shown
local function canSkip(game)
  local live = game.stage.slide
  local isLive = live and (live.byHand or not authority.of(game).isMade(game))
  return SKIPPED[game.phase] == true and not isLive
end

---@param game Game
local function skipAhead(game)
  if game.phase == "resting" then
    game.phaseTime = game.stage.aftermath.seconds
  elseif game.phase == "measuring" then
    game.phaseTime = measuring.SECONDS
  else
    game.isSkipping = true
  end
end

---@param game Game
---@param action Action
function phases.handle(game, action)
  if game.phase == "aiming" then
    local answer = lining.handle(game, flow.aim(game), action)
    if answer then letGo(game, answer) end
    return
  end
  local name = action.pressed and action.name
  if name ~= "primary" and name ~= "confirm" then return end
  if canSkip(game) then
    skipAhead(game)
  elseif game.phase == "faulted" and (name == "confirm" or action.device == "pad") then
    flow.finish(game)
  else
    return
  end
  -- The press that did this must not also sweep.
  input.forget(game.ui.input, "primary")
end

return phases
