-- simulateShot's lines, sweeping and report, and the calls built on it.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local SHEET, R, ice = hogline.SHEET, hogline.SHEET.stoneRadius, scenes.ice.hammer

local function runningTo(x, sweep)
  return { team = "red", speed = ice:weightFor(ice.length + x), broom = 0, turn = 0, sweep = sweep }
end
local function reportOf(stones, shot, options)
  return (select(2, hogline.simulateShot(stones, shot, options)))
end

function T.testTheHogLineMustBeWhollyCrossed()
  lu.assertFalse(reportOf({}, runningTo(SHEET.hogLine + R + 1e-4)).hogged)
  local after, report = hogline.simulateShot({}, runningTo(SHEET.hogLine + R - 1e-4))
  lu.assertEquals({ after, report.hogged, report.events[1].reason }, { {}, true, "hog" })
end

function T.testATouchSavesAShortStoneUnlessTheRuleIsStrict()
  local guard = { { x = SHEET.hogLine + 0.2, y = 0, team = "yellow" } }
  lu.assertEquals(#hogline.simulateShot(guard, runningTo(-5)), 2)
  lu.assertEquals(#hogline.simulateShot(guard, runningTo(-5), { hog = "strict" }), 1)
end

function T.testOnlyTheThrownStoneCanBeHogged()
  lu.assertEquals(#hogline.simulateShot({ { x = -9, y = 1, team = "yellow" } }, runningTo(0)), 2)
end

function T.testTheBackLineMustBeWhollyCrossedButASideOnlyTouched()
  lu.assertEquals(#hogline.simulateShot({}, runningTo(SHEET.backLine + R - 1e-4)), 1)
  lu.assertAlmostEquals(reportOf({}, runningTo(5)).stop.x, SHEET.backLine + R, 1e-5)
  local wide = reportOf({}, { team = "red", speed = 3, broom = -3, turn = 0 })
  lu.assertAlmostEquals(wide.stop.y, R - SHEET.sideLine, 1e-5)
  lu.assertEquals(wide.events[1].reason, "side")
  lu.assertAlmostEquals(reportOf({}, runningTo(5), { lines = false }).stop.x, 5, 1e-9)
end

function T.testRemovingAProtectedStoneRestoresTheSheet()
  local stones =
    { { id = 1, x = -3, y = 0, team = "yellow" }, { id = 2, x = -2, y = 0, team = "yellow" } }
  local after, report = hogline.simulateShot(stones, runningTo(12), { protect = { 2 } })
  lu.assertEquals(
    { after, report.foul, report.events[#report.events].reason },
    { stones, true, "foul" }
  )
  lu.assertFalse(reportOf(stones, runningTo(12), { protect = { 1 } }).foul)
end

function T.testIdsAreKeptOrGivenAndArgumentsAreUntouched()
  local stones, shot =
    { { x = 0, y = 1, team = "red" }, { id = 7, x = 0, y = -1, team = "red" } }, runningTo(0)
  local after = hogline.simulateShot(stones, shot)
  lu.assertEquals({ after[1].id, after[2].id, after[3].id }, { 1, 7, 8 })
  lu.assertEquals({ stones[1], shot }, { { x = 0, y = 1, team = "red" }, runningTo(0) })
  shot.id = 3
  lu.assertEquals(reportOf(stones, shot).id, 3)
end

function T.testThePathRunsFromReleaseToTheStop()
  local report = reportOf(
    {},
    { team = "red", speed = 2.5304, broom = 0, turn = 1 },
    { path = 0.05 }
  )
  local first, last = report.path[1], report.path[#report.path]
  lu.assertEquals(first, { time = 0, x = -13.5, y = 0, speed = 2.5304, travelled = 0 })
  lu.assertEquals(last, {
    time = report.time,
    x = report.stop.x,
    y = report.stop.y,
    speed = 0,
    travelled = report.travelled,
  })
  lu.assertAlmostEquals(report.path[21].time, 1, 1e-12)
  lu.assertAlmostEquals(report.curl, 0.859, 0.001)
end

function T.testTheBudgetClipsEveryKindOfPlan()
  for _, plan in ipairs({
    { { 0, 99 } },
    { unit = "metres", { 0, 99 } },
    function() return true end,
  }) do
    local report = reportOf({}, runningTo(0, plan), { lines = false })
    lu.assertEquals(report.swept, 3.4)
    lu.assertAlmostEquals(report.stop.x, 1.895, 0.001)
  end
  local shot = { team = "red", speed = 2.3, broom = 0, turn = 1, sweep = { { 0, 99 } } }
  local metres = reportOf({}, shot, { ice = scenes.ice.sweep, lines = false })
  lu.assertAlmostEquals(metres.travelled - scenes.ice.sweep:runOut(2.3), 0.15 * 8, 1e-6)
end

function T.testOverlappingWindowsMergeInAnyOrder()
  local report =
    reportOf({}, runningTo(-2, { { 3, 3.5 }, { 1.5, 2 }, { 1, 1.75 }, { 2, 2.5 }, { 5, 5 } }))
  lu.assertEquals(report.sweep, { { 1, 2.5 }, { 3, 3.5 } })
  lu.assertEquals(report.swept, 2)
end

function T.testAPredicateIsAsked240TimesASecondAboutTheSlidingStone()
  local times, last = {}, nil
  reportOf(
    {},
    runningTo(0, function(stone, t)
      times[#times + 1], last = t, stone
    end)
  )
  lu.assertEquals({ times[1], times[2], times[241] }, { 0, 1 / 240, 1 })
  for _, field in ipairs({
    "id",
    "team",
    "x",
    "y",
    "vx",
    "vy",
    "speed",
    "spin",
    "rotation",
    "moving",
    "travelled",
    "sweepLeft",
  }) do
    lu.assertNotNil(last[field], field)
  end
  lu.assertAlmostEquals(last.travelled, 13.5, 1e-3)
end

function T.testSweepingGoesOnAfterAContact()
  local stones = { { x = -4, y = 0.25, team = "yellow" } }
  local plain = reportOf(stones, runningTo(-1))
  local swept = reportOf(stones, runningTo(-1, { { plain.events[1].time + 0.1, 99 } }))
  lu.assertTrue(swept.travelled > plain.travelled + 0.1)
end

function T.testAimStopsOnThePointOrPassesThroughIt()
  for _, name in ipairs(scenes.PRESETS) do
    local options, target = { ice = scenes.ice[name] }, { x = 0.4, y = 0.3 }
    for turn = -1, 1 do
      local draw =
        hogline.aim(target, { ice = options.ice, turn = turn, team = "red", sweep = { { 1, 3 } } })
      lu.assertAlmostEquals(
        scenes.distance(reportOf({}, draw, options).stop, target),
        0,
        1e-8,
        name
      )

      local hit = hogline.aim(
        target,
        { ice = options.ice, turn = turn, team = "red", speed = hogline.weights(options.ice).hack }
      )
      local nearest = math.huge
      for _, point in ipairs(reportOf({}, hit, { ice = options.ice, path = 0.001 }).path) do
        nearest = math.min(nearest, scenes.distance(point, target))
      end
      lu.assertAlmostEquals(nearest, 0, 1e-3, name)
    end
  end
end

function T.testAimSaysWhyItCannot()
  lu.assertEquals(
    { hogline.aim({ x = 0, y = 0 }, { turn = 1, speed = 1 }) },
    { nil, "the stone stops short of the target" }
  )
  local curly = hogline.ice("fcv1", { curl = 0.02 })
  lu.assertEquals(
    { hogline.aim({ x = 0, y = -2 }, { turn = 1, ice = curly }) },
    { nil, "the stone leaves the sheet on the way" }
  )
  lu.assertEquals(
    { hogline.aim({ x = 0, y = 0 }, { turn = 1, ice = hogline.ice(curly, { curl = 0.06 }) }) },
    { nil, "the ice curls too much for any broom" }
  )
end

function T.testTheEnvelopeIsNoBroomAndAllOfIt()
  local unswept, swept = hogline.envelope(runningTo(-2))
  lu.assertEquals({ unswept.swept, swept.swept }, { 0, 3.4 })
  lu.assertEquals(swept.stop, reportOf({}, runningTo(-2, { { 0, 3.4 } })).stop)
  lu.assertAlmostEquals(unswept.path[#unswept.path].x, -2, 1e-9)
end

function T.testTheWeightBarAndNamedWeights()
  lu.assertEquals({
    hogline.barToDistance(ice, 0),
    hogline.barToDistance(ice, 0.5),
    hogline.barToDistance(ice, 1),
  }, { 6, 16, 26 })
  lu.assertAlmostEquals(hogline.distanceToBar(ice, ice.length + SHEET.backLine + R), 0.474, 0.001)
  for _, name in ipairs({ "drawweight", "sweep", "fcv1" }) do
    local other = scenes.ice[name]
    local weights = hogline.weights(other)
    lu.assertEquals(hogline.barToDistance(other, 0), other.length + SHEET.hogLine)
    lu.assertAlmostEquals(hogline.barToDistance(other, 1), other:runOut(weights.peel), 1e-9)
    lu.assertAlmostEquals(other:runOut(weights.draw), other.length, 1e-9)
    lu.assertTrue(
      weights.guard < weights.draw
        and weights.draw < weights.hack
        and weights.hack < weights.normal
        and weights.normal < weights.peel
    )
  end
end

local function at(team, x, y) return { team = team, x = x, y = y or 0 } end

function T.testScoring()
  local biter = SHEET.houseRadius + R
  lu.assertEquals({ hogline.scoreEnd({}) }, { nil, 0 })
  lu.assertEquals(
    { hogline.scoreEnd({ at("red", -biter), at("red", 0, biter + 1e-6) }) },
    { "red", 1 }
  )
  lu.assertEquals({
    hogline.scoreEnd({ at("red", 1), at("yellow", 0), at("yellow", -0.5), at("yellow", 0, 1.5) }),
  }, { "yellow", 2 })
  lu.assertEquals(
    { hogline.scoreEnd({ at("red", 0.3, 0.4), at("yellow", -0.5), at("red", 1) }) },
    { nil, 0 }
  )
  lu.assertEquals(
    { hogline.scoreEnd({ at("red", 0), at("red", 1), at("yellow", -1) }) },
    { "red", 1 }
  )
end

function T.testShotOrderListsTheHouseClosestFirst()
  local stones = { at("red", -3), at("red", 1), at("yellow", 0.3, 0.4) }
  local order = hogline.shotOrder(stones)
  lu.assertTrue(#order == 2 and order[1] == stones[3] and order[2] == stones[2])
  lu.assertEquals(
    { hogline.inHouse(stones[1]), hogline.inHouse(stones[2]), hogline.distanceFromTee(stones[3]) },
    { false, true, 0.5 }
  )
end

return T
