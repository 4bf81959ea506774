-- Which game is which. Everything about a game follows from its index and the tournament's seed.
local chance = require("base.chance")
local queue = require("base.queue")

local schedule = {}

---@class Entered
---@field name string
---@field code string a digest of its files, its knobs and its line-up
---@field program? boolean
---@field knobs? table<string, number>
---@field lineup? Member[]
---@field opponent? string that calls for a team

---What makes two runs the same tournament. The number of games is no part of it, so one can go on.
---@class Tournament
---@field players Entered[]
---@field gauntlet? boolean
---@field mode string
---@field level string
---@field ice string
---@field ends integer
---@field seed integer
---@field think number
---@field memory integer
---@field error number
---@field rules string a digest of the terms
---@field code? string a digest of Hogline's own
---@field version string of Hogline

---@class Shard
---@field index integer
---@field count integer

schedule.WHOLE = { index = 1, count = 1 }

---@param players integer
---@param isGauntlet? boolean only the first plays the others
---@return { first: integer, second: integer }[]
function schedule.pairings(players, isGauntlet)
  local pairings = {}
  for first = 1, isGauntlet and 1 or players do
    for second = first + 1, players do
      pairings[#pairings + 1] = { first = first, second = second }
    end
  end
  return pairings
end

---Red has the first hammer, and a pair is one seed played with the colours swapped.
---@param tournament Tournament
---@param index integer
---@return { red: integer, yellow: integer, seed: integer, pairing: integer }
function schedule.game(tournament, index)
  local pairings, pair, swapped =
    schedule.pairings(#tournament.players, tournament.gauntlet), (index - 1) // 2, index % 2 == 0
  local number = pair % #pairings + 1
  local first, second = pairings[number].first, pairings[number].second
  -- Twins would play the very same game twice.
  local twins = tournament.players[first].code == tournament.players[second].code
  local draw = chance.uniform(tournament.seed, chance.ARENA, twins and -index or pair // #pairings)
  return {
    red = swapped and second or first,
    yellow = swapped and first or second,
    seed = math.floor(draw * 1e9),
    pairing = number,
  }
end

---Shards take whole pairs in turn.
---@param shard Shard
---@param index integer the one before, or 0
---@return integer
function schedule.after(shard, index)
  if index == 0 then return 2 * shard.index - 1 end
  return index % 2 == 1 and index + 1 or index + 2 * shard.count - 1
end

---@param shard Shard
---@return Queue of its games
function schedule.queue(shard)
  return queue.new(function(index) return schedule.after(shard, index) end)
end

---@param shard Shard
---@param index integer
---@return boolean
function schedule.holds(shard, index) return (index - 1) // 2 % shard.count == shard.index - 1 end

---@param shard Shard
---@param games integer in the whole tournament, an even number
---@return integer
function schedule.size(shard, games)
  return 2 * ((games // 2 + shard.count - shard.index) // shard.count)
end

return schedule
