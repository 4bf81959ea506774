-- A game's turns in the window: begins each, answers for the person at it, and finishes it.
local aiming = require("ui.game.call.aiming")
local authority = require("ui.game.authority")
local broom = require("ui.game.call.broom")
local errors = require("base.errors")
local files = require("base.files")
local grades = require("curling.grades")
local input = require("ui.kit.input")
local measuring = require("ui.game.measuring")
local notices = require("ui.kit.notices")
local players = require("players")
local recording = require("ui.game.recording")
local referee = require("match.referee")
local settings = require("store.settings")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local stage = require("ui.game.stage")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")
local ways = require("ui.game.ways")

local flow = {}

-- In these a press does something that cannot be taken back.
local WAITING = { aiming = true, deciding = true, scored = true, over = true, faulted = true }
local LINING_UP = { aiming = true, thinking = true, calling = true, waiting = true }

---An opponent that cannot throw is "faulted", and rules that cannot answer leave the game "stalled". A game
---with a friend is "waiting" for its server's next play.
---@alias Phase "waiting"|"aiming"|"deciding"|"thinking"|"calling"|"sliding"|"resting"|"measuring"|"scored"|"over"|"faulted"|"stalled"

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
---@field terms? { knobs: hogline.Knobs, mode: Mode, level: Level, rules: unknown } as they were when the rules were last asked
---@field isUnjudged? boolean the rules failed on its turn, once that was done
---@field fault? string why it is faulted or stalled
---@field printed { team: hogline.Team, line: string }[]
---@field recording? Recording
---@field visit? Visit if it is with a friend, so that a server makes its plays and keeps them
---@field following? Following
---@field saved? { sweepLeft: number, time: number } when the stone in flight was last saved
---@field selected integer in a card's menu
---@field menuScroll? Scroll of that
---@field isFraming? boolean the view from above zooms, to hold both the stone and the house
---@field isFirst? boolean it is the person's first, and teaches them
---@field isBoard? boolean the pointer has stones to move too
---@field isAsking? boolean a call is only to be compared, and is not thrown
---@field isSkipping? boolean an opponent's stone is to be thrown and stopped at once
---@field rivals? hogline.Stone[] that must be measured, before the count is known
---@field skip? Advice for a new player
---@field skipTurn? Turn that it is for

---@param services { ui: Ui, settings: Settings }
---@param match Match
---@param previous? Stage
---@param visit? Visit
---@return Game
function flow.new(services, match, previous, visit)
  local game =
    { ui = services.ui, settings = services.settings, match = match, stage = stage.new(previous) }
  game.seats, game.aims, game.printed = players.seatBoth(match, services.settings.choices), {}, {}
  game.isFirst = settings.isNew(services.settings) and players.hasLocal(match)
  game.visit = visit
  flow.beginTurn(game)
  return game
end

---@param game Game
---@return string? why its terms cannot be changed, such as "in a bonspiel"
function flow.fixedBy(game)
  return game.match.occasion and "in a bonspiel" or game.visit and "with a friend"
end

---@param game Game
---@param phase Phase
---@param problem? Problem
function flow.enter(game, phase, problem)
  local fault = problem and files.readable(problem)
  if problem and fault ~= game.fault then notices.log(problem) end
  if WAITING[phase] and game.phase and game.phase ~= phase then input.settle(game.ui.input) end
  game.phase = phase
  game.phaseTime = 0
  game.fault = fault
  game.ui.stale = true
end

---@generic T
---@param game Game
---@param question fun(subject: any): T
---@param subject unknown
---@return T? nothing if the game has stalled
local function askRules(game, question, subject)
  local match = game.match
  game.terms =
    { knobs = match.knobs, mode = match.mode, level = match.level, rules = match.rules.sources }
  local answer, problem = errors.try(question, subject)
  if problem then flow.enter(game, "stalled", problem) end
  return answer
end

---Whether the ice, the mode, the level or the rules have changed since.
---@param game Game
---@return boolean
function flow.isOutdated(game)
  local was = game.terms
  local match = game.match
  if not was then return false end
  return was.knobs ~= match.knobs
    or was.mode ~= match.mode
    or was.level ~= match.level
    or was.rules ~= match.rules.sources
end

---@param game Game
---@param team? hogline.Team
---@return boolean
local function isPersons(game, team)
  return team ~= nil and players.isLocal(game.match.players[team])
end

---@param game Game whose end has been scored
local function closeEnd(game)
  local match = game.match
  local result = match.results[match.endNumber] or { red = 0, yellow = 0 }
  local scorer = result.red > result.yellow and "red" or "yellow"
  game.rivals = nil
  if isPersons(game, match.winner) and not game.isBoard then
    sound.celebrate(game.ui)
  else
    sound.chime(game.ui, result.red + result.yellow)
    if result[scorer] > 0 and isPersons(game, scorer) then sound.cheer(game.ui, 0.6) end
  end
  flow.enter(game, match.state --[[@as Phase]])
end

---@param game Game
---@param aim? Aim that was being lined up for this very stone
function flow.beginTurn(game, aim)
  local match = game.match
  game.turn = nil
  game.stage.slide = nil
  game.stage.aftermath = nil
  game.selected = 1
  game.isSkipping = nil
  if match.state == "scored" or match.state == "over" then return closeEnd(game) end
  -- New rules may count the house differently.
  if flow.isOutdated(game) and match.state == "throwing" then match.verdict = nil end
  if not askRules(game, referee.prepare, match) then return end
  local team = state.actor(match)
  local maker = authority.of(game)
  game.turn = turn.begin(match, maker.seatFor(game, game.seats[team]), { explain = true })
  if not game.turn.byHand then return flow.enter(game, maker.AWAITING) end
  flow.enter(game, game.turn.state == "deciding" and "deciding" or "aiming")
  if game.phase ~= "aiming" then return end
  game.aims[team] = aim or aiming.new(game, game.aims[team])
  if aim then return end
  -- A mouse that moved during the other team's turn is already pointing somewhere.
  local hasMouse = game.ui.input.device == "mouse" and game.stage.camera
  if hasMouse and ways.hovers(game) and state.requiredTurn(match) ~= -1 then
    broom.hover(game, game.aims[team])
  end
end

---@param game Game
---@return Aim
function flow.aim(game) return game.aims[state.thrower(game.match)] end

---Whether a stone is waiting in the hack.
---@param game Game
---@return boolean
function flow.isLiningUp(game)
  return game.match.state == "throwing" and LINING_UP[game.phase] == true
end

---A stone that has left the hand counts, so it is saved where it will stop if it is swept no more.
---@param game Game
function flow.save(game)
  if not game.recording or game.visit then return end
  local match = game.match
  if game.phase == "sliding" then
    match = errors.try(referee.foresee, match, turn.outcome(game.turn)) or match
    game.saved = { sweepLeft = game.stage.slide.sweepLeft, time = game.ui.clock }
  end
  recording.keep(game.recording, game.ui, match)
  game.match.occasion = match.occasion
end

---@param game Game whose turn has thrown its stone
function flow.deliver(game)
  local isSwept = game.turn.byHand and game.turn.state == "sweeping"
  stage.release(game.stage, slide.begin(game.turn, isSwept), authority.of(game).isHurried(game))
  flow.enter(game, "sliding")
  flow.save(game)
end

---@param game Game whose turn is done
function flow.finish(game)
  local played = askRules(game, authority.of(game).finish, game)
  game.isUnjudged = not played
  if not played then return end
  flow.enter(game, "resting")
  flow.save(game)
  local action = played.play.action
  if action == "forfeit" or action == "concede" then return flow.beginTurn(game) end
  stage.settle(game.stage, played, game.settings)
  local match = game.match
  local told = played.play.shot and game.stage.told
  if told and told.marked.grade == grades.FULL and game.turn.byHand then
    sound.cheer(game.ui, 0.4)
  end
  local isCounted = match.results[played.before.endNumber] and match.rules.scoring == "usual"
  game.rivals = isCounted and measuring.rivals(match.lying or match.stones) or nil
  game.turn = nil
end

---If the ice has been tuned, the turn begins again. The shot that is being lined up stays as it was.
---@param game Game in which a person is aiming
---@return boolean isStillAiming
function flow.catchUp(game)
  if flow.isOutdated(game) then flow.beginTurn(game, flow.aim(game)) end
  return game.phase == "aiming"
end

---@param game Game that is waiting for the person at this screen
---@param answer Answer
function flow.answer(game, answer)
  if game.phase == "aiming" and not flow.catchUp(game) then return end
  local maker = authority.of(game)
  if maker.isAstray(game) then return end
  turn.answer(game.turn, maker.act(game, answer))
  if game.turn.thrown then return flow.deliver(game) end
  local goOn = maker.isMade(game) and flow.finish or flow.beginTurn
  goOn(game)
end

---For the practice board.
---@param game Game in which a person is aiming
---@param shot hogline.Shot
---@param sweeping? hogline.Windows unless the person is to sweep it
function flow.throwExactly(game, shot, sweeping)
  if not flow.catchUp(game) then return end
  turn.answer(game.turn, tables.copy(shot, { release = { isExact = true } }) --[[@as Answer]])
  if sweeping then turn.answer(game.turn, { sweeps = { sweeping } }) end
  flow.deliver(game)
end

---Whoever leaves while a stone slides has stopped sweeping it.
---@param game Game
function flow.leave(game)
  if game.phase ~= "sliding" then return end
  local maker = authority.of(game)
  if maker.isMade(game) then return flow.finish(game) end
  if game.stage.slide.byHand then maker.tellSweeping(game, false, true) end
end

---@param game Game
function flow.nextEnd(game)
  state.nextEnd(game.match)
  game.stage.rotations, game.stage.told = {}, nil
  flow.beginTurn(game)
end

return flow
