-- Running totals for a tournament. Games are counted in the order of their index, however they
-- arrive, so that a sequential test stops at the same game on any number of cores.
local queue = require("base.queue")
local clamp = require("base.numbers").clamp
local schedule = require("arena.schedule")
local statistics = require("arena.statistics")

local standings = {}

local LOSSES_LISTED = 6
-- Ends are tallied from a steal of this many or more, to a score of it.
standings.BIG_END = 3

---One line of a results file.
---@class GameResult
---@field game integer its index
---@field winner? hogline.Team
---@field ends hogline.EndResult[]
---@field helpers? LateFiles
---@field of? integer games that its run was to play, in all shards
---@field plays? Packed[]
---@field seed integer
---@field score hogline.Points
---@field luck? number red's less yellow's, as a chance of winning
---@field faults hogline.Points
---@field thinking table<hogline.Team, { stones: integer, seconds: number, longest: number }>

---@class Split
---@field wins integer
---@field losses integer
---@field draws integer
---@field lost integer[] the first few games

---@class Standing
---@field name string
---@field wins integer
---@field losses integer
---@field draws integer
---@field faults integer
---@field first Split its games with the first hammer
---@field second Split and without it
---@field withHammer table<integer, integer> ends, by our count
---@field withoutHammer table<integer, integer> ends, by their count
---@field hammerPoints integer net
---@field stones integer
---@field seconds number
---@field longest number

---@class Standings
---@field tournament Tournament
---@field shard Shard
---@field players Standing[]
---@field pairings { first: integer, second: integer, sample: Sample, wins: integer, losses: integer }[]
---@field games integer counted so far
---@field queue Queue of those that are not
---@field last integer no later index is counted
---@field firstHalf? { game: integer, share: number, luck?: number } of a pair
---@field hasLuck? boolean it is known for some game
---@field missing? integer games that were to be played, and are not here
---@field margin? number Elo, for a sequential test
---@field stronger? boolean what that test found

---@return Split
local function newSplit() return { wins = 0, losses = 0, draws = 0, lost = {} } end

---@param tournament Tournament
---@param shard Shard
---@param last integer
---@param margin? number
---@return Standings
function standings.new(tournament, shard, last, margin)
  local players, pairings = {}, schedule.pairings(#tournament.players, tournament.gauntlet) --[[@as table[] ]]
  for i, player in ipairs(tournament.players) do
    players[i] = { name = player.name, withHammer = {}, withoutHammer = {} }
    players[i].first, players[i].second = newSplit(), newSplit()
    for field in ("wins losses draws faults hammerPoints stones seconds longest"):gmatch("%S+") do
      players[i][field] = 0
    end
  end
  for _, pairing in ipairs(pairings) do
    pairing.sample, pairing.wins, pairing.losses = statistics.newSample(), 0, 0
  end
  return {
    tournament = tournament,
    shard = shard,
    players = players,
    pairings = pairings,
    games = 0,
    queue = schedule.queue(shard),
    last = last,
    margin = margin,
  }
end

---@param player Standing
---@param team hogline.Team
---@param result GameResult
local function credit(player, team, result)
  local column = not result.winner and "draws" or result.winner == team and "wins" or "losses"
  player[column], player.faults = player[column] + 1, player.faults + result.faults[team]
  local split = team == (result.ends[1] or { hammer = "red" }).hammer and player.first
    or player.second
  split[column] = split[column] + 1
  if column == "losses" and #split.lost < LOSSES_LISTED then
    table.insert(split.lost, result.game)
  end
  for _, each in ipairs(result.ends) do
    local net = 2 * each[each.hammer] - each.red - each.yellow
    local tally = each.hammer == team and player.withHammer or player.withoutHammer
    local count = clamp(net, -standings.BIG_END, standings.BIG_END)
    tally[count] = (tally[count] or 0) + 1
    player.hammerPoints = player.hammerPoints + (each.hammer == team and net or 0)
  end
  local thinking = result.thinking[team]
  player.stones, player.seconds = player.stones + thinking.stones, player.seconds + thinking.seconds
  player.longest = math.max(player.longest, thinking.longest)
end

---@param self Standings
---@param result GameResult
local function count(self, result)
  local game = schedule.game(self.tournament, result.game)
  local pairing = self.pairings[game.pairing]
  credit(self.players[game.red], "red", result)
  credit(self.players[game.yellow], "yellow", result)
  local share = not result.winner and 0.5 or game[result.winner] == pairing.first and 1 or 0
  local luck = result.luck and (game.red == pairing.first and 1 or -1) * result.luck
  self.games = self.games + 1
  self.hasLuck = self.hasLuck or luck ~= nil
  if share == 1 then pairing.wins = pairing.wins + 1 end
  if share == 0 then pairing.losses = pairing.losses + 1 end
  local half = self.firstHalf
  if result.game % 2 == 1 then
    self.firstHalf = { game = result.game, share = share, luck = luck }
  elseif half and half.game == result.game - 1 then
    statistics.add(
      pairing.sample,
      (half.share + share) / 2,
      luck and half.luck and (half.luck + luck) / 2
    )
    if self.margin then
      self.stronger = statistics.sequential(statistics.adjusted(pairing.sample), self.margin)
    end
    if self.stronger ~= nil then self.last = result.game end
  end
end

---@param self Standings
---@return integer games that it has been given, counted or not
function standings.size(self) return self.games + #queue.waiting(self.queue) end

---@param self Standings
---@return boolean
function standings.isComplete(self) return self.queue.awaited > self.last end

---A game that is already there, or past the last, is passed over.
---@param self Standings
---@param result GameResult
function standings.add(self, result)
  if result.game > self.last then return end
  for each in queue.add(self.queue, result.game, result) do
    if each.game <= self.last then count(self, each) end
  end
end

---Gives up waiting for missing games, and counts those that came after them.
---@param self Standings
function standings.skipGaps(self)
  for _, index in ipairs(queue.waiting(self.queue)) do
    count(self, self.queue.early[index])
  end
end

return standings
