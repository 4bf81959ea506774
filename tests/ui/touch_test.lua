-- A finger, in a tall window and a wide one.
local Driver = require("support.driver")
local files = require("base.files")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

local driver

local function start(width, height)
  driver = Driver.open({ yellow = "club", hammer = "yellow", seed = 1 }, width, height)
  driver.isTouch = true
  driver:click("Play")
  driver:waitForPhase("aiming")
  return driver:game()
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

function T.testTheIceAimsAndOnlyTheButtonThrows()
  for _, size in ipairs({ { 400, 720 }, { 1000, 720 } }) do
    local game = start(table.unpack(size))
    driver:point(150, 200)
    driver:hold("mouse", "left", 1)
    local broom = game.aims.red.broom
    lu.assertEquals({ game.phase, broom > 0.2 }, { "aiming", true })
    local button = driver:find("Hold to throw")
    driver:point(button.x, button.y)
    driver:set("mouse", "left", true)
    driver:wait(1)
    driver:point(button.x + 30, button.y - 10)
    driver:set("mouse", "left", false)
    lu.assertEquals({ game.phase, game.stage.slide.shot.broom }, { "sliding", broom })
    driver:hold("mouse", "left", 0.5)
    lu.assertTrue(game.stage.slide.sweepLeft < game.match.knobs.sweepBudget)
    lu.assertNil(driver:screenText():find("Esc"))
    driver:close()
  end
end

function T.testANearMissCounts()
  local game = start(400, 720)
  local turn = driver:hotspots("otherTurn")[1]
  driver:point(turn.x + turn.w + 8, turn.y - 6)
  driver:tap("mouse", "left")
  lu.assertEquals(game.aims.red.turn, -1)
end

function T.testAPanelScrollsDownwardsAndItsSlidersGoAcross()
  local game = start(360, 640)
  driver:keys("P")
  driver:click("Tune the ice")
  local knobs = game.match.knobs
  local from = driver:find("Swing")
  driver:drag(100, from.y + 16, 104, from.y - 84)
  lu.assertIs(game.match.knobs, knobs)
  lu.assertAlmostEquals(driver.tuning.scroll.offset, 50, 0.01)
  local y = driver:find("Friction").y + 16
  driver:drag(200, y, 300, y + 4)
  lu.assertTrue(game.match.knobs.friction > knobs.friction)
  lu.assertAlmostEquals(driver.tuning.scroll.offset, 50, 0.01)
end

return T
