-- A game with a friend, in the window and through the real server.
local Driver = require("support.driver")
local archive = require("store.archive")
local display = require("ui.game.display")
local files = require("base.files")
local hands = require("support.hands")
local hosting = require("support.hosting")
local links = require("friends.links")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")
local seats = require("friends.seats")
local socket = require("base.platform.socket")
local tally = require("card.tally")
local uv = require("luv")
local verify = require("analysis.verify")

local T = {}

local SHEET = require("hogline").SHEET

local server, driver, friend

function T.setUp()
  server = hosting.serve()
  friend = nil
end

function T.tearDown()
  driver:close()
  hosting.kill(server)
  scratch.remove(files.modFolder())
end

-- The friend takes their turns meanwhile, if they are `playing`.
local function await(condition, playing)
  driver:waitFor(function()
    uv.sleep(2)
    socket.poll()
    if friend then friend:listen() end
    if playing then friend:hurry(7) end
    return condition()
  end)
end

local function sees(text)
  await(function() return driver:screenText():find(text, 1, true) end)
end

local function reaches(phase, playing)
  await(function()
    local game = driver:game()
    if game and game.phase == "scored" and phase ~= "scored" then driver:keys("Space") end
    return game and game.phase == phase
  end, playing)
  return driver:game()
end

-- Gives the friend's seat.
local function invite(choices)
  driver = Driver.open(choices)
  driver.settings.server, driver.settings.delivery = server.page, "direct"
  driver:click("Play a friend")
  driver:click("Invite a friend")
  sees("Start now")
  return links.read(driver.ui.window:paste())
end

local function begin(choices)
  friend = hosting.player(invite(choices), "Bea"):join()
  await(function() return driver:game() end)
end

local function reopen()
  driver:close()
  driver = Driver.reopen({})
  driver.settings.delivery = "direct"
end

function T.testAWholeGameAtTheEliteLevelIsTheServersAndGoesOnTheCard()
  begin({ ends = 1, level = "elite", hammer = "red" })
  local game = driver:game()
  await(function()
    if game.phase == "aiming" or game.phase == "scored" then driver:keys("Space") end
    return game.phase == "over"
  end, true)
  await(function() return friend.record end)
  local match = archive.open(archive.list()[1].path)
  lu.assertEquals(#match.plays, #friend.record.plays)
  lu.assertEquals(match.plays[#match.plays].after, friend.record.plays[#match.plays].after)
  local counted = tally.of(match)
  lu.assertEquals({ counted.opponent, counted.result }, { "Bea", match.winner == "red" and 1 or 0 })
  local say = driver:hotspots("say")[1]
  driver:point(say.x + 9, say.y + 9)
  driver:tap("mouse", "left")
  driver:click("Good game")
  await(function() return table.concat(friend.heard):find('"shout":6') end)
  driver:click("Rematch")
  sees("Rematch offered")
  friend:send({ type = "rematch", round = 1 })
  await(function() return driver:game().phase ~= "over" end)
  lu.assertEquals(driver:game().match.plays, {})
end

function T.testAGuestPlaysDoublesOnTheHostsIceAndItGoesOnTheirCard()
  local choices = { mode = "doubles", ends = 2, level = "league", set = { "curl=0.011" } }
  local host, guest = hosting.seats(server.page, choices)
  friend = hosting.player(host, "Ada"):join()
  driver = Driver.open({})
  driver.settings.delivery = "direct"
  driver:click("Play a friend")
  driver.ui.window:copy(links.write(guest, guest.secret))
  driver:click("Paste a link")
  sees("own ice")
  local game = driver:game()
  local asked = 0
  await(function()
    -- The last choice is the power play, for as long as there is one.
    if game.phase == "deciding" then
      asked = asked + 1
      driver:wait(0.5)
      driver:keys("Up", "Return")
    elseif game.phase ~= "waiting" and game.phase ~= "over" then
      driver:keys("Space")
    end
    lu.assertEquals(game.match.knobs.curl, 0.011)
    return game.phase == "over"
  end, true)
  local match = archive.open(archive.list()[1].path)
  local chosen = 0
  for _, play in ipairs(match.plays) do
    chosen = chosen + (play.team == "yellow" and play.choice and 1 or 0)
  end
  lu.assertEquals(chosen, asked)
  lu.assertNil(verify.match(match))
  local counted = tally.of(match)
  lu.assertEquals(
    { counted.opponent, counted.result },
    { "Ada", match.winner == "yellow" and 1 or 0 }
  )
end

function T.testANameIsAskedForOnlyOnceTheFriendIsAway()
  begin({ ends = 1, level = "exact" })
  if driver:game().phase == "aiming" then driver:keys("Space") end
  sees("Bea is calling the shot")
  local bea = friend
  friend = nil
  bea:leave()
  sees("Give your name")
  driver:click("Give your name")
  driver:send({ type = "text", name = "Ada" })
  driver:keys("Return")
  friend = bea
  await(function() return bea.standing.names.red == "Ada" end)
end

function T.testAnInvitationCanBeCancelledUntilItIsOpened()
  local seat = invite({})
  driver:click("Cancel the game")
  sees("Invite a friend")
  lu.assertStrContains(hosting.player(seat):refused(), "no such game")
  driver:click("Invite a friend")
  sees("Start now")
  driver:click("Start now")
  driver:keys("P")
  driver:click("Cancel the game")
  await(function() return driver:screen() == "title" end)
  lu.assertEquals({ platform.list(server.folder), (seats.list()) }, { {}, {} })

  local red, yellow = hosting.pair(server.page, {})
  for _, player in ipairs({ red, yellow }) do
    player:send({ type = "withdraw" })
    lu.assertStrContains(player:refused(), "the game is on")
  end
end

function T.testWhatIsChosenForAFriendLeavesPlayAsItWas()
  driver = Driver.open({ ends = 5, ice = "sweep" })
  driver:click("Play a friend")
  driver:keys("Down", "Right")
  driver:click("Two players")
  local match = driver:game().match
  lu.assertEquals({ match.ends, match.iceFile.name }, { match.mode.ends, match.mode.ice })
  lu.assertNotEquals(match.modeFile.name, "hammer")
  lu.assertEquals({ driver.settings.choices.ends, driver.settings.choices.mode }, { 5 })
end

function T.testOwnSweepingNeedsNoAnswerAndCountsOnceTheLineIsBack()
  begin({ ends = 1, level = "exact" })
  local game = reaches("aiming", true)
  local number = #game.match.plays + 1
  server.process:kill("sigkill")
  sees("Reconnecting")
  driver.settings.delivery = "stroke"
  driver.ui.input.device = "mouse"
  hands.throw(driver, hands.perfect, 1)
  driver:wait(0.5)
  driver:hold("mouse", "left", 0.5)
  lu.assertTrue(game.stage.slide.sweepLeft < game.match.knobs.sweepBudget)
  driver:wait(20)
  local swept = game.turn.thrown.sweep[1]
  lu.assertEquals(game.phase, "sliding")
  server = hosting.serve({ folder = server.folder, port = server.port })
  reaches("resting")
  lu.assertAlmostEquals(game.match.plays[number].shot.sweep[1], swept, 1e-3)
end

function T.testAFriendsBroomAndSweepingAreSeenAsTheyHappen()
  begin({ ends = 1, level = "exact" })
  local game = driver:game()
  if game.phase == "aiming" then driver:keys("Space") end
  reaches("waiting")
  await(function() return friend:isUp() end)
  local called = { speed = 2, broom = 0.75, turn = 1, sweep = { { 0, 2 } } }
  friend:send({ type = "aim", shot = called, isDelivering = true })
  sees("Bea is delivering")
  lu.assertEquals(game.following.aim.broom, 0.75)
  -- It is shown with the sweeping that it counts on, as they see it.
  lu.assertEquals(display.scene(game).try.report.sweep, called.sweep)
  friend:throw(3)
  friend:sweep(1, true)
  friend:sweep(4, true)
  await(function() return game.stage.slide and game.stage.slide.shooter.swept end)
  -- It goes no further than its sweepers have said, and cannot be skipped.
  driver:keys("Space")
  driver:wait(5)
  lu.assertAlmostEquals(game.stage.slide.sheet:time(), 4, 1e-6)
  friend:send({ type = "shout", shout = 4 })
  sees("Bea: Hurry hard!")
  friend:sweep(5, false, true)
  reaches("resting")
  lu.assertEquals(
    game.match.stones[#game.match.stones],
    friend.plays[#game.match.plays].after[#game.match.stones]
  )
end

function T.testTheTitleSaysWhoseTurnItIsAndAMissedStoneIsShown()
  local seat = invite({ ends = 1, level = "exact" })
  driver:click("Start now")
  await(function() return driver:game() end)
  if driver:game().phase == "aiming" then driver:keys("Space") end
  sees("Waiting for your friend")
  local made = #driver:game().match.plays
  reopen()
  driver:sees("Not opened yet")
  lu.assertEquals(uv.fs_stat(files.modFolder() .. "/friends").mode & tonumber("077", 8), 0)
  friend = hosting.player(seat, "Bea"):join()
  hosting.play({ friend }, made + 1)
  friend:leave()
  friend = nil
  reopen()
  sees("Your turn")
  driver:click("v Bea")
  local game = reaches("sliding")
  lu.assertEquals({ #game.match.plays, game.stage.slide.shot.team }, { made, "yellow" })
  reaches("aiming")
  driver:keys("T", "R")
  driver:sees("with a friend cannot be started again")
  lu.assertFalse(driver.tuning.open == true)
  driver:keys("P")
  driver:keys("Up", "Up", "Right", "Return")
  driver:click("Concede")
  sees("Bea wins")
end

function T.testAStoneThrownWithTheLineDownOutlivesAQuit()
  begin({ ends = 1, level = "exact" })
  local number = #reaches("aiming", true).match.plays + 1
  hosting.kill(server)
  driver:keys("Space")
  reopen()
  server = hosting.serve({ folder = server.folder, port = server.port })
  driver:click("v Bea")
  await(function() return friend.stones[number] end)
  lu.assertNotEquals(driver:game().phase, "aiming")
end

function T.testAGameThatWasStoredInFormat1GoesOn()
  local id = "1043388b213f93451979"
  local stored = ("%s/tests/data/friends-1/%s.json"):format(files.home, id)
  local seat = scratch.read(stored):gsub("8420", server.port)
  hosting.kill(server)
  scratch.put(("%s/%s.jsonl"):format(server.folder, id), scratch.read(stored .. "l"))
  scratch.put(("%s/friends/%s.json"):format(files.modFolder(), id), seat)
  server = hosting.serve({ folder = server.folder, port = server.port })
  driver = Driver.reopen({})
  driver:click("v Bea")
  -- The seat has a stone that the server never heard of.
  friend = hosting.player({ page = server.page, id = id, secret = seats.read(id).invitation })
  await(function() return friend.stones[7] end)
  lu.assertAlmostEquals(friend.stones[7].speed, 2.54013, 1e-5)
  lu.assertEquals({ #driver:game().match.plays, driver:game().match.level.name }, { 6, "elite" })
end

function T.testARefusedStoneIsThrownAgain()
  begin({ ends = 1, level = "exact" })
  local game = reaches("aiming", true)
  local made = #game.match.plays
  local path = ("%s/%s.jsonl"):format(server.folder, friend.seat.id)
  local file = assert(uv.fs_open(path, "r", 0))
  assert(require("host.disk").lock(file, false))
  driver:keys("Space")
  sees("The server could not store it")
  reaches("aiming")
  uv.fs_close(file)
  driver:keys("Space")
  reaches("resting")
  lu.assertEquals(#game.match.plays, made + 1)
end

function T.testNoCallThatAFriendCanSendBreaksTheScreen()
  begin({ ends = 1, level = "exact" })
  local game = reaches("aiming", true)
  driver:keys("Space")
  reaches("waiting")
  await(function() return friend:isUp() end)
  local sweeps = { {}, { { 5, 1 } }, { { 3, 4 }, { 0, 3.5 } }, { { 0, 1000 } } }
  for i, speed in ipairs({ 0, 1e-9, 0.5, 2.5, 10, 3, 2.6, 2.7 }) do
    local shot = { speed = speed, broom = i % 2 * SHEET.widestBroom, turn = i % 3 - 1 }
    shot.sweep = sweeps[i % #sweeps + 1]
    friend:send({ type = "aim", shot = shot, isDelivering = false })
    await(
      function() return friend.refusal or game.visit.aim and game.visit.aim.shot.speed == speed end
    )
    driver:wait(1)
    friend.refusal = nil
    friend:join()
    lu.assertEquals(driver:screen(), "play")
    lu.assertStrContains(driver:screenText(), "Bea is")
  end
end

function T.testARematchThatOvertakesAWatcherLeavesNoRecord()
  local red, yellow = hosting.pair(server.page, { ends = 1, level = "exact" })
  driver = Driver.open({})
  driver:click("Play a friend")
  driver.ui.window:copy(links.write(red.seat))
  driver:click("Paste a link")
  sees("is calling the shot")
  hosting.play({ red, yellow })
  local game = reaches("sliding")
  for _, player in ipairs({ red, yellow }) do
    player:send({ type = "rematch", round = 1 })
  end
  red:await(function() return red.round == 2 end)
  await(function() return driver:game() ~= game end)
  lu.assertEquals({ archive.list(), driver:game().match.plays }, { {}, {} })
end

function T.testALinkIsPastedAndAWatcherOnlyWatches()
  local red, yellow = hosting.pair(server.page, { ends = 1, level = "exact" })
  hosting.play({ red, yellow }, 2)
  driver = Driver.open({})
  driver:click("Play a friend")
  driver.ui.window:copy("hello")
  driver:click("Paste a link")
  driver:sees("not the link of a game")
  driver.ui.window:copy(links.write({ page = server.page, id = ("0"):rep(20) }))
  driver:click("Paste a link")
  sees("There is no such game")
  driver:click("Back")
  driver.ui.window:copy(links.write(red.seat))
  driver:click("Paste a link")
  sees("Watching: Hammer, 1 end, exact")
  sees("is calling the shot")
  hosting.play({ red, yellow })
  reaches("over")
  lu.assertEquals({ archive.list(), (seats.list()) }, { {}, {} })
end

return T
