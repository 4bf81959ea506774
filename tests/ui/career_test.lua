-- What brings a player back: a skip's help, the deciding stone, a bonspiel and the card.
local Driver = require("support.driver")
local bonspiel = require("bonspiel")
local files = require("base.files")
local library = require("base.library")
local lu = require("luaunit")
local scratch = require("support.scratch")
local settings = require("store.settings")

local T = {}

local driver

function T.setUp()
  scratch.put(
    library.userFolder("mode") .. "/short.lua",
    "return { stonesPerTeam = 2, ends = 1, iceSpeed = 20 }"
  )
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function skipsCall()
  driver:waitFor(function() return driver:game().skip and driver:game().skip.done end)
  return driver:game().skip.perfect.shot
end

local function playOut()
  driver.settings.delivery = "direct"
  driver:waitFor(function()
    local phase = driver:game().phase
    if phase == "aiming" or phase == "scored" then
      driver:keys(phase == "aiming" and "Space" or "Return")
    end
    return phase == "over"
  end)
end

local function reopen()
  driver:close()
  driver = Driver.reopen({ mode = "short" })
end

function T.testANewPlayerMeetsClubWithASkipWhoseHelpFades()
  driver = Driver.firstRun({ seed = 4 })
  driver:keys("Return")
  local game = driver:game()
  lu.assertEquals(game.match.players.yellow.name, "Club")
  -- The very first stone is left to the lesson.
  driver.settings.thrown = 1
  local call = skipsCall()
  lu.assertEquals({ game.aims.red.broom, game.aims.red.turn }, { call.broom, call.turn })
  driver.settings.thrown = 20
  driver:keys("R")
  call = skipsCall()
  game = driver:game()
  lu.assertNotEquals(game.aims.red.broom, call.broom)
  driver:sees("Skip’s call")
  driver:keys("Return")
  lu.assertEquals(game.aims.red.broom, call.broom)
  driver:sees("Your skip")
  driver.settings.thrown = settings.SEASONED
  lu.assertNil(driver:screenText():find("Your skip"))
end

function T.testWhoeverPlayedTheFirstReleaseIsNoBeginner()
  scratch.put(files.modFolder() .. "/settings.json", '{"hogline":"settings","format":1}')
  driver = Driver.reopen({})
  driver:keys("Return")
  lu.assertEquals(
    { driver:game().match.players.yellow.name, driver.settings.thrown },
    { "Rival", settings.SEASONED }
  )
end

function T.testWatchingAGameLeavesABeginnerABeginner()
  driver = Driver.firstRun({ mode = "short", red = "club", yellow = "club", seed = 3 })
  driver:keys("Return")
  playOut()
  local chosen = settings.load({})
  lu.assertEquals({ chosen.thrown, chosen.hasWon }, { 0, false })
end

function T.testTheFormat2SettingsOpenWhole()
  scratch.put(
    files.modFolder() .. "/settings.json",
    scratch.read(files.home .. "/tests/data/format-2/settings.json")
  )
  driver = Driver.reopen({})
  local chosen = driver.settings
  lu.assertEquals(
    { chosen.view, chosen.units, chosen.hand, chosen.help, chosen.thrown, chosen.hasWon },
    { "above", "feet", "left", "always", 5, true }
  )
end

function T.testTheReviewGoesToTheStoneThatDidMostForTheWinner()
  driver = Driver.open({ mode = "short", level = "league", yellow = "club", seed = 3 })
  driver:keys("Return")
  playOut()
  local sign = driver:game().match.winner == "red" and 1 or -1
  driver:click("Review")
  driver:sees("The deciding stone")
  local replay = driver:state().replay
  local function gain(i) return sign * (replay.chances[i + 1] - replay.chances[i]) end
  for i, moment in ipairs(replay.moments) do
    lu.assertTrue(moment.play.endNumber == 0 or gain(i) <= gain(replay.index))
  end
end

function T.testABonspielIsPlayedThroughAcrossSittingsAndReachesTheCard()
  driver = Driver.open({ mode = "short", level = "league", seed = 5 })
  driver:click("Bonspiel")
  driver:keys("Return", "Return")
  driver.settings.delivery = "direct"
  driver:waitForPhase("aiming")
  driver:keys("Space")
  driver:waitFor(function() return driver:game().phase ~= "sliding" end)
  local thrown, games = driver:game().match.plays, 0
  reopen()
  driver:click("Bonspiel")
  driver:sees("Continue the game")
  local event = driver:state().event
  lu.assertEquals(event.fixtures[1].match.plays[1].after, thrown[1].after)
  while bonspiel.personsGame(event) do
    driver:waitFor(function() return bonspiel.personsGame(event).teams end)
    driver:screenText()
    driver:tap("pad", "a")
    playOut()
    driver:click("Back to the draw")
    games = games + 1
  end
  driver:waitFor(
    function()
      return event.fixtures[#event.teams - 1].winner and event.fixtures[#event.fixtures].winner
    end
  )
  driver:sees("Enter another")
  driver:keys("Escape")
  driver:click("Your card")
  driver:waitFor(function() return driver:state().ledger.unread == 0 end)
  local own = driver:state().card
  lu.assertEquals({ own.won + own.lost, own.rated }, { games, games })
end

function T.testTheCardsDrillIsPlayedOnThePath()
  driver = Driver.open({})
  driver:click("Your card")
  driver:click("Practise draws")
  lu.assertEquals({ driver:screen(), driver:state().step }, { "attempt", "01-button" })
end

function T.testAPadScrollsAPhonesCardToItsFoot()
  driver = Driver.open({}, 360, 640)
  driver:click("Your card")
  for _ = 1, 16 do
    driver:tap("pad", "dpdown")
  end
  local last = driver:find("Each point is a game, oldest first.")
  lu.assertTrue(last.y < driver.ui.canvas.h)
end

function T.testAGameInABonspielCannotBeTunedOrStartedAgain()
  driver = Driver.open({ mode = "short", seed = 5 })
  driver:click("Bonspiel")
  driver:keys("Return", "Return")
  local match = driver:game().match
  driver:keys("T")
  lu.assertFalse(driver.tuning.open)
  driver:keys("R", "Escape", "R")
  lu.assertIs(driver:game().match, match)
  lu.assertNil(driver:screenText():find("Restart"))
end

function T.testTwoWindowsKeepEachOthersSettings()
  driver = Driver.firstRun({})
  local other = settings.load({})
  driver:keys("M")
  other.units = "feet"
  settings.keep(other)
  lu.assertEquals({ settings.load({}).muted, settings.load({}).units }, { true, "feet" })
end

function T.testTwoWindowsInOneBonspielsGameLoseNothing()
  local games, archive, record =
    require("ui.games"), require("store.archive"), require("store.record")
  driver = Driver.open({ mode = "short", hammer = "yellow" })
  local folder = require("bonspiel.draw").create({ mode = "short" }, 8, {})
  local function join(window)
    window.settings.delivery = "direct"
    window.settings.help = "never"
    games.showBonspiel(window.app.services, folder)
    local event = window.app.services.bonspiel
    games.playInBonspiel(window.ui, event, bonspiel.personsGame(event))
    return window:game().recording.path
  end
  local other = Driver.reopen({})
  local path = join(driver)
  join(other)
  playOut()
  local kept = scratch.read(path)
  driver:close()
  driver = other
  playOut()
  lu.assertEquals(scratch.read(path), kept)
  lu.assertEquals(record.read(archive.list()[1].path).state, "over")
  driver:sees("Play again")
end

return T
