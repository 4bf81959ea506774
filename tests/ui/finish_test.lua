-- Every screen, at the sizes of two phones either way up, a tablet and a desktop: no text or target is too
-- small or outside the window, and no text is on another.
local Driver = require("support.driver")
local archive = require("store.archive")
local defer = require("base.defer")
local draw = require("bonspiel.draw")
local files = require("base.files")
local finish = require("support.finish")
local games = require("ui.games")
local hands = require("support.hands")
local hosting = require("support.hosting")
local library = require("base.library")
local lu = require("luaunit")
local navigation = require("ui.kit.navigation")
local position = require("store.position")
local roster = require("players.roster")
local scratch = require("support.scratch")

local T = {}

local SIZES =
  { { 844, 390 }, { 640, 360 }, { 1280, 720 }, { 820, 1180 }, { 390, 844 }, { 360, 640 } }
local RECORD = files.home .. "/tests/data/format-1/game.json"

local driver, faults
local visited = {}

local function inspect(moment)
  visited[driver.ui.screens[#driver.ui.screens].name] = true
  for _, size in ipairs(SIZES) do
    driver.ui.window:resize(size[1], size[2])
    driver:screenText()
    for _, fault in ipairs(finish.faults(driver)) do
      table.insert(faults, ("%s at %dx%d: %s"):format(moment, size[1], size[2], fault))
    end
  end
  driver:screenText()
end

local function go(name, ...)
  navigation.go(driver.ui, name, ...)
  driver:screenText()
end

local function visit(name, ...)
  go(name, ...)
  inspect(name)
  go("back")
end

local function begin(choices)
  driver = Driver.firstRun(choices, 360, 640)
  driver.isTouch = true
  driver.ui.input.isTouch = true
  driver.ui.input.device = "mouse"
  driver:screenText()
end

local function walkTitle()
  begin({})
  inspect("title")
  visit("setup", driver:state())
  for _, name in ipairs({
    "settings",
    "overlays",
    "writing",
    "path",
    "card",
    "study",
    "entering",
    "help",
  }) do
    visit(name)
  end
  for _, device in ipairs({ "keys", "pad" }) do
    driver.ui.input.isTouch = false
    driver.ui.input.device = device
    visit("help")
  end
end

local function walkGame()
  scratch.put(library.userFolder("mode") .. "/short.lua", "return { stonesPerTeam = 2, ends = 2 }")
  begin({ mode = "short", yellow = "club", seed = 5 })
  driver.settings.help = "never"
  driver:click("Play")
  driver:wait(1)
  local game = driver:game()
  inspect("call")
  driver.settings.calling = "broom"
  inspect("call, with the broom")
  driver.settings.calling = nil
  visit("pause", game)
  driver:click("Throw it")
  driver:wait(1)
  inspect("lane")
  driver:keys("Escape")
  driver.ui.input.device = "mouse"
  hands.throw(driver, hands.perfect, 1)
  driver:wait(0.5)
  inspect("sweep")
  driver:waitForPhase("resting")
  inspect("rest")
  driver:waitForPhase("calling")
  inspect("their call")
  driver.settings.delivery = "timed"
  inspect("their call, with the bar")
  driver.settings.delivery = "direct"
  driver:waitFor(function()
    if game.phase == "scored" then inspect("end card") end
    if game.phase == "scored" or game.phase == "aiming" then driver:keys("Space") end
    return game.phase == "over"
  end)
  driver:waitFor(function() return driver:screenText():find("Shot of the game") end)
  inspect("result")
  driver:click("Share")
  inspect("sharing")
  go("back")
  driver:click("Shot of the game")
  inspect("shot of the game")
  go("back")
  driver:click("Review")
  driver:frame()
  local which = driver:state()
  driver:waitFor(function() return which.chosen.reply or which.isDone end)
  inspect("review")
  visit("asking", which)
  driver:click("Add a call")
  inspect("adding a call")
  driver:click("In words")
  inspect("a call in words")
  go("back")
  local replay = driver:state()
  driver:wait(1)
  inspect("replay")
  visit("watching", replay)
  go("title")
  visit("card")
  visit("picker", "games")
end

local function walkQuestion()
  begin({})
  local match = archive.open(RECORD)
  for i, play in ipairs(match.plays) do
    if play.verdict.question then
      match.players = { red = roster.player(roster.HUMAN), yellow = roster.player(roster.HUMAN) }
      games.takeOver(driver.ui, match, i)
      break
    end
  end
  driver:waitForPhase("deciding")
  inspect("question")
end

local function walkPractice()
  begin({})
  visit("attempt")
  visit("attempt", "01-button")
  go("practice", position.read("07-double", {}))
  inspect("board")
  driver:click("Set up")
  inspect("position")
  visit("saving", driver:state())
  visit("picker", "positions")
  driver:click("Shots")
  inspect("shots")
  go("title")
  driver:click("Tune the ice")
  inspect("tuning")
  driver:click("Slide")
  inspect("tuning the slide")
  driver:click("Save")
  inspect("naming an ice")
end

local function walkChart()
  begin({})
  visit("chartmenu")
  local text = scratch.read(files.home .. "/tests/data/chart.json")
  go("charting", scratch.put(archive.folder() .. "/chart.json", text))
  inspect("a finished chart")
  visit("replay", (archive.open(archive.folder() .. "/chart.json")), 13)
  driver:click("Undo")
  inspect("an end to chart")
  driver:click("Not seen")
  inspect("a charted stone")
  driver:click("Score")
  inspect("a charted score")
  visit("report")
  go("odds")
  driver:waitFor(function() return driver:state().answer end)
  inspect("scoreboard table")
  driver:click("Set up")
  inspect("its teams")
end

local function walkFriend()
  local server = hosting.serve()
  local _ <close> = defer(hosting.kill, server)
  begin({ level = "exact" })
  driver.settings.server = server.page
  driver.settings.delivery = "direct"
  visit("typing", "name")
  driver:click("Play a friend")
  driver:click("Invite a friend")
  driver:waitFor(function() return driver:screenText():find("Start now") end)
  inspect("invitation")
  driver:click("Start now")
  if driver:game().phase == "aiming" then driver:keys("Space") end
  driver:waitFor(function() return driver:screenText():find("Waiting for your friend") end)
  driver.ui.notices.news = nil
  inspect("waiting for a friend")
  visit("pause", driver:game())
  visit("shouting", driver:game().visit)
  go("title")
  inspect("title, with a friend")
  visit("friends", driver:state())
end

local function walkBonspiels()
  begin({})
  for _, size in ipairs(draw.SIZES) do
    games.showBonspiel(driver.ui.services, draw.create({ seed = 1 }, size, {}))
    inspect(size .. " teams")
  end
end

function T.tearDown() scratch.remove(files.modFolder()) end

function T.testEveryScreenIsFinishedAtEverySize()
  faults = {}
  for _, walk in ipairs({
    walkTitle,
    walkGame,
    walkQuestion,
    walkPractice,
    walkChart,
    walkFriend,
    walkBonspiels,
  }) do
    walk()
    driver:close()
  end
  for name in pairs(navigation.modules) do
    if not visited[name] then table.insert(faults, name .. " was not visited") end
  end
  lu.assertEquals(table.concat(faults, "\n"), "")
end

return T
