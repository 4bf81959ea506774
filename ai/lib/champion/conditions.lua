-- What the network is told besides the house and the stakes. It is trained over a range of each, so it
-- also suits a level or an ice that it has never met.
local hands = require("search.hands")
local hogline = require("hogline")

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
  local speed, broom = ours.drawSight(0, 0, 1)
  local how = { ice = ours.ice, turn = 1, speed = speed, sweep = ours.sweep }
  local onGuard = speed and hogline.aim({ x = -GUARD, y = 0 }, how)
  return onGuard and math.abs(broom - onGuard.broom) or 0
end

---@param ours champion.Hands
---@param kind search.Kind
---@param part "speed"|"broom"
---@return number the average size of what is left of a miss
local function usualMiss(ours, kind, part)
  local slips = hands.slips(ours, kind, 64)
  local sum = 0
  for _, slip in ipairs(slips) do
    sum = sum + math.abs(slip[part])
  end
  return sum / #slips
end

---What has been measured of the hands that are still in use.
---@type table<champion.Hands, number[]>
local measured = setmetatable({}, { __mode = "k" })

---@param ours champion.Hands
---@return number[]
local function measure(ours)
  local ice = ours.ice
  local short = math.max(ice:weightFor(ice.length) - usualMiss(ours, ours.draw, "speed"), 0)
  return {
    scaled(math.sqrt(math.max(ice.length - ice:runOut(short), 0)), 0.85),
    scaled(math.sqrt(usualMiss(ours, ours.draw, "broom")), 0.5),
    scaled(math.sqrt(usualMiss(ours, ours.hit, "broom")), 0.5),
    scaled(roomPastGuard(ours), 0.8),
    scaled(1 - ice.restitution, 0.2),
  }
end

---@param game champion.Game
---@param ours champion.Hands
---@return number[]
function conditions.inputs(game, ours)
  measured[ours] = measured[ours] or measure(ours)
  local inputs = { table.unpack(measured[ours]) }
  table.insert(inputs, game.isLong and 1 or 0)
  table.insert(inputs, game.isDoubles and 1 or 0)
  return inputs
end

return conditions
