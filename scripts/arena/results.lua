-- A results file: JSON Lines, with the tournament on the first line and then a game on each.
local formats = require("store.formats")
local knobs = require("players.knobs")
local queue = require("base.queue")
local fail = require("base.errors").fail
local journal = require("base.journal")
local json = require("base.json")
local schedule = require("arena.schedule")
local shape = require("base.shape")
local tables = require("base.tables")
local teamfile = require("players.teamfile")

local results = {}

results.MOST_PLAYERS, results.MOST_GAMES, results.MOST_SHARDS = 32, 100000000, 100000

local COUNT, AMOUNT = shape.number(0, 1e15, true), shape.number(0, 1e15)
local SHARD_NUMBER = shape.number(1, results.MOST_SHARDS, true)
results.TOURNAMENT = shape.whole({
  {
    "players",
    shape.list(
      shape.whole({
        { "name", shape.label },
        { "code", shape.label },
        { "program", shape.switch, required = false },
        { "knobs", knobs.SET, required = false },
        { "opponent", shape.label, required = false },
        { "lineup", teamfile.LINEUP, required = false },
      }),
      2,
      results.MOST_PLAYERS
    ),
  },
  { "gauntlet", shape.switch, required = false },
  { "mode", shape.label },
  { "level", shape.label },
  { "ice", shape.label },
  { "ends", COUNT },
  { "seed", COUNT },
  { "think", AMOUNT },
  { "memory", COUNT },
  { "error", AMOUNT },
  { "rules", shape.label },
  { "code", shape.label, required = false },
  { "version", shape.label },
})
local HEADING = shape.whole({
  { "shard", shape.whole({ { "index", SHARD_NUMBER }, { "count", SHARD_NUMBER } }) },
  { "tournament", results.TOURNAMENT },
  { "games", COUNT, required = false },
  { "terms", shape.table, required = false },
})

results.LATE_FILES = shape.map(shape.map(shape.text))

local GAME = shape.whole({
  { "game", shape.number(1, results.MOST_GAMES, true) },
  { "red", shape.label },
  { "yellow", shape.label },
  { "seed", COUNT },
  { "winner", shape.team, required = false },
  { "score", shape.byTeam(COUNT) },
  { "luck", shape.number(-4000, 4000), required = false },
  {
    "ends",
    shape.list(
      shape.whole({ { "hammer", shape.team }, { "red", COUNT }, { "yellow", COUNT } }),
      0,
      200
    ),
  },
  { "helpers", results.LATE_FILES, required = false },
  { "of", COUNT, required = false },
  { "plays", shape.table, required = false },
  { "faults", shape.byTeam(COUNT) },
  {
    "thinking",
    shape.byTeam(
      shape.whole({ { "stones", COUNT }, { "seconds", AMOUNT }, { "longest", AMOUNT } })
    ),
  },
})

---@class Heading
---@field tournament Tournament
---@field shard Shard
---@field games? integer that its first run was to play, in all shards
---@field terms? table<string, unknown> as a record begins. Without them, its games have only their scores.

---@param path string
---@return Heading
---@return fun(): GameResult? games
function results.read(path)
  local parse = journal.reader(path)
  local upgrade
  local function checkHeading(data)
    data, upgrade = formats.upgrade("arena", data)
    return HEADING(data, "the heading")
  end
  local heading = parse(checkHeading) or fail("%s: is not a file of arena results", path)
  local function checkGame(data)
    local game = GAME(upgrade(data), "a game")
    if not schedule.holds(heading.shard, game.game) then
      fail("game %d belongs to another shard", game.game)
    end
    return game
  end
  -- Two runs of an older version at once could each store a game.
  local seen = schedule.queue(heading.shard)
  local function nextGame()
    local game = parse(checkGame)
    if not game then return nil end
    if queue.has(seen, game.game) then return nextGame() end
    for _ in queue.add(seen, game.game, true) do -- luacheck: ignore
    end
    return game
  end
  return heading, nextGame
end

---@param heading Heading
---@return string
function results.headingLine(heading)
  return json.encode(formats.stamped("arena", heading), { "hogline", "format" })
end

---@param result GameResult
---@return string without its plays, if they would make it too long
function results.gameLine(result)
  local order = { "game", "red", "yellow", "winner", "score" }
  local line = json.encode(result, order)
  if #line < journal.LONGEST_LINE then return line end
  return json.encode(tables.copy(result, { plays = false }), order)
end

return results
