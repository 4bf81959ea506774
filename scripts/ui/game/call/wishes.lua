-- A call as a place: where the stone is to stop, or which stone it is to hit and how thickly.
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local numbers = require("base.numbers")
local placing = require("analysis.placing")
local state = require("match.state")
local tables = require("base.tables")
local weights = require("curling.weights")

local wishes = {}

wishes.KINDS = { "draw", "tap", "takeout" }

local TOUCHING = 2 * hogline.SHEET.stoneRadius
-- The x past which a stone is out of play, and that at which one is shown which is to go right through.
local OUT = hogline.SHEET.backLine + hogline.SHEET.stoneRadius - 0.01
wishes.THROUGH = OUT + 0.1
-- Metres across the sheet: an offset that counts as none, the thinnest hit, and how far a hit holds on.
local NOSE, THINNEST, HOLD = 0.025, 0.9 * TOUCHING, 1.25 * TOUCHING
-- Metres that a tapped stone is sent: as far as the tee line, within these.
local LEAST_TAP, MOST_TAP = 0.7, 5
-- m/s. A stone that arrives more gently than this has frozen to the other.
local FREEZE = 0.15
local SPOTS =
  { { 0, 0 }, { -0.5, 0 }, { 0, 0.6 }, { 0, -0.6 }, { -1.1, 0 }, { 0, 1.2 }, { 0, -1.2 } }

---Its point is where the thrown stone stops, or is as it meets the target.
---@class Wish: hogline.Point
---@field kind "draw"|"tap"|"takeout"
---@field target? integer a stone's id
---@field offset? number metres to the left of its centre
---@field run? number of a hit or a throw-through, if that was chosen

---@param match Match
---@param point { x: number, y: number, run?: number } which may be past the back line, to throw it through
---@return Wish
function wishes.draw(match, point)
  if point.x > OUT then
    local ice = state.ice(match)
    local run = point.run or ice:runOut(hogline.weights(ice).hack)
    return { kind = "draw", x = wishes.THROUGH, y = point.y, run = run }
  end
  local free = placing.nearest(match.stones, point) or point
  return { kind = "draw", x = free.x, y = free.y }
end

---@param stone hogline.Stone
---@param like { kind: string, run?: number }
---@param offset number
---@return Wish
local function hit(stone, like, offset)
  offset = math.abs(offset) < NOSE and 0 or clamp(offset, -THINNEST, THINNEST)
  return {
    kind = like.kind,
    run = like.run,
    target = stone.id,
    offset = offset,
    x = stone.x - math.sqrt(TOUCHING ^ 2 - offset ^ 2),
    y = stone.y + offset,
  }
end

---@param stones hogline.Stone[]
---@param point hogline.Point
---@param team? hogline.Team only this one's
---@return hogline.Stone?
local function nearest(stones, point, team)
  local found = nil
  for _, stone in ipairs(stones) do
    local isNearer = not found or numbers.distance(stone, point) < numbers.distance(found, point)
    if isNearer and stone.team == (team or stone.team) then found = stone end
  end
  return found
end

---What it means to have dragged the stone to a point.
---@param match Match
---@param point hogline.Point
---@param was? Wish
---@param reach number metres, within which it is on another stone
---@return Wish
function wishes.at(match, point, was, reach)
  local held = was and was.target and tables.find(match.stones, "id", was.target)
  local stone = nearest(match.stones, point)
  if stone and stone ~= held and numbers.distance(stone, point) < reach then
    return hit(stone, { kind = stone.team == state.thrower(match) and "tap" or "takeout" }, 0)
  end
  if
    was
    and held
    and math.abs(point.y - held.y) < HOLD
    and math.abs(point.x - held.x + 0.15) < 0.5
  then
    return hit(held, was, point.y - held.y)
  end
  return wishes.draw(match, point)
end

---@param match Match
---@param was Wish
---@param kind "draw"|"tap"|"takeout"
---@return Wish? nothing if there is no stone to hit
function wishes.as(match, was, kind)
  if kind == "draw" then return wishes.draw(match, was) end
  local held = was.target and tables.find(match.stones, "id", was.target)
  if held then return hit(held, { kind = kind }, was.offset) end
  local team = state.thrower(match)
  local stone = nearest(match.stones, was, kind == "takeout" and state.OTHER[team] or nil)
    or nearest(match.stones, was)
  return stone and hit(stone, { kind = kind }, 0)
end

---@param match Match
---@param was Wish
---@param run number
---@return Wish
function wishes.weighted(match, was, run)
  local past = run - state.ice(match).length
  local isHit = past > hogline.SHEET.backLine + TOUCHING
  local wish = isHit and wishes.as(match, was, "takeout")
  if not wish and was.target and past > was.x then wish = wishes.as(match, was, "tap") end
  if not wish then return wishes.draw(match, { x = past, y = was.y, run = run }) end
  wish.run = run
  return wish
end

---@param match Match whose stones may have been moved
---@param was Wish
---@return Wish
function wishes.again(match, was)
  local held = was.target and tables.find(match.stones, "id", was.target)
  return held and hit(held, was, was.offset) or wishes.draw(match, was)
end

---The obvious ones, in order: to hit their stone if it is closest, and otherwise to stop near the button.
---@param match Match
---@return Wish[]
function wishes.obvious(match)
  local list = {}
  local closest = hogline.shotOrder(match.stones)[1]
  if closest and closest.team ~= state.thrower(match) then
    list[1] = hit(closest, { kind = "takeout" }, 0)
  end
  for _, spot in ipairs(SPOTS) do
    table.insert(list, wishes.draw(match, { x = spot[1], y = spot[2] }))
  end
  return list
end

---@param match Match
---@param try Try
---@return Wish that would have led to it
function wishes.of(match, try)
  local first = tables.find(try.report.events, "type", "hit")
  local ice = state.ice(match)
  local run = ice:runOut(try.shot.speed)
  if not first or first.force < FREEZE then
    return wishes.draw(match, tables.copy(try.report.stop, { run = run }))
  end
  local id = first.id == try.report.id and first.other or first.id
  local stone = assert(tables.find(try.before, "id", id))
  local isHard = run > ice.length + hogline.SHEET.backLine + TOUCHING
  return hit(stone, { kind = isHard and "takeout" or "tap", run = run }, 2 * (first.y - stone.y))
end

---@param match Match
---@param wish Wish
---@param turn integer
---@return hogline.Shot? nothing if this ice allows none
function wishes.shot(match, wish, turn)
  local ice = state.ice(match)
  local options = { ice = ice, turn = turn, team = state.thrower(match), lines = false }
  local run = wish.run
  if wish.kind == "takeout" then
    run = run or assert(tables.find(weights.list(ice), "name", "control")).run
  elseif wish.kind == "tap" then
    run = run or ice.length + wish.x + clamp(-wish.x - TOUCHING, LEAST_TAP, MOST_TAP)
  end
  options.speed = run and ice:weightFor(math.min(run, ice:runOut(hogline.SHEET.topSpeed)))
  return (hogline.aim({ x = wish.x, y = wish.y }, options))
end

---@param wish Wish
---@param report hogline.Report
---@return boolean whether the stone gets there without meeting another, or the side
function wishes.isClear(wish, report)
  local first = report.events[1]
  if not first then return wish.target == nil end
  if first.type ~= "hit" then return first.reason == "back" and wish.x > OUT end
  if not wish.target then return first.force < FREEZE end
  return first.id == wish.target or first.other == wish.target
end

return wishes
