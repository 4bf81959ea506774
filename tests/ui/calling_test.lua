-- Calling a shot with the pale stone, and what is shown and heard as it is played.
local Driver = require("support.driver")
local aiming = require("ui.game.call.aiming")
local confetti = require("ui.screens.play.confetti")
local defer = require("base.defer")
local files = require("base.files")
local flow = require("ui.game.flow")
local layout = require("ui.kit.layout")
local lu = require("luaunit")
local measuring = require("ui.game.measuring")
local projection = require("ui.rink.projection")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local stage = require("ui.game.stage")
local state = require("match.state")
local tables = require("base.tables")
local ways = require("ui.game.ways")

local T = {}

local PHONE, DESKTOP = { 390, 844 }, { 1280, 720 }

local driver, game

function T.tearDown()
  if driver then driver:close() end
  driver = nil
  scratch.remove(files.modFolder())
end

local function start(choices, size, view)
  T.tearDown()
  choices = tables.copy({ yellow = "human", hammer = "yellow", seed = 2 }, choices)
  driver = Driver.open(choices, table.unpack(size or PHONE))
  driver.settings.delivery, driver.settings.view = nil, view
  driver.isTouch = true
  driver:click("Play")
  game = driver:game()
end

local function lay(stones)
  for i, stone in ipairs(stones) do
    stone.id = 100 + i
  end
  game.match.stones, game.match.verdict, game.match.opening = stones, nil, nil
  flow.beginTurn(game)
  driver:wait(2)
end

local function wish() return aiming.wish(game.match, flow.aim(game)) end

local function onScreen(point)
  local x, y = projection.point(stage.lens(game.stage), point)
  return { x = x, y = y }
end

-- Takes hold of the pale stone, and goes through each point.
local function drag(...)
  local place = onScreen(wish())
  driver:finger(1, place, true)
  for _, point in ipairs({ ... }) do
    place = onScreen(point)
    driver:finger(1, place)
  end
  driver:finger(1, place, false)
end

local function thrownExactly()
  return state.simulate(game.match, aiming.shot(game.match, flow.aim(game)))
end

local function onEachIceAndView(check)
  math.randomseed(7)
  for _, ice in ipairs({ "hammer", "worlds" }) do
    for _, view in ipairs({ "behind", "above" }) do
      for _, size in ipairs({ PHONE, DESKTOP }) do
        start({ ice = ice }, size, view)
        check(("%s ice from %s, %d wide"):format(ice, view, size[1]))
      end
    end
  end
end

function T.testADrawStopsWhereThePaleStoneWasDragged()
  onEachIceAndView(function(label)
    driver:wait(2)
    for _ = 1, 8 do
      local point = { x = scenes.between(-4, 1.6), y = scenes.between(-1.6, 1.6) }
      drag(point)
      lu.assertAlmostEquals(scenes.distance(wish(), point), 0, 0.005, label)
      local after = thrownExactly()
      lu.assertEquals(#after, 1, label)
      lu.assertAlmostEquals(scenes.distance(after[1], point), 0, 0.01, label)
    end
  end)
end

function T.testACallThatWasLinedUpForAMouseIsInViewAndHoldsStillOnceItIsGrasped()
  start({}, DESKTOP, "behind")
  aiming.wishFor(game.match, flow.aim(game), tables.copy(wish(), { x = -6 }))
  driver:wait(3)
  lu.assertTrue(layout.contains(game.stage.areas.ice, onScreen(wish())))
  local tee = onScreen({ x = 0, y = 0 })
  drag({ x = -1, y = 0 })
  driver:wait(3)
  lu.assertAlmostEquals(onScreen({ x = 0, y = 0 }).y, tee.y, 0.5)
end

function T.testAShortcutOrTypingLeavesTheMouseItsWayOfThrowing()
  start({}, DESKTOP, "behind")
  driver:keys("T", "Z")
  driver:click("Save")
  driver:keys("X", "Return", "T")
  lu.assertEquals(ways.delivery(game), "stroke")
  driver:keys("Left")
  lu.assertEquals(ways.delivery(game), "hold")
end

function T.testAHitIsAsThickAsThePaleStoneShows()
  onEachIceAndView(function(label)
    for _, team in ipairs({ "yellow", "red", "yellow", "red" }) do
      local stone = { x = scenes.between(-3, 1.2), y = scenes.between(-1.2, 1.2), team = team }
      local offset = scenes.between(0.04, 0.24) * (2 * math.random(2) - 3)
      lay({ stone })
      drag({ x = -4, y = 0 }, stone, { x = stone.x - 0.2, y = stone.y + offset })
      local shown = wish()
      local kind = team == "red" and "tap" or "takeout"
      lu.assertEquals({ shown.kind, shown.target }, { kind, stone.id }, label)
      lu.assertAlmostEquals(shown.y - stone.y, offset, 0.005, label)
      local _, report = thrownExactly()
      local hit = report.events[1]
      lu.assertEquals(hit.type, "hit", label)
      -- The stones touch half way between their centres.
      lu.assertAlmostEquals(2 * (hit.y - stone.y), offset, 0.015, label)
    end
  end)
end

local function clicking(text)
  return function() driver:click(text) end
end

local function pressing(type, name)
  return function() driver:tap(type, name) end
end

local function tilt(value) driver:send({ type = "axis", name = "leftx", value = value }) end

local HANDS = {
  touch = {
    left = function() drag({ x = 0, y = 0.6 }) end,
    tap = clicking("Tap"),
    takeout = clicking("Takeout"),
    draw = clicking("Draw"),
    turn = clicking("Other turn"),
  },
  keys = {
    left = function() driver:hold("key", "Left", 0.6) end,
    tap = pressing("key", "Tab"),
    takeout = pressing("key", "Tab"),
    draw = pressing("key", "Tab"),
    turn = function() driver:keys(flow.aim(game).turn == 1 and "E" or "Q") end,
  },
  pad = {
    left = function()
      tilt(-1)
      driver:wait(0.3)
      tilt(0)
    end,
    tap = pressing("pad", "rightshoulder"),
    takeout = pressing("pad", "rightshoulder"),
    draw = pressing("pad", "rightshoulder"),
    turn = function() driver:tap("pad", flow.aim(game).turn == 1 and "dpright" or "dpleft") end,
  },
}

local function callEachKind(hand)
  start({})
  local stone = { x = -1.2, y = -0.9, team = "red" }
  lay({ stone })
  local function outcome()
    local after, report = thrownExactly()
    return wish().kind, tables.find(after, "id", stone.id), report
  end
  hand.left()
  local kind, struck, report = outcome()
  lu.assertEquals({ kind, report.stop.y > 0.3, struck.x }, { "draw", true, stone.x })
  local turn, stop = flow.aim(game).turn, report.stop
  hand.turn()
  lu.assertEquals(flow.aim(game).turn, -turn)
  lu.assertAlmostEquals(scenes.distance(select(3, outcome()).stop, stop), 0, 0.01)
  hand.tap()
  kind, struck = outcome()
  lu.assertEquals({ kind, struck.x > stone.x + 0.3 }, { "tap", true })
  hand.takeout()
  kind, struck = outcome()
  lu.assertEquals({ kind, struck }, { "takeout" })
  hand.draw()
  kind, struck = outcome()
  lu.assertEquals({ kind, flow.aim(game).turn }, { "draw", -turn })
  lu.assertAlmostEquals(scenes.distance(struck, stone), 0, 0.05)
end

function T.testEachKindAndTurnIsCalledByTouch() callEachKind(HANDS.touch) end
function T.testEachKindAndTurnIsCalledByKeysAlone() callEachKind(HANDS.keys) end
function T.testEachKindAndTurnIsCalledByAPadAlone() callEachKind(HANDS.pad) end

function T.testATapSkipsAnOpponentsStoneToTheSameResult()
  local function play(phase)
    start({ yellow = "rival", hammer = "red", level = "league" })
    driver:waitForPhase(phase or "resting")
    if phase then
      driver:point(200, 300)
      driver:tap("mouse", "left")
      driver:frame(0)
      driver:frame(0)
      lu.assertEquals(game.phase, "resting")
    end
    return { game.match.plays[1].shot, game.match.stones }
  end
  local watched = play()
  lu.assertEquals(play("calling"), watched)
  lu.assertEquals(play("sliding"), watched)
end

local function startLastStone(ends)
  local mode = scratch.write("short.lua", "return { stonesPerTeam = 1 }")
  start({ mode = mode, ends = ends, error = 0 })
  driver.settings.delivery, driver.settings.calling = "direct", "stone"
  game.match.shotNumber = 2
end

local function countWithAGapOf(metres)
  startLastStone(2)
  lay({ { x = 0, y = 1.2, team = "red" }, { x = 0, y = -1.2 - metres, team = "yellow" } })
  drag({ x = -3.5, y = 0 })
  driver:click("Throw it")
  driver:waitForPhase("resting")
end

function T.testACloseCountIsMeasuredBeforeTheScoreIsShown()
  countWithAGapOf(0.02)
  local seconds = 0
  while game.phase == "resting" or game.phase == "measuring" do
    local text = driver:screenText()
    lu.assertStrContains(text, "0 – 0")
    lu.assertNil(text:find("lies") or text:find("score"), text)
    if game.phase == "measuring" then
      driver:sees("A measure")
      seconds = seconds + 0.25
    end
    driver:frame(0.25)
  end
  lu.assertAlmostEquals(seconds, measuring.SECONDS, 0.3)
  driver:sees("1 – 0")
end

function T.testAClearCountIsNotMeasured()
  countWithAGapOf(0.2)
  driver:waitFor(function() return game.phase ~= "resting" end)
  lu.assertEquals(game.phase, "scored")
end

-- Wins a game with a takeout, and tells which of the flourishes there were.
local function flourishes(settings)
  startLastStone(1)
  for name, value in pairs(settings) do
    driver.settings[name] = value
  end
  local found = {}
  local methods = debug.getmetatable(driver.ui.window).__index
  local buzz, draw = methods.buzz, confetti.draw
  local _ <close> = defer(function()
    methods.buzz, confetti.draw = buzz, draw
  end)
  function methods.buzz() found.buzz = true end
  function confetti.draw() found.confetti = true end
  local function listen(gain) found.sound = found.sound or gain > 0 or nil end
  driver.ui.audio = {
    strike = function(_, _, _, gain) listen(gain) end,
    hold = function(_, _, _, _, gain) listen(gain) end,
  }
  lay({ { x = 0, y = 0, team = "red" } })
  driver:click("Throw it")
  for _ = 1, 1000 do
    if game.phase == "over" then break end
    driver:pass(0.1, 1)
    local eye = stage.lens(game.stage).eye
    found.shake = found.shake or eye.middle ~= game.stage.camera.middle or nil
  end
  driver:wait(1)
  driver:sees("Yellow wins")
  return found
end

function T.testReducedMotionHasNoShakeOrConfettiAndMuteNoSoundOrBuzz()
  lu.assertEquals(flourishes({}), { shake = true, confetti = true, sound = true, buzz = true })
  lu.assertEquals(flourishes({ calm = true }), { sound = true })
  lu.assertEquals(flourishes({ muted = true }), { shake = true, confetti = true })
end

return T
