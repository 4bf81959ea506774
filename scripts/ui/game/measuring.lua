-- A count that is too close to see: a stick goes from one stone to the other.
local clamp = require("base.numbers").clamp
local hogline = require("hogline")

local measuring = {}

measuring.SECONDS = 3.4
-- Metres between two stones' distances from the tee.
local CLOSE = 0.05
-- Seconds: when the stick reaches the first stone, leaves it, and reaches the second.
local FIRST, LEAVES, SECOND = 0.8, 1.3, 2.4

---@param stones hogline.Stone[]
---@param within? number metres
---@return hogline.Stone[]? a stone of each team, the closer first, if their order decides a point
function measuring.rivals(stones, within)
  local order = hogline.shotOrder(stones)
  local _, points = hogline.scoreEnd(stones)
  local closer = order[math.max(points, 1)]
  local other = order[math.max(points, 1) + 1]
  if not other or other.team == closer.team then return nil end
  local gap = hogline.distanceFromTee(other) - hogline.distanceFromTee(closer)
  return gap < (within or CLOSE) and { closer, other } or nil
end

---@param stone hogline.Stone
---@return number metres from the tee to its edge
function measuring.reach(stone)
  return math.max(hogline.distanceFromTee(stone) - hogline.SHEET.stoneRadius, 0)
end

---@param rivals hogline.Stone[]
---@param seconds number
---@return hogline.Stone[] those that have been measured by then. The closer is kept for last.
function measuring.measured(rivals, seconds)
  return { seconds >= FIRST and rivals[2] or nil, seconds >= SECOND and rivals[1] or nil }
end

---@param rivals hogline.Stone[]
---@param seconds number
---@return Stick
function measuring.stick(rivals, seconds)
  local function eased(from, to)
    local done = clamp((seconds - from) / (to - from), 0, 1)
    return done * done * (3 - 2 * done)
  end
  local first = math.atan(rivals[2].y, rivals[2].x)
  local turn = (math.atan(rivals[1].y, rivals[1].x) - first + math.pi) % (2 * math.pi) - math.pi
  local swung = eased(LEAVES, SECOND)
  local length = measuring.reach(rivals[2]) * (eased(0, FIRST) - swung)
    + measuring.reach(rivals[1]) * swung
  local rings = {}
  for i, stone in ipairs(measuring.measured(rivals, seconds)) do
    rings[i] = { radius = measuring.reach(stone), team = stone.team }
  end
  return { angle = first + turn * swung, length = length, rings = rings }
end

return measuring
