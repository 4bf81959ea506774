-- A shot's one name, whoever is speaking.
local intent = require("curling.intent")
local places = require("curling.places")

local names = {}

---@type table<ShotKind, string>
names.KINDS = {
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

---@param point hogline.Point
---@return string such as "to the top four" or "for a corner guard"
local function towards(point)
  local place = places.name(point)
  return ((place:find("guard") or place:find("biter")) and "for a " or "to the ") .. place
end

---@param deed Deed
---@return string
local function takeoutName(deed)
  if deed.removed == 0 then return "takeout of own stone" end
  if deed.removed > 2 then
    return deed.removed == 3 and "triple" or deed.removed .. "-stone takeout"
  end
  return names.KINDS[deed.kind]
end

---@param deed Deed
---@return string such as "come-around to the top four", "tight centre guard" or "double"
function names.shot(deed)
  local kind, stop = deed.kind, deed.stop
  if kind == "guard" then return places.name(assert(stop)) end
  if kind == "takeout" or kind == "double" then return takeoutName(deed) end
  local isPlaced = kind == "draw" or kind == "comeAround" or kind == "hitAndRoll"
  local point = isPlaced and stop or (kind == "tap" or kind == "raise") and deed.moved
  return names.KINDS[kind] .. (point and " " .. towards(point) or "")
end

---What an opponent says as it calls a shot.
---@param view hogline.View
---@param shot hogline.Shot with the sweeping that it counts on
---@return string such as "Draw to the top four"
function names.call(view, shot) return (names.shot(intent.of(view, shot)):gsub("^%l", string.upper)) end

return names
