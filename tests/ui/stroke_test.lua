-- The stroke: one stroke is one throw, the miss is the hand's own, and it can be called off.
local Driver = require("support.driver")
local aiming = require("ui.game.call.aiming")
local flow = require("ui.game.flow")
local hands = require("support.hands")
local lane = require("ui.game.throw.lane")
local lu = require("luaunit")
local state = require("match.state")

local T = {}

local driver

function T.tearDown() driver:close() end

-- An old hand, with a finger over the lane.
local function open(choices, width, height)
  if driver then driver:close() end
  choices.yellow = choices.yellow or "human"
  choices.hammer = "yellow"
  choices.seed = choices.seed or 1
  driver = Driver.firstRun(choices, width or 390, height or 844)
  driver.settings.help = choices.help or "never"
  driver.isTouch = true
  driver:click("Play")
  if choices.weight then driver:keys(choices.weight) end
  driver:point(0, 0)
  driver:tap("mouse", "left")
  driver:click("Throw it")
  return driver:game()
end

local function guide() return lane.guide(driver:game(), flow.aim(driver:game())) end

local function straight(pace, slope, length)
  local points = {}
  for step = 1, math.ceil((length or 1.1) / pace / 0.01) do
    local along = pace * step * 0.01
    points[step] = { along = along, across = slope * along, time = step * 0.01 }
  end
  return points
end

-- Metres of run and of broom to the left, between the call and the throw.
local function missOf(points, frames)
  local game = driver:game()
  local called = aiming.shot(game.match, flow.aim(game))
  hands.push(driver, points, frames)
  lu.assertEquals(game.phase, "sliding")
  local ice, thrown = state.ice(game.match), game.turn.thrown
  return ice:runOut(thrown.speed) - ice:runOut(called.speed), thrown.broom - called.broom
end

function T.testKeepingUpWithTheGuideThrowsTheCallWhateverTheLevelAndTheSeed()
  for seed, level in ipairs({ "exact", "league", "elite" }) do
    for _, weight in ipairs({ "1", "3", "5", "9" }) do
      open({ level = level, seed = seed, weight = weight, mode = seed == 3 and "regulation" or nil })
      local heavy, left = missOf(straight(guide(), 0))
      lu.assertAlmostEquals(heavy, 0, 0.002)
      lu.assertAlmostEquals(left, 0, 1e-4)
    end
  end
end

function T.testOneStrokeIsOneThrowAtAnyFrameRateAndOnAnyScreen()
  local rates = {
    function() return 1 / 30 end,
    function() return 1 / 60 end,
    function() return 1 / 120 end,
    function(frame) return frame == 30 and 0.45 or 1 / 60 end,
  }
  local sizes = { { 390, 844 }, { 360, 640 }, { 844, 390 }, { 1640, 2360 }, { 1280, 720 } }
  open({})
  local points = hands.stroke(hands.shaky, guide(), 7)
  local heavy, left = missOf(points)
  lu.assertTrue(math.abs(heavy) > 0.3 and math.abs(left) > 0.03)
  for i, size in ipairs(sizes) do
    open({ seed = i }, size[1], size[2])
    local again, across = missOf(points, rates[i] or rates[2])
    lu.assertAlmostEquals(again, heavy, 0.001)
    lu.assertAlmostEquals(across, left, 1e-4)
  end
end

function T.testPaceIsWeightAndSlopeIsLineAndTheHandIsToldAtOnce()
  open({})
  local heavy, left = missOf(straight(1.03 * guide(), -0.04))
  lu.assertAlmostEquals(heavy, 0.83, 0.01)
  lu.assertAlmostEquals(left, 0.16, 0.001)
  driver:sees("A touch heavy, and narrow")
  open({})
  missOf(straight(0.94 * guide(), 0))
  driver:sees("Light, and on the broom")
end

function T.testTheSameSlipTakesAPeelFurtherOffLine()
  local misses = {}
  for i, weight in ipairs({ "3", "9" }) do
    open({ level = "elite", weight = weight })
    misses[i] = select(2, missOf(straight(guide(), 0.02)))
  end
  lu.assertAlmostEquals(misses[2] / misses[1], 1.3, 0.01)
end

function T.testStoppingSlidingBackOrLiftingEarlyThrowsNothing()
  local game = open({})
  local stopped, back = straight(guide(), 0), straight(guide(), 0, 0.6)
  for i = 60, #stopped do
    stopped[i].time = stopped[i].time + 0.5
  end
  table.insert(back, { along = 0.45, across = 0, time = back[#back].time + 0.05 })
  table.insert(back, { along = 1.2, across = 0, time = back[#back].time + 0.1 })
  for _, case in ipairs({
    { stopped, "It stopped" },
    { back, "You slid back" },
    { straight(guide(), 0, 0.5), "Keep pushing" },
  }) do
    hands.push(driver, case[1])
    lu.assertEquals(game.phase, "aiming")
    driver:sees(case[2])
  end
  lu.assertAlmostEquals(missOf(straight(guide(), 0, 0.8)), 0, 0.002)
end

function T.testTheFingerThatThrewDoesNotSweep()
  local game = open({})
  local run = game.stage.areas.run
  driver:point(run.x, run.y)
  driver:set("mouse", "left", true)
  for step = 1, 22 do
    driver:frame(0.06)
    driver:point(run.x, run.y - step * run.length / 20)
  end
  driver:wait(1)
  lu.assertEquals(game.stage.slide.sweepLeft, game.match.knobs.sweepBudget)
end

function T.testABeginnersSlipCountsForLessAndAWildStrokeIsTriedAgain()
  local game = open({ help = "fading" })
  hands.push(driver, straight(3 * guide(), 0))
  lu.assertEquals(game.phase, "aiming")
  driver:sees("Too fast")
  lu.assertAlmostEquals(missOf(straight(1.03 * guide(), 0)), 0.55 * 0.83, 0.01)
  driver:sees("A bit fast, and straight")
end

function T.testAStickPushesTheStoneAtAnyFrameRate()
  local throws = {}
  for i, rate in ipairs({ 30, 120 }) do
    local game = open({})
    driver.isTouch = nil
    driver.settings.delivery = "stroke"
    driver.now = 100
    driver:post({ type = "axis", name = "leftx", value = 0.05, time = 100 })
    driver:post({ type = "axis", name = "lefty", value = -0.56, time = 100 })
    while game.phase == "aiming" do
      lu.assertTrue(driver.now < 103)
      driver:pass(1 / rate, 1)
    end
    throws[i] = game.turn.thrown
    local ice = state.ice(game.match)
    lu.assertAlmostEquals(ice:runOut(throws[i].speed), ice.length, 0.05)
    lu.assertTrue(throws[i].broom < game.turn.meant.broom - 0.05)
  end
  lu.assertAlmostEquals(throws[1].speed, throws[2].speed, 2e-6)
  lu.assertAlmostEquals(throws[1].broom, throws[2].broom, 2e-6)
end

function T.testTheStrokeIsTheBundledGamesOwnAndTheOtherTwoKeepTheirBars()
  open({})
  driver:sees("Slide the stone up")
  for mode, button in pairs({ drawweight = "Start the bar", sweep = "Hold to throw" }) do
    driver:close()
    driver = Driver.firstRun({ mode = mode, hammer = "yellow" }, 390, 844)
    driver.isTouch = true
    driver:click("Play")
    driver:sees(button)
  end
end

return T
