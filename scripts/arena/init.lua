-- Holds a tournament: finds its file, takes in the games already played, and plays the rest.
local entry = require("arena.entry")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")
local platform = require("base.platform")
local progress = require("arena.progress")
local record = require("store.record")
local results = require("arena.results")
local runner = require("arena.runner")
local schedule = require("arena.schedule")
local snapshot = require("players.snapshot")
local standings = require("arena.standings")
local tables = require("base.tables")

local arena = {}

---@class ArenaChoices: MatchChoices
---@field players string[]
---@field names? string[] to show instead of their own
---@field gauntlet? boolean
---@field games integer for each pairing
---@field jobs integer
---@field out? string
---@field margin? number for a sequential test
---@field shard? Shard

---@param path string
---@param draw Entries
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
---@param draw Entries
---@return string
local function defaultPath(heading, draw)
  local players, shard = heading.tournament.players, heading.shard
  local stem = ("%s/arena/%s-%s%s"):format(
    files.modFolder(),
    (players[1].name:sub(1, 40) .. "-" .. players[2].name:sub(1, 40)):gsub("[^%w_-]", "_"),
    snapshot.digest(json.encode(heading.tournament)):sub(1, 10),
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
---@return Heading the file's
local function resume(path, heading, totals)
  if platform.stat(path).size == 0 and files.kind(path) ~= "directory" then
    results.create(path, heading)
    return 0, heading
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
  return totals.games + #tables.keys(totals.early), found
end

---@param args ArenaChoices
---@param draw Entries
---@param totals Standings
---@param append fun(result: GameResult)
---@param bar Progress
---@return boolean complete
local function playOn(args, draw, totals, append, bar)
  local told, printers = {}, {}
  local _ <close> = setmetatable({}, { __close = function() progress.clear(bar) end })
  return runner.play({
    draw = draw,
    standings = totals,
    jobs = args.jobs,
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

---@param draw Entries
---@param shard? Shard
---@return Heading
local function headingOf(draw, shard)
  local nobody = { name = "", path = "" }
  local terms = record.heading(entry.match(draw, 1))
  terms.players, terms.rules = { red = nobody, yellow = nobody }, { name = draw.terms.rules.name }
  return { tournament = draw.tournament, shard = shard or schedule.WHOLE, terms = terms }
end

---@param args ArenaChoices
---@return Standings? nothing after Ctrl-C
---@return string path of the results
---@return string? rules their path
function arena.hold(args)
  local draw = entry.draw(args)
  local heading = headingOf(draw, args.shard)
  local games = (args.games + args.games % 2) * #schedule.pairings(#args.players, args.gauntlet)
  local totals = standings.new(draw.tournament, heading.shard, games, args.margin)
  local path = args.out or defaultPath(heading, draw)
  local changed = args.out and outdatedIn(path, draw)
  if changed then
    fail(
      "%s holds another tournament (the code of %s differs): choose another --out",
      path,
      changed
    )
  end
  local played, found = resume(path, heading, totals)
  io.stderr:write(
    played > 0 and ("Found %d games already played, in "):format(played) or "Results go to ",
    files.shorten(path),
    "\n"
  )
  local bar = progress.new(schedule.size(heading.shard, games), played, args.margin ~= nil)
  if
    standings.isComplete(totals) or playOn(args, draw, totals, results.appender(path, found), bar)
  then
    return totals, path, draw.terms.rules.path
  end
  io.stderr:write(
    ("Stopped after %d games. The same command carries on from there.\n"):format(bar.done)
  )
  return nil, path
end

return arena
