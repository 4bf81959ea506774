-- The shots a skip calls. Each is aimed on the view's own ice, and has a `call` that names what it would do.
-- Each returns nil if given no stone, or if this ice cannot make the shot.
local checks = require("skip.checks")
local hogline = require("hogline")
local house = require("skip.house")
local names = require("curling.names")

local SHEET = hogline.SHEET
local DIAMETER = 2 * SHEET.stoneRadius
local BUTTON = { x = 0, y = 0 }
local GUARD_X = -3.2

local shots = {}

---@class skip.How
---@field turn? integer 1 or -1. Left out, the turn that misses other stones is chosen.
---@field weight? "hack"|"normal"|"peel"|number for a hit: a name or a speed
---@field offset? number for a takeout: metres to the left of the stone's centre

---@param view hogline.View
---@param shot hogline.Shot
---@param struck? hogline.Stone
---@return boolean clear whether it reaches `struck`, or its stop, without touching anything else
local function getsThrough(view, shot, struck)
  local _, report = hogline.simulateShot(view.stones, shot, view.options)
  local first = report.events[1]
  if not (first and first.type == "hit") then return struck == nil end
  return struck ~= nil
    and math.abs(first.x - struck.x) + math.abs(first.y - struck.y) < 1.5 * SHEET.stoneRadius
end

---@param view hogline.View
---@param plan { point: hogline.Point, speed?: number, struck?: hogline.Stone }
---@param turn? integer
---@return hogline.Shot?
local function aimed(view, plan, turn)
  local inward = plan.point.y > 0 and -1 or 1
  local blocked
  for _, each in ipairs(turn and { turn } or { inward, -inward }) do
    local shot =
      hogline.aim(plan.point, { ice = view.ice, team = view.team, turn = each, speed = plan.speed })
    if shot then
      shot.call = names.call(view, shot)
      if turn or getsThrough(view, shot, plan.struck) then return shot end
      blocked = blocked or shot
    end
  end
  if blocked or turn then return blocked end
  -- On ice too curly for either turn, a stone with no turn at all still gets there.
  return aimed(view, plan, 0)
end

---@param view hogline.View
---@param weight string|number|nil
---@return number
local function speedOf(view, weight)
  -- A faster call would be thrown at the top speed, and so must be aimed for that.
  if type(weight) == "number" then return math.min(weight, view.topSpeed or weight) end
  return hogline.weights(view.ice)[weight or "normal"]
    or error(('weight must be "hack", "normal", "peel" or a speed, got "%s"'):format(weight), 0)
end

---Where the thrown stone must be, at contact, to send `stone` off at this angle.
---@param stone hogline.Point
---@param angle number radians left of straight down the sheet
---@return hogline.Point
local function contactFor(stone, angle)
  return { x = stone.x - DIAMETER * math.cos(angle), y = stone.y - DIAMETER * math.sin(angle) }
end

---Stops on a point. With no arguments but the view, it always gives a shot.
---@param view hogline.View
---@param point? hogline.Point the button, if left out
---@param how? skip.How
---@return hogline.Shot?
function shots.draw(view, point, how)
  checks.shot("point", point, how)
  return aimed(view, { point = point or BUTTON }, how and how.turn)
end

---A draw that keeps the guard rules: to the button if it can, else wider, else short of them all.
---@param view hogline.View
---@return hogline.Shot
function shots.safeDraw(view)
  for _, y in ipairs({ 0, 0.6, -0.6, 1.2, -1.2 }) do
    local shot = shots.draw(view, { x = 0, y = y })
    if shot and house.isLegal(view, shot) then return shot end
  end
  local away = { team = view.team, speed = 0, broom = 0, turn = 0 }
  away.call = names.call(view, away)
  return away
end

---Stops short of the house, between the hack and a stone.
---@param view hogline.View
---@param stone? hogline.Point|hogline.Stone the button, if left out
---@param how? skip.How
---@return hogline.Shot?
function shots.guard(view, stone, how)
  checks.shot("stone", stone, how)
  local point = { x = GUARD_X, y = house.inLine(view, stone or BUTTON, GUARD_X) }
  return aimed(view, { point = point }, how and how.turn)
end

---Draws to the tee line, as far into the shadow of a guard as the ice allows.
---@param view hogline.View
---@param guard? hogline.Point
---@param how? skip.How
---@return hogline.Shot?
function shots.comeAround(view, guard, how)
  checks.shot("guard", guard, how)
  if not guard then return nil end
  local shadow = house.inLine(view, guard, 0)
  local inward = guard.y > 0 and -1 or 1
  for showing = 0, DIAMETER, DIAMETER / 6 do
    for _, turn in ipairs(how and how.turn and { how.turn } or { inward, -inward }) do
      local plan = { point = { x = 0, y = shadow - turn * showing } }
      local shot = aimed(view, plan, turn)
      if shot and getsThrough(view, shot) then return shot end
    end
  end
end

---Stops right in front of a stone, where it cannot be hit out alone.
---@param view hogline.View
---@param stone? hogline.Stone
---@param how? skip.How
---@return hogline.Shot?
function shots.freeze(view, stone, how)
  checks.shot("stone", stone, how)
  if not stone then return nil end
  local point = { x = stone.x - DIAMETER - 0.02, y = stone.y }
  return aimed(view, { point = point }, how and how.turn)
end

---@param view hogline.View
---@param stone? hogline.Stone
---@param how? skip.How
---@return hogline.Shot?
function shots.takeout(view, stone, how)
  checks.shot("stone", stone, how)
  if not stone then return nil end
  how = how or {}
  local point = { x = stone.x, y = stone.y + (how.offset or 0) }
  return aimed(view, { point = point, speed = speedOf(view, how.weight), struck = stone }, how.turn)
end

---Of several ways to play a shot, the one that leaves a stone nearest to a point.
---@param view hogline.View
---@param tries hogline.Shot[]
---@param point hogline.Point
---@param pick fun(after: hogline.Stone[], report: hogline.Report): hogline.Point?
---@return hogline.Shot?
local function nearest(view, tries, point, pick)
  local best
  local least = math.huge
  for _, shot in ipairs(tries) do
    local stop = pick(hogline.simulateShot(view.stones, shot, view.options))
    local miss = stop and (stop.x - point.x) ^ 2 + (stop.y - point.y) ^ 2 or math.huge
    if miss < least then
      best = shot
      least = miss
    end
  end
  return best
end

---@param stones hogline.Stone[]
---@param id integer?
---@return hogline.Stone?
local function withId(stones, id)
  for _, stone in ipairs(stones) do
    if stone.id == id then return stone end
  end
end

---@param view hogline.View
---@param stone hogline.Stone
---@return integer?
local function idOf(view, stone)
  for index, each in ipairs(view.stones) do
    if each.x == stone.x and each.y == stone.y then return each.id or index end
  end
end

---Takes a stone out, and rolls the thrown stone as near as it can to a point.
---@param view hogline.View
---@param stone? hogline.Stone
---@param toward? hogline.Point the button, if left out
---@param how? skip.How
---@return hogline.Shot?
function shots.hitAndRoll(view, stone, toward, how)
  checks.shot("stone", stone, how)
  checks.point("target", toward)
  if not stone then return nil end
  how = how or {}
  local tries = {}
  for step = -12, 12 do
    local each = { turn = how.turn, weight = how.weight, offset = step * 0.015 }
    tries[#tries + 1] = shots.takeout(view, stone, each)
  end
  local id = idOf(view, stone)
  return nearest(view, tries, toward or BUTTON, function(after, report)
    if not withId(after, id) then return withId(after, report.id) end
  end)
end

---Bumps a stone down the sheet, as near as it can to a point.
---@param view hogline.View
---@param stone? hogline.Stone
---@param to? hogline.Point the button, if left out
---@param how? skip.How
---@return hogline.Shot?
function shots.raise(view, stone, to, how)
  checks.shot("stone", stone, how)
  checks.point("target", to)
  to = to or BUTTON
  if not stone or to.x <= stone.x then return nil end
  local ice = view.ice
  local id = idOf(view, stone)
  local tries = {}
  local dx, dy = to.x - stone.x, to.y - stone.y
  local plan = { point = contactFor(stone, math.atan(dy, dx)), struck = stone }
  -- A glancing or dull hit passes on only part of the run, so the weight is found by trial.
  for step = 0, 24 do
    local run = ice.length + plan.point.x + math.sqrt(dx * dx + dy * dy) * 1.05 ^ step
    plan.speed = ice:weightFor(math.min(run, ice:runOut(SHEET.topSpeed)))
    tries[#tries + 1] = aimed(view, plan, how and how.turn)
  end
  return nearest(view, tries, to, function(after) return withId(after, id) end)
end

return shots
