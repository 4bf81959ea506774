-- What is known of a compared call so far, and how far that may be wrong.
--
-- The glance is wrong by an amount that play-outs measure, with noise of their own, so the two are weighed against
-- each other. What is left is the doubt that no play-out removes: they use a quicker search than a game does, and
-- only a model of the sweepers. Its sizes are fitted to `tests/bench/playouts.lua`, on seeds 1 to 60.
-- Those leave LASTING anywhere from 0.05 to 0.07, so within that range it is set by the seeds of docs/measurements.md.
local numbers = require("base.numbers")
local tables = require("base.tables")

local estimates = {}

-- Deviations that hold the truth 9 times in 10.
local NINE_IN_TEN = 1.645
-- Each is a share of how far the chance of winning may move in the rest of the end: the glance's error, what lasts
-- of that, and how much one play-out is expected to differ from another.
local GLANCE, LASTING, USUAL_SURPRISE = 0.08, 0.07, 0.3
-- A share of how far it may move by this throw.
local THROWING = 0.1
local LEAST_DOUBT = 0.002
-- Play-outs that the usual surprise counts as, so that the first few are not believed for agreeing.
local PRIOR = 4
-- A smaller gap is no reason to call one shot and not another.
local LEAST_GAP = 0.005

---@class Estimate
---@field call Compared
---@field win number
---@field margin number to either side, which holds the truth 9 times in 10
---@field outcomes table<string, number> by the thrower's points
---@field weighed Weighed with the team's own sweepers, if they have been tried
---@field lasting number variance that play-outs do not remove
---@field glance number variance that they do
---@field usual number variance to be expected of one
---@field surprises number[] of each, as a chance of winning

---@param outcomes table<string, number>
---@param wins table<string, number>
---@param centre? number
---@return number their mean or, with a centre, their mean square from it
local function expected(outcomes, wins, centre)
  local sum = 0
  for _, points in ipairs(tables.keys(outcomes)) do
    local win = wins[points]
    sum = sum + outcomes[points] * (centre and (win - centre) ^ 2 or win)
  end
  return sum
end

---@param samples number[]
---@param usual number variance
---@param glance number variance
---@return number share of their mean that is believed
local function trustIn(samples, usual, glance)
  if #samples == 0 or glance == 0 then return 0 end
  local mean, scatter = numbers.scatter(samples)
  local noise = (scatter + PRIOR * usual) / (#samples - 1 + PRIOR) / #samples
  -- The glance is sometimes far out, and play-outs that agree on that are believed.
  glance = math.max(glance, mean * mean - noise)
  return glance / (glance + noise)
end

---@param outcomes table<string, number> which is changed
local function mend(outcomes)
  local total = 0
  for _, points in ipairs(tables.keys(outcomes)) do
    total = total + math.max(outcomes[points], 0)
  end
  for points, share in pairs(outcomes) do
    outcomes[points] = share > 0 and share / total or nil
  end
end

---@param compared Comparison
---@param call Compared
---@return Estimate? unless it has yet to be weighed
function estimates.of(compared, call)
  if not call.glance then return nil end
  -- With no ends played out, a call has the chance that `review` and `why` give it.
  local basis = compared.playOuts > 0 and call.rehearsed or call.glance --[[@as Weighed]]
  local wins = basis.wins
  local thrown = basis.spread ^ 2
  local whole = expected(basis.outcomes, wins, expected(basis.outcomes, wins))
  local later = math.max(whole - thrown, 0)
  local self = {
    call = call,
    weighed = call.rehearsed or call.glance,
    lasting = LASTING ^ 2 * later + THROWING ^ 2 * thrown + LEAST_DOUBT ^ 2,
    glance = GLANCE ^ 2 * later,
    usual = USUAL_SURPRISE ^ 2 * later,
    surprises = {},
    outcomes = tables.copy(basis.outcomes),
  }
  -- A team's own sweepers are tried on random throws. Until then, they may be worse than is supposed.
  if call.rehearsal then
    self.lasting = self.lasting + thrown / (call.rehearsed and basis.throws or 16)
  end
  for i, surprise in ipairs(call.surprises) do
    self.surprises[i] = expected(surprise, wins)
  end
  local trust = trustIn(self.surprises, self.usual, self.glance)
  for _, surprise in ipairs(call.surprises) do
    for points, share in pairs(surprise) do
      self.outcomes[points] = (self.outcomes[points] or 0) + trust * share / #call.surprises
    end
  end
  mend(self.outcomes)
  self.win = expected(self.outcomes, wins)
  self.margin = NINE_IN_TEN * math.sqrt(self.lasting + (1 - trust) * self.glance)
  return self
end

---Two calls meet the same misses, so their gap may be better known than either.
---@param a Estimate
---@param b Estimate
---@return number margin of the gap between their chances
function estimates.gapMargin(a, b)
  local gaps = {}
  for i = 1, math.min(#a.surprises, #b.surprises) do
    gaps[i] = a.surprises[i] - b.surprises[i]
  end
  local glance = a.glance + b.glance
  local trust = trustIn(gaps, a.usual + b.usual, glance)
  return NINE_IN_TEN * math.sqrt(a.lasting + b.lasting + (1 - trust) * glance)
end

---@class Finding
---@field ranked Estimate[] the best first
---@field gap? number between the best two
---@field margin? number of that
---@field close Estimate[] the best, and those that cannot be told from it

---@param compared Comparison
---@return Finding
function estimates.finding(compared)
  local ranked = {}
  for _, call in ipairs(compared.calls) do
    ranked[#ranked + 1] = estimates.of(compared, call)
  end
  table.sort(ranked, function(a, b)
    if a.win == b.win then return a.call.number < b.call.number end
    return a.win > b.win
  end)
  local best = ranked[1]
  local finding = { ranked = ranked, close = {} }
  for _, other in ipairs(ranked) do
    local margin = math.max(estimates.gapMargin(best, other), LEAST_GAP)
    if best.win - other.win <= margin then table.insert(finding.close, other) end
  end
  if ranked[2] then
    finding.gap = best.win - ranked[2].win
    finding.margin = estimates.gapMargin(best, ranked[2])
  end
  return finding
end

return estimates
