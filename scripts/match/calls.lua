-- What a call was for: the shot that it would be if it were thrown perfectly.
local deeds = require("curling.deeds")
local hogline = require("hogline")
local numbers = require("base.numbers")
local state = require("match.state")
local tables = require("base.tables")
local weights = require("curling.weights")

local calls = {}

-- Metres. A hit that is lined up this near one of their stones was meant for it.
local NEAR_MISS = 0.8
-- Metres. A person who lets go this far from a marker that they never moved meant another weight.
local OTHER_WEIGHT = 2.8

---A call as a record keeps it. Its `sweep` is what it allows for, if it is called light.
---@class Called: hogline.Shot
---@field byHand? boolean a person made it

---@param match Match
---@param shot hogline.Shot
---@param stones? hogline.Stone[] instead of the match's
---@return Result
local function perfectly(match, shot, stones)
  local team, before = state.thrower(match), stones or match.stones
  local options = { ice = state.ice(match), hog = match.options.hog, path = 0.1 }
  local after, report = hogline.simulateShot(before, tables.copy(shot, { team = team }), options)
  return { team = team, before = before, after = after, report = report }
end

---@param match Match
---@param shot hogline.Shot
---@param allowing? hogline.Windows
---@return Called
function calls.kept(match, shot, allowing)
  local called = { speed = shot.speed, broom = shot.broom, turn = shot.turn, sweep = allowing }
  local windows = allowing and perfectly(match, called).report.sweep
  called.sweep, called.byHand =
    windows and windows[1] and windows or nil,
    match.players[state.thrower(match)].kind == "person" or nil
  return called
end

---There is nothing to choose in a last-stone draw, so the game makes the call.
---@param match Match
---@return hogline.Shot?
function calls.required(match)
  local ice, required = state.ice(match), state.requiredTurn(match)
  if not required then return nil end
  local shot = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = required })
    or { speed = ice:weightFor(ice.length), broom = 0, turn = required }
  shot.call = "Last-stone draw"
  return shot
end

---The speed that a person called, who timed the throw and left the marker where it began.
---@param ice hogline.Ice
---@param marked number speed
---@param thrown number speed
---@return number
function calls.impliedSpeed(ice, marked, thrown)
  local run = ice:runOut(thrown)
  if math.abs(run - ice:runOut(marked)) < OTHER_WEIGHT then return marked end
  return ice:weightFor(weights.of(ice, run).run)
end

---@param result Result
---@return hogline.Stone? the other team's stone that the thrown one passed closest to, if any was near
local function nearlyHit(result)
  local nearest, least = nil, NEAR_MISS
  for _, stone in ipairs(result.before) do
    for _, point in ipairs(stone.team ~= result.team and result.report.path or {}) do
      local gap = numbers.distance(stone, point)
      if gap < least then
        nearest, least = stone, gap
      end
    end
  end
  return nearest
end

---A person's broom may be badly placed, and a simple opponent may not look at what is in its way. Nobody
---means to wreck on a guard, or to miss a hit by a foot.
---@param match Match
---@param called Called|hogline.Shot
---@param deed Deed
---@param result Result
---@return Deed
local function asMeant(match, called, deed, result)
  local target = called.byHand and deed.kind == "through" and nearlyHit(result)
  if target then
    local kind = deeds.isGuard(target) and "peel" or "takeout"
    return tables.copy(deed, { kind = kind, struck = target, removed = 1 })
  end
  local stop = deed.kind == "tick" and perfectly(match, called, {}).after[1]
  if not (stop and (called.byHand or deeds.isGuard(stop))) then return deed end
  return tables.copy(deed, { kind = deeds.ofDraw(match.stones, stop), stop = stop, struck = false })
end

---@param match Match before the shot
---@param called Called|hogline.Shot
---@return Deed
function calls.meaning(match, called)
  local result = perfectly(match, called)
  local deed = deeds.of(result)
  -- Whatever its line, a last-stone draw is for the button.
  if state.inLastStoneDraw(match) then
    return tables.copy(deed, { kind = "draw", stop = { x = 0, y = 0 }, count = 1 })
  end
  return asMeant(match, called, deed, result)
end

return calls
