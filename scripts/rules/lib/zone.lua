-- The free guard zone.
local hogline = require("hogline")
local places = require("curling.places")

local RADIUS = hogline.SHEET.stoneRadius

local zone = {}

zone.isGuard = places.isGuard

---The no-tick rule's centre guard, which touches the line.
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
