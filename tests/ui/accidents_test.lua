-- No stone is thrown, and nothing is opened or lost, by a press that was meant for something else.
local Driver = require("support.driver")
local files = require("base.files")
local flow = require("ui.game.flow")
local focus = require("ui.kit.focus")
local hands = require("support.hands")
local lane = require("ui.game.throw.lane")
local lu = require("luaunit")
local projection = require("ui.rink.projection")
local scratch = require("support.scratch")
local skip = require("ui.game.call.skip")
local stage = require("ui.game.stage")

local T = {}

local DELIVERIES = {
  stroke = {},
  hold = { delivery = "timed" },
  pingpong = { mode = "drawweight" },
  direct = { delivery = "direct" },
}
-- Seconds for which an impatient press is down, and then up.
local DOWN, UP = 0.2, 0.1

local driver, game

function T.tearDown()
  if driver then driver:close() end
  driver = nil
  scratch.remove(files.modFolder())
end

-- An old hand, on a phone, who has the first stone unless `hammer` says otherwise.
local function start(way, choices)
  T.tearDown()
  choices = choices or {}
  choices.mode = choices.mode or way.mode
  choices.yellow = choices.yellow or "club"
  choices.hammer = choices.hammer or "yellow"
  choices.seed = 2
  driver = Driver.open(choices, 390, 844)
  driver.settings.delivery = way.delivery
  driver.settings.view = nil
  driver.isTouch = true
  driver:click("Play")
  game = driver:game()
end

local function middleOf(action) return focus.on(driver:hotspots(action)[1]) end

local function onIce(point)
  local x, y = projection.point(stage.lens(game.stage), point)
  return { x = x, y = y }
end

local function call()
  local aim = flow.aim(game)
  return { broom = aim.broom, weight = aim.weight, turn = aim.turn }
end

local function assertStillCalling(label)
  local aim = flow.aim(game)
  lu.assertEquals({ game.phase, aim.bar, aim.lane }, { "aiming" }, label)
end

-- With no pause before it, where the driver's own presses have one.
local function hurry(press)
  for _, down in ipairs({ true, false }) do
    local event = { type = press.type or "mouse", name = press.name or "left", down = down }
    event.x = press.x and press.x * driver.ui.canvas.scale
    event.y = press.y and press.y * driver.ui.canvas.scale
    event.time = driver.now
    driver:post(event)
    driver:frame(0)
    driver:frame(down and DOWN or UP)
  end
end

local function doubleTap(text)
  local found = driver:find(text)
  driver:wait(1)
  hurry(found)
  hurry(found)
end

local function waitForSkip()
  driver:waitFor(function() return skip.called(game) end)
end

function T.testAPressOnTheSkipsCallNeverThrows()
  for name, way in pairs(DELIVERIES) do
    start(way)
    driver.settings.help = "always"
    waitForSkip()
    local button = middleOf("follow")
    driver:point(button.x, button.y)
    driver:hold("mouse", "left", 1)
    lu.assertTrue(skip.isFollowed(game), name)
    assertStillCalling(name)
    driver:keys("Return")
    driver:tap("pad", "x")
    assertStillCalling(name)
  end
end

function T.testADoubleTapOnTheSkipsCallDoesNotLandOnTheButtonThatTakesItsPlace()
  for name, way in pairs(DELIVERIES) do
    start(way)
    driver.settings.help = "always"
    waitForSkip()
    doubleTap("Skip’s call")
    lu.assertTrue(skip.isFollowed(game), name)
    assertStillCalling(name)
  end
end

function T.testMashingToSkipNeverThrows()
  for name, way in pairs(DELIVERIES) do
    for _, hand in ipairs({ "finger", "mouse", "keys" }) do
      start(way, { hammer = "red" })
      driver.isTouch = hand == "finger"
      local deck = game.stage.areas.deck
      local press = ({
        finger = { x = deck.x + deck.w - 60, y = deck.y + deck.h - 38 },
        mouse = focus.on(game.stage.areas.ice),
        keys = { type = "key", name = "Space" },
      })[hand]
      driver:waitForPhase("calling")
      for _ = 1, 8 do
        hurry(press)
      end
      assertStillCalling(name .. " by " .. hand)
      lu.assertEquals(#game.match.plays, 1)
    end
  end
end

function T.testSlidingOffTheButtonCallsAThrowOff()
  for _, name in ipairs({ "hold", "direct" }) do
    start(DELIVERIES[name])
    local button, before = middleOf("primary"), call()
    local away = { x = button.x, y = button.y - 300 }
    driver:finger(1, button, true)
    driver:wait(1)
    lu.assertEquals(flow.aim(game).bar, name)
    driver:finger(1, away)
    driver:finger(1, button)
    driver:finger(1, button, false)
    assertStillCalling(name)
    lu.assertEquals(call(), before)
  end
end

local EDGE = { x = 4, y = 3 }

function T.testARestingFingerDoesNotBlockAnother()
  start(DELIVERIES.hold)
  driver:finger(1, EDGE, true)
  local button = middleOf("primary")
  driver:finger(2, button, true)
  driver:wait(0.6)
  driver:finger(1, EDGE, false)
  lu.assertEquals(game.phase, "aiming")
  driver:wait(0.7)
  lu.assertAlmostEquals(flow.aim(game).charge, 1.3 / game.match.mode.barSeconds, 1e-9)
  driver:finger(2, button, false)
  lu.assertEquals(game.phase, "sliding")
end

function T.testASecondFingerDoesNotSpoilAHeldBarOrTheSweeping()
  start(DELIVERIES.hold)
  local function brush()
    driver:finger(2, onIce({ x = 0, y = 1 }), true)
    driver:finger(2, onIce({ x = 0, y = 1.5 }))
    driver:finger(2, onIce({ x = 0, y = 1.5 }), false)
  end
  local button, broom = middleOf("primary"), call().broom
  driver:finger(1, button, true)
  driver:wait(1.3)
  brush()
  driver:finger(1, button, false)
  lu.assertEquals({ game.phase, game.stage.slide.shot.broom }, { "sliding", broom })
  driver:finger(1, button, true)
  driver:wait(0.2)
  brush()
  driver:wait(0.2)
  lu.assertTrue(game.stage.slide.shooter.swept)
end

-- Keeps up with the guide, and leaves the finger on the glass.
local function stroke(halfWay)
  driver:click("Throw it")
  local run, pace = game.stage.areas.run, lane.guide(game, flow.aim(game))
  driver:finger(1, run, true)
  for step = 1, 11 do
    driver.now = driver.now + 0.1 / pace
    driver:finger(1, { x = run.x, y = run.y - 0.1 * step * run.length })
    if step == 5 and halfWay then halfWay() end
  end
  return game.stage.slide.shot
end

function T.testASecondFingerDoesNotSpoilAStroke()
  start(DELIVERIES.stroke)
  local alone = stroke()
  start(DELIVERIES.stroke)
  local jostled = stroke(function()
    driver:post({ type = "mouse", down = true, finger = 2, x = 40, y = 600, time = driver.now })
    driver:finger(2, { x = 60, y = 500 })
    driver:finger(2, { x = 60, y = 500 }, false)
  end)
  lu.assertAlmostEquals({ jostled.speed, jostled.broom }, { alone.speed, alone.broom }, 1e-9)
end

function T.testTheFingerThatThrewMayRestWhileAnotherSweeps()
  start(DELIVERIES.stroke)
  stroke()
  driver:wait(0.2)
  lu.assertFalse(game.stage.slide.shooter.swept)
  driver:finger(2, { x = 100, y = 400 }, true)
  driver:wait(0.2)
  lu.assertTrue(game.stage.slide.shooter.swept)
end

function T.testADoubleTapOnNextEndDoesNotFallThrough()
  local mode = scratch.write("short.lua", "return { stonesPerTeam = 1 }")
  for _, name in ipairs({ "direct", "stroke" }) do
    start(DELIVERIES.direct, { mode = mode, yellow = "human" })
    for _, phase in ipairs({ "aiming", "scored" }) do
      driver:click("Throw it")
      driver:waitForPhase(phase)
    end
    driver.settings.delivery = DELIVERIES[name].delivery
    doubleTap("Next end")
    assertStillCalling(name)
    lu.assertEquals({ game.match.endNumber, #game.match.plays, #driver.ui.screens }, { 2, 2, 2 })
  end
end

function T.testADoubleTapOnTheTitleDoesWhatOneTapDoes()
  local function after(press, label)
    T.tearDown()
    driver = Driver.open({ hammer = "yellow", seed = 2 }, 390, 844)
    driver.settings.delivery = "direct"
    driver.isTouch = true
    press(label)
    driver:wait(0.5)
    local top, started = driver.ui.screens[#driver.ui.screens], driver:game()
    local chosen = driver.settings
    return { top.name, started and started.phase, chosen.choices, chosen.text }
  end
  local function tap(label) driver:click(label) end
  for _, label in ipairs({ "Play", "Change the game", "Play a friend", "Practice", "Settings" }) do
    lu.assertEquals(after(doubleTap, label), after(tap, label), label)
  end
end

function T.testRestartAsks()
  start(DELIVERIES.direct, { yellow = "human" })
  driver:click("Throw it")
  driver:waitForPhase("aiming")
  local function ask()
    local menu = middleOf("pause")
    driver:finger(1, menu, true)
    driver:finger(1, menu, false)
    doubleTap("Restart")
    driver:sees("Start this game again?")
  end
  ask()
  driver:click("Keep playing")
  driver:assertStillPlaying(game)
  ask()
  driver:click("Restart")
  lu.assertEquals({ #game.match.plays, #driver:game().match.plays }, { 1, 0 })
end

local function startFirstGame(thrown, choices)
  T.tearDown()
  driver = Driver.firstRun(choices or {}, 390, 844)
  driver.settings.thrown = thrown
  driver.isTouch = true
  driver:click("Play")
  game = driver:game()
end

function T.testAFirstGameIsOneTapAwayAndBeginsBySayingHowToWin()
  startFirstGame(0)
  lu.assertEquals({ driver:screen(), game.phase, game.match.endNumber }, { "play", "aiming", 1 })
  driver:sees("Get closest to the middle")
  driver:sees("Most points in 3 ends wins.")
  lu.assertNotStrContains(driver:screenText(), "hammer")
end

function T.testTheSkipLinesUpAFirstGamesCallOnlyIfThePersonHasNotChangedIt()
  startFirstGame(1, { seed = 2 })
  waitForSkip()
  lu.assertTrue(skip.isFollowed(game))
  driver:sees("Most points in 3 ends wins.")
  lu.assertNotStrContains(driver:screenText(), "Get closest")
  for _, calling in ipairs({ "stone", "broom" }) do
    for _, change in ipairs({
      { type = "key", name = "Left" },
      { type = "key", name = "E" },
      { type = "key", name = "3" },
      { type = "mouse", name = "left", x = 120, y = 300 },
    }) do
      T.tearDown()
      driver = Driver.firstRun({ seed = 2 }, 390, 844)
      driver.settings.thrown, driver.settings.calling = 1, calling
      driver.isTouch = true
      driver:click("Play")
      game = driver:game()
      -- The skip is first asked in this frame, and cannot yet have answered.
      for _, down in ipairs({ true, false }) do
        change.down, change.time = down, nil
        driver:post(change)
      end
      driver:frame(0)
      lu.assertNil(skip.called(game))
      local own = call()
      waitForSkip()
      lu.assertEquals(call(), own, calling .. " " .. change.name)
      driver:sees("Skip’s call")
    end
  end
end

function T.testTheSkipLeavesACallAloneOnceItsButtonIsDown()
  startFirstGame(1, { seed = 2 })
  driver.settings.delivery, driver.settings.calling = "direct", "stone"
  local shown = call()
  driver:finger(1, middleOf("primary"), true)
  waitForSkip()
  lu.assertEquals(call(), shown)
end

function T.testTheSkipStillHelpsOnTheLastStoneOfAFirstGame()
  local mode = scratch.write("short.lua", "return { stonesPerTeam = 2, ends = 1 }")
  -- The stone before it makes up the number that a first game has.
  startFirstGame(11, { mode = mode, seed = 2 })
  hands.throw(driver, hands.perfect, 1)
  driver:waitForPhase("aiming")
  waitForSkip()
  lu.assertEquals({ driver.settings.thrown, skip.isFollowed(game) }, { 12, true })
  driver:sees("Your captain suggests this.")
end

return T
