-- The scoreboard table, and its dilemmas.
local dilemmas = require("text.dilemmas")
local lu = require("luaunit")
local scratch = require("support.scratch")
local skip = require("skip")
local tables = require("base.tables")
local testing = require("hogline.testing")

local T = {}

local function cellOf(answer, endsLeft, lead, isWithout)
  for _, cell in ipairs(answer.cells) do
    if cell.endsLeft == endsLeft and cell.lead == lead and cell.hasHammer == not isWithout then
      return cell
    end
  end
end

local function odds(...) return (scratch.json("odds", "--json", ...)) end

function T.testAtEliteItIsWithinFourPointsOfRealPlay()
  local fours = odds("--level", "elite", "--ends", 10)
  lu.assertAlmostEquals(cellOf(fours, 10, 0).win, 0.626, 0.04)
  lu.assertAlmostEquals(cellOf(fours, 5, 0).win, 0.634, 0.04)
  lu.assertAlmostEquals(cellOf(fours, 1, 0).win, 0.796, 0.04)
  lu.assertAlmostEquals(cellOf(fours, 2, -2).win, 0.129, 0.04)
  lu.assertAlmostEquals(cellOf(fours, 5, 2).win + cellOf(fours, 5, -2, true).win, 1, 2e-4)
  lu.assertNil(cellOf(fours, 9, 1), "nobody leads with the hammer after one end")
  lu.assertStrContains(table.concat(fours.notes), "review’s graph")
  lu.assertEquals(cellOf(fours, 2, 0).dilemmas.blankOrOne.best, "Blank")
  lu.assertEquals(cellOf(fours, 1, 0).dilemmas.blankOrOne.best, "Take one")

  local doubles = odds("--level", "elite", "--mode", "doubles")
  lu.assertAlmostEquals(cellOf(doubles, 8, 0).win, 0.62, 0.04)
  lu.assertAlmostEquals(cellOf(doubles, 1, 0).win, 0.72, 0.04)
  lu.assertNil(cellOf(doubles, 4, 0).dilemmas.blankOrOne)
  lu.assertEquals(cellOf(doubles, 4, 0).dilemmas.takeHammer.best, "Take the hammer")
  lu.assertEquals(cellOf(doubles, 1, -1).dilemmas.powerPlay.best, "Use it")
  -- It would help in the first end too, but no more than it will later.
  local first = cellOf(doubles, 8, 0)
  local use, keep = table.unpack(first.dilemmas.powerPlay.chances)
  lu.assertTrue(use > first.win + 0.005 and keep >= use)
end

function T.testEqualTeamsHaveTheChancesOfAReview()
  local answer = odds("--level", "league", "--even", "--ends", 3)
  for _, place in ipairs({ { 3, 0 }, { 2, -2 }, { 1, 1 } }) do
    local view = testing.view({
      mode = "regulation",
      level = "league",
      stonesLeft = 16,
      hammer = "red",
      endsLeft = place[1],
      score = { red = 4 + place[2], yellow = 4 },
    })
    lu.assertAlmostEquals(cellOf(answer, place[1], place[2]).win, 1 - skip.winChance(view), 0.001)
  end
end

function T.testBetterThrowersAndAPowerPlayInHandHelp()
  local better = odds("--red", 80, "--yellow", "60%", "--ends", 4)
  local worse = odds("--red", 60, "--yellow", 80, "--ends", 4)
  lu.assertTrue(cellOf(better, 4, 0, true).win > 0.6)
  lu.assertAlmostEquals(cellOf(better, 3, 1, true).win + cellOf(worse, 3, -1).win, 1, 2e-4)
  local function holding(whose)
    return cellOf(odds("--mode", "doubles", "--ends", 3, "--power-plays", whose), 3, 0).win
  end
  lu.assertTrue(holding("red") > holding("yellow") + 0.01)
end

function T.testADilemmaSaysWhatAShotNeedsAndWhenItCannotTell()
  local chances = { ["-2"] = 0.2, ["-1"] = 0.3, ["0"] = 0.51, ["1"] = 0.5, ["2"] = 0.8 }
  local function answer(team, name)
    return tables.find(dilemmas.of({ hammer = "red", chances = chances }, team), "name", name)
  end
  lu.assertEquals(answer("red", "blankOrOne").answer, "Too close to call")
  lu.assertEquals(answer("red", "twoOrBlank").answer, "Take two")
  lu.assertEquals(
    answer("red", "tryForTwo").answer,
    "Try for two if you make it over 40% of the time"
  )
  lu.assertStrContains(answer("red", "tryForTwo").detail, "From 36 to 44% it is too close")
  lu.assertAlmostEquals(answer("red", "riskTwo").needs, 1 / 3, 1e-9)
  lu.assertAlmostEquals(answer("yellow", "forceOrSteal").needs, 0.6, 1e-9)
end

function T.testTheTerminalHasTheTableOrOneScore()
  local _, whole = scratch.hogline("odds", "--ends", 2)
  lu.assertStrContains(whole, "To win, without the hammer")
  lu.assertStrContains(whole, "\n +2 [- ]* blank", true)
  local _, one = scratch.hogline("odds", "--ends", 2, "--score", "3-4")
  lu.assertStrContains(one, "1 down with the hammer, last end: %d+%% to win", true)
  lu.assertStrContains(one, "Give up a steal of one, or risk two to score? Try for one.")
end

function T.testMistakesAreNamed()
  scratch.refuses("--score must be like 3-5", "odds", "--score", "tied")
  scratch.refuses("a lead of up to 5", "odds", "--score", "9-0")
  scratch.refuses("--left can be at most 8", "odds", "--left", 9)
  scratch.refuses("no such score with 2 of 2", "odds", "--ends", 2, "--left", 2, "--score", "1-0")
  scratch.refuses("--red needs a shooting percentage or team:NAME", "odds", "--red", "rival")
  scratch.refuses("has no power plays", "odds", "--ends", 1, "--power-plays", "both")
end

return T
