-- A curler's vocabulary: lengths, turns, weights, places and shots. Every sentence in the window and the
-- terminal takes its terms from here.
local hogline = require("hogline")
local strings = require("base.strings")
local weights = require("curling.weights")

local SHEET = hogline.SHEET

local words = {}

---How the reader speaks. The settings are one of these.
---@class Dialect
---@field units? "metres"|"feet"
---@field hand? "right"|"left"

local INCH = 0.0254
-- Metres: how far a centre guard may be from the line, and where tight guards end and long ones begin.
local CENTRE, TIGHT, LONG = 0.5, -3, -4.6
local RINGS = {
  { SHEET.buttonRadius, "button" },
  { SHEET.fourFootRadius, "four" },
  { SHEET.eightFootRadius, "eight" },
  { SHEET.houseRadius, "twelve" },
}

---@type table<ShotKind, string>
words.KINDS = {
  draw = "draw",
  comeAround = "come-around",
  freeze = "freeze",
  guard = "guard",
  tap = "tap",
  raise = "raise",
  tick = "tick",
  takeout = "takeout",
  hitAndRoll = "hit-and-roll",
  peel = "peel",
  double = "double",
  runBack = "run-back",
  through = "throw-through",
  hogged = "hogged stone",
}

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

---A right-hander's in-turn is clockwise, and curls to the right.
---@param turn integer
---@param dialect Dialect
---@return "in-turn"|"out-turn"|"straight"
function words.turn(turn, dialect)
  if turn == 0 then return "straight" end
  return (turn == -1) == (dialect.hand ~= "left") and "in-turn" or "out-turn"
end

---@param y number
---@return "left"|"right" as the thrower sees it
function words.side(y) return y > 0 and "left" or "right" end

---@param ice hogline.Ice
---@param speed number
---@return string such as "hack weight"
function words.weight(ice, speed)
  local name = weights.of(ice, ice:runOut(speed)).name
  return ((name == "top" or name == "back") and name .. "-house" or name) .. " weight"
end

---@param point hogline.Point
---@return "button"|"four"|"eight"|"twelve"|nil the innermost that a stone there touches
function words.ring(point)
  for _, ring in ipairs(RINGS) do
    if hogline.distanceFromTee(point) <= ring[1] + SHEET.stoneRadius then return ring[2] end
  end
end

---@param point hogline.Point
---@return "centre guard"|"corner guard"
function words.guard(point) return math.abs(point.y) < CENTRE and "centre guard" or "corner guard" end

---@param point hogline.Point of a stone in play
---@return string such as "top four", "side of the eight", "back biter" or "long corner guard"
function words.place(point)
  local ring = words.ring(point)
  if not ring and point.x > 0 then return "back corner" end
  if not ring then
    return (point.x > TIGHT and "tight " or point.x < LONG and "long " or "") .. words.guard(point)
  end
  if ring == "button" then return ring end
  local part = math.abs(point.y) > 1.5 * math.abs(point.x) and "side"
    or point.x < 0 and "top"
    or "back"
  if hogline.distanceFromTee(point) > SHEET.houseRadius then return part .. " biter" end
  return part == "side" and "side of the " .. ring or part .. " " .. ring
end

---@param point hogline.Point
---@return string such as "to the top four" or "for a corner guard"
local function towards(point)
  local place = words.place(point)
  return ((place:find("guard") or place:find("biter")) and "for a " or "to the ") .. place
end

---With no dialect it names only the ring, as the terminal does unless it is asked for more.
---@param point hogline.Point
---@param dialect? Dialect
---@return string such as "in the top four", "on the button" or "as a corner guard"
function words.lying(point, dialect)
  local ring, place = words.ring(point), words.place(point)
  if ring == "button" then return "on the button" end
  if not ring and point.x > 0 then return "behind the tee line" end
  if not ring then return "as a " .. (dialect and place or words.guard(point)) end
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

---@param deed Deed
---@return string
local function takeoutName(deed)
  if deed.removed == 0 then return "takeout of own stone" end
  if deed.removed > 2 then
    return deed.removed == 3 and "triple" or deed.removed .. "-stone takeout"
  end
  return words.KINDS[deed.kind]
end

---@param deed Deed
---@return string such as "come-around to the top four", "tight centre guard" or "double"
function words.shot(deed)
  local kind, stop = deed.kind, deed.stop
  if kind == "guard" then return words.place(assert(stop)) end
  if kind == "takeout" or kind == "double" then return takeoutName(deed) end
  local isPlaced = kind == "draw" or kind == "comeAround" or kind == "hitAndRoll"
  local point = isPlaced and stop or (kind == "tap" or kind == "raise") and deed.moved
  return words.KINDS[kind] .. (point and " " .. towards(point) or "")
end

---A shot as a skip calls it: "Out-turn draw to the top four", or "In-turn double, normal weight".
---@param deed Deed
---@param shot hogline.Shot
---@param ice hogline.Ice
---@param dialect Dialect
---@return string
function words.call(deed, shot, ice, dialect)
  local isHit = deed.removed > 0 and deed.kind ~= "peel" or deed.kind == "tick"
  return strings.capitalised(words.turn(shot.turn, dialect))
    .. " "
    .. words.shot(deed)
    .. (isHit and ", " .. words.weight(ice, shot.speed) or "")
end

return words
