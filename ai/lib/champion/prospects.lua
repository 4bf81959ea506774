-- What anyone's call is worth. It need not be thrown light as the search's own are, so each likely
-- throw of it gets whichever sweeping suits that throw.
local hands = require("champion.hands")
local situation = require("champion.situation")
local slips = require("skip.slips")
local turn = require("champion.turn")

local prospects = {}

local THROWS = 128
-- Of the sweepers' doubt at the release: what they never clear up, and the throws that stand for it.
local LASTING_DOUBT, LASTING_SLIPS = 0.33, 4
-- Shares of the budget, and how far down the sheet each is spent.
local SWEEPS =
  { { 0, 0 }, { 0.15, 0.3 }, { 0.3, 0.3 }, { 0.45, 0.3 }, { 0.7, 0.3 }, { 1, 0 }, { 0.45, 1 } }

---@param ours champion.Hands
---@return hogline.Slip[] seen misses
---@return hogline.Slip[] unseen
local function misses(ours)
  local seen, unseen, canSweep = {}, {}, ours.ice.sweepBudget > 0
  for part, whole in pairs(ours.error) do
    local doubt = canSweep and LASTING_DOUBT * ours.doubt[part] or 0
    unseen[part] = doubt > 0 and whole * doubt / math.sqrt(whole * whole + doubt * doubt) or 0
    seen[part] = math.sqrt(math.max(whole * whole - unseen[part] * unseen[part], 0))
  end
  local isSure = unseen.speed + unseen.broom == 0
  return slips.spread(seen, canSweep and THROWS or 4 * THROWS, ours.level),
    slips.spread(unseen, isSure and 1 or LASTING_SLIPS)
end

---Our chance of winning the game after each call, with our misses and good sweepers.
---@param view hogline.View
---@param shots hogline.Shot[] whose own `sweep` is not read
---@return number[]
function prospects.of(view, shots)
  local now, plans, chances = situation.turn(view), {}, {}
  local seen, unseen = misses(now.hands)
  now.judge = situation.judge(view)
  for i = 1, view.ice.sweepBudget > 0 and #SWEEPS or 1 do
    plans[i] = hands.window(view.ice, SWEEPS[i][1], SWEEPS[i][2])
  end
  for index, shot in ipairs(shots) do
    local throws, total = {}, 0
    for _, slip in ipairs(seen) do
      for _, plan in ipairs(plans) do
        local throw = turn.shot(now, shot.speed + slip.speed, shot.broom + slip.broom, shot.turn)
        throws[#throws + 1], throw.sweep = throw, plan
      end
    end
    local odds = turn.odds(now, throws, unseen)
    for first = 1, #throws, #plans do
      local best = 0
      for i = first, first + #plans - 1 do
        best = math.max(best, odds:value(i))
      end
      total = total + best
    end
    chances[index] = total / #seen
  end
  return chances
end

return prospects
