-- Continue, and settings that last, through the real screens.
local Driver = require("support.driver")
local archive = require("store.archive")
local files = require("base.files")
local lu = require("luaunit")
local record = require("store.record")
local scratch = require("support.scratch")
local tuning = require("ui.tuning")
local verify = require("analysis.verify")

local T = {}

local SETTINGS, driver = files.modFolder() .. "/settings.json", nil

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function restart(choices)
  driver:close()
  driver = Driver.reopen(choices or {})
end

local function startTwoPeople()
  driver = Driver.open({ yellow = "human", seed = 2 })
  driver:keys("Return")
end

local function throw()
  driver:hold("key", "Space", 1.3)
  driver:hold("key", "Space", 0.5)
  driver:waitFor(
    function() return driver:game().phase == "aiming" or driver:game().phase == "scored" end
  )
end

function T.testContinueResumesAtTheLastFinishedStoneOnTheTunedIce()
  startTwoPeople()
  throw()
  tuning.change(driver.tuning, { curl = 0.03 })
  throw()
  local before = driver:game().match.stones
  restart()
  driver:sees("Red 0–0 Yellow, in end 1")
  driver:keys("Return")
  local match = driver:game().match
  lu.assertEquals({ match.stones, match.shotNumber, match.knobs.curl }, { before, 3, 0.03 })
  throw()
  lu.assertEquals(#archive.list(), 1)
  local kept = record.read(archive.list()[1].path)
  lu.assertEquals(#kept.plays, 3)
  lu.assertTrue(#kept.plays[1].shot.sweep > 0)
  lu.assertNil(verify.match(kept))
end

-- What is on the disk is all that a kill or a reload leaves.
local function stored() return record.read(archive.list()[1].path) end

function T.testAStoneThatHasLeftTheHandCountsWithItsSweeping()
  startTwoPeople()
  driver:hold("key", "Space", 1.3)
  lu.assertEquals(
    { driver:game().phase, #stored().plays, stored().plays[1].shot.sweep },
    { "sliding", 1, {} }
  )
  driver:hold("key", "Space", 0.4)
  driver:wait(0.6)
  local killed = stored()
  lu.assertEquals({ driver:game().phase, #killed.plays[1].shot.sweep }, { "sliding", 1 })
  lu.assertNil(verify.match(killed))
  driver:waitForPhase("aiming")
  lu.assertEquals(driver:game().match.stones, killed.stones)

  driver:hold("key", "Space", 1.3)
  driver:set("key", "Space", true)
  driver:wait(0.2)
  restart()
  driver:keys("Return")
  local match = driver:game().match
  lu.assertEquals({ match.shotNumber, #match.plays[2].shot.sweep }, { 3, 1 })
end

function T.testAnOpponentsStoneKeepsAllItsSweepingThroughAKill()
  driver = Driver.open({ red = "rival", yellow = "rival", level = "league", seed = 2 })
  driver:keys("Return")
  for count = 1, 4 do
    driver:waitForPhase("sliding")
    local killed = stored().plays[count]
    driver:waitForPhase("resting")
    local play = driver:game().match.plays[count]
    lu.assertEquals({ killed.shot, killed.after }, { play.shot, play.after })
  end
end

function T.testIceTunedAndNamedSinceTheLastStoneIsContinuedToo()
  startTwoPeople()
  throw()
  tuning.change(driver.tuning, { curl = 0.05 })
  driver.tuning.naming = { text = "swingy" }
  tuning.save(driver.tuning)
  driver:wait(1)
  restart()
  driver:keys("Return")
  local match = driver:game().match
  lu.assertEquals({ match.shotNumber, match.knobs.curl, match.iceFile.name }, { 2, 0.05, "swingy" })
  throw()
  local kept = record.read(archive.list()[1].path)
  lu.assertEquals({ kept.plays[1].knobs.curl, kept.plays[2].knobs.curl }, { 0.0257, 0.05 })
end

function T.testTuningDuringASlideIsRecordedForTheNextStone()
  startTwoPeople()
  driver:hold("key", "Space", 1.3)
  tuning.change(driver.tuning, { curl = 0.03 })
  driver:waitForPhase("aiming")
  throw()
  lu.assertNil(verify.match(record.read(archive.list()[1].path)))
end

function T.testAFinishedGameIsNotOfferedAgain()
  startTwoPeople()
  throw()
  driver:keys("Escape")
  driver:click("Concede")
  driver:click("Concede")
  restart()
  lu.assertNotStrContains(driver:screenText(), "Continue")
end

function T.testContinuingAGameThatAnotherWindowIsPlayingLosesNeither()
  startTwoPeople()
  throw()
  local first, second = driver, Driver.reopen({})
  second:keys("Return")
  throw()
  driver = second
  throw()
  first:close()
  lu.assertEquals(#archive.list(), 2)
end

function T.testAFolderThatCannotBeWrittenWarnsAndPlayGoesOn()
  startTwoPeople()
  scratch.put(archive.folder(), "in the way")
  throw()
  driver:sees("This game is not being saved")
  os.remove(archive.folder())
  throw()
  lu.assertEquals(#record.read(archive.list()[1].path).plays, 2)
end

function T.testADamagedGameIsExplainedAndLeftAlone()
  driver = Driver.open({})
  local path = archive.folder() .. "/cut.json"
  scratch.put(path, '{"hogline":"game","format":1,"pla')
  restart()
  driver:click("Continue")
  driver:sees("cut.json: is not JSON")
  driver:click("Games")
  driver:keys("Return")
  driver:sees("is it cut short?")
  lu.assertEquals(scratch.read(path), '{"hogline":"game","format":1,"pla')
end

function T.testOnlyTheCommandLineSkipsTheTitleScreen()
  driver = Driver.open({})
  driver:click("Change the game")
  driver:click("Rival")
  local play, screens = require("commands.play"), {}
  local inWindow = play.inWindow
  function play.inWindow(choices, begin)
    restart(choices)
    begin(driver.app.services)
    table.insert(screens, { driver:screen(), driver.settings.choices.yellow })
    return true
  end
  play.run({})
  play.run({ yellow = "club" })
  play.inWindow = inWindow
  lu.assertEquals(screens, { { "title", "champion" }, { "play", "club" } })
end

function T.testSettingsAndTheTitleScreensChoicesLast()
  driver = Driver.open({})
  driver:click("Change the game")
  driver:click("Timed bar")
  driver:click("Rival")
  driver:keys("M")
  restart()
  lu.assertEquals(
    { driver.settings.delivery, driver.settings.muted, driver.settings.choices.yellow },
    { "direct", true, "champion" }
  )
  restart({ mode = "sweep" })
  lu.assertNil(driver.settings.choices.yellow)
  driver:keys("M")
  restart()
  lu.assertEquals(
    { driver.settings.muted, driver.settings.choices.yellow, driver.settings.choices.mode },
    { false, "champion" }
  )
end

function T.testTheFormat1SettingsOpenWhole()
  driver = Driver.open({})
  scratch.put(SETTINGS, scratch.read(files.home .. "/tests/data/format-1/settings.json"))
  restart()
  local now = driver.settings
  lu.assertEquals(
    { now.overlays, now.delivery, now.fullScreen, now.muted },
    { { "thinking" }, "direct", false, true }
  )
  lu.assertEquals(driver.settings.choices, {
    ends = 2,
    error = 0.5,
    ice = "sweep",
    mode = "drawweight",
    red = "human",
    yellow = "champion",
  })
end

function T.testARememberedModThatHasGoneIsForgotten()
  driver = Driver.open({})
  scratch.put(SETTINGS, '{"game":{"yellow":"gone","mode":"gone","scenario":2,"ends":2}}')
  restart()
  lu.assertEquals(driver.settings.choices, { ends = 2 })
end

function T.testBadSettingsAreExplainedAndNeverSavedOver()
  driver = Driver.open({})
  for text, cause in pairs({
    ['{"format":4}'] = "has format 4",
    ['{"muted":1}'] = "muted must be true or false",
    ['{"mut'] = "is not JSON",
  }) do
    scratch.put(SETTINGS, text)
    restart()
    driver:sees("settings.json: " .. cause)
    driver:keys("M")
    lu.assertTrue(driver.settings.muted)
    lu.assertEquals(scratch.read(SETTINGS), text)
  end
end

return T
