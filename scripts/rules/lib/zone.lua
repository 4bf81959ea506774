-- The free guard zone, and the two rules that protect stones in it.
local hogline = require("hogline")

local RADIUS = hogline.SHEET.stoneRadius

local guards = {}

---Wholly short of the tee line, and not biting the house. A stone that a contact left in play on
---or before the hog line counts as in the zone.
---@param stone hogline.Point
---@return boolean
function guards.inZone(stone) return stone.x + RADIUS < 0 and not hogline.inHouse(stone) end

---@param stone hogline.Point
---@return boolean
local function isCentreGuard(stone) return guards.inZone(stone) and math.abs(stone.y) <= RADIUS end

---A team's guards.
---@param stones hogline.Stone[]
---@param team hogline.Team
---@return integer[] ids of all of them
---@return integer[] ids of those that touch the centre line
function guards.of(stones, team)
  local all, centre = {}, {}
  for index, stone in ipairs(stones) do
    if stone.team == team and guards.inZone(stone) then table.insert(all, stone.id or index) end
    if stone.team == team and isCentreGuard(stone) then table.insert(centre, stone.id or index) end
  end
  return all, centre
end

---Whether any of these centre guards is still in play, but off the line or out of the zone.
---@param ids integer[]
---@param after hogline.Stone[]
---@return boolean
function guards.ticked(ids, after)
  for _, id in ipairs(ids) do
    for _, stone in ipairs(after) do
      if stone.id == id and not isCentreGuard(stone) then return true end
    end
  end
  return false
end

return guards
