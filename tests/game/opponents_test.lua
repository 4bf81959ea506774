-- The bundled opponents and the skip library, on set positions.
local files = require("base.files")
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local skip = require("skip")
local testing = require("hogline.testing")

local rival, club = dofile(files.home .. "/ai/rival.lua"), dofile(files.home .. "/ai/club.lua")

local T = {}

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end

local function play(view, shot)
  local after, report = hogline.simulateShot(view.stones, shot, view.options)
  return scenes.byId(after), report
end

local function isHit(shot)
  return (shot.call:find("^Takeout") or shot.call:find("^Hit%-and%-roll")) ~= nil
end

function T.testRivalWeighs108ShotsAndClubNone()
  for _, stones in ipairs({ {}, { yellow(0, 0.3) }, { red(0, 0), yellow(1, 1) } }) do
    lu.assertEquals(#rival.chooseShot(scenes.view({ stones = stones })).considered, 108)
    lu.assertNil(club.chooseShot(scenes.view({ stones = stones })).considered)
  end
end

function T.testRivalTakesOutTheShotRockWhenTheOtherSideLiesShot()
  for _, lead in ipairs({ -2, 0, 2 }) do
    for _, rock in ipairs({ yellow(0, 0), yellow(-1, 0.9), yellow(0.8, -1.1) }) do
      local view =
        scenes.view({ stones = { rock, red(0, 1.8) }, score = { red = 2 + lead, yellow = 2 } })
      local shot = rival.chooseShot(view)
      lu.assertTrue(isHit(shot), shot.call)
      lu.assertNil(play(view, shot)[1])
    end
  end
end

function T.testRivalDrawsWhenBehindWhereItWouldHitWhenAhead()
  local stones = { red(0.2, -0.5), yellow(-0.3, 0.9) }
  local behind = scenes.view({ stones = stones, score = { red = 0, yellow = 2 } })
  local shot = rival.chooseShot(behind)
  local after, report = play(behind, shot)
  lu.assertStrContains(shot.call, "Draw")
  lu.assertTrue(hogline.inHouse(report.stop) and hogline.inHouse(after[2]))
  lu.assertTrue(
    isHit(rival.chooseShot(scenes.view({ stones = stones, score = { red = 2, yellow = 0 } })))
  )
end

function T.testRivalGuardsTheMiddleToStealAndTheCornerForTwoButNotWithALead()
  local function opening(hammer, lead)
    local score = { red = 2 + lead, yellow = 2 }
    return rival.chooseShot(scenes.view({ stonesLeft = 4, hammer = hammer, score = score })).call
  end
  lu.assertEquals(opening("yellow", 0), "Centre guard")
  lu.assertEquals(opening("red", -1), "Corner guard")
  lu.assertStrContains(opening("yellow", 2), "Draw")
end

function T.testRivalComesAroundAGuard()
  local view = scenes.view({ stones = { red(-3.2, 0) } })
  local after, report = play(view, rival.chooseShot(view))
  lu.assertTrue(hogline.inHouse(report.stop) and skip.isCovered(view, after[2]))
end

function T.testRivalBlanksOnlyToHaveTheHammerInTheLastEnd()
  for endNumber, points in ipairs({ 1, 0, 1 }) do
    local view =
      scenes.view({ hammer = "red", stonesLeft = 1, shotNumber = 8, endNumber = endNumber })
    local after = hogline.simulateShot({}, rival.chooseShot(view))
    lu.assertEquals(skip.lies(view, after), points)
  end
end

function T.testRivalDrawsForTwoWithTheLastStone()
  local view =
    scenes.view({ stones = { red(0.3, 0.5) }, hammer = "red", stonesLeft = 1, shotNumber = 8 })
  lu.assertEquals(
    { hogline.scoreEnd((hogline.simulateShot(view.stones, rival.chooseShot(view)))) },
    { "red", 2 }
  )
end

-- Throws a call with some error, and lets the sweepers decide four times a second as in a game.
local function throwWith(opponent, view, called, runError, broomError)
  local ice, sweeping, asked = view.ice, false, 0
  view.shot = called
  local thrown = {
    team = "red",
    speed = ice:weightFor(ice:runOut(called.speed) + runError),
    broom = called.broom + broomError,
    turn = called.turn,
  }
  local _, unswept = play(view, thrown)
  function thrown.sweep(stone, t)
    if 4 * t >= asked then
      asked, sweeping = asked + 1, opponent.sweep(stone, t, view)
    end
    return sweeping
  end
  return select(2, play(view, thrown)), unswept
end

function T.testRivalSweepsForLengthWhenLight()
  for _, name in ipairs(scenes.PRESETS) do
    local view = scenes.view({ ice = scenes.ice[name] })
    local swept = throwWith(rival, view, skip.draw(view), -0.7, 0)
    lu.assertAlmostEquals(swept.stop.x, 0, 0.15, name)
  end
  local view = scenes.view({})
  lu.assertEquals(throwWith(rival, view, skip.draw(view), -3, 0).swept, 3.4)
end

function T.testRivalLeavesGoodAndHeavyStonesAlone()
  local view = scenes.view({})
  for _, heavy in ipairs({ 0, 0.2, 1 }) do
    lu.assertEquals(throwWith(rival, view, skip.draw(view), heavy, 0).swept, 0)
  end
end

function T.testRivalSweepsToHoldTheLinePastAGuardButNotIfHeavy()
  local view = scenes.view({ stones = { yellow(-2.6, -0.13) } })
  local called = skip.draw(view, nil, { turn = 1 })
  lu.assertEquals(select(2, play(view, called)).events, {})
  local swept, unswept = throwWith(rival, view, called, 0, 0.12)
  lu.assertEquals({ unswept.events[1].other, swept.events }, { 1, {} })
  lu.assertTrue(swept.swept > 0 and hogline.inHouse(swept.stop))

  swept, unswept = throwWith(rival, view, called, 0.4, 0.16)
  lu.assertEquals({ unswept.events[1].other, swept.swept }, { 1, 0 })
end

function T.testClubDrawsGuardsAndHits()
  local function call(changes) return club.chooseShot(scenes.view(changes)).call end
  lu.assertEquals(call({ shotNumber = 1 }), "Centre guard")
  lu.assertEquals(call({ stones = { red(0, 0) } }), "Centre guard")
  lu.assertEquals(call({ stones = { yellow(0, 0) } }), "Takeout")
  lu.assertEquals(
    call({ stones = { yellow(0, 0), yellow(-3, 0) } }),
    "Come-around to the top eight"
  )
  lu.assertEquals(call({ stones = { red(0, 1) }, stonesLeft = 1 }), "Draw to the top eight")
end

function T.testLong_BothCallAPlayableShotOnAnyIce()
  math.randomseed(1)
  for i = 1, 24 do
    local view = scenes.view({ ice = scenes.wildIce(), stones = scenes.house(i % 8) })
    for _, opponent in ipairs({ rival, club }) do
      local shot = opponent.chooseShot(view)
      lu.assertFalse(throwWith(opponent, view, shot, -0.2, 0).foul)
    end
    lu.assertAlmostEquals(
      hogline.distanceFromTee(
        select(2, play(scenes.view({ ice = view.ice }), skip.draw(view))).stop
      ),
      0,
      1e-6
    )
  end
end

function T.testEachLibraryShotDoesWhatItsNameSaysOnEveryPreset()
  for _, name in ipairs(scenes.PRESETS) do
    local rock, guard = yellow(0.2, 0.7), red(-3, -0.4)
    local view = scenes.view({ ice = scenes.ice[name], stones = { rock, guard } })
    local _, report = play(view, skip.guard(view, rock))
    lu.assertTrue(
      skip.isCovered(view, rock, { report.stop }) and not hogline.inHouse(report.stop),
      name
    )
    lu.assertNil(play(view, skip.takeout(view, rock))[1], name)

    local after = play(view, skip.freeze(view, rock))
    lu.assertAlmostEquals(scenes.distance(after[1], after[3]), scenes.DIAMETER, 0.03, name)
    after, report = play(view, skip.comeAround(view, guard))
    lu.assertTrue(
      #report.events == 0 and hogline.inHouse(after[3]) and skip.isCovered(view, after[3]),
      name
    )
    after = play(view, skip.hitAndRoll(view, rock, { x = 0, y = 0 }))
    lu.assertTrue(after[1] == nil and hogline.distanceFromTee(after[3]) < 0.5, name)
    lu.assertAlmostEquals(
      hogline.distanceFromTee(play(view, skip.raise(view, guard))[2]),
      0,
      0.4,
      name
    )
  end
end

function T.testReadingTheHouse()
  local view = scenes.view({
    stones = { red(1, 0), yellow(0, 0.2), yellow(0.5, -0.5), red(-3, 0.1) },
    score = { red = 1, yellow = 3 },
  })
  local stones = view.stones
  lu.assertEquals({ skip.shotRock(view), skip.lies(view), skip.lead(view) }, { stones[2], -2, -2 })
  lu.assertEquals(
    { skip.ours(view), skip.theirs(view), skip.guards(view) },
    { { stones[1] }, { stones[2], stones[3] }, { stones[4] } }
  )
  lu.assertEquals(
    { skip.isCovered(view, stones[2]), skip.isCovered(view, stones[3]) },
    { true, false }
  )
end

function T.testAShotsValueAllowsForError()
  local view = scenes.view({})
  local safe, biter = skip.draw(view), skip.draw(view, { x = -1.95, y = 0 })
  lu.assertEquals(skip.value(view, safe, skip.lies), 1)
  lu.assertAlmostEquals(skip.value(view, biter, skip.lies), 0.55, 0.1)
  local best = skip.best(view, { biter, skip.takeout(view, nil), false, safe }, skip.lies)
  lu.assertEquals({ best.call, #best.considered }, { "Draw to the button", 2 })
  local last = scenes.view({ hammer = "red", stonesLeft = 1 })
  lu.assertEquals(skip.best(last, { biter }).value, skip.odds(last, { biter }):chances(1)[1])
  lu.assertEquals(skip.best(view, {}).call, "Draw to the button")
end

function T.testAShotsValueSeesRareMisses()
  local view, rare = scenes.view({ stones = { yellow(0, 0) } }), 0
  for _, broom in ipairs({ 0.05, 0.07, 0.1, 0.15 }) do
    view.error = { speed = 0.04, broom = broom }
    for offset = -0.2, 0.2, 0.05 do
      local shot = skip.takeout(view, view.stones[1], { offset = offset })
      local truth = skip.odds(view, { shot }, 20000):mean(1)
      lu.assertAlmostEquals(skip.value(view, shot, skip.lies), truth, 0.02)
      rare = rare + (truth > 0.85 and truth < 0.96 and 1 or 0)
    end
  end
  lu.assertTrue(rare > 0)
end

function T.testTheDefaultJudgeIsSkipWorthAndANetworkMayJudge()
  local lies = hogline.network({ { weights = { ourCount = 1, theirCount = -1 } } })
  math.randomseed(2)
  for count = 1, 12 do
    local view =
      scenes.view({ stones = scenes.house(count), hammer = "red", stonesLeft = count % 3 + 1 })
    local shot = skip.swept(view, scenes.shot(view.ice))
    lu.assertAlmostEquals(skip.value(view, shot), skip.value(view, shot, skip.worth), 0.002)
    lu.assertAlmostEquals(skip.value(view, shot, lies), skip.value(view, shot, skip.lies), 1e-9)
  end
end

function T.testSlipsHaveTheErrorsDeviationAndNoBias()
  for _, count in ipairs({ 2, 8, 15, 233 }) do
    local sum, squares, slips = 0, 0, skip.slips({ speed = 2, broom = 3 }, count)
    for _, slip in ipairs(slips) do
      sum, squares = sum + slip.speed + slip.broom, squares + slip.speed ^ 2 + slip.broom ^ 2
    end
    lu.assertAlmostEquals({ #slips, sum, squares / count }, { count, 0, 13 }, 1e-4)
  end
  lu.assertErrorMsgContains("skip.slips(view.error, 32)", skip.slips, scenes.view({}), 0)
end

function T.testSweepersMakeACallWorthMore()
  for _, name in ipairs(scenes.PRESETS) do
    local ice = scenes.ice[name]
    local error =
      { speed = ice:weightFor(ice.length + 0.3) - ice:weightFor(ice.length), broom = 0.07 }
    local view = scenes.view({ ice = ice, error = error, stones = { yellow(0.1, 0.45) } })
    for _, shot in ipairs({
      skip.draw(view, { x = -0.15, y = 0 }),
      skip.takeout(view, view.stones[1], { weight = "hack", turn = 1, offset = 0.17 }),
    }) do
      local swept = skip.swept(view, shot)
      lu.assertEquals({ swept.call, shot.sweep }, { shot.call })
      lu.assertTrue(
        skip.value(view, swept, skip.lies) > skip.value(view, shot, skip.lies) + 0.05,
        name .. shot.call
      )
    end
  end
  lu.assertNil(skip.swept(scenes.view({}), nil))
end

function T.testSweepersHoldADrawPastAGuard()
  local view = scenes.view({ stones = { yellow(-2.6, -0.13) } })
  local shot = skip.swept(view, skip.draw(view, nil, { turn = 1 }))
  lu.assertEquals(select(2, play(view, shot)).swept, 0)
  shot.broom = shot.broom + 0.12
  lu.assertEquals(select(2, play(view, shot)).events, {})
  shot.sweep = nil
  lu.assertEquals(select(2, play(view, shot)).events[1].other, 1)
end

local BUSY = { red(0.4, 0.3), yellow(-0.2, -0.4), yellow(-3, 0.2) }

function T.testTheChampionsValueIsItsCallsChanceOfWinning()
  for _, name in ipairs({ "champion", "champion,hits=1,bold=1" }) do
    local champion = testing.opponent(name)
    for stonesLeft, level in ipairs({ "exact", "league", "elite" }) do
      local view = testing.view({ stones = BUSY, stonesLeft = stonesLeft, level = level }, champion)
      local call = champion.chooseShot(view)
      local chance = skip.winChances(view, { call })[1]
      view.stones, call.broom = {}, 3
      lu.assertEquals({ call.value, call.considered[1].value }, { chance, chance })
      lu.assertEquals(skip.highest(call.considered).value, chance)
      lu.assertTrue(call.considered[#call.considered].value < chance)
    end
  end
end

-- The champion's take time to work out, which a game with nobody watching should not spend.
function T.testAGameReadsValuesOnlyToShowThem()
  local path = scratch.write(
    "costly.lua",
    [[local costly = { __index = function(_, key) assert(key ~= "value", "was read") end }
    return { chooseShot = function(view)
      local call = setmetatable(require("skip").safeDraw(view), costly)
      call.considered = { setmetatable(require("skip").safeDraw(view), costly) }
      return call
    end }]]
  )
  lu.assertEquals(
    scratch.json("arena", path, "club", "--games", 2, "--ends", 1, "--json").players[1].faults,
    0
  )
  scratch.refuses("was read", "analyse", "07-double", "--ai", path)
end

function T.testMoreEffortFindsABetterCallForAnyJudge()
  local hands, search = require("search.hands"), require("search.init")
  local view = scenes.view({})
  local kind = { reach = { speed = 0, broom = 0 }, share = 0, runStep = 0.3 }
  local technique = { mendingOf = function() return kind end }
  local function closeness(_, stones) return -hogline.distanceFromTee(stones[1]) end
  local function missBy(judge, effort)
    local now =
      { view = view, judge = judge, hands = hands.keeper(function() return technique end)(view) }
    local call = search.run(
      now,
      { skip.draw(view, { x = 0, y = 1.5 }), skip.draw(view, { x = 0.4, y = 0.1 }) },
      effort
    )
    return hogline.distanceFromTee(select(2, play(view, call)).stop)
  end
  for _, judge in ipairs({ closeness, hogline.network({ { weights = { ourCloseness = 1 } } }) }) do
    lu.assertAlmostEquals(missBy(judge, { slips = 16 }), 0.412, 0.001)
    lu.assertTrue(
      missBy(judge, { slips = 16, refining = { finalists = 1, rounds = 4, slips = 32 } }) < 0.1
    )
  end
end

function T.testAValueFollowsTheViewsErrorAndLevel()
  local view = testing.view({ level = "league" })
  local shot = skip.draw(view)
  local withBadThrows = skip.value(view, shot)
  view.level = testing.view({ level = "exact" }).level
  local without = skip.value(view, shot)
  lu.assertNotEquals(without, withBadThrows)
  local chance = skip.winChances(view, { shot })[1]
  view.error.speed = 4 * view.error.speed
  lu.assertTrue(skip.value(view, shot) < without and skip.winChances(view, { shot })[1] < chance)
end

function T.testABadCandidateIsNamed()
  local view = scenes.view({})
  local cause = "a shot's broom must be a number, but skip.best got nil"
  lu.assertErrorMsgContains(cause, skip.best, view, { { speed = 2, turn = 1 } })
  lu.assertErrorMsgContains("skip.value takes a shot, but got nil", skip.value, view, nil)
  lu.assertErrorMsgContains("takes a list of shots", skip.search, view, { shots = skip.draw(view) })
end

function T.testClubPutsBackEvenATickThatHelpsIt()
  local view = scenes.view({ stones = { red(-3, 0) } })
  local choices =
    { { name = "putBack", stones = view.stones }, { name = "letStand", stones = { red(0, 0.3) } } }
  lu.assertEquals(skip.chooseOption(view, { choices = choices }).name, "letStand")
  lu.assertEquals(club.chooseOption(view, { choices = choices }), "putBack")
end

function T.testALetStandHookIsRefusedWithItsUpgrade()
  for _, hook in ipairs({ "letStand = print", "let_stand = print", "letStand = skip.letStand" }) do
    local source = 'local skip = require("skip")\nreturn { chooseShot = skip.draw,\n%s }'
    local path = scratch.write("old.lua", source:format(hook))
    scratch.refuses(
      "old.lua:3: there is no letStand: answer a tick in chooseOption",
      "match",
      path,
      "club"
    )
  end
end

return T
