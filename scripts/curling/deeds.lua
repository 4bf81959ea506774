-- Recognises a shot by what it did: a draw, a freeze, a double and so on.
local hogline = require("hogline")
local numbers = require("base.numbers")
local places = require("curling.places")
local tables = require("base.tables")

local DIAMETER = 2 * hogline.SHEET.stoneRadius

local deeds = {}

-- m/s. A gentler touch than this is part of a draw.
local LEAST_HIT = 0.2
-- Metres: the widest gap in a freeze, and the least roll that is one.
local FROZEN = 0.15
local ROLL = 0.5

---@alias ShotKind "draw"|"comeAround"|"freeze"|"guard"|"tap"|"raise"|"tick"|"takeout"|"hitAndRoll"|"peel"|"double"|"runBack"|"through"|"hogged"

---@type ShotKind[]
deeds.KINDS = {
  "draw",
  "comeAround",
  "freeze",
  "guard",
  "tap",
  "raise",
  "tick",
  "takeout",
  "hitAndRoll",
  "peel",
  "double",
  "runBack",
  "through",
  "hogged",
}

---@class Deed
---@field kind ShotKind
---@field stop? hogline.Point of the thrown stone, if it is in play
---@field struck? hogline.Stone the first that it hit, as that lay before
---@field moved? hogline.Stone where that one lies now, if it is in play
---@field isInOff? boolean it glanced off a stone of its own, into the house or onto another
---@field removed integer of the other team's stones
---@field lost integer of the thrower's own, not counting the thrown one
---@field against? integer id of the stone to which the thrown one is frozen
---@field gone integer[] ids of those that it removed, or if there are none, of those that it lost
---@field swept number in the ice's unit
---@field count integer what the thrower now lies, or less than 0 what the other team does
---@field countBefore integer
---@field isLast? boolean of a call: the end is counted after it

---@param stones hogline.Stone[]
---@param team hogline.Team
---@return integer negative if the other team lies shot
function deeds.count(stones, team)
  local lying, points = hogline.scoreEnd(stones)
  return lying == team and points or -points
end

---@param was? hogline.Stone
---@param now? hogline.Stone
---@return boolean whether it is out of play, or out of the house that it was in
function deeds.isRemoved(was, now)
  return not (was and now) or hogline.inHouse(was) and not hogline.inHouse(now)
end

---@class Result
---@field team hogline.Team
---@field before hogline.Stone[]
---@field after hogline.Stone[]
---@field report hogline.Report
---@field shot? hogline.Shot which a goal may ask about

---@param deed Deed
---@return "house"|"guard"|"out" where the thrown stone stopped. Behind the house is as good as out.
function deeds.shooter(deed)
  if not deed.stop then return "out" end
  if hogline.inHouse(deed.stop) then return "house" end
  return places.isGuard(deed.stop) and "guard" or "out"
end

---@param stones hogline.Stone[]
---@param stop hogline.Point
---@return integer? id of the stone that lies just behind this point
function deeds.frozenTo(stones, stop)
  for _, stone in ipairs(stones) do
    local isBehind = stone.x - stop.x > math.abs(stone.y - stop.y)
    if isBehind and numbers.distance(stone, stop) < DIAMETER + FROZEN then return stone.id end
  end
end

---@param stones hogline.Stone[]
---@param stop hogline.Point
---@return ShotKind
function deeds.ofDraw(stones, stop)
  if places.isGuard(stop) then return "guard" end
  if deeds.frozenTo(stones, stop) then return "freeze" end
  for _, stone in ipairs(stones) do
    local isInFront = stone.x < stop.x - 2 * DIAMETER
      and math.abs(stone.y - stop.y) < 0.75 * DIAMETER
    if isInFront and places.isGuard(stone) then return "comeAround" end
  end
  return "draw"
end

---@param result Result
---@return hogline.Stone[] that the thrown stone hit, in order
local function struckBy(result)
  local id = result.report.id
  local struck = {}
  for _, event in ipairs(result.report.events) do
    local isHit = event.type == "hit" and event.force >= LEAST_HIT
    if isHit and (event.id == id or event.other == id) then
      struck[#struck + 1] =
        tables.find(result.before, "id", event.id == id and event.other or event.id)
    end
  end
  return struck
end

---@param deed Deed
---@param struck hogline.Stone
---@param team hogline.Team
---@return ShotKind
local function ofHit(deed, struck, team)
  local isGuard = places.isGuard(struck)
  local isOwn = struck.team == team
  local moved = deed.moved
  if deed.removed == 0 then
    if not isGuard then return deeds.isRemoved(struck, moved) and "takeout" or "tap" end
    if not moved then return "peel" end
    return hogline.inHouse(moved) and "raise" or "tick"
  end
  local isStruckGone = tables.includes(deed.gone, struck.id)
  if isOwn or isGuard and not isStruckGone then return "runBack" end
  if deed.removed > 1 then return "double" end
  if isGuard then return "peel" end
  local rolls = deeds.shooter(deed) == "house" and math.abs(deed.stop.y - struck.y) > ROLL
  return rolls and "hitAndRoll" or "takeout"
end

---@param deed Deed
---@param result Result
---@return ShotKind
local function kindOf(deed, result)
  local struck = deed.struck
  if not struck then
    if deed.stop then return deeds.ofDraw(result.after, deed.stop) end
    return result.report.hogged and "hogged" or "through"
  end
  local kind = ofHit(deed, struck, result.team)
  -- A stone that only nudges another, and stays against it, is frozen.
  if kind == "tap" and deed.against == struck.id and deed.lost == 0 then return "freeze" end
  return kind
end

---@param result Result
---@return Deed
function deeds.of(result)
  local after = result.after
  local removed = {}
  local lost = {}
  for _, stone in ipairs(result.before) do
    if deeds.isRemoved(stone, tables.find(after, "id", stone.id)) then
      table.insert(stone.team == result.team and lost or removed, stone.id)
    end
  end
  local stop = tables.find(after, "id", result.report.id)
  local hit = struckBy(result)
  local struck = hit[1]
  local deed = {
    stop = stop,
    struck = struck,
    moved = struck and tables.find(after, "id", struck.id),
    removed = #removed,
    lost = #lost,
    gone = removed[1] and removed or lost,
    against = stop and deeds.frozenTo(after, stop),
    swept = result.report.swept,
    count = deeds.count(after, result.team),
    countBefore = deeds.count(result.before, result.team),
  }
  deed.kind = kindOf(deed, result)
  if struck and struck.team == result.team then
    local rolls = stop and hogline.inHouse(stop) and math.abs(stop.y - struck.y) > ROLL
    local goesOn = hit[2] and (deed.kind == "takeout" or tables.includes(removed, hit[2].id))
    deed.isInOff = goesOn or deed.kind == "takeout" and rolls or nil
  end
  return deed
end

return deeds
