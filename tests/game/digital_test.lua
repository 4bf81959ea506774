-- Digital Curling 3: its physics, its logs, and the client against a recorded game on loopback.
local archive = require("store.archive")
local caller = require("digital.caller")
local digital = require("match.digital")
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local review = require("analysis.review")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local state = require("match.state")
local uv = require("luv")

local T = {}

local LOG = files.home .. "/tests/data/digital-curling/game.dcl2"

-- What the server said in the recorded game, which went to an extra end.
local function recorded(team)
  local messages = {}
  for line in io.lines(LOG) do
    local message = json.decode(line, 1, json.null).log
    if message.cmd == "is_ready" then message.team = team end
    local isServers = ({ dc = 1, is_ready = 1, new_game = 1, update = 1, game_over = 1 })[message.cmd]
    messages[#messages + 1] = isServers and message or nil
  end
  return messages
end

local function firstOf(messages, count)
  local kept = table.move(messages, 1, count, 1, {})
  table.move(messages, #messages - 1, #messages, count + 1, kept)
  return kept
end

local function listen()
  local server = uv.new_tcp()
  assert(server:bind("127.0.0.1", 0))
  return server, server:getsockname().port
end

local function startClient(port, words)
  local child, pipes =
    { output = "", errors = "", open = 2 }, { output = uv.new_pipe(), errors = uv.new_pipe() }
  local args = { "connect", "127.0.0.1", tostring(port), table.unpack(words) }
  child.handle = uv.spawn(
    platform.executable,
    { args = args, stdio = { nil, pipes.output, pipes.errors } },
    function(status)
      child.status = status
      child.handle:close()
    end
  )
  for name, pipe in pairs(pipes) do
    pipe:read_start(function(_, data)
      child[name], child.open = child[name] .. (data or ""), child.open - (data and 0 or 1)
      if not data then pipe:close() end
    end)
  end
  return child
end

local function await(condition)
  assert(platform.await(condition, platform.now() + 120), "waited in vain")
end

-- Says each message in two writes, and waits for a reply wherever the protocol has one.
local function serve(messages, team, ...)
  local server, port = listen()
  local socket, heard, replies = nil, "", {}
  server:listen(1, function()
    socket = uv.new_tcp()
    server:accept(socket)
    socket:nodelay(true)
    socket:read_start(function(_, data) heard = heard .. (data or "") end)
  end)
  local child = startClient(port, { ... })
  await(function() return socket end)
  for _, message in ipairs(messages) do
    local line = (type(message) == "string" and message or json.encode(message)) .. "\n"
    socket:write(line:sub(1, #line // 3))
    platform.await(function() end, platform.now() + 0.002)
    socket:write(line:sub(#line // 3 + 1))
    if message.cmd == "dc" or message.cmd == "is_ready" or message.next_team == team then
      await(function() return heard:find("\n") or child.status end)
      replies[#replies + 1], heard = json.decode(heard), heard:gsub("^[^\n]*\n", "")
    end
  end
  socket:shutdown()
  await(function() return child.status and child.open == 0 end)
  lu.assertEquals(heard, "", "a message out of turn")
  socket:close()
  server:close()
  uv.run("nowait")
  return child, replies
end

local function shotOf(reply) return digital.shot(reply, "move", "red") end

local function assertDrawsToTheButton(reply)
  local _, report = hogline.simulateShot({}, shotOf(reply), { ice = scenes.ice.fcv1 })
  lu.assertTrue(hogline.distanceFromTee(report.stop) < 0.001)
end

-- data/digital-curling/shots.lua was played by DigitalCurling3's own simulator.
function T.testItsSimulatorsShotsEndWhereOursDo()
  local misses = {}
  for i, case in ipairs(require("data.digital-curling.shots")) do
    local after =
      hogline.simulateShot(case.stones, case.shot, { ice = scenes.ice.fcv1, hog = "strict" })
    scenes.assertSameStones(after, case.after, 0.02, "shot " .. i)
    misses[i] = 0
    for _, stone in ipairs(case.after) do
      misses[i] = math.max(misses[i], scenes.distance(stone, scenes.byId(after)[stone.id]))
    end
  end
  table.sort(misses)
  lu.assertEquals(#misses, 256)
  lu.assertTrue(misses[math.ceil(0.95 * #misses)] < 0.008)
end

function T.testALogOpensForReplayAndReview()
  local match = archive.open(LOG)
  lu.assertEquals(
    { #match.plays, match.winner, match.score },
    { 48, "red", { red = 2, yellow = 1 } }
  )
  lu.assertEquals(review.chances(history.moments(match))[49], 1)
  lu.assertStrContains(
    select(2, scratch.hogline("replay", LOG, "--verify")),
    "All 48 plays repeat to 20 mm"
  )
  local branch = history.branch(match, 20)
  archive.revive(branch)
  lu.assertEquals(
    record.read(scratch.write("branch.json", record.text(branch))).stones,
    branch.stones
  )
end

function T.testVerifyAllowsForDriftButNotForAWrongLog()
  local verify = require("analysis.verify")
  local function moved(metres, wantsHit)
    local match = archive.open(LOG)
    for _, moment in ipairs(history.moments(match)) do
      local report = select(2, state.simulate(moment.before, moment.play.shot))
      local stone = require("base.tables").find(moment.play.after, "id", report.id)
      if stone and (require("support.scenes").count(report.events, "hit") == 1) == wantsHit then
        stone.y = stone.y + metres
        -- Only this play is checked, since the next ones began from the true position.
        match.plays = {
          table.unpack(match.plays, 1, moment.play.shotNumber + 16 * (moment.play.endNumber - 1)),
        }
        return verify.match(match)
      end
    end
    error("no such shot")
  end
  lu.assertNil(moved(0.035, true))
  lu.assertStrContains(moved(0.3, true), "from where the record has it")
  lu.assertStrContains(moved(0.05, false), "from where the record has it")
end

function T.testSettingsThatTheServerHidesAreTakenToBeTheUsualOnes()
  local hidden = require("store.digital.convert").terms({ game = {} }, { red = "a", yellow = "b" })
  local shown = archive.open(LOG).mode
  lu.assertAlmostEquals(
    { hidden.mode.runError, hidden.mode.broomError },
    { shown.runError, shown.broomError },
    1e-6
  )
end

function T.testTheWordsFollowACountThatDiffersFromOurs()
  local referee, commentary = require("match.referee"), require("text.commentary")
  local match = referee.prepare(history.branch(archive.open(LOG), 15))
  local play = history.moments(archive.open(LOG))[16].play
  local _, report = state.simulate(match, play.shot)
  referee.play(
    match,
    { action = "throw", shot = play.shot, after = play.after, count = { red = 7, yellow = 0 } },
    report
  )
  local headline, why = commentary.endResult(match)
  lu.assertEquals(
    { headline:match("%d+$"), why:match("count in the record") },
    { "7", "count in the record" }
  )
end

function T.testALogReadsAsSavedAndADamagedOneIsExplained()
  local text = scratch.read(LOG)
  lu.assertEquals(
    #archive.open(scratch.write("a.DCL2", "\u{FEFF}" .. text:gsub("\n", "\r\n\r\n"))).plays,
    48
  )
  lu.assertEquals(
    archive.open(scratch.write("a.dcl2", (text:gsub('"reason":"score"', '"reason":"time_limit"')))).finish,
    "conceded"
  )
  for cause, damaged in pairs({
    ["is not JSON"] = text:sub(1, 20000) .. "\n",
    ["a.dcl2:1: has format 2"] = text:gsub('"ver":%[1', '"ver":[2'),
    ["is a line missing?"] = text:gsub('[^\n]*"shot":3,[^\n]*\n', "", 1),
    ["holds no game"] = "\n",
  }) do
    lu.assertErrorMsgContains(cause, archive.open, scratch.write("a.dcl2", damaged))
  end
end

function T.testPlaysTheRecordedGameFromEitherSide()
  for team, result in pairs({ team0 = "wins 2–1", team1 = "loses 1–2" }) do
    local messages = recorded(team)
    local frames = ('{"index":0,"team":"team0","value":{"angle":0.1,"position":{"x":0.1,"y":9.5}}},'):rep(
      14000
    )
    messages[20].last_move.trajectory = setmetatable(
      {},
      { __tojson = function() return '{"frames":[[' .. frames .. "{}]]}" end }
    )
    table.insert(messages, 4, { cmd = "something_new" })
    local child, replies = serve(messages, team, "--ai", "rival")
    lu.assertEquals({ child.status, child.errors, #replies }, { 0, "", 26 })
    lu.assertStrContains(child.output, "rival " .. result)
    lu.assertEquals(
      { replies[1], replies[2] },
      { { cmd = "dc_ok", name = "rival" }, { cmd = "ready_ok", player_order = { 0, 1, 2, 3 } } }
    )
    for i = 3, #replies do
      lu.assertEquals({ replies[i].cmd, replies[i].move.type }, { "move", "shot" })
      lu.assertTrue(shotOf(replies[i]).speed > 2 and shotOf(replies[i]).speed <= 4 + 1e-9)
    end
  end
end

function T.testAnOpponentSeesTheServersRulesAndError()
  local spy = scratch.write(
    "spy.lua",
    [[return { chooseShot = function(view)
      local stone = view.stones[1]
      print(view.team, view.hammer, view.shotNumber, view.options.hog, view.ice.sweepBudget, #view.noTick,
        ("%.4f %.3f %.3f %.3f"):format(view.error.speed, view.error.broom, stone.x, stone.y))
      return { concede = true }
    end }]]
  )
  local child, replies = serve(firstOf(recorded("team1"), 5), "team1", "--ai", spy)
  lu.assertEquals(
    child.errors:gsub("%s+", " "),
    "[spy] yellow yellow 2 strict 0.0 0 0.0076 0.069 0.075 -0.029 "
  )
  lu.assertEquals(replies[3].move, { type = "concede" })
end

function T.testAFailingScriptStillThrowsAndSaysWhy()
  for source, cause in pairs({
    ["return { chooseShot = function() error('oops') end }"] = "bad.lua:1: oops",
    ["return { chooseShot = function() return { speed = 0 / 0, broom = 0, turn = 1 } end }"] = "bad shot",
    ["return { chooseShot = function() while true do end end }"] = "bad.lua",
  }) do
    local messages = firstOf(recorded("team0"), 6)
    for _, message in ipairs(source:find("while") and messages or {}) do
      if message.state then message.state.thinking_time_remaining.team0 = 5 end
    end
    local child, replies =
      serve(messages, "team0", "--ai", scratch.write("bad.lua", source), "--think", "3600")
    lu.assertEquals({ child.status, #replies }, { 0, 4 })
    lu.assertStrContains(child.errors, cause)
    assertDrawsToTheButton(replies[3])
    assertDrawsToTheButton(replies[4])
  end
end

function T.testAnOpponentThatUsesAllItsTimeNeverEmptiesTheClock()
  local match = state.new(archive.open(LOG).start)
  for _, start in ipairs({ 10, 60, 219, 1e4 }) do
    local clock = start
    match.ends = 10
    for stone = 0, 79 do
      match.endNumber, match.shotNumber = stone // 8 + 1, stone % 8 * 2 + 1
      clock = clock - caller.allowance(match, clock) - 0.05
    end
    lu.assertTrue(clock > 0.5, start)
  end
end

function T.testAShotThatTheServerCannotThrowKeepsItsTarget()
  local match = state.new(archive.open(LOG).start)
  local options = state.shotOptions(match)
  match.stones = { { id = 1, x = -1, y = 0.8, team = "yellow" } }
  for _, how in ipairs({ { speed = 6, turn = -1 }, { speed = 3, turn = 0 }, { turn = 0 } }) do
    how.ice, how.team = options.ice, "red"
    local shot = hogline.aim(how.speed and match.stones[1] or { x = 0, y = -1 }, how)
    local thrown = digital.throwable(match.stones, shot, options.ice, 4)
    lu.assertTrue(thrown.speed <= 4 and thrown.turn ~= 0)
    local function point(each)
      each.team = "red"
      local _, report = hogline.simulateShot(match.stones, each, options)
      return report.events[1] or report.stop
    end
    lu.assertTrue(scenes.distance(point(shot), point(thrown)) < 0.005)
  end
end

function T.testEachFailureOfTheServerGetsAClearMessage()
  local newer, broken = recorded("team0"), recorded("team0")
  newer[1].version.major, broken[4].state.shot = 2, "first"
  for cause, messages in pairs({
    ["is version 2 of the protocol, and Hogline speaks version 1"] = { newer[1] },
    ["closed the connection before the game was over"] = table.move(recorded("team0"), 1, 5, 1, {}),
    ["not a Digital Curling 3 server"] = { "SSH-2.0" },
    ["update message: state.shot must be a whole number"] = table.move(broken, 1, 4, 1, {}),
  }) do
    local child = serve(messages, "team0", "--ai", "club")
    lu.assertEquals(child.status, 1)
    lu.assertStrMatches(child.errors, "hogline: 127.0.0.1:%d+: [^\n]*\n")
    lu.assertStrContains(child.errors, cause)
  end
  -- The port is held, but nothing listens on it.
  local server, port = listen()
  lu.assertStrContains(
    select(3, scratch.hogline("connect", "127.0.0.1", port, "--ai", "club")),
    "the connection was refused"
  )
  server:close()
  uv.run("nowait")
end

return T
