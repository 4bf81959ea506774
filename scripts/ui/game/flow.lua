-- Moves a windowed game from one phase to the next. It leaves all judging to the rules.
local aftermath = require("ui.game.aftermath")
local aiming = require("ui.game.aiming")
local history = require("match.history")
local input = require("ui.kit.input")
local opponents = require("ui.game.mods")
local recording = require("ui.game.recording")
local rules = require("match.state")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local turn = require("players.script")

local flow = {}

local FAST_FORWARD = 5
-- Seconds. A call is shown for longer when there is thinking to look at.
local CALL_SECONDS, THINKING_CALL_SECONDS, WATCHED_END_SECONDS = 1.4, 4, 5

---@alias Phase "aiming"|"thinking"|"calling"|"faulted"|"sliding"|"resting"|"deciding"|"scored"|"over"|"judged"

---A match, and how far the window has got with showing it.
---@class Game
---@field match Match
---@field phase Phase
---@field phaseTime number seconds
---@field aims table<hogline.Team, Aim>
---@field turn? Turn an opponent's, from its thinking until its stone stops
---@field turnKnobs? hogline.Knobs the ice that it thought about
---@field slide? Slide
---@field lastShot? Aftermath
---@field rotations table<integer, number> the handles of stones at rest, by id
---@field effects Effect[]
---@field printed { team: hogline.Team, line: string }[]
---@field recording? Recording
---@field camera? Camera
---@field selected integer in a card's menu

---@param game Game
---@param phase Phase
local function enter(game, phase)
  game.phase, game.phaseTime = phase, 0
end

---@param app App
function flow.beginTurn(app)
  local game = app.game
  local match = game.match
  local team = rules.actor(match)
  game.turn, game.lastShot, game.selected = nil, nil, 1
  if match.state == "scored" or match.state == "over" then
    local result = match.results[match.endNumber]
    sound.chime(app, result and result.red + result.yellow or 0)
    enter(game, match.state --[[@as Phase]])
  elseif app.seats[team] then
    game.turn, game.turnKnobs = turn.begin(app.seats[team].playing, match, true), match.knobs
    enter(game, "thinking")
  elseif match.state == "deciding" then
    enter(game, "deciding")
  else
    game.aims[team] = aiming.new(match, game.aims[team])
    aiming.catchUp(app, game.aims[team])
    enter(game, "aiming")
  end
end

---@param match Match
---@return Game
function flow.newGame(match)
  return {
    match = match,
    phase = "resting",
    phaseTime = 0,
    aims = {},
    rotations = {},
    effects = {},
    printed = {},
    selected = 1,
  }
end

---@param app App
---@param match Match
---@param continues? Unfinished
function flow.start(app, match, continues)
  opponents.seat(app, match)
  app.game = flow.newGame(match)
  app.game.recording = recording.new(continues)
  app.screen, app.overlay = "play", nil
  flow.beginTurn(app)
end

---@param game Game
---@return Aim
function flow.aim(game) return game.aims[rules.thrower(game.match)] end

---@param game Game
---@param shot hogline.Shot
---@param byHand boolean a person does the sweeping
function flow.deliver(game, shot, byHand)
  game.slide = slide.begin(game.match, shot, byHand)
  enter(game, "sliding")
end

---@param app App
---@param play Play
local function make(app, play)
  history.make(app.game.match, play)
  recording.keep(app)
end

---Leaves each handle pointing where the shot left it.
---@param game Game
---@param live Slide
function flow.keepHandles(game, live)
  local rotations = {}
  for _, stone in ipairs(live.stones) do
    rotations[stone.id] = (game.rotations[stone.id] or 0) + stone.rotation
  end
  game.rotations = rotations
end

---@param app App
---@param live Slide
local function finishShot(app, live)
  local game, before, after, report = app.game, app.game.match.stones, slide.outcome(live)
  local play = history.throw(live.shot, after, report, game.turn and game.turn.called.call)
  play.knobs = live.knobs
  make(app, play)
  flow.keepHandles(game, live)
  game.lastShot = aftermath.ofShot(game.match, before, live, after, report)
  game.slide, game.turn = nil, nil
  enter(game, "resting")
end

---@param app App
---@param letStand boolean
function flow.decideTick(app, letStand)
  local game = app.game
  game.lastShot, game.turn = aftermath.ofTick(game.match, letStand), nil
  make(app, { action = letStand and "letStand" or "putBack" })
  enter(game, "resting")
end

---@param app App
function flow.concede(app)
  make(app, { action = "concede" })
  flow.beginTurn(app)
end

---@param app App
local function nextEnd(app)
  rules.nextEnd(app.game.match)
  app.game.rotations = {}
  flow.beginTurn(app)
end

---Each runs one frame of its phase, and returns whether anything is moving.
---@type table<Phase, fun(app: App, game: Game, dt: number): boolean?>
local phases = {}

function phases.aiming(app, game, dt) return aiming.update(app, flow.aim(game), dt) end

function phases.thinking(app, game)
  local taken = game.turn --[[@as Turn]]
  if not turn.advance(taken, app.seats[rules.actor(game.match)].playing, game.match, false) then
    return true
  end
  if taken.fault then
    io.stderr:write("hogline: ", taken.fault, "\n")
    enter(game, "faulted")
  elseif taken.conceded then
    flow.concede(app)
  elseif taken.thrown then
    enter(game, "calling")
  else
    flow.decideTick(app, taken.letStand)
  end
  return true
end

-- A save that does not load is the newer news, and takes the fault's place on its card.
function phases.faulted(app, game)
  local team = rules.actor(game.match)
  game.turn.fault, app.problems[team] = app.problems[team] or game.turn.fault, nil
end

function phases.calling(app, game)
  if game.phaseTime < (app.settings.thinking and THINKING_CALL_SECONDS or CALL_SECONDS) then
    return true
  end
  -- If the ice was tuned meanwhile, the opponent gets to look at it again.
  if game.turnKnobs ~= game.match.knobs then
    flow.beginTurn(app)
  else
    flow.deliver(game, game.turn.thrown, false)
  end
  return true
end

function phases.sliding(app, game, dt)
  local live = game.slide --[[@as Slide]]
  slide.update(app, live, dt, game.match.mode.iceSpeed, input.holding(app.input, "primary") ~= nil)
  if live.sheet:settled() then finishShot(app, live) end
  return true
end

function phases.resting(app, game)
  if game.phaseTime >= game.lastShot.seconds then flow.beginTurn(app) end
  return true
end

function phases.scored(app, game)
  if app.seats.red and app.seats.yellow and game.phaseTime >= WATCHED_END_SECONDS then
    nextEnd(app)
  end
end

---@param app App
---@return boolean
local function isHurrying(app)
  local held = input.holding(app.input, "fast") or input.holding(app.input, "secondary")
  return held ~= nil and app.game.phase ~= "aiming"
end

---@param app App
---@param dt number
---@return boolean moving
function flow.update(app, dt)
  local game = app.game
  dt = dt * (isHurrying(app) and FAST_FORWARD or 1)
  game.phaseTime = game.phaseTime + dt
  local step = phases[game.phase]
  return step and step(app, game, dt) or false
end

---An opponent that changed in the middle of its own turn starts the turn again.
---@param app App
---@param team hogline.Team
function flow.opponentChanged(app, team)
  local game = app.game
  local undecided = game.phase == "thinking" or game.phase == "calling" or game.phase == "faulted"
  if undecided and rules.actor(game.match) == team then flow.beginTurn(app) end
end

---@param app App
---@param action Action
function flow.handle(app, action)
  local game, name = app.game, action.name
  local pressed = action.down and not action.repeated
  if game.phase == "aiming" then
    local shot = aiming.handle(app, flow.aim(game), action)
    if shot then
      flow.deliver(game, shot, true)
      -- A press that threw the stone must not also sweep it.
      input.forget(app.input, "primary")
    end
  elseif pressed and game.phase == "scored" and (name == "primary" or name == "confirm") then
    input.forget(app.input, "primary")
    nextEnd(app)
  elseif
    pressed
    and game.phase == "faulted"
    and (name == "confirm" or name == "primary" and action.device == "pad")
  then
    make(app, { action = "forfeit" })
    flow.beginTurn(app)
  end
end

return flow
