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
local FROZEN, ROLL = 0.15, 0.5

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
---@field moved? hogline.Point where that one lies now, if it is in play
---@field removed integer of the other team's stones
---@field lost integer of the thrower's own, not counting the thrown one
---@field swept number in the ice's unit
---@field count integer what the thrower now lies, or less than 0 what the other team does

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

---@param stones hogline.Stone[]
---@param stop hogline.Point
---@return ShotKind
function deeds.ofDraw(stones, stop)
  if places.isGuard(stop) then return "guard" end
  local kind = "draw"
  for _, stone in ipairs(stones) do
    local behind, aside = stone.x - stop.x, math.abs(stone.y - stop.y)
    local isFrozen = numbers.distance(stone, stop) < DIAMETER + FROZEN
    if isFrozen and behind > aside then return "freeze" end
    if places.isGuard(stone) and behind < -2 * DIAMETER and aside < 0.75 * DIAMETER then
      kind = "comeAround"
    end
  end
  return kind
end

---@param result Result
---@return hogline.Stone?
local function firstStruck(result)
  local id = result.report.id
  for _, event in ipairs(result.report.events) do
    if
      event.type == "hit"
      and event.force >= LEAST_HIT
      and (event.id == id or event.other == id)
    then
      return tables.find(result.before, "id", event.id == id and event.other or event.id)
    end
  end
end

---@param deed Deed
---@param struck hogline.Stone
---@param team hogline.Team
---@param tookOther boolean a stone of theirs was removed, and not the struck one
---@return ShotKind
local function ofHit(deed, struck, team, tookOther)
  local isGuard, moved = places.isGuard(struck), deed.moved
  if tookOther and (isGuard or struck.team == team) then
    return struck.team ~= team and not moved and deed.removed > 1 and "double" or "runBack"
  end
  if deed.removed > 1 then return "double" end
  if isGuard and not moved then return "peel" end
  if deed.removed == 0 and isGuard then
    return moved and hogline.inHouse(moved) and "raise" or "tick"
  end
  if deed.removed == 0 then return deed.lost > 0 and "takeout" or "tap" end
  local stop = deed.stop
  local rolls = stop and hogline.inHouse(stop) and math.abs(stop.y - struck.y) > ROLL
  return rolls and "hitAndRoll" or "takeout"
end

---@param result Result
---@return Deed
function deeds.of(result)
  local now, struck, tookOther = result.after, firstStruck(result), false
  local deed = { stop = tables.find(now, "id", result.report.id), struck = struck, removed = 0 }
  deed.lost, deed.count, deed.swept = 0, deeds.count(now, result.team), result.report.swept
  deed.moved = struck and tables.find(now, "id", struck.id)
  for _, stone in ipairs(result.before) do
    if deeds.isRemoved(stone, tables.find(now, "id", stone.id)) then
      local field = stone.team == result.team and "lost" or "removed"
      deed[field], tookOther = deed[field] + 1, tookOther or field == "removed" and stone ~= struck
    end
  end
  deed.kind = struck and ofHit(deed, struck, result.team, tookOther)
    or deed.stop and deeds.ofDraw(result.before, deed.stop)
    or result.report.hogged and "hogged"
    or "through"
  return deed
end

return deeds
