-- Sweeping by eye: compares the stone, as it is really running, with the call.
local hogline = require("hogline")
local plans = require("sweepers.plans")
local policy = require("sweepers.policy")

local eye = {}

-- Metres of run. Nearer to the call than this is good weight.
local GOOD_WEIGHT = 0.08

---@param ice hogline.Ice
---@param speed number
---@return number metres
local function runOut(ice, speed) return ice:runOut(math.min(speed, hogline.SHEET.topSpeed)) end

---@param sheet hogline.Sheet
---@param seconds number
---@return integer?
local function struckIfSwept(sheet, seconds)
  local _, report = sheet:forecast({ sweep = { { 0, seconds } } })
  return policy.firstStruck(report)
end

---@param stone hogline.SlidingStone
---@param _ number seconds since release
---@param view hogline.View
---@return boolean
function eye.sweep(stone, _, view)
  if stone.touched or stone.sweepLeft <= 0 then return false end
  local ice = view.ice
  local shot = assert(view.shot)
  local heavyBy = stone.travelled + runOut(ice, stone.speed) - runOut(ice, shot.speed)
  -- A heavy stone is never swept. But brooms already down for line add length themselves, so they
  -- stay down until the guard is cleared.
  if heavyBy > GOOD_WEIGHT and not stone.swept then return false end

  local call = { team = view.team, speed = shot.speed, broom = shot.broom, turn = shot.turn }
  local _, report = hogline.simulateShot(view.stones, call, view.options)
  local meant = policy.firstStruck(report)
  local sheet = hogline.createSheet({ ice = ice, stones = view.stones })
  sheet:add(stone)
  local struck = struckIfSwept(sheet, 0)
  -- It is curling into a guard. Sweeping holds it straighter, and may get it past.
  if struck and struck ~= meant and struckIfSwept(sheet, math.huge) ~= struck then return true end

  -- For length, unless that would spoil a line which is good.
  local speedDoubt = stone.doubt and stone.doubt.speed or 0
  local runDoubt = runOut(ice, call.speed + speedDoubt) - runOut(ice, call.speed)
  if heavyBy > -GOOD_WEIGHT - runDoubt / 2 then return false end
  return struck ~= meant or struckIfSwept(sheet, plans.STROKE) == meant
end

return eye
