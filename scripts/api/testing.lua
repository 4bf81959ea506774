-- `hogline.testing`, for a modder's own tests under `hogline run`. The opponent runs in the test's process.
local advice = require("analysis.advice")
local answers = require("players.sandbox.answers")
local deeds = require("curling.deeds")
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local inline = require("players.kinds.inline")
local knobs = require("players.knobs")
local loader = require("players.sandbox.loader")
local plainly = require("api.plainly")
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local sandbox = require("base.sandbox")
local tables = require("base.tables")
local view = require("turn.view")

---@type table<Opponent, Player>
local loaded = setmetatable({}, { __mode = "k" })

---@param path string
---@return string?
local function source(path)
  return files.kind(path) == "file" and files.read(path, sandbox.LARGEST_SCRIPT) or nil
end

---@param given string|table a position's name or path, or what its file would return
---@return Match
---@return Position
local function matchOf(given)
  local board
  if type(given) == "table" then
    -- It was never stored, so it is of today's format unless it says otherwise.
    local data = tables.copy({ format = formats.newest("position") }, tables.deepCopy(given))
    board = position.new(formats.upgradeTyped("position", data), {})
  else
    board = position.read(given, {})
  end
  return referee.prepare(position.match(board)), board
end

---@param opponent Opponent
---@return Player
local function known(opponent)
  return loaded[opponent] or errors.fail("the opponent must come from testing.opponent")
end

---@param name string as on the command line, with any knobs
---@return Opponent what its file returns
local function opponentNamed(name)
  local player = roster.opponent(name)
  local opponent = loader.run(player.path, { source = source, print = print })
  local session = answers.begin(player.path, opponent)
  local declared = knobs.declared(opponent.knobs)
  local set = player.knobs and knobs.checked(declared, player.knobs, player.name)
  loaded[opponent] = inline.player(player.name, session, set)
  loaded[opponent].lineup = player.lineup
  return opponent
end

---@param given string|table a position
---@param opponent? Opponent whose knobs it is to have
---@return hogline.View
local function viewOf(given, opponent)
  local match = matchOf(given)
  math.randomseed(0)
  if not opponent then return view.of(match) end
  return view.of(roster.seated(match, known(opponent)), opponent, known(opponent).knobs)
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
local function call(opponent, given)
  local match, board = matchOf(given)
  math.randomseed(0)
  local asked = advice.begin(known(opponent), match, { tries = 0, goal = board.goal })
  advice.advance(asked, true)
  local try = asked.perfect
  if not try then return { kind = "concede", stones = match.stones, isRight = false } end
  local deed = deeds.of(try)
  return {
    shot = try.shot,
    kind = deed.kind,
    stones = try.after,
    lies = deed.count,
    isRight = board.goal and try.works,
  }
end

return { opponent = plainly(opponentNamed), view = plainly(viewOf), call = plainly(call) }
