-- How a call turns out, for a team that sweeps well. Every shot is called with some sweeping in it,
-- so that the sweepers can mend a miss either way: more for a light stone, less for a heavy one.
-- The search then needs only the part of each error that they cannot mend.
local hogline = require("hogline")
local sights = require("champion.sights")
local slips = require("skip.slips")

local hands = {}

-- Of the budget: how much is in the call, and how far down the sheet it is spent.
local PLANNED_SHARE, PLANNED_PLACE = 0.45, 0.3
-- Brooms cannot mend weight and line both in full, and they mend nothing exactly.
local MENDABLE, JUDGED, NEVER_MENDED = 0.7, 1.15, 0.12
-- Metres of run past the tee: a tap back.
local TAP = 1

---@alias champion.Kind "draw"|"hit"

---@class champion.Hands
---@field ice hogline.Ice
---@field error hogline.Slip
---@field level? hogline.Level
---@field doubt hogline.Slip the sweepers', at the release
---@field sweep hogline.Windows in every call
---@field reach table<champion.Kind, hogline.Slip> the largest errors that can be mended
---@field hitSpeed number from which a shot is a hit
---@field draw champion.Sight
---@field hits { speed: number, sight: champion.Sight }[] the surest weight first
---@field slips table<champion.Kind, hogline.Slip[][]> by their number, as they are asked for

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
function hands.window(ice, share, place)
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
---@param error hogline.Slip
---@param level? hogline.Level
---@return champion.Hands
function hands.new(ice, error, level)
  local weights, sweep = hogline.weights(ice), hands.window(ice, PLANNED_SHARE, PLANNED_PLACE)
  local gain = slide(ice, weights.draw, sweep).travelled - ice.length
  local speed = math.abs(weights.draw - ice:weightFor(math.max(ice.length - gain, 0)))
  local early, late = hands.window(ice, PLANNED_SHARE, 0), hands.window(ice, PLANNED_SHARE, 1)
  local hit = lineBetween(ice, weights.normal, hands.window(ice, 1, 0), {})
  local tap, hits =
    ice:weightFor(math.min(ice.length + TAP, ice:runOut(hogline.SHEET.topSpeed))), {}
  for i, weight in ipairs({ weights.normal, weights.peel, weights.hack, tap }) do
    hits[i] = { speed = weight, sight = sights.new(ice, sweep, weight) }
  end
  return {
    ice = ice,
    error = error,
    level = level,
    doubt = slips.doubt(ice, level),
    sweep = sweep,
    reach = {
      -- Sweepers in doubt spend all that they have on weight.
      draw = level and level.weightDoubt > 0 and { speed = JUDGED * speed, broom = 0 }
        or { speed = MENDABLE * speed, broom = MENDABLE * lineBetween(ice, nil, early, late) / 2 },
      hit = { speed = 0, broom = MENDABLE * hit / 2 },
    },
    hitSpeed = (weights.draw + weights.hack) / 2,
    draw = sights.new(ice, sweep),
    hits = hits,
    slips = { draw = {}, hit = {} },
  }
end

---@param self champion.Hands
---@param point hogline.Point
---@param speed number
---@return number? broom that sends an out-turn of this speed through the point
function hands.broomThrough(self, point, speed)
  local shot = hogline.aim(point, { ice = self.ice, turn = 1, speed = speed, sweep = self.sweep })
  return shot and shot.broom
end

---@param self champion.Hands
---@param scale number
---@return champion.Hands that miss by so many times as much
function hands.scaled(self, scale)
  local error = { speed = scale * self.error.speed, broom = scale * self.error.broom }
  return setmetatable({ error = error, slips = { draw = {}, hit = {} } }, { __index = self })
end

---@param self champion.Hands
---@param speed number
---@return champion.Kind
function hands.kind(self, speed) return speed >= self.hitSpeed and "hit" or "draw" end

---What is left of the likely misses, once the sweepers have done their best.
---@param self champion.Hands
---@param kind champion.Kind
---@param count integer
---@return hogline.Slip[]
function hands.slips(self, kind, count)
  local known = self.slips[kind]
  if not known[count] then
    local misses = slips.spread(self.error, count, self.level)
    known[count] = slips.mend(misses, self.reach[kind], self.doubt, 1 - NEVER_MENDED)
  end
  return known[count]
end

---@param self champion.Hands
---@param kind champion.Kind
---@param part "speed"|"broom"
---@return number the average size of what is left of a miss
function hands.usualMiss(self, kind, part)
  local list, sum = hands.slips(self, kind, 64), 0
  for _, slip in ipairs(list) do
    sum = sum + math.abs(slip[part])
  end
  return sum / #list
end

return hands
