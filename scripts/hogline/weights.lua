-- Weight as curlers talk about it: by where the stone would stop, not by its speed.
local check = require("hogline.check")
local SHEET = require("hogline.engine").SHEET

local weights = {}

-- Metres from the tee.
local GUARD_SHORT, HACK_PAST = 3.5, 3.658
-- In lengths. On measured ice these take about 9 s and 8 s from hog line to hog line.
local NORMAL_RUN, PEEL_RUN = 1.6, 26 / 13.5
-- On a sheet this short the hog line is so near that the bar starts before it, at this run.
local SHORT_SHEET, SHORT_BAR_START = 13.5, 6

---@param ice hogline.Ice
---@param run number
---@return number
local function reachable(ice, run) return math.min(run, ice:runOut(SHEET.topSpeed)) end

---@param ice hogline.Ice
---@return number from
---@return number to
local function barSpan(ice)
  local from = ice.length == SHORT_SHEET and SHORT_BAR_START or ice.length + SHEET.hogLine
  return from, reachable(ice, ice.length * PEEL_RUN)
end

---The speeds of the weights that a skip calls.
---@param ice hogline.Ice
---@return hogline.Weights
function weights.named(ice)
  check.ice(ice)
  local length = ice.length
  return {
    guard = ice:weightFor(length - GUARD_SHORT),
    draw = ice:weightFor(length),
    hack = ice:weightFor(length + HACK_PAST),
    normal = ice:weightFor(reachable(ice, length * NORMAL_RUN)),
    peel = ice:weightFor(reachable(ice, length * PEEL_RUN)),
  }
end

---The unswept run of a stone thrown at this point of the weight bar.
---@param ice hogline.Ice
---@param bar number 0 to 1
---@return number metres
function weights.barToDistance(ice, bar)
  check.ice(ice)
  check.number(bar, "bar", 0, 1)
  local from, to = barSpan(ice)
  return math.min(from + (to - from) * bar, to)
end

---The point of the weight bar that gives this run, or the nearer end of the bar.
---@param ice hogline.Ice
---@param distance number metres
---@return number bar 0 to 1
function weights.distanceToBar(ice, distance)
  check.ice(ice)
  check.number(distance, "distance", 0, math.huge)
  local from, to = barSpan(ice)
  return math.max(0, math.min((distance - from) / (to - from), 1))
end

return weights
