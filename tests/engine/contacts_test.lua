-- Contacts at their edges.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local D = scenes.DIAMETER

local function straight(speed, broom)
  return { team = "red", speed = speed, broom = broom or 0, turn = 0 }
end
local function stone(x, y) return { x = x, y = y, team = "yellow" } end

function T.testADeadOnHitStopsTheShooterAndSendsTheOtherThrough()
  local after, report = hogline.simulateShot({ stone(0, 0) }, straight(3.5))
  lu.assertEquals(#after, 1)
  lu.assertAlmostEquals(after[1].x, -D, 0.01)
  local hit, removed = table.unpack(report.events)
  lu.assertEquals(
    { hit.type, hit.id, hit.other, removed.type, removed.id, removed.reason },
    { "hit", 2, 1, "removed", 1, "back" }
  )
  lu.assertAlmostEquals(hit.x, -D / 2, 1e-6)
  lu.assertAlmostEquals(
    hit.force,
    scenes.ice.hammer:weightFor(scenes.ice.hammer:runOut(3.5) - 13.5 + D),
    1e-5
  )
end

function T.testTheFastestStoneClipsTheThinnestEdge()
  for _, name in ipairs(scenes.PRESETS) do
    local function hits(gap)
      local _, report = hogline.simulateShot(
        { stone(0, D + gap) },
        straight(10),
        { ice = scenes.ice[name] }
      )
      return scenes.count(report.events, "hit")
    end
    lu.assertEquals({ hits(-1e-6), hits(1e-6) }, { 1, 0 }, name)
  end
end

function T.testAFrozenChainPassesTheBlowToItsLastStone()
  local chain = {}
  for i = 1, 15 do
    chain[i] = stone(-5 + i * D, 0)
  end
  for _, restitution in ipairs({ 1, 0.9, 0.3 }) do
    local ice = hogline.ice("sweep", { restitution = restitution })
    local after = hogline.simulateShot(chain, straight(4), { ice = ice, lines = false })
    scenes.assertNoOverlap(after)
    lu.assertTrue(after[15].x > chain[15].x + 0.05)
    if restitution == 1 then lu.assertAlmostEquals(after[7].x, chain[7].x, 1e-6) end
  end
end

function T.testAnExactSplitTakesTheRightHandStoneFirst()
  local pair = { stone(0, D / 2), stone(0, -D / 2) }
  local after, report = hogline.simulateShot(pair, straight(2.7))
  scenes.assertNoOverlap(after)
  lu.assertEquals({ report.events[1].other, report.events[2].other }, { 2, 1 })
  lu.assertEquals(report.events[1].time, report.events[2].time)
end

function T.testTouchingStonesThatMoveTogetherNeverHit()
  for _, offset in ipairs({ { D, 0 }, { 0, D }, { 0.6 * D, 0.8 * D } }) do
    local sheet = hogline.createSheet()
    sheet:add({ x = -5, y = 0, vx = 1, vy = 0.1, team = "red" })
    sheet:add({ x = -5 + offset[1], y = offset[2], vx = 1, vy = 0.1, team = "red" })
    lu.assertEquals(sheet:step(math.huge), {})
    lu.assertTrue(sheet:settled())
  end
end

function T.testAContactAndASideLineAtOneInstantBothHappen()
  local edge = hogline.SHEET.sideLine - D / 2
  local sheet = hogline.createSheet({ stones = { stone(0.8 * D, edge - 0.6 * D) } })
  sheet:add({ x = -1, y = edge - 0.25, vx = 2, vy = 0.5, team = "red" })
  local hit, removed = table.unpack(sheet:step(math.huge))
  lu.assertEquals(
    { hit.type, removed.id, removed.reason, removed.time },
    { "hit", 2, "side", hit.time }
  )
end

function T.testASlowStoneCurlingIntoAnotherSettles()
  for _, knobs in ipairs({ {}, { curl = 0.1, curlExp = 3, curlFloor = 0, curlMaxTurn = 3 } }) do
    local sheet =
      hogline.createSheet({ ice = hogline.ice("hammer", knobs), stones = { stone(0, D) } })
    sheet:add({ x = 0, y = 0, vx = 0.03, spin = 1, team = "red" })
    local hits = scenes.count(sheet:step(math.huge), "hit")
    lu.assertTrue(hits >= 1 and hits < 200, hits)
    scenes.assertNoOverlap(sheet:stones())
  end
end

function T.testASmallOverlapIsEasedApart()
  local row = {}
  for i = 1, 15 do
    row[i] = stone(0, 2.229 - (i - 1) * (D - 0.01))
  end
  local after = hogline.simulateShot(row, straight(0))
  lu.assertEquals(#after, 15)
  scenes.assertNoOverlap(after)

  local sheet = hogline.createSheet({ stones = { stone(0, 0) } })
  sheet:add(stone(D - 0.008, 0))
  scenes.assertSameStones(
    sheet:stones(),
    { { id = 1, x = -0.004, y = 0 }, { id = 2, x = D - 0.004, y = 0 } },
    1e-9
  )
end

return T
