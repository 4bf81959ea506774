-- The executable, as a user runs it.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function output(...)
  local status, printed, errors = scratch.hogline(...)
  lu.assertEquals(status, 0, errors)
  return printed, errors
end

local function refuses(message, ...)
  local status, printed, errors = scratch.hogline(...)
  lu.assertEquals(
    { status ~= 0, printed, select(2, errors:gsub("\n", "")) },
    { true, "", 1 },
    errors
  )
  lu.assertStrContains(errors, message)
end

function T.testHelpAndVersion()
  lu.assertEquals(output("--version"), "hogline " .. require("hogline").VERSION .. "\n")
  for _, command in ipairs({
    "play",
    "match",
    "arena",
    "merge",
    "why",
    "review",
    "tune",
    "test",
    "selfplay",
    "replay",
    "analyse",
    "odds",
    "report",
    "connect",
    "new",
    "measure",
    "bench",
    "run",
  }) do
    lu.assertStrContains(output("--help"), "\n   " .. command)
    lu.assertStrContains(output(command, "--help"), "Usage: hogline " .. command)
  end
end

function T.testOneSeedGivesOneGame()
  local game = output("match", "rival", "club", "--seed", 7)
  lu.assertEquals(output("match", "RIVAL", files.home .. "/ai/club.lua", "--seed=7"), game)
  lu.assertNotEquals(output("match", "rival", "club", "--seed", 8):gsub("seed 8", "seed 7"), game)
  lu.assertStrContains(game, "\nEnd 3 of 3%. %a+ has the hammer%.\n  1  ", true)
  lu.assertStrContains(game, "\nEnd +1  2  3[ %d]* Total\nRival", true)
end

function T.testJsonAddsUp()
  local result = json.decode((output("match", "club", "club", "--seed", 1, "--ends", 5, "--json")))
  local score = { red = 0, yellow = 0 }
  for _, each in ipairs(result.ends) do
    score = { red = score.red + each.red, yellow = score.yellow + each.yellow }
  end
  lu.assertTrue(#result.ends >= 5)
  lu.assertEquals({ result.score, result.faults }, { score, { red = 0, yellow = 0 } })
  lu.assertEquals(result.winner, score.red > score.yellow and "red" or "yellow")
end

-- A beginner: only ever draws to the button, with twice an opponent's error, and never sweeps.
function T.testAFaultForfeitsTheStoneAndTheGameGoesOn()
  local path = scratch.write(
    "flaky.lua",
    [[return { chooseShot = function(view)
    assert(view.stonesLeft ~= 2, "not this one")
    print("hello")
    return require("skip").draw(view)
  end }]]
  )
  local printed, errors = output("match", "club", path, "--json", "--seed", 1)
  local result = json.decode(printed)
  lu.assertEquals(result.faults, { red = 0, yellow = #result.ends })
  lu.assertStrContains(
    errors,
    "Flaky forfeits stone %d of end 1: flaky.lua:2: not this one\n",
    true
  )
  lu.assertStrContains(errors, "[Flaky] hello\n")
end

function T.testMistakesGetOneClearLine()
  refuses(
    'no opponent named "rivel": choose from club, rival, champion, or give a path',
    "match",
    "rivel",
    "club"
  )
  refuses("there is no opponent at gone.lua", "--yellow", "gone.lua")
  refuses("a person needs the window", "match", "human", "club")
  refuses("missing argument 'yellow'", "match", "club")
  refuses("--ends must be a whole number from 1 to 99, got '0'", "--ends", 0)
  refuses('no mode named "x"', "--mode", "x")
  refuses("--set: curl must be a number from 0 to 0.1, got 3", "--set", "curl=3")
  refuses('--set: there is no knob "curls" (did you mean "curl"?)', "--set", "curls=0")
  refuses('the slider "Bounce" is the knob "restitution"', "--set", "bounce=90%")
  refuses("--set takes KNOB=VALUE", "--set", "curl")
  refuses("unknown command 'mach'. Did you mean 'match'?", "mach")
  refuses("cannot open gone.lua", "run", "gone.lua")
end

function T.testWithNoDisplayTheGameIsPlayedInTheTerminal()
  local status, printed, errors = scratch.run(
    "env",
    "-u",
    "SDL_VIDEODRIVER",
    "-u",
    "DISPLAY",
    "-u",
    "WAYLAND_DISPLAY",
    "XDG_RUNTIME_DIR=" .. scratch.root,
    platform.executable
  )
  lu.assertEquals(status, 0)
  lu.assertStrContains(errors, "cannot open a window (there is no display)")
  lu.assertStrContains(printed, "Club (red) v Rival (yellow)")
  lu.assertStrContains(printed, " wins ")
end

function T.testRunGivesAScriptItsArgumentsTheModuleAndItsNeighbours()
  scratch.write("tool/commands.lua", "return 'mine'")
  local path = scratch.write(
    "tool/main.lua",
    [[io.write(table.concat(arg, ","), " ", require("commands"), " ", require("hogline").ice().curl)]]
  )
  lu.assertEquals(output("run", path, "--help", "b c"), "--help,b c mine 0.0257")
  lu.assertEquals(
    output("run", "--ice", "sweep", "--set", "CURL = 1%", path, "--set"),
    "--set mine 0.01"
  )
  local status, _, errors = scratch.hogline("run", scratch.write("bad.lua", "\nerror('no')"))
  lu.assertEquals(status, 1)
  lu.assertStrContains(errors, "bad.lua:2: no")
  lu.assertEquals(scratch.hogline("run", scratch.write("exit.lua", "os.exit(7)")), 7)
end

function T.testNewWritesAWorkingOpponentAndNeverOverwrites()
  local path = files.modFolder() .. "/opponents/Ada.lua"
  local advice = output("new", "Ada")
  lu.assertStrContains(advice, "Wrote " .. path)
  lu.assertStrContains(advice, " match Ada club\n")
  lu.assertEquals(json.decode((output("match", "ada", "club", "--json"))).faults.red, 0)
  scratch.put(path, "-- my work")
  refuses('already an opponent named "Ada"', "new", "ada")
  lu.assertEquals(scratch.read(path), "-- my work")
  refuses("already an opponent", "new", "rival")
  refuses("cannot be a name", "new", "../x")
end

function T.testUsersAddIcesAndModes()
  scratch.put(
    files.modFolder() .. "/ices/Swingy.lua",
    '\u{FEFF}return {\r\n  base = "sweep",\r\n\r\n  curl = 0.015,\r\n}\r\n'
  )
  scratch.put(
    files.modFolder() .. "/modes/duel.lua",
    'return { ice = "swingy", ends = 1, stonesPerTeam = 1 }'
  )
  local game = output("match", "rival", "club", "--mode", "duel", "--seed", 1)
  lu.assertStrContains(game, "on Swingy ice")
  lu.assertStrContains(game, "End 1 of 1")
  lu.assertNotStrContains(game, "\n  3  ")
  local short = scratch.write("short.lua", 'return { base = "Regulation", ends = 1 }')
  lu.assertStrContains(
    output("match", "club", "club", "--mode", short),
    "Last%-stone draw.*End 1 of 1",
    true
  )
end

function T.testABadDataFileIsNamedWithItsCause()
  local function bad(option, text, message)
    refuses("data.lua" .. message, option, scratch.write("data.lua", text))
  end
  bad("--ice", "", ": must return a table")
  bad("--ice", "return {\ncurl = 0.01\nfriction = 0.1 }", ":3: '}' expected")
  bad("--ice", "return { format = 3 }", ": has format 3, and this version of Hogline reads")
  bad(
    "--ice",
    "-- crul = 1\nreturn { crul = 0 }",
    ':2: there is no knob "crul" (did you mean "curl"?)'
  )
  bad("--ice", "while true do end", ":1: was still running after 0.5 s")
  bad("--ice", "return { curl = os.time() }", ":1: unknown name os")
  bad("--mode", "return { ice = sweep }", ":1: unknown name sweep: text needs quotes")
  bad("--mode", 'return { ice = "slush" }', ':1: ice: there is no ice named "slush"')
  bad("--mode", 'return { base = "x" }', ":1: base must be")
  bad("--ice", ("-"):rep(70000), ": is over the limit of 64 KB")
  bad("--ice", "r\0e\0", ": is not plain text")
  bad("--mode", "return { ends = 2.5 }", ":1: ends must be a whole number from 1 to 99, got 2.5")
  bad("--mode", "return { end_ = 2 }", ':1: a mode has no option "end_" (did you mean "ends"?)')
end

-- These were written by format 1, and every later version must still open them.
function T.testStoredFormats()
  local knobs = require("store.icefiles").read(files.home .. "/tests/data/format-1/ice.lua")
  lu.assertEquals(knobs, require("hogline").ice("fcv1", { curl = 0.01 }):knobs())
  local mode = require("store.modes").read(files.home .. "/tests/data/format-1/mode.lua")
  lu.assertEquals({
    mode.ice,
    mode.ends,
    mode.stonesPerTeam,
    mode.opponent,
    mode.camera,
    mode.iceSpeed,
    mode.runError,
    mode.broomError,
  }, { "sweep", 2, 5, "club", "framing", 3, 0.2, 0.05 })
end

return T
