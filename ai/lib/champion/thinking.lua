-- Puts the champion's ideas to the search, and thinks for the other team in the same way.
local decision = require("search.decision")
local efforts = require("champion.efforts")
local hits = require("champion.hits")
local ideas = require("champion.ideas")
local plainness = require("champion.plainness")
local search = require("search.init")
local situation = require("champion.situation")

local thinking = {}

-- Earlier than this, the reply may be bound by a guard rule that we cannot see.
local MOST_TO_COME = 11
-- Where nobody throws badly, every way of trying to steal is hopeless against the last stone. Taking
-- its misses to be this many times ours picks the one that leaves the hardest shot.
local FALLIBLE = 2
-- Of what the end can be worth. The network differs from a search one stone deep by about the first, in the
-- middle of an end. The last two stones are played out, and have only the noise of their few throws. Where
-- nobody throws badly small edges add up to games, so there too it gives up no more than that.
local JUDGE_NOISE = 0.008
local SAMPLING_NOISE = 0.003

---@param now champion.Situation
---@return (fun(stones: hogline.Stone[]): number)? what their best reply is worth, if it can be searched for
local function replier(now)
  if now.toCome == 0 or now.toCome > MOST_TO_COME or decision.isBound(now) then return nil end
  local team, hammer = situation.OTHER[now.view.team], now.view.hammer
  local shared = now --[[@as champion.Shared]]
  if now.toCome == 1 and now.hands.level.badShare == 0 then
    local throwers = now.view.throwers[team]
    local fallible = situation.handsFor(now.view, throwers[#throwers], FALLIBLE) --[[@as champion.Hands]]
    shared = { judges = now.judges, stakes = now.stakes, order = { fallible } }
  end
  return function(stones)
    local view = { stones = stones, team = team, hammer = hammer, ice = now.view.ice, options = {} }
    return thinking.call(situation.new(view, now.toCome - 1, shared), efforts.REPLY).value
  end
end

---@param now champion.Situation
---@param effort champion.Effort
---@param offered? hogline.Shot[] another's ideas
---@return hogline.Shot with its `value` from 0 to 1, and `considered`
function thinking.call(now, effort, offered)
  local candidates = ideas.draws(now, effort.shortlist)
  for _, shot in ipairs(hits.best(now, effort.step, effort.shortlist)) do
    table.insert(candidates, shot)
  end
  table.insert(candidates, ideas.throwThrough(now))
  for _, shot in ipairs(offered or {}) do
    table.insert(candidates, ideas.adopted(now, shot))
  end
  candidates = decision.legal(now, candidates)
  candidates[1] = candidates[1] or decision.shot(now, 0, 0, 0)
  now.reply = effort.replies and replier(now)
  now.looks = effort.replies and plainness.looks
  local isRough = now.toCome > 1 and now.hands.level.badShare > 0
  now.noise = isRough and JUDGE_NOISE or SAMPLING_NOISE
  return search.run(now, candidates, effort)
end

return thinking
