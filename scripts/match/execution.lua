-- Execution error: the difference between the shot that is called and the one that is thrown.
local chance = require("base.chance")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local numbers = require("base.numbers")
local state = require("match.state")

local SHEET = hogline.SHEET

local execution = {}

---One standard deviation of each part of a throw.
---@param match Match
---@return hogline.Slip
function execution.spread(match)
  local scale = match.players[state.thrower(match)].kind == "person" and 1 or match.errorScale
  local ice, run = state.ice(match), scale * match.mode.runError
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  return { speed = speed, broom = scale * match.mode.broomError }
end

---The shot as it leaves the hand.
---@param match Match
---@param called hogline.Shot
---@return hogline.Shot
function execution.throw(match, called)
  local spread = execution.spread(match)
  -- Rounding hides the last bit of math.log and math.cos, which differs between C libraries.
  local function slipped(part, purpose)
    local slip = chance.normal(match.seed, purpose, match.endNumber, match.shotNumber)
    return numbers.round(called[part] + spread[part] * slip, 6)
  end
  return {
    team = state.thrower(match),
    speed = clamp(slipped("speed", chance.SPEED), 0, SHEET.topSpeed),
    broom = clamp(slipped("broom", chance.BROOM), -SHEET.widestBroom, SHEET.widestBroom),
    turn = called.turn,
    sweep = called.sweep,
  }
end

return execution
