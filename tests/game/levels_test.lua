local execution = require("turn.execution")
local files = require("base.files")
local glimpses = require("match.glimpses")
local history = require("match.history")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("dkjson")
local lu = require("luaunit")
local record = require("store.record")
local scratch = require("support.scratch")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function terms(choices)
  return setup.terms(tables.copy({ red = "club", yellow = "club", seed = 1 }, choices))
end

-- The same draw to the button, with each seed's luck.
local function eachThrow(choices, count, visit)
  local given = terms(choices)
  for seed = 1, count do
    local match = state.new(tables.copy(given, { seed = seed }))
    local called = hogline.aim({ x = 0, y = 0 }, { ice = state.ice(match), turn = 1 })
    visit(match, execution.throw(match, called), called)
  end
end

local function deviation(values)
  local squares = 0
  for _, value in ipairs(values) do
    squares = squares + value * value
  end
  return math.sqrt(squares / #values)
end

local function play(...)
  local path = scratch.root .. "/level.json"
  local status, output, errors = scratch.hogline("match", "--overwrite", "--record", path, ...)
  lu.assertEquals({ status, errors }, { 0, "" })
  return output, path
end

function T.testLeagueThrowsAreMostlyCloseAndNowAndThenBad()
  local misses, told = {}, nil
  eachThrow({ level = "league" }, 4000, function(match, thrown, called)
    misses[#misses + 1], told = thrown.broom - called.broom, execution.spread(match, called).broom
  end)
  lu.assertAlmostEquals(deviation(misses) / told, 1, 0.05)
  local close, bad = 0, 0
  for _, miss in ipairs(misses) do
    close = close + (math.abs(miss) < told and 1 or 0) / #misses
    bad = bad + (math.abs(miss) > 3 * told and 1 or 0) / #misses
  end
  -- A normal distribution has 0.68 and 0.003.
  lu.assertTrue(close > 0.74 and bad > 0.012, close .. " " .. bad)
end

function T.testTheErrorDoesNotDependOnTheScoreOrTheHammer()
  eachThrow({ level = "elite" }, 20, function(match, thrown, called)
    local other = tables.copy(match, { score = { red = 7, yellow = 0 } })
    other.hammer = state.OTHER[match.hammer]
    local again = execution.throw(other, called)
    lu.assertEquals({ again.speed, again.broom }, { thrown.speed, thrown.broom })
  end)
end

function T.testATimedThrowMissesItsLineAsAnOpponentsDoesButNotAtExact()
  eachThrow({ level = "league" }, 20, function(match, thrown, called)
    local timed = execution.throw(match, called, true)
    lu.assertEquals({ timed.speed, timed.broom }, { called.speed, thrown.broom })
  end)
  eachThrow({ level = "exact" }, 3, function(match, _, called)
    local timed = execution.throw(match, called, true)
    lu.assertEquals({ timed.speed, timed.broom }, { called.speed, called.broom })
  end)
end

function T.testEachLookIsAsGoodAsItSaysAndComparingLooksTellsNothingMore()
  local first, last, product = {}, {}, 0
  local doubts
  eachThrow({ level = "league" }, 1500, function(match, thrown, called)
    local looks = glimpses.of(match, thrown, called)
    first[#first + 1] = looks[1].release.speed - thrown.speed
    last[#last + 1] = looks[#looks].release.speed - thrown.speed
    product = product + last[#last] * (first[#first] - last[#last]) / 1500
    doubts = { looks[1].doubt.speed, looks[#looks].doubt.speed }
  end)
  lu.assertAlmostEquals(
    { deviation(first) / doubts[1], deviation(last) / doubts[2] },
    { 1, 1 },
    0.06
  )
  lu.assertTrue(doubts[2] < doubts[1] / 3)
  lu.assertAlmostEquals(product / deviation(first) / deviation(last), 0, 0.08)
end

function T.testAnOpponentIsNeverShownTheTrueStone()
  local spy = scratch.write(
    "spy.lua",
    [[local skip = require("skip")
    return { chooseShot = skip.safeDraw, sweep = function(stone, t, view)
      if t > 0 and view.shotNumber == 1 then print(stone.travelled + view.ice:runOut(stone.speed)) end
    end }]]
  )
  local path = scratch.root .. "/spied.json"
  for level, isTold in pairs({ exact = true, league = false }) do
    local _, _, printed = scratch.hogline(
      "match",
      spy,
      "club",
      "--level",
      level,
      "--hammer",
      "yellow",
      "--ends",
      1,
      "--seed",
      3,
      "--overwrite",
      "--record",
      path
    )
    local run = hogline.ice():runOut(json.decode(scratch.read(path)).plays[1].shot.speed)
    local nearest = math.huge
    for number in printed:gmatch("%d+%.%d+") do
      nearest = math.min(nearest, math.abs(tonumber(number) - run))
    end
    lu.assertEquals(nearest < 1e-3, isTold, level .. nearest)
  end
end

function T.testOneSeedGivesOneGameAndItsRecordReplaysToTheBit()
  for _, level in ipairs({ "league", "elite" }) do
    local options = { "champion", "club", "--level", level, "--ends", 1, "--seed", 5 }
    local output, path = play(table.unpack(options))
    lu.assertEquals(play(table.unpack(options)), output)
    lu.assertEquals(scratch.hogline("replay", path, "--verify"), 0)
    lu.assertEquals(record.read(path).level.name, level)
  end
end

function T.testTheNearerDrawWinsTheFirstHammer()
  for seed = 1, 6 do
    local output, path = play("club", "club", "--level", "league", "--ends", 1, "--seed", seed)
    lu.assertStrContains(output, "Last-stone draw.")
    local moments = history.moments(record.read(path))
    local draws = moments[2].after.draws
    lu.assertEquals(moments[3].before.hammer, draws.red[1] < draws.yellow[1] and "red" or "yellow")
  end
  lu.assertNotStrContains(
    play("club", "club", "--level", "league", "--hammer", "red"),
    "Last-stone"
  )
end

function T.testEliteIceDiffersDriftsAndIsRead()
  local conditions, before, after = require("match.conditions"), {}, {}
  eachThrow({ level = "elite", mode = "regulation" }, 300, function(match)
    local function misread()
      return state.knobs(match).friction / state.actualKnobs(match).friction - 1
    end
    before[#before + 1] = misread()
    for stone = 1, 16 do
      match.endNumber, match.shotNumber = 1, stone
      match.conditions = conditions.afterStone(match)
    end
    after[#after + 1] = misread()
    lu.assertNotEquals(conditions.afterEnd(match).actual, match.conditions.actual)
  end)
  lu.assertAlmostEquals(deviation(before), terms({ level = "elite" }).level.iceSpread, 0.001)
  lu.assertTrue(deviation(after) < deviation(before) / 2.5)
  local league = state.new(terms({ level = "league" }))
  lu.assertIs(ices.build(state.actualKnobs(league)), state.ice(league))
end

function T.testALevelOfYourOwnIsFoundByNameAndChecked()
  local path = files.modFolder() .. "/levels/Steady.lua"
  scratch.put(path, 'return { base = "league", badShare = 0 }\r\n')
  local level = terms({ level = "steady" }).level
  lu.assertEquals({ level.badShare, level.drawForHammer }, { 0, true })
  scratch.put(path, "return {\n  badshare = 2,\n}")
  local status, _, errors = scratch.hogline("match", "club", "club", "--level", "steady")
  lu.assertEquals(status, 1)
  lu.assertStrContains(errors, "Steady.lua:2")
  status, _, errors = scratch.hogline("match", "club", "club", "--level", "pro")
  lu.assertEquals(status, 1)
  lu.assertStrContains(errors, "exact, league, elite")
end

function T.testTheArenaSaysWhenTheTossDecided()
  local path = scratch.write("drawer.lua", 'return { chooseShot = require("skip").safeDraw }')
  local lastOnly = scratch.write(
    "last-stone.lua",
    [[return { scoreEnd = function(match)
      return { red = match.hammer == "red" and 1 or 0, yellow = match.hammer == "yellow" and 1 or 0 }
    end }]]
  )
  local options = { "arena", path, "club", "--games", 12, "--ends", 1, "--rules", lastOnly }
  local _, output = scratch.hogline(table.unpack(options))
  lu.assertStrContains(output, "The toss decided nearly every game")
  lu.assertStrContains(output, "drawer went 6–0 with it, and 0–6 without.")
  lu.assertStrContains(output, "but never with the first hammer")
  lu.assertNotStrContains(output, "too close to call")
  table.insert(options, "--json")
  local report = json.decode((select(2, scratch.hogline(table.unpack(options)))))
  lu.assertEquals({ report.tossDecided, report.firstHammerWins }, { true, 12 })
  lu.assertEquals(report.players[2].withFirstHammer, { wins = 6, losses = 0 })
end

function T.testTheArenaPointsAtLossesThatTheTossDoesNotExplain()
  local path = scratch.write(
    "waster.lua",
    "return { chooseShot = function() return { speed = 0, broom = 0, turn = 0 } end }"
  )
  local _, output = scratch.hogline("arena", path, "club", "--games", 6, "--level", "league")
  lu.assertStrContains(output, "at the league level")
  lu.assertStrContains(output, "waster lost games 1, 3, 5 with the first hammer")
  lu.assertNotStrContains(output, "The toss decided")
end

return T
