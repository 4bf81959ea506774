-- Spall's simultaneous perturbation. Each step moves every knob a little, up or down at random, plays that
-- against the opposite, and goes towards the winner. A knob runs from 0 to 1 here.
local chance = require("base.chance")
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
---@field steps integer taken in
---@field early table<integer, number> results that are waiting their turn

---@param start number[]
---@param seed integer
---@param lag integer
---@return Spsa
function spsa.new(start, seed, lag)
  return { seed = seed, lag = lag, points = { [0] = start }, steps = 0, early = {} }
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
---@return boolean
function spsa.has(self, step) return step <= self.steps or self.early[step] ~= nil end

---@param self Spsa
---@param step integer
---@param result number from 1 if its first side was far the better, to -1
function spsa.add(self, step, result)
  if not spsa.has(self, step) then self.early[step] = result end
  while self.early[self.steps + 1] do
    local now = self.steps + 1
    local gain = GAIN * math.min(spsa.USUAL_LAG / self.lag, 1) / (1 + now / PATIENCE) ^ GAIN_DECAY
    self.points[now] = moved(self, now, gain * self.early[now], self.points[self.steps])
    self.steps, self.early[now] = now, nil
  end
end

---Each point is shaken by the luck of the last few games, so this is the mean of the later half.
---@param self Spsa
---@return number[]
function spsa.best(self)
  local mean, first = {}, self.steps // 2
  for step = first, self.steps do
    for knob, value in ipairs(self.points[step]) do
      mean[knob] = (mean[knob] or 0) + value / (self.steps - first + 1)
    end
  end
  return mean
end

return spsa
