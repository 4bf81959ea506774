-- The scoreboard table and the report, in the window.
local Driver = require("support.driver")
local archive = require("store.archive")
local files = require("base.files")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

local BARE = '{"hogline":"chart","format":1,"ends":[{"hammer":"red","points":{"red":2}}]}'

local driver

local function front() return driver.ui.screens[#driver.ui.screens].state end

local function awaitTable()
  driver:waitFor(function() return front().answer end)
end

local function saved()
  driver:waitFor(function() return front().texts end)
  local folder = files.modFolder() .. "/reports/"
  local names = platform.list(folder)
  table.sort(names)
  lu.assertEquals(#names, 2)
  driver:sees("Open the page")
  return scratch.read(folder .. names[2]), scratch.read(folder .. names[1])
end

function T.setUp() driver = Driver.firstRun({}, 390, 844) end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

function T.testACellGivesItsDilemmasByTouchKeysAndPad()
  driver.isTouch = true
  navigation.go(driver.ui, "odds")
  driver:sees("Working it out")
  awaitTable()
  local first = driver:hotspots("cell")[1]
  driver:point(first.x + 20, first.y + 20)
  driver:tap("mouse", "left")
  driver:sees("3 down with the hammer, last end")
  driver.isTouch = nil
  driver:keys("Down", "Down", "Return")
  driver:sees("with the hammer, 2 ends left")
  driver:tap("pad", "dpdown")
  driver:tap("pad", "a")
  driver:sees("with the hammer, 3 ends left")
  driver:click("Without")
  driver:sees("Force one, or try to steal?")
end

function T.testTheThrowersAndTheGameCanBeChanged()
  navigation.go(driver.ui, "odds")
  driver:screenText()
  driver:click("Set up")
  driver:click("You")
  awaitTable()
  driver:sees("Red (50%) against Yellow")
  lu.assertTrue(tonumber(driver:screenText():match("(%d+)%% to win")) < 55)
  while front().question.terms.modeFile.name ~= "doubles" do
    driver:click("Game")
  end
  awaitTable()
  driver:sees("If you have the power play")
  driver:click("Power plays")
  awaitTable()
  driver:sees("Only your team still has its power play")
end

function T.testAReplaysMenuSavesItsReport()
  navigation.go(driver.ui, "replay", (archive.open(scratch.write("bare.json", BARE))))
  navigation.go(driver.ui, "watching", front())
  driver:screenText()
  driver:click("Report")
  driver:sees("Stop")
  local page, figures = saved()
  lu.assertStrContains(page, "Red 2–0 Yellow")
  lu.assertStrContains(figures, '"Line score"')
end

function T.testASeasonIsOfTheGamesThatAreKept()
  navigation.go(driver.ui, "report")
  driver:sees("There are no such games yet.")
  for number = 1, 6 do
    scratch.put(("%s/%d.json"):format(archive.folder(), number), BARE)
  end
  navigation.go(driver.ui, "report")
  driver:keys("Up", "Left", "Left", "Down")
  driver:sees("It will have 5 of your 6.")
  driver:keys("Return")
  lu.assertStrContains((saved()), "A season of 5 games")
end

return T
