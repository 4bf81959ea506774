-- hogline merge: puts the shards of a tournament together.
local identity = require("arena.identity")
local options = require("commands.options")
local fail = require("base.errors").fail
local files = require("base.files")
local report = require("arena.report")
local results = require("arena.results")
local schedule = require("arena.schedule")
local standings = require("arena.standings")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Report on all the shards of an arena tournament together.")
  parser:argument("files", "The results file of each shard."):args("+")
  options.output(parser, "--out FILE", "Also write them as one results file.")
  parser:flag("--json", "Print the report as JSON.")
end

---@param paths string[]
---@return Heading of them all
---@return (fun(): GameResult?)[] by shard
local function open(paths)
  local first, terms
  local readers = {}
  local holders = {}
  local planned = 0
  for _, path in ipairs(paths) do
    local heading, games = results.read(path)
    local shard = heading.shard
    first = first or heading
    terms = terms or heading.terms
    planned = math.max(planned, heading.games or (2 * shard.count))
    local difference = identity.difference(first.tournament, heading.tournament)
      or shard.count ~= first.shard.count
        and ("one is of %d shards and the other of %d"):format(first.shard.count, shard.count)
    if difference then fail("%s and %s do not belong together: %s", paths[1], path, difference) end
    if holders[shard.index] then
      fail("%s and %s are both shard %d/%d", holders[shard.index], path, shard.index, shard.count)
    end
    readers[shard.index], holders[shard.index] = games, path
  end
  for index = 1, first.shard.count do
    if not readers[index] then fail("shard %d/%d is missing", index, first.shard.count) end
  end
  local whole =
    { tournament = first.tournament, shard = schedule.WHOLE, terms = terms, games = planned }
  return whole, readers
end

---Takes a game from each shard in turn, so that few are ever out of order and held in memory.
---@param readers (fun(): GameResult?)[]
---@param take fun(result: GameResult)
local function interleave(readers, take)
  repeat
    local any = false
    for _, games in ipairs(readers) do
      local result = games()
      any = any or result ~= nil
      if result then take(result) end
    end
  until not any
end

---@param seen table<string, string> digests so far
---@param tournament Tournament
---@param result GameResult
local function checkHelpers(seen, tournament, result)
  for owner, helpers in pairs(result.helpers or {}) do
    local player = identity.ownerName(tournament, owner)
    for name, digest in pairs(helpers) do
      local key = ("%s's %s"):format(player, name)
      seen[key] = seen[key] or digest
      if seen[key] ~= digest then fail("these do not belong together: %s differs", key) end
    end
  end
end

---@param paths string[]
---@param heading Heading of them all
---@return fun(): string? lines
local function merged(paths, heading)
  return coroutine.wrap(function()
    coroutine.yield(results.headingLine(heading) .. "\n")
    local _, readers = open(paths)
    interleave(readers, function(result) coroutine.yield(results.gameLine(result) .. "\n") end)
  end)
end

---@param totals Standings that has been given every game there is
---@param planned integer
---@param shards integer
local function warnOfMissing(totals, planned, shards)
  local found = standings.size(totals)
  if found >= planned then return end
  local form = "Only %d of %d games are here. Game %d is missing, so shard %d/%d is unfinished, "
    .. "or was given fewer --games.\n"
  local missing = totals.queue.awaited
  local shard = (missing - 1) // 2 % shards + 1
  io.stderr:write(form:format(found, planned, missing, shard, shards))
  totals.missing = planned - found
end

---@param args { files: string[], out?: string, overwrite?: boolean, json?: boolean }
function command.run(args)
  local how = options.checkOutput(args.out, args)
  local heading, readers = open(args.files)
  local totals = standings.new(heading.tournament, schedule.WHOLE, results.MOST_GAMES)
  local helpers = {}
  interleave(readers, function(result)
    checkHelpers(helpers, heading.tournament, result)
    heading.games = math.max(heading.games, result.of or 0, result.game + result.game % 2)
    standings.add(totals, result)
  end)
  warnOfMissing(totals, heading.games, #readers)
  standings.skipGaps(totals)
  if args.out then files.write(args.out, merged(args.files, heading), how) end
  local show = args.json and report.printJson or report.print
  show(totals)
end

return command
