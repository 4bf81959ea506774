-- Where a stone lies, as a curler tells it.
local hogline = require("hogline")

local SHEET = hogline.SHEET

local places = {}

-- Metres: how far a centre guard may be from the line.
local CENTRE = 0.5
-- Metres from the tee: where tight guards end, and where long ones begin.
local TIGHT = -3
local LONG = -4.6
local RINGS = {
  { name = "button", radius = SHEET.buttonRadius },
  { name = "four", radius = SHEET.fourFootRadius },
  { name = "eight", radius = SHEET.eightFootRadius },
  { name = "twelve", radius = SHEET.houseRadius },
}

---In the free guard zone: wholly short of the tee line, and not biting the house. A stone that a
---contact left in play on or before the hog line is a guard too.
---@param stone hogline.Point
---@return boolean
function places.isGuard(stone) return stone.x + SHEET.stoneRadius < 0 and not hogline.inHouse(stone) end

---@param point hogline.Point
---@return "button"|"four"|"eight"|"twelve"|nil the innermost that a stone there touches
function places.ring(point)
  for _, ring in ipairs(RINGS) do
    if hogline.distanceFromTee(point) <= ring.radius + SHEET.stoneRadius then return ring.name end
  end
end

---@param point hogline.Point
---@return "centre guard"|"corner guard"
function places.guard(point) return math.abs(point.y) < CENTRE and "centre guard" or "corner guard" end

---@param point hogline.Point of a stone in play
---@return string such as "top four", "side of the eight", "back biter" or "long corner guard"
function places.name(point)
  if places.isGuard(point) then
    if point.x > TIGHT then return "tight " .. places.guard(point) end
    return (point.x < LONG and "long " or "") .. places.guard(point)
  end
  local ring = places.ring(point)
  if not ring then return point.x > SHEET.stoneRadius and "back corner" or "wing" end
  if ring == "button" then return ring end
  local part = point.x < 0 and "top" or "back"
  if math.abs(point.y) > 1.5 * math.abs(point.x) then part = "side" end
  if hogline.distanceFromTee(point) > SHEET.houseRadius then return part .. " biter" end
  return part == "side" and "side of the " .. ring or part .. " " .. ring
end

---@param y number
---@return "left"|"right" as the thrower sees it
function places.side(y) return y > 0 and "left" or "right" end

---@param y number
---@return boolean whether a skip who is standing on the sheet can hold the broom there
function places.holdsBroom(y) return math.abs(y) <= SHEET.sideLine end

return places
