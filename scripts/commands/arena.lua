-- hogline arena: many paired games, to tell which opponent is stronger.
local code = require("players.code")
local entry = require("arena.entry")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")
local match = require("commands.match")
local options = require("commands.options")
local platform = require("base.platform")
local progress = require("arena.progress")
local report = require("arena.report")
local results = require("arena.results")
local runner = require("arena.runner")
local schedule = require("arena.schedule")
local standings = require("arena.standings")
local tables = require("base.tables")

local command = {}

local GAMES, SPRT_GAMES, SPRT_MARGIN = 100, 20000, 30
local INTERRUPTED = 130

---@class ArenaChoices: MatchChoices
---@field players string[]
---@field games? integer
---@field jobs? integer
---@field out? string
---@field sprt? boolean
---@field margin? number
---@field shard? Shard
---@field game? integer

---@param text string
---@return Shard?
---@return string?
local function readShard(text)
  local index, count = text:match("^(%d+)/(%d+)$")
  index, count = math.tointeger(tonumber(index or "")), math.tointeger(tonumber(count or ""))
  if index and count and index >= 1 and index <= count and count <= results.MOST_SHARDS then
    return { index = index, count = count }
  end
  return nil,
    ("--shard must be I/N, with I from 1 to N and N up to %d, got '%s'"):format(
      results.MOST_SHARDS,
      text
    )
end

---@param parser Parser
function command.describe(parser)
  local number, games =
    options.number, ("For each two opponents (default %d), rounded up to a pair."):format(GAMES)
  parser:description("Play many games between opponents, and say which is stronger.")
  parser:argument("players", "Two or more opponents, by name or path."):args("2+")
  number(parser, "--games N", games, 1, 100000, true)
  number(parser, "--jobs N", "Games at once. By default, one for each core.", 1, 256, true)
  parser:flag("--sprt", "Stop as soon as it is known whether the first is stronger.")
  number(
    parser,
    "--margin ELO",
    ("The gain that --sprt looks for (default %d)."):format(SPRT_MARGIN),
    1,
    1000
  )
  parser:option("--out", "The results file. By default it is in the mod folder."):argname("FILE")
  parser
    :option("--shard", "Play only this part, for `hogline merge`.")
    :argname("I/N")
    :convert(readShard)
  number(
    parser,
    "--game INDEX",
    "Play just this game again, and tell it stone by stone.",
    1,
    results.MOST_GAMES,
    true
  )
  options.game(parser)
  match.describeOutput(parser)
end

---@param args ArenaChoices
local function checkChoices(args)
  local problem = #args.players > results.MOST_PLAYERS
      and ("the arena takes up to %d opponents"):format(results.MOST_PLAYERS)
    or args.sprt and #args.players > 2 and "--sprt compares two opponents, and no more"
    or args.sprt and args.shard and "--sprt needs every game in order, so it cannot be used with --shard"
    or args.margin and not args.sprt and "--margin is for --sprt"
    or args.record and not args.game and "--record keeps one game: say which with --game"
    or args.hammer
      and "the arena gives each opponent the first hammer in turn, so leave out --hammer"
  if problem then fail("%s", problem) end
end

---@param path string
---@param draw Draw
---@return string? a player whose games there were played with other helpers
local function outdatedIn(path, draw)
  if platform.stat(path).size == 0 then return nil end
  local found, games = results.read(path)
  if results.difference(found.tournament, draw.tournament) then return nil end
  for result in games do
    local name = entry.outdated(draw, result)
    if name then return name end
  end
end

---Named after the tournament, so the same command finds it again and a changed opponent does not.
---@param heading Heading
---@param draw Draw
---@return string
local function defaultPath(heading, draw)
  local players, shard = heading.tournament.players, heading.shard
  local stem = ("%s/arena/%s-%s%s"):format(
    files.modFolder(),
    (players[1].name:sub(1, 40) .. "-" .. players[2].name:sub(1, 40)):gsub("[^%w_-]", "_"),
    code.digest(json.encode(heading.tournament)):sub(1, 10),
    shard.count > 1 and ("-%d-of-%d"):format(shard.index, shard.count) or ""
  )
  local path, version = stem .. ".jsonl", 1
  while outdatedIn(path, draw) do
    path, version = ("%s-v%d.jsonl"):format(stem, version + 1), version + 1
  end
  return path
end

---@param path string
---@param heading Heading
---@param totals Standings
---@return integer games already played
local function resume(path, heading, totals)
  if platform.stat(path).size == 0 and files.kind(path) ~= "directory" then
    results.create(path, heading)
    return 0
  end
  local found, games = results.read(path)
  local difference = results.difference(found.tournament, heading.tournament)
    or json.encode(found.shard) ~= json.encode(heading.shard)
      and ("it is shard %d/%d"):format(found.shard.index, found.shard.count)
  if difference then
    fail("%s holds another tournament (%s): choose another --out", path, difference)
  end
  for result in games do
    standings.add(totals, result)
  end
  return totals.games + #tables.keys(totals.early)
end

---@param args ArenaChoices
---@param draw Draw
---@param totals Standings
---@param path string
---@param bar Progress
---@return boolean complete
local function playOn(args, draw, totals, path, bar)
  local append, told, printers = results.appender(path), {}, {}
  local _ <close> = setmetatable({}, { __close = function() progress.clear(bar) end })
  return runner.play({
    draw = draw,
    standings = totals,
    limits = args,
    jobs = args.jobs or platform.cores(),
    onFault = function(index, player, fault)
      if told[player] then return end
      told[player] = true
      progress.clear(bar)
      io.stderr:write(
        ("%s's first fault, in game %d: %s\n"):format(player.name, index, files.readable(fault))
      )
    end,
    onPrint = function(index, player)
      if printers[player] then return end
      printers[player] = true
      progress.clear(bar)
      io.stderr:write(("%s prints. To see what, add --game %d.\n"):format(player.name, index))
    end,
    onResult = function(result)
      append(result)
      local only = #totals.pairings == 1 and totals.pairings[1]
      progress.step(bar, only and ("  %d–%d"):format(only.wins, only.losses) or "")
    end,
  })
end

---@param args ArenaChoices
---@return integer? status
function command.run(args)
  checkChoices(args)
  local draw = entry.draw(args)
  if args.game then return match.tell(entry.match(draw, args.game), args) end

  local heading = { tournament = draw.tournament, shard = args.shard or schedule.WHOLE }
  local each = args.games or args.sprt and SPRT_GAMES or GAMES
  local games = (each + each % 2) * #schedule.pairings(#args.players)
  local totals = standings.new(
    draw.tournament,
    heading.shard,
    games,
    args.sprt and (args.margin or SPRT_MARGIN) or nil
  )
  local path = args.out or defaultPath(heading, draw)
  local changed = args.out and outdatedIn(path, draw)
  if changed then
    fail(
      "%s holds another tournament (the code of %s differs): choose another --out",
      path,
      changed
    )
  end
  local played = resume(path, heading, totals)
  io.stderr:write(
    played > 0 and ("Found %d games already played, in "):format(played) or "Results go to ",
    files.shorten(path),
    "\n"
  )
  local bar = progress.new(schedule.size(heading.shard, games), played, args.sprt == true)
  if not (standings.isComplete(totals) or playOn(args, draw, totals, path, bar)) then
    io.stderr:write(
      ("Stopped after %d games. The same command carries on from there.\n"):format(bar.done)
    )
    return INTERRUPTED
  end
  local show = args.json and report.printJson or report.print
  show(totals)
  if heading.shard.count > 1 then
    io.stderr:write("\nThis is one shard. For the verdict, give them all to `hogline merge`.\n")
  end
end

return command
