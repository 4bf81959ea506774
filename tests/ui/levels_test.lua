local Driver = require("support.driver")
local files = require("base.files")
local lu = require("luaunit")
local scratch = require("support.scratch")
local state = require("match.state")

local T = {}

local driver

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function start(level, hammer)
  driver = Driver.open({ level = level, yellow = "human", seed = 4, hammer = hammer })
  driver:keys("Return")
  return driver:game()
end

function T.testTheTitleScreenOffersLeagueFirstAndRemembersAnother()
  driver = Driver.firstRun({})
  driver:keys("Down", "Return")
  driver:sees("League")
  driver:keys("Down", "Down", "Right", "Up", "Up", "Return")
  lu.assertEquals(driver:game().match.level.name, "elite")
  driver:close()
  driver = Driver.reopen({})
  driver:click("Change the game")
  driver:sees("Elite")
  driver:close()
  driver = Driver.firstRun({})
  driver.settings.help = "never"
  driver:keys("Return")
  lu.assertEquals(driver:game().match.level.name, "league")
  lu.assertTrue(state.inLastStoneDraw(driver:game().match))
end

function T.testTheReadoutIsARangeThatNarrowsAndTheBroomStaysWhereItWasPut()
  local game = start("league", "yellow")
  driver:hold("key", "Space", 1.3)
  local live = game.stage.slide
  lu.assertStrMatches(driver:screenText(), ".*Without sweeping: [%d.]+ [^,]*to [%d.]+ c?m .*")
  lu.assertEquals(game.turn.called.broom, 0)
  lu.assertNotEquals(live.shot.broom, 0)
  local wide = live.range.run
  driver:waitFor(function() return live.shooter.speed < 0.3 end)
  lu.assertTrue(live.range.run < wide / 3)
  driver:waitForPhase("resting")
  driver:sees("Thrown")
end

function T.testAGameOnIceThatIsReadIsWhatItsRecordReplays()
  local game = start("elite", "yellow")
  for _ = 1, 3 do
    driver:hold("key", "Space", 1.3)
    driver:hold("key", "Space", 0.5)
    driver:waitForPhase("aiming")
  end
  driver:sees("The ice reads")
  lu.assertEquals(scratch.hogline("replay", game.recording.path, "--verify"), 0)
end

function T.testSavingALevelChangesItsMissesAtOnce()
  local path = scratch.write("mine.lua", 'return { base = "elite" }')
  local match = start(path, "yellow").match
  driver:wait(0.2)
  scratch.put(path, 'return { base = "elite", lineError = 0, iceSpread = 0.05 }')
  driver:wait(0.2)
  lu.assertEquals(
    { match.level.lineError, match.level.iceSpread },
    { 0, match.start.level.iceSpread }
  )
  driver:hold("key", "Space", 1.3)
  lu.assertEquals(driver:game().stage.slide.shot.broom, 0)
end

return T
