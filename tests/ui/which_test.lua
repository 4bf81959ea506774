-- The screen of "Which shot?".
local Driver = require("support.driver")
local files = require("base.files")
local library = require("base.library")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local position = require("store.position")
local scratch = require("support.scratch")

local T = {}

local driver, board

local function open(name)
  navigation.go(driver.ui, "practice", position.read(name, {}))
  board = driver:state()
  driver:wait(0.2)
end

local function answered()
  local which = driver:state()
  driver:waitFor(function() return which.isDone end)
  return which
end

local function say(text)
  driver:send({ type = "text", name = text })
  driver:keys("Return")
  driver:waitFor(function() return not driver:state().typed end)
end

function T.setUp()
  driver = Driver.open({}, 390, 844)
  open("04-come-around")
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

function T.testTheBoardOpensAtLeagueWithAChanceOfWinning()
  lu.assertEquals(board.match.level.name, "league")
  driver:waitFor(function() return driver:screenText():find("Red %d+%% to win") end)
  open(scratch.write("own.lua", 'return { level = "exact" }'))
  lu.assertEquals(board.match.level.name, "exact")
end

function T.testCallsAreMadeAsInAGameOrInWords()
  driver.settings.calling = "stone"
  driver:click("Which shot?")
  answered()
  driver:sees("Champion’s call")
  driver:click("Add a call")
  driver:click("Draw")
  driver:click("Add this call")
  driver:click("Add a call")
  driver:click("In words")
  say("throw it awau")
  driver:sees('"awau" is not a word')
  driver:keys("Backspace")
  say("y")
  local which = answered()
  lu.assertFalse(driver.ui.input.isTyping)
  lu.assertEquals(#which.asked.calls, 3)
  driver:sees("Throw-through")
  driver:sees("to win")

  driver:keys("I")
  driver:click("Picture of this comparison")
  lu.assertEquals(#platform.list(files.modFolder() .. "/pictures"), 1)
  driver:keys("P")
  driver:click("Remove C")
  driver:keys("Escape")
  lu.assertEquals({ driver:screen(), #board.position.calls }, { "practice", 1 })
end

function T.testThrowersAreChosenAndACallIsThrownOnTheBoard()
  driver:keys("O")
  local before = answered().chosen.glance.made
  driver:keys("P", "Down", "Right", "Escape")
  local which = answered()
  driver:sees("Red (50%)")
  lu.assertTrue(which.chosen.glance.made < before - 0.1)
  local perfect = which.chosen.perfect
  driver:keys("P")
  driver:click("Throw A")
  lu.assertEquals(board.match.players.red.lineup[1].draw, 50)
  driver:keys("Return")
  driver:waitFor(function() return board.outcome end)
  lu.assertAlmostEquals(board.game.match.stones, perfect.after, 1e-3)
end

function T.testTheirReplyIsAskedAboutInTurn()
  open(scratch.write("two.lua", "return { stonesLeft = 2 }"))
  driver:keys("O")
  local left = answered().chosen.perfect.after
  driver:sees("Their best reply")
  driver:click("Their reply")
  lu.assertEquals(answered().asked.match.stones, left)
  driver:click("Go back")
  lu.assertEquals(answered().asked.match.stones, {})
end

function T.testABrokenSkipIsExplainedAndAskedAgainOnceMended()
  local path = library.userFolder("opponent") .. "/mine.lua"
  scratch.put(path, "return { chooseShot = function() error('no idea') end }")
  board.opponent = "mine"
  driver:keys("O")
  answered()
  driver:sees("mine.lua:1: no idea")
  local call = "{ speed = 2.5, broom = 0, turn = 1, call = 'An idea' }"
  scratch.put(path, "return { chooseShot = function() return " .. call .. " end }")
  driver:keys("Escape", "O")
  lu.assertEquals(answered().chosen.rehearsed.throws, 300)
  driver:sees("An idea")
end

return T
