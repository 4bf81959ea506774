-- What a run of paired games says about two players' strength. The two games of a pair share their
-- luck, so the pair is the unit that varies.
local statistics = {}

local Z_95 = 1.959964
-- Standard errors that a verdict needs. It is more than the interval's, because whoever gets none plays on and
-- looks again, and all those looks together may be wrong only 5% of the time.
local Z_VERDICT = 2.5
-- Each look that is advised is at this many times the games, or more, so that there are few of them.
local GROWTH = 4
local FEWEST_PAIRS_ADVISED = 50
-- The sequential test is wrong under 5% of the time either way.
local SPRT_BOUND = math.log(0.96 / 0.04)
-- Elo. More games are never advised for a smaller difference than this.
local LEAST_WORTH_FINDING = 20

---The first player's share of each pair, from 0 to 1, summed.
---@class Sample
---@field pairs integer
---@field sum number
---@field squares number

---@return Sample
function statistics.newSample() return { pairs = 0, sum = 0, squares = 0 } end

---@param sample Sample
---@param share number
function statistics.add(sample, share)
  sample.pairs, sample.sum, sample.squares =
    sample.pairs + 1, sample.sum + share, sample.squares + share ^ 2
end

---@param elo number
---@return number
function statistics.share(elo) return 1 / (1 + 10 ^ (-elo / 400)) end

---@param share number
---@return number
local function elo(share) return 400 * math.log(share / (1 - share), 10) end

---With one pair won and one lost thrown in (as Agresti and Coull do), so that a short or one-sided
---run never looks certain. Shared luck can only steady a pair, so it varies no more than two games apart would.
---@param sample Sample
---@return number mean
---@return number variance of one pair
---@return number pairs
local function moments(sample)
  local count = sample.pairs + 2
  local mean = (sample.sum + 1) / count
  local variance = math.min((sample.squares + 1) / count - mean ^ 2, mean * (1 - mean) / 2)
  return mean, variance, count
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

---@param sample Sample
---@param pairings? integer that are judged at once, and share the 5% between them
---@return Estimate
function statistics.estimate(sample, pairings)
  local mean, variance, count = moments(sample)
  local standardError = math.sqrt(variance / count)
  -- The interval is drawn in Elo, where it cannot run past 0% or 100%.
  local eloError = standardError * 400 / math.log(10) / (mean * (1 - mean))
  local margin = Z_95 * eloError
  local estimate = { elo = elo(mean), low = elo(mean) - margin, high = elo(mean) + margin }
  local needed = math.sqrt(Z_VERDICT ^ 2 + 2 * math.log(pairings or 1))
  local isClear = math.abs(mean - 0.5) > needed * standardError and math.abs(estimate.elo) > margin
  if isClear then return estimate end
  if margin <= LEAST_WORTH_FINDING then
    estimate.more = 0
    return estimate
  end
  local toShowIt = count * (needed * eloError / math.max(math.abs(estimate.elo), 1)) ^ 2
  local toRuleItOut = count * (margin / LEAST_WORTH_FINDING) ^ 2
  local total = math.max(toShowIt, GROWTH * sample.pairs, FEWEST_PAIRS_ADVISED)
  -- A tenth over, so that this look is the last.
  total = math.min(total, 1.1 * toRuleItOut)
  estimate.more = roundedUp(2 * total) - 2 * sample.pairs
  return estimate
end

---Wald's sequential test of "no stronger" against "stronger by this margin".
---@param sample Sample
---@param margin number Elo
---@return boolean? stronger nil until it is known
function statistics.sequential(sample, margin)
  local mean, variance, count = moments(sample)
  local better = statistics.share(margin)
  local evidence = count * (better - 0.5) * (2 * mean - 0.5 - better) / (2 * variance)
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
        local mean, _, weight = moments(pairing.sample)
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
