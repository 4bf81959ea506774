-- `why` must find flaws that have been planted, and `review` and `analyse` must open any stone.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local position = require("store.position")
local record = require("store.record")
local scratch = require("support.scratch")
local tables = require("base.tables")

local T = {}

local SAMPLE = files.home .. "/tests/data/format-2/arena.jsonl"

function T.tearDown() scratch.remove(files.modFolder()) end

-- The champion's play, but for the flaw.
local function why(call, sweep, ...)
  local source = [[
local skip = require("skip")
return { chooseShot = function(view) return %s or skip.search(view) end, sweep = %s }]]
  local path = scratch.write("flawed.lua", source:format(call, sweep or "skip.sweepToWin"))
  scratch.json(
    "arena",
    path,
    "club",
    "--games",
    sweep and 10 or 6,
    "--ends",
    1,
    "--level",
    "league",
    "--json",
    ...
  )
  return (scratch.json("why", "--json", "--save", "worst"))
end

local function calls(rows, name) return tables.find(rows, "name", name).calls end

function T.testLong_TheChampionHasNothingToMendAndPerfectThrowsCostNothing()
  local found = why("nil")
  lu.assertAlmostEquals({ found.total.calls, found.total.sweeping }, { 0, 0 }, 0.002)
  lu.assertTrue(found.total.throws > 0.03)
  lu.assertTrue(why("nil", nil, "--error", 0).total.throws < found.total.throws / 4)
end

function T.testItFindsABadCallByItsKindStageAndHammer()
  local found = why(
    "view.stonesLeft == 1 and view.hammer == view.team and skip.guard(view, { x = 0, y = 1.8 })"
  )
  lu.assertTrue(found.total.calls > 0.1 and found.total.calls > 3 * math.abs(found.total.sweeping))
  for _, part in ipairs({
    found.byShot[1].calls,
    calls(found.byStage, "skip"),
    calls(found.byHammer, "with"),
  }) do
    lu.assertTrue(part > 0.95 * found.total.calls)
  end
  lu.assertEquals(
    { found.byShot[1].name, found.instead[1].called, found.worst[1].stone },
    { "guard", "guard", 8 }
  )
  lu.assertTrue(found.worst[1].better.chance > found.worst[1].called.chance + 0.3)

  -- What it saves is a test that the champion passes, and the flaw fails.
  lu.assertEquals(scratch.hogline("test", "champion", found.worst[1].file), 0)
  lu.assertEquals(scratch.hogline("test", "flawed.lua", found.worst[1].file), 1)
end

function T.testLong_ItFindsTheTurnThatIsCalledBadly()
  local found = why("view.stonesLeft == 1 and skip.guard(view, { x = 0, y = 1.8 }, { turn = -1 })")
  lu.assertTrue(calls(found.byTurn, "in-turn") > 0.95 * found.total.calls)
end

function T.testLong_ItSaysWhichWayTheMissesWent()
  local function shareOf(level, ...)
    local path = scratch.write("misses.lua", "return { base = 'exact', " .. level .. " }")
    scratch.json("arena", "rival", "club", "--games", 4, "--ends", 1, "--level", path, "--json")
    local found = scratch.json("why", "--json")
    local sum = 0
    for _, way in ipairs({ ... }) do
      sum = sum + tables.find(found.byMiss, "name", way).throws
    end
    return sum / found.total.throws
  end
  lu.assertAlmostEquals(shareOf("weightError = 4, lineError = 0", "heavy", "light"), 1, 0.02)
  lu.assertAlmostEquals(shareOf("weightError = 0, lineError = 4", "wide", "narrow"), 1, 0.02)
end

function T.testLong_ItTellsBadSweepingFromBadCalls()
  local found = why("nil", "function() return false end")
  lu.assertTrue(found.total.sweeping > 0.1 and found.total.calls < 0.002)
end

function T.testTheReportIsTheSameOnAnyNumberOfCoresAndSaysWhatToType()
  local _, one = scratch.hogline("why", SAMPLE, "--jobs", 1)
  lu.assertEquals(select(2, scratch.hogline("why", SAMPLE, "--jobs", 3)), one)
  lu.assertStrMatches(
    one,
    ".*Calls.*By shot called.*By stage.*By hammer.*By turn.*misses that hurt.*Called.*Better.*analyse .* %-%-board\n"
  )
  lu.assertEquals(
    scratch.json("why", SAMPLE, "--player", "RIVAL", "--games", 1, "--json").player,
    "rival"
  )
  scratch.refuses('choose from "club", "rival"', "why", SAMPLE, "--player", "eve")
  scratch.refuses("no results yet", "why")
  scratch.refuses("`hogline review` takes", "why", files.home .. "/tests/data/format-1/game.json")
  local damaged = scratch.read(SAMPLE):gsub('"plays":%[%[[%d.]+', '"plays":[["fast"')
  scratch.refuses(
    "game 1, play 1 shot.speed must be",
    "why",
    scratch.write("bad.jsonl", damaged),
    "--games",
    1
  )
end

function T.testLong_EachSavedCallIsOneThatItsPlayerFailsAndTheChampionPasses()
  scratch.json("arena", "rival", "club", "--games", 6, "--ends", 1, "--level", "league", "--json")
  scratch.json("arena", "rival", "rival", "--games", 2, "--ends", 1, "--json")
  lu.assertEquals(scratch.json("why", "Club", "--save", "clubs", "--json").games, 6)
  local clubs = json.decode((select(2, scratch.hogline("test", "club", "clubs", "--json"))))
  lu.assertTrue(clubs.right == 0 and clubs.wrong >= 4)
  lu.assertEquals(scratch.json("test", "champion", "clubs", "--json").wrong, 0)
end

function T.testAnalyseWhyAndTheReviewGiveOneChanceForOneCall()
  local game =
    { "champion", "club", "--level", "elite", "--ends", 1, "--games", 2, "--out", "e.jsonl" }
  scratch.json("arena", "--json", table.unpack(game))
  local worst = scratch.json("why", "e.jsonl", "--player", "club", "--games", 1, "--json").worst[1]
  local reviewed = scratch.json("review", "e.jsonl", "--game", 1, "--json").plays[worst.stone]
  lu.assertEquals({ reviewed.called, reviewed.better }, { worst.called, worst.better })
  for opponent, call in pairs({ champion = worst.better, club = worst.called }) do
    local place = { "e.jsonl", "--game", 1, "--stone", worst.stone, "--ai", opponent, "--json" }
    local analysed = scratch.json("analyse", table.unpack(place)).calls[1]
    lu.assertAlmostEquals({ analysed.speed, analysed.win }, { call.speed, call.chance }, 1e-3)
  end
end

function T.testAResultsFileCannotChooseItsRules()
  local rules = scratch.write("own/flat.lua", "return { afterShot = function() return {} end }")
  scratch.json(
    "arena",
    "club",
    "club",
    "--games",
    2,
    "--ends",
    1,
    "--rules",
    rules,
    "--out",
    "r.jsonl",
    "--json"
  )
  scratch.refuses("Say where they are, with --rules", "why", "r.jsonl")
  lu.assertEquals(scratch.json("why", "r.jsonl", "--rules", rules, "--json").games, 2)
  scratch.refuses("comes after the game is over", "why", "r.jsonl", "--rules", "standard")
end

function T.testAReviewCoversEveryPlayOfAnyRecord()
  for _, name in ipairs({ "format-1/game.json", "format-2/doubles.json" }) do
    local path = files.home .. "/tests/data/" .. name
    lu.assertEquals(#scratch.json("review", path, "--json").plays, #record.read(path).plays)
    lu.assertStrContains(select(2, scratch.hogline("review", path)), "In all")
  end
  local review, total = scratch.json("review", SAMPLE, "--game", 1, "--json"), 0
  for _, play in ipairs(review.plays) do
    total = total + (play.team == "red" and play.cost.call or 0)
  end
  lu.assertAlmostEquals(review.costs.red.call, total, 1e-3)
  lu.assertEquals(review.plays[#review.plays].redAfter, review.winner == "red" and 1 or 0)
  scratch.refuses("say which game, with --game N", "review", SAMPLE)
  scratch.refuses("has no game 9", "review", SAMPLE, "--game", 9)
end

function T.testAnalyseTakesAnyStoneOfAGame()
  local where = { SAMPLE, "--game", 2, "--end", 1, "--stone", 6 }
  local better = scratch.json("review", SAMPLE, "--game", 2, "--json").plays[6].better
  local found = scratch.json("analyse", "--json", table.unpack(where))
  lu.assertAlmostEquals(found.calls[1].speed, better.speed, 1e-6)
  lu.assertEquals(scratch.hogline("analyse", "--save", "mine", table.unpack(where)), 0)
  lu.assertEquals(position.read("mine", {}).terms.level.name, "league")
  -- The position names its level, which is today's.
  local today = scratch.json("analyse", "--json", "--level", "league", table.unpack(where))
  lu.assertEquals(scratch.json("analyse", "mine", "--json").calls, today.calls)
  scratch.refuses("already a position", "analyse", "--save", "mine", table.unpack(where))
  scratch.refuses("has no stone 9 in end 1", "analyse", SAMPLE, "--game", 2, "--stone", 9)
  scratch.refuses("say which stone", "analyse", files.home .. "/tests/data/format-1/game.json")
end

return T
