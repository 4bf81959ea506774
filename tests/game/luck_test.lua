-- Luck must average zero whoever plays, and what is left of a result must vary less.
local chance = require("base.chance")
local execution = require("turn.execution")
local files = require("base.files")
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local lu = require("luaunit")
local luck = require("analysis.luck")
local referee = require("match.referee")
local results = require("arena.results")
local scratch = require("support.scratch")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local statistics = require("arena.statistics")
local view = require("turn.view")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local HOUSE = { { id = 1, x = 0.2, y = 0.6, team = "yellow" } }
local ALWAYS = { { 0, 60 } }

-- The last stone of a tied game, where a throw decides everything.
local function lastStone(level)
  local match = state.new(setup.terms({ level = level, hammer = "red", ends = 1, seed = 1 }))
  match.draws, match.endNumber, match.state = nil, 1, "starting"
  match.stonesPerTeam = match.mode.stonesPerTeam
  referee.prepare(match)
  match.stones, match.shotNumber = HOUSE, 2 * match.stonesPerTeam
  return match
end

-- `sweep` is given the last look at the stone, which is all that sweepers can know.
local function assertAveragesZero(match, called, sweep)
  local count, sum, squares = 500, 0, 0
  called.team = state.thrower(match)
  for seed = 1, count do
    match.seed = seed
    local thrown = execution.release(match, called, {})
    thrown.sweep = sweep((glimpses.clearest(match, thrown)))
    local gain = luck.of({
      before = match,
      called = called,
      meant = { sweep = seed % 2 == 0 and ALWAYS or nil },
      sweeping = seed % 3 == 0 and "asPlanned" or "judged",
      throws = { thrown },
      thrown = thrown.sweep and thrown,
    })
    sum, squares = sum + gain, squares + gain * gain
  end
  local deviation = math.sqrt(squares / count)
  lu.assertTrue(deviation > 0.03, deviation)
  lu.assertAlmostEquals(sum / count, 0, 3 * deviation / math.sqrt(count))
end

local function draw(match, x) return skip.draw(view.of(match), { x = x, y = 0 }) end

function T.testBadSweepingIsNeverLuck()
  local match = lastStone("league")
  local called = draw(match, -0.8)
  assertAveragesZero(match, called, function() return {} end)
  assertAveragesZero(
    match,
    called,
    function(seen) return seen.speed > called.speed and ALWAYS or {} end
  )
end

function T.testSweepersWhoFaultAtTheSightOfABadThrowGainNothing()
  local match = lastStone("elite")
  local called = draw(match, 0)
  assertAveragesZero(
    match,
    called,
    function(seen) return seen.speed < called.speed and {} or nil end
  )
end

function T.testABadCallIsNeverLuck()
  for _, level in ipairs({ "league", "exact" }) do
    local match = lastStone(level)
    assertAveragesZero(match, draw(match, 0.65), function() return {} end)
  end
end

function T.testNorIsAThrowAtTheEnginesLimit()
  local match = lastStone("league")
  local cannon = hogline.aim(HOUSE[1], { turn = 1, speed = hogline.SHEET.topSpeed })
  assertAveragesZero(match, cannon, function() return {} end)
end

function T.testNorALastStoneDraw()
  local match = state.new(setup.terms({ level = "league", seed = 1 }))
  assertAveragesZero(match, draw(match, 1), function() return {} end)
end

function T.testItTakesMostOfTheVarianceOutOfRealGames()
  local pair = { "champion,effort=0.1", "champion,effort=0.15" }
  local report = scratch.json(
    "arena",
    "--games",
    20,
    "--ends",
    1,
    "--out",
    "r.jsonl",
    "--json",
    table.unpack(pair)
  )
  local games = statistics.newSample()
  for game in select(2, results.read(scratch.root .. "/r.jsonl")) do
    statistics.add(games, game.winner == "red" and 1 or 0, game.luck)
  end
  local function scatter(sums) return sums.squares - sums.sum ^ 2 / games.pairs end
  lu.assertTrue(scatter(games.adjusted) < scatter(games.raw) / 4)
  local pairing = report.pairings[1]
  lu.assertTrue(pairing.adjusted.high - pairing.adjusted.low < pairing.high - pairing.low)
  lu.assertEquals(scratch.json("merge", "r.jsonl", "--json").pairings[1].adjusted, pairing.adjusted)
end

function T.testUnderOtherScoringAndInOldFilesTheReportIsRawAndSaysSo()
  local rules = scratch.write("flat.lua", "return { scoreEnd = function() return { red = 1 } end }")
  for _, command in ipairs({
    { "arena", "club", "club", "--games", 2, "--rules", rules },
    { "merge", files.home .. "/tests/data/format-2/arena.jsonl" },
  }) do
    lu.assertStrContains(select(2, scratch.hogline(table.unpack(command))), "The luck is left in")
    table.insert(command, "--json")
    local report = scratch.json(table.unpack(command))
    lu.assertNil(report.pairings[1].adjusted)
    lu.assertStrContains(
      report.unadjusted,
      command[1] == "arena" and "usual scoring" or "stored without"
    )
  end
end

-- Each game is a chance of winning that wanders at random to 0 or 1. The judge sees only part of each step.
local function simulated(elo, games, key)
  local sample = statistics.newSample()
  for pair = 1, games // 2 do
    local share, fortune = 0, 0
    for game = 1, 2 do
      local odds = statistics.share(elo)
      local won = chance.uniform(key, pair, game) < odds and 1 or 0
      share = share + won / 2
      fortune = fortune + (0.8 * (won - odds) + 0.15 * chance.normal(key, pair, game, 0)) / 2
    end
    statistics.add(sample, share, fortune)
  end
  return statistics.estimate(statistics.adjusted(sample))
end

function T.testTheAdjustedIntervalHoldsTheTruth95TimesIn100()
  for _, case in ipairs({ { 0, 12 }, { 0, 100 }, { 30, 200 }, { -200, 40 }, { 500, 100 } }) do
    local held, verdicts, runs = 0, 0, 500
    for run = 1, runs do
      local estimate = simulated(case[1], case[2], run)
      held = held + (estimate.low <= case[1] and case[1] <= estimate.high and 1 or 0)
      verdicts = verdicts + (estimate.more and 0 or 1)
    end
    lu.assertTrue(held / runs >= 0.935, ("%d Elo, %d games: %d"):format(case[1], case[2], held))
    if case[1] == 0 then lu.assertTrue(verdicts / runs < 0.025) end
  end
end

function T.testACleanSweepIsAVerdictHoweverLucky()
  local sample = statistics.newSample()
  for _ = 1, 6 do
    statistics.add(sample, 1, 0.45)
  end
  lu.assertNil(statistics.estimate(statistics.adjusted(sample)).more)
end

return T
