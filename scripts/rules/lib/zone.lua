-- The free guard zone.
local hogline = require("hogline")

local RADIUS = hogline.SHEET.stoneRadius

local zone = {}

---Wholly short of the tee line, and not biting the house. A stone that a contact left in play on
---or before the hog line counts as in the zone.
---@param stone hogline.Point
---@return boolean
function zone.isGuard(stone) return stone.x + RADIUS < 0 and not hogline.inHouse(stone) end

---@param stone hogline.Point
---@return boolean
function zone.isCentreGuard(stone) return zone.isGuard(stone) and math.abs(stone.y) <= RADIUS end

---@param match hogline.Match
---@param test fun(stone: hogline.Point): boolean
---@return integer[] ids of the stones that pass, of the team that is not throwing
function zone.opposing(match, test)
  local ids = {}
  for _, stone in ipairs(match.stones) do
    if stone.team ~= match.thrower and test(stone) then table.insert(ids, stone.id) end
  end
  return ids
end

---Whether any of these centre guards is still in play, but off the line or out of the zone.
---@param ids integer[]
---@param after hogline.Stone[]
---@return boolean
function zone.isTicked(ids, after)
  for _, id in ipairs(ids) do
    for _, stone in ipairs(after) do
      if stone.id == id and not zone.isCentreGuard(stone) then return true end
    end
  end
  return false
end

return zone
