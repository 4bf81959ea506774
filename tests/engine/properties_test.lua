-- What must hold for every shot, checked on seeded random ones.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

-- Every fifth case is on a random ice from anywhere in the allowed ranges.
local function forShots(seed, cases, frozen, check)
  math.randomseed(seed)
  for i = 1, cases do
    local ice = scenes.ice[scenes.PRESETS[i % 5]] or scenes.wildIce()
    check(
      scenes.house(math.random(0, 15), frozen),
      scenes.shot(ice, i % 2 == 0),
      { ice = ice },
      "case " .. i
    )
  end
end

local function mirrored(stones)
  local flipped = {}
  for i, stone in ipairs(stones) do
    flipped[i] = { id = stone.id, x = stone.x, y = -stone.y, team = stone.team }
  end
  return flipped
end

function T.testMirrorSymmetry()
  forShots(1, 400, 0, function(stones, shot, options, label)
    local flipped = {
      team = shot.team,
      speed = shot.speed,
      broom = -shot.broom,
      turn = -shot.turn,
      sweep = shot.sweep,
    }
    local after = hogline.simulateShot(mirrored(stones), flipped, options)
    scenes.assertSameStones(mirrored(after), hogline.simulateShot(stones, shot, options), 0, label)
  end)
end

function T.testNothingOverlapsAtRestAndTheResultCanBePlayedOn()
  forShots(2, 1000, 0.7, function(stones, shot, options, label)
    local after = hogline.simulateShot(stones, shot, options)
    scenes.assertNoOverlap(after, label)
    scenes.assertSameStones(hogline.createSheet({ stones = after }):stones(), after, 0, label)
  end)
end

function T.testTheOrderOfTheListChangesNothing()
  forShots(3, 400, 0.7, function(stones, shot, options, label)
    local reversed = {}
    for i, stone in ipairs(stones) do
      stone.id, reversed[#stones + 1 - i] = i, stone
    end
    scenes.assertSameStones(
      hogline.simulateShot(reversed, shot, options),
      hogline.simulateShot(stones, shot, options),
      0,
      label
    )
  end)
end

-- Per unit mass, for a uniform disc.
local function energy(stones)
  local total = 0
  for _, stone in ipairs(stones) do
    total = total + stone.speed ^ 2 / 2 + (hogline.SHEET.stoneRadius * stone.spin) ^ 2 / 4
  end
  return total
end

function T.testNoEnergyIsGainedAndNothingPassesThrough()
  -- The most that one contact adds by parting stones at 1 mm/s.
  local nudge = 2.5e-7
  forShots(4, 100, 0.3, function(stones, shot, options, label)
    local sheet = hogline.createSheet({ ice = options.ice, stones = stones })
    sheet:deliver(shot)
    local before = energy(sheet:stones())
    while not sheet:settled() do
      local hits = scenes.count(sheet:step(0.2), "hit")
      local now = sheet:stones()
      lu.assertTrue(energy(now) <= before + hits * nudge, label)
      scenes.assertNoOverlap(now, label)
      before = energy(now)
    end
  end)
end

local function playLive(stones, shot, options, frame, sweeping)
  local sheet = hogline.createSheet({ ice = options.ice, stones = stones })
  sheet:deliver(shot)
  while not sheet:settled() do
    if sweeping then sheet:setSweeping(sweeping()) end
    sheet:step(frame())
    if math.random(20) == 1 then sheet:forecast({ path = 0.5 }) end
  end
  return sheet:forecast()
end

function T.testAPreviewAndTheLiveShotAgreeToTheBitAtAnyFrameRate()
  forShots(5, 60, 0.3, function(stones, shot, options, label)
    local preview, report = hogline.simulateShot(stones, shot, options)
    for _, frame in ipairs({
      function() return 1 / 30 end,
      function() return 1 / 144 end,
      function() return math.random() ^ 3 end,
    }) do
      local live, liveReport = playLive(stones, shot, options, frame)
      lu.assertEquals(live, preview, label)
      lu.assertEquals(liveReport.time, report.time, label)
    end
    lu.assertEquals(
      hogline.simulateShot(stones, shot, { ice = options.ice, path = 0.07 }),
      preview,
      label
    )
  end)
end

function T.testAShotSweptByHandReplaysToTheBitFromItsTimes()
  local swept = 0
  forShots(6, 200, 0.3, function(stones, shot, options, label)
    local down = false
    shot.sweep = nil
    local live, report = playLive(
      stones,
      shot,
      options,
      function() return math.random(0, 4) * 0.043 end,
      function()
        down = down ~= (math.random(12) == 1)
        return down
      end
    )
    shot.sweep, swept = report.sweep, swept + #report.sweep
    local again, replayed = hogline.simulateShot(stones, shot, options)
    lu.assertEquals(again, live, label)
    lu.assertEquals({ replayed.swept, replayed.sweep }, { report.swept, report.sweep }, label)
  end)
  lu.assertTrue(swept > 400)
end

function T.testEveryKindOfPlanReplaysToTheBitFromItsTimes()
  local plans = {
    { unit = "metres", { 1, 3 }, { 8, 99 } },
    function(stone, t) return t > 1 and stone.speed < 1.5 end,
  }
  forShots(7, 40, 0.3, function(stones, shot, options, label)
    for _, plan in ipairs(plans) do
      shot.sweep = plan
      local after, report = hogline.simulateShot(stones, shot, options)
      shot.sweep = report.sweep
      lu.assertEquals(hogline.simulateShot(stones, shot, options), after, label)
    end
  end)
end

function T.testABatchAgreesWithSingleShotsOnAnyNumberOfThreads()
  forShots(8, 10, 0.3, function(stones, _, options, label)
    local shots = {}
    -- Plain shots are played while the rest are being read, until the first swept one.
    for i = 1, 170 do
      shots[i] = scenes.shot(options.ice, i > 140 and i % 3 == 0)
      shots[i].team = i % 2 == 0 and "red" or "yellow"
    end
    for _, threads in ipairs({ 1, 3 }) do
      local results = hogline.simulateMany(stones, shots, { ice = options.ice, threads = threads })
      collectgarbage()
      lu.assertEquals(#results, #shots)
      for i, shot in ipairs(shots) do
        local after = hogline.simulateShot(stones, shot, options)
        local team, points = hogline.scoreEnd(after)
        lu.assertEquals(results:stones(i), after, label)
        lu.assertEquals(results:score(i), team == shot.team and points or -points, label)
      end
    end
  end)
end

function T.testOddsWithNoErrorAreTheScoresAndNeverDependOnCompanyOrThreads()
  forShots(9, 10, 0.3, function(stones, shot, options, label)
    local shots, ice =
      { scenes.shot(options.ice), shot, scenes.shot(options.ice, true) }, options.ice
    local exact = hogline.simulateOdds(
      stones,
      shots,
      { ice = ice, error = { speed = 0, broom = 0 }, samples = 3 }
    )
    lu.assertEquals(
      exact:chances(2),
      { [hogline.simulateMany(stones, shots, options):score(2)] = 1 },
      label
    )

    local error = { speed = 0.05, broom = 0.1 }
    local alone = hogline.simulateOdds(stones, { shot }, { ice = ice, error = error, samples = 77 })
    local together =
      hogline.simulateOdds(stones, shots, { ice = ice, error = error, samples = 77, threads = 3 })
    lu.assertEquals(
      { #together, together:chances(2), together:mean(2) },
      { 3, alone:chances(1), alone:mean(1) },
      label
    )
  end)
end

function T.testOddsFollowTheNormalDistribution()
  local ice, edge = scenes.ice.hammer, hogline.SHEET.houseRadius + hogline.SHEET.stoneRadius
  local function inHouse(shot, error, seed)
    return hogline
      .simulateOdds({}, { shot }, { error = error, samples = 20000, seed = seed })
      :chances(1)[1]
  end
  -- Each shot is one deviation inside the edge of the house.
  local light =
    { team = "red", speed = ice:weightFor(ice.length - edge) + 0.02, broom = 0, turn = 0 }
  lu.assertAlmostEquals(inHouse(light, { speed = 0.02, broom = 0 }), 0.8413, 0.008)
  lu.assertNotEquals(
    inHouse(light, { speed = 0.02, broom = 0 }, 2),
    inHouse(light, { speed = 0.02, broom = 0 })
  )
  local wide = hogline.aim({ x = 0, y = edge - 0.02 }, { turn = 0, team = "red" })
  lu.assertAlmostEquals(inHouse(wide, { speed = 0, broom = 0.02 }), 0.8413, 0.01)
end

return T
