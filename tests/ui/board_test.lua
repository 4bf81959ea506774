-- The practice board outlasts the window, and whatever else is opened on it.
local Driver = require("support.driver")
local files = require("base.files")
local lastboard = require("store.lastboard")
local library = require("base.library")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local position = require("store.position")
local projection = require("ui.rink.projection")
local scratch = require("support.scratch")
local stage = require("ui.game.stage")

local T = {}

-- A window in which the panel is always open.
local WIDTH, HEIGHT = 1280, 720

local driver

local function practise(opened)
  opened:screenText()
  opened:click("Practice")
  opened:click("Your own board")
  return opened
end

function T.setUp() driver = practise(Driver.open({}, WIDTH, HEIGHT)) end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

-- The window is never closed, as when it is killed.
local function restart()
  driver:frame()
  driver = practise(Driver.reopen({}, WIDTH, HEIGHT))
end

local function shown() return position.text(driver:state().position) end

local function pickUp(point)
  local spare = driver:hotspots("spare")[1]
  driver:point(spare.x + 20, spare.y + 20)
  driver:set("mouse", "left", true)
  driver:point(projection.point(stage.lens(driver:game().stage), point))
end

local function add(point)
  pickUp(point)
  driver:set("mouse", "left", false)
  driver:screenText()
  return shown()
end

local function open(name)
  navigation.go(driver.ui, "practice", position.read(name, {}))
  driver:screenText()
end

local function own() return platform.list(library.userFolder("position")) end
local function stored(name) return position.text((position.read(name, {}))) end

function T.testItIsAsItWasAfterARestart()
  add({ x = -3, y = 1 })
  driver:click("Hammer")
  driver:click("Ice")
  local was = shown()
  restart()
  lu.assertEquals(shown(), was)
  local changed = add({ x = -4, y = -1 })
  lu.assertEquals({ own(), stored("last-board") }, { { "last-board.lua" }, changed })
end

function T.testAThrowAndAnUndoAreKeptToo()
  driver:click("Stones left")
  local before = add({ x = -3, y = 1 })
  driver:keys("Return")
  driver:waitFor(function() return shown() ~= before end)
  lu.assertEquals(stored("last-board"), shown())
  driver:keys("Z")
  driver:frame()
  lu.assertEquals(stored("last-board"), before)
end

function T.testNothingIsWrittenUntilAChangeHasSettled()
  open("07-double")
  pickUp({ x = -3, y = 1 })
  driver:wait(1)
  lu.assertEquals(own(), {})
  driver:close()
  lu.assertEquals(
    #position.read("last-board", {}).stones,
    #position.read("07-double", {}).stones + 1
  )
end

function T.testWhateverIsOpenedNextDoesNotDestroyIt()
  local first = add({ x = -3, y = 1 })
  open("07-double")
  restart()
  lu.assertEquals(shown(), first)
  -- As `analyse --board` or a link does, before the board has been looked at.
  driver = Driver.reopen({}, WIDTH, HEIGHT)
  open("07-double")
  local second = add({ x = -4, y = -1 })
  driver:sees("kept as earlier-board-1")
  lu.assertEquals({ stored("earlier-board-1"), stored("last-board") }, { first, second })
end

function T.testOneThatWasSavedOrIsOpenedFromTheListIsNotCopied()
  add({ x = -3, y = 1 })
  open("07-double")
  open("last-board")
  add({ x = -4, y = -1 })
  driver:click("Save")
  driver:keys("Return")
  open("07-double")
  add({ x = -3, y = 1 })
  lu.assertEquals(own(), { "last-board.lua", "position-1.lua" })
end

function T.testAnotherWindowsBoardIsSetAside()
  add({ x = -3, y = 1 })
  local ours = driver
  restart()
  local theirs = add({ x = -4, y = -1 })
  driver = ours
  local latest = add({ x = -5, y = 0 })
  lu.assertEquals({ stored("earlier-board-1"), stored("last-board") }, { theirs, latest })
end

function T.testAFileThatCannotBeOpenedIsKept()
  add({ x = -3, y = 1 })
  local later = scratch.read(lastboard.path()):gsub("format = %d", "format = 99")
  files.write(lastboard.path(), later, { replace = true })
  driver = Driver.reopen({}, WIDTH, HEIGHT)
  driver.expectsProblems = true
  practise(driver):sees("Your last board cannot be opened")
  driver:click("Hammer")
  driver:frame()
  lu.assertStrContains(
    scratch.read(library.find("position", "earlier-board-1").path),
    "format = 99"
  )
end

function T.testAUsersOwnFileOfThatNameIsKept()
  local text = 'return { title = "Mine" }'
  files.write(lastboard.path(), text)
  restart()
  add({ x = -3, y = 1 })
  lu.assertEquals(scratch.read(library.find("position", "earlier-board-1").path), text)
end

return T
