-- How people miss: more with weight, never past a top speed, and each in their own way.
local execution = require("turn.execution")
local hogline = require("hogline")
local lu = require("luaunit")
local referee = require("match.referee")
local rotation = require("curling.rotation")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local views = require("turn.view")

local T = {}

local function newMatch(choices, lineup)
  local terms = setup.terms(tables.copy({ red = "club", hammer = "yellow", seed = 1 }, choices))
  terms.players.red.lineup = lineup
  return referee.prepare(state.new(terms))
end

local function call(match, weight, turn)
  return { speed = hogline.weights(state.ice(match))[weight], broom = 0, turn = turn or 1 }
end

-- The mean and the root mean square of each part of many misses.
local function missesOf(match, called)
  local count = 2000
  local mean = { speed = 0, broom = 0 }
  local size = { speed = 0, broom = 0 }
  for seed = 1, count do
    local thrown = execution.throw(tables.copy(match, { seed = seed }), called)
    for part in pairs(mean) do
      mean[part] = mean[part] + (thrown[part] - called[part]) / count
      size[part] = size[part] + (thrown[part] - called[part]) ^ 2 / count
    end
  end
  return mean, { speed = math.sqrt(size.speed), broom = math.sqrt(size.broom) }
end

function T.testAMissGrowsWithWeightAndIsAsTheViewSays()
  for _, level in ipairs({ "league", "elite" }) do
    local match = newMatch({ mode = "regulation", level = level })
    local view = views.of(match)
    local lighter = { speed = 0, broom = 0 }
    for _, weight in ipairs({ "draw", "hack", "normal", "peel" }) do
      local _, size = missesOf(match, call(match, weight))
      local told = view.errorOf(call(match, weight))
      for part in pairs(size) do
        lu.assertTrue(size[part] > lighter[part], weight)
        lu.assertAlmostEquals(size[part] / told[part], 1, 0.06, weight)
      end
      lighter = size
    end
    lu.assertEquals(view.errorOf(call(match, "draw")), view.error)
  end
end

function T.testExactAndDigitalMissAlikeAtAnyWeightAndKeepTheirTopSpeeds()
  for top, choices in pairs({ [10] = { level = "exact" }, [4] = { mode = "digital" } }) do
    local view = views.of(newMatch(choices))
    lu.assertEquals({ view.topSpeed, (view.errorOf({ speed = 4, turn = 1 })) }, { top, view.error })
  end
end

function T.testNothingIsThrownFasterThanALittleOverAPeel()
  for _, mode in ipairs({ "hammer", "drawweight", "sweep", "regulation" }) do
    local match = newMatch({ mode = mode })
    local view = views.of(match)
    lu.assertTrue(view.topSpeed > view.ice:weightFor(hogline.barToDistance(view.ice, 1)))
    lu.assertTrue(view.topSpeed < 1.15 * hogline.weights(view.ice).peel)
    for seed = 1, 50 do
      local cannon = { speed = 9.5, broom = 0, turn = 1 }
      local thrown = execution.throw(tables.copy(match, { seed = seed }), cannon)
      lu.assertTrue(thrown.speed < view.topSpeed + 1e-6 and thrown.speed > 0.7 * view.topSpeed)
    end
  end
end

function T.testASearchValuesAFasterCallAsTheTopSpeed()
  local view = views.of(newMatch({}))
  view.stones = { { id = 1, x = 0, y = 0, team = "yellow" } }
  local held = skip.takeout(view, view.stones[1], { weight = 9.5 })
  local cannon = tables.copy(held, { speed = 9.5 })
  lu.assertEquals(held.speed, view.topSpeed)
  lu.assertEquals(skip.value(view, cannon), skip.value(view, held))
  lu.assertEquals(skip.winChances(view, { cannon }), skip.winChances(view, { held }))
end

function T.testAWeakerTurnMissesByMore()
  local match = newMatch({}, { { weakerTurn = "in" } })
  local _, inTurn = missesOf(match, call(match, "draw", -1))
  local _, outTurn = missesOf(match, call(match, "draw", 1))
  lu.assertAlmostEquals(inTurn.broom / outTurn.broom, 1.6, 0.01)
end

function T.testAUsualMissLeansOneWayAndIsNoBigger()
  local plain = newMatch({})
  local _, usual = missesOf(plain, call(plain, "draw"))
  -- A narrow stone is off on the side of its curl.
  for _, case in ipairs({
    { "heavy", 1, "speed", 1 },
    { "light", 1, "speed", -1 },
    { "narrow", 1, "broom", 1 },
    { "narrow", -1, "broom", -1 },
    { "wide", 1, "broom", -1 },
  }) do
    local way, turn, part, sign = table.unpack(case)
    local match = newMatch({}, { { usualMiss = way } })
    local mean, size = missesOf(match, call(match, "draw", turn))
    lu.assertTrue(sign * mean[part] > 0.4 * size[part], way)
    lu.assertAlmostEquals(size[part] / usual[part], 1, 0.06, way)
  end
end

function T.testPlayersShareTheStonesInOrderAndTheLastHasTheLast()
  local function order(stones, players)
    local places = {}
    for stone = 1, stones do
      places[stone] = rotation.player(stone, stones, players)
    end
    return table.concat(places)
  end
  lu.assertEquals(
    { order(8, 4), order(8, 3), order(8, 1), order(4, 2), order(5, 2), order(2, 4), order(1, 3) },
    { "11223344", "11122233", "11111111", "1122", "12221", "24", "3" }
  )
end

return T
