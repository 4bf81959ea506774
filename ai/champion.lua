-- The champion calls the shot that gives the best chance of winning the game, allowing for its own
-- misses. Its parts are in lib/champion, and docs/ladder.md explains them.
local brooms = require("champion.brooms")
local calls = require("champion.calls")
local judging = require("champion.judging")
local search = require("champion.search")
local situation = require("champion.situation")
local skip = require("skip")
local turn = require("champion.turn")

---@param view hogline.View
---@return hogline.Shot
local function chooseShot(view)
  local now = situation.turn(view)
  local finalists, shortlist = search.run(now, search.FULL)
  local considered =
    table.move(shortlist, 1, #shortlist, #finalists + 1, { table.unpack(finalists) })
  local weakest = finalists[#finalists].value
  for i, shot in ipairs(considered) do
    -- The rest had fewer throws, which can flatter them.
    local value = i > #finalists and math.min(shot.value, weakest) or shot.value
    shot.call, shot.value = calls.name(view, shot), turn.chance(now, value)
  end
  -- The call has no sweeping plan of its own, so the sweepers are free to make one.
  local best = considered[1]
  return {
    team = view.team,
    speed = best.speed,
    broom = best.broom,
    turn = best.turn,
    call = best.call,
    considered = considered,
  }
end

local throwing, plan, sweepers

---@param stone hogline.SlidingStone
---@param t number
---@param view hogline.View
---@return boolean
local function sweep(stone, t, view)
  if t == 0 then
    throwing, sweepers = situation.turn(view), { windows = {} }
    throwing.judge = view.isLastStoneDraw and brooms.CLOSENESS or throwing.judge
    plan = not stone.doubt and brooms.plan(throwing, stone, view.shot.turn)
  end
  if plan then return brooms.areDown(plan, t) end
  return judging.areDown(sweepers, throwing, stone, t)
end

---A power play is kept until the time for it has come, since the network sees only this end.
---@param view hogline.View
---@param question hogline.Question
---@return hogline.Choice
local function chooseOption(view, question)
  local best, most = skip.chooseOption(view, question), -1
  if best.name:find("^powerPlay") then return best end
  for _, choice in ipairs(question.choices) do
    local chance = situation.chanceAfter(view, choice)
    if chance > most and not choice.name:find("^powerPlay") then
      best, most = choice, chance
    end
  end
  return best
end

return {
  chooseShot = chooseShot,
  sweep = sweep,
  chooseOption = chooseOption,
  winChance = situation.chance,
}
