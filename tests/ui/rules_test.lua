-- Rules of the user's own, and doubles, in the window.
local Driver = require("support.driver")
local files = require("base.files")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

local driver, game

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function start(choices)
  choices.seed, choices.hammer, choices.yellow = 2, "red", choices.yellow or "human"
  driver = Driver.open(choices)
  driver.expectsProblems = true
  driver:keys("Return")
  driver:wait(0.2)
  game = driver:game()
end

local function save(text)
  local path = scratch.write("mine.lua", text)
  if driver then driver:wait(0.4) end
  return path
end

local function throw(phase)
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase(phase or "aiming")
end

local BOTH =
  "return { scoreEnd = function() return { red = 2, yellow = 3 }, 'Prizes for all.' end }"

function T.testASaveCountsTheHouseAgainAndABadOneChangesNothing()
  start({
    rules = scratch.write("mine.lua", "return {}"),
    mode = scratch.write("short.lua", "return { stonesPerTeam = 1 }"),
  })
  throw()
  driver:sees("Yellow lies 1")
  save(BOTH)
  driver:sees("Yellow lies 3, Red 2")
  save("\nreturn { scoreEnd")
  driver:sees("mine.lua:2:")
  throw("scored")
  driver:sees("Yellow scores 3, Red 2Prizes for all.")
  save(BOTH)
  lu.assertEquals(driver:problems(), {})
end

function T.testTheGameWaitsForAFixWithTheStoneThatWasThrown()
  start({
    rules = scratch.write("mine.lua", "return { afterShot = function()\nwhile true do end end }"),
  })
  throw("stalled")
  driver:sees("mine.lua:2: was still running")
  driver:keys("Escape")
  driver:sees("Paused")
  driver:keys("Escape")
  save("return { afterShot = function(_, after) return after, 'Mended.' end }")
  driver:sees("Mended.")
  lu.assertEquals({ #game.match.stones, game.match.shotNumber }, { 1, 2 })
end

function T.testAGameWhoseRulesHaveGoneCanBeWatchedButNotContinued()
  start({ rules = scratch.write("mine.lua", BOTH) })
  throw()
  os.remove(scratch.root .. "/mine.lua")
  driver:close()
  driver = Driver.reopen({})
  driver:click("Continue")
  driver:sees('its rules, "mine", which are not here')
  driver:click("Games")
  driver:keys("Return", "End")
  driver:sees("Yellow lies 3, Red 2")
end

function T.testAPersonPlacesTheStonesInDoublesAndCanContinue()
  start({ mode = "doubles", yellow = "club" })
  driver:sees("Placing the stones")
  driver:click("Power play, left")
  driver:sees("Power play, left")
  driver:waitForPhase("aiming")
  driver:sees("Ringed stones are protected.")
  local stones = game.match.stones
  driver:close()
  driver = Driver.reopen({})
  driver:keys("Return")
  lu.assertEquals(
    { driver:game().match.stones, driver:game().match.options.protect[1] },
    { stones, 1 }
  )
end

return T
