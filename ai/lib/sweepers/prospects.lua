-- What anyone's call is worth, with good sweepers. It need not have been called light, since each
-- likely throw of it gets whichever sweeping suits that throw.
local decision = require("search.decision")
local hands = require("search.hands")
local plans = require("sweepers.plans")
local slips = require("search.slips")

local prospects = {}

-- The throws that sweepers can tell apart, and for each, those that they cannot.
local SEEN_SLIPS = 128
local UNSEEN_SLIPS = 4
-- Shares of the budget, and how far down the sheet each is spent.
local SWEEPS =
  { { 0, 0 }, { 0.15, 0.3 }, { 0.3, 0.3 }, { 0.45, 0.3 }, { 0.7, 0.3 }, { 1, 0 }, { 0.45, 1 } }

---@param ours search.Hands
---@param kind search.Kind
---@return hogline.Slip[] seen misses
---@return hogline.Slip[] unseen
local function misses(ours, kind)
  if ours.ice.sweepBudget == 0 then
    return slips.spread(kind.error, SEEN_SLIPS * UNSEEN_SLIPS, ours.level, kind.leaning),
      slips.spread(kind.error, 1)
  end
  local seen, unseen = {}, {}
  for part, whole in pairs(kind.error) do
    local doubt = hands.DECIDING_DOUBT * ours.doubt[part]
    unseen[part] = doubt > 0 and whole * doubt / math.sqrt(whole * whole + doubt * doubt) or 0
    seen[part] = math.sqrt(math.max(whole * whole - unseen[part] * unseen[part], 0))
  end
  local isSure = unseen.speed + unseen.broom == 0
  return slips.spread(seen, SEEN_SLIPS, ours.level, kind.leaning),
    slips.spread(unseen, isSure and 1 or UNSEEN_SLIPS)
end

---@param ice hogline.Ice
---@return hogline.Windows[] a few ways to sweep, of which the first is not to
function prospects.sweeps(ice)
  local sweeps = {}
  for i = 1, ice.sweepBudget > 0 and #SWEEPS or 1 do
    sweeps[i] = plans.spending(ice, SWEEPS[i][1], SWEEPS[i][2])
  end
  return sweeps
end

---@param now search.Decision whose judge is a network
---@param shots hogline.Shot[] whose own `sweep` is not read
---@return number[] values
function prospects.of(now, shots)
  local sweeps = prospects.sweeps(now.view.ice)
  local values = {}
  for index, shot in ipairs(shots) do
    local held = decision.copy(now, shot)
    local seen, unseen = misses(now.hands, now.hands.kindOf(held))
    values[index] = plans.worth(now, held, seen, unseen, sweeps)
  end
  return values
end

return prospects
