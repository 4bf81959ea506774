local commentary = require("text.commentary")
local json = require("dkjson")
local lu = require("luaunit")
local referee = require("match.referee")
local setup = require("store.setup")
local state = require("match.state")

local T = {}

local function newMatch(seed)
  local terms = setup.terms({ level = "exact", seed = seed or 1 })
  terms.hammer = "red"
  return referee.prepare(state.new(terms))
end

-- Plays out an end in which `team` is left with this many stones in the house.
local function playEnd(match, team, points)
  referee.prepare(match)
  local stones, order = {}, {}
  for i = 1, points or 0 do
    stones[i] = { id = i, x = 0.3 * i, y = 0, team = team }
  end
  while match.state == "throwing" do
    order[#order + 1] = state.thrower(match):sub(1, 1)
      .. state.stonesLeft(match, state.thrower(match))
    referee.play(match, { action = "throw", after = stones }, {})
  end
  return table.concat(order, " ")
end

function T.testFourStonesEachAndTheHammerThrowsLast()
  lu.assertEquals(playEnd(newMatch()), "y4 r4 y3 r3 y2 r2 y1 r1")
end

function T.testScoringGivesUpTheHammerButABlankOrAStealDoesNot()
  for _, case in ipairs({
    { "red", 2, "yellow", "You score 2" },
    { "yellow", 1, "red", "Rival steals 1" },
    { "red", 0, "red", "Blank end" },
  }) do
    local match = newMatch()
    playEnd(match, case[1], case[2])
    lu.assertEquals(commentary.endResult(match), case[4])
    state.nextEnd(match)
    lu.assertEquals(
      { match.hammer, match.score[case[1]], match.stones, match.endNumber },
      { case[3], case[2], {}, 2 }
    )
  end
end

function T.testThreeEndsDecideAGame()
  local match = newMatch()
  playEnd(match, "red", 1)
  playEnd(match, "yellow", 3)
  lu.assertEquals(match.state, "scored")
  playEnd(match, "red", 1)
  lu.assertEquals(
    { match.state, match.winner, commentary.gameResult(match) },
    { "over", "yellow", "Rival wins 3–2" }
  )
end

function T.testExtraEndsGoOnUntilOneTeamLeads()
  local match = newMatch()
  playEnd(match, "red", 1)
  playEnd(match, "yellow", 1)
  playEnd(match)
  playEnd(match)
  lu.assertEquals({ match.state, commentary.endTitle(match) }, { "scored", "Extra end" })
  playEnd(match, "red", 1)
  lu.assertEquals({ match.state, match.winner, #match.results }, { "over", "red", 5 })
end

function T.testEndlessBlanksAreADraw()
  local match = newMatch()
  while match.state ~= "over" do
    playEnd(match)
  end
  lu.assertEquals({ match.winner, #match.results }, { nil, 23 })
end

function T.testAMatchIsPlainData()
  local match = newMatch()
  playEnd(match, "red", 2)
  local copy = json.decode(json.encode(match))
  lu.assertEquals(copy, match)
  lu.assertEquals(playEnd(copy, "yellow", 1), "r4 y4 r3 y3 r2 y2 r1 y1")
end

function T.testExecutionErrorIsHumanSizedAndUnbiased()
  local match, count = newMatch(), 4000
  local ice = state.ice(match)
  local called, sums = { speed = ice:weightFor(ice.length), broom = 0, turn = 1 }, { 0, 0, 0, 0, 0 }
  for seed = 1, count do
    match.seed = seed
    local thrown = require("turn.execution").throw(match, called)
    local run = ice:runOut(thrown.speed) - ice.length
    for i, term in ipairs({ run, run ^ 2, thrown.broom, thrown.broom ^ 2, run * thrown.broom }) do
      sums[i] = sums[i] + term / count
    end
  end
  lu.assertAlmostEquals({ sums[1], math.sqrt(sums[2]) }, { 0, 0.3 }, 0.015)
  lu.assertAlmostEquals({ sums[3], math.sqrt(sums[4]), sums[5] }, { 0, 0.07, 0 }, 0.004)
end

function T.testTheTossIsFair()
  local terms, red = setup.terms({}), 0
  for seed = 1, 1000 do
    terms.seed = seed
    red = red + (state.new(terms).hammer == "red" and 1 or 0)
  end
  lu.assertAlmostEquals(red, 500, 50)
end

return T
