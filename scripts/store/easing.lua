-- Stones that were measured by eye often overlap a little. This moves them apart.
local errors = require("base.errors")
local hogline = require("hogline")
local numbers = require("base.numbers")
local tables = require("base.tables")

local SHEET = hogline.SHEET
local DIAMETER = 2 * SHEET.stoneRadius

local easing = {}

-- Metres of overlap: what the engine eases by itself, and the most that is eased here.
local SLIGHT, MOST = 0.01, 0.05
-- Metres. Typed decimals are not exact.
local ROUNDING = 1e-12
local ROUNDS = 200

---@class Overlap
---@field depth number metres
---@field earlier? integer
---@field later? integer

---@param stones hogline.Point[]
---@return Overlap
local function worstOverlap(stones)
  local worst = { depth = 0 }
  for i, stone in ipairs(stones) do
    for j = 1, i - 1 do
      local depth = DIAMETER - numbers.distance(stone, stones[j])
      if depth > worst.depth then worst = { depth = depth, earlier = j, later = i } end
    end
  end
  return worst
end

---@param overlap Overlap
local function refuse(overlap)
  local field = ("stones[%d]"):format(overlap.later)
  -- Rounded up, so that it never reads as the limit itself.
  local centimetres = math.ceil(1000 * (overlap.depth - ROUNDING)) / 10
  local form = "%s overlaps stones[%d] by %.1f cm, and the limit is %g cm"
  errors.failField(field, form, field, overlap.earlier, centimetres, 100 * MOST)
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

---Whatever is not a list of points is left for the caller's checks to refuse.
---@param stones unknown
---@return unknown stones
---@return string? note if they were moved
function easing.apart(stones)
  local fits = type(stones) == "table" and #stones <= SHEET.maxStones
  local isMeasured, worst = pcall(worstOverlap, fits and stones or {})
  if not isMeasured or worst.depth <= SLIGHT then return stones end
  if worst.depth > MOST + ROUNDING then refuse(worst) end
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
  return eased, ("Stones that overlapped by %.1f cm were eased apart."):format(100 * worst.depth)
end

return easing
