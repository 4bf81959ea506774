-- The window outlives whatever is done to it, and keeps what the player has chosen.
local Driver = require("support.driver")
local archive = require("store.archive")
local files = require("base.files")
local keyboard = require("ui.kit.keyboard")
local library = require("base.library")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

local driver

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function play(choices)
  choices.yellow, choices.seed = choices.yellow or "human", 2
  driver = Driver.open(choices, 960)
  driver:keys("Return")
  return driver:game()
end

local function throw()
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("aiming")
end

function T.testLosingTheFocusCallsAThrowOff()
  for _, mode in ipairs({ "hammer", "drawweight" }) do
    local game = play({ mode = mode })
    driver:set("key", "Space", true)
    driver:wait(1)
    -- In this order, as SDL sends them.
    driver.ui.window:post({ type = "key", name = "Space", down = false })
    driver:send({ type = "blur" })
    lu.assertEquals({ game.phase, game.aims.red.charge }, { "aiming" }, mode)
    driver:close()
  end
end

local function layoutOf(rows)
  local layout, places = {}, "QWERTYUIOPASDFGHJKL;ZXCVBNM"
  for i, code in ipairs({ utf8.codepoint(rows, 1, -1) }) do
    layout[places:sub(i, i)] = utf8.char(code)
  end
  return layout
end

function T.testEveryKeyCanBeReachedOnAnyLayoutAndIsNamedAsPrinted()
  for _, rows in ipairs({
    "AZERTYUIOPQSDFGHJKLMWXCVBN,",
    "йцукенгшщзфывапролджячсмить",
    "',.PYFGCRLAOEUIDHTNS;QJKXBM",
  }) do
    local game, layout = play({}), layoutOf(rows)
    local keys = keyboard.arrange(layout)
    driver.ui.input.keyboard = keys
    local function press(place)
      driver:send({ type = "key", name = layout[place], place = place, down = true })
      driver:send({ type = "key", name = layout[place], place = place, down = false })
    end
    local places = {}
    for place, key in pairs(keys.meanings) do
      places[key] = place
    end
    for key in ("WASDQETCVHPFRMOZLB"):gmatch(".") do
      lu.assertNotNil(places[key], rows .. key)
    end
    press("W")
    lu.assertTrue(game.aims.red.broom > 0, rows)
    driver:sees(("%s and %s the weight"):format(keys.labels.A, keys.labels.D))
    press(places.T)
    driver:sees("Speed of the ice")
    driver:close()
  end
  lu.assertEquals(keyboard.arrange(layoutOf("AZERTYUIOPQSDFGHJKLMWXCVBN,")).labels.W, "Z")
  lu.assertEquals(
    keyboard.arrange(layoutOf("йцукенгшщзфывапролджячсмить")).labels.T,
    "Е"
  )
end

function T.testTuningIsKeptByPlayFromHereByPracticeAndByTheNextGame()
  local game = play({})
  throw()
  driver:keys("T", "Down", "Down", "Down", "Right", "Right", "T")
  local curl = game.match.knobs.curl
  lu.assertNotEquals(curl, 0.0257)
  driver:wait(1)
  driver:leaveGame()
  driver:openBoard()
  lu.assertEquals(driver:game().match.knobs.curl, curl)
  driver:keys("Escape", "Escape")
  driver:click("Games")
  driver:keys("Return", "End", "Return")
  lu.assertEquals({ driver:screen(), driver:game().match.knobs.curl }, { "play", curl })
  driver:leaveGame()
  driver:click("New game")
  lu.assertEquals(driver:game().match.knobs.curl, curl)
  driver:close()
  driver = Driver.reopen({})
  driver:click("Continue")
  driver:leaveGame()
  driver:openBoard()
  lu.assertEquals(driver:game().match.knobs.curl, curl)
end

function T.testPracticeUsesTheChosenIceAndOffersOthers()
  driver = Driver.open({ ice = "sweep" })
  driver:openBoard()
  lu.assertEquals(driver:game().match.knobs.length, 22)
  driver:click("Set up")
  driver:click("Ice")
  lu.assertEquals(driver:game().match.iceFile.name, "worlds")
end

function T.testPractisingAStoneNeedsNoModeFile()
  local path = library.userFolder("mode") .. "/mine.lua"
  scratch.put(path, "return { stonesPerTeam = 6 }")
  play({ mode = "mine" })
  throw()
  scratch.put(path, "return { stonesPerTeem = 6 }")
  driver.expectsProblems = true
  driver:leaveGame()
  driver:click("Games")
  driver:keys("Return", "B")
  lu.assertEquals({ driver:screen(), driver:game().match.stonesPerTeam }, { "practice", 6 })
end

function T.testABrokenIceIsShownUntilItIsMended()
  local path = library.userFolder("ice") .. "/hammer.lua"
  scratch.put(path, "return { curl = }")
  driver = Driver.open({})
  driver:click("Tune the ice")
  driver:sees("hammer.lua:1:")
  scratch.put(path, "return { curl = 0.03 }")
  driver:wait(0.3)
  lu.assertNotStrContains(driver:screenText(), "hammer.lua")
  driver:openBoard()
  lu.assertEquals(driver:game().match.knobs.curl, 0.03)
end

function T.testEveryUnfinishedGameCanBeContinued()
  for _, mode in ipairs({ "hammer", "sweep" }) do
    driver = (mode == "hammer" and Driver.open or Driver.reopen)({
      mode = mode,
      yellow = "human",
      level = "exact",
    })
    driver:click(mode == "hammer" and "Play" or "New game")
    throw()
    driver:close()
  end
  driver = Driver.reopen({ mode = "sweep", scenario = 2 })
  driver:click("New game")
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("over")
  driver:click("Home")
  lu.assertEquals(#archive.unfinished(), 2)
  driver:sees("Continue")
  driver:click("2 unfinished")
  driver:keys("Down", "Return")
  lu.assertEquals({ driver:game().match.mode.title, #driver:game().match.plays }, { "Hammer", 1 })
end

function T.testABroomPastTheEdgeSaysWhereItIs()
  play({})
  driver:hold("key", "Up", 3)
  lu.assertStrMatches(driver:screenText(), ".*↑ %d%.%d m.*")
end

function T.testThePracticeBoardWarnsOfAFoulAndShowsNoScoreForEndsNeverPlayed()
  scratch.put(
    library.userFolder("position") .. "/00.lua",
    'return { mode = "regulation", stonesLeft = 15, stones = { { x = -3, y = 0, team = "yellow" } } }'
  )
  driver = Driver.open({})
  driver:openBoard()
  driver:keys("L", "Return")
  local game = driver:game()
  local shot = require("hogline").aim(
    game.match.stones[1],
    { ice = require("hogline").ice("fcv1"), turn = 1, speed = 3.2 }
  )
  local run = require("hogline").ice("fcv1"):runOut(shot.speed)
  require("ui.game.call.aiming").set(
    game.match,
    game.aims.red,
    { run = run, broom = shot.broom, turn = 1 }
  )
  driver:sees("That would be a foul")
  driver:keys("L", "Down", "Down", "Down", "Down", "Down", "Down", "Down", "Return", "Return")
  driver:waitFor(function() return driver:state().outcome end)
  lu.assertError(driver.find, driver, "X")
end

function T.testTheTitleScreenReadsTheModFolderOnlyOnce()
  for i = 1, 50 do
    scratch.put(
      ("%s/bot-%d.lua"):format(library.userFolder("opponent"), i),
      "return { chooseShot = print }"
    )
  end
  driver = Driver.open({})
  driver:click("Change the game")
  driver:click("Yellow")
  local list, calls = library.list, 0
  function library.list(...)
    calls = calls + 1
    return list(...)
  end
  driver:keys("Right", "Right", "Down", "Up")
  library.list = list
  lu.assertEquals({ calls, driver.settings.choices.yellow }, { 0, "bot-10" })
end

return T
