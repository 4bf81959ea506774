-- `hogline.testing`, for a modder's own tests under `hogline run`. The opponent runs in the test's process.
local advice = require("analysis.advice")
local answers = require("players.sandbox.answers")
local datafile = require("base.datafile")
local deeds = require("curling.deeds")
local environment = require("base.environment")
local errors = require("base.errors")
local files = require("base.files")
local goal = require("match.goal")
local knobs = require("players.knobs")
local lineup = require("store.lineup")
local loader = require("players.sandbox.loader")
local position = require("store.position")
local referee = require("match.referee")
local script = require("players.script")
local tables = require("base.tables")
local view = require("players.view")

local testing = {}

---@type table<Opponent, { session: Session, knobs?: table<string, number> }>
local loaded = setmetatable({}, { __mode = "k" })

---A test runner shows only errors that are text.
---@generic T
---@param work fun(): T
---@return T
local function plainly(work)
  local result, problem = errors.try(work)
  if problem then error(tostring(problem), 3) end
  return result
end

---@param path string
---@return string?
local function source(path)
  return files.kind(path) == "file" and files.read(path, environment.LARGEST_SCRIPT) or nil
end

---@param given string|table a position's name or path, or what its file would return
---@return Match
---@return Position
local function matchOf(given)
  local board
  if type(given) == "table" then
    board = position.new(datafile.withoutFormat(tables.deepCopy(given), position.NEWEST_FORMAT), {})
  else
    board = position.read(given, {})
  end
  return referee.prepare(position.match(board)), board
end

---@param opponent Opponent
---@return { session: Session, knobs?: table<string, number> }
local function known(opponent)
  return loaded[opponent] or errors.fail("the opponent must come from testing.opponent")
end

---@param name string as on the command line, with any knobs
---@return Opponent what its file returns
function testing.opponent(name)
  return (
    plainly(function()
      local player = lineup.opponent(name)
      local opponent = loader.run(player.path, { source = source, print = print })
      local session = answers.begin(player.path, opponent)
      local set = player.knobs
        and knobs.checked(knobs.declared(opponent.knobs), player.knobs, player.name)
      loaded[opponent] = { session = session, knobs = set }
      return opponent
    end)
  )
end

---@param given string|table a position
---@param opponent? Opponent whose knobs it is to have
---@return hogline.View
function testing.view(given, opponent)
  return (
    plainly(function()
      local own = opponent and known(opponent) or { session = { opponent = {} } }
      return answers.lookAt(own.session, view.of(matchOf(given), own.knobs), 0)
    end)
  )
end

---@class TestedCall
---@field shot hogline.Shot
---@field kind ShotKind|"concede"
---@field stones hogline.Stone[] that it leaves
---@field lies integer for the thrower
---@field isRight? boolean if the position has a goal

---Asks for a call, and throws it exactly, with the opponent's own sweepers.
---@param opponent Opponent
---@param given string|table a position
---@return TestedCall
function testing.call(opponent, given)
  return (
    plainly(function()
      local own, match, board = known(opponent), matchOf(given)
      local answer =
        answers.choose(own.session, { ask = "choose", view = view.of(match, own.knobs), seed = 0 })
      if answer.concede then return { kind = "concede", stones = match.stones, isRight = false } end
      local shot = tables.copy(script.readCall(match, answer), { considered = false })
      shot.sweep = answers.sweep(own.session, { ask = "sweep", shot = tables.copy(shot) }).windows
      local try = advice.try(match, shot, false)
      local deed, isRight = deeds.of(try), board.goal and goal.isMade(board.goal, try)
      return {
        shot = shot,
        kind = deed.kind,
        stones = try.after,
        lies = deed.count,
        isRight = isRight,
      }
    end)
  )
end

return testing
