-- The replay and the review, through the real screens.
local Driver = require("support.driver")
local archive = require("store.archive")
local files = require("base.files")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local record = require("store.record")
local scratch = require("support.scratch")

local T = {}

local driver

local function open(path)
  driver = Driver.open({})
  scratch.put(archive.folder() .. "/game.json", scratch.read(path))
  driver:click("Games")
  driver:keys("Return")
  return driver:state()
end

local PLAYED = scratch.root .. "/played.json"
scratch.hogline(
  "match",
  "rival",
  "club",
  "--seed",
  3,
  "--level",
  "exact",
  "--ends",
  2,
  "--record",
  PLAYED
)

function T.tearDown() driver:close() end

function T.testEveryKindOfPlayIsShownToTheEnd()
  local self, seen = open(files.home .. "/tests/data/format-1/game.json"), {}
  driver:keys("Up", "Up", "Up", "Up")
  lu.assertEquals(self.speed, 8)
  while self.playing do
    driver:frame(0.1)
    seen[#seen + 1] = driver:screenText()
  end
  for _, words in ipairs({
    "the hammer",
    "Centre guard",
    "Put the stones back",
    "Forfeits this stone",
    "Concedes",
  }) do
    lu.assertStrContains(table.concat(seen), words)
  end
  lu.assertEquals(self.shown.state, "over")
end

function T.testPauseStepAndScrub()
  local self = open(PLAYED)
  driver:wait(2)
  driver:keys("Space")
  local x = self.stage.slide.shooter.x
  driver:wait(1)
  lu.assertEquals(self.stage.slide.shooter.x, x)
  driver:keys("Right", "Right", "Right", "Left")
  lu.assertEquals({ self.index, self.shown.stones }, { 3, self.match.plays[2].after })
  local plot = driver:hotspots("scrub")[1].value
  driver:drag(plot.x + 5, plot.y + 5, plot.x + plot.w * 10.5 / #self.moments, 0)
  lu.assertEquals(self.index, 11)
  driver:sees("End 2 of 2")
  driver:keys("End")
  driver:sees(" wins ")
end

function T.testPlayFromHereTakesOverAndLeavesTheRecordAlone()
  local self = open(PLAYED)
  driver:keys("Right", "Right", "Right")
  local team = self.moments[4].play.team
  driver:click("More")
  driver:click("Play from here")
  lu.assertEquals(
    { driver:screen(), driver:game().phase, driver:game().match.players[team].name },
    { "play", "aiming", "You" }
  )
  lu.assertEquals(driver:game().match.stones, self.match.plays[3].after)
  driver:hold("key", "Space", 1.3)
  driver:waitFor(function() return #driver:game().match.plays == 5 end)
  lu.assertEquals(scratch.read(archive.folder() .. "/game.json"), scratch.read(PLAYED))
  lu.assertEquals(#record.read(driver:game().recording.path).plays, 5)
end

function T.testAFinishedGameOffersAReviewBesideTheChampionsCall()
  open(PLAYED)
  driver:keys("End", "Left", "Return")
  driver:hold("key", "Space", 0.3)
  driver:waitFor(function()
    if driver:game().phase == "aiming" then driver:hold("key", "Space", 0.3) end
    if driver:game().phase == "scored" then driver:keys("Return") end
    return driver:game().phase == "over"
  end)
  driver:click("Review")
  driver:frame()
  local which = driver:state()
  local replay = which.replay
  local seen = {}
  driver:sees("The deciding stone")
  for _ in ipairs(replay.swings) do
    local moment = replay.moments[replay.index]
    driver:waitFor(function() return which.asked.calls[2].glance end)
    driver:sees("The call that was made")
    lu.assertEquals(which.asked.calls[2].perfect.before, moment.before.stones)
    lu.assertEquals(
      which.asked.calls[2].perfect.shot.broom,
      (moment.play.called or moment.play.shot).broom
    )
    table.insert(seen, replay.index)
    driver:click("Next")
  end
  table.sort(seen)
  lu.assertEquals(seen, replay.swings)
  lu.assertTrue(#seen >= 4)
  driver:keys("Escape", "Escape")
  driver:sees("Play again")
end

function T.testAStoneShownAloneStopsAfterItAndCanBeShared()
  local match = open(PLAYED).match
  navigation.go(driver.ui, "replay", match, 12, true)
  local self = driver:state()
  driver:waitFor(function() return not self.playing end)
  lu.assertEquals({ self.index, self.shown.stones }, { 12, match.plays[12].after })
  driver:click("Share")
  driver:sees("Picture of end " .. match.plays[12].endNumber)
  driver:keys("Escape")
  driver:click("Whole game")
  lu.assertEquals({ self.index, self.playing }, { 1, true })
end

function T.testAnyStoneGoesToThePracticeBoard()
  local self = open(PLAYED)
  for _ = 1, 11 do
    driver:keys("Right")
  end
  driver:click("More")
  driver:click("Practise this")
  for _, field in ipairs({ "stones", "score", "hammer", "shotNumber", "knobs" }) do
    lu.assertEquals(driver:game().match[field], self.moments[12].before[field])
  end
  driver:keys("Escape")
  lu.assertEquals({ driver:screen(), driver:state().index }, { "replay", 12 })
end

return T
