-- Ice that has to be read. It is not quite as announced, and it changes from end to end. Both teams time
-- every stone, and play to the same best estimate.
local chance = require("base.chance")
local clamp = require("base.numbers").clamp
local numbers = require("base.numbers")

local conditions = {}

-- A draw's time goes as one over the square root of friction, and is about this many seconds.
local DRAW_SECONDS = 14
-- Curl varies this many times as much as friction, and one stone shows it to within this share.
local CURL_VARIES, CURL_SEEN = 8, 0.08

---Each is a factor on the announced knob.
---@alias Factors { friction: number, curl: number }

---@class Conditions
---@field actual Factors
---@field read Factors
---@field doubt Factors the variance of the reading

---Rounding hides the last bit of math.log and math.cos, which differs between C libraries.
---@param factors Factors
---@param spread number of friction
---@param ... integer what tells this change from others
---@return Factors
local function changed(factors, spread, ...)
  local friction, curl =
    spread * chance.normal(1, ...), CURL_VARIES * spread * chance.normal(2, ...)
  return {
    friction = numbers.round(clamp(factors.friction + friction, 0.7, 1.3), 5),
    curl = numbers.round(clamp(factors.curl + curl, 0.2, 2), 5),
  }
end

---@param doubt Factors
---@param spread number
---@return Factors
local function widened(doubt, spread)
  local curl = CURL_VARIES * spread
  return { friction = doubt.friction + spread * spread, curl = doubt.curl + curl * curl }
end

---@param terms Terms
---@return Conditions? nothing if the ice is just as announced
function conditions.new(terms)
  local level, announced = terms.level, { friction = 1, curl = 1 }
  if level.iceSpread + level.iceDrift == 0 then return nil end
  local actual = changed(announced, level.iceSpread, terms.seed, chance.ICE, 0)
  return {
    actual = actual,
    read = announced,
    doubt = widened({ friction = 0, curl = 0 }, level.iceSpread),
  }
end

---@param match Match whose end has just begun
---@return Conditions
function conditions.afterEnd(match)
  local self, drift = assert(match.conditions), match.level.iceDrift
  local actual = changed(self.actual, drift, match.seed, chance.ICE, match.endNumber)
  return { actual = actual, read = self.read, doubt = widened(self.doubt, drift) }
end

---Weighs one more timing against what was known, as a Kalman filter does.
---@param match Match whose stone has just been thrown
---@return Conditions
function conditions.afterStone(match)
  local self, read, doubt = assert(match.conditions), {}, {}
  local errorsOf = { friction = 2 * match.level.stopwatch / DRAW_SECONDS, curl = CURL_SEEN }
  for key, name in ipairs({ "friction", "curl" }) do
    local slip, was = errorsOf[name], self.doubt[name]
    local seen = self.actual[name]
      + slip * chance.normal(key, match.seed, chance.STOPWATCH, match.endNumber, match.shotNumber)
    local trust = was > 0 and was / (was + slip * slip) or 0
    read[name], doubt[name] =
      numbers.round(self.read[name] + trust * (seen - self.read[name]), 5), (1 - trust) * was
  end
  return { actual = self.actual, read = read, doubt = doubt }
end

return conditions
