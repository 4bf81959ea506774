-- What a run of paired games says about two players' strength. The two games of a pair share their
-- luck, so the pair is the unit that varies.
local statistics = {}

local Z_95 = 1.959964
-- Standard errors that a verdict needs. It is more than the interval's, because whoever gets none plays on and
-- looks again, and all those looks together may be wrong only 5% of the time.
local Z_VERDICT = 2.6
-- Each look that is advised is at this many times the games, or more, so that there are few of them.
local GROWTH = 4
local FEWEST_PAIRS_ADVISED = 50
-- The sequential test is wrong under 5% of the time either way.
local SPRT_BOUND = math.log(0.96 / 0.04)
-- Elo. Players are about as strong once the whole interval is within this.
local LEAST_WORTH_FINDING = 20
-- An interval of this half-width either shows a difference or rules it out.
local SETTLING_MARGIN = LEAST_WORTH_FINDING * Z_95 / (Z_95 + Z_VERDICT)

-- Of a pair's adjusted share, squared: one surprise is assumed, so that a short calm run never looks certain.
local SURPRISE = 0.1
-- With fewer pairs, too little is known of how the adjusted shares vary.
local FEWEST_PAIRS_ADJUSTED = 5

---@class Sums
---@field sum number
---@field squares number

---The first player's share of each pair, from 0 to 1, summed.
---@class Sample
---@field pairs integer
---@field raw Sums
---@field adjusted Sums with its luck taken out
---@field hasLuck? boolean it was known for some pair

---@return Sample
function statistics.newSample()
  return { pairs = 0, raw = { sum = 0, squares = 0 }, adjusted = { sum = 0, squares = 0 } }
end

---@param sums Sums
---@param share number
local function add(sums, share)
  sums.sum = sums.sum + share
  sums.squares = sums.squares + share * share
end

---@param sample Sample
---@param share number
---@param luck? number that is part of the share
function statistics.add(sample, share, luck)
  sample.pairs = sample.pairs + 1
  add(sample.raw, share)
  add(sample.adjusted, share - (luck or 0))
  sample.hasLuck = sample.hasLuck or luck ~= nil
end

---@param elo number
---@return number
function statistics.share(elo) return 1 / (1 + 10 ^ (-elo / 400)) end

---@param share number
---@return number
local function elo(share) return 400 * math.log(share / (1 - share), 10) end

---@class Moments
---@field mean number
---@field variance number of one pair
---@field count number of pairs, with any that are thrown in
---@field played integer

---With one pair won and one lost thrown in (as Agresti and Coull do), so that a short or one-sided
---run never looks certain. Shared luck can only steady a pair, so it varies no more than two games apart would.
---@param sample Sample
---@return Moments
function statistics.raw(sample)
  local count = sample.pairs + 2
  local mean = (sample.raw.sum + 1) / count
  local variance = math.min((sample.raw.squares + 1) / count - mean ^ 2, mean * (1 - mean) / 2)
  return { mean = mean, variance = variance, count = count, played = sample.pairs }
end

---A side that wins whatever happens is only blurred by taking its luck out, and then this is the raw one.
---@param sample Sample
---@return Moments
function statistics.adjusted(sample)
  local count = sample.pairs
  local raw = statistics.raw(sample)
  local isSweep = sample.raw.sum == 0 or sample.raw.sum == count
  if isSweep or not sample.hasLuck or count < FEWEST_PAIRS_ADJUSTED then return raw end
  local mean = sample.adjusted.sum / count
  local scatter = sample.adjusted.squares - count * mean * mean
  -- The three pairs left out widen the interval about as Student's t would.
  local variance = (scatter + SURPRISE) / (count - 3)
  local isInRange = math.abs(mean - 0.5) + Z_95 * math.sqrt(variance / count) < 0.5
  if not isInRange or variance / count > raw.variance / raw.count then return raw end
  return { mean = mean, variance = variance, count = count, played = count }
end

---@class Estimate
---@field elo number
---@field low number
---@field high number
---@field more? integer games that would settle it, unless there is a verdict. None, if they are about as strong.

---@param number number
---@return integer the next with two figures, and at least a multiple of ten
local function roundedUp(number)
  local unit = 10 ^ math.max(math.floor(math.log(number, 10)) - 1, 1)
  return math.tointeger(math.ceil(number / unit) * unit) --[[@as integer]]
end

---@param moments Moments
---@param pairings? integer that are judged at once, and share the 5% between them
---@return Estimate
function statistics.estimate(moments, pairings)
  local mean = moments.mean
  local count = moments.count
  local standardError = math.sqrt(moments.variance / count)
  -- The interval is drawn in Elo, where it cannot run past 0% or 100%.
  local eloError = standardError * 400 / math.log(10) / (mean * (1 - mean))
  local margin = Z_95 * eloError
  local estimate = { elo = elo(mean), low = elo(mean) - margin, high = elo(mean) + margin }
  local needed = math.sqrt(Z_VERDICT ^ 2 + 2 * math.log(pairings or 1))
  local isClear = math.abs(mean - 0.5) > needed * standardError and math.abs(estimate.elo) > margin
  if isClear then return estimate end
  if math.abs(estimate.elo) + margin <= LEAST_WORTH_FINDING then
    estimate.more = 0
    return estimate
  end
  local toShowIt = count * (needed * eloError / math.max(math.abs(estimate.elo), 1)) ^ 2
  local toSettleIt = count * (margin / SETTLING_MARGIN) ^ 2
  local total = math.max(toShowIt, GROWTH * moments.played, FEWEST_PAIRS_ADVISED)
  -- A tenth over, so that this look is the last.
  total = math.min(total, 1.1 * math.max(toSettleIt, moments.played))
  estimate.more = roundedUp(2 * total) - 2 * moments.played
  return estimate
end

---Wald's sequential test of "no stronger" against "stronger by this margin".
---@param moments Moments
---@param margin number Elo
---@return boolean? stronger nil until it is known
function statistics.sequential(moments, margin)
  local better = statistics.share(margin)
  local evidence = moments.count
    * (better - 0.5)
    * (2 * moments.mean - 0.5 - better)
    / (2 * moments.variance)
  if math.abs(evidence) < SPRT_BOUND then return nil end
  return evidence > 0
end

---The ratings that best explain every pairing (Bradley and Terry's model). They average zero.
---@param count integer players
---@param pairings { first: integer, second: integer, sample: Sample }[]
---@return number[]
function statistics.ratings(count, pairings)
  local ratings = {}
  for player = 1, count do
    ratings[player] = 0
  end
  for _ = 1, 500 do
    for player = 1, count do
      local scored, expected = 0, 0
      for _, pairing in ipairs(pairings) do
        local raw = statistics.raw(pairing.sample)
        local mean = raw.mean
        local weight = raw.count
        local share = statistics.share(ratings[pairing.first] - ratings[pairing.second])
        if pairing.first == player then
          scored, expected = scored + weight * mean, expected + weight * share
        elseif pairing.second == player then
          scored, expected = scored + weight * (1 - mean), expected + weight * (1 - share)
        end
      end
      ratings[player] = ratings[player] + 400 * math.log(scored / expected, 10) / 2
    end
  end
  local total = 0
  for _, rating in ipairs(ratings) do
    total = total + rating
  end
  for player, rating in ipairs(ratings) do
    ratings[player] = rating - total / count
  end
  return ratings
end

return statistics
