-- Lengths, turns, places and calls, in the reader's own units and hand.
local names = require("curling.names")
local places = require("curling.places")
local strings = require("base.strings")
local weights = require("curling.weights")

local words = {}

---How the reader speaks. The settings are one of these.
---@class Dialect
---@field units? "metres"|"feet"
---@field hand? "right"|"left" of the person at this screen

local INCH = 0.0254
local COUNTS = { "one", "two", "three", "four", "five", "six", "seven", "eight" }

---@param count integer of stones or points
---@return string
function words.count(count) return COUNTS[count] or tostring(count) end

---A chance as people say it. Only a finished game is certain.
---@param chance number
---@return string
function words.chance(chance)
  if chance > 0 and chance < 0.005 then return "<1%" end
  if chance < 1 and chance > 0.995 then return ">99%" end
  return ("%.0f%%"):format(100 * chance)
end

---A length as it is judged by eye: "25 cm", "1.4 m", "10 in" or "4½ ft".
---@param metres number whose sign is ignored
---@param dialect Dialect
---@return string
function words.length(metres, dialect)
  metres = math.abs(metres)
  if dialect.units ~= "feet" then
    return metres < 0.995 and ("%.0f cm"):format(100 * metres) or ("%.1f m"):format(metres)
  end
  local halves = math.floor(metres / INCH / 6 + 0.5)
  if halves < 3 then return ("%.0f in"):format(metres / INCH) end
  return ("%d%s ft"):format(halves // 2, halves % 2 == 1 and "½" or "")
end

---A length as it is measured: "29.5 cm", "11.6 in" or "3 ft 2.4 in".
---@param metres number
---@param dialect Dialect
---@return string
function words.measure(metres, dialect)
  if dialect.units ~= "feet" then return ("%.1f cm"):format(100 * metres) end
  local tenths = math.floor(metres / INCH * 10 + 0.5)
  return (tenths >= 120 and tenths // 120 .. " ft " or "") .. ("%.1f in"):format(tenths % 120 / 10)
end

---@param turn integer
---@param dialect Dialect
---@return "in-turn"|"out-turn"|"straight"
function words.turn(turn, dialect) return names.turn(turn, dialect.hand) end

---@param y number of the broom
---@param dialect Dialect
---@return string such as "4 ft left"
function words.broom(y, dialect)
  if math.abs(y) < 0.015 then return "on the centre line" end
  return words.length(y, dialect) .. " " .. places.side(y)
end

---@param ice hogline.Ice
---@param speed number
---@return string such as "hack weight"
function words.weight(ice, speed)
  local name = weights.of(ice, ice:runOut(speed)).name
  return ((name == "top" or name == "back") and name .. "-house" or name) .. " weight"
end

---With no dialect it names only the ring, as the terminal does unless it is asked for more.
---@param point hogline.Point
---@param dialect? Dialect
---@return string such as "in the top four", "on the button" or "as a corner guard"
function words.lying(point, dialect)
  local ring = places.ring(point)
  local place = places.name(point)
  if ring == "button" then return "on the button" end
  if places.isGuard(point) then return "as a " .. (dialect and place or places.guard(point)) end
  if not ring then return place == "wing" and "in the wing" or "behind the tee line" end
  if not dialect then return ("in the %s-foot"):format(ring) end
  return (place:find("biter") and "as a " or place:find("side") and "at the " or "in the ") .. place
end

---@param past number metres beyond the tee
---@param dialect Dialect
---@return string such as "4 ft short of the tee"
function words.depth(past, dialect)
  if math.abs(past) < 0.05 then return "on the tee line" end
  return words.length(past, dialect) .. (past < 0 and " short of the tee" or " past the tee")
end

---A shot as a skip calls it: "Out-turn draw to the top four", or "In-turn double, normal weight".
---@param deed Deed
---@param shot hogline.Shot
---@param ice hogline.Ice
---@param dialect Dialect
---@return string
function words.call(deed, shot, ice, dialect)
  local isHit = deed.struck and #deed.gone > 0 or deed.kind == "tick"
  local weight = isHit and words.weight(ice, shot.speed)
  if deed.kind == "peel" and weight == "peel weight" then weight = false end
  return strings.capitalised(words.turn(shot.turn, dialect))
    .. " "
    .. names.shot(deed)
    .. (weight and ", " .. weight or "")
end

return words
