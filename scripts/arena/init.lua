-- Holds a tournament: finds its file, takes in the games already played, and plays the rest.
local entry = require("arena.entry")
local files = require("base.files")
local progress = require("arena.progress")
local record = require("store.record")
local results = require("arena.results")
local runner = require("arena.runner")
local runs = require("arena.runs")
local schedule = require("arena.schedule")
local standings = require("arena.standings")

local arena = {}

---@class ArenaChoices: MatchChoices, RunChoices
---@field players string[]
---@field names? string[] to show instead of their own
---@field gauntlet? boolean
---@field games integer for each pairing
---@field jobs integer
---@field margin? number for a sequential test
---@field shard? Shard

---@param args ArenaChoices
---@param draw Entries
---@param totals Standings
---@param append fun(result: GameResult)
---@param bar Progress
---@return boolean complete
local function playOn(args, draw, totals, append, bar)
  local _ <close> = bar
  return runner.play({
    draw = draw,
    standings = totals,
    jobs = args.jobs,
    onFault = function(index, player, fault)
      local line = ("%s's first fault, in game %d: %s"):format(
        player.name,
        index,
        files.readable(fault)
      )
      progress.sayOnce(bar, "fault " .. player.name, line)
    end,
    onPrint = function(index, player)
      local line = ("%s prints. To see what, add --game %d."):format(player.name, index)
      progress.sayOnce(bar, "print " .. player.name, line)
    end,
    onResult = function(result)
      append(result)
      local only = #totals.pairings == 1 and totals.pairings[1]
      progress.step(bar, only and ("  %d–%d"):format(only.wins, only.losses) or "")
    end,
  })
end

---@param draw Entries
---@param shard Shard
---@param games? integer
---@return RunKind
local function kindOf(draw, shard, games)
  local nobody = { name = "", path = "" }
  local terms = record.heading(entry.match(draw, 1))
  terms.players = { red = nobody, yellow = nobody }
  terms.rules.path = nil
  local entered = draw.tournament.players
  local part = shard.count > 1 and ("-%d-of-%d"):format(shard.index, shard.count) or ""
  return {
    folder = "arena",
    name = ("%s-%s%s"):format(entered[1].name:sub(1, 40), entered[2].name:sub(1, 40), part),
    particulars = shard,
    heading = results.headingLine({
      tournament = draw.tournament,
      shard = shard,
      terms = terms,
      games = games,
    }),
    read = results.read,
    difference = function(heading)
      local found = heading.shard
      if found.index == shard.index and found.count == shard.count then return nil end
      return ("it is shard %d/%d"):format(found.index, found.count)
    end,
  }
end

---@param args ArenaChoices
---@return Standings? nothing after Ctrl-C
---@return string path of the results
---@return string? rules their path
function arena.hold(args)
  local draw = entry.draw(args)
  local shard = args.shard or schedule.WHOLE
  local games = (args.games + args.games % 2) * #schedule.pairings(#args.players, args.gauntlet)
  -- A sequential test does not know how many it will play.
  local planned = not args.margin and games or nil
  local totals = standings.new(draw.tournament, shard, games, args.margin)
  local file <close> = runs.open(draw, args, kindOf(draw, shard, planned))
  for result in select(2, results.read(file.path)) do
    standings.add(totals, result)
  end
  local played = standings.size(totals)
  runs.announce(file, played)
  local function append(result)
    result.of = planned
    file.append(results.gameLine(result) .. "\n")
  end
  local bar = progress.new(schedule.size(shard, games), played, args.margin ~= nil)
  if standings.isComplete(totals) or playOn(args, draw, totals, append, bar) then
    return totals, file.path, draw.terms.rules.path
  end
  io.stderr:write(
    ("Stopped after %d games. %s carries on from there.\n"):format(bar.done, runs.sameCommand(draw))
  )
  return nil, file.path
end

return arena
