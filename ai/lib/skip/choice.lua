-- Choosing among shots, given that no shot is thrown exactly as called.
local guards = require("game.guards")
local hogline = require("hogline")
local house = require("skip.house")
local shots = require("skip.shots")

local SHEET = hogline.SHEET

local choice = {}

---@alias skip.Judge fun(view: hogline.View, stones: hogline.Stone[]): number

-- The middles of five equally likely slices of a normal error, in standard deviations, widened a
-- little so that their own deviation is 1. Every shot meets the same errors, which is fair.
local SLIPS = { -1.464, -0.599, 0, 0.599, 1.464 }

local ODDS_SAMPLES = 200

---How the count would stand after each of these shots, over many throws with the view's error.
---@param view hogline.View
---@param list hogline.Shot[]
---@param samples? integer
---@return hogline.Odds
function choice.odds(view, list, samples)
  local throws, options = {}, { error = view.error, samples = samples or ODDS_SAMPLES }
  for name, value in pairs(view.options) do
    options[name] = value
  end
  for i, shot in ipairs(list) do
    throws[i] = {
      team = view.team,
      speed = shot.speed,
      broom = shot.broom,
      turn = shot.turn,
      sweep = shot.sweep,
    }
  end
  return hogline.simulateOdds(view.stones, throws, options)
end

---What a shot is worth on average, over 25 ways of throwing it with the view's error.
---@param view hogline.View
---@param shot hogline.Shot
---@param judge? skip.Judge `skip.worth`, if left out
---@return number
function choice.value(view, shot, judge)
  local throws = {}
  for _, heavy in ipairs(SLIPS) do
    for _, wide in ipairs(SLIPS) do
      throws[#throws + 1] = {
        team = view.team,
        speed = math.max(0, math.min(shot.speed + heavy * view.error.speed, SHEET.topSpeed)),
        broom = math.max(
          -SHEET.widestBroom,
          math.min(shot.broom + wide * view.error.broom, SHEET.widestBroom)
        ),
        turn = shot.turn,
        sweep = shot.sweep,
      }
    end
  end
  local results, total = hogline.simulateMany(view.stones, throws, view.options), 0
  for i = 1, #results do
    local after = results:stones(i)
    -- The engine has put back a guard that was knocked out. The other team would put back a tick.
    if guards.ticked(view.noTick or {}, after) then after = view.stones end
    local worth = (judge or house.worth)(view, after)
    if type(worth) ~= "number" or worth ~= worth then
      error("the judge must return a number, but returned " .. tostring(worth), 0)
    end
    total = total + worth
  end
  return total / #results
end

---A list like { skip.draw(...), skip.takeout(...) } has a hole wherever a shot cannot be made.
---@param candidates table<integer, hogline.Shot|false>
---@return hogline.Shot[]
local function withoutHoles(candidates)
  local last, list = 0, {}
  for place in pairs(candidates) do
    if math.type(place) ~= "integer" then
      error("skip.best takes a list of shots, as in { shotA, shotB }", 0)
    end
    last = math.max(last, place)
  end
  for place = 1, last do
    list[#list + 1] = candidates[place] or nil
  end
  return list
end

---The shot of highest `value`, or the first of equals, with the rest listed in `considered`.
---@param valued hogline.Shot[] each with a `value`
---@return hogline.Shot
function choice.highest(valued)
  local best = valued[1]
  for _, shot in ipairs(valued) do
    if shot.value > best.value then best = shot end
  end
  local chosen = {}
  for key, field in pairs(best) do
    chosen[key] = field
  end
  chosen.considered = valued
  return chosen
end

---The legal candidate worth most under execution error. If there is none, it draws.
---@param view hogline.View
---@param candidates table<integer, hogline.Shot|false> nil and false are passed over
---@param judge? skip.Judge `skip.worth`, if left out
---@return hogline.Shot
function choice.best(view, candidates, judge)
  local legal = {}
  for _, shot in ipairs(withoutHoles(candidates)) do
    if house.isLegal(view, shot) then table.insert(legal, shot) end
  end
  legal[1] = legal[1] or shots.safeDraw(view)
  -- When only the count matters, the engine can try each shot far more often for the same time.
  local odds = not judge and house.isLastStone(view) and choice.odds(view, legal)
  for i, shot in ipairs(legal) do
    shot.value = odds and odds:mean(i) or choice.value(view, shot, judge)
  end
  return choice.highest(legal)
end

return choice
