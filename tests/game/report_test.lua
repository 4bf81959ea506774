-- The report of a game or a season, as a page and as CSV.
local csv = require("report.csv")
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local report = require("report")
local scratch = require("support.scratch")

local T = {}

local CHART = files.home .. "/tests/data/chart.json"

local function written(...)
  local status, _, errors =
    scratch.hogline("report", "--out", "r.html", "--csv", "r.csv", "--overwrite", ...)
  lu.assertEquals(status, 0, errors)
  local text = scratch.read(scratch.root .. "/r.csv")
  return scratch.read(scratch.root .. "/r.html"), text, errors
end

local function count(text, pattern) return select(2, text:gsub(pattern, "")) end

-- A game of one end, whose first two stones are graded and leave the house unseen.
local function chartOf(red, yellow, grade, points)
  local stones = { { call = "Draw", turn = "in", grade = grade }, { call = "@guard", grade = 1 } }
  return json.encode({
    hogline = "chart",
    format = 1,
    length = 1,
    teams = { red = { title = red, players = { { name = "Ann" } } }, yellow = { title = yellow } },
    ends = { { hammer = "yellow", stones = stones, points = points } },
  })
end

function T.testARecordHasItsCallsBesideTheChampionsAndTheShootingOfTheTerminal()
  local _, told = scratch.hogline(
    "match",
    "team:ironside",
    "club",
    "--ends",
    1,
    "--seed",
    2,
    "--record",
    "g.json"
  )
  local page, figures = written("g.json")
  lu.assertEquals(count(page, '<svg[^>]* class="house"'), 2 * count(page, "<article"))
  lu.assertTrue(count(page, "<article") >= 4)
  lu.assertNil(
    page:find("<script") or page:find("src=") or page:find("href=") or page:find("url%(")
  )
  local name, percent, stones = told:match("Ironside %((%a+)%) +(%d+)%% of (%d+)")
  local row = ('"Ironside","%s",%%d+,[%%d.]+,%%d+,([%%d.]+),(%%d+)'):format(name)
  local share, graded = figures:match(row)
  lu.assertEquals({ ("%.0f"):format(share), graded }, { percent, stones })

  local number, stone, chance =
    figures:match('\n1,(%d+),(%d+),[^\n]*"Champion’s call","[^"]*",([%d.]+)')
  local asked = scratch.json("analyse", "g.json", "--end", number, "--stone", stone, "--json")
  lu.assertAlmostEquals(tonumber(chance), 100 * asked.calls[1].win, 0.06)
end

function T.testAChartSaysOnlyWhatIsKnown()
  local page, figures = written(CHART)
  lu.assertStrContains(page, "As charted: Takeout, in-turn, 4 of 4.")
  lu.assertStrContains(page, "Where it left the stones was not charted.")
  lu.assertStrContains(page, 'class="chance gap"')
  lu.assertNotStrContains(page, 'class="verdict"')
  lu.assertNotStrContains(figures, "Hits %")
  lu.assertStrContains(figures, '\n"Birch",3,0,0,1,4\n')
  lu.assertStrContains(figures, '\n"Birch",,7,66.7,3,100.0,1,75.0,1\n')

  local bare = '{"hogline":"chart","format":1,"ends":[{"hammer":"red","points":{"red":2}}]}'
  page = written(scratch.write("bare.json", bare))
  lu.assertEquals({ count(page, "<article"), count(page, 'class="chance gap"') }, { 0, 1 })
  lu.assertStrContains(page, "No call or grade was noted")
end

function T.testASeasonAddsUpByNameAndKeepsNamesAsText()
  scratch.write("season/1.json", chartOf("Birch", '<b>"Oak" & co', 4, { red = 2 }))
  local lines =
    { chartOf("BIRCH", "=1+1", 2, { yellow = 1 }), chartOf("Birch", "Elm", 3, { red = 1 }) }
  scratch.write("season/2.jsonl", table.concat(lines, "\n"))
  scratch.write("season/3.json", "{")
  local page, figures, errors = written("season")
  lu.assertStrContains(page, "3 games: won 2, lost 1.")
  lu.assertStrContains(page, "&lt;b&gt;&quot;Oak&quot; &amp; co")
  lu.assertNotStrContains(page, '<b>"Oak')
  lu.assertStrContains(page, "Left out: 3.json: is not JSON")
  lu.assertStrContains(errors, "left out 3.json")
  lu.assertStrContains(figures, '\n"Birch","Ann",3,75.0,3,75.0,3\n')
  lu.assertStrContains(figures, '\n"<b>""Oak"" & co",1,0.0,0.0,0.0,100.0,-2\n')
  lu.assertStrContains(figures, '\n"\'=1+1",')
  lu.assertStrContains(figures, ',"\'@guard",')
end

function T.testASeasonDrawsItsOwnTeamsCostliestStones()
  local other = scratch.write("other.json", (scratch.read(CHART):gsub("Cedar", "Elm")))
  local page, figures = written(CHART, other)
  local costs = {}
  for thrower, before, after in figures:gmatch('\n%d,%d+,%d+,"([^"]*)",([%d.]+),([%d.]+),"Champ') do
    lu.assertStrContains(thrower, "Birch")
    table.insert(costs, before - after)
  end
  lu.assertEquals(#costs, count(page, "<article"))
  lu.assertTrue(costs[1] > costs[#costs] and costs[#costs] > 0)
end

function T.testATeamWithNoLineUpShootsByPosition()
  local _, figures = written(scratch.write("a.json", chartOf("Us", "Them", 3, { red = 1 })))
  lu.assertStrContains(figures, '"Us","Ann"')
  lu.assertStrContains(figures, '"Them","Lead"')
end

function T.testOnlyTextIsDefused()
  for _, text in ipairs({ "=A1", "+1", "-1", "@x", "\tx", "\rx", "  =A1" }) do
    lu.assertEquals(csv.cell(text), ('"\'%s"'):format(text))
  end
  lu.assertEquals({ csv.cell(-1.5), csv.cell("a-b,c"), csv.cell(false) }, { "-1.5", '"a-b,c"', "" })
end

function T.testMistakesAreNamedAndNothingIsWrittenOver()
  local mine = scratch.write("mine.csv", "my work")
  local game = scratch.write("game.json", scratch.read(CHART))
  scratch.refuses("add --overwrite", "report", CHART, "--out", "new.html", "--csv", "mine.csv")
  scratch.refuses("is one of the games", "report", game, "--out", "game.json", "--overwrite")
  scratch.refuses("both --out and --csv", "report", CHART, "--out", "a", "--csv", "a")
  scratch.refuses("gone.json", "report", CHART, "gone.json", "--out", "new.html")
  scratch.write("empty/notes.txt", "")
  scratch.refuses("has no records or charts", "report", "empty", "--out", "new.html")
  scratch.write(
    "many.jsonl",
    (chartOf("A", "B", 1, { red = 1 }) .. "\n"):rep(report.MOST_GAMES + 1)
  )
  scratch.refuses("up to 200 games, and these are 201", "report", "many.jsonl", "--out", "new.html")
  lu.assertEquals({ scratch.read(mine), files.kind(scratch.root .. "/new.html") }, { "my work" })
end

return T
