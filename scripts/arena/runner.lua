-- Plays several games at once. The thinking is done in the opponents' own processes, so each game
-- is only a coroutine here, which yields while it waits for an answer.
local entry = require("arena.entry")
local headless = require("players.headless")
local schedule = require("arena.schedule")
local standings = require("arena.standings")
local uv = require("luv")

local runner = {}

---@class Run
---@field draw Draw
---@field standings Standings
---@field limits Choices
---@field jobs integer
---@field onFault fun(index: integer, player: Player, fault: string)
---@field onResult fun(result: GameResult)

---@param seconds number
---@return number
local function rounded(seconds) return math.floor(seconds * 1e4 + 0.5) / 1e4 end

---@param run Run
---@param index integer
---@return GameResult
local function play(run, index)
  local match, thinking = entry.match(run.draw, index), {}
  for team in pairs(match.players) do
    thinking[team] = { stones = 0, seconds = 0, longest = 0 }
  end
  headless.play(match, run.limits, function(played)
    local ours, seconds = thinking[played.play.team], played.seconds or 0
    ours.stones, ours.seconds =
      ours.stones + (played.report and 1 or 0), rounded(ours.seconds + seconds)
    ours.longest = math.max(ours.longest, rounded(seconds))
    if played.fault then run.onFault(index, match.players[played.play.team], played.fault) end
  end)
  local game, players = schedule.game(run.draw.tournament, index), run.draw.tournament.players
  return {
    game = index,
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
  local changed = entry.changedFile(run.draw)
  if changed then
    error(
      changed .. " was saved during the tournament, which has stopped so as not to mix two versions",
      0
    )
  end
  standings.add(run.standings, result)
  run.onResult(result)
end

---@param run Run
---@return boolean complete false after Ctrl-C
function runner.play(run)
  local totals, interrupted, index = run.standings, false, 0
  ---@type table<thread, fun(): boolean> each game, and whether it can go on
  local games, playing, signal = {}, 0, uv.new_signal()
  signal:start("sigint", function() interrupted = true end)
  local _ <close> = setmetatable({}, {
    __close = function()
      signal:close()
      for game in pairs(games) do
        coroutine.close(game)
      end
      uv.run("nowait")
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
    if not interrupted then finish(run, value) end
  end

  while not (interrupted or standings.isComplete(totals)) do
    startGames()
    local idle = true
    for game, isReady in pairs(games) do
      if not interrupted and isReady() then
        idle = false
        resume(game)
      end
    end
    if idle then uv.run("once") end
  end
  return not interrupted
end

return runner
