-- Saving files under a running game. It runs from a copy of the scripts, which it may then spoil.
local lu = require("luaunit")
local scratch = require("support.scratch")
local uv = require("luv")

local paths = require("host.paths")
local original, home = paths.home, scratch.root .. "/home"
local Driver = require("support.driver")

local T = {}

local driver, game

local function open(choices)
  choices.seed = 2
  driver = Driver.open(choices)
  driver.expectsProblems = true
  driver:keys("Return")
  driver:wait(0.2)
  game = driver:game()
end

function T.setUp()
  scratch.run(
    "sh",
    "-c",
    'rm -rf home data && mkdir home && cd "$0" && cp -r scripts ai assets "$1"',
    original,
    home
  )
  paths.home = home
  require("base.modules").addFolder(home .. "/scripts")
  for name in pairs(package.loaded) do
    local folder = name:match("^[^.]+")
    if folder ~= "hogline" and uv.fs_stat(home .. "/scripts/" .. folder) then
      package.loaded[name] = nil
    end
  end
end

function T.tearDown() driver:close() end

local function writeInPlace(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end

-- Saves as most editors do, by renaming over the file, and waits the promised half second.
local function edit(name, old, new)
  local text = scratch.read(home .. "/" .. name)
  local from, to = assert(text:find(old, 1, true))
  scratch.write("home/" .. name, text:sub(1, from - 1) .. new .. text:sub(to + 1))
  driver:wait(0.4)
end

local BOARD = "scripts/ui/game/hud/scoreboard.lua"

-- Its way of writing the score, which a test can turn into any word.
local SCORE = "%d – %d"

local function midEnd()
  open({ yellow = "human" })
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("aiming")
  driver:hold("key", "Space", 1.1)
end

function T.testASavedTeamTakesOverFromTheNextStoneAndABrokenOneChangesNothing()
  local text = 'return { opponent = "human", players = { { name = "Lead", draw = 80 } } }'
  scratch.write("home/assets/teams/ours.lua", text)
  open({ red = "team:ours", yellow = "human", hammer = "yellow" })
  edit("assets/teams/ours.lua", "80", "800")
  lu.assertEquals({ game.match.players.red.lineup[1].draw, game.phase }, { 80, "aiming" })
  lu.assertStrContains(game.ui.notices.problems["red team"].text, "players[1].draw must be")
  edit("assets/teams/ours.lua", "800", "50")
  lu.assertEquals(game.turn.before.players.red.lineup[1].draw, 50)
  edit("assets/teams/ours.lua", "human", "club")
  driver:waitForPhase("sliding")
  lu.assertEquals({ game.match.players.red.name, game.turn.byHand }, { "Ours", false })
end

function T.testSavesInARowTakeEffectAroundASlidingStone()
  midEnd()
  local stones, stop = game.match.stones, game.stage.slide.forecast.stop
  for _, change in ipairs({
    { SCORE, "EDITED1" },
    { "EDITED1", "EDITED2" },
    { "EDITED2", "EDITED3" },
    { "EDITED3", "EDITED4" },
  }) do
    edit(BOARD, change[1], change[2])
    driver:sees(change[2])
  end
  lu.assertEquals({ game.phase, game.match.stones }, { "sliding", stones })
  driver:waitForPhase("aiming")
  lu.assertEquals({ game.match.stones[2].x, #driver.versions }, { stop.x, 3 })
end

function T.testRulesTheThemeAndTheModeReloadToo()
  midEnd()
  edit("assets/theme.lua", "0x4CC2FF", "0x123456")
  lu.assertEquals(require("ui.kit.theme").accent, 0x123456)
  edit("scripts/modes/hammer.lua", "ends = 3", "ends = 5")
  edit("scripts/modes/hammer.lua", "stonesPerTeam = 4", "stonesPerTeam = 1")
  driver:sees("End 1 of 5")
  lu.assertEquals(game.match.stonesPerTeam, 4)
  edit(
    "scripts/rules/standard.lua",
    "standard.afterShot = noTick.afterShot",
    "standard.afterShot = function() return {} end"
  )
  driver:waitForPhase("aiming")
  lu.assertEquals({ game.match.stones, game.match.shotNumber }, { {}, 3 })
  lu.assertEquals(driver:problems(), {})
end

function T.testADeletedFunctionIsReallyGone()
  open({ yellow = "human" })
  edit("scripts/text/commentary.lua", "function commentary.endTitle", "function commentary.renamed")
  driver:sees("attempt to call a nil value (field 'endTitle')")
end

function T.testASyntaxErrorIsShownAndPlayGoesOn()
  midEnd()
  local line = require("base.source").lineOf(scratch.read(home .. "/" .. BOARD), "scoreboard")
  edit(BOARD, "local scoreboard = {}", "local scoreboard = = {}")
  driver:sees(BOARD .. ":" .. line .. ": unexpected symbol near '='")
  driver:waitForPhase("aiming")
  lu.assertEquals(#game.match.stones, 2)
  edit(BOARD, "= = {}", "= {}")
  lu.assertEquals(driver:problems(), {})
end

function T.testARunTimeErrorFallsBackOnOlderCodeHoweverLateItComes()
  open({ yellow = "human" })
  edit("scripts/ui/game/slide.lua", "  shout(self, dt)\n  return", "  error('late')\n  return")
  edit(BOARD, SCORE, "EDITED1")
  edit(BOARD, "EDITED1", "EDITED2")
  lu.assertEquals(driver:problems(), {})
  driver:hold("key", "Space", 1.3)
  driver:waitFor(function() return #game.match.stones == 1 end)
  lu.assertStrMatches(driver:problems().code, "scripts/ui/game/slide.lua:%d+: late")
  edit("scripts/ui/game/slide.lua", "error('late')", "moveCrew(self, dt)")
  driver:sees("EDITED2")
  lu.assertEquals(driver:problems(), {})
end

function T.testWhenEvenTheFirstCodeFailsTheGameWaitsForAFix()
  local text = scratch.read(home .. "/" .. BOARD)
  writeInPlace(home .. "/" .. BOARD, (text:gsub('"%%d – %%d"', "error('from the start')")))
  open({ yellow = "human" })
  driver:sees("from the start")
  edit(BOARD, "error('from the start')", '"MENDED"')
  driver:sees("MENDED")
  driver:assertStillPlaying(game)
end

function T.testEscLeavesABrokenScreenAndTheGameBeneathGoesOn()
  local path = home .. "/scripts/ui/screens/help/init.lua"
  writeInPlace(path, (scratch.read(path):gsub('"How to play"', "error('no help')")))
  midEnd()
  driver:keys("H")
  driver:sees("no help")
  driver:keys("Escape")
  driver:waitForPhase("aiming")
  lu.assertEquals({ driver:problems(), #game.match.stones }, { {}, 2 })
end

function T.testAHalfWrittenEmptyOrMissingFileKeepsTheLastGoodOne()
  open({ yellow = "human" })
  for _, name in ipairs({ BOARD, "assets/theme.lua" }) do
    local path = home .. "/" .. name
    local text = scratch.read(path)
    for _, part in ipairs({ "", text:sub(1, #text // 2), text:match("^(.*)return"), false }) do
      if part then
        writeInPlace(path, part)
      else
        os.remove(path)
      end
      driver:wait(0.4)
      driver:sees("0 – 0")
      lu.assertStrContains(driver:problems().code, name:match("(%w+)%.lua"))
    end
    writeInPlace(path, text)
    driver:wait(0.4)
    lu.assertEquals(driver:problems(), {})
  end
end

local MODS = "data/hogline/opponents/"
local function calling(call)
  return ("return { speed = 2.4, broom = 0, turn = 1, call = %q }"):format(call)
end
local function opponent(body) return "return { chooseShot = function()\n" .. body .. "\nend }" end

local function waitForCall(call)
  driver:waitFor(function()
    uv.sleep(5)
    game.phaseTime = 0
    return game.phase == "calling" and game.turn.called.call == call
  end)
  driver:sees(call)
end

function T.testAFolderModAndItsHelperReloadInMidTurn()
  scratch.write(MODS .. "team/init.lua", opponent("return (require('call'))"))
  scratch.write(MODS .. "team/call.lua", calling("First"))
  open({ red = "team", yellow = "human" })
  waitForCall("First")
  scratch.write(MODS .. "team/call.lua", calling("Second"))
  waitForCall("Second")
  lu.assertEquals(game.match.shotNumber, 1)
end

function T.testABrokenSaveOfAnOpponentKeepsTheOldOnePlaying()
  local path = scratch.write("elsewhere/bot.lua", opponent(calling("Old")))
  open({ red = path, yellow = "human" })
  waitForCall("Old")
  writeInPlace(path, opponent("return return"))
  driver:waitFor(function() return driver:problems().red end)
  driver:sees("bot.lua:2: ")
  driver:waitForPhase("aiming")
  lu.assertEquals(game.match.faults.red, 0)
  writeInPlace(path, opponent(calling("New")))
  driver:waitFor(function() return not driver:problems().red end)
end

function T.testAFaultWaitsForAFixOrASkip()
  scratch.write(MODS .. "bot.lua", opponent("print('about to fail') return (require('later'))"))
  open({ red = "bot", yellow = "bot" })
  driver:waitForPhase("faulted")
  driver:keys("O")
  driver:wait(3)
  driver:sees('bot.lua:2: cannot require "later"')
  driver:sees("about to fail")
  driver:keys("Return")
  lu.assertEquals({ game.match.faults.red, game.match.shotNumber }, { 1, 2 })
  driver:waitForPhase("faulted")
  scratch.write(MODS .. "lib/later.lua", calling("Mended"))
  waitForCall("Mended")
  lu.assertEquals(game.match.faults.yellow, 0)
end

function T.testTheWindowStaysAliveWhileAnOpponentLoops()
  open({ red = scratch.write("loop.lua", opponent("while true do end")), think = 600 })
  driver:wait(1)
  driver:sees("Loop is thinking")
  scratch.write("loop.lua", opponent(calling("Unstuck")))
  waitForCall("Unstuck")
end

function T.testWatchingAndReloadingKeepNothing()
  open({ red = "human", yellow = "club" })
  local function heldAfterSaving(times)
    for _ = 1, times do
      edit(BOARD, "local", "local ")
      driver:waitFor(function() return not game.seats.yellow.replacement end)
    end
    local handles = 0
    uv.walk(function() handles = handles + 1 end)
    collectgarbage()
    collectgarbage()
    return handles, collectgarbage("count")
  end
  local handles, kilobytes = heldAfterSaving(3)
  local handlesLater, kilobytesLater = heldAfterSaving(6)
  lu.assertEquals(handlesLater, handles)
  lu.assertAlmostEquals(kilobytesLater, kilobytes, 50)
end

function T.testThinkingShowsTheCandidates()
  open({ red = "rival", yellow = "human" })
  driver:keys("O")
  waitForCall("Centre guard")
  driver:sees("108 shots, worth")
end

function T.testTheMenuListsModsAsTheyAppearAndDisappear()
  driver = Driver.open({})
  local path = scratch.write(MODS .. "zed.lua", opponent(calling("Hello")))
  scratch.write(MODS .. "zhelper.lua", "return {}")
  driver:click("Change the game")
  driver:keys("Down", "Down", "Down", "Right", "Right", "Right", "Right")
  driver:sees("Zed")
  os.remove(path)
  driver:keys("Up", "Up", "Up", "Return")
  driver:sees('there is no opponent named "zed"')
  driver:keys("Down", "Down", "Down", "Right", "Up", "Up", "Up", "Return")
  lu.assertEquals(driver:screen(), "play")
end

return T
