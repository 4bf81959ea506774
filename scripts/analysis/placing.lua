-- Where a stone that is put down by hand can lie: in play, and on no other.
local SHEET = require("hogline").SHEET
local clamp = require("base.numbers").clamp
local numbers = require("base.numbers")

local placing = {}

-- Stones lie on whole millimetres, so that a saved position reads well.
local GRID, RADIUS = 1000, SHEET.stoneRadius
local APART, EDGE = 2 * RADIUS + 1 / GRID, 2 / GRID
local FRONT, BACK, SIDE =
  SHEET.hogLine + RADIUS + EDGE, SHEET.backLine + RADIUS - EDGE, SHEET.sideLine - RADIUS - EDGE

---@param point hogline.Point
---@return boolean
function placing.isNearPlay(point)
  return point.x > FRONT - 2 * RADIUS
    and point.x < BACK + 2 * RADIUS
    and math.abs(point.y) < SIDE + 2 * RADIUS
end

---@param x number
---@param y number
---@return hogline.Point
local function inPlay(x, y)
  return { x = numbers.round(clamp(x, FRONT, BACK), 3), y = numbers.round(clamp(y, -SIDE, SIDE), 3) }
end

---The wanted point, and those where a stone would be frozen to one other or to two.
---@param others hogline.Point[]
---@param wanted hogline.Point
---@return hogline.Point[]
local function candidates(others, wanted)
  local found = { inPlay(wanted.x, wanted.y) }
  local function around(stone, angle)
    found[#found + 1] = inPlay(stone.x + APART * math.cos(angle), stone.y + APART * math.sin(angle))
  end
  for _, stone in ipairs(others) do
    around(stone, math.atan(wanted.y - stone.y, wanted.x - stone.x))
    for _, other in ipairs(others) do
      local half = numbers.distance(stone, other) / 2
      if other ~= stone and half < APART then
        around(stone, math.atan(other.y - stone.y, other.x - stone.x) + math.acos(half / APART))
      end
    end
  end
  return found
end

---@param others hogline.Point[]
---@param wanted hogline.Point
---@return hogline.Point?
function placing.nearest(others, wanted)
  local best
  for _, point in ipairs(candidates(others, wanted)) do
    local isClear = true
    for _, stone in ipairs(others) do
      isClear = isClear and numbers.distance(point, stone) > 2 * RADIUS
    end
    if
      isClear and (not best or numbers.distance(point, wanted) < numbers.distance(best, wanted))
    then
      best = point
    end
  end
  return best
end

return placing
