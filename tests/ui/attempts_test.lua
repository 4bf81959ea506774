-- The path and today's shot on the screen, and the result of a game.
local Driver = require("support.driver")
local aiming = require("ui.game.call.aiming")
local daily = require("practice.daily")
local files = require("base.files")
local flow = require("ui.game.flow")
local hands = require("support.hands")
local lu = require("luaunit")
local progress = require("store.progress")
local scratch = require("support.scratch")
local solver = require("practice.solver")

local T = {}

local driver

function T.setUp()
  scratch.remove(files.modFolder() .. "/progress.json")
  driver = Driver.firstRun({}, 390, 844)
  driver.isTouch = true
end

function T.tearDown() driver:close() end

local function throw(shot)
  local game = driver:game()
  if shot then aiming.take(game.match, flow.aim(game), shot) end
  hands.throw(driver, hands.perfect, 1)
end

local function finish() driver:waitForPhase("over") end
local function miss() throw({ speed = 1, broom = 0, turn = 1 }) end
local function make() throw(solver.find(driver:game().match, driver:state().position.goal)) end

function T.testAStepEarnsFewerStarsForEachTryAndKeepsItsBest()
  driver:click("Practice")
  driver:click("Next")
  miss()
  finish()
  driver:sees("Their stone stayed in the house")
  driver:click("Try again")
  make()
  finish()
  driver:sees("Made it!★★☆")
  driver:click("Next")
  driver:sees("Guard your stone")
  make()
  finish()
  driver:keys("Escape", "Escape")
  driver:sees("5 of 180 stars")
  lu.assertEquals(progress.stars(progress.load(), "02-takeout"), 2)
end

function T.testAShownShotEarnsNothingAndIsLeftLinedUpForOneStar()
  driver:click("Practice")
  driver:click("Next")
  miss()
  finish()
  driver:click("Show me a shot")
  finish()
  driver:sees("That is one way")
  lu.assertEquals(progress.stars(progress.load(), "02-takeout"), 0)
  driver:click("Try again")
  throw()
  finish()
  driver:sees("Made it!★☆☆")
end

function T.testTodaysShotHasThreeTriesWhichLeavingDoesNotGiveBack()
  driver:click("Today’s shot")
  miss()
  driver = Driver.reopen({}, 390, 844)
  driver.isTouch = true
  driver:sees("2 tries")
  driver:click("Today’s shot")
  miss()
  finish()
  lu.assertNotStrContains(driver:screenText(), "Show me")
  driver:click("Try again")
  driver:sees("try 3 of 3")
  miss()
  finish()
  driver:sees("There is a new shot tomorrow")
  driver:click("Play for fun")
  make()
  finish()
  lu.assertEquals(progress.tries(progress.load(), daily.today()), { false, false, false })
end

function T.testTodaysShotAddsToAStreakAndIsSharedAsALine()
  progress.recordTry(progress.load(), require("base.dates").before(daily.today()), 1, true)
  driver:click("Today’s shot")
  make()
  finish()
  driver:sees("That is 2 days in a row")
  local methods, copied = debug.getmetatable(driver.ui.window).__index, nil
  local copy = methods.copy
  function methods.copy(_, text) copied = text end
  driver:click("Share your result")
  methods.copy = copy
  lu.assertStrContains(copied, "🥌 made in 1. 2 days in a row.")
end

-- One end against Club, in which the person's calls are the obvious ones, or are all thrown away.
local function playEnd(isWasted)
  local game = driver:game()
  while game.phase ~= "over" do
    driver:waitFor(
      function()
        return game.phase == "over" or driver:hotspots("primary")[1] or game.phase == "scored"
      end
    )
    if game.phase == "scored" then flow.nextEnd(game) end
    if game.phase == "aiming" then throw(isWasted and { speed = 1, broom = 0, turn = 1 } or nil) end
  end
  local found = driver:state().result.summary
  driver:waitFor(function() return found.good and found.rating end)
  return found
end

function T.testTheResultTellsShootingCallsAndRatingAndPlaysTheShotOfTheGame()
  driver:close()
  driver = Driver.firstRun({ seed = 3, ends = 1, hammer = "red", yellow = "club" }, 390, 844)
  driver.settings.help = "never"
  driver.isTouch = true
  driver:click("Play")
  local first = playEnd(false)
  lu.assertTrue(first.shooting > 0.9)
  driver:sees("first rating")
  lu.assertEquals(driver:game().match.plays[first.best.index].team, "red")
  driver:click("Shot of the game")
  lu.assertEquals(driver:state().index, first.best.index)
  driver:keys("Escape")
  driver:click("Play again")
  local second = playEnd(true)
  driver:sees("Club wins")
  lu.assertTrue(second.good < second.calls)
  lu.assertAlmostEquals(second.change, second.rating - first.rating, 1e-9)
  lu.assertTrue(second.change < 0)
end

return T
