-- How a knob's value maps to its slider, and reads beside it.
local clamp = require("base.numbers").clamp
local rows = require("ui.tuning.rows")

local slider = {}

---With a ratio, the saved value sits in the middle.
---@param knob Knob
---@param saved number
---@return number low
---@return number high
---@return boolean geometric
local function span(knob, saved)
  if not knob.ratio or saved == 0 then return knob.min, knob.max, false end
  return math.max(saved / knob.ratio, knob.min), math.min(saved * knob.ratio, knob.max), true
end

---@param knob Knob|StyleRow
---@param tuning Tuning
---@return any value in the ice's file, or the opponent's
function slider.saved(knob, tuning) return knob.default or rows.value(knob, tuning.saved) or 0 end

---@param knob Knob
---@param saved number
---@param value number
---@return number position 0 to 1, or beyond for a value outside the span
function slider.position(knob, saved, value)
  local low, high, geometric = span(knob, saved)
  if geometric then return math.log(math.max(value, low / 1000) / low) / math.log(high / low) end
  return (value - low) / (high - low)
end

---@param knob Knob
---@param saved number
---@param position number
---@return number value rounded so that it reads well
function slider.value(knob, saved, position)
  local low, high, geometric = span(knob, saved)
  if math.abs(position - slider.position(knob, saved, saved)) < 0.008 then return saved end
  local value = geometric and low * (high / low) ^ position or low + (high - low) * position
  local places = clamp(math.ceil(math.log(45 / (high - low), 10)), 2, 12)
  local form = geometric and "%.3g" or "%." .. places .. "f"
  if knob.figure then form = "%.1f" end
  local rounded = tonumber(form:format(value)) + 0.0
  return clamp(rounded, knob.min, knob.max)
end

---@param knob Knob
---@param knobs hogline.Knobs
---@return string
function slider.reading(knob, knobs)
  local value = rows.value(knob, knobs)
  if knob.figure then return value and ("%.1f %s"):format(value, knob.unit) or "no draw" end
  if knob.choices then return value end
  if knob.unit == "share" then return ("%.0f%%"):format(100 * value) end
  if knob.unit == "power" then return ("%.4g (exponent)"):format(value) end
  if knob.unit == "sweepUnit" then
    return ("%.4g %s"):format(value, knobs.sweepUnit == "seconds" and "s" or "m")
  end
  return ("%.4g %s"):format(value, knob.unit)
end

return slider
