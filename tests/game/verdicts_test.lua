-- What the arena concludes, on simulated results of known strength.
local lu = require("luaunit")
local schedule = require("arena.schedule")
local statistics = require("arena.statistics")

local T = {}

-- With `luck`, that share of pairs is decided by who has the hammer, and so is split.
local function simulatedPair(elo, luck)
  if math.random() < luck then return 0.5 end
  local share = 0.5 + (statistics.share(elo) - 0.5) / (1 - luck)
  return ((math.random() < share and 1 or 0) + (math.random() < share and 1 or 0)) / 2
end

local function simulated(elo, luck, games)
  local sample = statistics.newSample()
  for _ = 1, games // 2 do
    statistics.add(sample, simulatedPair(elo, luck))
  end
  return statistics.estimate(statistics.raw(sample))
end

function T.testTheIntervalHoldsTheTruth95TimesIn100()
  math.randomseed(1)
  for _, case in ipairs({
    { 0, 0, 100 },
    { 100, 0, 100 },
    { -40, 0.6, 400 },
    { 300, 0, 200 },
    { 0, 0, 20 },
  }) do
    local held, runs = 0, 1000
    for _ = 1, runs do
      local estimate = simulated(table.unpack(case))
      held = held + (estimate.low <= case[1] and case[1] <= estimate.high and 1 or 0)
    end
    lu.assertAlmostEquals(held / runs, 0.96, 0.03, table.concat(case, " "))
  end
end

function T.testBetweenEqualsTheIntervalIs69At100GamesAnd22At1000()
  for games, margin in pairs({ [96] = 69, [1000] = 22 }) do
    local sample = statistics.newSample()
    for pair = 1, games // 2 do
      statistics.add(sample, ({ 0, 0.5, 0.5, 1 })[pair % 4 + 1])
    end
    lu.assertAlmostEquals(statistics.estimate(statistics.raw(sample)).high, margin, 1)
  end
end

function T.testTheSequentialTestIsWrongAboutOneTimeIn20()
  math.randomseed(2)
  for elo, expected in pairs({ [0] = false, [30] = true }) do
    local wrong, runs = 0, 400
    for _ = 1, runs do
      local sample = statistics.newSample()
      repeat
        statistics.add(sample, simulatedPair(elo, 0.3))
      until statistics.sequential(statistics.raw(sample), 30) ~= nil
      wrong = wrong + (statistics.sequential(statistics.raw(sample), 30) ~= expected and 1 or 0)
    end
    lu.assertAlmostEquals(wrong / runs, 0.05, 0.03)
  end
end

function T.testRatingsRecoverKnownStrengths()
  math.randomseed(3)
  local truth, pairings = { 200, -50, -150 }, schedule.pairings(3)
  for _, pairing in ipairs(pairings) do
    pairing.sample = statistics.newSample()
    for _ = 1, 5000 do
      statistics.add(pairing.sample, simulatedPair(truth[pairing.first] - truth[pairing.second], 0))
    end
  end
  lu.assertAlmostEquals(statistics.ratings(3, pairings), truth, 10)
end

-- The same as so many simulated pairs, but quicker.
local function addPairs(sample, elo, luck, count)
  local share = 0.5 + (statistics.share(elo) - 0.5) / (1 - luck)
  local won, lost = (1 - luck) * share ^ 2, 1 - (1 - luck) * (1 - share) ^ 2
  local wins, splits, random = 0, 0, math.random
  for _ = 1, count do
    local draw = random()
    if draw < won then
      wins = wins + 1
    elseif draw < lost then
      splits = splits + 1
    end
  end
  sample.pairs = sample.pairs + count
  sample.raw.sum = sample.raw.sum + wins + splits / 2
  sample.raw.squares = sample.raw.squares + wins + splits / 4
end

-- Plays as many more games as the report advises, until it advises none.
local function followAdvice(elo, luck, games, pairings)
  local sample = statistics.newSample()
  repeat
    addPairs(sample, elo, luck, games // 2)
    games = statistics.estimate(statistics.raw(sample), pairings).more
  until games == nil or games == 0
  return games == nil
end

local function shareOfVerdicts(runs, ...)
  local verdicts = 0
  for _ = 1, runs do
    verdicts = verdicts + (followAdvice(...) and 1 or 0)
  end
  return verdicts / runs
end

function T.testEqualsGetAVerdictUnder5TimesIn100EvenIfTheAdviceIsFollowed()
  math.randomseed(4)
  for _, games in ipairs({ 12, 20, 100, 400 }) do
    lu.assertTrue(shareOfVerdicts(2000, 0, 0, games) <= 0.05, games)
  end
  lu.assertTrue(shareOfVerdicts(1000, 0, 0.5, 20) <= 0.05)
  lu.assertTrue(shareOfVerdicts(3000, 0, 0, 100, 3) <= 0.05 / 3)
end

function T.testTheAdviceFindsARealDifference()
  math.randomseed(5)
  lu.assertTrue(shareOfVerdicts(200, 50, 0, 100) > 0.95)
end

function T.testAboutAsStrongMeansThatTheWholeIntervalIsWithin20()
  local function more(elo)
    local moments = { mean = statistics.share(elo), variance = 0.02, count = 150, played = 150 }
    return statistics.estimate(moments).more
  end
  lu.assertEquals(more(3), 0)
  lu.assertTrue(more(14) > 0)
end

function T.testACleanSweepOfEightGamesOrMoreIsAVerdict()
  for _, share in ipairs({ 0, 1 }) do
    local sample = statistics.newSample()
    for pair = 1, 200 do
      statistics.add(sample, share)
      local estimate = statistics.estimate(statistics.raw(sample))
      lu.assertEquals(estimate.more == nil, pair >= 4)
      lu.assertEquals(estimate.low * estimate.high > 0, pair >= 4)
    end
  end
end

return T
