-- Narrows many ideas to one call. The fewer are left, the more throws each one gets.
local choice = require("skip.choice")
local hands = require("champion.hands")
local ideas = require("champion.ideas")
local turn = require("champion.turn")

local search = {}

---Effort is counted in throws, never by the clock, so that one seed gives one game.
---@class champion.Effort
---@field step number metres of broom between the lines scanned for a hit
---@field shortlist integer draws, and as many hits, that are tried with slips
---@field slips integer
---@field finalists integer that are refined in weight and line
---@field rounds integer of refining
---@field finalSlips integer
---@field replies? integer finalists to which the other team's reply is searched for

---@type champion.Effort
search.QUICK = { step = 0.07, shortlist = 6, slips = 8, finalists = 2, rounds = 1, finalSlips = 8 }
---@type champion.Effort
search.FULL = {
  step = 0.03,
  shortlist = 16,
  slips = 32,
  finalists = 5,
  rounds = 4,
  finalSlips = 128,
  replies = 4,
}

---@type champion.Effort
local REPLY = { step = 0.08, shortlist = 5, slips = 8, finalists = 2, rounds = 1, finalSlips = 16 }
-- Throws of ours that are replied to, and how far the replies are believed over the network.
local REPLY_SLIPS, REPLY_TRUST = 6, 0.7
-- Earlier than this, the reply may be bound by a guard rule that we cannot see.
local MOST_TO_COME = 11
-- Where nobody throws badly, every way of trying to steal is hopeless against the last stone. Taking
-- its misses to be this many times ours picks the one that leaves the hardest shot.
local FALLIBLE = 2

-- The first steps of refining: metres of broom, and metres of run. Each round halves them.
local LINE_STEP, RUN_STEPS = 0.07, { draw = 0.3, hit = 2 }
-- Steps of line and of weight.
local MOVES =
  { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { -1, -1 }, { 1, -1 }, { -1, 1 } }

---The best few, best first. Of equals the earlier wins, which table.sort would not promise.
---@param shots hogline.Shot[]
---@param count integer
---@return hogline.Shot[]
local function best(shots, count)
  local kept = {}
  for _, shot in ipairs(shots) do
    local place = #kept + 1
    while place > 1 and kept[place - 1].value < shot.value do
      kept[place], place = kept[place - 1], place - 1
    end
    kept[place] = shot
    kept[count + 1] = nil
  end
  return kept
end

---Replaces each shot with its best neighbour in line and weight, if that is better.
---@param now champion.Turn
---@param shots hogline.Shot[]
---@param scale number of the first steps
---@param slips integer
local function refine(now, shots, scale, slips)
  local ice, neighbours, origins = now.view.ice, {}, {}
  for i, shot in ipairs(shots) do
    local run = RUN_STEPS[hands.kind(now.hands, shot.speed)]
    local heavy = scale * (ice:weightFor(ice.length) - ice:weightFor(ice.length - run))
    for _, move in ipairs(MOVES) do
      local broom = shot.broom + move[1] * scale * LINE_STEP
      local moved = turn.shot(now, shot.speed + move[2] * heavy, broom, shot.turn)
      neighbours[#neighbours + 1], origins[moved] = moved, i
    end
  end
  neighbours = turn.legal(now, neighbours)
  turn.weigh(now, neighbours, slips)
  for _, moved in ipairs(neighbours) do
    if moved.value > shots[origins[moved]].value then shots[origins[moved]] = moved end
  end
end

---@param now champion.Turn
---@param shot hogline.Shot
---@param count integer
---@return hogline.Stone[][]
local function likelyHouses(now, shot, count)
  return turn.houses(now, shot, hands.slips(now.hands, hands.kind(now.hands, shot.speed), count))
end

---More throws only find the shot that the network likes best, and its liking is what limits the search.
---This finds what the other skip would really play, and corrects the network by that.
---@param now champion.Turn
---@param shots hogline.Shot[] whose values are changed
local function allowForReplies(now, shots)
  local level = now.hands.level
  local isSure = now.toCome == 1 and not (level and level.badShare > 0)
  local theirs = isSure and hands.scaled(now.hands, FALLIBLE) or now.hands
  for _, shot in ipairs(shots) do
    local surprise = 0
    for _, stones in ipairs(likelyHouses(now, shot, REPLY_SLIPS)) do
      local reply = search.run(turn.reply(now, stones, theirs), REPLY)[1]
      surprise = surprise + 1 - reply.value - turn.worth(now, stones)
    end
    local value = shot.value + REPLY_TRUST * surprise / REPLY_SLIPS
    shot.value = now.bonus and value or math.max(0, math.min(value, 1))
  end
end

---@param now champion.Turn
---@param effort champion.Effort
---@return hogline.Shot[] finalists best first, each with its `value`
---@return hogline.Shot[] shortlist
function search.run(now, effort)
  local shortlist = best(ideas.draws(now), effort.shortlist)
  local hits = best(ideas.hits(now, effort.step), effort.shortlist)
  table.move(hits, 1, #hits, #shortlist + 1, shortlist)
  table.insert(shortlist, ideas.throwThrough(now))
  for _, shot in ipairs(choice.withoutHoles(now.offered or {})) do
    table.insert(shortlist, ideas.adopted(now, shot))
  end
  shortlist = turn.legal(now, shortlist)
  shortlist[1] = shortlist[1] or turn.shot(now, 0, 0, 0)
  turn.weigh(now, shortlist, effort.slips)

  local finalists = best(shortlist, effort.finalists)
  for round = 1, effort.rounds do
    refine(now, finalists, 2 / (1 << round), effort.slips)
  end
  -- Copies, since some are still on the shortlist.
  for i, shot in ipairs(finalists) do
    finalists[i] = turn.shot(now, shot.speed, shot.broom, shot.turn)
  end
  turn.weigh(now, finalists, effort.finalSlips)
  local isFree = now.toCome <= MOST_TO_COME and #(now.view.options.protect or {}) == 0
  if effort.replies and now.toCome > 0 and isFree then
    finalists = best(finalists, effort.replies)
    allowForReplies(now, finalists)
  end
  return best(finalists, #finalists), shortlist
end

---How the end will finish after a shot, on average over so many slips.
---@param now champion.Turn
---@param shot hogline.Shot
---@param count integer
---@return number[] chances
function search.outlook(now, shot, count)
  local mean = {}
  for _, stones in ipairs(likelyHouses(now, shot, count)) do
    for outcome, chance in ipairs(select(2, turn.worth(now, stones))) do
      mean[outcome] = (mean[outcome] or 0) + chance / count
    end
  end
  return mean
end

return search
