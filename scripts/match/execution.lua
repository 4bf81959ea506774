-- Execution error: the difference between the shot that is called and the one that is thrown.
local chance = require("base.chance")
local hogline = require("hogline")
local rules = require("match.state")

local SHEET = hogline.SHEET

local execution = {}

---One standard deviation of each part of a throw.
---@param match Match
---@return { speed: number, broom: number }
function execution.spread(match)
  local scale = match.players[rules.thrower(match)].path and match.errorScale or 1
  local ice, run = rules.ice(match), scale * match.mode.runError
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  return { speed = speed, broom = scale * match.mode.broomError }
end

---Rounding hides the last bit of math.log and math.cos, which differs between C libraries.
---@param value number
---@param min number
---@param max number
---@return number
local function settle(value, min, max)
  return math.max(min, math.min(math.floor(value * 1e6 + 0.5) / 1e6, max))
end

---The shot as it leaves the hand.
---@param match Match
---@param called hogline.Shot
---@return hogline.Shot
function execution.throw(match, called)
  local spread = execution.spread(match)
  local function slip(purpose)
    return chance.normal(match.seed, purpose, match.endNumber, match.shotNumber)
  end
  local speed, broom =
    called.speed + spread.speed * slip(chance.SPEED),
    called.broom + spread.broom * slip(chance.BROOM)
  return {
    team = rules.thrower(match),
    speed = settle(speed, 0, SHEET.topSpeed),
    broom = settle(broom, -SHEET.widestBroom, SHEET.widestBroom),
    turn = called.turn,
    sweep = called.sweep,
  }
end

return execution
