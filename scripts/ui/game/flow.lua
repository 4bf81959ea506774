-- Moves a game in the window from one phase to the next. It leaves all judging to the referee.
local aiming = require("ui.game.aiming")
local errors = require("base.errors")
local execution = require("match.execution")
local files = require("base.files")
local history = require("match.history")
local input = require("ui.kit.input")
local notices = require("ui.kit.notices")
local players = require("players")
local recording = require("ui.game.recording")
local referee = require("match.referee")
local settings = require("store.settings")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local stage = require("ui.game.stage")
local state = require("match.state")

local flow = {}

local FAST_FORWARD = 5
-- Seconds. A write waits for the disk, so a kill may lose this much of a person's sweeping.
local SWEEPING_SAVED_EVERY = 0.5
-- Seconds. A call is shown for longer when there is thinking to look at.
local CALL_SECONDS, THINKING_CALL_SECONDS, WATCHED_END_SECONDS = 1.4, 4, 5

---An opponent that cannot throw is "faulted", and rules that cannot answer leave the game "stalled".
---@alias Phase "aiming"|"deciding"|"thinking"|"calling"|"sliding"|"resting"|"scored"|"over"|"faulted"|"stalled"

---A match, and how far the window has got with showing it.
---@class Game
---@field ui Ui
---@field settings Settings
---@field match Match
---@field seats table<hogline.Team, Seat>
---@field stage Stage
---@field phase Phase
---@field phaseTime number seconds
---@field aims table<hogline.Team, Aim>
---@field turn? Turn from its start until its stone stops
---@field terms? { knobs: hogline.Knobs, mode: Mode, rules: unknown } as they were when the rules were last asked
---@field unjudged? { play: Play, report?: hogline.Report } which the rules failed on
---@field fault? string why it is faulted or stalled
---@field printed { team: hogline.Team, line: string }[]
---@field recording? Recording
---@field saved? { sweepLeft: number, time: number } when the stone in flight was last saved
---@field selected integer in a card's menu
---@field isFraming? boolean the view from above zooms, to hold both the stone and the house
---@field skip? Advice for a new player
---@field skipTurn? Turn that it is for

---@param services { ui: Ui, settings: Settings }
---@param match Match
---@param previous? Stage
---@return Game
function flow.new(services, match, previous)
  local game =
    { ui = services.ui, settings = services.settings, match = match, stage = stage.new(previous) }
  game.seats, game.aims, game.printed = players.seat(match, services.settings.choices), {}, {}
  flow.beginTurn(game)
  return game
end

---@param game Game
---@param phase Phase
---@param problem? Problem
local function enter(game, phase, problem)
  local fault = problem and files.readable(problem)
  if problem and fault ~= game.fault then notices.log(problem) end
  game.phase, game.phaseTime, game.fault, game.ui.stale = phase, 0, fault, true
end

---@generic T
---@param game Game
---@param question fun(match: Match, ...): T
---@param ... unknown
---@return T? nothing if the game has stalled
local function askRules(game, question, ...)
  local match = game.match
  game.terms = { knobs = match.knobs, mode = match.mode, rules = match.rules.sources }
  local answer, problem = errors.try(question, match, ...)
  if problem then enter(game, "stalled", problem) end
  return answer
end

---Whether the ice, the mode or the rules have changed since.
---@param game Game
---@return boolean
local function isOutdated(game)
  local was, match = game.terms, game.match
  return was ~= nil
    and (was.knobs ~= match.knobs or was.mode ~= match.mode or was.rules ~= match.rules.sources)
end

---@param game Game
function flow.beginTurn(game)
  local match = game.match
  game.turn, game.stage.aftermath, game.selected = nil, nil, 1
  if match.state == "scored" or match.state == "over" then
    local result = match.results[match.endNumber]
    sound.chime(game.ui, result and result.red + result.yellow or 0)
    return enter(game, match.state --[[@as Phase]])
  end
  -- New rules may count the house differently.
  if isOutdated(game) and match.state == "throwing" then match.verdict = nil end
  if not askRules(game, referee.prepare) then return end
  local team = state.actor(match)
  game.turn = players.kind(game.seats[team]).begin(game.seats[team], match, true)
  enter(
    game,
    not game.turn.byHand and "thinking" or match.state == "deciding" and "deciding" or "aiming"
  )
  if game.phase == "aiming" then game.aims[team] = aiming.new(game, game.aims[team]) end
end

---@param game Game
---@return Aim
function flow.aim(game) return game.aims[state.thrower(game.match)] end

---Whether a stone is waiting in the hack.
---@param game Game
---@return boolean
function flow.isLiningUp(game)
  return game.match.state == "throwing"
    and (game.phase == "aiming" or game.phase == "thinking" or game.phase == "calling")
end

---@param game Game whose stone is sliding, or has just stopped
---@return Play as it will be, if it is swept no more
---@return hogline.Report
local function playInFlight(game)
  local live = assert(game.stage.slide)
  local after, report = slide.outcome(live)
  local play = history.throw(live.shot, after, report, game.turn)
  play.knobs = live.tuned
  return play, report
end

---A stone that has left the hand counts, so it is saved where it will stop.
---@param game Game
function flow.save(game)
  if not game.recording then return end
  local match = game.match
  if game.phase == "sliding" and game.stage.slide then
    match = errors.try(referee.foresee, match, playInFlight(game)) or match
    game.saved = { sweepLeft = game.stage.slide.sweepLeft, time = game.ui.clock }
  end
  recording.keep(game.recording, game.ui, match)
  game.match.occasion = match.occasion
end

---@param game Game
---@param shot hogline.Shot
---@param byHand boolean a person does the sweeping
function flow.deliver(game, shot, byHand)
  game.stage.slide = slide.begin(game.match, shot, byHand, game.turn or {})
  enter(game, "sliding")
  flow.save(game)
end

---@param game Game
---@param play Play
---@param report? hogline.Report
function flow.play(game, play, report)
  local moment = askRules(game, referee.play, play, report)
  game.unjudged = not moment and { play = play, report = report } or nil
  if not moment then return end
  enter(game, "resting")
  flow.save(game)
  if play.action == "forfeit" or play.action == "concede" then return flow.beginTurn(game) end
  stage.settle(game.stage, moment, game.settings)
  game.turn = nil
end

---Whoever leaves while a stone slides has stopped sweeping it.
---@param game Game
function flow.leave(game)
  if game.phase == "sliding" then flow.play(game, playInFlight(game)) end
end

---@param game Game
local function nextEnd(game)
  state.nextEnd(game.match)
  game.stage.rotations, game.stage.told = {}, nil
  flow.beginTurn(game)
end

---Each runs one frame of its phase, and returns whether anything is moving.
---@type table<Phase, fun(game: Game, dt: number): boolean?>
local phases = {}

function phases.aiming(game, dt)
  local aim = flow.aim(game)
  if isOutdated(game) then flow.beginTurn(game) end
  if game.phase ~= "aiming" then return true end
  game.aims[state.thrower(game.match)] = aim
  return aiming.update(game, aim, dt)
end

function phases.deciding(game)
  if isOutdated(game) then flow.beginTurn(game) end
end

function phases.thinking(game)
  local turn, seat = assert(game.turn), game.seats[state.actor(game.match)]
  if not players.kind(seat).advance(seat, turn, game.match, false) then return true end
  if turn.fault and turn.action == "forfeit" then
    enter(game, "faulted", turn.fault)
  elseif turn.thrown then
    enter(game, "calling")
  else
    flow.play(game, history.act(turn))
  end
  return true
end

function phases.stalled(game)
  if not isOutdated(game) then return false end
  if game.unjudged then
    flow.play(game, game.unjudged.play, game.unjudged.report)
  else
    flow.beginTurn(game)
  end
  return true
end

function phases.calling(game)
  if game.phaseTime < (game.settings.thinking and THINKING_CALL_SECONDS or CALL_SECONDS) then
    return true
  end
  -- If the ice or the opponent was tuned meanwhile, it gets to look again.
  if isOutdated(game) or game.turn.knobs ~= game.seats[state.actor(game.match)].player.knobs then
    flow.beginTurn(game)
  else
    flow.deliver(game, game.turn.thrown, false)
  end
  return true
end

function phases.sliding(game, dt)
  local live = assert(game.stage.slide)
  if stage.advance(game.stage, game.ui, dt) then
    flow.play(game, playInFlight(game))
  elseif game.saved and live.byHand and live.sweepLeft ~= game.saved.sweepLeft then
    if game.ui.clock >= game.saved.time + SWEEPING_SAVED_EVERY then flow.save(game) end
  end
  return true
end

function phases.resting(game)
  game.stage.aftermath.age = game.phaseTime
  if game.phaseTime >= game.stage.aftermath.seconds then flow.beginTurn(game) end
  return true
end

function phases.scored(game)
  if not players.hasPerson(game.match) and game.phaseTime >= WATCHED_END_SECONDS then
    nextEnd(game)
  end
end

---@param game Game
---@param dt number
---@return boolean moving
function flow.update(game, dt)
  local held = input.holding(game.ui.input, "fast") or input.holding(game.ui.input, "secondary")
  local step, time =
    phases[game.phase], dt * (held and game.phase ~= "aiming" and FAST_FORWARD or 1)
  game.phaseTime = game.phaseTime + time
  local moving = step and step(game, time)
  return stage.update(game.stage, dt) or moving or false
end

---@param game Game
---@param action Action
function flow.handle(game, action)
  local name = action.pressed and action.name
  if game.phase == "aiming" then
    local called = aiming.handle(game, flow.aim(game), action)
    if not called then return end
    game.turn.called, game.turn.meant = called, aiming.call(game.match, flow.aim(game), called)
    game.settings.thrown = math.min(game.settings.thrown + 1, settings.SEASONED)
    flow.deliver(game, execution.throw(game.match, called, not game.settings.directWeight), true)
  elseif game.phase == "scored" and (name == "primary" or name == "confirm") then
    nextEnd(game)
  elseif
    game.phase == "faulted" and (name == "confirm" or name == "primary" and action.device == "pad")
  then
    flow.play(game, { action = "forfeit" })
  else
    return
  end
  -- The press that did this must not also sweep.
  input.forget(game.ui.input, "primary")
end

return flow
