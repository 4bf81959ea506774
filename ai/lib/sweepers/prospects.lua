-- What anyone's call is worth, with good sweepers. It need not have been called light, since each
-- likely throw of it gets whichever sweeping suits that throw.
local decision = require("search.decision")
local hands = require("search.hands")
local hogline = require("hogline")
local plans = require("sweepers.plans")
local search = require("search.init")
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

---@param now search.Decision whose judge is a network
---@param call hogline.Shot
---@param seen hogline.Slip[]
---@param unseen hogline.Slip[]
---@return hogline.Shot[][] for each that is seen, the ways to sweep it, with their `value` and the best first
local function choicesFor(now, call, seen, unseen)
  local throws = decision.slipped(now, call, seen)
  local choices = {}
  for _, sweep in ipairs(prospects.sweeps(now.view.ice)) do
    throws.sweep = sweep
    for i, value in ipairs(decision.odds(now, hogline.packShots(throws), unseen):values()) do
      local shot = decision.shot(now, throws.speed[i], throws.broom[i], call.turn, sweep)
      shot.value = value
      choices[i] = choices[i] or {}
      table.insert(choices[i], shot)
    end
  end
  for i, shots in ipairs(choices) do
    choices[i] = search.top(shots, #shots)
  end
  return choices
end

---@param now search.Decision whose judge is a network
---@param call hogline.Shot
---@return hogline.Windows for a throw that looks perfect
function prospects.sweepFor(now, call)
  local _, unseen = misses(now.hands, now.hands.kindOf(call))
  return choicesFor(now, call, { { speed = 0, broom = 0 } }, unseen)[1][1].sweep --[[@as hogline.Windows]]
end

---Sweepers make the call, if that gives up no more than so much.
---@alias sweepers.Loyalty { isMade: (fun(shot: hogline.Shot): boolean), cost: number }

---The very throws that `prospects.of` averages over.
---@param now search.Decision whose judge is a network
---@param call hogline.Shot
---@param loyalty sweepers.Loyalty
---@return hogline.Shot[] each with its sweeping
function prospects.throws(now, call, loyalty)
  local held = decision.copy(now, call)
  local seen, unseen = misses(now.hands, now.hands.kindOf(held))
  local throws = {}
  for _, shots in ipairs(choicesFor(now, held, seen, unseen)) do
    local chosen = shots[1]
    for _, shot in ipairs(shots) do
      if shot.value < shots[1].value - loyalty.cost then break end
      if loyalty.isMade(shot) then
        chosen = shot
        break
      end
    end
    for _, slip in ipairs(unseen) do
      local speed = chosen.speed + slip.speed
      table.insert(
        throws,
        decision.shot(now, speed, chosen.broom + slip.broom, held.turn, chosen.sweep)
      )
    end
  end
  return throws
end

return prospects
