-- Finds a shot that makes a goal. It maps which shots do, and moves the most promising of them to the
-- middle of their windows.
local advice = require("analysis.advice")
local calls = require("match.calls")
local execution = require("turn.execution")
local goal = require("match.goal")
local heatmap = require("analysis.heatmap")
local hogline = require("hogline")
local odds = require("practice.odds")
local spots = require("analysis.spots")
local state = require("match.state")
local tables = require("base.tables")

local solver = {}

local TURNS = { 1, -1 }
-- Metres from the centre line.
local THROUGH_LINES = { 0, 1.2, -1.2 }
local MOST_STARTS = 4
local MOST_MOVES = 4
-- Standard deviations of the hand, by which a shot is moved.
local STEPS = { 1, 0.35 }
-- A window runs aslant, since a heavier stone curls less, so the diagonals are tried too.
local DIRECTIONS =
  { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 0.5 }, { -1, -0.5 }, { 1, -0.5 }, { -1, 0.5 } }
local FAIR = odds.misses(14, 1)
-- Where a fair hand never misses, only a wild one can tell the middle from the edge.
local WILD = odds.misses(8, 3)
local WILD_WEIGHT = 0.2
local SURE = 0.85

---How hard to look.
---@class Search
---@field columns integer of weight
---@field rows integer of line
---@field isHeavy? boolean it goes past peel weight, where the weight bar ends
---@field sweep? hogline.Windows

---@type Search
local ROUGH = { columns = 32, rows = 96 }
---@type Search[] each only if those before it find nothing
local SEARCHES = {
  ROUGH,
  { columns = 75, rows = 170 },
  { columns = 32, rows = 96, isHeavy = true },
  { columns = 48, rows = 128, sweep = { { 0, math.huge } } },
}

---@param task Task
---@param shot hogline.Shot
---@param fastest number
---@return number how forgiving it is, or less than 0 if it does not make the goal
local function worthOf(task, shot, fastest)
  if shot.speed > fastest or odds.of(task, shot, odds.EXACTLY) == 0 then return -1 end
  local share = odds.of(task, shot, FAIR)
  if share < SURE then return share end
  return share + WILD_WEIGHT * odds.of(task, shot, WILD)
end

---@param task Task
---@param shot hogline.Shot
---@param step number
---@return hogline.Shot[]
local function neighbours(task, shot, step)
  local spread = odds.spread(task, shot)
  local list = {}
  for i, direction in ipairs(DIRECTIONS) do
    list[i] = tables.copy(
      shot,
      calls.throwable({
        speed = shot.speed + step * direction[1] * spread.speed,
        broom = shot.broom + step * direction[2] * spread.broom,
      })
    )
  end
  return list
end

---@param task Task
---@param shot hogline.Shot
---@param fastest number
---@return hogline.Shot? nothing if neither it nor any near it makes the goal
local function centred(task, shot, fastest)
  shot = tables.copy(shot, calls.throwable({ speed = shot.speed, broom = shot.broom }))
  local worth = worthOf(task, shot, fastest)
  for _, step in ipairs(STEPS) do
    for _ = 1, MOST_MOVES do
      local from = shot
      for _, near in ipairs(neighbours(task, from, step)) do
        local nearWorth = worthOf(task, near, fastest)
        if nearWorth > worth then
          shot = near
          worth = nearWorth
        end
      end
      if shot == from then break end
    end
  end
  return worth >= 0 and shot or nil
end

---What a skip would think of first: a stone thrown through, or a draw to a ring. These win ties against
---the odd shots in a map's corners, and find a ring that is smaller than its cells.
---@param task Task
---@param search Search
---@return hogline.Shot[] those that make the goal
local function obviousShots(task, search)
  local ice = state.ice(task.match)
  local targets = {}
  for _, y in ipairs(THROUGH_LINES) do
    table.insert(targets, { point = { x = 0, y = y }, speed = hogline.weights(ice).normal })
  end
  for _, aim in ipairs({ task.goal, table.unpack(task.goal.any or {}) }) do
    if aim.stop then table.insert(targets, { point = { x = aim.stop.x, y = aim.stop.y } }) end
  end
  local shots = {}
  for _, target in ipairs(targets) do
    for _, turn in ipairs(TURNS) do
      local shot = hogline.aim(target.point, {
        ice = ice,
        turn = turn,
        team = state.thrower(task.match),
        speed = target.speed,
        sweep = search.sweep,
      })
      if shot and odds.of(task, shot, odds.EXACTLY) > 0 then table.insert(shots, shot) end
    end
  end
  return shots
end

---@param task Task
---@param search Search
---@param fastest number
---@return hogline.Shot[] the obvious, and then each from its own part of the maps
local function startsOf(task, search, fastest)
  ---@type Survey
  local survey = {
    columns = search.columns,
    rows = search.rows,
    longest = task.options.ice:runOut(fastest),
    count = function(results, index, shot)
      return odds.isMade(task, results, index, shot) and 1 or 0
    end,
  }
  local maps = {}
  for i, turn in ipairs(TURNS) do
    maps[i] = heatmap.new(task.match, turn, search.sweep, survey)
  end
  local chosen = {}
  local starts = obviousShots(task, search)
  for _, spot in ipairs(spots.rated(maps, function(shot) return odds.spread(task, shot) end, 1)) do
    if #chosen == MOST_STARTS then break end
    if not spots.isNear(spot, chosen) then
      table.insert(chosen, spot)
      table.insert(starts, heatmap.shotIn(spot.map, spot.column, spot.row))
    end
  end
  return starts
end

---@param task Task
---@param search Search
---@return hogline.Shot?
---@return number share of a fair hand's throws that make the goal
local function bestOf(task, search)
  local fastest = execution.topSpeed(task.match)
  if not search.isHeavy then fastest = math.min(fastest, hogline.weights(task.options.ice).peel) end
  local best
  local bestShare = 0
  for _, start in ipairs(startsOf(task, search, fastest)) do
    local shot = centred(task, start, fastest)
    if shot and goal.isMade(task.goal, advice.try(task.match, shot, false)) then
      local share = odds.of(task, shot)
      if not best or share > bestShare then
        best = shot
        bestShare = share
      end
    end
    if bestShare == 1 then break end
  end
  return best, bestShare
end

---Quickly, and only among shots that are unswept, on the weight bar and not very fine.
---@param match Match in which a stone is about to be thrown
---@param aim Goal
---@return hogline.Shot?
---@return number share of a fair hand's throws that make the goal
function solver.findPlain(match, aim) return bestOf(odds.task(match, aim), ROUGH) end

---@param match Match in which a stone is about to be thrown
---@param aim Goal
---@return hogline.Shot? that makes it when thrown exactly, and is swept only if it must be
---@return number share of a fair hand's throws that make the goal
function solver.find(match, aim)
  local task = odds.task(match, aim)
  for _, search in ipairs(SEARCHES) do
    local shot, share = bestOf(task, search)
    if shot then
      if shot.sweep then shot.sweep = advice.try(match, shot, false).report.sweep end
      return shot, share
    end
  end
  return nil, 0
end

return solver
