-- Charts of real games: reading and writing them, and what can be said of them.
local archive = require("store.archive")
local chance = require("base.chance")
local chart = require("store.chart")
local charted = require("store.charted")
local errors = require("base.errors")
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local imports = require("store.imports")
local json = require("dkjson")
local ledger = require("card.ledger")
local lu = require("luaunit")
local review = require("analysis.review")
local scratch = require("support.scratch")
local tables = require("base.tables")

local T = {}

local SAMPLE = files.home .. "/tests/data/chart.json"

local function textOf(ends, fields)
  return json.encode(tables.copy({ hogline = "chart", format = 1, ends = ends }, fields))
end

local function opened(ends, fields) return charted.match(chart.parse(textOf(ends, fields))) end

local function scored(hammer, red, yellow)
  return { hammer = hammer, points = { red = red, yellow = yellow } }
end

local function stone(x, y, team) return { x = x, y = y, team = team or "red" } end

function T.tearDown() scratch.remove(files.modFolder()) end

function T.testAChartIsAMatchWithNoThrows()
  local match = archive.open(SAMPLE)
  lu.assertEquals({ match.winner, match.score }, { "red", { red = 4, yellow = 3 } })
  lu.assertEquals(match.players.red.lineup[1].name, "Ann")
  local moments = history.moments(match)
  for _, moment in ipairs(moments) do
    lu.assertNil(moment.play.shot or moment.play.called)
  end
  lu.assertEquals({ moments[1].play.team, moments[1].play.grade }, { "yellow", 4 })
  lu.assertEquals(moments[1].before.options.protect, { 1, 2 })
  lu.assertEquals({ moments[13].before.isUnseen, moments[13].before.stones }, { true, {} })
  -- The third end is bare, and so starts with the usual stones.
  lu.assertEquals(moments[17].before.stones[1], { id = 1, x = 0.465, y = 0, team = "red" })
  lu.assertEquals(moments[#moments].after.results, match.results)
end

function T.testWhatIsWrittenReadsBackTheSame()
  local read = chart.read(SAMPLE)
  read.ends[1].stones[1].call = 'A "freeze"\\ <b>'
  read.ends[1].stones[2].after = {}
  local text = chart.text(read)
  lu.assertEquals(chart.parse(text), read)
  lu.assertStrContains(text, "\n{},\n")
end

function T.testOnlyAFinishedGameHasAWinner()
  local ends = { scored("red", 2, 0) }
  lu.assertEquals({ opened(ends).state, opened(ends).winner }, { "scored" })
  lu.assertEquals(opened(ends, { length = 1 }).winner, "red")
  local conceded = opened(ends, { finished = true })
  lu.assertEquals({ conceded.winner, conceded.finish }, { "red", "conceded" })
  ends[2] = scored("red", 0, 2)
  lu.assertEquals(opened(ends, { length = 2 }).state, "scored")
  local level = opened(ends, { finished = true })
  lu.assertEquals({ level.state, level.winner }, { "over" })
  -- Nobody plays on with a lead after the last end, so this game was longer than it says.
  lu.assertEquals(opened(ends, { length = 1 }).ends, 2)
end

function T.testTheOfficialScoreAndHammerStand()
  local stones = {}
  for i = 1, 10 do
    stones[i] = { after = { stone(0, 0, "yellow") } }
  end
  local ends = { tables.copy(scored("red", 2, 0), { stones = stones }), scored("red", 0, 0) }
  local moments = history.moments(opened(ends, { mode = "doubles" }))
  lu.assertEquals(moments[10].after.score, { red = 2, yellow = 0 })
  lu.assertStrContains(moments[10].play.verdict.why, "official score")
  lu.assertEquals(moments[11].before.hammer, "red")
end

function T.testAnyPileOfStonesBecomesAPositionThatCanBePlayed()
  local places = { { 0, 0 }, { 1.9, 2.4 }, { -6.6, -2.5 } }
  for seed = 1, 12 do
    local pile = {}
    local place = places[seed % #places + 1]
    for i = 1, 15 do
      local spread = seed > #places and 0.3 * chance.uniform(seed, i) or 0
      pile[i] = stone(place[1] - spread, place[2] - spread * (i % 2))
    end
    local match = opened({ { hammer = "red", stones = { { after = pile } } } })
    lu.assertEquals(#match.stones, 15)
    lu.assertNotNil(hogline.createSheet({ stones = match.stones }))
  end
  local through = opened({ { hammer = "red", stones = { { after = { stone(2.1, 0) } } } } })
  lu.assertEquals(through.stones, {})
end

function T.testUntidyTextOpens()
  local text = '\u{FEFF}{\r\n"Ends": [{"hammer": "RED", "start": null, "stones": [null,\r\n'
    .. '{"call": "a\\u001b[2Jb", "after": [null, {"X": 0, "y": 0, "team": "Yellow"}]}],'
    .. '"points": {"Yellow": 1.0}}], "mode": "Doubles", "title": null, "format": 1, "hogline": "Chart"}\r\n'
  local match = archive.open(scratch.write("untidy.JSON", text))
  lu.assertEquals(match.score, { red = 0, yellow = 1 })
  lu.assertEquals(#match.plays[2].after, 1)
  lu.assertNil(match.plays[2].call:find("%c"))
end

function T.testWhatCannotBeReadIsRefusedWithItsPlace()
  local function refuses(cause, ends, fields)
    local path = scratch.write("bad.json", textOf(ends, fields))
    lu.assertStrContains(tostring(select(2, errors.try(archive.open, path))), path .. ": " .. cause)
  end
  local function second(...) return { scored("red", 1, 0), { hammer = "red", stones = { ... } } } end
  refuses("end 2, stone 2: after[1].x must be a number", second({}, { after = { stone(40, 0) } }))
  refuses("end 2, stone 1: after[1].team must be", second({ after = { stone(0, 0, "blue") } }))
  refuses("end 2, stone 1: grade must be a whole number from 0 to 4", second({ grade = 5 }))
  local eleven = second({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {})
  refuses("end 2, stone 11: an end of doubles has 10 stones", eleven, { mode = "doubles" })
  refuses("end 1: has no points", { { hammer = "red" }, scored("red", 1, 0) })
  refuses("end 1: both teams have points", { scored("red", 1, 1) })
  refuses("end 1: hammer must be", { { points = { red = 1 } } })
  refuses("has no ends", {})
  refuses("has format 2", { scored("red", 1, 0) }, { format = 2 })
  local many = {}
  for i = 1, chart.MOST_ENDS + 1 do
    many[i] = scored("red", 0, 0)
  end
  refuses("ends has more than the limit of 30", many)
  local large = scratch.write("large.json", scratch.read(SAMPLE) .. (" \n"):rep(chart.LARGEST // 2))
  lu.assertErrorMsgContains("over the limit of 1024 KB", archive.open, large)
end

function T.testAChartRunsNothingOfTheUsers()
  local ends = { scored("red", 1, 0) }
  local trap = 'error("ran")'
  for _, name in ipairs({ "rules/doubles", "modes/doubles", "levels/league", "ices/worlds" }) do
    scratch.put(("%s/%s.lua"):format(files.modFolder(), name), trap)
  end
  lu.assertEquals(opened(ends, { mode = "doubles" }).score.red, 1)
  local path = scratch.write("trap.lua", trap)
  lu.assertErrorMsgContains("mode must be", opened, ends, { mode = path })
  lu.assertErrorMsgContains("rules", opened, ends, { rules = path })
end

function T.testItIsListedButIsNobodysOwnGame()
  local path = scratch.write("short.json", textOf({ scored("red", 1, 0) }))
  scratch.put(imports.folderFor(path) .. "/short.json", scratch.read(path))
  scratch.put(archive.folder() .. "/whole.json", scratch.read(SAMPLE))
  lu.assertEquals({ #archive.list(), archive.unfinished() }, { 2, {} })
  local games = ledger.open()
  ledger.catchUp(games, math.huge)
  lu.assertEquals({ games.unread, games.games[1].tally, games.games[2].tally }, { 0 })
end

function T.testNoStoneIsBlamedForAGap()
  local moments = history.moments(archive.open(SAMPLE))
  local chances = review.chances(moments)
  lu.assertEquals({ chances[13], chances[14] }, { chances[12], chances[12] })
  local measured = {}
  for i, moment in ipairs(moments) do
    if review.isMeasured(moment) then table.insert(measured, i) end
  end
  lu.assertEquals(measured, { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15 })
  lu.assertTrue(tables.includes(review.swings(moments, chances), 8))
  -- The last end was not charted, and it did more than any stone that was.
  lu.assertNil(review.decider(moments, chances))
end

function T.testALastStoneIsNotCreditedWithAScoreThatTheChartDoesNotShow()
  for points, isMeasured in ipairs({ true, false }) do
    local played = tables.copy(scored("red", points, 0), { stones = {} })
    for i = 1, 16 do
      played.stones[i] = { after = { stone(0, 0) } }
    end
    lu.assertEquals(review.isMeasured(history.moments(opened({ played }))[16]), isMeasured)
  end
end

function T.testTheCommandsTakeOneOfSeveral()
  local last = { hammer = "red", stones = {}, points = { red = 1 } }
  for i = 1, 16 do
    last.stones[i] = i == 15 and { after = { stone(0, 0, "yellow"), stone(-3, 0, "yellow") } } or {}
  end
  last.stones[16].call = "Draw"
  local lines = textOf({ scored("red", 2, 0), scored("yellow", 0, 1) })
    .. "\n\n"
    .. textOf({ last }, { length = 1 })
  scratch.write("season.jsonl", lines)
  scratch.refuses("holds 2 charts: say which, with --game N", "review", "season.jsonl")
  scratch.refuses("has no game 3", "review", "season.jsonl", "--game", 3)
  local bare = scratch.json("review", "season.jsonl", "--game", 1, "--json")
  lu.assertEquals({ bare.winner, bare.keyStones }, { nil, {} })
  lu.assertTrue(bare.ends[1].redAfter > bare.plays[1].redBefore)

  local told = scratch.json("review", "season.jsonl", "--game", 2, "--json")
  lu.assertEquals(told.decider, { ["end"] = 1, stone = 16 })
  lu.assertEquals({ told.keyStones[1].after, #told.keyStones[1].calls }, { 1, 3 })
  lu.assertEquals({ told.plays[3].rated, told.plays[3].swing, told.plays[3].best }, { false })
  local function said(...) return (select(2, scratch.hogline(...))) end
  lu.assertStrContains(said("review", "season.jsonl", "--game", 2), "stone 16, Red (Draw): from")
  lu.assertStrContains(
    said("replay", SAMPLE, "--grades"),
    "Takeout, in-turn, 4 of 4. Birch lies 4."
  )
  lu.assertStrContains(said("replay", SAMPLE, "--verify"), "nothing to verify")
  for _, number in ipairs({ 3, 9 }) do
    local cause = "does not say where the stones lay before stone " .. number
    scratch.refuses(cause, "analyse", SAMPLE, "--end", 2, "--stone", number)
  end
  scratch.hogline("analyse", SAMPLE, "--end", 2, "--stone", 5, "--save", "fifth")
  local board = require("store.position").read("fifth", {})
  lu.assertEquals({ board.toCome, #board.stones, board.score.red }, { 6, 4, 3 })
end

return T
