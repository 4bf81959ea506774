-- Stored games stand in for new ones only when the same code would play them, on the same terms.
local files = require("base.files")
local games = require("arena.games")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")
local strings = require("base.strings")

local T = {}

local ONE_STONE = "return { stonesPerTeam = 1, ends = 1 }"
local LATE = [[
local skip = require("skip")
return { knobs = { depth = { 0, min = -1, max = 1 } },
  chooseShot = function(view)
    return skip.draw(view, { x = require("bias") + view.knobs.depth, y = 0 }) or skip.draw(view)
  end }]]

function T.setUp()
  scratch.write("in/one.lua", ONE_STONE)
  scratch.write("in/bot.lua", LATE)
  scratch.write("in/bias.lua", "return -0.8")
end

function T.tearDown()
  scratch.remove(files.modFolder())
  scratch.remove(scratch.root .. "/in")
end

local function run(command, ...) return scratch.json(command, "--mode", "in/one.lua", "--json", ...) end

local function isReused(command, ...)
  return select(2, run(command, "--games", 2, ...)):find("Found 2 games") ~= nil
end

-- The same command plays its games again once this file has been written, and then reuses those.
local function assertTellsApart(name, text, ...)
  isReused(...)
  lu.assertTrue(isReused(...), name)
  scratch.write(name, text)
  lu.assertEquals({ isReused(...), isReused(...) }, { false, true }, name)
end

function T.testTuningAnOpponentWhoseLateHelperHasChangedPlaysNewGames()
  local function tuned()
    return run("tune", "in/bot.lua", "--level", "exact", "--games", 20, "--test", 0).knobs.depth
  end
  lu.assertTrue(tuned() > 0.2)
  scratch.write("in/bias.lua", "return 0.8")
  lu.assertTrue(tuned() < -0.2)
end

function T.testTermsAreKnownByWhatTheyHoldAndNotByTheirNames()
  isReused("arena", "club", "club", "--level", "exact")
  scratch.write("in/exact.lua", "return { weightError = 10 }")
  lu.assertFalse(isReused("arena", "club", "club", "--level", "in/exact.lua"))
  assertTellsApart("in/exact.lua", "return {}", "arena", "club", "club", "--level", "in/exact.lua")
  assertTellsApart("in/one.lua", "return { stonesPerTeam = 2, ends = 1 }", "arena", "club", "club")
  scratch.write("in/points.lua", "return 1")
  scratch.write(
    "in/rules.lua",
    'return { scoreEnd = function() return { red = require("points") } end }'
  )
  assertTellsApart("in/points.lua", "return 2", "arena", "club", "club", "--rules", "in/rules.lua")
end

function T.testAHelperThatWasMissingOrIsNowHiddenOrHasChangedPlacesIsNoticed()
  os.remove(scratch.root .. "/in/bias.lua")
  assertTellsApart("in/lib/bias.lua", "return 0", "arena", "in/bot.lua", "club")
  assertTellsApart("in/bias.lua", "return 0.5", "arena", "in/bot.lua", "club")
  scratch.write("in/bot.lua", 'require("a") require("b")' .. LATE)
  scratch.write("in/a.lua", "return 1")
  scratch.write("in/b.lua", "return 2")
  isReused("arena", "in/bot.lua", "club")
  scratch.write("in/a.lua", "return 2")
  scratch.write("in/b.lua", "return 1")
  lu.assertFalse(isReused("arena", "in/bot.lua", "club"))
end

function T.testAProgramsGamesArePlayedAgainUnlessTheUserResumes()
  local program = ("program:python3 %s {host} {port}"):format(
    strings.quoted(files.home .. "/ai/programs/player.py")
  )
  lu.assertEquals(
    { isReused("arena", program, "club"), isReused("arena", program, "club") },
    { false, false }
  )
  lu.assertTrue(isReused("arena", program, "club", "--resume"))
  isReused("arena", program, "club", "--out", "in/p.jsonl")
  scratch.refuses(
    "add --resume",
    "arena",
    program,
    "club",
    "--mode",
    "in/one.lua",
    "--out",
    "in/p.jsonl"
  )
  lu.assertTrue(isReused("arena", program, "club", "--out", "in/p.jsonl", "--resume"))
end

function T.testAReleasedTuningRunCarriesOnWhenTheUserResumes()
  local folder = files.home .. "/tests/data/tuning-1/"
  scratch.write("in/steps.jsonl", scratch.read(folder .. "steps.jsonl"))
  local words =
    { "tune", folder .. "bot.lua", "--games", 24, "--test", 0, "--out", "in/steps.jsonl" }
  scratch.refuses("add --resume", table.unpack(words))
  local result, errors = scratch.json("tune", "--json", "--resume", table.unpack(words, 2))
  lu.assertStrContains(errors, "Found 24 games")
  lu.assertEquals(result.knobs, { depth = -0.274 })
end

local function storedGames(path) return select(2, scratch.read(path):gsub('\n{"game"', "")) end

function T.testTwoRunsAtOnceStoreEachGameOnce()
  local words = { "arena", "club", "club", "--mode", "in/one.lua", "--games", "12", "--json" }
  local line = ('"$0" %s & "$0" %s; wait'):format(
    table.concat(words, " "),
    table.concat(words, " ")
  )
  scratch.run("sh", "-c", line, platform.executable)
  lu.assertEquals(#platform.list(files.modFolder() .. "/arena"), 1)
  lu.assertEquals(storedGames(games.latest()), 12)
end

function T.testAGameThatWasStoredTwiceIsReadOnce()
  run("arena", "club", "club", "--games", 2, "--out", "in/a.jsonl")
  local text = scratch.read(scratch.root .. "/in/a.jsonl")
  scratch.write("in/a.jsonl", text .. text:match("\n(.*)"))
  lu.assertEquals(scratch.json("why", "in/a.jsonl", "--json").games, 2)
end

function T.testTheLatestArenaIsTheLastOneRunEvenIfItPlayedNothing()
  isReused("arena", "club", "club")
  local first = games.latest()
  isReused("arena", "club", "club", "--seed", 2)
  lu.assertNotEquals(games.latest(), first)
  lu.assertTrue(isReused("arena", "club", "club"))
  lu.assertEquals(games.latest(), first)
end

function T.testMergeSaysWhenAShardIsShort()
  for shard = 1, 2 do
    run(
      "arena",
      "club",
      "club",
      "--games",
      8,
      "--shard",
      shard .. "/2",
      "--jobs",
      1,
      "--out",
      "in/" .. shard
    )
  end
  local whole = scratch.read(scratch.root .. "/in/2")
  for lines, missing in pairs({ [1] = 4, [3] = 2, [4] = 1 }) do
    scratch.write("in/2", whole:match("^" .. ("[^\n]*\n"):rep(lines)))
    local summary, errors = scratch.json("merge", "in/1", "in/2", "--json")
    lu.assertEquals({ summary.games, summary.missing }, { 8 - missing, missing })
    lu.assertStrMatches(
      errors,
      ("Only %d of 8 games are here.*shard 2/2 is unfinished.*"):format(8 - missing)
    )
  end
end

function T.testAPlayerWhoCannotStartIsRefusedBeforePlay()
  local broken = scratch.write("in/broken.lua", "return { chooseShot = function(view)")
  local missing = "program:./missing {host} {port}"
  for _, case in ipairs({
    { "broken.lua:1:", "match", broken, "club" },
    { "broken.lua:1:", "match", "club", broken, "--json" },
    { "broken.lua:1:", "play", "--yellow", broken },
    { "broken.lua:1:", "connect", "127.0.0.1", 1, "--ai", broken },
    { "broken.lua:1:", "selfplay", broken, "--out", "in/data.csv" },
    { "broken.lua:1:", "tune", "in/bot.lua", broken },
    { "Missing cannot start: exited with status 127", "match", missing, "club" },
    {
      "Missing cannot start: exited with status 127",
      "arena",
      missing,
      "club",
      "--mode",
      "digital",
    },
  }) do
    local status, printed, errors = scratch.hogline(table.unpack(case, 2))
    lu.assertEquals({ status, printed }, { 1, "" }, errors)
    lu.assertStrContains(errors, case[1])
  end
  lu.assertEquals(platform.list(files.modFolder() .. "/arena"), {})
end

function T.testGamesAreAtLeagueUnlessTheirModeFixesItsTerms()
  scratch.write("in/sharp.lua", 'return { stonesPerTeam = 1, level = "elite" }')
  for mode, level in pairs({ hammer = "league", digital = "exact", ["in/sharp.lua"] = "elite" }) do
    lu.assertEquals(
      scratch.json("match", "club", "club", "--mode", mode, "--ends", 1, "--json").level,
      level
    )
  end
  isReused("arena", "club", "club")
  lu.assertEquals(games.open(games.latest()).terms.level.name, "league")
end

function T.testChancesAreRefusedForRulesThatScoreInTheirOwnWay()
  local rules =
    scratch.write("in/double.lua", "return { scoreEnd = function() return { red = 2 } end }")
  run("arena", "club", "club", "--games", 2, "--rules", rules, "--out", "in/a.jsonl")
  run("match", "club", "club", "--rules", rules, "--record", "in/game.json")
  scratch.refuses("score in their own way", "why", "in/a.jsonl", "--rules", rules)
  scratch.refuses("score in their own way", "review", "in/game.json")
  scratch.write("in/double.lua", "return { afterShot = function(_, after) return after end }")
  run("match", "club", "club", "--rules", rules, "--record", "in/usual.json")
  lu.assertTrue(#scratch.json("review", "in/usual.json", "--json").plays >= 2)
end

return T
