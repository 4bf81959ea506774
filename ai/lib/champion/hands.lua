-- How a call turns out, for a team that sweeps well. Every shot is called with some sweeping in it,
-- so that the sweepers can mend a miss either way: more for a light stone, less for a heavy one.
-- The search then needs only the part of each error that they cannot mend.
local hogline = require("hogline")

local hands = {}

-- Of the budget: how much is in the call, and how far down the sheet it is spent.
local PLANNED_SHARE, PLANNED_PLACE = 0.45, 0.3
-- Brooms cannot mend weight and line both in full, and they mend nothing exactly.
local MENDABLE, NEVER_MENDED = 0.7, 0.15

---@class champion.Hands
---@field ice hogline.Ice
---@field error { speed: number, broom: number }
---@field sweep hogline.Windows in every call
---@field drawReach { speed: number, broom: number } the largest errors that can be mended
---@field hitReach { speed: number, broom: number }
---@field hitSpeed number from which a shot is a hit

---@param ice hogline.Ice
---@param speed number
---@param sweep? hogline.Windows
---@return hogline.Report
local function slide(ice, speed, sweep)
  local shot = { team = "red", speed = speed, broom = 0, turn = 1, sweep = sweep }
  return select(2, hogline.simulateShot({}, shot, { ice = ice, lines = false }))
end

---@param ice hogline.Ice
---@param share number of the budget
---@param place number from 0 at release, to 1 where a draw stops
---@return hogline.Windows
local function window(ice, share, place)
  local whole = ice.sweepUnit == "metres" and ice.length
    or slide(ice, ice:weightFor(ice.length)).time
  local amount = share * math.min(ice.sweepBudget, whole)
  local from = place * (whole - amount)
  return { unit = ice.sweepUnit, { from, from + amount } }
end

---@param ice hogline.Ice
---@param speed? number a draw, if left out
---@param first hogline.Windows
---@param second hogline.Windows
---@return number metres of broom that the one plan is worth over the other
local function lineBetween(ice, speed, first, second)
  local tee = { x = 0, y = 0 }
  local a = hogline.aim(tee, { ice = ice, turn = 1, speed = speed, sweep = first })
  local b = hogline.aim(tee, { ice = ice, turn = 1, speed = speed, sweep = second })
  return a and b and math.abs(a.broom - b.broom) or 0
end

---@param ice hogline.Ice
---@param error { speed: number, broom: number }
---@return champion.Hands
function hands.new(ice, error)
  local weights, sweep = hogline.weights(ice), window(ice, PLANNED_SHARE, PLANNED_PLACE)
  local gain = slide(ice, weights.draw, sweep).travelled - ice.length
  local speed = MENDABLE * math.abs(weights.draw - ice:weightFor(math.max(ice.length - gain, 0)))
  local early, late = window(ice, PLANNED_SHARE, 0), window(ice, PLANNED_SHARE, 1)
  local hit = lineBetween(ice, weights.normal, window(ice, 1, 0), {})
  return {
    ice = ice,
    error = error,
    sweep = sweep,
    drawReach = { speed = speed, broom = MENDABLE * lineBetween(ice, nil, early, late) / 2 },
    hitReach = { speed = 0, broom = MENDABLE * hit / 2 },
    hitSpeed = (weights.draw + weights.hack) / 2,
  }
end

---@param miss number
---@param reach number
---@return number
local function unmended(miss, reach)
  local mended = math.max(-reach, math.min(miss, reach))
  return miss - (1 - NEVER_MENDED) * mended
end

---What is left of a slip, given in standard deviations, once the sweepers have done their best.
---@param self champion.Hands
---@param speed number that was called
---@param heavy number
---@param wide number
---@return number speed
---@return number broom
function hands.miss(self, speed, heavy, wide)
  local reach = speed >= self.hitSpeed and self.hitReach or self.drawReach
  return unmended(heavy * self.error.speed, reach.speed),
    unmended(wide * self.error.broom, reach.broom)
end

---Close to the normal distribution's quantile (Tukey's lambda).
---@param share number between 0 and 1
---@return number standard deviations
function hands.quantile(share) return 4.91 * (share ^ 0.14 - (1 - share) ^ 0.14) end

local spreads = {}

---Slips that cover the likely ones evenly, in standard deviations of weight and of line.
---@param count integer a power of two
---@return { heavy: number, wide: number }[]
function hands.slips(count)
  if spreads[count] then return spreads[count] end
  local values, squares, slips = {}, 0, {}
  for i = 1, count do
    values[i] = hands.quantile((i - 0.5) / count)
    squares = squares + values[i] ^ 2
  end
  -- An odd stride near the golden section pairs every weight with a different line.
  local stride, widen = math.floor(0.382 * count) | 1, math.sqrt(count / squares)
  for i = 1, count do
    local partner = ((i - 1) * stride + stride // 2) % count + 1
    slips[i] = { heavy = widen * values[partner], wide = widen * values[i] }
  end
  spreads[count] = slips
  return slips
end

return hands
