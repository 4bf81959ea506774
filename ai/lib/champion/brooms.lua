-- The sweepers. Once the stone is on its way they try many plans on it, and follow the best.
local turn = require("champion.turn")

local brooms = {}

-- Sweepers are asked this often, so a plan is counted in these strokes.
local STROKE = 0.25
local STARTS, LENGTHS = 7, 9
local MOVES =
  { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 }, { 1, 1 }, { -1, -1 }, { 2, 1 }, { -2, -1 } }
-- A stroke that gains nothing is not swept.
local TOIL = 1e-6
-- For each metre from the tee. Of plans that count the same, this picks the one that leaves no doubt.
local DOUBT = 5e-5

---Sweep for `length` strokes, after letting `start` go by.
---@class champion.Plan
---@field start integer
---@field length integer
---@field value number

---@param stones hogline.Stone[]
---@param team hogline.Team
---@return number metres from the tee to their best stone, or 2 if none is in the house
local function closest(stones, team)
  local squared = 4
  for _, stone in ipairs(stones) do
    if stone.team == team then
      squared = math.min(squared, stone.x * stone.x + stone.y * stone.y)
    end
  end
  return math.sqrt(squared)
end

---@param now champion.Turn
---@param thrown hogline.Shot
---@return fun(start: integer, length: integer): champion.Plan
local function planner(now, thrown)
  local tried = {}
  return function(start, length)
    start, length = math.max(start, 0), math.max(length, 0)
    local key = start << 20 | length
    if not tried[key] then
      thrown.sweep = { length > 0 and { start * STROKE, (start + length) * STROKE } or nil }
      local after, foul = turn.play(now, thrown)
      local cost = TOIL * length + DOUBT * closest(after, now.view.team) + (foul and 1e-3 or 0)
      tried[key] = {
        start = start,
        length = length,
        value = turn.worth(now, after) - cost,
      }
    end
    return tried[key]
  end
end

---@param try fun(start: integer, length: integer): champion.Plan
---@param plan champion.Plan
---@param stride integer
---@return champion.Plan
local function improve(try, plan, stride)
  while stride > 0 do
    local before = plan
    for _, move in ipairs(MOVES) do
      local moved = try(plan.start + stride * move[1], plan.length + stride * move[2])
      plan = moved.value > plan.value and moved or plan
    end
    stride = plan == before and stride // 2 or stride
  end
  return plan
end

---@param now champion.Turn
---@param stone hogline.SlidingStone at the moment of release
---@param turnOf integer
---@return champion.Plan
function brooms.plan(now, stone, turnOf)
  local ice = now.view.ice
  local try =
    planner(now, { speed = stone.speed, broom = ice.length * stone.vy / stone.vx, turn = turnOf })
  -- A stone that slows steadily takes this long to stop.
  local strokes = math.min(
    math.ceil(2 * math.min(ice:runOut(stone.speed), 1.2 * ice.length) / stone.speed / STROKE),
    1000
  )
  local best = try(0, 0)
  for start = 0, STARTS - 1 do
    local first = start * strokes // STARTS
    local longest = ice.sweepUnit == "seconds" and math.ceil(ice.sweepBudget / STROKE) or strokes
    for length = 1, LENGTHS do
      local plan =
        try(first, math.ceil(math.min(longest, strokes - first) * (length / LENGTHS) ^ 1.5))
      best = plan.value > best.value and plan or best
    end
  end
  return improve(try, best, strokes // 24 + 1)
end

---@param plan champion.Plan
---@param t number seconds since release
---@return boolean
function brooms.areDown(plan, t)
  local stroke = math.floor(t / STROKE + 1e-6)
  return stroke >= plan.start and stroke < plan.start + plan.length
end

return brooms
