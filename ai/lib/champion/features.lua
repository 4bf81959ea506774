-- What a skip sees in a house, as numbers for the network. Most are zero, and are left out.
-- The fitted weights depend on every line of this: after a change, fit them again.
local SHEET = require("hogline").SHEET

local abs, max, sqrt = math.abs, math.max, math.sqrt
local DIAMETER, HOUSE = 2 * SHEET.stoneRadius, SHEET.houseRadius + SHEET.stoneRadius

-- Each team has a block of features: some for each of its best stones, then some for them all.
local BEST_STONES, PER_STONE, PER_TEAM = 3, 11, 8
local BLOCK = BEST_STONES * PER_STONE + PER_TEAM

local features = { COUNT = 2 * BLOCK }

---Pairs of a feature's number and its value, one after the other.
---@alias champion.Features number[]

-- Reused, since a search reads thousands of houses.
local list, length, order, distances = {}, 0, {}, {}

---@param feature integer
---@param value number
local function note(feature, value)
  if value == 0 then return end
  list[length + 1], list[length + 2], length = feature, value, length + 2
end

---Fills `order` with the stones in the house, closest first.
---@param stones hogline.Stone[]
---@return integer count
local function measure(stones)
  local count = 0
  for i = 1, #stones do
    local stone = stones[i]
    local distance, place = sqrt(stone.x * stone.x + stone.y * stone.y), count
    if distance <= HOUSE then
      while place > 0 and distances[place] > distance do
        order[place + 1], distances[place + 1], place = order[place], distances[place], place - 1
      end
      order[place + 1], distances[place + 1], count = stone, distance, count + 1
    end
  end
  return count
end

---How hard a stone is to remove: what hides it, and what it would jam on.
---@param first integer
---@param stone hogline.Stone
---@param stones hogline.Stone[]
local function noteShelter(first, stone, stones)
  local ownCover, otherCover, ownBacking, otherBacking = 0, 0, 0, 0
  for i = 1, #stones do
    local other = stones[i]
    local ahead, aside = stone.x - other.x, abs(stone.y - other.y)
    if aside < 0.4 and ahead > 0.2 then
      local cover = aside < 0.06 and 1 or (0.4 - aside) / 0.34
      if other.team == stone.team then
        ownCover = max(ownCover, cover)
      else
        otherCover = max(otherCover, cover)
      end
    elseif aside < DIAMETER and ahead < -0.1 then
      local backing = (1 - aside / DIAMETER) * DIAMETER / sqrt(ahead * ahead + aside * aside)
      if other.team == stone.team then
        ownBacking = max(ownBacking, backing)
      else
        otherBacking = max(otherBacking, backing)
      end
    end
  end
  note(first, ownCover)
  note(first + 1, otherCover)
  note(first + 2, ownBacking)
  note(first + 3, otherBacking)
end

---@param first integer
---@param stones hogline.Stone[]
---@param team hogline.Team
local function noteGuards(first, stones, team)
  local centre, corner, tight, count = 0, 0, 0, 0
  for i = 1, #stones do
    local stone = stones[i]
    local x, y = stone.x, abs(stone.y)
    if stone.team == team and x < 0 and x * x + y * y > HOUSE * HOUSE then
      centre, corner = centre + max(1 - y / 0.5, 0), corner + max(1 - abs(y - 0.9) / 0.7, 0)
      tight, count = tight + max(1 + (x + 2) / 3, 0) * max(1 - y / 1.5, 0), count + 1
    end
  end
  note(first, centre)
  note(first + 1, corner)
  note(first + 2, tight)
  note(first + 3, count / 2)
end

---@param a hogline.Stone
---@param b hogline.Stone
---@return number from 0 to 1: stones that are close, and not level, can go in one shot
local function doubleness(a, b)
  local along, across = abs(a.x - b.x), abs(a.y - b.y)
  local apart = sqrt(along * along + across * across)
  return (0.4 + 0.6 * along / apart) / (1 + apart * apart / 2)
end

---@param base integer
---@param stones hogline.Stone[]
---@param inHouse integer
---@param team hogline.Team
local function noteTeam(base, stones, inHouse, team)
  local rank, theirsCloser, counting, double, best = 0, 0, 0, 0, nil
  for place = 1, inHouse do
    local stone, distance = order[place], distances[place]
    if stone.team ~= team then
      theirsCloser = theirsCloser + 1
    else
      if rank < BEST_STONES then
        local first = base + rank * PER_STONE
        note(first + 1, 1)
        note(first + 2, 1 - distance / HOUSE)
        note(first + 3, max(1 - distance / 0.5, 0))
        note(first + 4, stone.x / HOUSE)
        note(first + 5, max(1 - abs(stone.y) / 0.6, 0))
        note(first + 6, theirsCloser == 0 and 1 or 0)
        note(first + 7, theirsCloser == 1 and 1 or 0)
        noteShelter(first + 8, stone, stones)
        double = best and max(double, doubleness(best, stone)) or 0
      end
      rank, counting, best = rank + 1, counting + (theirsCloser == 0 and 1 or 0), best or stone
    end
  end
  local first = base + BEST_STONES * PER_STONE
  note(first + 1, double)
  note(first + 2, max(rank - BEST_STONES, 0))
  note(first + 3, max(counting - BEST_STONES, 0))
  note(first + 4, best and best ~= order[1] and doubleness(best, order[1]) or 0)
  noteGuards(first + 5, stones, team)
end

---@param stones hogline.Stone[]
---@param team hogline.Team that throws next
---@return champion.Features list good until the next call
---@return integer length
function features.read(stones, team)
  length = 0
  local inHouse = measure(stones)
  noteTeam(0, stones, inHouse, team)
  noteTeam(BLOCK, stones, inHouse, team == "red" and "yellow" or "red")
  return list, length
end

return features
