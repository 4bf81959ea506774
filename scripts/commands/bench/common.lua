-- What the benchmarks share: seeded houses, and a stopwatch. Every time is by the wall clock.
local chance = require("base.chance")
local hogline = require("hogline")
local platform = require("base.platform")

local common = {}

-- Each figure is the best of this many, since whatever else is running can only slow one.
local MOST_SPELLS = 6
-- Seconds. A brief run has fewer, since a spell is at least one whole call.
local SHORTEST_SPELL = 0.02

---@param seed integer
---@param count integer
---@return hogline.Stone[]
function common.house(seed, count)
  local stones, try = {}, 0
  while #stones < count do
    try = try + 1
    local x, y = 5.3 * chance.uniform(seed, try, 1) - 3.5, 2.6 * chance.uniform(seed, try, 2) - 1.3
    local fits = true
    for _, other in ipairs(stones) do
      fits = fits and (other.x - x) ^ 2 + (other.y - y) ^ 2 > (2 * hogline.SHEET.stoneRadius) ^ 2
    end
    stones[#stones + 1] = fits and { x = x, y = y, team = try % 2 == 0 and "red" or "yellow" }
      or nil
  end
  return stones
end

---The works take their spells in turn, so that a change in the machine's speed meets them all.
---@param seconds number for each
---@param ... fun()
---@return number ... seconds for one call of each
function common.timed(seconds, ...)
  local quickest = {}
  local spells = math.min(math.ceil(seconds / SHORTEST_SPELL), MOST_SPELLS)
  for _ = 1, spells do
    for i, work in ipairs({ ... }) do
      local calls, start = 0, platform.now()
      repeat
        work()
        calls = calls + 1
      until platform.now() - start >= seconds / spells
      quickest[i] = math.min(quickest[i] or math.huge, (platform.now() - start) / calls)
    end
  end
  return table.unpack(quickest)
end

return common
