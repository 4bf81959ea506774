-- A sensible pair of sweepers. They compare the stone as it is really running with the call.
local hogline = require("hogline")

local sweeper = {}

-- Metres of run. Nearer to the call than this is good weight.
local GOOD_WEIGHT = 0.08
-- Seconds until they are next asked.
local ONE_STROKE = 0.25

---@param report hogline.Report
---@return integer? id of the first stone that the thrown one touches
local function firstStruck(report)
  for _, event in ipairs(report.events) do
    if event.type == "hit" then return event.id == report.id and event.other or event.id end
  end
end

---@param view hogline.View
---@param stone hogline.SlidingStone
---@return hogline.Sheet
local function sheetNow(view, stone)
  local sheet = hogline.createSheet({ ice = view.ice, stones = view.stones })
  sheet:add(stone)
  return sheet
end

---@param sheet hogline.Sheet
---@param seconds number
---@return integer?
local function struckIfSwept(sheet, seconds)
  return firstStruck(select(2, sheet:forecast({ sweep = { { 0, seconds } } })))
end

---@param view hogline.View
---@return hogline.Shot
local function calledShot(view)
  local call = view.shot or { speed = view.ice:weightFor(view.ice.length), broom = 0, turn = 0 }
  return { team = view.team, speed = call.speed, broom = call.broom, turn = call.turn }
end

---@param stone hogline.SlidingStone
---@param _ number seconds since release
---@param view hogline.View
---@return boolean
function sweeper.sweep(stone, _, view)
  if stone.touched or stone.sweepLeft <= 0 then return false end
  local ice, call = view.ice, calledShot(view)
  local heavyBy = stone.travelled
    + ice:runOut(math.min(stone.speed, hogline.SHEET.topSpeed))
    - ice:runOut(call.speed)
  -- A heavy stone is never swept. But brooms already down for line add length themselves, so they
  -- stay down until the guard is cleared.
  if heavyBy > GOOD_WEIGHT and not stone.swept then return false end

  local meant = view.shot
    and firstStruck(select(2, hogline.simulateShot(view.stones, call, view.options)))
  local sheet = sheetNow(view, stone)
  local struck = struckIfSwept(sheet, 0)
  if struck and struck ~= meant then
    -- It is curling into a guard. Sweeping holds it straighter, and may get it past.
    if struckIfSwept(sheet, math.huge) ~= struck then return true end
  end

  -- For length, unless that would spoil a line which is good.
  if heavyBy > -GOOD_WEIGHT then return false end
  return struck ~= meant or struckIfSwept(sheet, ONE_STROKE) == meant
end

return sweeper
