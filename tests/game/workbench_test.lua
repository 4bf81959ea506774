-- Position tests, a modder's own tests, the champion's parts in `skip`, and training data.
local files = require("base.files")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local scratch = require("support.scratch")
local skip = require("skip")
local testing = require("hogline.testing")

local T = {}

local OPEN_HIT = { stonesLeft = 3, endsLeft = 1, stones = { { x = 0, y = 0.5, team = "yellow" } } }

function T.tearDown() scratch.remove(files.modFolder()) end

function T.testLong_TheChampionPassesTheSuiteAndWeakerSkipsDoNot()
  local results = scratch.json("test", "champion", "--json")
  lu.assertTrue(results.right >= 40 and results.wrong == 0)
  local status, output = scratch.hogline("test", "club")
  lu.assertEquals(status, 1)
  lu.assertStrMatches(output, "Wrong: .*It called: .*Club called %d+ of %d+ right.\n")
end

function T.testEachKindOfGoalIsChecked()
  local function isRight(goal)
    local path = scratch.write(
      "goal.lua",
      ("return { stonesLeft = 8, hammer = 'yellow', goal = %s }"):format(goal)
    )
    return scratch.hogline("test", "club", path) == 0
  end
  lu.assertTrue(isRight('{ shot = "Guard" }'))
  lu.assertFalse(isRight('{ shot = { "draw", "freeze" } }'))
  lu.assertTrue(isRight("{ stop = { x = -3, y = 0.5, within = 1 } }"))
  lu.assertFalse(isRight("{ stop = { x = -3, y = 0.5, within = 1, across = 0.3 } }"))
  lu.assertTrue(isRight("{ any = { { lie = 1 }, { blank = true } } }"))
  lu.assertFalse(isRight("{ any = { { lie = 1 } }, blank = true }"))
  scratch.refuses(
    'goal.shot must be "draw"',
    "test",
    "club",
    scratch.write("a.lua", 'return { goal = { shot = "lob" } }')
  )
  scratch.refuses("needs a goal", "test", "club", scratch.write("a.lua", "return {}"))
  scratch.refuses(
    "holds no positions",
    "test",
    "club",
    scratch.write("empty/notes.txt", ""):match("(.*)/")
  )
  local broken = scratch.write("broken.lua", "return { chooseShot = function() error('oops') end }")
  local status, output = scratch.hogline("test", broken, "01-button", "--json")
  lu.assertEquals({ status, json.decode(output).positions[1].fault }, { 1, "broken.lua:1: oops" })
end

function T.testATestLoadsAnOpponentWithItsLibrariesAndKnobs()
  scratch.write("mods/lib/plan.lua", 'return require("skip").draw')
  local ada = testing.opponent(
    scratch.write(
      "mods/ada.lua",
      [[
    return { knobs = { y = { 0, min = -1, max = 1 } },
      chooseShot = function(view) return require("plan")(view, { x = 0, y = view.knobs.y }) end }]]
    ) .. ",y=1"
  )
  local view = testing.view(OPEN_HIT, ada)
  lu.assertEquals(
    { view.knobs, view.stonesLeft, view.team, skip.lies(view) },
    { { y = 1 }, 2, "red", -1 }
  )
  lu.assertEquals(ada.chooseShot(view).call, "Draw to the side of the eight")
  local call = testing.call(testing.opponent("champion"), "07-double")
  lu.assertEquals({ call.kind, call.isRight }, { "double", true })
  lu.assertErrorMsgContains("has no knob", testing.opponent, "club,nope=1")
end

function T.testAViewIsMadeOfWhateverAPositionsFileReturns()
  lu.assertEquals(testing.view({ format = 2, stonesLeft = 1 }).stonesLeft, 1)
  for _, name in ipairs({ "assets/drills/07-double.lua", "tests/data/format-1/position.lua" }) do
    local path = require("base.files").home .. "/" .. name
    lu.assertEquals(testing.view(dofile(path)).stones, testing.view(path).stones)
  end
  lu.assertErrorMsgContains("has format 4", testing.view, { format = 4 })
end

function T.testNewCopiesABundledOpponentThatPlaysTheSameGames()
  for _, name in ipairs({ "club", "rival", "champion" }) do
    lu.assertEquals(scratch.hogline("new", "my-" .. name, "--from", name:upper()), 0)
    local function ends(red)
      return scratch.json("match", red, "club", "--seed", 4, "--level", "league", "--json").ends
    end
    lu.assertEquals(ends("my-" .. name), ends(name))
  end
  scratch.refuses('--from must be "champion", "club" or "rival"', "new", "ada", "--from", "nobody")
end

function T.testEveryPartOfACopiedChampionIsItsOwn()
  lu.assertEquals(scratch.hogline("new", "bea", "--from", "champion"), 0)
  scratch.refuses("already an opponent", "new", "bea", "--from", "champion")
  for _, part in ipairs({ "champion/ideas", "search/init", "sweepers/stages" }) do
    local path = ("%s/opponents/bea/lib/%s.lua"):format(files.modFolder(), part)
    local text = scratch.read(path)
    scratch.put(path, 'error("edited")\n' .. text)
    scratch.refuses(part .. ".lua:1: edited", "match", "bea", "club")
    scratch.put(path, text)
  end
end

function T.testTheChampionTakesAnEffortAndOtherWeights()
  local view = testing.view(OPEN_HIT)
  local function lookedAt(effort) return #skip.search(view, { effort = effort }).considered end
  lu.assertTrue(lookedAt(0.1) < lookedAt(1) and lookedAt(1) < lookedAt(4))
  lu.assertErrorMsgContains("effort must be from 0.1 to 16", lookedAt, 17)
  scratch.refuses("from 0.1 to 16", "match", "champion,effort=100", "club")
  local weights = dofile(files.home .. "/ai/lib/champion/network-weights.lua")
  lu.assertEquals(skip.champion(weights).winChance(view), skip.winChance(view))
  weights.stages[3].bias[1] = 100
  lu.assertTrue(math.abs(skip.champion(weights).winChance(view) - skip.winChance(view)) > 0.1)
  lu.assertErrorMsgContains("as its trainer writes them", skip.champion, {})
end

function T.testAnOpponentCanSearchByTheRulesInPlay()
  lu.assertEquals(testing.view(OPEN_HIT).scoreEnd(OPEN_HIT.stones), { red = 0, yellow = 1 })
  scratch.write("wings/lib/side.lua", "return -1")
  local rules = scratch.write(
    "wings/wings.lua",
    [[
    return { scoreEnd = function(match)
      local points = { red = 0, yellow = 0 }
      for _, stone in ipairs(match.stones) do
        if stone.y * require("side") > 1 then points[stone.team] = points[stone.team] + match.ends end
      end
      return points
    end }]]
  )
  local seeker = scratch.write(
    "seeker.lua",
    [[
    local skip = require("skip")
    return { chooseShot = function(view)
      local shots = {}
      for y = -1.4, 1.5, 1.4 do shots[#shots + 1] = skip.draw(view, { x = 1.5 - view.stonesLeft, y = y }) end
      return skip.best(view, shots, function(_, stones) return view.scoreEnd(stones)[view.team] end)
    end }]]
  )
  local idle = scratch.write(
    "idle.lua",
    "return { chooseShot = function() return { speed = 1, broom = 0, turn = 0 } end }"
  )
  local result =
    scratch.json("match", seeker, idle, "--rules", rules, "--ends", 1, "--error", 0, "--json")
  lu.assertEquals({ result.score.red, result.faults.red }, { 4, 0 })
  local greedy = scratch.write(
    "greedy.lua",
    [[
    return { chooseShot = function(view) view.scoreEnd({}) return ("x"):rep(1 << 29) end }]]
  )
  local _, output, errors = scratch.hogline("match", greedy, idle, "--rules", rules, "--ends", 1)
  lu.assertStrContains(output .. errors, "ran out of memory")
end

function T.testAStyleBendsTheSearch()
  local view = testing.view(OPEN_HIT)
  local function leaves(style)
    return hogline.simulateShot(view.stones, skip.search(view, style).considered[1], view.options)
  end
  lu.assertEquals(#leaves({ bonus = function(stones) return #stones end }), 2)
  lu.assertEquals(#leaves({ bonus = function(stones) return -#stones end, quick = true }), 0)
  local corner = { x = 1, y = -1.3 }
  local function nearCorner(stones) return -math.abs((stones[2] or { x = 9 }).x - corner.x) end
  lu.assertAlmostEquals(
    leaves({ bonus = nearCorner, shots = { nil, skip.draw(view, corner) } })[2].x,
    1,
    0.1
  )
  view = testing.view({ endsLeft = 2 })
  lu.assertEquals(skip.lies(view, (leaves())), 0)
  lu.assertEquals(skip.lies(view, (leaves({ worth = function(points) return points end }))), 1)
  lu.assertErrorMsgContains('did you mean "bonus"', skip.search, view, { bonsu = print })
  lu.assertErrorMsgContains(
    "style.bonus must return a number",
    skip.search,
    view,
    { bonus = function() end }
  )
end

function T.testTheChampionsJudgementKnowsAWin()
  local view = testing.view({ endsLeft = 1, level = "league" })
  lu.assertAlmostEquals(skip.winChance(view, { { x = 0, y = 0, team = "red" } }), 1, 1e-3)
  lu.assertAlmostEquals(skip.winChance(view, { { x = 0, y = 0, team = "yellow" } }), 0, 1e-3)
  local shots = { skip.takeout(view, { x = 0, y = 0 }), skip.draw(view) }
  local chances = skip.winChances(view, shots)
  lu.assertTrue(chances[2] > 0.9 and chances[1] < 0.85, json.encode(chances))
  lu.assertEquals(skip.best(view, shots, skip.winJudge(view)).call, "Draw to the button")
end

function T.testLong_DataReadsInOneCallAndShardsAddUp()
  local function write(name, ...)
    lu.assertEquals(
      scratch.hogline("selfplay", "club", "--level", "league", "--games", 8, "--out", name, ...),
      0
    )
  end
  write("all.npy")
  write("all.csv")
  write("1.npy", "--shard", "1/2", "--jobs", 1)
  write("2.npy", "--shard", "2/2", "--jobs", 4)
  lu.assertEquals(
    scratch.hogline(
      "run",
      files.home .. "/ai/training/lessons.lua",
      files.home .. "/ai/lib/champion/network-weights.lua",
      10,
      1,
      0.6,
      "lessons.npy"
    ),
    0
  )
  local status, _, errors = scratch.run(
    "/usr/bin/python3",
    "-c",
    [[
import numpy as np
rows, text = np.load("all.npy"), np.genfromtxt("all.csv", delimiter=",", names=True)
parts = np.concatenate([np.load("1.npy"), np.load("2.npy")])
assert (np.sort(parts, order=["game", "end", "stone"]) == rows).all()
assert all(np.allclose(rows[name], text[name], atol=1e-5) for name in rows.dtype.names)
assert set(rows["game"]) == set(range(1, 9)) and len(rows) % 8 == 0
first, second = rows[0::2], rows[1::2]
assert (second["hammer"] == 1).all() and (first["won"] + second["won"] == 1).all()
assert (first["points"] == -second["points"]).all() and (first["lead"] == -second["lead"]).all()
assert (sum(rows[f"side{n}"] == 1 for n in range(1, 16)) == rows["ourInPlay"]).all()
assert 0 < np.abs(rows["thrownSpeed"] - rows["speed"]).mean() < 0.2
assert np.load("lessons.npy").dtype.names[:-17] == rows.dtype.names
]]
  )
  lu.assertEquals(status, 0, errors)
  scratch.refuses("already exists", "selfplay", "--out", scratch.write("mine.csv", "a,b\n"))
  scratch.refuses("must end in .npy or .csv", "selfplay", "--out", "data.txt")
end

-- The trainer reads a house from the other side by swapping the names.
function T.testFeaturesMirror()
  math.randomseed(5)
  local stones = require("support.scenes").house(9)
  local theirs = hogline.features(stones, "yellow")
  for name, value in pairs(hogline.features(stones, "red")) do
    if name:find("^our") then lu.assertEquals(theirs["their" .. name:sub(4)], value, name) end
  end
end

return T
