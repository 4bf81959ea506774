-- Each rule of regulation curling, at its edges.
local commentary = require("text.commentary")
local files = require("base.files")
local guards = require("rules.lib.zone")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local rules = require("match.state")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local setup = require("store.setup")
local skip = require("skip")

local T = {}

local SHEET, ice = hogline.SHEET, scenes.ice.fcv1
local R, BITER = SHEET.stoneRadius, SHEET.houseRadius + SHEET.stoneRadius

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end
local function newMatch() return rules.newMatch(setup.terms({ mode = "regulation", seed = 1 })) end

-- Red is to throw this stone of the first end.
local function position(shotNumber, stones)
  local match = newMatch()
  for id, stone in ipairs(stones) do
    stone.id = id
  end
  match.endNumber, match.shotNumber, match.stones = 1, shotNumber, stones
  match.stonesPerTeam = 8
  match.hammer = shotNumber % 2 == 0 and "red" or "yellow"
  return match
end

-- Red throws straight through a point, with this much run left when it gets there.
local function hit(match, point, run)
  local shot = hogline.aim(
    point,
    { ice = ice, turn = 0, team = "red", speed = ice:weightFor(ice.length + point.x + run) }
  )
  local after, report = hogline.simulateShot(match.stones, shot, rules.shotOptions(match))
  rules.finishShot(match, after)
  return report, scenes.byId(match.ticked or match.stones)
end

function T.testTheFreeGuardZoneEndsAtABiterAndAtTheTeeLine()
  lu.assertTrue(guards.inZone(red(-BITER - 1e-4, 0)))
  lu.assertFalse(guards.inZone(red(-BITER, 0)))
  lu.assertTrue(guards.inZone(red(-R - 1e-4, 2.1)))
  lu.assertFalse(guards.inZone(red(-R, 2.1)))
  lu.assertTrue(guards.inZone(red(SHEET.hogLine, 0)))
end

function T.testTheFifthStoneMayNotRemoveAGuardButTheSixthMay()
  local match = position(5, { yellow(-3, 1), red(0, -1) })
  local before = match.stones
  local report = hit(match, before[1], 30)
  lu.assertEquals({ report.foul, match.stones, match.shotNumber }, { true, before, 6 })
  lu.assertStrContains(
    commentary.verdict(match, before, { team = "red" }, report),
    "the stones go back"
  )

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
  lu.assertEquals(rules.shotOptions(match).protect, {})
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
  lu.assertEquals(rules.shotOptions(match).protect, { 2 })
end

function T.testATickLetsTheOtherTeamChoose()
  for _, letStand in ipairs({ true, false }) do
    local match = position(5, { yellow(-4, R) })
    local before = match.stones
    hit(match, { x = -4, y = 0 }, 1.5)
    local ticked = match.ticked
    lu.assertEquals(
      { match.state, rules.actor(match), rules.stonesLeft(match, "red"), #ticked },
      { "deciding", "yellow", 5, 2 }
    )
    rules.decideTick(match, letStand)
    lu.assertEquals(
      { match.state, match.shotNumber, match.stones },
      { "throwing", 6, letStand and ticked or before }
    )
  end
end

function T.testWhatIsAndIsNotATick()
  local function state(shotNumber, guard, y, run)
    local match = position(shotNumber, { guard })
    hit(match, { x = guard.x, y = y }, run)
    return match.state
  end
  lu.assertEquals(state(5, yellow(-4, R + 1e-3), 0, 1.5), "throwing", "it was off the line")
  lu.assertEquals(state(6, yellow(-4, R), 0, 1.5), "throwing", "the sixth stone")
  lu.assertEquals(state(2, yellow(-5, 0), 0, 1), "throwing", "still on the line and in the zone")
  lu.assertEquals(state(2, yellow(-3, 0), 0, 2.5), "deciding", "along the line, but into the house")
  lu.assertEquals(state(2, yellow(-3, 0), 0, 30), "throwing", "out of play, which leaves no choice")
end

function T.testTheLastStoneDraw()
  local match, turns = newMatch(), { red = {}, yellow = {} }
  local lies = {
    red = { { red(0, 0) }, { red(BITER + 0.001, 0) } },
    yellow = { { yellow(0, 0.02) }, { yellow(-BITER, 0) } },
  }
  while match.state == "throwing" do
    local team = rules.thrower(match)
    table.insert(turns[team], rules.requiredTurn(match))
    lu.assertEquals(match.stones, {})
    rules.finishShot(match, table.remove(lies[team], 1))
  end
  lu.assertEquals(turns, { red = { 1, -1 }, yellow = { 1, -1 } })
  lu.assertEquals(
    { commentary.endResult(match) },
    { "Rival wins the hammer", "Two draws add up to 199.4 cm from the tee, against 199.6 cm." }
  )
  rules.nextEnd(match)
  lu.assertEquals(
    { match.hammer, match.endNumber, rules.requiredTurn(match), rules.stonesLeft(match, "red") },
    { "yellow", 1, nil, 8 }
  )
end

function T.testTiedDrawsLeaveTheToss()
  local match = newMatch()
  local toss = match.hammer
  for _ = 1, 4 do
    rules.finishShot(match, {})
  end
  lu.assertEquals(rules.nextHammer(match), toss)
end

function T.testATieForShotStoneBlanksTheEndAndKeepsTheHammer()
  local match = position(16, {})
  rules.finishShot(match, { red(0.5, 0), yellow(-0.3, 0.4), red(1, 1) })
  lu.assertEquals(
    { commentary.endResult(match) },
    { "Blank end", "The two closest stones are tied." }
  )
  lu.assertEquals(rules.nextHammer(match), "red")
end

function T.testATeamRunsOutOfStonesOnlyWhenItCannotEvenTie()
  local match = position(13, {})
  match.endNumber, match.score = 8, { red = 1, yellow = 4 }
  local two = { red(0, 0), red(1, 0) }
  rules.finishShot(match, two)
  lu.assertEquals(match.state, "throwing")
  rules.finishShot(match, { two[1] })
  lu.assertEquals({ match.state, match.finish, match.winner }, { "over", "outOfStones", "yellow" })
  lu.assertEquals(
    { commentary.endCell(match, 8, "red"), commentary.earlyFinish(match) },
    { "X", "You have too few stones left to tie." }
  )
end

function T.testRunningOutBetweenEnds()
  for lead, state in pairs({ [7] = "scored", [8] = "over" }) do
    local match = position(16, {})
    match.endNumber, match.score = 7, { red = lead, yellow = 0 }
    rules.finishShot(match, { red(0, 0) })
    lu.assertEquals(match.state, state)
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
      guarding:format("letStand = function(view, after) return #after > #view.stones end")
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
      options = rules.shotOptions(match),
      noTick = select(2, rules.protectedGuards(match)),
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
      lu.assertFalse(report.foul or guards.ticked(view.noTick, after), name)
    end
  end
  lu.assertTrue(tempted > 30)
end

return T
