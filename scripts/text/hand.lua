-- What a person's hand did, as they let the stone go.
local places = require("curling.places")
local strings = require("base.strings")

local hand = {}

-- Metres of a draw's run, and of broom: too little to mention, only a touch, and far too much.
local RUN = { 0.4, 1.1, 2.8 }
local LINE = { 0.045, 0.11, 0.3 }
-- A hit's weight may be out by so many times as much.
local HIT = 2.5
local DEGREES = { "a touch ", "", "far too " }
local PLAIN_DEGREES = { "a bit ", "too ", "far too " }

---@param miss number
---@param steps number[]
---@return integer how many of them it is past
local function degree(miss, steps)
  local passed = 0
  while steps[passed + 1] and math.abs(miss) > steps[passed + 1] do
    passed = passed + 1
  end
  return passed
end

---@param ice hogline.Ice
---@param called hogline.Shot
---@param thrown hogline.Shot
---@param how { isHit: boolean, isPlain?: boolean }
---@return string such as "A touch heavy, and narrow"
---@return boolean isTrue
function hand.said(ice, called, thrown, how)
  local heavy = ice:runOut(thrown.speed) - ice:runOut(called.speed)
  local left = thrown.broom - called.broom
  local weight = degree(how.isHit and heavy / HIT or heavy, RUN)
  local line = degree(left, LINE)
  if weight == 0 and line == 0 then return "Perfect release", true end
  local parts = { "good weight", "on the broom" }
  if how.isPlain then
    parts = { "good speed", "straight" }
    if weight > 0 then parts[1] = PLAIN_DEGREES[weight] .. (heavy > 0 and "fast" or "slow") end
    if line > 0 then parts[2] = (line == 1 and "a bit " or "off to the ") .. places.side(left) end
  else
    if weight > 0 then parts[1] = DEGREES[weight] .. (heavy > 0 and "heavy" or "light") end
    if line > 0 then parts[2] = DEGREES[line] .. (left * called.turn > 0 and "narrow" or "wide") end
  end
  return strings.capitalised(table.concat(parts, ", and ")), false
end

return hand
