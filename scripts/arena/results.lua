-- A results file: JSON Lines, with the tournament on the first line and then a game on each.
local files = require("base.files")
local json = require("base.json")
local schedule = require("arena.schedule")
local shape = require("base.shape")
local uv = require("luv")

local results = {}

local FORMAT, LONGEST_LINE = 1, 64 * 1024
results.MOST_PLAYERS, results.MOST_GAMES, results.MOST_SHARDS = 32, 100000000, 100000

local COUNT, AMOUNT = shape.number(0, 1e15, true), shape.number(0, 1e15)
local SHARD_NUMBER = shape.number(1, results.MOST_SHARDS, true)
local TOURNAMENT = {
  {
    "players",
    shape.list(
      shape.whole({ { "name", shape.text }, { "code", shape.text } }),
      2,
      results.MOST_PLAYERS
    ),
  },
  { "mode", shape.text },
  { "ice", shape.text },
  { "ends", COUNT },
  { "seed", COUNT },
  { "think", AMOUNT },
  { "memory", COUNT },
  { "error", AMOUNT },
  { "rules", shape.text },
  { "version", shape.text },
}
local HEADING = shape.whole({
  { "hogline", shape.text },
  { "format", COUNT },
  { "shard", shape.whole({ { "index", SHARD_NUMBER }, { "count", SHARD_NUMBER } }) },
  { "tournament", shape.whole(TOURNAMENT) },
})
local GAME = shape.whole({
  { "game", shape.number(1, results.MOST_GAMES, true) },
  { "red", shape.text },
  { "yellow", shape.text },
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

---@param data table
---@return Heading
local function checkHeading(data)
  if data.hogline ~= "arena" then error("is not a file of arena results", 0) end
  files.checkFormat(data.format, FORMAT)
  return HEADING(data, "the heading")
end

---A last line that a kill cut short is passed over.
---@param path string
---@return Heading
---@return fun(): GameResult? games
function results.read(path)
  local nextLine, number = files.lines(path, LONGEST_LINE), 0
  local function parse(check)
    local line, isWhole
    repeat
      number, line, isWhole = number + 1, nextLine()
    until not line or line:find("%S")
    local data, problem = json.decode(line or "")
    if not (data or isWhole) then return nil end
    local ok, checked = pcall(function() return check(data or error(problem, 0)) end)
    return ok and checked or error(("%s:%d: %s"):format(path, number, checked), 0)
  end
  local heading = parse(checkHeading) or error(path .. ": is not a file of arena results", 0)
  local function checkGame(data)
    local game = GAME(data, "a game")
    return schedule.holds(heading.shard, game.game) and game
      or error(("game %d belongs to another shard"):format(game.game), 0)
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
  for i = 2, #TOURNAMENT do
    local name = TOURNAMENT[i][1]
    if a[name] ~= b[name] then
      return name == "rules" and "the mode's rules or the ice's knobs differ"
        or ("%s is %s in one and %s in the other"):format(name, a[name], b[name])
    end
  end
end

---@param path string
---@param heading Heading
function results.create(path, heading)
  local line =
    { hogline = "arena", format = FORMAT, shard = heading.shard, tournament = heading.tournament }
  files.write(path, json.encode(line, { "hogline", "format" }) .. "\n")
end

---Leaves the file ending in a newline, dropping a last line only if it is not whole.
---@param file integer
local function mendEnd(file)
  local size = assert(uv.fs_fstat(file)).size
  local from = math.max(size - LONGEST_LINE, 0)
  local last = assert(uv.fs_read(file, size - from, from)):reverse():match("^[^\n]*"):reverse()
  if last == "" then return end
  assert(json.decode(last) and uv.fs_write(file, "\n") or uv.fs_ftruncate(file, size - #last))
end

---Each game goes to the system in one write, so no kill can lose it.
---@param path string that has been read, or created
---@return fun(result: GameResult)
function results.appender(path)
  local file, reason = uv.fs_open(path, "a+", 0)
  if not file then error("cannot add to " .. tostring(reason), 0) end
  mendEnd(file)
  return function(result)
    local line = json.encode(result, { "game", "red", "yellow", "winner", "score" }) .. "\n"
    local written, problem = uv.fs_write(file, line)
    if written ~= #line then
      error(("cannot add to %s: %s"):format(path, problem or "the disk is full"), 0)
    end
  end
end

return results
