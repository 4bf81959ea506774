-- How often a fair hand makes a goal with a given shot.
local advice = require("analysis.advice")
local calls = require("match.calls")
local goal = require("match.goal")
local hogline = require("hogline")
local misses = require("curling.misses")
local numbers = require("base.numbers")
local releases = require("analysis.releases")
local state = require("match.state")
local tables = require("base.tables")

local odds = {}

-- Metres: one standard deviation of a draw's run, and of its broom.
local RUN_ERROR = 0.5
local BROOM_ERROR = 0.06
-- Times those, at peel weight. They are no level's, so that tuning one does not change today's shot.
local STRAIN = { peelWeight = 3, peelLine = 1.3 }

---A goal, and the stone with which it is to be made.
---@class Task
---@field match Match
---@field goal Goal
---@field outline? Goal as much of it as a batch can tell, if that is not all
---@field options hogline.ShotOptions
---@field hand hogline.Thrower
---@field report hogline.Report all that most goals ask of a throw which is no foul

---@param aim Goal
---@return Goal? the rest of it, if it asks what kind of shot it was, which a batch does not tell
local function withoutKinds(aim)
  for _, choice in ipairs(aim.any or {}) do
    if withoutKinds(choice) then return tables.copy(aim, { shot = false, any = false }) end
  end
  return aim.shot and tables.copy(aim, { shot = false })
end

---@param match Match in which a stone is about to be thrown
---@param aim Goal
---@return Task
function odds.task(match, aim)
  local ice = state.ice(match)
  local half = math.min(RUN_ERROR, ice.length) / 2
  local slip = {
    speed = ice:weightFor(ice.length + half) - ice:weightFor(ice.length - half),
    broom = BROOM_ERROR,
  }
  local hogged = { team = state.thrower(match), speed = 0, broom = 0, turn = 0 }
  return {
    match = match,
    goal = aim,
    outline = withoutKinds(aim),
    options = state.batchOptions(match),
    hand = { drawError = slip, hitError = slip },
    report = { id = advice.try(match, hogged, false).report.id, foul = false },
  }
end

---@param task Task
---@param shot hogline.Shot
---@return hogline.Slip one standard deviation of the hand's misses
function odds.spread(task, shot) return misses.error(task.hand, STRAIN, task.options.ice, shot) end

---@param task Task
---@param results hogline.Results
---@param index integer
---@param shot hogline.Shot that was thrown there
---@return boolean
function odds.isMade(task, results, index, shot)
  local aim = task.goal
  -- The engine has the count ready, which spares most shots from being looked at.
  if aim.lie and results:score(index) < aim.lie or results:foul(index) then return false end
  local result = {
    team = shot.team,
    shot = shot,
    before = task.match.stones,
    after = results:stones(index),
    report = task.report,
  }
  if not goal.isMade(task.outline or aim, result) then return false end
  return not task.outline or goal.isMade(aim, advice.try(task.match, shot, false))
end

---Misses in standard deviations, in opposite pairs so that they lean no way. Rounding makes them the
---same with any C library.
---@param pairCount integer
---@param scale number
---@return hogline.Slip[]
function odds.misses(pairCount, scale)
  local cloud =
    { share = 1, centre = { speed = 0, broom = 0 }, deviation = { speed = scale, broom = scale } }
  local list = {}
  for _, release in ipairs(releases.sample({ cloud }, pairCount, pairCount)) do
    local speed = numbers.round(release.speed, 2)
    local broom = numbers.round(release.broom, 2)
    table.insert(list, { speed = speed, broom = broom })
    table.insert(list, { speed = -speed, broom = -broom })
  end
  return list
end

odds.EXACTLY = { { speed = 0, broom = 0 } }
local USUAL = odds.misses(100, 1)

---@param task Task
---@param shot hogline.Shot
---@param sample? hogline.Slip[] from `odds.misses`, for a quicker or a wilder hand
---@return number share of its throws that make the goal
function odds.of(task, shot, sample)
  local spread = odds.spread(task, shot)
  local throws = {}
  for i, miss in ipairs(sample or USUAL) do
    local throw = calls.throwable({
      speed = shot.speed + miss.speed * spread.speed,
      broom = shot.broom + miss.broom * spread.broom,
    }) --[[@as hogline.Shot]]
    throw.team = shot.team
    throw.turn = shot.turn
    throw.sweep = shot.sweep
    throws[i] = throw
  end
  local results = hogline.simulateMany(task.match.stones, throws, task.options)
  local made = 0
  for i, throw in ipairs(throws) do
    if odds.isMade(task, results, i, throw) then made = made + 1 end
  end
  return made / #throws
end

return odds
