-- A sensible pair of sweepers. They compare the stone as it is really running with the call.
local hogline = require("hogline")

local sweeper = {}

-- Metres of run. Nearer to the call than this is good weight.
local GOOD_WEIGHT = 0.08
-- Seconds until they are next asked.
local ONE_STROKE = 0.25
-- Metres between the centres of a stone and a guard that it just gets by.
local CLEAR = 2 * hogline.SHEET.stoneRadius + 0.01
-- Of what the brooms can add to a draw.
local PLANNED_SHARE = 0.4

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
  local doubt = stone.doubt
      and ice:runOut(math.min(call.speed + stone.doubt.speed, 10)) - ice:runOut(call.speed)
    or 0
  if heavyBy > -GOOD_WEIGHT - doubt / 2 then return false end
  return struck ~= meant or struckIfSwept(sheet, ONE_STROKE) == meant
end

---Just outside the stone that a draw would first wreck on, if it curled too soon.
---@param stones hogline.Stone[]
---@param turn integer
---@param path hogline.Sample[]
---@return hogline.Point?
local function pastGuard(stones, turn, path)
  local point, least = nil, math.huge
  for _, stone in ipairs(stones) do
    local i = 2
    while path[i] and path[i].x < stone.x do
      i = i + 1
    end
    local from, to = path[i - 1], path[i]
    local y = to and from.y + (to.y - from.y) * (stone.x - from.x) / (to.x - from.x)
    local room = y and turn * (stone.y - y) or 0
    if room > 0 and room < least then
      point, least = { x = stone.x, y = stone.y - turn * math.min(room, CLEAR) }, room
    end
  end
  return point
end

---Where the thrown stone is when it first touches another.
---@param view hogline.View
---@param report hogline.Report
---@return hogline.Point?
local function contactPoint(view, report)
  local id, hit = firstStruck(report), report.events[1]
  for index, stone in ipairs(view.stones) do
    if (stone.id or index) == id then
      return { x = 2 * hit.x - stone.x, y = 2 * hit.y - stone.y }
    end
  end
end

---Sweeping that a draw can count on needing, so that there is as much again to give or to hold back.
---@param view hogline.View
---@return hogline.Windows
---@return number speed that it is worth
function sweeper.planned(view)
  local ice = view.ice
  local draw = {
    team = "red",
    speed = ice:weightFor(ice.length),
    broom = 0,
    turn = 0,
    sweep = { { 0, math.huge } },
  }
  local most = select(2, hogline.simulateShot({}, draw, { ice = ice, lines = false })).travelled
    - ice.length
  local light = math.min(
    PLANNED_SHARE * most,
    ice.length - ice:runOut(math.max(draw.speed - view.error.speed, 0))
  )
  local from = ice.length / 5
  local metres = light > 0 and light / (1 - ice.sweepFriction) or 0
  return { unit = "metres", { from, from + metres } },
    draw.speed - ice:weightFor(ice.length - light)
end

---Where misses are big, a draw is thrown light, so that the brooms can mend one either way.
---@param view hogline.View
---@param shot hogline.Shot with a policy. It is changed.
---@return hogline.Shot
local function calledLight(view, shot)
  local ice, run = view.ice, shot.sweep.run
  if run > ice.length + 2 * hogline.SHEET.houseRadius then return shot end
  local how, windows = { ice = ice, lines = false }, sweeper.planned(view)
  local plain = { team = view.team, speed = shot.speed, broom = shot.broom, turn = shot.turn }
  local stop = select(2, hogline.simulateShot({}, plain, how)).stop
  local light = hogline.aim(stop, { ice = ice, lines = false, turn = shot.turn, sweep = windows })
  if light then
    shot.speed, shot.broom = light.speed, light.broom
  end
  return shot
end

---The shot with ordinary sweepers, as a policy that the engine can follow inside a batch. They bring
---a light stone up to the call, and hold a narrow one to its line: onto a hit, or past a guard.
---@param view hogline.View
---@param shot? hogline.Shot
---@return hogline.Shot? copy
function sweeper.swept(view, shot)
  if not shot then return nil end
  if shot[1] then error("skip.swept takes one shot, not a list", 0) end
  local copy = {}
  for key, value in pairs(shot) do
    copy[key] = value
  end
  copy.team, copy.sweep = view.team, nil
  local _, report = hogline.simulateShot(view.stones, copy, { ice = view.ice, path = 1 })
  copy.sweep = {
    run = view.ice:runOut(shot.speed),
    through = contactPoint(view, report) or pastGuard(view.stones, shot.turn, report.path),
  }
  return view.level and view.level.weightDoubt > 0 and calledLight(view, copy) or copy
end

return sweeper
