-- A results file: JSON Lines, with the tournament on the first line and then a game on each.
local fail = require("base.errors").fail
local files = require("base.files")
local journal = require("base.journal")
local json = require("base.json")
local schedule = require("arena.schedule")
local shape = require("base.shape")
local tables = require("base.tables")

local results = {}

local FORMAT = 2
results.MOST_PLAYERS, results.MOST_GAMES, results.MOST_SHARDS = 32, 100000000, 100000

local COUNT, AMOUNT = shape.number(0, 1e15, true), shape.number(0, 1e15)
local SHARD_NUMBER = shape.number(1, results.MOST_SHARDS, true)
local TOURNAMENT = {
  {
    "players",
    shape.list(
      shape.whole({
        { "name", shape.label },
        { "code", shape.label },
        { "program", shape.switch, required = false },
        { "knobs", shape.map(shape.number(-1e9, 1e9)), required = false },
      }),
      2,
      results.MOST_PLAYERS
    ),
  },
  { "gauntlet", shape.switch, required = false },
  { "mode", shape.label },
  { "level", shape.label, required = false },
  { "ice", shape.label },
  { "ends", COUNT },
  { "seed", COUNT },
  { "think", AMOUNT },
  { "memory", COUNT },
  { "error", AMOUNT },
  { "rules", shape.label },
  { "version", shape.label },
}
local HEADING = shape.whole({
  { "hogline", shape.label },
  { "format", COUNT },
  { "shard", shape.whole({ { "index", SHARD_NUMBER }, { "count", SHARD_NUMBER } }) },
  { "tournament", shape.whole(TOURNAMENT) },
  { "terms", shape.table, required = false },
})

---@type Shape
local function digests(value, name)
  for file, digest in pairs(shape.table(value, name)) do
    shape.text(file, name)
    shape.text(digest, name)
  end
  return value
end

local GAME = shape.whole({
  { "game", shape.number(1, results.MOST_GAMES, true) },
  { "red", shape.label },
  { "yellow", shape.label },
  { "seed", COUNT },
  { "winner", shape.team, required = false },
  { "score", shape.byTeam(COUNT) },
  {
    "ends",
    shape.list(
      shape.whole({ { "hammer", shape.team }, { "red", COUNT }, { "yellow", COUNT } }),
      0,
      200
    ),
  },
  { "helpers", shape.record({ { "red", digests }, { "yellow", digests } }), required = false },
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
---@field terms? table<string, unknown> as a record begins. Format 1 has none, and keeps no plays.

---@param data table
---@return Heading
local function checkHeading(data)
  if data.hogline ~= "arena" then fail("is not a file of arena results") end
  files.checkFormat(data.format, FORMAT)
  return HEADING(data, "the heading")
end

---@param path string
---@return Heading
---@return fun(): GameResult? games
function results.read(path)
  local parse = journal.reader(path)
  local heading = parse(checkHeading) or fail("%s: is not a file of arena results", path)
  local function checkGame(data)
    local game = GAME(data, "a game")
    return schedule.holds(heading.shard, game.game) and game
      or fail("game %d belongs to another shard", game.game)
  end
  return heading, function() return parse(checkGame) end
end

---@param a Tournament
---@param b Tournament
---@return string? the first way in which they differ
function results.difference(a, b)
  for i = 1, math.max(#a.players, #b.players) do
    local one, other = a.players[i] or {}, b.players[i] or {}
    if one.name ~= other.name then return "the players differ" end
    if one.code ~= other.code then return ("the code of %s differs"):format(one.name) end
  end
  if a.gauntlet ~= b.gauntlet then return "only one is a gauntlet" end
  for i = 3, #TOURNAMENT do
    local name = TOURNAMENT[i][1]
    if a[name] ~= b[name] then
      return name == "rules" and "the mode's rules or the ice's knobs differ"
        or ("%s is %s in one and %s in the other"):format(
          name,
          a[name] or "exact",
          b[name] or "exact"
        )
    end
  end
end

---@param path string
---@param heading Heading
function results.create(path, heading)
  local line = tables.copy(heading, { hogline = "arena", format = heading.terms and FORMAT or 1 })
  files.write(path, json.encode(line, { "hogline", "format" }) .. "\n")
end

---@param path string that has been read, or created
---@param heading Heading its own
---@return fun(result: GameResult)
function results.appender(path, heading)
  local append, order = journal.appender(path), { "game", "red", "yellow", "winner", "score" }
  return function(result)
    local line = heading.terms and json.encode(result, order)
    local fits = line and #line < journal.LONGEST_LINE
    append(fits and line or json.encode(tables.copy(result, { plays = false }), order))
  end
end

return results
