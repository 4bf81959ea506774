-- What an opponent's own shots are worth: the search, with each candidate thrown just as it is called.
local checks = require("skip.checks")
local decision = require("search.decision")
local hogline = require("hogline")
local house = require("skip.house")
local policy = require("sweepers.policy")
local search = require("search.init")
local shots = require("skip.shots")

local values = {}

---@type search.Effort
local EFFORT = { slips = 233 }
local ODDS_SAMPLES = 200

---@param view hogline.View
---@param judge? search.Judge `skip.worth`, if left out
---@return search.Decision
local function decide(view, judge)
  checks.judge(judge)
  return { view = view, hands = policy.handsFor(view), judge = judge or house.worthAsNetwork(view) }
end

---One shot's odds are the first of its own batch.
---@param batches hogline.Odds[]
---@return hogline.Odds
local function joined(batches)
  local odds = {}
  for _, name in ipairs({ "mean", "value", "chances" }) do
    odds[name] = function(_, i)
      local batch = batches[i] or error(("there is no shot %s of %d"):format(i, #batches), 2)
      return batch[name](batch, 1)
    end
  end
  function odds.values()
    local list = {}
    for i, batch in ipairs(batches) do
      list[i] = batch:value(1)
    end
    return list
  end
  return setmetatable(odds, { __len = function() return #batches end })
end

---How the count would stand after each of these shots, over many throws with its own error.
---@param view hogline.View
---@param calls hogline.Shot[]
---@param samples? integer
---@return hogline.Odds
function values.odds(view, calls, samples)
  local now = decide(view)
  local options = decision.withRules(now, { samples = samples or ODDS_SAMPLES })
  local batches = {}
  for i, shot in ipairs(calls) do
    local held = decision.copy(now, checks.call(shot, "skip.odds"))
    options.error = now.hands.kindOf(held).error
    batches[i] = hogline.simulateOdds(view.stones, decision.pack(now, { held }), options)
  end
  return joined(batches)
end

---What a shot is worth on average, with its thrower's misses.
---@param view hogline.View
---@param shot hogline.Shot
---@param judge? search.Judge
---@return number
function values.of(view, shot, judge)
  local now = decide(view, judge)
  return search.run(now, { decision.copy(now, checks.call(shot, "skip.value")) }, EFFORT).value
end

---The legal candidate worth most under execution error. If there is none, it draws.
---@param view hogline.View
---@param candidates table<integer, hogline.Shot|false> nil and false are passed over
---@param judge? search.Judge
---@return hogline.Shot
function values.best(view, candidates, judge)
  local now = decide(view, judge)
  local legal = decision.legal(now, checks.calls(candidates, "skip.best"))
  legal[1] = legal[1] or shots.safeDraw(view)
  local isExact = view.level.badShare + view.level.weightDoubt == 0
  if judge or not (isExact and house.isLastStone(view)) then
    return search.run(now, legal, EFFORT)
  end
  local odds = values.odds(view, legal)
  for i, shot in ipairs(legal) do
    shot.value = odds:mean(i)
  end
  return search.highest(legal)
end

return values
