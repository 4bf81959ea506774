-- The sweepers, where they know just how a stone was thrown. They try many plans, and follow the best.
local hogline = require("hogline")
local turn = require("champion.turn")

local brooms = {}

-- Sweepers are asked this often, so a plan is counted in these strokes.
local STROKE = 0.25
local STARTS, LENGTHS = 7, 9
-- Strides to each side, in start and in length, that a round of improving looks.
local AROUND = 2
-- A stroke that gains nothing is not swept.
local TOIL = 1e-6
-- From the edge of the house to the tee. Of plans that count the same, this picks the one that leaves
-- no doubt.
local DOUBT = 1e-4
brooms.CLOSENESS = hogline.network({ { weights = { our1Closeness = 1 } } })
local FOUL = 1e-3

---Sweep for `length` strokes, after letting `start` go by.
---@class champion.Plan
---@field start integer
---@field length integer
---@field value? number

---@param now champion.Turn
---@param thrown hogline.Shot
---@param plans champion.Plan[]
---@param best? champion.Plan so far
---@return champion.Plan
local function bestOf(now, thrown, plans, best)
  local shots = {}
  for i, plan in ipairs(plans) do
    shots[i] = turn.shot(now, thrown.speed, thrown.broom, thrown.turn)
    shots[i].sweep = { { plan.start * STROKE, (plan.start + plan.length) * STROKE } }
  end
  local worth, closeness = turn.play(now, shots), turn.play(now, shots, brooms.CLOSENESS)
  for i, plan in ipairs(plans) do
    local cost = TOIL * plan.length - DOUBT * closeness:value(i) + (worth:foul(i) and FOUL or 0)
    plan.value = worth:value(i) - cost
    best = best and best.value >= plan.value and best or plan
  end
  return best --[[@as champion.Plan]]
end

---@param plan champion.Plan
---@param stride integer
---@return champion.Plan[]
local function around(plan, stride)
  local plans, reach = {}, AROUND * stride
  for start = plan.start - reach, plan.start + reach, stride do
    for length = plan.length - reach, plan.length + reach, stride do
      plans[#plans + 1] = start >= 0 and length > 0 and { start = start, length = length } or nil
    end
  end
  return plans
end

---@param now champion.Turn
---@param stone hogline.SlidingStone at the moment of release
---@param turnOf integer
---@return champion.Plan
function brooms.plan(now, stone, turnOf)
  local ice = now.view.ice
  local thrown = { speed = stone.speed, broom = ice.length * stone.vy / stone.vx, turn = turnOf }
  -- A stone that slows steadily takes this long to stop.
  local strokes = math.min(
    math.ceil(2 * math.min(ice:runOut(stone.speed), 1.2 * ice.length) / stone.speed / STROKE),
    1000
  )
  local longest = ice.sweepUnit == "seconds" and math.ceil(ice.sweepBudget / STROKE) or strokes
  local plans = { { start = 0, length = 0 } }
  for start = 0, STARTS - 1 do
    local first = start * strokes // STARTS
    for length = 1, LENGTHS do
      -- Closer together among the short ones.
      local share = length / LENGTHS * math.sqrt(length / LENGTHS)
      plans[#plans + 1] =
        { start = first, length = math.ceil(math.min(longest, strokes - first) * share) }
    end
  end
  local best, stride = bestOf(now, thrown, plans), strokes // 24 + 1
  while stride > 0 do
    local before = best
    best = bestOf(now, thrown, around(best, stride), best)
    stride = best == before and stride // 2 or stride
  end
  return best
end

---@param plan champion.Plan
---@param t number seconds since release
---@return boolean
function brooms.areDown(plan, t)
  local stroke = math.floor(t / STROKE + 1e-6)
  return stroke >= plan.start and stroke < plan.start + plan.length
end

return brooms
