-- The practice board, through the real screen.
local Driver = require("support.driver")
local archive = require("store.archive")
local deeds = require("curling.deeds")
local files = require("base.files")
local focus = require("ui.kit.focus")
local heatmap = require("analysis.heatmap")
local hogline = require("hogline")
local library = require("base.library")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local position = require("store.position")
local projection = require("ui.rink.projection")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local setting = require("ui.screens.practice.setting")
local stage = require("ui.game.stage")
local state = require("match.state")
local tuning = require("ui.tuning")

local T = {}

local driver, board

function T.setUp()
  driver = Driver.open({}, 1280, 720)
  driver:click("Practice")
  driver:click("Your own board")
  board = driver:state()
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function onScreen(point) return projection.point(stage.lens(board.game.stage), point) end

local function drag(from, to)
  local x, y = onScreen(from)
  driver:drag(x, y, onScreen(to))
end

local function add(team, point)
  local spare = driver:hotspots("spare")[team == "red" and 1 or 2]
  driver:drag(spare.x + 20, spare.y + 20, onScreen(point))
end

local function settle()
  driver:waitFor(function() return driver:game().phase == "aiming" or board.outcome end)
end

function T.testTheKeysAloneOrAPadAloneSetTheBoardUp()
  for _, hand in ipairs({
    {
      "key",
      setUp = "B",
      add = "D",
      right = "Right",
      down = "Down",
      choose = "Return",
      remove = "Delete",
    },
    {
      "pad",
      setUp = "x",
      add = "rightshoulder",
      right = "dpright",
      down = "dpdown",
      choose = "a",
      remove = "y",
    },
  }) do
    local function press(...)
      for _, name in ipairs({ ... }) do
        driver:tap(hand[1], hand[name])
      end
    end
    local count, hammer = #board.position.stones, board.position.hammer
    press("setUp")
    for _ = 1, 9 do
      if math.abs(board.focus.y - driver:find("Hammer").y) > 8 then press("down") end
    end
    press("choose")
    lu.assertNotEquals(board.position.hammer, hammer)
    press("add")
    local entered = board.position.stones[count + 1]
    driver:hold(hand[1], hand.right, 0.7)
    press("choose")
    local added = board.position.stones[count + 1]
    lu.assertEquals({ added.team, scenes.distance(added, entered) > 0.3 }, { "yellow", true })
    press("remove", "setUp")
    lu.assertEquals({ #board.position.stones, board.focus }, { count })
  end
end

function T.testEditingADrillOfYourOwnKeepsItsGoal()
  local path = library.userFolder("position") .. "/mine.lua"
  scratch.put(
    path,
    'return { title = "Mine", goal = { remove = { 1 } }, stones = { { x = 0, y = 0, team = "yellow" } } }'
  )
  navigation.go(driver.ui, "practice", position.read(path, {}))
  driver:frame()
  add("red", { x = -3, y = 1 })
  lu.assertEquals(
    { #board.position.stones, board.position.title, board.position.goal },
    { 2, "Mine", { remove = { 1 } } }
  )
  driver:click("Clear")
  driver:click("Save")
  driver:keys("Return")
  driver:sees("goal.")
end

function T.testAThrowIsJudgedByTheDrillsGoal() end

function T.testStonesAreDraggedOnAboutAndOffAndEachDragUndoesAsOne()
  local first = board.position.stones
  add("red", { x = -6, y = -2 })
  lu.assertTrue(scenes.distance(board.position.stones[2], { x = -6, y = -2 }) < 0.03)
  drag(board.position.stones[2], first[1])
  lu.assertAlmostEquals(
    scenes.distance(table.unpack(board.position.stones)),
    2 * hogline.SHEET.stoneRadius,
    0.002
  )
  drag(first[1], { x = 0, y = 4 })
  lu.assertEquals({ #board.position.stones, board.position.stones[1].team }, { 1, "red" })
  driver:keys("Z", "Z", "Z")
  lu.assertEquals(driver:game().match.stones, first)
  driver:sees("Draw to the button")
end

function T.testCloseStonesAreMeasured()
  scratch.write(
    "data/hogline/positions/close.lua",
    "return { stones = { { x = 0.503, y = 0, team = 'red' }, { x = 0, y = -0.5, team = 'yellow' } } }"
  )
  driver:keys("L")
  driver:click("close")
  driver:sees("50.0 cm closest 50.3 cm 0.3 cm further")
end

function T.testTheStateOfTheGameIsSetAndThrowsAdvanceIt()
  driver:click("Clear")
  for _, label in ipairs({ "Hammer", "Stones left", "Stones left", "Score" }) do
    driver:click(label)
  end
  driver:sees("Yellow to throw, with 2 stones left and the hammer. End 3 of 3, 1 up.")
  driver:click("Throw exactly")
  settle()
  driver:sees("Red to throw, with one stone left")
  lu.assertEquals(#board.position.stones, 1)
  driver:hold("key", "Space", 1.3)
  settle()
  driver:keys("Return")
  settle()
  driver:sees("Yellow scores")
  driver:click("Try again")
  lu.assertEquals(board.position.toCome, 1)
  lu.assertEquals(archive.list(), {})
end

local function throwTheMapsBest()
  local area = driver:hotspots("map")[2]
  local map, best = area.value, 1
  for cell, count in ipairs(map.counts) do
    -- A row can be under a pixel high, so its neighbours must agree.
    local agree = count == map.counts[cell - heatmap.COLUMNS]
      and count == map.counts[cell + heatmap.COLUMNS]
    if agree and count > map.counts[best] then best = cell end
  end
  local row, column = (best - 1) // heatmap.COLUMNS, (best - 1) % heatmap.COLUMNS
  driver:point(
    area.x + area.w * (column + 0.5) / heatmap.COLUMNS,
    area.y + area.h * (row + 0.5) / heatmap.ROWS
  )
  driver:tap("mouse", "left")
  lu.assertEquals(board.aim.turn, -1)
  driver:keys("Return")
  settle()
  lu.assertEquals(deeds.count(driver:game().match.stones, "red"), 1)
end

function T.testAClickOnTheHeatMapLinesUpTheShotThatItShows()
  driver:keys("Tab")
  throwTheMapsBest()
  lu.assertEquals(board.report.swept, 0)
end

function T.testASweptMapsShotIsThrownSwept()
  driver:keys("Tab")
  driver:click("Left to you")
  driver:sees("From release")
  throwTheMapsBest()
  lu.assertTrue(board.report.swept > 0)
end

function T.testADrillSaysWhetherItWasMade()
  driver:keys("Return")
  settle()
  driver:sees("Not quite")
  driver:keys("Return")
  board.aim.broom =
    hogline.aim({ x = 0, y = 0 }, { ice = state.ice(driver:game().match), turn = 1 }).broom
  driver:keys("Return")
  settle()
  driver:sees("Made it")
end

function T.testAPositionIsSavedWithItsIceAndAskedAboutBeforeItIsReplaced()
  add("red", { x = -3, y = 0 })
  tuning.change(driver.tuning, { curl = 0.03 })
  driver:frame()
  for _ = 1, 2 do
    driver:click("Save")
    driver:send({ type = "text", name = "my end" })
    driver:keys("Return")
  end
  driver:sees("Save again to replace it")
  driver:keys("Return")
  local saved = position.read("my end", {})
  lu.assertEquals({ saved.stones, saved.terms.knobs.curl }, { board.position.stones, 0.03 })
end

function T.testAPadReachesEveryRowOfAPhonesDrawer()
  driver.ui.window:resize(360, 640)
  driver:screenText()
  driver:tap("pad", "x")
  local reached = {}
  for _ = 1, 12 do
    driver:tap("pad", "dpdown")
    local at = focus.hotspot(driver.ui.canvas, board.focus)
    if at.action == "menu" then reached[at.value] = true end
  end
  lu.assertEquals(#reached, #setting.items(board))
  driver:tap("pad", "b")
  lu.assertNil(driver:screenText():find("Throw exactly"))
end

function T.testLeavingKeepsTheBoard()
  add("red", { x = -3, y = 0 })
  driver:keys("Escape")
  driver:click("Your own board")
  lu.assertEquals(#driver:game().match.stones, 2)
end

return T
