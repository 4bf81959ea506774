-- The champion: the search and the sweepers, given its ideas, its network and its effort.
--
-- It lists the draws that a skip thinks of, scans the lines for hits, and considers throwing through. The search
-- throws the best of these under error, and refines a few. More throws would only find the shot that the network
-- likes best, mistakes and all, so late in an end it also searches for the other team's reply.
--
-- The network gives the chance of each score for the end, which the scoreboard turns into a chance of winning.
-- Guards and blanks come from that, and from no rule. It is told how big the misses are and how the ice behaves,
-- so one set of weights plays every level. Draws are called light, so that the brooms can mend a miss either way.
local decision = require("search.decision")
local efforts = require("champion.efforts")
local names = require("curling.names")
local prospects = require("sweepers.prospects")
local situation = require("champion.situation")
local sweepers = require("sweepers.init")
local thinking = require("champion.thinking")

local champion = {}

-- Of the chance of winning. In an end that can move it less, a bonus counts as if it could.
local LEAST_SPAN = 0.05

---@class skip.Style
---@field worth? fun(points: integer, chance: number): number of finishing the end with so many, in place of that chance of winning
---@field bonus? fun(stones: hogline.Stone[], shot: hogline.Shot): number added for the house that a perfect throw leaves
---@field shots? table<integer, hogline.Shot|false> to consider as well as its own ideas
---@field quick? boolean

---@param view hogline.View
---@return champion.Situation whose judge gives our chance of winning the game
local function forWinning(view)
  local now = situation.of(view)
  now.judge = situation.judge(now, now.stakes.wins)
  return now
end

---Gives our chance of winning the game, from the house that our stone leaves.
---@param view hogline.View
---@return hogline.Judge
function champion.winJudge(view)
  return forWinning(view).judge --[[@as hogline.Judge]]
end

---Our chance of winning the game: as things stand, or once our stone has left these stones.
---@param view hogline.View
---@param stones? hogline.Stone[]
---@return number
function champion.winChance(view, stones)
  if not stones then return situation.chance(view) end
  return (decision.worth(forWinning(view), stones))
end

---Our chance of winning the game after each call, with our misses and good sweepers.
---@param view hogline.View
---@param shots hogline.Shot[]
---@return number[]
function champion.winChances(view, shots) return prospects.of(forWinning(view), shots) end

---What the network is told besides the house.
---@param view hogline.View
---@return number[]
function champion.inputs(view) return situation.glance(situation.of(view)).inputs end

---Gives the call the `value` that `winChances` would, and puts each of the others as far below it as
---the search found them. That takes a sixth as long again as the search, so it waits until one is read.
---@param view hogline.View
---@param call hogline.Shot with the search's values, which run from 0 to 1
---@param span number of the chance of winning, that those stand for
local function valueAsChances(view, call, span)
  local now = forWinning(view)
  -- The caller may have changed both by then.
  now.view = {
    stones = view.stones,
    team = view.team,
    ice = view.ice,
    options = view.options,
    noTick = view.noTick,
  } --[[@as hogline.View]]
  local thrown = decision.copy(now, call)
  local best = call.value
  local chance
  for _, shot in ipairs({ call, table.unpack(call.considered) }) do
    local behind = span * (best - shot.value)
    local function read(_, key)
      if key ~= "value" then return nil end
      chance = chance or prospects.of(now, { thrown })[1]
      return math.max(chance - behind, 0)
    end
    shot.value = nil
    setmetatable(shot, { __index = read })
  end
end

---The call with the best chance of winning the game, allowing for our own misses.
---@param view hogline.View
---@param style skip.Style
---@return hogline.Shot
function champion.search(view, style)
  local now = situation.of(view, style.worth)
  local span = situation.span(now)
  now.bonus = style.bonus
    and function(stones, shot) return style.bonus(stones, shot) / math.max(span, LEAST_SPAN) end
  local call = thinking.call(now, style.quick and efforts.QUICK or efforts.FULL, style.shots)
  for _, shot in ipairs(call.considered) do
    shot.call = names.call(view, shot)
  end
  call.call = call.considered[1].call
  -- The call has no sweeping plan of its own, so the sweepers are free to make one.
  call.sweep = nil
  valueAsChances(view, call, span)
  return call
end

champion.sweep =
  sweepers.new({ decide = situation.of, plans = efforts.PLANS, stages = efforts.STAGES })

---Our chance of winning once we have made a choice that the rules offer.
---@param view hogline.View
---@param choice hogline.Choice
---@return number
function champion.chanceAfter(view, choice)
  local later = { stones = choice.stones, hammer = choice.hammer }
  later.team = situation.OTHER[choice.hammer] or view.team
  local chance = situation.chance(setmetatable(later, { __index = view }))
  return later.team == view.team and chance or 1 - chance
end

return champion
