-- createSheet and createEnd.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local DRAW = { team = "red", speed = 2.4, broom = -0.8, turn = 1 }

local function sliding(seconds)
  local sheet = hogline.createSheet()
  sheet:deliver(DRAW)
  sheet:step(seconds)
  return sheet
end

function T.testAForecastLeavesTheSheetAloneAndComesTrue()
  local sheet = sliding(2)
  local before, expected = sheet:stones(), sheet:forecast({ sweep = { { 0, 3 } } })
  lu.assertEquals(sheet:stones(), before)
  sheet:setSweeping(true)
  sheet:step(1)
  lu.assertEquals(
    { sheet:shooter().swept, sheet:shooter().sweepLeft, sheet:time() },
    { true, 2.4, 3 }
  )
  lu.assertEquals(sheet:forecast(), expected)
  sheet:setSweeping(false)
  sheet:step(math.huge)
  lu.assertEquals(sheet:forecast(), expected)
end

function T.testACloneGoesItsOwnWay()
  local sheet = sliding(1)
  sheet:setSweeping(true)
  sheet:step(1)
  local clone = sheet:clone()
  clone:setSweeping(false)
  clone:step(99)
  sheet:step(99)
  lu.assertEquals(select(2, clone:forecast()).sweep, { { 1, 2 } })
  lu.assertEquals(select(2, sheet:forecast()).sweep, { { 1, 4.4 } })
end

function T.testASlidingStoneCanBeTakenUpOnAnotherSheet()
  local sheet, other = sliding(9), hogline.createSheet()
  other:add(sheet:shooter())
  scenes.assertSameStones(
    other:forecast({ sweep = { { 0, 1 } } }),
    sheet:forecast({ sweep = { { 9, 10 } } }),
    1e-7
  )
end

function T.testSweptStonesShareOneBudget()
  for _, name in ipairs({ "hammer", "sweep" }) do
    local ice = scenes.ice[name]
    local sheet = hogline.createSheet({ ice = ice, lines = false })
    for y, speed in ipairs({ 2, 1.7 }) do
      sheet:setSweeping(true, sheet:add({ x = 0, y = y, vx = speed, team = "red" }))
    end
    sheet:step(1)
    local stones = sheet:stones()
    lu.assertAlmostEquals(
      ice.sweepBudget - stones[2].sweepLeft,
      name == "hammer" and 2 or stones[1].travelled + stones[2].travelled,
      1e-9
    )
    sheet:step(2)
    stones = sheet:stones()
    lu.assertEquals({ stones[1].sweepLeft, stones[1].swept, stones[2].swept }, { 0, false, false })
  end
end

function T.testTheHandleTurnsWithTheSpin()
  lu.assertAlmostEquals(sliding(5):shooter().rotation, 5 * 1.2, 1e-9)
  local sheet, turned = hogline.createSheet({ ice = scenes.ice.fcv1 }), 0
  sheet:deliver({ team = "red", speed = 2.35, broom = 2, turn = -1, sweep = { { 3, 9 } } })
  while not sheet:settled() do
    turned = turned + sheet:shooter().spin * 0.01
    sheet:step(0.01)
  end
  lu.assertAlmostEquals(sheet:shooter().rotation, turned, 0.02)
  lu.assertEquals(sheet:shooter().spin, 0)
end

function T.testStonesComeAndGoWithoutFillingTheSheet()
  local sheet = hogline.createSheet()
  for _ = 1, 40 do
    local id = sheet:deliver(DRAW)
    sheet:step(3)
    sheet:remove(id)
    sheet:step(0)
    lu.assertEquals({ sheet:settled(), sheet:stones() }, { true, {} })
  end
end

function T.testARefusedCallChangesNothing()
  local sheet = sliding(1)
  local expected = sheet:forecast()
  lu.assertErrorMsgContains("until the sheet has settled", sheet.deliver, sheet, DRAW)
  lu.assertErrorMsgContains(
    "overlaps",
    sheet.add,
    sheet,
    { x = sheet:shooter().x, y = 0, team = "red" }
  )
  lu.assertErrorMsgContains("id must be that of a stone in play, got 9", sheet.remove, sheet, 9)
  lu.assertErrorMsgContains("takes no options", sheet.step, sheet, 1, { sweep = true })
  lu.assertErrorMsgContains(
    "needs vx and vy",
    sheet.add,
    sheet,
    { x = 0, y = 0, speed = 1, team = "red" }
  )
  lu.assertEquals(sheet:forecast(), expected)
end

function T.testAPredicateMayMeddleWithItsOwnSheet()
  local sheet, asked = hogline.createSheet(), 0
  sheet:deliver({
    team = "red",
    speed = 2.4,
    broom = 0,
    turn = 1,
    sweep = function(stone)
      asked = asked + 1
      if asked == 3 then sheet:step(1) end
      if asked == 300 then
        sheet:remove(stone.id)
        sheet:step(0)
        sheet:add({ x = 0, y = 0, team = "red" })
        collectgarbage()
      end
      return true
    end,
  })
  sheet:step(99)
  lu.assertEquals({ sheet:settled(), #sheet:stones() }, { true, 1 })
end

function T.testAnEndWalksFromAimToScored()
  local game, teams, hits = hogline.createEnd({ hammer = "red", stonesPerTeam = 2 }), {}, 0
  while game.phase == "aim" do
    teams[#teams + 1] = game.team
    local before = game.stones
    game:setBroom(-0.85)
    game:setWeight(0.36)
    game:setTurn(1)
    game:deliver()
    lu.assertEquals(
      { game.phase, game.live.team, game.sweepLeft },
      { "sliding", teams[#teams], 3.4 }
    )
    game:setSweeping(true)
    game:update(0.5)
    game:setSweeping(false)
    lu.assertEquals(game.sweepLeft, 2.9)
    while game.phase == "sliding" do
      game:update(1 / 60)
    end
    hits = hits + scenes.count(game:drainEvents(), "hit")
    scenes.assertSameStones(game.stones, hogline.simulateShot(before, game.lastShot), 0)
  end
  lu.assertEquals(
    { teams, game.phase, game.events },
    { { "yellow", "red", "yellow", "red" }, "scored", {} }
  )
  lu.assertEquals({ game.result.team, game.result.points }, { hogline.scoreEnd(game.stones) })
  lu.assertTrue(hits > 0)
  lu.assertErrorMsgContains('needs the phase "aim"', game.deliver, game)
end

return T
