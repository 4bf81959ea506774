-- Where a stone that is put down by hand can lie: in play, and on no other.
local SHEET = require("hogline").SHEET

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
  local function tidy(value, min, max)
    return math.floor(GRID * math.max(min, math.min(value, max)) + 0.5) / GRID
  end
  return { x = tidy(x, FRONT, BACK), y = tidy(y, -SIDE, SIDE) }
end

---@param a hogline.Point
---@param b hogline.Point
---@return number
local function distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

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
      local half = distance(stone, other) / 2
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
    local isBetter = not best or distance(point, wanted) < distance(best, wanted)
    for _, stone in ipairs(isBetter and others or {}) do
      isBetter = isBetter and distance(point, stone) > 2 * RADIUS
    end
    best = isBetter and point or best
  end
  return best
end

return placing
