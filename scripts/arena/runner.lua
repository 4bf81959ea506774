-- Plays several games at once. The thinking is done in the opponents' own processes, so each game
-- is only a coroutine here, which yields while it waits for an answer.
local entry = require("arena.entry")
local headless = require("players.headless")
local numbers = require("base.numbers")
local platform = require("base.platform")
local schedule = require("arena.schedule")
local standings = require("arena.standings")

local runner = {}

---@class Run
---@field draw Draw
---@field standings Standings
---@field limits Choices
---@field jobs integer
---@field onFault fun(index: integer, player: Player, fault: Problem)
---@field onPrint fun(index: integer, player: Player)
---@field onResult fun(result: GameResult)

---@param run Run
---@param index integer
---@return GameResult
local function play(run, index)
  local match, thinking = entry.match(run.draw, index), {}
  for team in pairs(match.players) do
    thinking[team] = { stones = 0, seconds = 0, longest = 0 }
  end
  local seats = headless.play(match, run.limits, function(played)
    local ours, turn = thinking[played.play.team], played.turn
    ours.stones, ours.seconds =
      ours.stones + (played.report and 1 or 0), numbers.round(ours.seconds + turn.seconds, 4)
    ours.longest = math.max(ours.longest, numbers.round(turn.seconds, 4))
    if played.printed[1] then run.onPrint(index, match.players[played.play.team]) end
    if turn.fault then run.onFault(index, match.players[played.play.team], turn.fault) end
  end)
  local game, players = schedule.game(run.draw.tournament, index), run.draw.tournament.players
  local helpers = {}
  for team, seat in pairs(seats) do
    helpers[team] = entry.checkCode(run.draw, game[team], seat.process.uses)
  end
  return {
    game = index,
    helpers = next(helpers) and helpers or nil,
    red = players[game.red].name,
    yellow = players[game.yellow].name,
    seed = match.seed,
    winner = match.winner,
    score = match.score,
    ends = match.results,
    faults = match.faults,
    thinking = thinking,
  }
end

---@param run Run
---@param result GameResult
local function finish(run, result)
  standings.add(run.standings, result)
  run.onResult(result)
end

---@param run Run
---@return boolean complete false after Ctrl-C
function runner.play(run)
  local totals, index, playing = run.standings, 0, 0
  ---@type table<thread, fun(): boolean> each game, and whether it can go on
  local games = {}
  local interrupt <close> = platform.catchInterrupt()
  local _ <close> = setmetatable({}, {
    __close = function()
      for game in pairs(games) do
        coroutine.close(game)
      end
    end,
  })

  local function startGames()
    while playing < run.jobs and schedule.after(totals.shard, index) <= totals.last do
      local mine = schedule.after(totals.shard, index)
      index = mine
      if not standings.has(totals, mine) then
        games[coroutine.create(function() return play(run, mine) end)] = function() return true end
        playing = playing + 1
      end
    end
  end

  ---@param game thread
  local function resume(game)
    local ok, value = coroutine.resume(game)
    if not ok then error(value, 0) end
    games[game] = value
    if coroutine.status(game) ~= "dead" then return end
    games[game], playing = nil, playing - 1
    -- Ctrl-C kills the opponents too, and that is no fault of theirs.
    if not interrupt.happened then finish(run, value) end
  end

  ---@return thread|boolean
  local function nextReady()
    for game, isReady in pairs(games) do
      if isReady() then return game end
    end
    return interrupt.happened
  end

  while not (interrupt.happened or standings.isComplete(totals)) do
    startGames()
    local game = platform.await(nextReady)
    if not interrupt.happened then
      resume(game --[[@as thread]])
    end
  end
  return not interrupt.happened
end

return runner
