-- Opponents that misbehave, each in its real child process.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local players = require("players")
local referee = require("match.referee")
local scratch = require("support.scratch")
local setup = require("store.setup")
local state = require("match.state")
local turn = require("turn")
local uv = require("luv")

local T = {}

local SHOT = "return { speed = 2.4, broom = -0.8, turn = 1 }"

local function newMatch()
  return referee.prepare(state.new(setup.terms({ level = "exact", seed = 1 })))
end

local function takeTurn(path, limits)
  local seat = players.seat({ kind = "script", path = path }, limits or {})
  local taken = turn.begin(newMatch(), seat, { explain = true })
  turn.advance(taken, true)
  taken.printed, taken.fault = players.takePrinted(seat), taken.fault and tostring(taken.fault)
  players.leave(seat)
  return taken
end

-- The body is on line 3.
local function thinking(body, limits)
  return takeTurn(
    scratch.write("mod.lua", "return {\nchooseShot = function(view)\n" .. body .. "\nend }"),
    limits
  )
end

local function faults(body, message, limits)
  lu.assertStrContains(thinking(body, limits).fault or "no fault", message)
end

function T.testEveryKindOfLoopIsStoppedAtItsLine()
  for _, loop in ipairs({
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "xpcall(error, function() while true do end end)",
    "setmetatable({}, { __gc = function() while true do end end }) collectgarbage()",
    "coroutine.wrap(function() while true do end end)()",
    "local _ = ('a'):rep(99):match(('a*'):rep(30) .. 'b')",
    "local _ = table.move({}, 1, 1 << 50, 2)",
  }) do
    faults(loop, "mod.lua:3: was still running after 1 s", { think = 1 })
  end
end

function T.testMemoryIsCappedTheEnginesToo()
  faults("local s = ('x'):rep(300 << 20)", "mod.lua:3: ran out of memory (the limit is 256 MB)")
  faults(
    "local t = {} while true do t = { t, 1, 2, 3 } end",
    "mod.lua:3: ran out of memory (the limit is 16 MB)",
    { memory = 16 }
  )
  faults(
    "local t = {} for i = 1, 1e4 do t[i] = require('hogline').ice() end",
    "mod.lua:3: ran out of memory",
    { memory = 8, think = 60 }
  )
  lu.assertNil(
    thinking("for _ = 1, 200 do local s = ('x'):rep(1 << 20) end " .. SHOT, { memory = 16 }).fault
  )
end

function T.testFilesAndTheSystemAreOutOfReach()
  faults("io.open('x', 'w')", "mod.lua:3: io is not available to opponents")
  faults("os.remove('x')", "mod.lua:3: os.remove is not available")
  faults("dofile('x')", "mod.lua:3: dofile is not available")
  faults("load('return debug')()", "mod.lua:3: debug is not available")
  faults("assert(load(string.dump(function() end)))", "attempt to load a binary chunk")
  for _, name in ipairs({ "luv", "io", "base.files", "hogline.core", "../mod" }) do
    faults(("require(%q)"):format(name), 'mod.lua:3: cannot require "' .. name)
  end
end

function T.testErrorsNameTheOpponentsOwnLine()
  faults("local x = view.nothing.here", "mod.lua:3: attempt to index a nil value (field 'nothing')")
  faults("local = 1", "mod.lua:3: <name> expected near '='")
  faults("error({})", "mod.lua:3: raised a table as an error")
  faults("local function f() return 1 + f() end f()", "mod.lua:3: stack overflow")
  faults("coroutine.yield()", "mod.lua:3: yielded")
  faults("view.ice:weightFor(-1)", "mod.lua:3: distance must be a number")
  faults(
    "local _ = require('skip').takeout(view, { x = 0, y = 0 }, { offset = {} })",
    "mod.lua:3: attempt to perform arithmetic on a table value (in skip/shots.lua:"
  )
  local long = ("folder/"):rep(12) .. "mod.lua"
  lu.assertStrContains(takeTurn(scratch.write(long, "\nerror('no')")).fault, long .. ":2: no")
end

function T.testABeginnersSlipsAreExplainedAtTheirLineEvenInATailCall()
  local function slips(call, message)
    faults("local skip = require('skip') return " .. call, "mod.lua:3: " .. message)
  end
  slips("skip:draw(view)", "skip's functions take the view first")
  slips("skip.draw(view, { 0, 0 })", "the point must be one stone or a point like { x = 0, y = 0 }")
  slips(
    "skip.takeout(view, { { x = 0, y = 0 } })",
    "the stone must be one stone or a point like { x = 0, y = 0 }, not a list"
  )
  slips("skip.draw(view, nil, { trun = 1 })", '`how` has no option "trun" (did you mean "turn"?)')
  slips("skip.takeout(view, { x = 0, y = 0 }, { weight = 'heavy' })", "weight must be")
  slips("skip.best(view, skip.draw(view))", "skip.best takes a list")
  slips("skip.best(view, {}, function() end)", "the judge must return a number, but returned nil")
  slips("require('hogline').weights()", "ice must be an ice")
  slips("require('helper.lua')", 'cannot require "helper.lua": leave out the ".lua"')
  scratch.write("lib/forgetful.lua", "local M = {}")
  faults("return require('forgetful').shot", "lib/forgetful.lua returns nothing")
  lu.assertStrContains(
    takeTurn(scratch.write("mod.lua", "return { chooseshot = print }")).fault,
    '(did you mean "chooseShot"?)'
  )
end

function T.testNonsenseIsRefused()
  faults("", "mod.lua:2: chooseShot must return a shot")
  faults(
    "return { speed = 0 / 0, broom = 0, turn = 1 }",
    "mod.lua:2: chooseShot returned a bad shot: shot.speed must be a number from 0 to 10, got NaN"
  )
  faults("return { speed = 2, broom = 0 }", "shot.turn must be")
  lu.assertStrContains(
    takeTurn(scratch.write("mod.lua", "")).fault,
    "mod.lua:1: an opponent must end with"
  )
  lu.assertStrContains(
    takeTurn(
      scratch.write(
        "mod.lua",
        "return { chooseShot = function() "
          .. SHOT
          .. " end,\nsweep = function() error('oops') end }"
      )
    ).fault,
    "mod.lua:2: oops"
  )
end

function T.testACrashIsAFaultAndTheNextTurnStartsAfresh()
  local match, seat =
    newMatch(), players.seat({ kind = "script", path = files.home .. "/ai/club.lua" }, {})
  for _, killed in ipairs({ true, false }) do
    local taken = turn.begin(match, seat)
    if killed then seat.process.child.handles.process:kill("sigkill") end
    turn.advance(taken, true)
    lu.assertEquals(taken.fault and taken.fault.cause, killed and "crashed (signal 9) " or nil)
  end
  players.leave(seat)
end

function T.testPrintsAndCallsArriveAsPlainBoundedText()
  local taken = thinking(
    "print('a\\27[2J\\nb', 2, '\\255é') for i = 1, 1e4 do print(i) end return { speed = 2, broom = 0, turn = 1, call = ('é'):rep(99) }"
  )
  lu.assertEquals({ taken.printed[1], #taken.printed }, { "a [2J b  2  \u{FFFD}é", 201 })
  lu.assertEquals(taken.called.call, ("é"):rep(59) .. "…")
end

function T.testTheViewIsWhatTheInterfacePromises()
  local taken = thinking(
    [[print(view.team ~= view.hammer, #view.stones, view.ice.curl, view.score.red, view.endNumber, view.ends,
    view.shotNumber, view.stonesLeft, view.error.broom, view.options.ice == view.ice, view.seed) ]]
      .. SHOT
  )
  lu.assertEquals(taken.printed, { "true  0  0.0257  0  1  3  1  4  0.07  true  nil" })
end

function T.testSweepIsAskedFourTimesASecondAboutTheRealThrow()
  local taken = takeTurn(
    scratch.write(
      "mod.lua",
      "return { chooseShot = function() "
        .. SHOT
        .. [[ end,
    sweep = function(stone, t, view) print(t, stone.speed, view.shot.speed) return t >= 1 and t < 2 end }]]
    )
  )
  lu.assertEquals(taken.printed[1], ("0.0  %s  2.4"):format(taken.thrown.speed))
  lu.assertNotEquals(taken.thrown.speed, 2.4)
  lu.assertStrContains(taken.printed[2], "0.25  ")
  lu.assertEquals(taken.thrown.sweep, { { 1, 2 } })
end

function T.testRandomnessIsSeeded()
  local body = "print(math.random(1e9)) " .. SHOT
  lu.assertEquals(thinking(body).printed, thinking(body).printed)
end

function T.testAFolderWithHelpersSavedOnWindowsWorks()
  scratch.write(
    "team/parts/call.lua",
    "\u{FEFF}-- a helper\r\nreturn function()\r\n" .. SHOT .. "\r\nend\r\n"
  )
  local path = scratch.write("team/init.lua", "return { chooseShot = require('parts.call') }")
  lu.assertEquals(takeTurn(path).called.speed, 2.4)
  scratch.write("team/parts/call.lua", "\n\nreturn return")
  lu.assertStrContains(takeTurn(path).fault, "team/parts/call.lua:3: ")
end

local function isRunning(pattern)
  return scratch.run("sh", "-c", "grep -qs '" .. pattern .. "' /proc/[0-9]*/cmdline") == 0
end

function T.testNoChildOutlivesAKilledGame()
  if not files.kind("/proc/self") then lu.skip("needs /proc") end
  scratch.write("forever.lua", "print('looping') while true do end")
  local pattern = scratch.root .. "/foreve[r].lua"
  local game = uv.spawn(
    platform.executable,
    { args = { "match", "forever.lua", "forever.lua", "--think", "600" }, cwd = scratch.root },
    function() end
  )
  local function becomes(running)
    for _ = 1, 600 do
      if isRunning(pattern) == running then return true end
      uv.sleep(50)
      uv.run("nowait")
    end
  end
  lu.assertTrue(becomes(true))
  game:kill("sigkill")
  lu.assertTrue(becomes(false))
  game:close()
  uv.run("nowait")
end

return T
