-- Which shot? Calls in words, their chances, and `analyse --call`.
local comparison = require("analysis.comparison")
local errors = require("base.errors")
local estimates = require("analysis.estimates")
local finding = require("players.sandbox.study.finding")
local hogline = require("hogline")
local link = require("store.link")
local lu = require("luaunit")
local names = require("curling.names")
local phrases = require("curling.phrases")
local position = require("store.position")
local scratch = require("support.scratch")
local skip = require("skip")
local tables = require("base.tables")
local testing = require("hogline.testing")
local yardstick = require("analysis.yardstick")

local T = {}

local HOUSE = {
  { x = -3, y = 0.1, team = "red" },
  { x = 0.2, y = 0.7, team = "red" },
  { x = -0.5, y = -0.8, team = "yellow" },
  { x = 0.9, y = -0.2, team = "red" },
  { x = -3.4, y = 1.2, team = "yellow" },
}
-- Red needs the four-foot for the game.
local LAST = [[return { format = 3, mode = "regulation", level = "league", endsLeft = 1,
  stones = { { x = 0, y = 0.8, team = "yellow" } } }]]
local EARLIER = [[return { format = 3, level = "league", endsLeft = 1, stonesLeft = 3,
  stones = { { x = 0, y = 0.8, team = "yellow" }, { x = -3, y = 0, team = "red" } } }]]

local function viewOf(changes)
  local given = { mode = "regulation", level = "league", stonesLeft = 6, stones = HOUSE }
  return testing.view(tables.copy(given, changes))
end

local function said(view, text, hand)
  local shot, problem = errors.try(finding.call, view, skip.study(view), text, hand)
  return shot and names.turn(shot.turn) .. " " .. names.call(view, shot) or problem.cause
end

local function analyse(text, ...)
  return scratch.json("analyse", scratch.write("p.lua", text), "--json", ...)
end

function T.testACallIsReadAsPeopleTypeIt()
  local plain = phrases.read("out-turn draw to the top four")
  for _, text in ipairs({
    "Out-Turn Draw to the top 4-foot.\r",
    "  OUTTURN, top four",
    "out–turn top four draw",
  }) do
    lu.assertEquals(phrases.read(text), plain, text)
  end
end

function T.testWordsFindTheShotThatTheyName()
  local view = viewOf()
  for text, name in pairs({
    ["in-turn draw to the back eight"] = "in-turn .* to the back eight",
    ["out-turn tight corner guard"] = "out-turn Tight corner guard",
    ["freeze to the shot stone"] = ".* Freeze",
    ["double takeout"] = ".* Double",
    ["raise the yellow guard to the button"] = ".* Raise to the button",
    ["hit the red in the eight and roll left, hack weight"] = ".* Hit-and-roll .*",
    ["peel the centre guard"] = ".* Peel.*",
    ["throw it away"] = ".* Throw-through",
    ["draw to the moon"] = '"moon" is not a word of a call.*',
    ["draw and peel"] = '"peel" does not go with.*',
    ["hit the yellow on the button"] = "no stone in play fits that",
    ["the"] = "say which shot.*",
    [("draw "):rep(50)] = ".* up to 200 letters long",
  }) do
    lu.assertStrMatches(said(view, text), (name:gsub("%-", "%%-")), nil, nil, text)
  end
  lu.assertStrMatches(said(view, "in-turn centre guard", "left"), "out%-turn Centre guard")
  local guarded = viewOf({ stonesLeft = 14, stones = { HOUSE[1] } })
  lu.assertStrContains(said(guarded, "peel"), "a foul")
end

function T.testWhateverTheChampionCallsCanBeSaidBack()
  local view = viewOf()
  for _, shot in ipairs(names.distinct(skip.search(view).considered, 6)) do
    local name = names.turn(shot.turn) .. " " .. shot.call
    lu.assertEquals(said(view, name):match("^%S+ %S+"), name:match("^%S+ %S+"))
  end
end

function T.testEachGivenCallHasItsChancesInOrder()
  local away = "speed=0.5,broom=0,turn=1"
  local found = analyse(
    LAST,
    "--call",
    "draw to the button",
    "--call",
    away,
    "--call",
    " Speed = 0.5, BROOM=0, turn=+1"
  )
  local draw, hogged, again = table.unpack(found.given)
  lu.assertEquals({ hogged.win, hogged.outcomes }, { 0, { ["-1"] = 1 } })
  lu.assertEquals(again, hogged)
  lu.assertTrue(draw.win > 0.55 and draw.win < 0.85, draw.win)
  lu.assertAlmostEquals(draw.outcomes["1"] + draw.outcomes["-1"], 1, 1e-6)
  lu.assertAlmostEquals({ draw.win, draw.made }, { draw.outcomes["1"], draw.outcomes["1"] }, 0.02)
  lu.assertTrue(draw.low < draw.win and draw.win < draw.high)
  lu.assertStrMatches(draw.miss, "%l+ %(.*%), leaving 0%%")
end

function T.testBetterThrowersAndSweepersMakeMore()
  local function winOf(...) return analyse(LAST, "--call", "draw to the button", ...).given[1].win end
  local sixty = winOf("--red", "60%")
  lu.assertTrue(sixty + 0.15 < winOf("--level", "elite"))
  scratch.write(
    "idle.lua",
    "return { chooseShot = function() return { speed = 1, broom = 0, turn = 1 } end }"
  )
  local team = scratch.write(
    "t.lua",
    'return { opponent = "idle.lua", players = { { draw = 60, hit = 60 } } }'
  )
  lu.assertTrue(winOf("--red", "team:" .. team) + 0.1 < sixty)
end

function T.testTheChampionsOwnCallIsTooCloseToCall()
  local own = analyse(EARLIER).calls[1]
  local call = ("speed=%.17g,broom=%.17g,turn=%d"):format(own.speed, own.broom, own.turn)
  lu.assertEquals(analyse(EARLIER, "--call", call, "--play-outs", 0).given[1].win, own.win)
  local found = analyse(EARLIER, "--call", call, "--play-outs", 24)
  lu.assertEquals(found.verdict, "Too close to call")
  lu.assertAlmostEquals(found.given[1].win, found.calls[1].win, 0.002)
  lu.assertTrue(found.calls[1].high - found.calls[1].low < own.high - own.low)
  lu.assertStrContains(found.given[1].reply, "-turn ")
end

function T.testABigEndCountsInFull()
  local five =
    [[return { mode = "regulation", endsLeft = 1, score = { red = 0, yellow = 4 }, stones = {
    { x = 0, y = 1, team = "red" }, { x = 0, y = -1, team = "red" }, { x = 1, y = 1, team = "red" },
    { x = 1, y = -1, team = "red" }, { x = 1.5, y = 0, team = "red" } } }]]
  local given = analyse(five, "--call", "speed=0.5,broom=0,turn=1").given[1]
  lu.assertEquals({ given.win, given.outcomes }, { 1, { ["5"] = 1 } })
end

function T.testNoBroomIsOffTheSheetAndNoSpeedIsPrinted()
  local wide = [[return { format = 3, mode = "regulation", ice = "fcv1", stonesLeft = 2,
    stones = { { x = -3, y = 1.2, team = "red" }, { x = -3, y = -1.2, team = "red" } } }]]
  for _, call in ipairs(analyse(wide).calls) do
    lu.assertTrue(math.abs(call.broom) <= hogline.SHEET.sideLine, call.call)
  end
  local _, output = scratch.hogline("analyse", "p.lua")
  lu.assertStrMatches(output, ".*%-turn, %S+ weight, broom .*")
  lu.assertNil(output:find("m/s"))
end

function T.testABadCallIsRefusedByName()
  local path = scratch.write("p.lua", LAST)
  for call, cause in pairs({
    ["speed=2.4,broom=0"] = "turn must be",
    ["speed=fast,broom=0,turn=1"] = 'speed must be a number from 0 to 10, got "fast"',
    ["speed=2,speed=3"] = "speed twice",
    ["speed=2,4,broom=0,turn=1"] = 'NAME=NUMBER between its commas, got "4"',
    ["sped=2,broom=0,turn=1"] = "speed",
    ["double"] = '"double": no double does that here',
  }) do
    scratch.refuses(cause, "analyse", path, "--call", call)
  end
  local five = {}
  for i = 1, 10 do
    five[i] = i % 2 == 1 and "--call" or "draw"
  end
  scratch.refuses("up to 4 times", "analyse", path, table.unpack(five))
  scratch.refuses("from 1 to 100", "analyse", path, "--red", "0")
end

function T.testAComparisonIsKeptInAFileAndInALink()
  local level = scratch.write("wild.lua", "return { weightError = 4 }")
  local path = scratch.write("p.lua", LAST)
  local asked =
    { "--call", "hit and stay", "--call", "speed=2.3,broom=-1,turn=1", "--red", "team:ironside" }
  scratch.hogline(
    "analyse",
    path,
    "--level",
    level,
    "--yellow",
    70,
    "--save",
    "kept",
    table.unpack(asked)
  )
  local kept = position.read("kept", {})
  local opened = link.open(link.ofPosition(kept)).position
  lu.assertEquals(position.text(opened), position.text(kept))
  lu.assertEquals(opened.calls, { "hit and stay", { speed = 2.3, broom = -1, turn = 1 } })
  lu.assertEquals({ opened.terms.level.weightError, opened.teams.yellow.lineup[1].hit }, { 4, 70 })
  local named =
    link.ofPosition(kept):gsub('"opponent":"%a+","players"', '"opponent":"/tmp/x.lua","players"')
  lu.assertStrContains(select(2, errors.try(link.open, named)).cause, "opponent must be")
end

function T.testPlayOutsKeepTheGuardRule()
  local guarded =
    { mode = "regulation", level = "elite", stonesLeft = 16, endsLeft = 1, hammer = "yellow" }
  local function surprise(rules)
    local board = position.new(tables.copy(guarded, { calls = { "centre guard" } }), {})
    board.terms.mode.protectedStones = rules
    local seat <close> = yardstick.open()
    local asked = comparison.begin(board, { seat = seat, playOuts = 2 })
    comparison.remove(asked, asked.calls[1])
    comparison.finish(asked)
    return estimates.of(asked, asked.calls[1]).surprises, asked.calls[1].reply.perfect.after
  end
  local protected, after = surprise(5)
  lu.assertNotNil(tables.find(after, "team", "red"))
  lu.assertNotEquals(protected, (surprise(nil)))
end

return T
