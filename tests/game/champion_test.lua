-- Positions whose right call any curler knows. Red is to throw, on regulation ice.
local advice = require("analysis.advice")
local deeds = require("match.deeds")
local hogline = require("hogline")
local library = require("store.library")
local lu = require("luaunit")
local position = require("store.position")
local referee = require("match.referee")
local scenes = require("support.scenes")

local T = {}

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end

-- The champion's call, thrown exactly and swept by the champion.
local function call(data, lead)
  data.mode, data.score = data.mode or "regulation", { red = 4 + lead, yellow = 4 }
  data.hammer = (data.stonesLeft or 1) % 2 == 1 and "red" or "yellow"
  local match = referee.prepare(position.match(position.new(data, {})))
  local asked =
    advice.begin(library.bundled("opponent", "champion"), match, { tries = 0, think = 120 })
  advice.advance(asked, true)
  lu.assertNil(asked.fault)
  lu.assertTrue(#asked.called.considered > 5)
  local try = asked.perfect
  try.count, try.left, try.name =
    deeds.count(try.after, "red"), scenes.byId(try.after), asked.called.call
  try.thrown, try.hits = try.left[try.report.id], scenes.count(try.report.events, "hit")
  return try
end

local MODES = { "hammer", "regulation" }

function T.testDrawsForOneToWin()
  for _, mode in ipairs(MODES) do
    lu.assertEquals(call({ mode = mode, endsLeft = 1 }, 0).count, 1)
  end
end

function T.testBlanksToKeepTheHammerForTheLastEnd()
  for _, mode in ipairs(MODES) do
    lu.assertEquals(call({ mode = mode, endsLeft = 2 }, 0).count, 0)
    lu.assertEquals(call({ mode = mode, endsLeft = 2, stones = { yellow(-0.5, 0.9) } }, 0).count, 0)
  end
end

function T.testTakesTwoRatherThanBlank()
  for _, mode in ipairs(MODES) do
    lu.assertEquals(call({ mode = mode, endsLeft = 2, stones = { red(0.3, 1.2) } }, 0).count, 2)
  end
end

function T.testFindsTheDoubleThatWins()
  for _, mode in ipairs(MODES) do
    local stones = { yellow(-0.35, 0.15), yellow(0.2, -0.2), red(0.4, 1.3), red(-0.3, -1.4) }
    local try = call({ mode = mode, endsLeft = 1, stones = stones }, -1)
    lu.assertTrue(try.count >= 2, try.name)
  end
end

function T.testRaisesItsOwnStoneWhenTheButtonIsWalledOff()
  local stones = {
    red(-1.2, 0),
    yellow(0.25, 0.3),
    yellow(-2.9, 0.62),
    yellow(-2.9, -0.62),
    yellow(-1.3, 0.45),
    yellow(-1.3, -0.45),
  }
  local try = call({ endsLeft = 1, stones = stones }, 0)
  lu.assertTrue(try.count >= 1, try.name)
  lu.assertTrue(try.left[1].x > -1, try.name)
end

function T.testPutsUpACentreGuardWhenItMustSteal()
  local try = call({ endsLeft = 1, stonesLeft = 16 }, 0)
  lu.assertFalse(hogline.inHouse(try.thrown), try.name)
  lu.assertTrue(try.thrown.x < 0 and math.abs(try.thrown.y) < 0.3, try.name)
end

function T.testComesAroundItsGuardWhenItMustSteal()
  local try = call({ endsLeft = 1, stonesLeft = 2, stones = { red(-2.9, 0) } }, 0)
  lu.assertEquals({ try.hits, try.count }, { 0, 1 }, try.name)
  lu.assertTrue(math.abs(try.thrown.y) < 0.25, try.name)
end

-- Regulation ice curls so far that a hit comes round any one guard, so there this is no sure call.
function T.testGuardsItsShotRockWithItsLastStone()
  local stones = { red(-0.05, 0), yellow(0.9, 0.9) }
  local try = call({ mode = "hammer", endsLeft = 1, stonesLeft = 2, stones = stones }, 0)
  lu.assertEquals(try.hits, 0, try.name)
  lu.assertTrue(try.thrown.x < -0.5 and math.abs(try.thrown.y) < 0.4, try.name)
end

function T.testPeelsTheGuardWithALead()
  local try = call({ endsLeft = 1, stonesLeft = 9, stones = { yellow(-3.4, 0) } }, 0)
  lu.assertNil(try.left[1], try.name)
end

function T.testHitsAnOpenStoneWithALead()
  for _, mode in ipairs(MODES) do
    local try = call({ mode = mode, endsLeft = 1, stonesLeft = 4, stones = { yellow(-0.6, 1) } }, 1)
    lu.assertNil(try.left[1], try.name)
  end
end

function T.testNeverThrowsIntoACentreGuard()
  for _, mode in ipairs(MODES) do
    for _, x in ipairs({ -2.6, -3.6, -5 }) do
      local try =
        call({ mode = mode, endsLeft = 1, stones = { yellow(x, 0), yellow(0.9, 0.1) } }, 0)
      lu.assertEquals({ try.count, try.left[1].x }, { 1, x }, try.name)
    end
  end
end

function T.testLeavesAProtectedGuardAlone()
  local try = call({ endsLeft = 1, stonesLeft = 15, stones = { yellow(-3.4, 0) } }, 2)
  lu.assertFalse(try.report.foul, try.name)
  lu.assertTrue(math.abs(try.left[1].y) < hogline.SHEET.stoneRadius, try.name)
end

return T
