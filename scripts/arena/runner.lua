-- Plays a tournament's games, several at once.
local entry = require("arena.entry")
local headless = require("turn.headless")
local identity = require("arena.identity")
local luck = require("analysis.luck")
local numbers = require("base.numbers")
local packing = require("arena.packing")
local pool = require("base.pool")
local queue = require("base.queue")
local schedule = require("arena.schedule")
local standings = require("arena.standings")

local runner = {}

---@class Run
---@field draw Entries
---@field standings Standings
---@field jobs integer
---@field onFault fun(index: integer, player: Player, fault: Problem)
---@field onPrint fun(index: integer, player: Player)
---@field onResult fun(result: GameResult)

---@param run Run
---@param index integer
---@return GameResult
local function play(run, index)
  local match = entry.match(run.draw, index)
  local fortune = luck.begin(match)
  local thinking = {}
  for team in pairs(match.players) do
    thinking[team] = { stones = 0, seconds = 0, longest = 0 }
  end
  local seats = headless.play(match, run.draw.limits, function(played, printed)
    local turn = played.turn
    local ours = thinking[played.play.team]
    fortune = luck.add(fortune, turn)
    ours.stones = ours.stones + (played.report and 1 or 0)
    ours.seconds = numbers.round(ours.seconds + turn.seconds, 4)
    ours.longest = math.max(ours.longest, numbers.round(turn.seconds, 4))
    if printed[1] then run.onPrint(index, match.players[played.play.team]) end
    if turn.fault then run.onFault(index, match.players[played.play.team], turn.fault) end
  end)
  local game, players = schedule.game(run.draw.tournament, index), run.draw.tournament.players
  local helpers = {}
  identity.noteLateFiles(run.draw, helpers, seats, game)
  return {
    game = index,
    helpers = next(helpers) and helpers or nil,
    red = players[game.red].name,
    yellow = players[game.yellow].name,
    seed = match.seed,
    winner = match.winner,
    score = match.score,
    luck = fortune,
    ends = match.results,
    faults = match.faults,
    thinking = thinking,
    plays = packing.pack(match),
  }
end

---@param run Run
---@return boolean complete false after Ctrl-C
function runner.play(run)
  local totals, index = run.standings, 0
  return pool.run({
    jobs = run.jobs,
    next = function()
      repeat
        index = schedule.after(totals.shard, index)
      until index > totals.last or not queue.has(totals.queue, index)
      local mine = index
      return mine <= totals.last and function() return play(run, mine) end or nil
    end,
    finish = function(result)
      standings.add(totals, result)
      run.onResult(result)
      return standings.isComplete(totals)
    end,
  })
end

return runner
