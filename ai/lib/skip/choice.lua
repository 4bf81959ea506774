-- Choosing among shots.
local house = require("skip.house")
local shots = require("skip.shots")
local values = require("skip.values")

local choice = {}

---A list like { skip.draw(...), skip.takeout(...) } has a hole wherever a shot cannot be made.
---@param candidates table<integer, hogline.Shot|false>
---@return hogline.Shot[]
function choice.withoutHoles(candidates)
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
  local legal = values.legal(view, choice.withoutHoles(candidates))
  legal[1] = legal[1] or shots.safeDraw(view)
  local isExact = not view.level or view.level.badShare + view.level.weightDoubt == 0
  local odds = isExact and not judge and house.isLastStone(view) and values.odds(view, legal)
  local worth = odds and {} or values.ofEach(view, legal, judge)
  for i, shot in ipairs(legal) do
    shot.value = odds and odds:mean(i) or worth[i]
  end
  return choice.highest(legal)
end

return choice
