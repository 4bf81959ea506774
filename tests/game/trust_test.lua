-- Results do not depend on the machine's load, and output is either whole or an error.
local files = require("base.files")
local json = require("base.json")
local lu = require("luaunit")
local platform = require("base.platform")
local process = require("players.process")
local scratch = require("support.scratch")
local strings = require("base.strings")
local uv = require("luv")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function shell(command) return scratch.run("sh", "-c", command, platform.executable) end

local function steady(seconds)
  local code = [[local skip = require("skip")
    return { chooseShot = function(view)
      local start = os.clock()
      while os.clock() - start < %g do end
      return skip.draw(view)
    end }]]
  return scratch.write("steady.lua", code:format(seconds))
end

function T.testABusyMachineCostsNoStones()
  local _, output = scratch.hogline(
    "arena",
    steady(0.04),
    "club",
    "--games",
    16,
    "--ends",
    1,
    "--think",
    0.2,
    "--jobs",
    16,
    "--json"
  )
  lu.assertEquals(json.decode(output).players[1].faults, 0)
end

function T.testLong_APauseChangesNothing()
  steady(0.2)
  local match = '"$0" match steady.lua club --ends 1 --seed 1 --think 0.4 --json'
  local pause = "setsid " .. match .. " & sleep 0.4; kill -STOP -$!; sleep 4; kill -CONT -$!; wait"
  lu.assertEquals({ shell(pause) }, { shell(match) })
end

function T.testAnOpponentThatHangsWithoutThinkingIsStopped()
  local opponent = process.new(steady(0), { think = 0.01 })
  process.ask(opponent, { ask = "load" })
  opponent.child.handles.process:kill("sigstop")
  lu.assertStrContains(tostring(process.poll(opponent, true).fault), "was still running")
end

function T.testTheArenaPlaysAgainWhenAHelperThatIsReadInPlayHasChanged()
  local ada = scratch.write(
    "late/ada.lua",
    'return { chooseShot = function(view) return require("plan")(view) end }'
  )
  local function arena(plan, ...)
    scratch.write("late/lib/plan.lua", plan)
    return scratch.hogline("arena", ada, "club", "--games", 4, "--ends", 1, "--json", ...)
  end
  local draws, wastes =
    'return require("skip").safeDraw',
    "return function() return { speed = 0, broom = 0, turn = 0 } end"
  arena(draws)
  lu.assertStrContains(select(3, arena(draws)), "Found 4 games")
  local _, output, errors = arena(wastes)
  lu.assertNotStrContains(errors, "Found")
  lu.assertEquals(json.decode(output).players[1].wins, 0)
  arena(draws, "--out", "one.jsonl", "--shard", "1/2")
  lu.assertStrContains(
    select(3, arena(wastes, "--out", "one.jsonl", "--shard", "1/2")),
    "the code of ada differs"
  )
  arena(wastes, "--out", "two.jsonl", "--shard", "2/2")
  lu.assertStrContains(
    select(3, scratch.hogline("merge", "one.jsonl", "two.jsonl")),
    "lib/plan.lua differs"
  )
end

function T.testTheArenaSaysHowToSeeWhatIsPrinted()
  local path = scratch.write(
    "talker.lua",
    'return { chooseShot = function(v) print("hello") return require("skip").draw(v) end }'
  )
  local options = { "arena", path, "club", "--games", 2, "--ends", 1, "--jobs", 1 }
  lu.assertStrContains(select(3, scratch.hogline(table.unpack(options))), "add --game 1")
  lu.assertStrContains(
    select(3, scratch.hogline("arena", path, "club", "--game", 1)),
    "[Talker] hello"
  )
end

function T.testAFailedDrillIsCalledThat()
  lu.assertStrContains(
    select(2, scratch.hogline("analyse", "07-double", "--ai", "club")),
    "fails this drill"
  )
end

function T.testAFailedWriteIsAnError()
  for _, command in ipairs({ "match club club --json", "match club club", "--version", "measure" }) do
    local status, _, errors = shell('"$0" ' .. command .. " >/dev/full")
    lu.assertEquals({ status, errors:match("cannot write") }, { 1, "cannot write" }, command)
  end
end

function T.testClosedStreamsDoNoHarm()
  for _, closed in ipairs({ "<&-", ">&-", "2>&-", "<&- >&- 2>&-" }) do
    lu.assertEquals(
      shell('"$0" match club club --ends 1 --overwrite --record closed.json ' .. closed),
      0,
      closed
    )
    lu.assertEquals(scratch.hogline("replay", "closed.json", "--verify"), 0)
  end
end

function T.testWithNoDisplayThereAreOnlyOurOwnWords()
  local unset = "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER "
  local _, output, errors = shell(unset .. '"$0" --ends 1')
  lu.assertStrMatches(errors, "hogline: cannot open a window[^\n]*\n\n")
  lu.assertStrContains(output, "league level")
end

function T.testNamesStayText()
  local club = scratch.read(files.home .. "/ai/club.lua")
  local latin, wide = scratch.write("j\xF6rg\27[31m.lua", club), scratch.write("北見.lua", club)
  local _, output = scratch.hogline("match", latin, wide, "--ends", 1, "--json")
  lu.assertEquals(json.decode(output).players, { red = "J\u{FFFD}rg [31m", yellow = "北見" })

  _, output = scratch.hogline("match", wide, "club", "--ends", 1, "--seed", 1)
  local head, first, second = output:match("\n(End +1[^\n]*Total)\n([^\n]*)\n([^\n]*)\n")
  lu.assertEquals({ strings.columns(first), strings.columns(second) }, { #head, #head })

  local text = scratch.read(files.home .. "/tests/data/format-1/arena.jsonl")
  scratch.write(
    "names.jsonl",
    (text:gsub('"name":"', '"name":"\\u001b]0;'):gsub('"mode":"', '"mode":"\\u009b'))
  )
  local status, report = scratch.hogline("merge", "names.jsonl")
  lu.assertEquals({ status, report:find("\27"), report:find("\u{9B}") }, { 0 })
  lu.assertNil(select(3, scratch.hogline("match", "no\27[2Jbody", "club")):find("\27"))
  uv.fs_unlink(latin)
end

return T
