-- The engine against two integrations that share nothing with it.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")
local stepper = require("stepper")

local T = {}

-- data/shots.lua was integrated in fine steps by a separate program.
function T.testEveryRecordedShot()
  local shots = require("data.shots")
  lu.assertEquals(#shots, 480)
  for i, case in ipairs(shots) do
    local after, report =
      hogline.simulateShot(case.stones, case.shot, { ice = scenes.ice[case.ice] })
    scenes.assertSameStones(after, case.after, case.hits == 0 and 1e-4 or 1e-3, "shot " .. i)
    lu.assertEquals(report.hogged, case.hogged, "shot " .. i)
    lu.assertEquals(scenes.count(report.events, "hit"), case.hits, "shot " .. i)
  end
end

local function agreesWithStepping(stones, shot, ice, tolerance, label)
  local expected = stepper.simulate(stones, shot, ice:knobs(), 2e-5)
  scenes.assertSameStones(
    hogline.simulateShot(stones, shot, { ice = ice }),
    expected,
    tolerance,
    label
  )
end

function T.testSweepPlansThatTheRecordedShotsLack()
  local plans = {
    { unit = "metres", { 2, 4 }, { 9, 11 } },
    { { 0, 1 }, { 2, 2.5 }, { 5, 60 } },
    { unit = "metres", { 5, 100 } },
  }
  for _, name in ipairs(scenes.PRESETS) do
    local ice = scenes.ice[name]
    for i, sweep in ipairs(plans) do
      local shot = {
        team = "red",
        speed = ice:weightFor(ice.length - 2),
        broom = -0.7,
        turn = i % 2,
        sweep = sweep,
      }
      agreesWithStepping({}, shot, ice, 1e-4, name .. " plan " .. i)
    end
  end
end

function T.testFrozenPair()
  local stones = { { x = 0, y = 0.05, team = "red" }, { x = 0.232, y = 0.224, team = "red" } }
  for _, name in ipairs(scenes.PRESETS) do
    local ice = scenes.ice[name]
    local shot = hogline.aim(
      { x = 0, y = 0 },
      { ice = ice, turn = 1, team = "red", speed = ice:weightFor(ice.length + 1.5) }
    )
    agreesWithStepping(stones, shot, ice, 2e-3, name)
  end
end

function T.testAnyAllowedIce()
  math.randomseed(1)
  local compared = 0
  while compared < 25 do
    local ice = scenes.wildIce()
    local shot = scenes.shot(ice, true)
    shot.speed = ice:weightFor(ice.length - 3)
    if #hogline.simulateShot({}, shot, { ice = ice }) == 1 then
      compared = compared + 1
      agreesWithStepping({}, shot, ice, 1e-3, "ice " .. compared)
    end
  end
end

-- A crowded house is chaotic, so only shots that a nudge of the broom hardly changes are compared.
local function isStable(stones, shot, ice)
  local after, report = hogline.simulateShot(stones, shot, { ice = ice })
  for _, nudge in ipairs({ -2e-4, 2e-4 }) do
    local other = {
      team = shot.team,
      speed = shot.speed,
      broom = shot.broom + nudge,
      turn = shot.turn,
      sweep = shot.sweep,
    }
    if
      not pcall(
        scenes.assertSameStones,
        hogline.simulateShot(stones, other, { ice = ice }),
        after,
        2e-3
      )
    then
      return false
    end
  end
  return scenes.count(report.events, "hit") >= 1 and report.time < 40
end

-- STABLE_SHOTS=300 in the environment makes a long run of it. In the 41st shot two stones curl into
-- each other until contacts stop renewing their turn.
function T.testContactsOnAnyAllowedIce()
  math.randomseed(2)
  local compared = 0
  while compared < tonumber(os.getenv("STABLE_SHOTS") or 41) do
    local ice = scenes.wildIce()
    local stones, shot = scenes.house(8), scenes.shot(ice, compared % 2 == 0)
    if isStable(stones, shot, ice) then
      compared = compared + 1
      agreesWithStepping(stones, shot, ice, 3e-3, "shot " .. compared)
    end
  end
end

function T.testRunOutMatchesItsClosedForms()
  for _, speed in ipairs({ 0.05, 0.7, 2.3, 10 }) do
    lu.assertAlmostEquals(scenes.ice.drawweight:runOut(speed), 0.4 * speed ^ 2.5 / 0.113, 1e-5)
    lu.assertAlmostEquals(scenes.ice.sweep:runOut(speed), speed ^ 2 / 0.24, 1e-5)
    lu.assertAlmostEquals(
      scenes.ice.hammer:runOut(speed),
      (speed - math.log(1 + speed)) / 0.094,
      1e-5
    )
  end
end

return T
