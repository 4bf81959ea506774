-- A shot's one name, whoever is speaking.
local deeds = require("curling.deeds")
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
local function takeout(deed)
  if deed.removed == 0 then return "takeout of own stone" end
  -- After the last stone, all that matters of the shooter is whether it counts.
  if deed.isLast or deeds.shooter(deed) == "house" then return "takeout" end
  return "takeout and roll out"
end

---@param deed Deed
---@return string
local function double(deed)
  if deed.removed == 2 then return "double" end
  return deed.removed == 3 and "triple" or deed.removed .. "-stone takeout"
end

---@param deed Deed that struck a guard
---@return string
local function offGuard(deed)
  local name = names.KINDS[deed.kind]
  if deed.kind == "peel" and deed.removed == 0 then return "peel of own guard" end
  local shooter = deeds.shooter(deed)
  if shooter == "house" then return name .. " and roll in" end
  return deed.kind == "peel" and shooter == "guard" and "peel and stay" or name
end

---@param deed Deed
---@return string
local function withShooter(deed) return names.KINDS[deed.kind] .. " " .. towards(deed.stop) end

---@param deed Deed
---@return string
local function withStruck(deed) return names.KINDS[deed.kind] .. " " .. towards(deed.moved) end

-- A kind that is not here has nothing to add to its name.
---@type table<ShotKind, fun(deed: Deed): string>
local IN_FULL = {
  draw = withShooter,
  comeAround = withShooter,
  hitAndRoll = withShooter,
  guard = function(deed) return places.name(deed.stop) end,
  tap = withStruck,
  raise = withStruck,
  tick = offGuard,
  peel = offGuard,
  takeout = takeout,
  double = double,
}

---@param deed Deed
---@return string such as "come-around to the top four", "tight centre guard" or "takeout to blank"
function names.shot(deed)
  local name = IN_FULL[deed.kind] and IN_FULL[deed.kind](deed) or names.KINDS[deed.kind]
  if deed.isInOff then name = deed.removed > 1 and "in-off " .. double(deed) or "in-off" end
  local blanks = deed.isLast and deed.count == 0
  return blanks and name .. " to blank" or name
end

---A right-hander's in-turn is clockwise, and curls to the right.
---@param turn integer
---@param hand? "right"|"left"
---@return "in-turn"|"out-turn"|"straight"
function names.turn(turn, hand)
  if turn == 0 then return "straight" end
  return (turn == -1) == (hand ~= "left") and "in-turn" or "out-turn"
end

---What an opponent says as it calls a shot.
---@param view hogline.View
---@param shot hogline.Shot with the sweeping that it counts on
---@return string such as "Draw to the top four"
function names.call(view, shot) return (names.shot(intent.of(view, shot)):gsub("^%l", string.upper)) end

---@param shots hogline.Shot[] best first, with their `call`
---@param count integer
---@return hogline.Shot[] the first so many, of which no two have the same name and turn
function names.distinct(shots, count)
  local kept = {}
  local seen = {}
  for _, shot in ipairs(shots) do
    if #kept == count then break end
    local name = (shot.call or "") .. shot.turn
    if not seen[name] then table.insert(kept, shot) end
    seen[name] = true
  end
  return kept
end

return names
