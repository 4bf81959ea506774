-- Games played through the real screens.
local Driver = require("support.driver")
local commentary = require("text.commentary")
local hints = require("ui.game.hud.hints")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local projection = require("ui.rink.projection")
local scratch = require("support.scratch")
local stage = require("ui.game.stage")

local T = {}

-- From above, a window this wide has the sheet running across it.
local WIDE = 960

local driver

function T.tearDown() driver:close() end

local function start(choices, width, height)
  choices.seed = choices.seed or 2
  driver = Driver.open(choices, width or WIDE, height)
  driver:keys("Return")
  return driver:game()
end

local function twoPeople() return start({ yellow = "human" }) end

-- Seconds of holding that give a draw a little short of the tee.
local DRAW = 1.3

local HANDS = {
  mouse = {
    begin = function() driver:click("Play") end,
    aim = function()
      driver:point(projection.point(stage.lens(driver:game().stage), { x = 0, y = -0.8 }))
    end,
    button = { "mouse", "left" },
    fast = { "mouse", "right" },
    next = function()
      local match = driver:game().match
      driver:click(match.endNumber < match.ends and "Next end" or "Play an extra end")
    end,
    rematch = function() driver:click("Play again") end,
  },
  keys = {
    begin = function() driver:keys("Return") end,
    aim = function(aim)
      if aim.broom == 0 then driver:hold("key", "Down", 0.8) end
    end,
    button = { "key", "Space" },
    fast = { "key", "F" },
  },
  pad = {
    begin = function() driver:tap("pad", "a") end,
    aim = function(aim)
      driver:send({ type = "axis", name = "lefty", value = aim.broom == 0 and 1 or 0 })
      driver:wait(0.4)
      driver:send({ type = "axis", name = "lefty", value = 0 })
    end,
    button = { "pad", "a" },
    fast = { "pad", "x" },
  },
}

local function throwAndSweep(hands)
  local game = driver:game()
  hands.aim(game.aims.red)
  lu.assertAlmostEquals(game.aims.red.broom, -0.8, 0.15)
  driver:hold(hands.button[1], hands.button[2], DRAW)
  driver:hold(hands.button[1], hands.button[2], 0.2)
  driver:sees("Brooms up now: ")
  lu.assertAlmostEquals(game.stage.slide.sweepLeft, 3, 1e-9)
end

local function playWholeGame(hands, ends)
  driver = Driver.open({ seed = 2, ends = ends }, WIDE)
  hands.begin()
  local game, thrown = driver:game(), 0
  while game.phase ~= "over" do
    if game.phase == "aiming" then
      throwAndSweep(hands)
      thrown = thrown + 1
    elseif game.phase == "scored" then
      driver:sees((commentary.endResult(game.match)));
      (hands.next or hands.begin)()
      lu.assertNotEquals(game.phase, "scored")
    else
      driver:set(hands.fast[1], hands.fast[2], true)
      driver:waitFor(
        function() return game.phase == "aiming" or game.phase == "scored" or game.phase == "over" end
      )
      driver:set(hands.fast[1], hands.fast[2], false)
    end
  end
  local match = game.match
  driver:sees(commentary.gameResult(match))
  lu.assertTrue(#match.results >= (ends or 3) and match.winner ~= nil)
  lu.assertEquals({ thrown, match.faults.yellow }, { 4 * #match.results, 0 });
  (hands.rematch or hands.begin)()
  lu.assertEquals(driver:game().match.results, {})
  lu.assertNotEquals(driver:game().match.hammer, match.results[1].hammer)
end

function T.testAWholeGameByKeyboardAlone() playWholeGame(HANDS.keys) end
function T.testAWholeGameByMouseAlone() playWholeGame(HANDS.mouse, 1) end
function T.testAWholeGameByGamepadAlone() playWholeGame(HANDS.pad, 1) end

function T.testTwoOpponentsPlayTheSameGameAsInTheTerminal()
  local game = start({ red = "club", ends = 2, seed = 5 })
  driver:waitForPhase("calling")
  driver:sees(game.turn.called.call)
  driver:set("key", "F", true)
  driver:waitForPhase("over")
  local headless = json.decode(
    (
      select(
        2,
        scratch.hogline(
          "match",
          "club",
          "rival",
          "--ends",
          2,
          "--seed",
          5,
          "--level",
          "exact",
          "--json"
        )
      )
    )
  )
  lu.assertEquals(game.match.results, headless.ends)
end

function T.testTheForecastIsWhereTheStoneStopsAndTwoPeopleTakeTurns()
  local game = twoPeople()
  lu.assertEquals(hints.of(game).team, "red")
  driver:hold("key", "Space", DRAW)
  driver:wait(1)
  local stop = game.stage.slide.forecast.stop
  driver:sees(
    ("%.0f cm short of the tee, %.0f cm above the centre line"):format(-100 * stop.x, 100 * stop.y)
  )
  driver:waitForPhase("aiming")
  lu.assertEquals({ game.match.stones[1].x, game.match.stones[1].y }, { stop.x, stop.y })
  lu.assertEquals(hints.of(game).team, "yellow")
  driver:sees("Red lies 1")
end

function T.testTheBarIsLinearInRunAndATapIsNotAThrow()
  local game = twoPeople()
  driver:hold("key", "Space", 0.1)
  lu.assertEquals(game.phase, "aiming")
  driver:sees("Keep holding.")
  driver:keys("Right")
  driver:hold("key", "Space", 1.8)
  lu.assertAlmostEquals(hogline.ice():runOut(game.stage.slide.shot.speed), 16, 1e-6)
  lu.assertEquals(game.stage.slide.shot.turn, -1)
end

function T.testWeightSetDirectlyIsThrownWithError()
  driver = Driver.open({ yellow = "human", seed = 2 })
  driver:click("Change the game")
  driver:click("Timed bar")
  driver:click("Play")
  local bar = driver:hotspots("weightBar")[1]
  driver:point(bar.x + 0.25 * bar.w, bar.y + bar.h / 2)
  driver:tap("mouse", "left")
  local game = driver:game()
  local set = hogline.barToDistance(hogline.ice(), game.aims.red.weight)
  lu.assertAlmostEquals(set, 11, 0.1)
  driver:hold("key", "Space", 0.5)
  local miss = math.abs(hogline.ice():runOut(game.stage.slide.shot.speed) - set)
  lu.assertTrue(miss > 1e-4 and miss < 1.2)
  lu.assertEquals(game.stage.slide.sweepLeft, 3.4)
end

function T.testAStoneThatLeavesPlaySaysWhy()
  local game = twoPeople()
  for seconds, reason in pairs({ [0.19] = "Short of the hog line", [3] = "goes through the back" }) do
    driver:hold("key", "Space", seconds)
    driver:waitForPhase("resting")
    driver:sees(reason)
    driver:waitForPhase("aiming")
  end
  lu.assertEquals(game.match.stones, {})
end

function T.testPauseStopsTheStoneAndRestartAsksFirst()
  local game = twoPeople()
  driver:hold("key", "Space", DRAW)
  driver:keys("Escape")
  driver:wait(1)
  lu.assertEquals(game.stage.slide.sheet:time(), 0)
  driver:click("How to play")
  driver:sees("How to win")
  driver:keys("Escape", "Escape")
  driver:waitForPhase("aiming")
  driver:keys("R", "Return")
  driver:assertStillPlaying(game)
  driver:keys("R", "R")
  lu.assertEquals(driver:game().match.stones, {})
  driver:keys("Escape", "Up", "Return")
  driver:sees("Quit")
end

function T.testTogglesAndCameras()
  local game = twoPeople()
  driver:screenText()
  driver:find("swept")
  driver:keys("C", "M", "Z")
  driver:wait(3)
  lu.assertError(driver.find, driver, "swept")
  lu.assertTrue(driver.settings.muted)
  lu.assertTrue(game.stage.camera.left < -13.5 and game.stage.camera.right > 2)
end

function T.testTheTitleScreenDrawsNothingWhileIdle()
  driver = Driver.open({})
  driver:wait(0.2)
  driver.texts = {}
  driver:wait(2)
  lu.assertEquals({ driver.texts, driver.app.moving }, { {}, false })
  driver:sees("Quit")
  driver:click("Quit")
  lu.assertTrue(driver.ui.quit)
end

function T.testEverythingStaysOnScreenAtAnySize()
  for _, size in ipairs({ { 640, 400 }, { 600, 900 }, { 1900, 500 } }) do
    start({ yellow = "human", ends = 20 }, size[1], size[2])
    driver:keys("T")
    driver:sees("Speed of the ice")
    for _, drawn in ipairs(driver.texts) do
      lu.assertTrue(
        drawn.x >= 0
          and drawn.x <= driver.ui.canvas.w
          and (drawn.y <= driver.ui.canvas.h or drawn.isClipped),
        drawn.text
      )
    end
  end
end

return T
