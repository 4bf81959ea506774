-- Packed shots.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local JUDGE = hogline.network({ { weights = { ourCloseness = 1, theirCloseness = -0.7 } } })
local SWEEPS = { false, { { 1, 4 } }, { unit = "metres", { 3, 20 } }, { run = 30 }, {} }

---The same shots as tables, and as lists.
local function both(ice, count)
  local tables, lists = {}, { team = "yellow", speed = {}, broom = {}, turn = {}, sweeps = {} }
  for i = 1, count do
    local shot = scenes.shot(ice, i % 2 == 0)
    shot.team = lists.team
    shot.sweep = SWEEPS[i // 3 % #SWEEPS + 1] or nil
    tables[i] = shot
    lists.speed[i] = shot.speed
    lists.broom[i] = shot.broom
    lists.turn[i] = shot.turn
    lists.sweeps[i] = shot.sweep or false
  end
  return tables, lists
end

local function allOf(results)
  local all = {}
  local values = results:values()
  lu.assertEquals(#values, #results)
  for i = 1, #results do
    lu.assertEquals(values[i], results:value(i))
    all[i] = { values[i], results:score(i), results:foul(i), results:stones(i) }
  end
  return all
end

function T.testAPackPlaysAsItsTablesDo()
  math.randomseed(1)
  for round, name in ipairs(scenes.PRESETS) do
    local ice = scenes.ice[name]
    local stones = scenes.house(3 * round)
    local tables, lists = both(ice, 400)
    local pack = hogline.packShots(lists)
    local options = { ice = ice, judge = JUDGE, protect = { 1 }, threads = round % 2 + 1 }
    lu.assertEquals(
      allOf(hogline.simulateMany(stones, pack, options)),
      allOf(hogline.simulateMany(stones, tables, options))
    )
    options.error = { speed = 0.02, broom = 0.05 }
    options.samples = 3
    local packed = hogline.simulateOdds(stones, pack, options)
    local plain = hogline.simulateOdds(stones, tables, options)
    for i, value in ipairs(packed:values()) do
      lu.assertEquals({ value, packed:chances(i) }, { plain:value(i), plain:chances(i) })
    end
    lu.assertEquals({ #pack, #packed:values() }, { 400, 400 })
  end
end

function T.testOneValueServesEveryShot()
  local draw = hogline.aim({ x = 0, y = 0 }, { turn = 1, team = "red", sweep = { { 0, 2 } } })
  draw.sweep = { { 0, 2 } }
  local expected = hogline.simulateShot({}, draw)
  local one = hogline.packShots(draw)
  lu.assertEquals({ #one, hogline.simulateMany({}, one):stones(1) }, { 1, expected })
  draw.broom = { 0, draw.broom }
  lu.assertEquals(hogline.simulateMany({}, hogline.packShots(draw)):stones(2), expected)
  draw.broom = {}
  lu.assertEquals(#hogline.simulateMany({}, hogline.packShots(draw)), 0)
end

function T.testResultsOutliveThePackAndItsLists()
  math.randomseed(2)
  local tables, lists = both(scenes.ice.hammer, 100)
  local options = { judge = JUDGE }
  local results = hogline.simulateMany({}, hogline.packShots(lists), options)
  for i = 1, #tables do
    lists.speed[i] = 0
    lists.sweeps[i] = false
  end
  collectgarbage()
  collectgarbage()
  lu.assertEquals(allOf(results), allOf(hogline.simulateMany({}, tables, options)))
end

function T.testBadShotsAreNamed()
  local endless = setmetatable({}, { __len = function() return 1 << 40 end })
  for message, changes in pairs({
    ["shots.speed[2] must be a number from 0 to 10, got NaN"] = { speed = { 2, 0 / 0 } },
    ['shots.speed[1] must be a number from 0 to 10, got "2"'] = { speed = { "2", 2 } },
    ["shots.speed must be a number from 0 to 10, got 11"] = { speed = 11 },
    ["shots.broom[2] must be a number from -10 to 10, got -11"] = { broom = { 0, -11 } },
    ["shots.turn[2] must be a whole number from -1 to 1, got 0.5"] = { turn = { 1, 0.5 } },
    ["shots.turn must be a whole number from -1 to 1, got false"] = { turn = false },
    ["shots.turn has 3 items, but shots.broom has 2"] = { turn = { 1, 1, 1 } },
    ['shots.team must be "red" or "yellow", got a table'] = { team = { "red", "red" } },
    ['shots has no field "speeds" (did you mean "speed"?)'] = { speeds = { 1, 2 } },
    ["shots.broom must be a list, but has the key"] = { broom = { x = 1 } },
    ["the limit is 10000000"] = { speed = endless },
    ["shots.sweep must be windows like { { 0, 3.4 } } or a policy, got a function"] = {
      sweep = print,
    },
    ["shots.sweeps[2].run must be a number"] = { sweeps = { false, { run = -1 } } },
    ["shots.sweeps[1] is missing"] = { sweeps = { nil, {} } },
    ["shots.sweeps has 1 items, but shots.broom has 2"] = { sweeps = { {} } },
    ["shots.sweeps cannot go with shots.sweep"] = { sweep = {}, sweeps = { {}, {} } },
  }) do
    local shots = { team = "red", speed = 2.5, broom = { 0, 1 }, turn = 1 }
    for field, value in pairs(changes) do
      shots[field] = value
    end
    lu.assertErrorMsgContains(message, hogline.packShots, shots)
  end
  lu.assertErrorMsgContains("shots must be a table like", hogline.packShots)
end

function T.testAPackNeedsRoomToBeThrown()
  local pack = hogline.packShots({ team = "red", speed = 2.5, broom = 0, turn = 1 })
  local inTheHack = { { x = -scenes.ice.hammer.length, y = 0, team = "red" } }
  lu.assertErrorMsgContains("one stone too many", hogline.simulateMany, scenes.house(16), pack)
  lu.assertErrorMsgContains("shots[1] overlaps", hogline.simulateMany, inTheHack, pack)
end

return T
