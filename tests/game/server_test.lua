-- hogline serve: what it tells, what it refuses, and what it keeps.
local chance = require("base.chance")
local files = require("base.files")
local hosting = require("support.hosting")
local json = require("dkjson")
local links = require("friends.links")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local scratch = require("support.scratch")
local socket = require("base.platform.socket")
local tables = require("base.tables")
local uv = require("luv")

local T = {}

local server

function T.setUp() server = hosting.serve() end
function T.tearDown() hosting.kill(server) end

local function restart(options)
  hosting.kill(server)
  server = hosting.serve(tables.copy({ folder = server.folder, port = server.port }, options))
end

-- The one whose turn it is, and the other.
local function inTurn(red, yellow)
  if red:isUp() then return red, yellow end
  return yellow, red
end

local function fileOf(player) return ("%s/%s.jsonl"):format(server.folder, player.seat.id) end

local function watcherOf(player) return hosting.player({ page = server.page, id = player.seat.id }) end

function T.testAWholeGameIsAnOrdinaryRecordAndARematchSwapsTheHammer()
  local red, yellow =
    hosting.pair(server.page, { ends = 1, level = "exact", set = { "curl=0.021" } })
  local watcher = watcherOf(red):join()
  hosting.play({ red, yellow, watcher })
  lu.assertEquals({ yellow.record, watcher.record }, { red.record, red.record })
  local match = record.open(red.record)
  lu.assertEquals(
    { match.state, match.knobs.curl, match.players.yellow.name },
    { "over", 0.021, "Bea" }
  )
  scratch.write("game.json", record.text(match))
  lu.assertEquals(scratch.hogline("replay", "game.json", "--verify"), 0)

  red:send({ type = "rematch", round = 1 })
  yellow:await(function() return yellow.standing.wantsRematch == "red" end)
  yellow:send({ type = "rematch", round = 1 })
  red:await(function() return red.round == 2 end)
  lu.assertNotEquals(red.heading.hammer, match.results[1].hammer)
  lu.assertEquals(red.heading.knobs.curl, 0.021)
end

function T.testNothingThatTheLevelHidesIsSentUntilItCanNoLongerHelp()
  local red, yellow = hosting.pair(server.page, { mode = "regulation", level = "elite", ends = 1 })
  local thrower = inTurn(red, yellow)
  thrower:throw(1)
  thrower:await(function() return thrower.stone end)
  local told = thrower.stone
  lu.assertNil(told.shot)
  lu.assertEquals({ told.glimpse.from, red.heading.seed, red.heading.level.iceSpread }, { 0, 0, 0 })
  -- Whoever has looked ahead cannot go back and sweep.
  thrower:sweep(20, false)
  thrower:sweep(2, true)
  thrower:sweep(21, false, true)
  thrower:await(function() return thrower.plays[1] end)
  lu.assertEquals(thrower.plays[1].shot.sweep, {})
  lu.assertNotEquals(thrower.plays[1].shot.speed, told.glimpse.release.speed)

  local stored = json.decode(scratch.read(fileOf(red)):match("[^\n]*"))
  lu.assertTrue(stored.game.level.iceSpread > 0)
  lu.assertNotStrContains(table.concat(thrower.heard), '"seed":' .. stored.game.seed)
end

function T.testASeatsSecretIsNeverStoredLoggedOrSent()
  local red, yellow = hosting.pair(server.page, { ends = 1 })
  local watcher = watcherOf(red):join()
  hosting.play({ red, yellow, watcher }, 2)
  local everything = server.logged .. scratch.read(fileOf(red))
  for _, player in ipairs({ red, yellow, watcher }) do
    everything = everything .. table.concat(player.heard)
  end
  lu.assertNotStrContains(everything, red.seat.secret)
  lu.assertNotStrContains(everything, yellow.seat.secret)
  lu.assertEquals(uv.fs_stat(fileOf(red)).mode & tonumber("077", 8), 0)
end

function T.testOnlyTheSeatWhoseTurnItIsCanPlay()
  local up, waiting = inTurn(hosting.pair(server.page, { ends = 1 }))
  waiting:throw(1)
  lu.assertStrContains(waiting:refused(), "not your turn")
  local watcher = watcherOf(up):join()
  watcher:throw(1)
  lu.assertStrContains(watcher:refused(), "a watcher cannot play")
  local stranger = hosting.player({ page = server.page, id = up.seat.id, secret = ("0"):rep(32) })
  lu.assertStrContains(stranger:refused(), "not for a seat")
  lu.assertStrContains(
    hosting.player({ page = server.page, id = ("0"):rep(20) }):refused(),
    "no such game"
  )
  up:send({ type = "act", round = 1, number = 1, choice = "concede" })
  waiting:await(function() return waiting.record end)
  lu.assertEquals(record.open(waiting.record).winner, waiting.standing.team)
end

function T.testAnOfferChoosesNoCode()
  local mode = scratch.write("mode.lua", "return {}")
  for field, value in pairs({
    mode = mode,
    ends = 13,
    knobs = { friction = -1 },
    level = { weightError = "x" },
  }) do
    local host = hosting.seats(server.page, {})
    host.offer[field] = value
    lu.assertStrContains(
      hosting.player(host):refused(),
      field == "knobs" and "friction" or field == "level" and "weightError" or field
    )
  end
  lu.assertEquals(platform.list(server.folder), {})
end

function T.testAStoneCountsThoughItsThrowerAndTheServerBothGo()
  local up, waiting = inTurn(hosting.pair(server.page, { ends = 1, level = "exact" }))
  up:throw(5, { isStroked = true })
  up:await(function() return up.stone end)
  up:leave()
  restart()
  waiting:await(function() return waiting.plays[1] end)
  lu.assertAlmostEquals(waiting.plays[1].shot.speed, up.stones[1].speed, 1e-6)
end

function T.testLong_AHundredGamesOutliveKillsAtRandom()
  local players = {}
  for i = 1, 100 do
    local host, guest =
      hosting.seats(server.page, { ends = 1, level = i % 2 == 0 and "league" or "exact" })
    players[2 * i - 1], players[2 * i] = hosting.player(host), hosting.player(guest)
  end
  local kills, nextKill = 0, 1
  hosting.await(function()
    local over, made = 0, 0
    for i, player in ipairs(players) do
      -- A friend has the link only once the server has the game.
      if i % 2 == 1 or players[i - 1].round then player:listen() end
      player:hurry(100 * i)
      if player.round then player.seat.offer = nil end
      assert(not player.refusal, json.encode(player.refusal))
      over = over + (player.record and 1 or 0)
      made = made + #player.plays
    end
    if made >= nextKill and over < #players then
      kills = kills + 1
      nextKill = made + 300 * chance.uniform(kills)
      uv.sleep(math.floor(20 * chance.uniform(kills, 2)))
      restart()
    end
    return over == #players
  end)
  lu.assertTrue(kills >= 5, kills)
  restart()
  for i = 1, #players, 2 do
    local again = hosting.player(players[i].seat):join()
    lu.assertEquals(
      { again.record, players[i + 1].record },
      { players[i].record, players[i].record }
    )
    for number, called in pairs(players[i].stones) do
      lu.assertAlmostEquals(again.plays[number].called.speed, called.speed, 1e-5)
    end
    again:leave()
  end
end

function T.testALineThatWasCutShortIsPassedOver()
  local red, yellow = hosting.pair(server.page, { ends = 1 })
  hosting.play({ red, yellow }, 3)
  hosting.kill(server)
  assert(io.open(fileOf(red), "a")):write('{"thrown":{"rou'):close()
  restart()
  hosting.play({ red, yellow })
  restart()
  lu.assertEquals(hosting.player(red.seat):join().record, red.record)
end

function T.testAFullDiskRefusesTheStoneAndLosesNothing()
  local red, yellow = hosting.pair(server.page, { ends = 1 })
  hosting.play({ red, yellow }, 3)
  local was = scratch.read(fileOf(red))
  -- A limit on the size of files fails a write half way, as a full disk does.
  restart({
    under = { "env", "--ignore-signal=XFSZ", "prlimit", ("--fsize=%d:unlimited"):format(#was + 20) },
  })
  red:leave()
  yellow:leave()
  local up = inTurn(red:join(), yellow:join())
  up:throw(1)
  lu.assertStrContains(up:refused(), "could not store it")
  lu.assertEquals(scratch.read(fileOf(red)), was)
  lu.assertEquals(scratch.run("prlimit", "--pid", server.pid, "--fsize=unlimited"), 0)
  hosting.play({ red, yellow })
  lu.assertEquals(red.record, yellow.record)
end

function T.testGamesAreLimitedAndIdleOnesGo()
  restart({ arguments = { "--games", 1, "--days", 2 } })
  local red = hosting.pair(server.page, {})
  lu.assertStrContains(
    hosting.player((hosting.seats(server.page, {}))):refused(),
    "the server is full"
  )
  local idle = os.time() - 3 * 86400
  assert(uv.fs_utime(fileOf(red), idle, idle))
  restart({ arguments = { "--games", 1, "--days", 2 } })
  lu.assertEquals(platform.list(server.folder), {})
  lu.assertEquals(hosting.pair(server.page, {}).standing.names, { red = "Ada", yellow = "Bea" })
end

function T.testALongMessageOrAFloodCostsOnlyItsOwnSocket()
  local red, yellow = hosting.pair(server.page, { ends = 1 })
  local long = red.socket
  socket.send(long, (" "):rep(5000))
  hosting.await(function() return long.hasEnded end)
  -- It is still sending when it is turned away, which must not cost it the reason.
  for _ = 1, 10 do
    local flooded = yellow:join().socket
    for _ = 1, 1000 do
      yellow:send({ type = "ping" })
    end
    hosting.await(function() return flooded.hasEnded end)
    lu.assertStrContains(table.concat(flooded.lines), "more than 40 messages a second")
    yellow:leave()
  end
  hosting.play({ red, yellow })
  lu.assertEquals(red.record, yellow.record)
end

local ODDITIES = {
  0,
  -1,
  0.5,
  1e308,
  -1e308,
  2 ^ 53,
  "",
  "concede",
  "../x",
  "\0\255",
  ("x"):rep(300),
  true,
  {},
  { {} },
  { 1, 2 },
  json.null,
}

local function spoilt(value, seed, share)
  if chance.uniform(seed, 0) < share then
    return ODDITIES[1 + math.floor(chance.uniform(seed, 1) * #ODDITIES)]
  end
  if type(value) ~= "table" then return value end
  local copy = {}
  for i, key in ipairs(tables.keys(value)) do
    copy[key] = key == "type" and value[key] or spoilt(value[key], 31 * seed % 1000003 + i, 0.08)
  end
  return copy
end

function T.testFuzzedMessagesHarmNothing()
  local red, yellow = hosting.pair(server.page, { ends = 1 })
  local rogues = { hosting.pair(server.page, { mode = "doubles", level = "elite" }) }
  for seed = 1, 600 do
    local rogue = rogues[seed % 2 + 1]:join()
    local number, shot = #rogue.plays + 1, rogue:call(seed)
    local fresh = hosting.player((hosting.seats(server.page, {})))
    local kinds = {
      {
        type = "act",
        round = rogue.round,
        number = number,
        called = shot,
        release = { isTimed = true },
      },
      {
        type = "act",
        round = rogue.round,
        number = number,
        called = shot,
        planned = tables.copy(shot, { sweep = { { 1, 2 } } }),
      },
      { type = "act", round = rogue.round, number = number, choice = "house" },
      { type = "sweep", number = number, time = seed / 50, areDown = true, isDone = seed % 3 == 0 },
      { type = "aim", shot = shot, isDelivering = false },
      { type = "shout", shout = 2 },
      { type = "name", name = "Cy" },
      { type = "withdraw" },
      { type = "rematch", round = rogue.round },
      fresh:hello(),
    }
    local kind = kinds[1 + math.floor(chance.uniform(seed, 9) * #kinds)]
    local text = json.encode(spoilt(kind, seed, 0))
    if seed % 10 == 0 then text = text:sub(1, seed % #text) end
    if kind.type == "hello" then
      rogue = fresh
      rogue.hasGreeted = true
      rogue:await(function() return rogue.socket.isOpen end)
    end
    local line = rogue.socket
    rogue.heard = {}
    socket.send(line, text)
    rogue:send({ type = "ping" })
    rogue:await(function() return line.hasEnded or table.concat(rogue.heard):find("pong") end)
    fresh:leave()
  end
  lu.assertTrue(#rogues[1].plays > 2)
  lu.assertNotStrContains(server.logged, "hogline: game")
  hosting.play({ red, yellow })
  restart()
  for _, name in ipairs(platform.list(server.folder)) do
    hosting.player({ page = server.page, id = name:match("%x+") }):join():leave()
  end
end

local function request(path, ...)
  local answer, hasEnded = "", false
  local line = uv.new_tcp()
  local lines = { ("GET %s HTTP/1.1"):format(path), "Host: 127.0.0.1:" .. server.port, ... }
  line:connect("127.0.0.1", tonumber(server.port), function()
    line:write(table.concat(lines, "\r\n") .. "\r\n\r\n")
    line:read_start(function(_, text)
      answer, hasEnded = answer .. (text or ""), not text
    end)
  end)
  scratch.await(function() return hasEnded or answer:find("\r\n\r\n") end)
  line:close()
  return tonumber(answer:match("^HTTP/%S+ (%d+)"))
end

function T.testItServesOnlyThePageAndOnlyItsOwnOrigin()
  scratch.write("site/page/service-worker.js", "")
  scratch.write("site/page/index.html", "page")
  scratch.write("site/private.html", "private")
  restart({ arguments = { "--page", scratch.root .. "/site/page" } })
  lu.assertEquals(request("/"), 200)
  for _, path in ipairs({
    "/../private.html",
    "/%2e%2e/private.html",
    "/..%2fprivate.html",
    scratch.root .. "/site/private.html",
  }) do
    lu.assertNotEquals(request(path), 200, path)
  end
  local function upgrade(origin)
    local key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    return request(
      "/games/0",
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      key,
      "Origin: " .. origin
    )
  end
  lu.assertEquals(upgrade("http://127.0.0.1:" .. server.port), 101)
  lu.assertEquals({ upgrade("https://elsewhere.example"), upgrade("null") }, { 403, 403 })
end

function T.testItListensOnLoopbackAndNamesWhatStopsIt()
  local listening = ("0100007F:%04X 00000000:0000 0A"):format(server.port)
  lu.assertStrContains(assert(io.open("/proc/net/tcp")):read("a"), listening)
  scratch.refuses(
    "cannot listen on 127.0.0.1, port " .. server.port,
    "serve",
    "--port",
    server.port
  )
  scratch.refuses("--bind must be an address", "serve", "--bind", "everywhere")
  scratch.refuses("does not hold the page", "serve", "--page", files.home)
end

function T.testItNeedsNoHomeIfItIsToldWhereToKeepItsGames()
  local homeless = scratch.write(
    "homeless.lua",
    [[
    require("base.platform").homeFolder = function() end
    require("luv").os_unsetenv("XDG_DATA_HOME")
    require("server").run = function() end
    os.exit(require("commands").main(arg))]]
  )
  lu.assertEquals(scratch.hogline("run", homeless, "serve", "--port", 0, "--data", "kept"), 0)
  scratch.refuses("there is no home folder", "run", homeless, "serve", "--port", 0)
end

function T.testJoinNamesALinkThatIsNotAGames()
  scratch.refuses("not the link of a game", "join", server.page)
  scratch.refuses("cut short", "join", server.page .. "#game=abc")
end

function T.testLinksAreReadAsPeopleSendThem()
  local id, secret = ("ab"):rep(10), ("cd"):rep(16)
  local seat = { page = "https://club.example/Curling/", id = id, secret = secret }
  lu.assertEquals(links.read(links.write(seat, secret)), seat)
  lu.assertEquals(
    links.read(
      (" HTTPS://Club.example/Curling/index.html?a=1#game=%s.%s.\r\n"):format(id:upper(), secret)
    ),
    seat
  )
  lu.assertEquals(links.socket(seat), "wss://club.example/Curling/games/" .. id)
end

return T
