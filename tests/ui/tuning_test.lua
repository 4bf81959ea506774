local Driver = require("support.driver")
local files = require("base.files")
local hogline = require("hogline")
local icefiles = require("store.icefiles")
local layout = require("ui.kit.layout")
local lu = require("luaunit")
local scratch = require("support.scratch")
local tables = require("base.tables")
local tuning = require("ui.tuning")

local T = {}

-- The length of a slider in the column of a wide window.
local TRACK = 264

local driver, match

local function open(choices)
  choices.yellow, choices.seed = choices.yellow or "human", 2
  driver = Driver.open(choices, 1280, 720)
  driver:keys("Return", "T")
  match = driver:game().match
end

function T.setUp() open({}) end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function drag(label, ...)
  local row = driver:find(label)
  driver:point(row.x + TRACK / 2, row.y + 18)
  driver:set("mouse", "left", true)
  for _, share in ipairs({ ... }) do
    driver:point(row.x + TRACK * share, row.y + 18)
  end
  driver:set("mouse", "left", false)
end

local function save(name)
  driver:click("Save")
  for letter in name:gmatch(".") do
    driver:keys(letter)
    driver:send({ type = "text", name = letter })
  end
  driver:keys("Return")
end

function T.testAnOpponentsKnobsAreSlidersThatTakeEffectInMidEnd()
  driver:close()
  local ada = scratch.write(
    "ada.lua",
    [[return { knobs = { bold = { 0.5, min = 0, max = 1, help = "How bold." } },
    chooseShot = function(view) return { speed = 2.5, broom = -0.8, turn = 1, call = "At " .. view.knobs.bold } end }]]
  )
  open({ yellow = ada .. ",bold=0.2", hammer = "yellow" })
  driver:waitFor(function() return driver:screenText():find("Style") end)
  driver:click("Style")
  driver:sees("How bold.")
  driver:sees("ada,bold=0.2")
  driver:hold("key", "Space", 2)
  driver:waitForPhase("calling")
  drag("bold", 1.2)
  driver:waitFor(function() return match.plays[2] end)
  local kept = require("store.record").read(driver:game().recording.path)
  lu.assertEquals({ kept.plays[2].call, kept.players.yellow.knobs }, { "At 1.0", { bold = 1 } })
  driver:keys("Left")
  lu.assertAlmostEquals(match.players.yellow.knobs.bold, 0.975, 0.006)
  driver:click("Reset")
  lu.assertEquals({ match.players.yellow.knobs, match.knobs }, { nil, hogline.ice():knobs() })
end

function T.testAProgramPlaysOnWhileTheIceIsTuned()
  driver:close()
  local player = ("program:python3 '%s/ai/programs/player.py' {host} {port}"):format(files.home)
  open({ yellow = player, hammer = "red", error = 0, typed = { [player] = true } })
  driver:waitForPhase("calling")
  drag("Curl", 0.9)
  driver:waitFor(function() return match.plays[1] end)
  lu.assertTrue(
    match.plays[1].knobs.curl > 0.04 and hogline.distanceFromTee(match.plays[1].after[1]) < 0.02
  )
end

function T.testADragRedrawsTheFiguresInTheSameFrameAndUndoesAsOne()
  lu.assertNotNil(driver:find("0.86 m"))
  local row = driver:find("Curl")
  driver:point(row.x + 200, row.y + 18)
  driver:set("mouse", "left", true)
  driver:point(row.x + 280, row.y + 60)
  lu.assertEquals(match.knobs.curl, 0.0514)
  lu.assertNotNil(driver:find("1.54 m"))
  driver:set("mouse", "left", false)
  lu.assertEquals(driver:game().phase, "aiming")
  drag("Friction", 0.3, 0.1)
  driver:keys("Z")
  lu.assertEquals({ match.knobs.friction, match.knobs.curl }, { 0.094, 0.0514 })
  driver:click("Reset")
  lu.assertEquals(match.knobs, hogline.ice():knobs())
  driver:click("Undo")
  lu.assertEquals(match.knobs.curl, 0.0514)
end

function T.testAFingerTunesFrictionAndCurlOnTheSmallestPhone()
  driver.ui.window:resize(360, 560)
  driver.isTouch = true
  driver:keys("T")
  driver.ui.input.device = "mouse"
  tuning.show(driver.tuning, true)
  driver:screenText()
  for _, label in ipairs({ "Friction", "Curl" }) do
    local row = driver:find(label)
    local finger = { type = "mouse", name = "left", finger = 1, x = 180, y = row.y + 19 }
    lu.assertTrue(layout.contains(row.clip, finger))
    driver:send(tables.copy(finger, { down = true }))
    driver:send({ type = "pointer", finger = 1, x = 260, y = finger.y })
    driver:sees("(" .. label:lower() .. ")")
    driver:send(tables.copy(tables.copy(finger, { x = 260 }), { down = false }))
    lu.assertTrue(match.knobs[label:lower()] > 1.2 * driver.tuning.saved[label:lower()])
  end
  driver:click("Reset")
  lu.assertEquals(match.knobs, hogline.ice():knobs())
end

function T.testTheTitlesTuningShowsADrawThatBendsWithTheCurl()
  driver:close()
  driver = Driver.firstRun({}, 1280, 720)
  driver:screenText()
  driver:click("Tune the ice")
  local aim = driver:state().aim
  local broom = math.abs(aim.broom)
  drag("Curl", 1.1)
  lu.assertEquals({ aim.wish.kind, math.abs(aim.broom) > broom + 0.4 }, { "draw", true })
end

function T.testEveryKnobIsReachableByKeysWithItsExplanation()
  local seen = {}
  driver:keys("Down", "Down")
  for _, knob in ipairs({ table.unpack(require("ui.tuning.rows").ALL, 3) }) do
    local before = match.knobs[knob.name]
    driver:sees(knob.help)
    driver:keys(before == knob.max and "Left" or "Right", "Down")
    seen[knob.name] = match.knobs[knob.name] ~= before and match.knobs[knob.name] or nil
  end
  lu.assertEquals(seen, match.knobs)
  lu.assertEquals(driver:game().aims.red.broom, 0)
end

function T.testTheFirstSlidersAreInACurlersUnitsAndEachLeavesTheOther()
  driver:close()
  open({ ice = "worlds" })
  driver:sees("14.2 s hog to hog")
  driver:sees("4.5 ft of curl")
  driver:keys("Right", "Right", "Right")
  driver:sees("14.5 s hog to hog")
  driver:sees("4.5 ft of curl")
  drag("Swing", 1.1)
  driver:sees("14.5 s hog to hog")
  driver:sees("9.0 ft of curl")
  local fitted = hogline.fitIce({ base = "worlds", hogToHog = 14.5, curl = 9 * 0.3048 })
  lu.assertAlmostEquals(match.knobs.friction / fitted.friction, 1, 0.003)
  lu.assertAlmostEquals(match.knobs.curl / fitted.curl, 1, 0.003)
  driver:keys("Z")
  driver:sees("4.5 ft of curl")
end

function T.testThePlannedWeightStaysOnTheTeeWhenTheSheetGrows()
  driver:click("Slide")
  drag("Length", 0.9)
  lu.assertTrue(match.knobs.length > 20)
  driver:sees("unswept: on the tee line")
end

function T.testARefusedIceSaysWhyAndKeepsTheLastGoodOne()
  driver:click("Slide")
  drag("Steady friction", 0)
  driver:sees("friction is too low")
  lu.assertTrue(match.knobs.frictionBase > 0)
end

function T.testASlidingStoneKeepsItsIceAndTheNextGetsTheNew()
  driver:hold("key", "Space", 1.3)
  local game = driver:game()
  local stop = game.stage.slide.forecast.stop
  drag("Curl", 0)
  driver:waitForPhase("aiming")
  lu.assertEquals(match.stones[1].y, stop.y)
  driver:hold("key", "Space", 1.3)
  lu.assertAlmostEquals(game.stage.slide.forecast.stop.y, stop.y / 2, 0.05)
end

function T.testAnOpponentCallsAgainIfTheIceChangesBeforeItThrows()
  driver:close()
  open({ red = "club" })
  driver:waitForPhase("calling")
  local game = driver:game()
  local before = game.turn.called.broom
  drag("Curl", 1.1)
  driver:waitForPhase("sliding")
  lu.assertTrue(game.turn.called.broom < 1.5 * before)
end

function T.testASavedIceOpensWholeAfterARestart()
  drag("Curl", 0.8)
  save("Trick 2_m!")
  local tuned = match.knobs
  lu.assertEquals(driver:game().match, match)
  lu.assertStrContains(
    scratch.read(files.modFolder() .. "/ices/Trick 2_m!.lua"),
    "-- How hard a turning stone"
  )
  open({ ice = "trick 2_m!" })
  lu.assertEquals(match.knobs, tuned)
end

function T.testSavingNeverSilentlyReplacesAnotherIce()
  local path = icefiles.save("old", hogline.ice("sweep"):knobs()).path
  save("hammer")
  driver:sees('"hammer" is a bundled ice')
  driver:keys("Escape")
  save("old")
  driver:sees("Save again to replace it")
  lu.assertEquals(icefiles.read(path).length, 22)
  driver:keys("Return")
  lu.assertEquals(icefiles.read(path).length, 13.5)
end

function T.testAFailedSaveKeepsTheTuning()
  scratch.put(files.modFolder() .. "/ices", "a file in the folder's way")
  drag("Curl", 1.1)
  save("mine")
  driver:sees("cannot write")
  lu.assertEquals(match.knobs.curl, 0.0514)
end

function T.testEditingTheFileMovesTheSlidersAndABadEditMovesNothing()
  local path = scratch.write("mine.lua", "return { curl = 0.02 }")
  open({ ice = path, set = { "sweepBudget=5" } })
  driver:wait(0.2)
  scratch.put(path, "return { curl = 0.03 }")
  driver:wait(0.2)
  lu.assertEquals({ match.knobs.curl, match.knobs.sweepBudget }, { 0.03, 5 })
  driver.expectsProblems = true
  for _, text in ipairs({ "", "return { curl = 0.0", "return { curl = 4 }" }) do
    scratch.put(path, text)
    driver:wait(0.2)
    driver:sees("mine.lua:")
    lu.assertEquals(match.knobs.curl, 0.03)
  end
  scratch.put(path, "return { curl = 0.04 }")
  driver:wait(0.2)
  lu.assertEquals({ driver:problems(), match.knobs.curl }, { {}, 0.04 })
  driver:keys("Z")
  lu.assertEquals(match.knobs.curl, 0.03)
end

function T.testUnsavedTuningSurvivesARestartAndTheTitleScreen()
  drag("Curl", 1.1)
  driver:keys("R", "P", "Up", "Return")
  driver:click("Change the game")
  driver:sees("Hammer (tuned)")
  driver:keys("Return")
  lu.assertEquals(driver:game().match.knobs.curl, 0.0514)
end

return T
