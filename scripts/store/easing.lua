-- Stones that were measured by eye often overlap a little. This moves them apart.
local hogline = require("hogline")
local numbers = require("base.numbers")
local tables = require("base.tables")

local SHEET = hogline.SHEET
local DIAMETER = 2 * SHEET.stoneRadius

local easing = {}

-- Metres of overlap: what the engine eases by itself, and the most that is eased here.
local SLIGHT, MOST = 0.01, 0.05
local ROUNDS = 200

---@param stones hogline.Point[]
---@return number metres
local function worstOverlap(stones)
  local worst = 0
  for i, stone in ipairs(stones) do
    for j = 1, i - 1 do
      worst = math.max(worst, DIAMETER - numbers.distance(stone, stones[j]))
    end
  end
  return worst
end

---@param a hogline.Point
---@param b hogline.Point
local function part(a, b)
  local distance, side = numbers.distance(a, b), SHEET.sideLine - SHEET.stoneRadius - 0.001
  local push = math.max(DIAMETER + 0.001 - distance, 0) / 2 / distance
  local dx, dy = push * (a.x - b.x), push * (a.y - b.y)
  for stone, sign in pairs(distance < DIAMETER and { [a] = 1, [b] = -1 } or {}) do
    stone.x = math.min(stone.x + sign * dx, SHEET.backLine + SHEET.stoneRadius - 0.001)
    stone.y = numbers.clamp(stone.y + sign * dy, -side, side)
  end
end

---Whatever is not a list of points, or overlaps by more, is left for the caller's checks to refuse.
---@param stones unknown
---@return unknown stones
---@return string? note if they were moved
function easing.apart(stones)
  local fits = type(stones) == "table" and #stones <= SHEET.maxStones
  local isMeasured, worst = pcall(worstOverlap, fits and stones or {})
  if not (isMeasured and worst > SLIGHT and worst <= MOST) then return stones end
  local eased = tables.copy(stones)
  for i, stone in ipairs(stones) do
    eased[i] = tables.copy(stone)
  end
  for _ = 1, ROUNDS do
    for i, stone in ipairs(eased) do
      for j = 1, i - 1 do
        part(stone, eased[j])
      end
    end
  end
  return eased, ("Stones that overlapped by %.1f cm were eased apart."):format(100 * worst)
end

return easing
