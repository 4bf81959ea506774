-- The search: narrows many candidates to one call. The fewer are left, the more throws each one gets.
local decision = require("search.decision")

local search = {}

---Effort is counted in throws, never by the clock, so that one seed gives one game.
---@class search.Effort
---@field slips integer that each candidate is thrown with
---@field refining? { finalists: integer, rounds: integer, slips: integer } the best few, in weight and line
---@field replies? { finalists: integer, slips: integer } the best of those, to which a reply is sought

-- How far the replies are believed over the judge.
local REPLY_TRUST = 0.7
-- Finalists that may share one idea, such as a takeout with each turn.
local MOST_ALIKE = 2
-- The first step in refining a line, in metres of broom. Each round halves the steps.
local LINE_STEP = 0.05
-- Steps of line and of weight.
local MOVES =
  { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { -1, -1 }, { 1, -1 }, { -1, 1 } }

---Where the highest few are, highest first. Of equals the earlier wins, which table.sort would not promise.
---@param values number[]
---@param count integer
---@return integer[] indices
function search.ranked(values, count)
  local kept = {}
  local filled = 0
  for index = 1, #values do
    local value = values[index]
    if filled < count or values[kept[count]] < value then
      if filled < count then filled = filled + 1 end
      local place = filled
      while place > 1 and values[kept[place - 1]] < value do
        kept[place] = kept[place - 1]
        place = place - 1
      end
      kept[place] = index
    end
  end
  return kept
end

---The best few, best first.
---@param shots hogline.Shot[] each with a `value`
---@param count integer
---@return hogline.Shot[]
function search.top(shots, count)
  local values = {}
  for i = 1, #shots do
    values[i] = shots[i].value
  end
  local best = {}
  for place, index in ipairs(search.ranked(values, count)) do
    best[place] = shots[index]
  end
  return best
end

---A copy of the shot of highest `value`, with them all listed in `considered`.
---@param valued hogline.Shot[]
---@return hogline.Shot
function search.highest(valued)
  local best = search.top(valued, 1)[1]
  local chosen = { value = best.value }
  for key, field in pairs(best) do
    chosen[key] = field
  end
  chosen.considered = valued
  return chosen
end

---Replaces each shot with its best neighbour in line and weight, if that is better.
---@param now search.Decision
---@param shots hogline.Shot[]
---@param scale number of the first steps
---@param slips integer
local function refine(now, shots, scale, slips)
  local ice = now.view.ice
  local neighbours, origins = {}, {}
  for i, shot in ipairs(shots) do
    local run = now.hands.kindOf(shot).mending.runStep
    local speedStep = scale * (ice:weightFor(ice.length) - ice:weightFor(ice.length - run))
    for _, move in ipairs(MOVES) do
      local broom = shot.broom + move[1] * scale * LINE_STEP
      local moved =
        decision.shot(now, shot.speed + move[2] * speedStep, broom, shot.turn, shot.sweep)
      neighbours[#neighbours + 1] = moved
      origins[moved] = i
    end
  end
  neighbours = decision.legal(now, neighbours)
  decision.weigh(now, neighbours, slips)
  for _, moved in ipairs(neighbours) do
    if moved.value > shots[origins[moved]].value then shots[origins[moved]] = moved end
  end
end

---More throws only find the shot that the judge likes best, and its liking is what limits the search.
---This finds what the other skip would really play, and corrects the judge by that.
---@param now search.Decision
---@param shot hogline.Shot whose value is changed
---@param slips integer
local function allowForReplies(now, shot, slips)
  local surprise = 0
  for _, stones in ipairs(decision.houses(now, shot, slips)) do
    surprise = surprise + 1 - now.reply(stones) - decision.worth(now, stones)
  end
  shot.value = shot.value + REPLY_TRUST * surprise / slips
  if not now.bonus then shot.value = math.max(0, math.min(shot.value, 1)) end
end

---@param now search.Decision
---@param ranked hogline.Shot[] best first
---@param looks search.Look[] of each
---@return integer place of the plainest of those that cannot be told from the best
local function plainest(now, ranked, looks)
  local found = 1
  for place, shot in ipairs(ranked) do
    local isAsGood = shot.value >= ranked[1].value - now.noise
    if isAsGood and looks[place].fuss < looks[found].fuss then found = place end
  end
  return found
end

---The best few are often one shot at several weights, and a closer look would learn nothing by those.
---@param now search.Decision
---@param candidates hogline.Shot[] each with its `value`
---@param count integer
---@return hogline.Shot[]
local function varied(now, candidates, count)
  if not now.looks then return search.top(candidates, count) end
  local ranked = search.top(candidates, #candidates)
  local looks = now:looks(ranked)
  local plain = plainest(now, ranked, looks)
  local kept = { ranked[plain] }
  local alike = { [looks[plain].idea] = 1 }
  for place, shot in ipairs(ranked) do
    local idea = looks[place].idea
    alike[idea] = (alike[idea] or 0) + (place ~= plain and 1 or 0)
    if place ~= plain and #kept < count and alike[idea] <= MOST_ALIKE then
      table.insert(kept, shot)
    end
  end
  return kept
end

---Moves the plainest of the best to the front, with the best value, since nothing is known to be better.
---@param now search.Decision
---@param ranked hogline.Shot[] best first
local function preferPlain(now, ranked)
  local plain = table.remove(ranked, plainest(now, ranked, now:looks(ranked)))
  plain.value = math.max(plain.value, (ranked[1] or plain).value)
  table.insert(ranked, 1, plain)
end

---@param now search.Decision
---@param candidates hogline.Shot[] each with its `value`
---@param effort search.Effort
---@return hogline.Shot[] best first
local function finalistsOf(now, candidates, effort)
  local finalists = varied(now, candidates, effort.refining.finalists)
  for round = 1, effort.refining.rounds do
    refine(now, finalists, 2 / (1 << round), effort.slips)
  end
  -- Copies, since some are still among the candidates.
  for i, shot in ipairs(finalists) do
    finalists[i] = decision.copy(now, shot)
  end
  decision.weigh(now, finalists, effort.refining.slips)
  if effort.replies and now.reply then
    finalists = varied(now, finalists, effort.replies.finalists)
    for _, shot in ipairs(finalists) do
      allowForReplies(now, shot, effort.replies.slips)
    end
  end
  finalists = search.top(finalists, #finalists)
  if now.looks then preferPlain(now, finalists) end
  return finalists
end

---@param now search.Decision
---@param candidates hogline.Shot[] at least one, and all legal. Each is given a `value`.
---@param effort search.Effort
---@return hogline.Shot call with its `value`, and the finalists and candidates in `considered`
function search.run(now, candidates, effort)
  decision.weigh(now, candidates, effort.slips)
  if not effort.refining then return search.highest(candidates) end
  local considered = finalistsOf(now, candidates, effort)
  local weakest = considered[#considered].value
  for _, shot in ipairs(candidates) do
    -- The rest had fewer throws, which can flatter them.
    shot.value = math.min(shot.value, weakest)
    considered[#considered + 1] = shot
  end
  return search.highest(considered)
end

return search
