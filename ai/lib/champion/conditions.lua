-- What the network is told besides the house and the stakes. It is trained over a range of each, so it
-- also suits a level, an ice or a line-up that it has never met.
local hands = require("search.hands")
local hogline = require("hogline")

local conditions = {}

-- Metres before the tee, where a guard usually lies.
local GUARD = 3.5
-- Each input runs from 0 to this, over what is usual.
local WIDEST = 2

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
---@param usualMost number
---@return number
local function scaled(value, usualMost) return math.floor(40 * value / usualMost + 0.5) / 20 end

---@param ours champion.Hands
---@return number metres of broom by which a draw to the button clears a centre guard
local function roomPastGuard(ours)
  local speed, broom = ours.drawSight(0, 0, 1)
  local how = { ice = ours.ice, turn = 1, speed = speed, sweep = ours.sweep }
  local onGuard = speed and hogline.aim({ x = -GUARD, y = 0 }, how)
  return onGuard and math.abs(broom - onGuard.broom) or 0
end

---@param ours champion.Hands
---@param speed number
---@param part "speed"|"broom"
---@return number the average size of what is left of a miss
local function usualMiss(ours, speed, part)
  local slips = hands.slips(ours, ours.kindOf({ speed = speed, broom = 0, turn = 0 }), 32)
  local sum = 0
  for _, slip in ipairs(slips) do
    sum = sum + math.abs(slip[part])
  end
  return sum / #slips
end

---@class champion.Measures
---@field weight number of a draw
---@field drawLine number
---@field hitLine number
---@field room number
---@field dullness number

---What has been measured of the hands that are still in use.
---@type table<champion.Hands, champion.Measures>
local measured = setmetatable({}, { __mode = "k" })

---@param ours champion.Hands
---@return champion.Measures
local function measuresOf(ours)
  if measured[ours] then return measured[ours] end
  local ice = ours.ice
  local draw = ice:weightFor(ice.length)
  local short = math.max(draw - usualMiss(ours, draw, "speed"), 0)
  measured[ours] = {
    weight = scaled(math.sqrt(math.max(ice.length - ice:runOut(short), 0)), 0.85),
    drawLine = scaled(math.sqrt(usualMiss(ours, draw, "broom")), 0.5),
    hitLine = scaled(math.sqrt(usualMiss(ours, ours.weights[1].speed, "broom")), 0.5),
    room = scaled(roomPastGuard(ours), 0.8),
    dullness = scaled(1 - ice.restitution, 0.2),
  }
  return measured[ours]
end

---@param order champion.Order
---@return string that is the same wherever the network would be told the same
function conditions.key(order)
  local parts = {}
  for i, each in ipairs(order) do
    local own = measuresOf(each)
    parts[i] = ("fffff"):pack(own.weight, own.drawLine, own.hitLine, own.room, own.dullness)
  end
  return table.concat(parts)
end

---@param order champion.Order
---@param name string of a measure
---@param first integer stones to come
---@param last integer
---@param step integer
---@return number? mean if there are any such stones
local function meanOf(order, name, first, last, step)
  local sum = 0
  local count = 0
  for toCome = first, last, step do
    sum = sum + measuresOf(order[toCome])[name]
    count = count + 1
  end
  return count > 0 and sum / count or nil
end

---First come the usual misses, the ice and the kind of game. Then how the throwers who are still to come
---differ from that, in draws and in hits: those of the last stone and the one before it, and the rest
---of each of their teams. Where all throw alike, those are zero.
---@param game champion.Game
---@param order champion.Order
---@param toCome integer
---@return number[]
function conditions.inputs(game, order, toCome)
  local inputs = {}
  local usual = {}
  for i, name in ipairs({ "weight", "drawLine", "hitLine", "room", "dullness" }) do
    usual[name] = math.min(assert(meanOf(order, name, 1, #order, 1)), WIDEST)
    inputs[i] = usual[name]
  end
  table.insert(inputs, game.isLong and 1 or 0)
  table.insert(inputs, game.isDoubles and 1 or 0)
  for first = 1, 4 do
    local last = first <= 2 and math.min(first, toCome) or toCome
    for _, name in ipairs({ "weight", "hitLine" }) do
      local own = meanOf(order, name, first, last, 2) or usual[name]
      table.insert(inputs, math.min(own - usual[name], WIDEST))
    end
  end
  return inputs
end

return conditions
