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
-- Metres: what is left between stones that are parted, and the x past which a stone is out of play.
local GAP = 0.001
local BACK = SHEET.backLine + SHEET.stoneRadius
local ROUNDS = 1000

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

---@param stone hogline.Point which is moved onto the part of the sheet where it can lie
local function confine(stone)
  local clear = SHEET.stoneRadius + GAP
  stone.x = numbers.clamp(stone.x, SHEET.hogLine + clear, BACK - GAP)
  stone.y = numbers.clamp(stone.y, clear - SHEET.sideLine, SHEET.sideLine - clear)
end

---@param a hogline.Point
---@param b hogline.Point
---@param angle number radians: the way to part them if neither is to any side of the other
---@return boolean whether they overlapped
local function part(a, b, angle)
  local distance = numbers.distance(a, b)
  if distance >= DIAMETER then return false end
  local way = { x = math.cos(angle), y = math.sin(angle) }
  if distance > GAP then way = { x = (a.x - b.x) / distance, y = (a.y - b.y) / distance } end
  local push = (DIAMETER + GAP - distance) / 2
  for stone, sign in pairs({ [a] = 1, [b] = -1 }) do
    stone.x = stone.x + sign * push * way.x
    stone.y = stone.y + sign * push * way.y
    confine(stone)
  end
  return true
end

---@param stones hogline.Point[] which are moved
local function separate(stones)
  for _ = 1, ROUNDS do
    local isMoved = false
    for i, stone in ipairs(stones) do
      for j = 1, i - 1 do
        isMoved = part(stone, stones[j], i + j) or isMoved
      end
    end
    if not isMoved then return end
  end
end

---Makes a position that the engine can play of stones that were charted, however they overlap.
---@param stones hogline.Stone[]
---@return hogline.Stone[] without any that is through the house, which would count if it were brought back
function easing.intoPlay(stones)
  local eased = {}
  for _, stone in ipairs(stones) do
    if stone.x < BACK then
      table.insert(
        eased,
        { id = #eased + 1, x = stone.x + 0.0, y = stone.y + 0.0, team = stone.team }
      )
      confine(eased[#eased])
    end
  end
  separate(eased)
  return eased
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
  separate(eased)
  return eased, ("Stones that overlapped by %.1f cm were eased apart."):format(100 * worst.depth)
end

return easing
