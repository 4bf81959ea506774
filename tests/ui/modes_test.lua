-- What each game adds to the window.
local Driver = require("support.driver")
local display = require("ui.game.display")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local driver, game

function T.tearDown() driver:close() end

local function start(choices)
  choices.seed = 2
  driver = Driver.open(choices, 960)
  -- These two have bars of their own, without being asked.
  if choices.mode == "drawweight" or choices.mode == "sweep" then driver.settings.delivery = nil end
  driver:keys("Return")
  game = driver:game()
end

local function span() return game.stage.camera.right - game.stage.camera.left end

function T.testTheTitleScreenOffersEveryGame()
  driver = Driver.open({})
  driver:click("Change the game")
  driver:keys("Down")
  for _, shown in ipairs({
    "Regulation",
    "SweepLevelLeagueRedHumanYellowRivalAccuracyLike a personEnds1IceSweepThrowTimed barScenarioAn end",
    "Digital Curling",
    "Doubles",
    "Draw WeightLevelLeagueRedHumanYellowClubAccuracyLike a personEnds3IceDrawweight",
    "Hammer",
  }) do
    driver:keys("Right")
    driver:sees("Game" .. shown)
  end
end

function T.testDrawWeightsBarPingPongsAndItsCameraClosesIn()
  start({ mode = "drawweight", yellow = "human" })
  local wide = span()
  lu.assertTrue(game.stage.camera.left < -28.35)
  driver:keys("Space")
  driver:wait(4)
  lu.assertAlmostEquals(game.aims.red.charge, 1, 1e-9)
  driver:wait(3.3)
  driver:keys("Space")
  local ice = scenes.ice.drawweight
  lu.assertAlmostEquals(
    hogline.distanceToBar(ice, ice:runOut(game.stage.slide.shot.speed)),
    0.175,
    1e-6
  )

  driver:hold("key", "Space", 1)
  lu.assertAlmostEquals(
    { game.stage.slide.sheet:time(), game.stage.slide.sweepLeft },
    { 2.8, 6.2 },
    1e-9
  )
  driver:sees("Brooms up now: ")
  lu.assertTrue(game.stage.camera.left < game.stage.slide.shooter.x and game.stage.camera.right > 2)
  driver:wait(4)
  lu.assertTrue(span() < wide / 2)
end

function T.testSweepsScenariosBudgetAndCamera()
  start({ mode = "sweep" })
  driver:keys("2")
  game = driver:game()
  driver:sees("The draw")
  local guard, rock = table.unpack(game.match.stones)
  lu.assertAlmostEquals(
    { guard.x + hogline.SHEET.houseRadius, guard.y, hogline.distanceFromTee(rock) },
    { -1.55, 0, 0.95 },
    1e-9
  )

  driver:hold("key", "Down", 1.1)
  local fixed = span()
  driver:hold("key", "Space", 1)
  local ring = game.stage.slide.forecast.stop.x
  driver:hold("key", "Space", 1)
  lu.assertAlmostEquals(8 - game.stage.slide.sweepLeft, game.stage.slide.shooter.travelled, 1e-9)
  lu.assertAlmostEquals(
    game.stage.slide.forecast.stop.x - ring,
    0.15 * game.stage.slide.shooter.travelled,
    0.02
  )
  lu.assertAlmostEquals(span(), fixed, 1e-9)
  lu.assertTrue(game.stage.camera.right < 0)
  driver:waitForPhase("over")
  lu.assertEquals(game.match.winner, "red")
  driver:click("Try again")
  lu.assertEquals(#driver:game().match.stones, 2)
  driver:keys("1")
  driver:sees("End 1 of 1")
  lu.assertEquals(driver:game().match.stones, {})
end

function T.testRegulationBeginsWithTheLastStoneDraw()
  start({ mode = "regulation", ice = "fcv1" })
  driver:sees("Last-stone draw")
  driver:sees("The closer total throws last")
  for _, turn in ipairs({ 1, -1 }) do
    driver:waitForPhase("aiming")
    driver:keys(turn == 1 and "Right" or "Left")
    if turn == 1 then
      game.aims.red.broom = -2.1
    else
      driver:sees("Now the other turn")
    end
    driver:hold("key", "Space", 1)
    lu.assertEquals(game.stage.slide.shot.turn, turn)
    driver:set("key", "F", true)
    driver:waitForPhase("resting")
    driver:set("key", "F", false)
    driver:sees(" cm · 13.8 s hog to hog")
  end
  driver:waitForPhase("scored")
  driver:sees(" the hammer")
  driver:click("First end")
  driver:sees("End 1 of 8")
end

-- Red hits a yellow centre guard with the second stone of an end.
local function hitGuard(yellow, offset, run)
  start({ mode = "regulation", ice = "fcv1", yellow = yellow })
  local match, ice, guard = game.match, scenes.ice.fcv1, { id = 1, x = -4, y = 0, team = "yellow" }
  require("players").leaveBoth(game.seats)
  game.seats = require("players").seatBoth(match, {})
  match.endNumber, match.shotNumber, match.hammer, match.stones = 1, 2, "red", { guard }
  match.stonesPerTeam = 8
  flow.beginTurn(game)
  driver:sees("Ringed guards are protected.")
  game.aims.red.broom =
    hogline.aim({ x = -4, y = offset }, { ice = ice, turn = 1, speed = ice:weightFor(run) }).broom
  game.aims.red.weight = hogline.distanceToBar(ice, run)
  driver:sees("That would be a foul")
  driver:hold("key", "Space", 6.5 * hogline.distanceToBar(ice, run))
  return guard
end

local function shownGuard() return display.scene(game).stones[1] end

function T.testAFoulIsExplainedAndTheGuardGlidesBack()
  local guard = hitGuard("human", 0, 60)
  driver:sees("Without sweeping: a foul")
  driver:waitForPhase("resting")
  driver:sees("Result A foul")
  driver:sees("first 5 stones may not remove")
  lu.assertTrue(shownGuard().x > 1.9)
  driver:wait(2.1)
  lu.assertAlmostEquals(shownGuard().x, -1, 0.5)
  driver:wait(1)
  lu.assertEquals({ shownGuard().x, game.match.stones }, { -4, { guard } })
end

function T.testAPersonDecidesAboutATick()
  local guard = hitGuard("human", -0.1, 36)
  driver:waitForPhase("deciding")
  driver:sees("Yellow decides")
  driver:click("Put the stones back")
  lu.assertTrue(shownGuard().y > 0.2)
  driver:waitForPhase("aiming")
  lu.assertEquals({ game.match.stones, game.match.shotNumber }, { { guard }, 3 })
end

function T.testAnOpponentDecidesAboutATick()
  hitGuard("club", -0.1, 36)
  driver:waitFor(function() return game.match.shotNumber == 3 end)
  driver:sees("Club: Has the stones put back")
end

function T.testConcedingAsksFirstAndLeavesXs()
  start({ yellow = "human" })
  driver:keys("Escape")
  driver:click("Concede")
  lu.assertEquals(game.phase, "aiming")
  driver:keys("Up", "Return")
  driver:sees("Red concedes.")
  driver:sees("RedXXX0YellowXXX0")
  lu.assertEquals(game.match.winner, "yellow")
end

return T
