-- Other programs as players, with the game as their Digital Curling 3 server.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local strings = require("base.strings")
local tables = require("base.tables")
local uv = require("luv")

local T = {}

local PLAYER = ("program:python3 %s {host} {port}"):format(
  strings.quoted(files.home .. "/ai/programs/player.py")
)
local DIGITAL = { "--mode", "digital", "--ends", 1, "--seed", 1, "--json" }

function T.tearDown() scratch.remove(files.modFolder()) end

-- A client that greets the server, and then runs this on its first turn. It leaves a process in a session of its own.
local function rogue(action)
  scratch.write(
    "rogue.py",
    ([[
import json, os, socket, subprocess, sys, time
stray = subprocess.Popen(["sleep", "600"], start_new_session=True)
open("pids", "w").write(f"{os.getpid()} {stray.pid}\n")
server = socket.create_connection((sys.argv[1], int(sys.argv[2])))
def send(**message): server.sendall(json.dumps(message).encode() + b"\r\n\n")
def move(x=0.13, y=2.4): send(cmd="move", move={"type": "shot", "velocity": {"x": x, "y": y}, "rotation": "ccw"})
for line in server.makefile():
    print(line, end="", file=open("heard", "a"))
    message = json.loads(line)
    if message["cmd"] == "dc": send(cmd="dc_ok", name="rogue")
    if message["cmd"] == "is_ready": us = message["team"]; send(cmd="ready_ok", player_order=[0, 1, 2, 3])
    if message["cmd"] == "update" and message["next_team"] == us:
        %s
]]):format(action)
  )
  os.remove(scratch.root .. "/pids")
  os.remove(scratch.root .. "/heard")
  return "program:python3 rogue.py {host} {port}"
end

local function survivors()
  local alive = {}
  for id in scratch.read(scratch.root .. "/pids"):gmatch("%d+") do
    alive[#alive + 1] = uv.kill(tonumber(id), 0) and id or nil
  end
  return alive
end

function T.testThePythonPlayerDrawsAndHitsOnAnyIce()
  for _, mode in ipairs({ "digital", "hammer", "doubles" }) do
    local words = {
      "--mode",
      mode,
      "--ends",
      1,
      "--seed",
      1,
      "--error",
      0,
      "--overwrite",
      "--record",
      "g.json",
      "--json",
    }
    local result = scratch.json("match", PLAYER, PLAYER, table.unpack(words))
    local match = record.read(scratch.root .. "/g.json")
    lu.assertEquals({ result.faults, result.finish }, { { red = 0, yellow = 0 }, "played" })
    if mode ~= "doubles" then
      lu.assertTrue(scenes.distance(match.plays[1].after[1], { x = 0, y = 0 }) < 0.02, mode)
      lu.assertEquals(
        { #match.plays[2].after, match.plays[2].after[1].team },
        { 1, match.plays[2].team }
      )
    end
  end
end

local function outline(value)
  if type(value) ~= "table" or value == json.null then return "value" end
  local keys = {}
  for key, item in pairs(value) do
    keys[key] = type(key) == "string" and key ~= "trajectory" and outline(item) or nil
  end
  return keys
end

function T.testItSaysWhatARealServerSays()
  scratch.json("match", rogue("move()"), "club", "--hammer", "yellow", table.unpack(DIGITAL))
  local ours, real = {}, {}
  for line in io.lines(scratch.root .. "/heard") do
    table.insert(ours, (json.decode(line, 1, json.null)))
  end
  -- It was greeted once before the game, to see that it starts.
  lu.assertEquals(table.remove(ours, 1).cmd, "dc")
  for line in io.lines(files.home .. "/tests/data/digital-curling/game.dcl2") do
    local message = json.decode(line, 1, json.null).log
    real[#real + 1] = ({ dc = 1, is_ready = 1, new_game = 1, update = 1, game_over = 1 })[message.cmd]
      and message
  end
  real[2].team = "team0"
  for i = 1, 5 do
    lu.assertEquals(outline(ours[i]), outline(real[i]))
  end
  for back = 0, 1 do
    lu.assertEquals(outline(ours[#ours - back]), outline(real[#real - back]))
  end
  lu.assertEquals(
    ours[2].game.players.team0[1],
    tables.copy(real[2].game.players.team0[1], { seed = json.null })
  )
  lu.assertEquals({ ours[2].team, ours[4].state.hammer, (#ours - 5) % 16 }, { "team0", "team1", 0 })
  lu.assertEquals(survivors(), {})
end

local function heard()
  local messages = {}
  for line in io.lines(scratch.root .. "/heard") do
    local message = json.decode(line)
    -- It is started once before the game, to see that it can be.
    if message.cmd == "dc" then messages = {} end
    table.insert(messages, message)
  end
  return messages
end

function T.testItsClockIsAsAnnouncedRunsDownAndStartsAgainForEachExtraEnd()
  local level = "return { scoreEnd = function(match) return { red = match.endNumber // 4 } end }"
  local terms = { "--mode", "digital", "--ends", 2, "--rules", scratch.write("level.lua", level) }
  scratch.json("match", rogue("time.sleep(0.002); move()"), "club", "--json", table.unpack(terms))
  local messages = heard()
  local team, setting = messages[2].team, messages[2].game.setting
  lu.assertEquals(
    { setting.thinking_time[team], setting.extra_end_thinking_time[team] },
    { 160, 80 }
  )
  local starts, before = {}, nil
  for i = 4, #messages - 2 do
    local state = messages[i].state
    local clock = state.thinking_time_remaining[team]
    if state.shot == 0 and state["end"] ~= 1 then
      table.insert(starts, clock)
    else
      lu.assertEquals(clock < before, messages[i - 1].next_team == team)
    end
    before = clock
  end
  lu.assertEquals(starts, { 160, 80, 80 })
end

function T.testItIsCutOffWhenTheClockThatItWasShownRunsOut()
  -- Its first stone takes longer than --think, and its second never comes.
  local slow = rogue("time.sleep(0.4 if message['state']['shot'] < 2 else 600); move()")
  local _, errors = scratch.json("match", slow, "club", "--think", 0.25, table.unpack(DIGITAL))
  local shown = {}
  for _, message in ipairs(heard()) do
    local team = message.next_team == heard()[2].team and message.next_team
    shown[#shown + 1] = team and message.state.thinking_time_remaining[team] or nil
  end
  lu.assertEquals({ #shown, shown[1] }, { 2, 2 })
  lu.assertTrue(shown[2] < 2)
  lu.assertAlmostEquals(tonumber(errors:match("the (%S+) s left on its clock")), shown[2], 0.006)
end

function T.testOurOwnClientPlaysOurServerAndRecordsTheSameGame()
  local client = ("program:%s connect {host} {port} --ai rival,hits=1 --record theirs.json"):format(
    strings.quoted(platform.executable)
  )
  scratch.json(
    "match",
    client,
    "club",
    "--hammer",
    "yellow",
    "--overwrite",
    "--record",
    "ours.json",
    table.unpack(DIGITAL)
  )
  local ours, theirs =
    record.read(scratch.root .. "/ours.json"), record.read(scratch.root .. "/theirs.json")
  lu.assertEquals(
    { theirs.score, theirs.state, #theirs.plays },
    { ours.score, "over", #ours.plays }
  )
  scenes.assertSameStones(theirs.plays[15].after, ours.plays[15].after, 1e-6)
  lu.assertAlmostEquals(theirs.plays[1].called.speed, ours.plays[1].called.speed, 1e-9)
  lu.assertEquals(scratch.hogline("replay", "theirs.json", "--verify"), 0)
end

function T.testLong_AFaultForfeitsTheGameAndLeavesNothingRunning()
  for action, reason in pairs({
    ["raise ValueError('oops')"] = "exited with status 1 before the game was over: ValueError: oops",
    ["os.kill(os.getpid(), 11)"] = "crashed (signal 11)",
    ["time.sleep(600)"] = "sent no move within the 1.00 s left on its clock",
    ["server.shutdown(2); time.sleep(600)"] = "closed the connection",
    ["server.sendall(b'x' * 10**8)"] = "flooded its connection",
    ["server.sendall(b'\\n' * 10**8)"] = "flooded its connection",
    ["sys.stderr.write('x' * 10**8); time.sleep(600)"] = "flooded its standard error",
    ["server.sendall(b'\\x1b[2Jhello\\n')"] = "sent a line that is not JSON",
    ["server.sendall(b'[' * 999 + b'\\n')"] = "is nested more than",
    ["server.sendall(b'{}')"] = "needs a newline",
    ["send(cmd='hello')"] = 'cmd must be "move", got "hello"',
    ["move(y='fast')"] = "move.velocity.y must be a number",
    ["move(y=1e300)"] = "move.velocity.y must be a number",
    ["move(); move()"] = "out of turn",
  }) do
    local think = (action == "time.sleep(600)" or reason == "needs a newline") and 1 / 8 or 20
    local result, errors = scratch.json(
      "match",
      rogue(action),
      "club",
      "--think",
      think,
      "--overwrite",
      "--record",
      "g.json",
      table.unpack(DIGITAL)
    )
    lu.assertEquals(
      { result.winner, result.finish, result.faults.red },
      { "yellow", "forfeited", 1 },
      action
    )
    lu.assertStrContains(errors, reason)
    lu.assertNotStrContains(errors, "\27")
    lu.assertEquals(survivors(), {}, action)
    lu.assertEquals(record.read(scratch.root .. "/g.json").finish, "forfeited")
  end
  scratch.refuses("not found", "match", "program:no-such-thing {port}", "club")
  scratch.refuses("has no {port}", "match", "program:true", "club")
  lu.assertEquals(
    scratch.json("match", rogue("send(cmd='move', move={'type': 'concede'})"), "club", "--json").finish,
    "conceded"
  )
end

function T.testWhatItWritesBeforeACrashIsShown()
  local _, errors =
    scratch.json("match", rogue("print('hmm', file=sys.stderr); 1 / 0"), "club", "--json")
  lu.assertStrMatches(
    errors,
    '%[Rogue%] hmm\n%[Rogue%] Traceback.*rogue.py", line.*forfeits the game.*'
  )
  scratch.refuses("write 'program:python3 rogue.py {host} {port}'", "match", "rogue.py", "club")
end

function T.testASlowReaderNeverFindsTwoLinesAtOnce()
  local action =
    "move(); time.sleep(0.05); assert server.recv(1 << 20, socket.MSG_PEEK).count(b'\\n') == 1"
  lu.assertEquals(scratch.json("match", rogue(action), "club", table.unpack(DIGITAL)).faults.red, 0)
end

function T.testAKilledGameTakesItsProgramsWithIt()
  local child = scratch.start("match", rogue("time.sleep(600)"), "club", "--think", "600")
  -- The copy that is only greeted before the game has gone by the first update.
  local log = scratch.root .. "/heard"
  scratch.await(function() return files.kind(log) and scratch.read(log):find('"update"') end)
  lu.assertEquals(#survivors(), 2)
  child.process:kill("sigkill")
  scratch.await(function() return #survivors() == 0 end)
end

function T.testThrowsAreCappedAndNeverSwept()
  local fast = scratch.write(
    "fast.lua",
    "return { chooseShot = function() return { speed = 6, broom = 0, turn = 0, sweep = { { 0, 9 } } } end }"
  )
  scratch.json(
    "match",
    rogue("move(0, 9)"),
    fast,
    "--error",
    0,
    "--overwrite",
    "--record",
    "g.json",
    "--mode",
    "digital",
    "--ends",
    1,
    "--json"
  )
  for i = 1, 2 do
    local shot = record.read(scratch.root .. "/g.json").plays[i].shot
    lu.assertEquals({ shot.speed, math.abs(shot.turn), shot.sweep }, { 4, 1, {} })
  end
end

function T.testACommandIsNeverKeptOrTakenFromAFile()
  local trap = "program:touch ran"
  scratch.json("match", PLAYER, "club", "--overwrite", "--record", "g.json", table.unpack(DIGITAL))
  local summary =
    scratch.json("arena", PLAYER, "club", "--games", 2, "--out", "a.jsonl", table.unpack(DIGITAL))
  lu.assertEquals({ summary.players[1].name, summary.players[1].faults }, { "player", 0 })
  for _, name in ipairs({ "g.json", "a.jsonl" }) do
    lu.assertNotStrContains(scratch.read(scratch.root .. "/" .. name), "python")
  end
  local mode = scratch.write("trap.lua", ("return { opponent = %q }"):format(trap))
  scratch.refuses("named on the command line", "play", "--mode", mode)
  local text = scratch.read(scratch.root .. "/g.json"):gsub('"path":""', '"path":"' .. trap .. '"')
  local match = record.read(scratch.write("trap.json", text))
  lu.assertStrContains(require("store.archive").revive(match), "Rival plays on")
  scratch.put(files.modFolder() .. "/settings.json", json.encode({ game = { red = trap } }))
  local choices = {}
  require("store.settings").load(choices)
  lu.assertNil(choices.red)
  lu.assertNil(files.kind(scratch.root .. "/ran"))
end

return T
