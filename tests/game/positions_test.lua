-- Position files, the drills, the heat map and `hogline analyse`.
local deeds = require("curling.deeds")
local files = require("base.files")
local goal = require("match.goal")
local heatmap = require("analysis.heatmap")
local hogline = require("hogline")
local json = require("dkjson")
local library = require("base.library")
local lu = require("luaunit")
local placing = require("analysis.placing")
local position = require("store.position")
local referee = require("match.referee")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local state = require("match.state")

local T = {}

local SAMPLE = files.home .. "/tests/data/format-1/position.lua"

function T.tearDown() scratch.remove(files.modFolder()) end

local function throw(match, run, broom, turn, sweep)
  local shot = {
    team = state.thrower(match),
    speed = state.ice(match):weightFor(run),
    broom = broom,
    turn = turn,
    sweep = sweep,
  }
  local after, report = hogline.simulateShot(match.stones, shot, state.shotOptions(match))
  return { team = shot.team, before = match.stones, after = after, report = report }
end

-- Only shots that a player can line up count: unswept, and from the cells of the heat map.
local function waysToMake(drill)
  local match, ways = referee.prepare(position.match(drill)), 0
  for _, turn in ipairs({ 1, -1 }) do
    local map = heatmap.new(match, turn)
    for row = 0.5, heatmap.ROWS do
      for column = 0.5, heatmap.COLUMNS, 2 do
        local run, broom = heatmap.shotAt(map, column / heatmap.COLUMNS, row / heatmap.ROWS)
        if goal.isMade(drill.goal, throw(match, run, broom, turn)) then ways = ways + 1 end
      end
    end
  end
  return ways
end

function T.testEveryDrillCanBeMadeButNotByAccident()
  local drills = library.list("position")
  lu.assertTrue(#drills >= 10)
  for _, entry in ipairs(drills) do
    local drill = position.read(entry.path, {})
    local ways = waysToMake(drill)
    lu.assertTrue(ways >= 5 and ways < 1000, ("%s can be made %d ways"):format(entry.name, ways))
    lu.assertFalse(
      goal.isMade(drill.goal, throw(referee.prepare(position.match(drill)), 1, 0, 1)),
      entry.name
    )
  end
end

function T.testTheHeatMapAgreesWithSingleShots()
  local match = referee.prepare(position.match((position.read("07-double", {}))))
  local maps = { heatmap.new(match, -1), heatmap.new(match, -1, { { 0, math.huge } }) }
  lu.assertNotEquals(maps[1].counts, maps[2].counts)
  math.randomseed(3)
  for i = 1, 600 do
    local map = maps[i % 2 + 1]
    local row, column = math.random(heatmap.ROWS), math.random(heatmap.COLUMNS)
    local across, down = (column - 0.5) / heatmap.COLUMNS, (row - 0.5) / heatmap.ROWS
    local run, broom = heatmap.shotAt(map, across, down)
    lu.assertEquals(
      map.counts[(row - 1) * heatmap.COLUMNS + column],
      deeds.count(throw(match, run, broom, -1, map.sweep).after, "red")
    )
    lu.assertAlmostEquals({ heatmap.placeOf(map, run, broom) }, { across, down }, 1e-9)
  end
end

local function assertIsTheSample(read)
  local match = referee.prepare(position.match(read))
  lu.assertEquals(
    { read.title, read.description },
    { "Two with the hammer", "Remove their shot rock and stay." }
  )
  lu.assertEquals(
    { state.thrower(match), match.shotNumber, match.endNumber, match.ends },
    { "yellow", 14, 7, 8 }
  )
  lu.assertEquals(
    { match.score, match.knobs.sweepBudget, match.knobs.length },
    { { red = 5, yellow = 4 }, 4, hogline.ice("fcv1").length }
  )
  lu.assertEquals(
    match.stones,
    { { id = 7, x = 0.1, y = -0.25, team = "red" }, { id = 2, x = -0.8, y = 0.9, team = "yellow" } }
  )
  lu.assertEquals(
    read.goal,
    { keep = { 2 }, lie = 2, remove = { 7 }, stop = { within = 1, x = 0, y = 0 } }
  )
end

function T.testTheFormat1SampleOpensWholeAndSurvivesASave()
  assertIsTheSample(position.read(SAMPLE, {}))
  position.save(position.read(SAMPLE, {}), "copy")
  assertIsTheSample(position.read("Copy", {}))
end

function T.testASavedTitleStaysText()
  local title = '"]] os.exit() -- \\'
  position.save(position.new({ title = title }, {}), "odd")
  lu.assertEquals(position.read("odd", {}).title, title)
end

function T.testABadFileIsNamedWithItsCauseAndNeverSavedOver()
  local path = library.userFolder("position") .. "/bad.lua"
  for text, cause in pairs({
    ["return { stones = {"] = "bad.lua:1:",
    ["return { format = 4 }"] = "has format 4",
    ["return {\n hammer = 'blue' }"] = 'bad.lua:2: hammer must be "red" or "yellow"',
    ["return { stones = {\n{ x = 0, y = 0, team = 'red' }, -- {\n{ x = 1, y = 9, team = 'red' } } }"] = "bad.lua:3: stones[2]",
    ["return { stones = { { x = 1,5, y = 0, team = 'red' } } }"] = "write 1.5",
    ["{ hammer = 'red' }"] = "is `return` missing?",
    ["return { hammer = “red” }"] = "straight quotes",
    ["return { stonesleft = 2 }"] = "stonesLeft",
    ["return { stonesLeft = 9 }"] = "stonesLeft can be at most 8",
    ["return { stones = { { x = 0, y = 0, team = 'red' }, { x = 0.1, y = 0, team = 'red' } } }"] = "overlap",
    ["return { goal = { remove = { 1 } } }"] = "no such stone",
    ["return {}" .. (" "):rep(70000)] = "over the limit of 64 KB",
  }) do
    scratch.put(path, text)
    lu.assertErrorMsgContains(cause, position.read, "bad", {})
    lu.assertErrorMsgContains(path, position.save, position.new({}, {}), "bad")
    lu.assertTrue(scratch.read(path) == text)
  end
end

function T.testStonesPutDownByHandAlwaysMakeAPositionThatSaves()
  math.randomseed(2)
  for round = 1, 30 do
    local stones, spread = {}, round % 2 == 0 and 0.2 or 9
    while #stones < 15 do
      local point = placing.nearest(
        stones,
        { x = scenes.between(-spread, spread), y = scenes.between(-spread, spread) }
      )
      stones[#stones + 1] = point and { id = #stones + 1, team = "red", x = point.x, y = point.y }
    end
    scenes.assertNoOverlap(stones, "placed")
    lu.assertEquals(
      position.read(
        position.save(position.new({ stones = stones }, {}), "heap", { replace = true }),
        {}
      ).stones,
      stones
    )
  end
end

function T.testAnalysePrintsCallsAndDrawsThem()
  local path = scratch.write(
    "last.lua",
    "return { endsLeft = 1, stones = { { x = 0, y = 1, team = 'Yellow' }, { x = 0, y = -1.9, team = 'red' } } }"
  )
  local status, output = scratch.hogline("analyse", path, "--png", "last.png", "--think", 60)
  lu.assertEquals(status, 0)
  lu.assertStrMatches(
    output,
    "Red to throw, with one stone left and the hammer.*%d+%% to win.*Made .*"
  )
  local picture <close> = assert(io.open(scratch.root .. "/last.png", "rb"))
  lu.assertEquals({ ("c4xxxxxxxxxxxx>I4"):unpack(picture:read(20)) }, { "\137PNG", 1024, 21 })

  local answer =
    json.decode((select(2, scratch.hogline("analyse", path, "--ai", "rival", "--json"))))
  lu.assertEquals(
    { answer.team, answer.tries, answer.calls[1].call },
    { "red", 100, "Hit-and-roll to the top four" }
  )
  lu.assertStrContains(select(3, scratch.hogline("analyse", path, "--png", path)), "ends in .png")
  require("luv").fs_symlink("/dev/full", scratch.root .. "/full.png")
  lu.assertEquals(scratch.hogline("analyse", path, "--ai", "club", "--png", "full.png"), 1)
end

return T
