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

---@class champion.Technique: search.Technique
---@field draw search.Kind
---@field hit search.Kind
---@field drawSight champion.Sight
---@field weights { speed: number, sight: champion.Sight }[] for a hit, the surest first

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

---@param ice hogline.Ice
---@param level hogline.Level
---@return champion.Technique
function delivery.technique(ice, level)
  local named = hogline.weights(ice)
  local sweep = plans.spending(ice, PLANNED_SHARE, PLANNED_PLACE)
  local hitReach =
    { speed = 0, broom = lineReach(ice, named.normal, plans.spending(ice, 1, 0), {}) }
  local draw = { reach = drawReach(ice, level, sweep), share = MENDED, runStep = 0.3 }
  local hit = { reach = hitReach, share = MENDED, runStep = 2 }
  local hitSpeed = (named.draw + named.hack) / 2
  local tap = ice:weightFor(math.min(ice.length + TAP, ice:runOut(hogline.SHEET.topSpeed)))
  local weights = {}
  for i, speed in ipairs({ named.normal, named.peel, named.hack, tap }) do
    weights[i] = { speed = speed, sight = sights.new(ice, sweep, speed) }
  end
  return {
    sweep = sweep,
    kinds = { draw, hit },
    kindOf = function(shot) return shot.speed >= hitSpeed and hit or draw end,
    draw = draw,
    hit = hit,
    drawSight = sights.new(ice, sweep),
    weights = weights,
  }
end

return delivery
