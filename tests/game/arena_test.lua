-- Tournaments, from the command line, and their statistics on results of known strength.
local files = require("base.files")
local json = require("dkjson")
local kept = require("arena.games")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local schedule = require("arena.schedule")
local scratch = require("support.scratch")
local standings = require("arena.standings")
local uv = require("luv")

local T = {}

local QUICK = { "--ends", 1, "--json" }

function T.setUp()
  scratch.write(
    "near.lua",
    "return { chooseShot = function() return { speed = 2.5, broom = -0.8, turn = 1 } end }"
  )
  scratch.write(
    "far.lua",
    "return { chooseShot = function() return { speed = 2.45, broom = 0.2, turn = -1 } end }"
  )
end

function T.tearDown()
  scratch.remove(files.modFolder())
  os.execute(("rm -f %s/*.jsonl"):format(scratch.root))
end

local function withoutTimes(printed)
  local summary = json.decode(printed)
  for _, player in ipairs(summary.players) do
    player.meanThinking, player.longestThinking = nil, nil
  end
  return summary
end

local function arena(...)
  local status, printed, errors =
    scratch.hogline("arena", "near.lua", "far.lua", QUICK[1], QUICK[2], QUICK[3], ...)
  lu.assertEquals(status, 0, errors)
  return withoutTimes(printed), errors
end

local refuses = scratch.refuses

local function lineCount(name)
  return select(2, scratch.read(scratch.root .. "/" .. name):gsub("\n", ""))
end

function T.testTheCurlersFigures()
  local totals = standings.new(
    { players = { { name = "a", code = "a" }, { name = "b", code = "b" } }, seed = 1 },
    schedule.WHOLE,
    2
  )
  local idle = { stones = 0, seconds = 0, longest = 0 }
  local ends = {
    { hammer = "red", red = 0, yellow = 0 },
    { hammer = "red", red = 4, yellow = 0 },
    { hammer = "yellow", red = 2, yellow = 0 },
    { hammer = "yellow", red = 0, yellow = 1 },
  }
  standings.add(totals, {
    game = 1,
    winner = "red",
    ends = ends,
    faults = { red = 0, yellow = 3 },
    thinking = { red = idle, yellow = idle },
  })
  local a, b = table.unpack(totals.players)
  lu.assertEquals(
    { a.withHammer, a.withoutHammer, a.hammerPoints },
    { { [0] = 1, [3] = 1 }, { [-2] = 1, [1] = 1 }, 4 }
  )
  lu.assertEquals({ b.hammerPoints, b.faults, b.second.lost, a.wins }, { -1, 3, { 1 }, 1 })
end

function T.testLong_ResultsDoNotDependOnJobs()
  local alone = arena("--games", 11, "--jobs", 1, "--out", "a.jsonl")
  lu.assertEquals(arena("--games", 12, "--jobs", 5, "--out", "b.jsonl"), alone)
  lu.assertEquals({ alone.games, alone.players[1].wins + alone.players[2].wins }, { 12, 12 })
  lu.assertNotEquals(arena("--games", 12, "--seed", 2).players, alone.players)
  local stopped = arena("--sprt", "--margin", 200, "--jobs", 1, "--out", "c.jsonl")
  lu.assertEquals(arena("--sprt", "--margin", 200, "--jobs", 7, "--out", "d.jsonl"), stopped)
  lu.assertTrue(stopped.games < 100)
end

function T.testThreePlayersAllMeetAndFaultsAreCounted()
  scratch.write("broken.lua", "return { chooseShot = function() error('oops') end }")
  local summary, errors = arena("--games", 2, "broken.lua")
  lu.assertEquals({ summary.games, #summary.pairings, summary.players[3].losses }, { 6, 3, 4 })
  lu.assertTrue(summary.players[3].faults >= 16)
  lu.assertStrContains(errors, "broken.lua:1: oops")
end

function T.testAnOpponentThatDoesNotLoadIsRefused()
  local path = scratch.write("unfinished.lua", "return {")
  lu.assertErrorMsgContains(
    "unfinished.lua:1:",
    require("arena.entry").draw,
    { players = { "club", path } }
  )
end

function T.testAKillLosesNoFinishedGameAndTheSameCommandResumes()
  for _, signal in ipairs({ "sigint", "sigkill" }) do
    local name, ended = signal .. ".jsonl", false
    local path = scratch.root .. "/" .. name
    local child = uv.spawn(platform.executable, {
      args = { "arena", "near.lua", "far.lua", "--ends", "1", "--games", "10000", "--out", name },
      cwd = scratch.root,
    }, function() ended = true end)
    while not files.kind(path) or lineCount(name) < 4 do
      uv.sleep(5)
    end
    child:kill(signal)
    while not ended do
      uv.run("once")
    end
    child:close()
    uv.run("nowait")
    local before = scratch.read(path)
    local games = lineCount(name) // 2 * 2 + 6
    scratch.write(name, before .. '{"game":99,"red":"ne')
    local resumed, errors = arena("--games", games, "--out", name)
    lu.assertStrContains(errors, "already played")
    lu.assertEquals({ scratch.read(path):sub(1, #before), lineCount(name) }, { before, games + 1 })
    lu.assertEquals(resumed, (arena("--games", games)))
  end
end

function T.testAnEditedOpponentStartsAfreshOrIsRefused()
  arena("--games", 2)
  arena("--games", 2, "--out", "a.jsonl")
  scratch.write("far.lua", scratch.read(scratch.root .. "/near.lua") .. " -- edited")
  lu.assertStrContains(select(2, arena("--games", 2)), "Results go to")
  refuses(
    "the code of far differs",
    "arena",
    "near.lua",
    "far.lua",
    "--ends",
    1,
    "--out",
    "a.jsonl"
  )
  refuses(
    "near.lua:1: is not JSON",
    "arena",
    "club",
    "club",
    "--out",
    scratch.write("near.lua", "return 1\n")
  )
  lu.assertEquals(scratch.read(scratch.root .. "/near.lua"), "return 1\n")
end

function T.testAnyGameCanBePlayedAgain()
  arena("--games", 4, "--jobs", 1, "--out", "a.jsonl")
  local stored = json.decode((scratch.read(scratch.root .. "/a.jsonl"):match("[^\n]+\n$")))
  local _, printed =
    scratch.hogline("arena", "near.lua", "far.lua", "--ends", 1, "--game", 4, "--json")
  local again = json.decode(printed)
  lu.assertEquals(
    { again.ends, again.seed, again.players.red },
    { stored.ends, stored.seed, "Far" }
  )
end

function T.testShardsPlayedByGnuParallelMergeIntoTheWholeTournament()
  local command = ("'%s' arena near.lua far.lua --ends 1 --games 14 --jobs 1 --shard {}/3 --out {}.jsonl"):format(
    platform.executable
  )
  lu.assertEquals(
    (scratch.run("env", "PARALLEL_HOME=" .. scratch.root, "parallel", command, ":::", 1, 2, 3)),
    0
  )
  local whole = arena("--games", 14)
  local _, printed =
    scratch.hogline("merge", "3.jsonl", "1.jsonl", "2.jsonl", "--json", "--out", "all.jsonl")
  lu.assertEquals(withoutTimes(printed), whole)
  lu.assertEquals(
    { arena("--games", 14, "--out", "all.jsonl") },
    { whole, "Found 14 games already played, in all.jsonl\n" }
  )

  refuses("1.jsonl and 1.jsonl are both shard 1/3", "merge", "1.jsonl", "1.jsonl", "2.jsonl")
  refuses("shard 3/3 is missing", "merge", "1.jsonl", "2.jsonl")
  refuses("one is of 3 shards and the other of 1", "merge", "1.jsonl", "all.jsonl")
  arena("--games", 6, "--shard", "3/3", "--seed", 5, "--out", "odd.jsonl")
  refuses("seed is 1 in one and 5 in the other", "merge", "1.jsonl", "2.jsonl", "odd.jsonl")
  refuses("already exists", "merge", "1.jsonl", "2.jsonl", "3.jsonl", "--out", "all.jsonl")
end

function T.testInAGauntletOnlyTheFirstMeetsTheOthers()
  local summary = arena("club", "--gauntlet", "--games", 4, "--out", "g.jsonl")
  local met = {}
  for i, pairing in ipairs(summary.pairings) do
    met[i] = pairing.first .. " " .. pairing.second
  end
  lu.assertEquals({ summary.games, met }, { 8, { "near far", "near club" } })
  refuses("only one is a gauntlet", "arena", "near.lua", "far.lua", "club", "--out", "g.jsonl")
end

function T.testLong_FilesMayBeEditedWhileItRuns()
  local function write(speed)
    scratch.write("live/lib/weight.lua", "return " .. speed)
    return scratch.write(
      "live/ada.lua",
      'return { chooseShot = function() return { speed = require("weight"), broom = -0.8, turn = 1 } end }'
    )
  end
  local words = {
    "arena",
    write(2.5),
    "club",
    "--games",
    "30",
    "--ends",
    "1",
    "--level",
    "exact",
    "--jobs",
    "1",
    "--json",
  }
  local whole = withoutTimes(select(2, scratch.hogline(table.unpack(words))))
  table.move({ "--out", "live.jsonl" }, 1, 2, #words + 1, words)
  local child = scratch.start(table.unpack(words))
  scratch.await(
    function() return files.kind(scratch.root .. "/live.jsonl") and lineCount("live.jsonl") > 1 end
  )
  scratch.write("live/lib/weight.lua", "return 0")
  os.remove(words[2])
  lu.assertTrue(lineCount("live.jsonl") < 25)
  scratch.await(function() return child.status end)
  lu.assertEquals(withoutTimes(select(2, scratch.hogline("merge", "live.jsonl", "--json"))), whole)
end

function T.testAStoredGameIsTheOneThatWasPlayed()
  for _, mode in ipairs({ "doubles", "regulation" }) do
    local words = {
      "club",
      "rival,hits=1",
      "--mode",
      mode,
      "--level",
      "elite",
      "--ends",
      1,
      "--out",
      mode .. ".jsonl",
    }
    scratch.json("arena", "--json", "--games", 2, table.unpack(words))
    scratch.json(
      "arena",
      "--json",
      "--game",
      2,
      "--overwrite",
      "--record",
      "again.json",
      table.unpack(words)
    )
    local first = kept.find(kept.open(scratch.root .. "/" .. mode .. ".jsonl"), 2)
    local again = record.read(scratch.root .. "/again.json")
    lu.assertEquals({ #first.plays, first.players.red.knobs }, { #again.plays, { hits = 1 } })
    for i, play in ipairs(again.plays) do
      lu.assertEquals({ first.plays[i].after, first.plays[i].call }, { play.after, play.call })
    end
  end
end

function T.testAFormat1FileMergesAndIsNeverAddedTo()
  local text = scratch.read(files.home .. "/tests/data/format-1/arena.jsonl")
  scratch.write("old.jsonl", text)
  refuses("holds another tournament", "arena", "near.lua", "far.lua", "--out", "old.jsonl")
  lu.assertEquals(scratch.read(scratch.root .. "/old.jsonl"), text)
  local merged = scratch.json("merge", "old.jsonl", "--json", "--out", "new.jsonl")
  lu.assertEquals(scratch.json("merge", "new.jsonl", "--json"), merged)
  refuses("keeps only scores", "why", "old.jsonl")
  refuses("keeps only scores", "why", "new.jsonl")
end

function T.testTheStoredSampleOpensHoweverItWasSaved()
  local text = scratch.read(files.home .. "/tests/data/format-1/arena.jsonl")
  for _, saved in ipairs({ text, "\u{FEFF}" .. text:gsub("\n", "\r\n\r\n"), text:sub(1, -2) }) do
    local _, printed, errors = scratch.hogline("merge", scratch.write("a.jsonl", saved), "--json")
    lu.assertEquals({ json.decode(printed).games, errors }, { 4, "" })
  end
  refuses(
    "a.jsonl:1: has format 4",
    "merge",
    scratch.write("a.jsonl", (text:gsub('"format":1', '"format":4')))
  )
  refuses(
    "a.jsonl:2: winner must be",
    "merge",
    scratch.write("a.jsonl", (text:gsub('"winner":"%a+"', '"winner":3')))
  )
  refuses("over the limit of 1024 KB", "merge", scratch.write("a.jsonl", ("["):rep(1 << 21)))
end

return T
