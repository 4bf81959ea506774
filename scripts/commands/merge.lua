-- hogline merge: puts the shards of a tournament together.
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
  parser:option("--out", "Also write them as one new results file."):argname("FILE")
  parser:flag("--json", "Print the report as JSON.")
end

---@param paths string[]
---@return Heading of them all
---@return (fun(): GameResult?)[] by shard
local function open(paths)
  local first, terms, readers, holders = nil, nil, {}, {}
  for _, path in ipairs(paths) do
    local heading, games = results.read(path)
    local shard = heading.shard
    first, terms = first or heading, terms or heading.terms
    local difference = results.difference(first.tournament, heading.tournament)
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
  return { tournament = first.tournament, shard = schedule.WHOLE, terms = terms }, readers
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
  for team, helpers in pairs(result.helpers or {}) do
    local player = tournament.players[schedule.game(tournament, result.game)[team]].name
    for name, digest in pairs(helpers) do
      local key = ("%s's %s"):format(player, name)
      seen[key] = seen[key] or digest
      if seen[key] ~= digest then fail("these do not belong together: %s differs", key) end
    end
  end
end

---@param args { files: string[], out?: string, json?: boolean }
function command.run(args)
  if args.out and files.kind(args.out) then
    fail("%s already exists: choose another --out", args.out)
  end
  local heading, readers = open(args.files)
  local tournament = heading.tournament
  local totals = standings.new(tournament, schedule.WHOLE, results.MOST_GAMES)
  local helpers = {}
  interleave(readers, function(result)
    checkHelpers(helpers, tournament, result)
    standings.add(totals, result)
  end)
  if next(totals.early) then
    io.stderr:write(
      ("Game %d is missing, so a shard is unfinished or was given fewer --games.\n"):format(
        totals.next
      )
    )
  end
  standings.skipGaps(totals)
  -- Only once every line has been found good, so that a refusal leaves no half of a file.
  if args.out then
    results.create(args.out, heading)
    interleave(select(2, open(args.files)), results.appender(args.out, heading))
  end
  local show = args.json and report.printJson or report.print
  show(totals)
end

return command
