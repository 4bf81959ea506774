-- The view from behind, the tall window, and what is said about a stone in each.
local Driver = require("support.driver")
local camera = require("ui.rink.camera")
local files = require("base.files")
local hogline = require("hogline")
local lu = require("luaunit")
local projection = require("ui.rink.projection")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local slide = require("ui.game.slide")
local stage = require("ui.game.stage")
local state = require("match.state")
local tables = require("base.tables")
local timing = require("hogline.timing")
local weights = require("curling.weights")

local T = {}

local SHAPES = {
  { "behind", 800, 576 },
  { "above", 960, 576 },
  { "behind", 360, 640 },
  { "above", 360, 640 },
}

local driver

function T.tearDown()
  if driver then driver:close() end
  driver = nil
  scratch.remove(files.modFolder())
end

local function start(shape, choices)
  T.tearDown()
  choices = choices or {}
  choices.seed, choices.yellow, choices.hammer = 2, "human", "yellow"
  driver = Driver.open(choices, shape[2], shape[3])
  driver.settings.view, driver.settings.delivery = shape[1], "direct"
  driver:keys("Return")
  driver:wait(1)
  return driver:game(), driver:game().aims.red
end

local function named(game, aim)
  local ice = state.ice(game.match)
  return weights.of(ice, hogline.barToDistance(ice, aim.weight)).name
end

local function throw(game)
  local count = #game.match.plays
  driver:keys("Space")
  driver:waitFor(function() return #game.match.plays > count end)
end

function T.testAPointOnTheIceIsFoundAgainFromTheScreen()
  math.randomseed(3)
  for _ = 1, 300 do
    local area = { x = 10, y = 90, w = scenes.between(300, 1900), h = scenes.between(300, 1000) }
    local focus, point =
      { x = scenes.between(-38, -6), y = scenes.between(-1, 1) }, scenes.house(1)[1]
    for _, lens in ipairs({
      camera.behind(area, camera.following(area, focus)),
      camera.behind(area, camera.overHouse(area, { point }, -4)),
      camera.inset(area),
      camera.above(area, -9, 3, math.random(2) == 1),
    }) do
      local x, y = projection.point(lens, point)
      lu.assertAlmostEquals(
        scenes.distance(projection.onIce(lens, { x = x, y = y }), point),
        0,
        1e-9
      )
    end
  end
end

function T.testARingInPerspectiveIsTheEllipseThatItsPointsLieOn()
  math.randomseed(4)
  for _ = 1, 100 do
    local area = { x = 0, y = 0, w = 900, h = 500 }
    local focus = { x = scenes.between(-30, -6), y = 0.3 }
    local lens = camera.behind(area, camera.following(area, focus))
    local patch = {
      x = scenes.between(-2, 2),
      y = scenes.between(-5, 5),
      run = scenes.between(0.1, 2),
      line = scenes.between(0.1, 2),
    }
    local oval, angle = projection.ellipse(lens, patch), scenes.between(0, 7)
    local x, y = projection.point(
      lens,
      { x = patch.x + patch.run * math.cos(angle), y = patch.y + patch.line * math.sin(angle) }
    )
    local cos, sin = math.cos(oval.angle), math.sin(oval.angle)
    local along, across =
      (x - oval.x) * cos + (y - oval.y) * sin, (y - oval.y) * cos - (x - oval.x) * sin
    lu.assertAlmostEquals((2 * along / oval.w) ^ 2 + (2 * across / oval.h) ^ 2, 1, 1e-9)
  end
end

function T.testOneKeyGoesBetweenTheViewsAndIsRemembered()
  driver = Driver.firstRun({})
  driver:click("Play")
  local shown = driver:game().stage
  lu.assertEquals({ shown.framing.view, stage.lens(shown).eye ~= nil }, { "behind", true })
  driver:keys("V")
  lu.assertEquals({ shown.framing.view, stage.lens(shown).eye ~= nil }, { "above", false })
  driver:close()
  driver = Driver.reopen({})
  lu.assertEquals(driver.settings.view, "above")
end

function T.testTheBroomGoesUnderThePointerInEveryView()
  for _, shape in ipairs(SHAPES) do
    local game, aim = start(shape)
    for _, y in ipairs({ 0.5, -1.5 }) do
      driver:point(projection.point(stage.lens(game.stage), { x = 0, y = y }))
      lu.assertAlmostEquals(aim.broom, y, 0.06, shape[1] .. shape[2])
    end
  end
end

function T.testTheBroomStaysWhereThePointerRestedOnItsWayToAButton()
  local game, aim = start(SHAPES[4])
  local x, y = projection.point(stage.lens(game.stage), { x = 0, y = 1 })
  driver:point(x, y)
  driver:wait(0.5)
  driver:point(x + 90, y + 100)
  lu.assertTrue(aim.broom < 0.5)
  driver:click("Throw it")
  lu.assertAlmostEquals(game.stage.slide.shot.broom, 1, 0.3)
end

function T.testTheArrowsMoveTheBroomTheWayThatTheyPoint()
  for i, shape in ipairs(SHAPES) do
    local game, aim = start(shape)
    local function broomAt()
      return { projection.point(stage.lens(game.stage), { x = 0, y = aim.broom }) }
    end
    local before, axis = broomAt(), i == 2 and 2 or 1
    driver:hold("key", i == 2 and "Down" or "Right", 0.6)
    lu.assertTrue(broomAt()[axis] > before[axis] + 2, shape[1] .. shape[2])
  end
end

function T.testAWeightIsChosenByItsNameWithAnyHand()
  for _, shape in ipairs(SHAPES) do
    local game, aim = start(shape)
    local heavier = driver:hotspots("heavierName")[1]
    for _, name in ipairs({ "back", "hack" }) do
      driver:point(heavier.x + heavier.w / 2, heavier.y + heavier.h / 2)
      driver:tap("mouse", "left")
      lu.assertEquals(named(game, aim), name)
    end
    driver:keys("9")
    lu.assertEquals(named(game, aim), "peel")
    driver:send({ type = "axis", name = "lefttrigger", value = 1 })
    lu.assertEquals(named(game, aim), "normal")
  end
end

function T.testALongBarNamesItsWeights()
  local game, aim = start({ "above", 1280, 720 })
  driver:click("hack")
  lu.assertEquals(named(game, aim), "hack")
end

function T.testAStoneIsCalledTimedAndGradedInEveryView()
  for _, shape in ipairs(SHAPES) do
    local game = start(shape)
    driver:keys("1", "Space")
    driver:wait(0.6)
    driver:sees("A bit light! Sweep!")
    driver:waitFor(function() return game.match.plays[1] end)
    driver:sees("Called Out-turn corner guard Thrown 21 cm light, 15 cm wide Result Corner guard")
    driver:sees("to the hog")
    lu.assertEquals(
      { game.stage.told.marked.meant.kind, game.stage.told.marked.grade },
      { "guard", 4 }
    )
    for _, drawn in ipairs(driver.texts) do
      local canvas = driver.ui.canvas
      lu.assertTrue(
        drawn.isClipped or drawn.x >= 0 and drawn.x <= canvas.w and drawn.y < canvas.h,
        drawn.text
      )
    end
  end
end

function T.testTheCameraKeepsTheStoneInViewAndTheWatchIsRight()
  local game = start(SHAPES[1], { mode = "regulation" })
  local ice = state.ice(game.match)
  driver:keys("Space")
  driver:waitFor(function()
    local live, lens = game.stage.slide, stage.lens(game.stage)
    local y = live and live.shooter and select(2, projection.point(lens, live.shooter))
    lu.assertTrue(not y or y > lens.area.y and y < lens.area.y + lens.area.h)
    return game.match.plays[1]
  end)
  local _, report = hogline.simulateShot({}, game.match.plays[1].shot, { ice = ice, path = 0.02 })
  lu.assertAlmostEquals(game.stage.times.red, timing.hogToHog(report), 0.05)
end

function T.testAStoneWreckedBeforeTheHogLineHasNoTime()
  local game = start(SHAPES[1], { mode = "regulation", hammer = "yellow" })
  local ice = state.ice(game.match)
  for _, offset in ipairs({ 0, 0.1, 0.285 }) do
    local guard = { id = 1, x = hogline.SHEET.hogLine + 0.146, y = 0, team = "yellow" }
    local shot = hogline.aim(
      { x = guard.x, y = offset },
      { ice = ice, turn = 1, speed = 3, team = "red" }
    )
    local before = tables.copy(game.match, { stones = { guard }, options = {} })
    local live = slide.begin({ before = before, thrown = shot })
    while not live.sheet:settled() do
      slide.update(live, 1.25)
      lu.assertTrue(live.watch.seconds >= 0)
    end
    local report = slide.report(live, 0.02)
    lu.assertEquals(
      { live.watch.isStopped, timing.hogToHog(report) },
      { offset == 0.285, offset == 0.285 and live.watch.seconds or nil }
    )
  end
end

function T.testAPersonsCallIsTheirBroomAndTheWeightThatTheyPlanned()
  local game, aim = start(SHAPES[1])
  driver.settings.delivery, driver.settings.units = "timed", "feet"
  driver:hold("key", "Right", 0.5)
  driver:keys("2")
  local broom, ice = aim.broom, state.ice(game.match)
  driver:hold("key", "Space", 1.2)
  driver:waitFor(function() return game.match.plays[1] end)
  local called = game.match.plays[1].called
  lu.assertEquals({ called.broom, called.byHand }, { broom, true })
  lu.assertAlmostEquals(ice:runOut(called.speed), weights.list(ice)[2].run, 1e-6)
  driver:sees("ft heavy, on the broom")
end

function T.testAPositionAndAnEndAreSavedAsPictures()
  local game = start(SHAPES[3])
  throw(game)
  for _, what in ipairs({ "Picture of this position", "Picture of this end" }) do
    driver:keys("I")
    driver:click(what)
  end
  local folder, sizes = files.modFolder() .. "/pictures/", {}
  for i, name in ipairs(require("base.platform").list(folder)) do
    local file <close> = assert(io.open(folder .. name, "rb"))
    local mark, width = (">xc3xxxxxxxxxxxxI4"):unpack(file:read(24))
    sizes[i] = mark == "PNG" and width >= 400
  end
  lu.assertEquals(sizes, { true, true })
  lu.assertEquals({ driver.ui.window:size() }, { 360, 640, 1 })
end

return T
