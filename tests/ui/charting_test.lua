-- Charting a game, and watching a chart, through the real screens.
local Driver = require("support.driver")
local archive = require("store.archive")
local chance = require("base.chance")
local chart = require("store.chart")
local files = require("base.files")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local places = require("ui.screens.charting.places")
local projection = require("ui.rink.projection")
local scratch = require("support.scratch")

local T = {}

local driver

local function begin(isDoubles)
  driver = Driver.firstRun({}, 390, 844)
  driver.isTouch = true
  driver:screenText()
  driver:click("Study")
  driver:click("Chart a game")
  if isDoubles then driver:click("Regulation") end
  driver:click("Start charting")
end

-- The screen is not closed, as if the game had been killed.
local function reopen()
  driver = Driver.reopen({}, 390, 844)
  driver:screenText()
  driver:click("Study")
  driver:click("Go on charting")
end

local function saved() return chart.read(driver:state().path) end

local function onScreen(x, y)
  local isTurned = #driver:state().chart.ends % 2 == 0
  return projection.point(places.of(driver.ui.canvas, isTurned).lens, { x = x, y = y })
end

local function tap(x, y)
  driver:point(onScreen(x, y))
  driver:tap("mouse", "left")
end

local function drag(x, y, toX, toY)
  local left, top = onScreen(x, y)
  driver:drag(left, top, onScreen(toX, toY))
end

local function listed(stones)
  local parts = {}
  for i, stone in ipairs(stones) do
    parts[i] = ("%s %.1f %.1f"):format(stone.team, stone.x, stone.y)
  end
  return table.concat(parts, ", ")
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

function T.testAnEndIsChartedByFingerAndSavedAtEveryStone()
  begin(true)
  drag(-3.4, 0, -3.1, 0.1)
  tap(-1, 1)
  driver:click("Draw")
  driver:click("In")
  driver:click("0")
  local first = saved().ends[1].stones[1]
  lu.assertEquals({ first.call, first.turn, first.grade }, { "Draw", "in", 0 })
  -- A hit that stays: the shooter takes the place of the stone that is dragged out.
  tap(-1, 1)
  drag(-1, 1, 2.5, 1)
  local after = saved().ends[1].stones[2].after
  lu.assertEquals(listed({ after[2], after[3] }), "yellow -3.1 0.1, red -1.0 1.0")
  driver:click("Out of play")
  for _ = 4, 10 do
    driver:click("Not seen")
  end
  driver:sees("2 to Red")
  local more = driver:hotspots("adjust")[1]
  driver:point(more.x + 9, more.y + 9)
  driver:tap("mouse", "left")
  driver:click("3 to Red")
  driver:click("Power play")
  tap(-2, -0.5)
  local second = saved().ends[2]
  lu.assertEquals(saved().ends[1].points, { red = 3, yellow = 0 })
  lu.assertEquals(listed(second.stones[1].after), "yellow -0.1 1.2, red -3.1 1.1, red -2.0 -0.5")

  driver:keys("P")
  driver:click("Shake hands")
  lu.assertEquals(archive.open(driver:state().path).winner, "red")
  driver:click("Review the game")
  driver:sees("to win")
  driver:click("Review")
  driver:waitFor(function() return driver:screen() == "which" end)
  driver:sees("Turning point")
end

function T.testItIsUndoneToTheStartAfterReopening()
  begin()
  tap(0.5, 0.5)
  driver:click("Score")
  driver:click("1 to Yellow")
  tap(-3, 0.5)
  local whole = saved()
  reopen()
  driver:sees("stone 2")
  for _ = 1, 3 do
    driver:click("Undo")
  end
  lu.assertEquals(saved().ends, { { hammer = "red", stones = {} } })
  for _ = 1, 3 do
    driver:keys("P")
    driver:click("Redo")
  end
  lu.assertEquals(saved(), whole)
end

function T.testKeysAndAPadPutStonesDown()
  begin()
  driver.isTouch = nil
  driver:keys("Space")
  driver:hold("key", "Up", 1)
  driver:keys("Space")
  driver:tap("pad", "x")
  driver:hold("pad", "dpleft", 0.8)
  driver:tap("pad", "a")
  local after = saved().ends[1].stones[2].after
  lu.assertEquals({ after[1].team, after[2].team }, { "yellow", "red" })
  lu.assertTrue(after[1].x > -2 and after[2].y > 0.4, listed(after))
  driver:tap("pad", "y")
  lu.assertEquals(#saved().ends[1].stones[2].after, 1)
  driver:keys("Z", "Z")
  lu.assertEquals(#saved().ends[1].stones, 1)
end

function T.testAnotherWindowsChangesAreNotWrittenOver()
  begin()
  local path = driver:state().path
  local theirs = scratch.read(path):gsub('"league"', '"elite"')
  scratch.put(path, theirs)
  tap(0, 0)
  driver:sees("saved apart")
  lu.assertEquals({ scratch.read(path), #saved().ends[1].stones }, { theirs, 1 })
end

function T.testRandomPressesAlwaysLeaveAChartThatOpens()
  local keys = { "Space", "Return", "Z", "A", "D", "Delete", "Up", "Down", "Left", "Right", "V" }
  begin(true)
  local self = driver:state()
  for step = 1, 80 do
    local function roll(key) return chance.uniform(step, key) end
    local x, y = 390 * roll(1), 60 + 784 * roll(2) ^ 0.5
    if roll(3) < 0.3 then
      driver:keys(keys[math.ceil(#keys * roll(4))])
    else
      driver:drag(x, y, roll(3) < 0.5 and 390 * roll(4) or x, y)
    end
    if driver:state() ~= self then break end
  end
  driver:keys("Escape", "Escape")
  lu.assertTrue(#self.chart.ends > 1)
  lu.assertEquals(archive.open(self.path).score, self.match.score)
end

function T.testAChartIsReplayedWithNoThrowAndEditedFromGames()
  driver = Driver.open({})
  scratch.put(archive.folder() .. "/a.json", scratch.read(files.home .. "/tests/data/chart.json"))
  driver:click("Games")
  driver:keys("Return", "Up", "Up", "Up")
  local self = driver:state()
  local seen = {}
  while self.playing do
    driver:frame(0.1)
    lu.assertNil(self.stage.slide or self.try)
    table.insert(seen, driver:screenText())
  end
  for _, words in ipairs({
    "Cedar lies 1",
    "were not charted",
    "Cedar steals 1",
    "Birch wins 4–3",
  }) do
    lu.assertStrContains(table.concat(seen), words)
  end
  navigation.go(driver.ui, "picture", self.moments[3].before, self.moments)
  driver:screenText()
  driver:click("Picture of this end")
  driver:sees("Saved")
  driver:click("Edit")
  lu.assertEquals(driver:screen(), "charting")
end

return T
