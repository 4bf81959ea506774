-- In the opponent's process: follows a stone down the sheet, and notes when the opponent has it swept.
local clamp = require("base.numbers").clamp
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local tables = require("base.tables")

local sweeping = {}

local ASKS_PER_SECOND = 4
-- A policy's sweepers cannot take back what they have done, so they allow this much of their doubt.
local CAUTION = 0.7

---A throw as it is told to sweepers who have to judge it.
---@alias Glimpsed { glimpses: Glimpse[], team: hogline.Team, turn: integer }

---@alias Sweeper fun(stone: hogline.SlidingStone, t: number): unknown

---@param sweeper Sweeper
---@return Sweeper that the engine may ask as often as it likes
local function paced(sweeper)
  local asked, isDown = 0, false
  return function(stone, t)
    if t * ASKS_PER_SECOND >= asked and stone.sweepLeft > 0 then
      asked, isDown = math.floor(t * ASKS_PER_SECOND) + 1, sweeper(stone, t)
    end
    return isDown
  end
end

---@param view hogline.View
---@param policy hogline.Policy
---@param turn integer
---@return Sweeper that follows the policy for the stone as it now seems
local function following(view, policy, turn)
  local ice, plannedFor, wanted, done = view.ice, nil, 0, 0
  local inMetres = hogline.ice(ice, { sweepUnit = "metres", sweepBudget = 60 })
  return function(stone)
    local seen, doubt = assert(stone.release), assert(stone.doubt)
    done = done + (stone.swept and stone.speed / ASKS_PER_SECOND or 0)
    if plannedFor ~= seen.speed then
      plannedFor = seen.speed
      -- Near the end there is no later chance, and so no reason to hold back.
      local caution = CAUTION * math.max(1 - stone.travelled / (0.7 * ice.length), 0)
      local speed = math.min(seen.speed + caution * doubt.speed, hogline.SHEET.topSpeed)
      local broom = clamp(seen.broom - turn * CAUTION * doubt.broom, -10, 10)
      local shot = { team = view.team, speed = speed, broom = broom, turn = turn, sweep = policy }
      wanted = select(2, hogline.simulateShot({}, shot, { ice = inMetres, lines = false })).swept
    end
    return not stone.touched and done + stone.speed / ASKS_PER_SECOND / 2 < wanted
  end
end

---@param view hogline.View
---@param seen Glimpsed
---@param sweeper Sweeper
---@return hogline.Windows
local function byJudgement(view, seen, sweeper)
  local windows, step = {}, 1 / ASKS_PER_SECOND
  for ask = 0, 1000 * ASKS_PER_SECOND do
    local t, last = ask * step, windows[#windows]
    local glimpse, isDown = glimpses.at(seen.glimpses, t), last ~= nil and last[2] == t
    local sheet = hogline.createSheet({ ice = view.ice, stones = view.stones })
    local release = glimpse.release
    sheet:deliver({
      team = seen.team,
      speed = release.speed,
      broom = release.broom,
      turn = seen.turn,
      sweep = windows,
    })
    sheet:step(t)
    local stone = sheet:shooter()
    local isLive = stone and stone.moving and stone.sweepLeft > 0
    if not isLive and glimpse == seen.glimpses[#seen.glimpses] then break end
    if stone and isLive then
      stone.swept, stone.release, stone.doubt =
        isDown, tables.copy(release), tables.copy(glimpse.doubt)
      if sweeper(stone, t) then
        windows[#windows + (isDown and 0 or 1)] = { isDown and last[1] or t, t + step }
      end
    end
  end
  return windows
end

---@param view hogline.View a fresh one, which the opponent has not had
---@param seen hogline.Shot|Glimpsed the throw, as the game tells it
---@param plan? hogline.SweepPlan the call's own
---@param sweeper? Sweeper the opponent's, for a call with no plan
---@return hogline.Windows
function sweeping.windows(view, seen, plan, sweeper)
  if seen.glimpses then
    local isPolicy = type(plan) == "table" and (plan.run or plan.through)
    local judge = isPolicy and following(view, plan --[[@as hogline.Policy]], seen.turn)
      or type(plan) == "function" and plan
      or not plan and sweeper
    if judge then
      return byJudgement(view, seen --[[@as Glimpsed]], judge)
    end
    local release = seen.glimpses[#seen.glimpses].release
    seen = { team = seen.team, speed = release.speed, broom = release.broom, turn = seen.turn }
  end
  local shot = tables.copy(seen, { sweep = plan or sweeper and paced(sweeper) })
  return select(2, hogline.simulateShot(view.stones, shot, view.options)).sweep
end

return sweeping
