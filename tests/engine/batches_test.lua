-- Sweeping policies, guard rules and slips, in batches and alone.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local BUTTON = { x = 0, y = 0 }

local function with(shot, sweep, broom)
  return {
    team = "red",
    speed = shot.speed,
    broom = shot.broom + (broom or 0),
    turn = shot.turn,
    sweep = sweep,
  }
end

local function report(ice, shot)
  return select(2, hogline.simulateShot({}, shot, { ice = ice, lines = false, path = 0.01 }))
end

function T.testAPolicyBringsALightStoneUpAndLeavesAHeavyOne()
  for name, ice in pairs(scenes.ice) do
    local shot = { speed = ice:weightFor(ice.length - 0.4), broom = 0, turn = 1 }
    lu.assertAlmostEquals(
      report(ice, with(shot, { run = ice.length })).travelled,
      ice.length,
      1e-4,
      name
    )
    lu.assertEquals(report(ice, with(shot, { run = ice.length - 1 })).swept, 0, name)
    lu.assertEquals(
      report(ice, with(shot, { run = 1000 })).stop,
      report(ice, with(shot, { { 0, math.huge } })).stop,
      name
    )
  end
end

function T.testAPolicyHoldsANarrowStoneToItsLineAndLeavesAWideOne()
  for name, ice in pairs(scenes.ice) do
    for turn = -1, 1, 2 do
      local hit = hogline.aim(BUTTON, { ice = ice, turn = turn, speed = hogline.weights(ice).hack })
      local narrow, miss = report(ice, with(hit, { through = BUTTON }, 0.04 * turn)), math.huge
      for _, sample in ipairs(narrow.path) do
        if math.abs(sample.x) < 0.02 then miss = math.min(miss, math.abs(sample.y)) end
      end
      lu.assertTrue(narrow.swept > 0 and miss < 0.005, name .. " " .. miss)
      lu.assertEquals(report(ice, with(hit, { through = BUTTON }, -0.04 * turn)).swept, 0, name)
    end
  end
end

local function anySweep(ice, kind)
  local through = { x = scenes.between(-4, 1), y = scenes.between(-1, 1) }
  return ({
    { run = ice.length * scenes.between(0.9, 1.3) },
    { through = through },
    { run = ice.length, through = through },
    { unit = "metres", { scenes.between(0, 10), scenes.between(10, 40) } },
    { { 0, scenes.between(0, 9) } },
  })[kind]
end

function T.testEveryKindOfSweepingAndGuardRuleGivesTheResultsOfSingleShots()
  math.randomseed(1)
  local fouls = 0
  for round = 1, 16 do
    local ice = scenes.ice[scenes.PRESETS[round]] or scenes.wildIce()
    local stones, shots = scenes.house(2 + round % 12), {}
    local options = { ice = ice, protect = { 1 }, noTick = { 2 } }
    for i = 1, 300 do
      shots[i] = with(scenes.shot(ice), anySweep(ice, math.random(6)))
    end
    local many = { ice = ice, protect = { 1 }, noTick = { 2 }, threads = round % 3 + 1 }
    local results = hogline.simulateMany(stones, shots, many)
    for i, shot in ipairs(shots) do
      local after, single = hogline.simulateShot(stones, shot, options)
      local team, points = hogline.scoreEnd(after)
      lu.assertEquals(
        { results:stones(i), results:foul(i), results:score(i) },
        { after, single.foul, team == "red" and points or -points }
      )
      fouls = fouls + (single.foul and 1 or 0)
    end
  end
  lu.assertTrue(fouls > 50)
end

function T.testATickIsPutBackAndIsWorthTheLesser()
  local guard = { { x = -2.4, y = 0, team = "yellow" } }
  local judge = hogline.network({ { weights = { theirCount = -1, ourInPlay = 0.25 } } })
  local raise = hogline.aim(guard[1], { turn = 0, team = "red", speed = 2.55 })
  local tick = with(raise, nil, 0.33)
  local free = hogline.simulateMany(guard, { raise, tick }, { judge = judge })
  local ruled = hogline.simulateMany(guard, { raise, tick }, { judge = judge, noTick = { 1 } })
  lu.assertEquals({ free:value(1), free:value(2), free:foul(1) }, { -0.75, 0.25, false })
  lu.assertEquals({ ruled:value(1), ruled:value(2), ruled:foul(1) }, { -0.75, 0, true })
  lu.assertEquals(ruled:stones(1), { { id = 1, x = -2.4, y = 0, team = "yellow" } })
end

function T.testListedSlipsAreAddedToEveryShot()
  local draw = hogline.aim(BUTTON, { turn = 1, team = "red" })
  local slips = {
    { speed = 0, broom = 0 },
    { speed = 1, broom = 0 },
    { speed = -9, broom = 0 },
    { speed = 0, broom = 0.3 },
  }
  lu.assertEquals(
    hogline.simulateOdds({}, { draw }, { slips = slips }):chances(1),
    { [0] = 0.5, 0.5 }
  )
  local function refuses(message, options)
    lu.assertErrorMsgContains(message, hogline.simulateOdds, {}, { draw }, options)
  end
  refuses("options.slips is empty", { slips = {} })
  refuses("options.slips[1].broom must be a number", { slips = { { speed = 0 } } })
  refuses("options.seed cannot go with options.slips", { slips = slips, seed = 1 })
end

function T.testABadShotLateInAThreadedBatchIsNamed()
  local shots = {}
  for i = 1, 2000 do
    shots[i] = { team = "red", speed = 2.5, broom = 0, turn = 1 }
  end
  for message, sweep in pairs({
    ["shots[1900].sweep.run must be a number"] = { run = -1 },
    ['shots[1900].sweep has no field "thru"'] = { run = 1, thru = BUTTON },
    ["a batch takes no function"] = print,
  }) do
    shots[1900].sweep = sweep
    lu.assertErrorMsgContains(message, hogline.simulateMany, {}, shots, { threads = 2 })
  end
  lu.assertErrorMsgContains(
    "aim takes no policy",
    hogline.aim,
    BUTTON,
    { turn = 1, sweep = { run = 1 } }
  )
end

function T.testAMisspeltSweepIsRefusedAnywhereInAList()
  local shots = {}
  for i = 1, 40 do
    shots[i] = { team = "red", speed = 2.5, broom = 0, turn = 1, call = "Draw", value = i }
  end
  shots[17].sweeps = { { 0, 1 } }
  lu.assertErrorMsgContains('shots[17] has no field "sweeps"', hogline.simulateMany, {}, shots)
  shots[17] = setmetatable({}, { __index = { team = "red", speed = 0, broom = 0, turn = 1 } })
  lu.assertEquals(hogline.simulateMany({}, shots):stones(17), {})
end

return T
