-- What a skip would call a stone or a draw.
local hogline = require("hogline")
local zone = require("rules.lib.zone")

local SHEET = hogline.SHEET

local words = {}

---@param view hogline.View
---@param stone hogline.Stone|hogline.Point
---@return string
function words.name(view, stone)
  local shotRock = hogline.shotOrder(view.stones)[1]
  if shotRock and shotRock.x == stone.x and shotRock.y == stone.y then return "the shot rock" end
  return (stone.team == view.team and "our " or "their ")
    .. (zone.isGuard(stone) and "guard" or "stone")
end

---@param point hogline.Point
---@return string
function words.drawCall(point)
  local distance = hogline.distanceFromTee(point)
  if distance <= SHEET.buttonRadius then return "Draw to the button" end
  if distance <= SHEET.fourFootRadius then return "Draw to the four-foot" end
  if distance <= SHEET.eightFootRadius then return "Draw to the eight-foot" end
  if hogline.inHouse(point) or point.x > 0 then return "Draw to the twelve-foot" end
  return math.abs(point.y) < 0.5 and "Centre guard" or "Corner guard"
end

return words
