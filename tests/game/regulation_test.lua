-- Each rule of regulation curling, at its edges.
local commentary = require("text.commentary")
local files = require("base.files")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local referee = require("match.referee")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local zone = require("rules.lib.zone")

local T = {}

local SHEET, ice = hogline.SHEET, hogline.ice("worlds")
local R, BITER = SHEET.stoneRadius, SHEET.houseRadius + SHEET.stoneRadius

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end
local function newMatch() return state.new(setup.terms({ mode = "regulation", seed = 1 })) end

-- Red is to throw this stone of the first end.
local function position(shotNumber, stones)
  local match = newMatch()
  for id, stone in ipairs(stones) do
    stone.id = id
  end
  match.endNumber, match.shotNumber, match.stones = 1, shotNumber, stones
  match.stonesPerTeam = 8
  match.hammer = shotNumber % 2 == 0 and "red" or "yellow"
  return referee.prepare(match)
end

local function finishShot(match, after, report)
  local moment = referee.play(match, { action = "throw", after = after }, report or {})
  referee.askOptions(match)
  return moment
end

-- Red throws straight through a point, with this much run left when it gets there.
local function hit(match, point, run)
  local shot = hogline.aim(
    point,
    { ice = ice, turn = 0, team = "red", speed = ice:weightFor(ice.length + point.x + run) }
  )
  local after, report = hogline.simulateShot(match.stones, shot, state.shotOptions(match))
  finishShot(match, after, report)
  return report, scenes.byId(match.lying or match.stones)
end

function T.testTheFreeGuardZoneEndsAtABiterAndAtTheTeeLine()
  lu.assertTrue(zone.isGuard(red(-BITER - 1e-4, 0)))
  lu.assertFalse(zone.isGuard(red(-BITER, 0)))
  lu.assertTrue(zone.isGuard(red(-R - 1e-4, 2.1)))
  lu.assertFalse(zone.isGuard(red(-R, 2.1)))
  lu.assertTrue(zone.isGuard(red(SHEET.hogLine, 0)))
end

function T.testTheFifthStoneMayNotRemoveAGuardButTheSixthMay()
  local match = position(5, { yellow(-3, 1), red(0, -1) })
  local before = match.stones
  local report = hit(match, before[1], 30)
  lu.assertEquals({ report.foul, match.stones, match.shotNumber }, { true, before, 6 })
  lu.assertStrContains(match.verdict.foul, "the stones go back")

  local sixth, after = hit(position(6, { yellow(-3, 1) }), { x = -3, y = 1 }, 30)
  lu.assertEquals({ sixth.foul, after[1] }, { false, nil })
end

function T.testABiterIsNoGuard()
  local report, after = hit(position(2, { yellow(-BITER, 0) }), { x = -BITER, y = 0 }, 30)
  lu.assertEquals({ report.foul, after[1] }, { false, nil })
end

function T.testAGuardMayBeTappedIntoTheHouseAndThenRemoved()
  local match = position(2, { yellow(-3, 1) })
  local report, after = hit(match, match.stones[1], 2.5)
  lu.assertTrue(not report.foul and hogline.inHouse(after[1]) and match.state == "throwing")
  match.shotNumber = 4
  referee.askOptions(match)
  lu.assertEquals(state.shotOptions(match).protect, {})
end

function T.testAGuardRemovedByARaiseIsAFoulAndEveryStoneGoesBack()
  local match = position(3, { red(-5, 0.5), yellow(-3, 0.5 * 35.405 / 33.405) })
  local before = match.stones
  lu.assertTrue(hit(match, before[1], 30).foul)
  lu.assertEquals(match.stones, before)
end

function T.testYourOwnGuardMayBeRemovedEvenFromTheCentreLine()
  local match = position(3, { red(-3, 0) })
  local report, after = hit(match, match.stones[1], 30)
  lu.assertEquals({ report.foul, after[1], match.state }, { false, nil, "throwing" })
end

function T.testAShortStoneThatTouchedAGuardStaysAndIsAGuardItself()
  local match = position(2, { yellow(SHEET.hogLine + 0.2, 1) })
  local report, after = hit(match, match.stones[1], 0.5)
  lu.assertTrue(not report.hogged and after[2].x - R < SHEET.hogLine)
  lu.assertEquals(state.shotOptions(match).protect, { 2 })
end

function T.testATickLetsTheOtherTeamChoose()
  for _, letStand in ipairs({ true, false }) do
    local match = position(5, { yellow(-4, R) })
    local before = match.stones
    hit(match, { x = -4, y = 0 }, 1.5)
    local ticked = match.lying
    lu.assertEquals(
      { match.state, state.actor(match), state.stonesLeft(match, "red"), #ticked },
      { "deciding", "yellow", 5, 2 }
    )
    referee.play(match, { action = letStand and "letStand" or "putBack" })
    lu.assertEquals(
      { match.state, match.shotNumber, match.stones },
      { "throwing", 6, letStand and ticked or before }
    )
  end
end

function T.testWhatIsAndIsNotATick()
  local function stateAfter(shotNumber, guard, y, run)
    local match = position(shotNumber, { guard })
    hit(match, { x = guard.x, y = y }, run)
    return match.state
  end
  lu.assertEquals(stateAfter(5, yellow(-4, R + 1e-3), 0, 1.5), "throwing", "it was off the line")
  lu.assertEquals(stateAfter(6, yellow(-4, R), 0, 1.5), "throwing", "the sixth stone")
  lu.assertEquals(
    stateAfter(2, yellow(-5, 0), 0, 1),
    "throwing",
    "still on the line and in the zone"
  )
  lu.assertEquals(
    stateAfter(2, yellow(-3, 0), 0, 2.5),
    "deciding",
    "along the line, but into the house"
  )
  lu.assertEquals(
    stateAfter(2, yellow(-3, 0), 0, 30),
    "throwing",
    "out of play, which leaves no choice"
  )
end

function T.testTheLastStoneDraw()
  local match, turns = newMatch(), { red = {}, yellow = {} }
  local lies = {
    red = { { red(0, 0) }, { red(BITER + 0.001, 0) } },
    yellow = { { yellow(0, 0.02) }, { yellow(-BITER, 0) } },
  }
  while match.state == "throwing" do
    local team = state.thrower(match)
    table.insert(turns[team], state.requiredTurn(match))
    lu.assertEquals(match.stones, {})
    finishShot(match, table.remove(lies[team], 1))
  end
  lu.assertEquals(turns, { red = { 1, -1 }, yellow = { 1, -1 } })
  lu.assertEquals({ commentary.endResult(match) }, {
    "Rival wins the hammer",
    "Two draws add up to 199.4 cm from the tee, against 199.6 cm. One missed the rings, and a miss counts as 199.6 cm.",
    "yellow",
  })
  state.nextEnd(match)
  lu.assertEquals(
    { match.hammer, match.endNumber, state.requiredTurn(match), state.stonesLeft(match, "red") },
    { "yellow", 1, nil, 8 }
  )
end

function T.testTiedDrawsLeaveTheToss()
  local match = newMatch()
  local toss = match.hammer
  for _ = 1, 4 do
    finishShot(match, {})
  end
  lu.assertEquals(match.verdict.hammer, toss)
end

function T.testATieForShotStoneBlanksTheEndAndKeepsTheHammer()
  local match = position(16, {})
  finishShot(match, { red(0.5, 0), yellow(-0.3, 0.4), red(1, 1) })
  lu.assertEquals(
    { commentary.endResult(match) },
    { "Blank end", "The two closest stones are tied." }
  )
  lu.assertEquals(match.verdict.hammer, "red")
end

function T.testATeamRunsOutOfStonesOnlyWhenItCannotEvenTie()
  local match = position(13, {})
  match.endNumber, match.score = 8, { red = 1, yellow = 4 }
  local two = { red(0, 0), red(1, 0) }
  finishShot(match, two)
  lu.assertEquals(match.state, "throwing")
  finishShot(match, { two[1] })
  lu.assertEquals({ match.state, match.finish, match.winner }, { "over", "outOfStones", "yellow" })
  lu.assertEquals(
    { commentary.endCell(match, 8, "red"), commentary.earlyFinish(match) },
    { "X", "You have too few stones left to tie." }
  )
end

function T.testRunningOutBetweenEnds()
  for lead, wanted in pairs({ [7] = "scored", [8] = "over" }) do
    local match = position(16, {})
    match.endNumber, match.score = 7, { red = lead, yellow = 0 }
    finishShot(match, { red(0, 0) })
    lu.assertEquals(match.state, wanted)
  end
end

local function play(...)
  local status, output, errors = scratch.hogline("match", "--mode", "regulation", "--seed", 1, ...)
  lu.assertEquals({ status, errors }, { 0, "" })
  return output
end

function T.testAnOpponentMayConcedeEvenWhenAhead()
  local quitter = scratch.write(
    "quitter.lua",
    [[return { chooseShot = function(view)
    return view.endNumber == 2 and { concede = true } or require("skip").draw(view) end }]]
  )
  local result = json.decode(play(quitter, "club", "--json"))
  lu.assertEquals({ result.winner, result.finish, #result.ends }, { "yellow", "conceded", 1 })
  lu.assertStrContains(play(quitter, "club"), "  X  X  X  X  X  X  X")
end

function T.testOpponentsAreAskedAboutTicks()
  local ticker = scratch.write(
    "ticker.lua",
    [[local skip = require("skip")
    return { chooseShot = function(view)
      local guard = view.stones[1]
      return #view.noTick > 0 and skip.draw(view, { x = guard.x + 2, y = guard.y }, { turn = 0 }) or skip.draw(view, { x = 0, y = 1.5 })
    end }]]
  )
  local guarding =
    [[return { chooseShot = function(view) return require("skip").guard(view, nil, { turn = 0 }) end, %s }]]
  local lenient = play(
    ticker,
    scratch.write(
      "a.lua",
      guarding:format([[chooseOption = function(view, question)
        return #question.choices[2].stones > #view.stones and "letStand" or "putBack" end]])
    )
  )
  lu.assertStrContains(lenient, "against the no-tick rule.\n     A       Lets it stand.")
  lu.assertStrContains(
    play(ticker, scratch.write("b.lua", guarding:format(""))),
    "Has the stones put back."
  )
  lu.assertStrContains(lenient, " s hog to hog")
end

function T.testNoBundledOpponentChoosesAFoul()
  math.randomseed(1)
  local tempted = 0
  for _ = 1, 40 do
    local stones = {
      yellow(scenes.between(-4, -2.2), scenes.between(-R, R)),
      yellow(-0.3, scenes.between(-0.5, 0.5)),
      yellow(-5, scenes.between(-1.6, -0.6)),
    }
    local match = position(4, stones)
    local view = scenes.view({
      ice = ice,
      stones = stones,
      options = state.shotOptions(match),
      noTick = match.options.noTick,
    })
    local peel = skip.takeout(view, stones[1], { weight = "peel" })
    tempted = tempted + (skip.isLegal(view, peel) and 0 or 1)
    lu.assertTrue(skip.isLegal(view, skip.best(view, { peel })))
    for _, name in ipairs({ "rival", "club" }) do
      local after, report = hogline.simulateShot(
        stones,
        dofile(files.home .. "/ai/" .. name .. ".lua").chooseShot(view),
        view.options
      )
      lu.assertFalse(report.foul or zone.isTicked(view.noTick, after), name)
    end
  end
  lu.assertTrue(tempted > 30)
end

function T.testASingleDrawThatMissesIsToldInWords()
  local function why(lies)
    local match = state.new(setup.terms({ level = "league", seed = 1 }))
    while match.state == "throwing" do
      finishShot(match, lies[state.thrower(match)])
    end
    return (select(2, commentary.endResult(match)))
  end
  lu.assertEquals(
    why({ red = { red(0.3, 0) }, yellow = { yellow(-3, 0) } }),
    "The draw is 30.0 cm from the tee, and the other missed the rings."
  )
  lu.assertEquals(
    why({ red = {}, yellow = {} }),
    "Every draw missed the rings, so the toss decides."
  )
end

return T
