-- The path of drills and puzzles, and the solver.
local errors = require("base.errors")
local files = require("base.files")
local hogline = require("hogline")
local library = require("base.library")
local lu = require("luaunit")
local path = require("practice.path")
local position = require("store.position")
local practice = require("support.practice")
local solver = require("practice.solver")
local state = require("match.state")
local tables = require("base.tables")
local watch = require("ui.live.watch")

local T = {}

-- By which a step may be easier than the one before it, since a sample of throws is all that tells.
local NOISE = 0.08

local function solved(data, choices)
  local board = position.new(data, choices or {})
  local match = practice.match(board)
  local shot = solver.find(match, board.goal)
  if shot then lu.assertTrue(practice.makes(match, board.goal, shot)) end
  return shot, match
end

function T.testEveryDrillAndPuzzleIsOnItOnceWithTheDrillsFirst()
  local steps = path.steps()
  local off = {}
  local all = watch.luaFiles({ files.home .. "/assets/drills", files.home .. "/assets/puzzles" })
  for _, file in ipairs(all) do
    local name = library.nameOf(file)
    if not tables.find(steps, "name", name) then table.insert(off, name) end
  end
  lu.assertEquals({ off, #steps }, { { "no-corner-guard-for-a-steal" }, #all - 1 })
  for i = 1, #library.bundledNames("position") do
    lu.assertNotNil(library.named("position", steps[i].name))
  end
  lu.assertStrContains(select(2, errors.try(path.open, "nowhere")).cause, "no step named")
end

function T.testEachStepHasItsOwnShortWords()
  local titles = {}
  for _, step in ipairs(path.steps()) do
    local board = path.open(step.name)
    lu.assertEquals(board.title, step.title)
    lu.assertNil(titles[step.title], step.name)
    titles[step.title] = true
    lu.assertTrue(utf8.len(board.title) <= 26, step.name)
    lu.assertTrue(utf8.len(board.description) <= 90, step.name)
  end
end

function T.testEveryStepIsSolvedUnsweptAndEachStageGetsHarder()
  local last = {}
  for _, step in ipairs(path.steps()) do
    local board = path.open(step.name)
    local match = practice.match(board)
    local shot = solver.find(match, board.goal)
    lu.assertEquals({ shot.team, shot.sweep }, { state.thrower(match) }, step.name)
    lu.assertTrue(practice.makes(match, board.goal, shot), step.name)
    lu.assertFalse(state.wouldFoul(match, shot), step.name)
    local share = practice.share(match, board.goal, shot, 2)
    lu.assertTrue(share > 0.08, step.name)
    lu.assertTrue(share <= (last[step.stage] or 1) + NOISE, step.name)
    last[step.stage] = share
  end
end

function T.testTheShotIsInTheMiddleOfItsWindow()
  for _, within in ipairs({ 0.005, 0.5, 1.2 }) do
    local ring = { x = -0.5, y = 0.3, within = within }
    local shot, match = solved({ goal = { stop = ring } })
    local _, report = state.simulate(match, shot)
    lu.assertAlmostEquals(report.stop.x, ring.x, within / 4)
    lu.assertAlmostEquals(report.stop.y, ring.y, within / 4)
  end
end

function T.testItSolvesForYellowOnAnyIce()
  local data = {
    hammer = "yellow",
    goal = { remove = { 7, 9 } },
    stones = {
      { id = 7, x = -0.5, y = 0.3, team = "red" },
      { id = 9, x = 0, y = -0.2, team = "red" },
    },
  }
  for _, ice in ipairs(library.bundledNames("ice")) do
    lu.assertEquals(solved(data, { ice = ice }).team, "yellow", ice)
  end
  for _, setting in ipairs({ "curl=0", "curl=0.05", "friction=0.05", "length=20" }) do
    lu.assertEquals(solved(data, { set = { setting } }).team, "yellow", setting)
  end
end

function T.testItGoesPastPeelWeightOnlyWhereTheLevelAllows()
  local data = { goal = { leastSpeed = 1.2 * hogline.weights(hogline.ice("hammer")).peel } }
  lu.assertNotNil(solved(data))
  lu.assertNil(solved(data, { level = "league" }))
end

function T.testItSweepsWhereNothingElseWillDo()
  -- A straight lane, on ice where only a swept stone runs straight.
  local stones = {}
  for x = -6, 0 do
    table.insert(stones, { x = x, y = 0.32, team = "yellow" })
    table.insert(stones, { x = x, y = -0.32, team = "yellow" })
  end
  local data = {
    knobs = { sweepCurl = 0, sweepBudget = 30 },
    stones = stones,
    goal = { shot = "draw", stop = { x = -1, y = 0, within = 0.02 } },
  }
  lu.assertNotNil(solved(data).sweep[1])
end

function T.testAnImpossibleGoalHasNoShot() lu.assertNil(solved({ goal = { lie = 2 } })) end

return T
