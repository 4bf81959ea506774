-- How the champion throws. Every shot is called with some sweeping in it, so that the sweepers can mend
-- a miss either way: more for a light stone, less for a heavy one.
local hogline = require("hogline")
local plans = require("sweepers.plans")
local sights = require("champion.sights")

local delivery = {}

-- Of the budget: how much is in the call, and how far down the sheet it is spent.
local PLANNED_SHARE = 0.45
local PLANNED_PLACE = 0.3
-- Brooms cannot mend weight and line both in full, unless they spend all that they have on weight.
local SHARED_REACH = 0.7
local WHOLE_REACH = 1.15
-- And they mend nothing exactly.
local MENDED = 1 - 0.12
-- Metres of run past the tee: a tap back.
local TAP = 1
-- Of the way from hack weight to normal.
local BOARD = 0.35
-- Times a peel's speed. No person throws harder.
local HEAVIEST = 1.25
-- Of its run past the tee: the first step in refining a hit's weight.
local HIT_STEP = 0.25
-- m/s: a small change of weight.
local NUDGE = 0.02

---@class champion.Technique: search.Technique
---@field hitSpeed number from which a shot is a hit
---@field firmSpeed number from which a hit is not a soft one
---@field drawSight champion.Sight
---@field weights { speed: number, sight: champion.Sight }[] for a hit, the most usual first

---@class champion.Hands: search.Hands, champion.Technique

---@param ice hogline.Ice
---@param speed? number a draw, if left out
---@param first hogline.Windows
---@param second hogline.Windows
---@return number metres of broom that can be mended either way, by sweeping between the two plans
local function lineReach(ice, speed, first, second)
  local tee = { x = 0, y = 0 }
  local a = hogline.aim(tee, { ice = ice, turn = 1, speed = speed, sweep = first })
  local b = hogline.aim(tee, { ice = ice, turn = 1, speed = speed, sweep = second })
  return a and b and SHARED_REACH * math.abs(a.broom - b.broom) / 2 or 0
end

---@param ice hogline.Ice
---@param speed number
---@param sweep hogline.Windows
---@return number metres by which a hit runs wider, for each m/s that it is heavy
local function drift(ice, speed, sweep)
  local tee = { x = 0, y = 0 }
  local heavier = math.min(speed + NUDGE, hogline.SHEET.topSpeed)
  local a = hogline.aim(tee, { ice = ice, turn = 1, speed = heavier - NUDGE, sweep = sweep })
  local b = hogline.aim(tee, { ice = ice, turn = 1, speed = heavier, sweep = sweep })
  return a and b and (b.broom - a.broom) / NUDGE or 0
end

---@param ice hogline.Ice
---@param level hogline.Level
---@param sweep hogline.Windows that is in the call
---@return hogline.Slip
local function drawReach(ice, level, sweep)
  local gain = plans.draw(ice, sweep).travelled - ice.length
  local speed = math.abs(ice:weightFor(ice.length) - ice:weightFor(math.max(ice.length - gain, 0)))
  if level.weightDoubt > 0 then return { speed = WHOLE_REACH * speed, broom = 0 } end
  local early, late = plans.spending(ice, PLANNED_SHARE, 0), plans.spending(ice, PLANNED_SHARE, 1)
  return { speed = SHARED_REACH * speed, broom = lineReach(ice, nil, early, late) }
end

---@param view hogline.View
---@return number[] speeds for a hit, the most usual first
local function hitSpeeds(view)
  local ice = view.ice
  local named = hogline.weights(ice)
  local tap = ice:weightFor(math.min(ice.length + TAP, ice:runOut(hogline.SHEET.topSpeed)))
  local board = named.hack + BOARD * (named.normal - named.hack)
  -- Where weight costs no accuracy, more of it only moves more stones.
  local heavy = (view.level.peelLine or 1) > 1 and named.peel or HEAVIEST * named.peel
  return { named.normal, math.min(heavy, view.topSpeed), board, named.hack, tap }
end

---@param view hogline.View
---@return champion.Technique
local function techniqueFor(view)
  local ice = view.ice
  local named = hogline.weights(ice)
  local sweep = plans.spending(ice, PLANNED_SHARE, PLANNED_PLACE)
  local draw = { reach = drawReach(ice, view.level, sweep), share = MENDED, runStep = 0.3 }
  local hitSpeed = (named.draw + named.hack) / 2
  local hits = {}
  local function mendingOf(_, speed)
    if speed < hitSpeed then return draw end
    hits[speed] = hits[speed]
      or {
        reach = { speed = 0, broom = lineReach(ice, speed, plans.spending(ice, 1, 0), {}) },
        share = MENDED,
        drift = drift(ice, speed, sweep),
        runStep = HIT_STEP * math.min(ice:runOut(speed) - ice.length, ice.length / 2),
      }
    return hits[speed]
  end
  local weights = {}
  for i, speed in ipairs(hitSpeeds(view)) do
    weights[i] = { speed = speed, sight = sights.new(ice, sweep, speed) }
  end
  return {
    sweep = sweep,
    mendingOf = mendingOf,
    hitSpeed = hitSpeed,
    firmSpeed = (named.hack + named.normal) / 2,
    drawSight = sights.new(ice, sweep),
    weights = weights,
  }
end

local latest

---Every thrower has the same technique, and its sights learn as they are used.
---@param view hogline.View
---@return champion.Technique
function delivery.technique(view)
  local key = ("ddd"):pack(view.topSpeed, view.level.weightDoubt, view.level.peelLine or 1)
  if not (latest and latest.ice == view.ice and latest.key == key) then
    latest = { ice = view.ice, key = key, technique = techniqueFor(view) }
  end
  return latest.technique
end

return delivery
