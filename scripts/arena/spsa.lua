-- Spall's simultaneous perturbation. Each step moves every knob a little, up or down at random, plays that
-- against the opposite, and goes towards the winner. A knob runs from 0 to 1 here.
local chance = require("base.chance")
local queue = require("base.queue")
local clamp = require("base.numbers").clamp
local numbers = require("base.numbers")

local spsa = {}

-- How far it looks to each side, and how far a clean win moves it. Both shrink, over so many steps.
local REACH, GAIN, PATIENCE = 0.25, 0.06, 50
local REACH_DECAY, GAIN_DECAY = 0.3, 0.6
-- Steps that may be played at once without the gain being cut, lest it overshoot.
spsa.USUAL_LAG = 8

---@class Spsa
---@field seed integer
---@field lag integer a step starts from where those this far before it had led, however many have finished
---@field points number[][] after each step, from 0
---@field results Queue

---@param start number[]
---@param seed integer
---@param lag integer
---@return Spsa
function spsa.new(start, seed, lag)
  return { seed = seed, lag = lag, points = { [0] = start }, results = queue.new() }
end

---@param self Spsa
---@param step integer
---@param size number
---@param from number[]
---@return number[]
local function moved(self, step, size, from)
  local point = {}
  for knob, value in ipairs(from) do
    local isUp = chance.uniform(self.seed, chance.TUNING, step, knob) < 0.5
    -- Rounding hides the last bit of `^`, which differs between C libraries.
    point[knob] = numbers.round(clamp(value + (isUp and size or -size), 0, 1), 9)
  end
  return point
end

---@param self Spsa
---@param step integer
---@return number[]? one side, unless the steps that it depends on are still being played
---@return number[]? other
function spsa.sides(self, step)
  local from, reach =
    self.points[math.max(step - self.lag, 0)], REACH / (1 + step / PATIENCE) ^ REACH_DECAY
  if from then return moved(self, step, reach, from), moved(self, step, -reach, from) end
end

---@param self Spsa
---@param step integer
---@param result number from 1 if its first side was far the better, to -1
function spsa.add(self, step, result)
  for each, now in queue.add(self.results, step, result) do
    local gain = GAIN * math.min(spsa.USUAL_LAG / self.lag, 1) / (1 + now / PATIENCE) ^ GAIN_DECAY
    self.points[now] = moved(self, now, gain * each, self.points[now - 1])
  end
end

---Each point is shaken by the luck of the last few games, so this is the mean of the later half.
---@param self Spsa
---@return number[]
function spsa.best(self)
  local mean = {}
  local last = #self.points
  local first = last // 2
  for step = first, last do
    for knob, value in ipairs(self.points[step]) do
      mean[knob] = (mean[knob] or 0) + value / (last - first + 1)
    end
  end
  return mean
end

return spsa
