-- What a call is for: the shot that it would be if it were thrown perfectly.
local deeds = require("curling.deeds")
local hogline = require("hogline")
local numbers = require("base.numbers")
local places = require("curling.places")
local tables = require("base.tables")

local intent = {}

-- Metres. A hit that is lined up this near one of their stones was meant for it.
local NEAR_MISS = 0.8

---As much of an opponent's view as a call's meaning depends on.
---@class Situation
---@field team hogline.Team
---@field stones hogline.Stone[]
---@field ice hogline.Ice
---@field options { hog?: unknown }
---@field hammer hogline.Team
---@field stonesLeft integer of this team
---@field isLastStoneDraw? boolean

---A call as a record keeps it. Its `sweep` is what it allows for, if it is called light.
---@class Called: hogline.Shot
---@field byHand? boolean a person made it

---@param view Situation|hogline.View
---@param called Called|hogline.Shot
---@param stones hogline.Stone[]
---@return Result
function intent.perfectly(view, called, stones)
  local shot = { team = view.team, speed = called.speed, broom = called.broom, turn = called.turn }
  shot.sweep = called.sweep
  if shot.sweep and shot.sweep.run then
    -- A call counts on sweeping for length. Sweeping for line only mends a miss.
    shot.sweep = { run = shot.sweep.run }
    shot.sweep = select(2, hogline.simulateShot({}, shot, { ice = view.ice })).sweep
  end
  local before = {}
  for index, stone in ipairs(stones) do
    before[index] = stone.id and stone or tables.copy(stone, { id = index })
  end
  local options = { ice = view.ice, hog = view.options.hog, path = called.byHand and 0.1 or nil }
  local after, report = hogline.simulateShot(before, shot, options)
  return { team = view.team, before = before, after = after, report = report }
end

---@param result Result
---@return hogline.Stone? the other team's stone that the thrown one passed closest to, if any was near
local function nearlyHit(result)
  local nearest = nil
  local least = NEAR_MISS
  for _, stone in ipairs(result.before) do
    for _, point in ipairs(stone.team ~= result.team and result.report.path or {}) do
      local gap = numbers.distance(stone, point)
      if gap < least then
        nearest = stone
        least = gap
      end
    end
  end
  return nearest
end

---A person's broom may be badly placed, and a simple opponent may not look at what is in its way. Nobody
---means to wreck on a guard, or to miss a hit by a foot.
---@param view Situation|hogline.View
---@param called Called|hogline.Shot
---@return Deed
local function asMeant(view, called)
  local result = intent.perfectly(view, called, view.stones)
  local deed = deeds.of(result)
  local target = called.byHand and deed.kind == "through" and nearlyHit(result)
  if target then
    local kind = places.isGuard(target) and "peel" or "takeout"
    local hit = { kind = kind, struck = target, removed = 1, gone = { target.id } }
    -- Lined up on the nose, the shooter would take its place. A peel's rolls out.
    hit.stop = kind == "takeout" and target
    return tables.copy(deed, hit)
  end
  local stop = deed.kind == "tick" and intent.perfectly(view, called, {}).after[1]
  if not (stop and (called.byHand or places.isGuard(stop))) then return deed end
  return tables.copy(deed, {
    kind = deeds.ofDraw(result.before, stop),
    stop = stop,
    against = deeds.frozenTo(result.before, stop) or false,
    struck = false,
  })
end

---@param view Situation|hogline.View
---@param called Called|hogline.Shot
---@return Deed
function intent.of(view, called)
  local deed = asMeant(view, called)
  -- Whatever its line, a last-stone draw is for the button.
  if view.isLastStoneDraw then
    return tables.copy(deed, { kind = "draw", stop = { x = 0, y = 0 }, count = 1 })
  end
  deed.isLast = view.stonesLeft == 1 and view.hammer == view.team
  -- Nothing can hit the last stone, so it has no need to freeze.
  if deed.isLast and deed.kind == "freeze" then deed.kind = "draw" end
  return deed
end

return intent
