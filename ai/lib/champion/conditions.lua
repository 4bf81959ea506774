-- What the network is told besides the house and the stakes. It is trained over a range of each, so it
-- also suits a level or an ice that it has never met.
local hands = require("champion.hands")

local conditions = {}

-- Metres before the tee, where a guard usually lies.
local GUARD = 3.5

---@class champion.Game
---@field stonesPerEnd integer
---@field blankLosesHammer? boolean
---@field isDoubles boolean
---@field isLong boolean which is taken to mean that guards are protected

---@param stonesPerEnd integer
---@param blankLosesHammer? boolean
---@return champion.Game
function conditions.game(stonesPerEnd, blankLosesHammer)
  local isDoubles = blankLosesHammer == true and stonesPerEnd <= 10
  return {
    stonesPerEnd = stonesPerEnd,
    blankLosesHammer = blankLosesHammer,
    isDoubles = isDoubles,
    isLong = stonesPerEnd > 8 and not isDoubles,
  }
end

---In steps, so that ice which is read a little differently after each stone stays the same to it.
---@param value number
---@param most number that it has been trained on
---@return number from 0 to 2
local function scaled(value, most) return math.floor(40 * math.min(value / most, 1) + 0.5) / 20 end

---@param ours champion.Hands
---@return number metres of broom by which a draw to the button clears a centre guard
local function roomPastGuard(ours)
  local speed, broom = ours.draw(0, 0, 1)
  local passes = speed and hands.broomThrough(ours, { x = -GUARD, y = 0 }, speed)
  return passes and math.abs(broom - passes) or 0
end

---@param game champion.Game
---@param ours champion.Hands
---@return number[]
function conditions.inputs(game, ours)
  local ice = ours.ice
  local short = math.max(ice:weightFor(ice.length) - hands.usualMiss(ours, "draw", "speed"), 0)
  return {
    scaled(math.sqrt(math.max(ice.length - ice:runOut(short), 0)), 0.85),
    scaled(math.sqrt(hands.usualMiss(ours, "draw", "broom")), 0.5),
    scaled(math.sqrt(hands.usualMiss(ours, "hit", "broom")), 0.5),
    scaled(roomPastGuard(ours), 0.8),
    scaled(1 - ice.restitution, 0.2),
    game.isLong and 1 or 0,
    game.isDoubles and 1 or 0,
  }
end

return conditions
