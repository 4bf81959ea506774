-- Ordinary sweeping that is part of a call, as a policy that the engine can follow inside a batch.
local hands = require("search.hands")
local hogline = require("hogline")

local policy = {}

-- Metres between the centres of a stone and a guard that it just gets by.
local CLEAR = 2 * hogline.SHEET.stoneRadius + 0.01
-- Of what the brooms can add to a draw.
local PLANNED_SHARE = 0.4

---@param report hogline.Report
---@return integer? id of the first stone that the thrown one touches
function policy.firstStruck(report)
  for _, event in ipairs(report.events) do
    if event.type == "hit" then return event.id == report.id and event.other or event.id end
  end
end

---@param path hogline.Sample[]
---@param x number
---@return number? y where the path gets so far
local function crossing(path, x)
  for i = 2, #path do
    local from, to = path[i - 1], path[i]
    if to.x >= x then return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x) end
  end
end

---Just outside the stone that a draw would first wreck on, if it curled too soon.
---@param stones hogline.Stone[]
---@param turn integer
---@param path hogline.Sample[]
---@return hogline.Point?
local function pastGuard(stones, turn, path)
  local point
  local least = math.huge
  for _, stone in ipairs(stones) do
    local room = turn * (stone.y - (crossing(path, stone.x) or stone.y))
    if room > 0 and room < least then
      point = { x = stone.x, y = stone.y - turn * math.min(room, CLEAR) }
      least = room
    end
  end
  return point
end

---Where the thrown stone is when it first touches another.
---@param stones hogline.Stone[]
---@param report hogline.Report
---@return hogline.Point?
local function contactPoint(stones, report)
  local struck = policy.firstStruck(report)
  local hit = report.events[1]
  for index, stone in ipairs(stones) do
    if (stone.id or index) == struck then
      return { x = 2 * hit.x - stone.x, y = 2 * hit.y - stone.y }
    end
  end
end

---A draw that counts on some sweeping, so that there is as much again to give or to hold back.
---@param ice hogline.Ice
---@param error hogline.Slip
---@return search.Mending
local function lightDraw(ice, error)
  local speed = ice:weightFor(ice.length)
  local draw = { team = "red", speed = speed, broom = 0, turn = 0, sweep = { { 0, math.huge } } }
  local _, report = hogline.simulateShot({}, draw, { ice = ice, lines = false })
  local usualMiss = ice.length - ice:runOut(math.max(speed - error.speed, 0))
  local light = math.min(PLANNED_SHARE * (report.travelled - ice.length), usualMiss)
  local from = ice.length / 5
  local metres = light > 0 and light / (1 - ice.sweepFriction) or 0
  local reach = { speed = speed - ice:weightFor(ice.length - light), broom = 0 }
  return { reach = reach, share = 1, sweep = { unit = "metres", { from, from + metres } } }
end

---Each call is valued with its own sweeping. But a policy in a batch sees the stone as it really is. So
---where sweepers are in doubt, a light draw is valued with the sweeping that it counts on, and with
---what they would leave of each miss.
---@param view hogline.View
---@param error hogline.Slip
---@return search.Technique
local function technique(view, error)
  local ice = view.ice
  local level = view.level
  local asCalled = { reach = { speed = 0, broom = 0 }, share = 0 }
  local light = lightDraw(ice, error)
  local function mendingOf(shot)
    local run = level.weightDoubt > 0 and type(shot.sweep) == "table" and shot.sweep.run
    if run and run > ice:runOut(shot.speed) + 0.01 then return light end
    return asCalled
  end
  return { mendingOf = mendingOf, light = light }
end

---@type fun(view: hogline.View): search.Hands|{ light: search.Mending }
policy.handsFor = hands.keeper(technique)

---Where misses are big, a draw is thrown light, so that the brooms can mend one either way.
---@param view hogline.View
---@param shot hogline.Shot which is changed
local function callLight(view, shot)
  local plain = { team = view.team, speed = shot.speed, broom = shot.broom, turn = shot.turn }
  local _, report = hogline.simulateShot({}, plain, { ice = view.ice, lines = false })
  local how = { ice = view.ice, lines = false, turn = shot.turn }
  how.sweep = policy.handsFor(view).light.sweep
  local light = hogline.aim(report.stop, how) or shot
  shot.speed, shot.broom = light.speed, light.broom
end

---The shot with ordinary sweepers. They bring a light stone up to the call, and hold a narrow one to
---its line: onto a hit, or past a guard.
---@param view hogline.View
---@param shot? hogline.Shot
---@return hogline.Shot? copy
function policy.swept(view, shot)
  if not shot then return nil end
  if shot[1] then error("skip.swept takes one shot, not a list", 0) end
  local copy = {}
  for key, value in pairs(shot) do
    copy[key] = value
  end
  copy.team = view.team
  copy.sweep = nil
  local _, report = hogline.simulateShot(view.stones, copy, { ice = view.ice, path = 1 })
  local run = view.ice:runOut(shot.speed)
  local through = contactPoint(view.stones, report)
    or pastGuard(view.stones, shot.turn, report.path)
  copy.sweep = { run = run, through = through }
  local isDraw = run <= view.ice.length + 2 * hogline.SHEET.houseRadius
  if isDraw and view.level.weightDoubt > 0 then callLight(view, copy) end
  return copy
end

return policy
