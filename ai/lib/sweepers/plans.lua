-- Sweeping a stone whose throw is known: tries many plans of one window each, and improves the best.
local decision = require("search.decision")
local hogline = require("hogline")

local plans = {}

-- Sweepers are asked this often, in seconds, so a plan is counted in these strokes.
plans.STROKE = 0.25
-- A stroke that gains nothing is not swept.
plans.TOIL = 1e-6
plans.CLOSENESS = hogline.network({ { weights = { our1Closeness = 1 } } })
-- From the edge of the house to the tee. Of plans that count the same, this picks the one that leaves
-- nothing to measure.
local CLOSER = 1e-4
local FOUL = 1e-3

---@class sweepers.Plans
---@field starts integer places to begin sweeping
---@field lengths integer for each of those
---@field around integer strides to each side, in start and in length, that a round of improving looks

---Sweep for `length` strokes, after letting `start` go by.
---@class sweepers.Plan
---@field start integer
---@field length integer
---@field value? number

---@param plan sweepers.Plan
---@return hogline.Windows
local function windowsOf(plan)
  return { { plan.start * plans.STROKE, (plan.start + plan.length) * plans.STROKE } }
end

---@param now search.Decision
---@param thrown hogline.Shot
---@param tried sweepers.Plan[]
---@param best sweepers.Plan so far
---@return sweepers.Plan
local function bestOf(now, thrown, tried, best)
  local sweeps = {}
  for i, plan in ipairs(tried) do
    sweeps[i] = windowsOf(plan)
  end
  local shots = hogline.packShots({
    team = thrown.team,
    speed = thrown.speed,
    broom = thrown.broom,
    turn = thrown.turn,
    sweeps = sweeps,
  })
  local results = decision.play(now, shots, now.judge)
  local worth = results:values()
  local closeness = decision.play(now, shots, plans.CLOSENESS):values()
  for i, plan in ipairs(tried) do
    local cost = plans.TOIL * plan.length - CLOSER * closeness[i]
    if results:foul(i) then cost = cost + FOUL end
    plan.value = worth[i] - cost
    if plan.value > best.value then best = plan end
  end
  return best
end

---@param plan sweepers.Plan
---@param stride integer
---@param reach integer
---@return sweepers.Plan[]
local function around(plan, stride, reach)
  local near = {}
  for start = plan.start - reach, plan.start + reach, stride do
    for length = plan.length - reach, plan.length + reach, stride do
      if start >= 0 and length > 0 then near[#near + 1] = { start = start, length = length } end
    end
  end
  return near
end

---@param now search.Decision
---@param stone hogline.SlidingStone at the moment of release
---@param turn integer
---@param care sweepers.Plans
---@return hogline.Windows
function plans.best(now, stone, turn, care)
  local ice = now.view.ice
  local thrown = decision.shot(now, stone.speed, ice.length * stone.vy / stone.vx, turn)
  -- A stone that slows steadily takes this long to stop.
  local seconds = 2 * math.min(ice:runOut(stone.speed), 1.2 * ice.length) / stone.speed
  local strokes = math.min(math.ceil(seconds / plans.STROKE), 1000)
  local longest = ice.sweepUnit == "seconds" and math.ceil(ice.sweepBudget / plans.STROKE)
    or strokes
  local tried = { { start = 0, length = 0 } }
  for place = 0, care.starts - 1 do
    local start = place * strokes // care.starts
    for step = 1, care.lengths do
      -- Closer together among the short ones.
      local share = step / care.lengths * math.sqrt(step / care.lengths)
      local length = math.ceil(math.min(longest, strokes - start) * share)
      tried[#tried + 1] = { start = start, length = length }
    end
  end
  local best = bestOf(now, thrown, tried, { start = 0, length = 0, value = -math.huge })
  local stride = strokes // 24 + 1
  while stride > 0 do
    local before = best
    best = bestOf(now, thrown, around(best, stride, care.around * stride), best)
    if best == before then stride = stride // 2 end
  end
  return windowsOf(best)
end

---@param ice hogline.Ice
---@param sweep? hogline.Windows
---@return hogline.Report of a throw that would stop on the tee line with no sweeping
function plans.draw(ice, sweep)
  local shot =
    { team = "red", speed = ice:weightFor(ice.length), broom = 0, turn = 1, sweep = sweep }
  local _, report = hogline.simulateShot({}, shot, { ice = ice, lines = false })
  return report
end

---@param ice hogline.Ice
---@param share number of the budget
---@param place number from 0 at release, to 1 where a draw stops
---@return hogline.Windows
function plans.spending(ice, share, place)
  local whole = ice.sweepUnit == "metres" and ice.length or plans.draw(ice).time
  local amount = share * math.min(ice.sweepBudget, whole)
  local from = place * (whole - amount)
  return { unit = ice.sweepUnit, { from, from + amount } }
end

---What a call is worth on average, if each way that it may be thrown gets the sweeping that suits it best.
---@param now search.Decision
---@param call hogline.Shot
---@param seen hogline.Slip[] misses that the sweepers can tell apart
---@param unseen hogline.Slip[] and for each, those that they cannot
---@param sweeps hogline.Windows[]
---@return number
function plans.worth(now, call, seen, unseen, sweeps)
  local throws = decision.slipped(now, call, seen)
  local best = {}
  for _, sweep in ipairs(sweeps) do
    throws.sweep = sweep
    for i, value in ipairs(decision.odds(now, hogline.packShots(throws), unseen):values()) do
      best[i] = math.max(best[i] or value, value)
    end
  end
  local total = 0
  for _, value in ipairs(best) do
    total = total + value
  end
  return total / #seen
end

return plans
