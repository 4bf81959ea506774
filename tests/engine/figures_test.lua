-- The figures that define each preset, from a fine-step integration of the law. Each must hold
-- to within one in its last digit. Stones are thrown down the centre of an empty sheet.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local SHEET = hogline.SHEET

local function is(actual, figure)
  lu.assertAlmostEquals(actual, tonumber(figure), 10 ^ -#figure:match("%.(%d*)"))
end

local function throw(ice, speed, sweep, turn)
  local shot = { team = "red", speed = speed, broom = 0, turn = turn or 1, sweep = sweep }
  return (select(2, hogline.simulateShot({}, shot, { ice = ice, lines = false, path = 0.005 })))
end

-- The point of the path at which a rising field has this value.
local function where(report, field, value)
  for i = 2, #report.path do
    local from, to = report.path[i - 1], report.path[i]
    if to[field] >= value then
      local share = (value - from[field]) / (to[field] - from[field])
      return {
        time = from.time + share * (to.time - from.time),
        y = from.y + share * (to.y - from.y),
      }
    end
  end
end

local function metres(from, to) return { unit = "metres", { from, to } } end

function T.testDrawWeightRuns()
  local ice = scenes.ice.drawweight
  local speed = ice:weightFor(28.35)
  is(speed, "2.2984")
  is(throw(ice, speed).time, "20.56")
  is(ice:weightFor(28.35 + SHEET.backLine) - ice:weightFor(28.35 + SHEET.hogLine), "0.282")
  is(ice:weightFor(28.35 + SHEET.houseRadius) - ice:weightFor(28.35 - SHEET.houseRadius), "0.119")
  is(100 * (ice:runOut(1.01 * speed) / 28.35 - 1), "2.52")
end

function T.testDrawWeightCurl()
  local ice = scenes.ice.drawweight
  local draw = throw(ice, ice:weightFor(28.35))
  is(draw.curl, "1.152")
  is(draw.curl - where(draw, "travelled", 25.35).y, "0.552")
  is(where(throw(ice, 3.3), "x", 0).y, "0.094")
end

function T.testDrawWeightSweeping()
  local ice = scenes.ice.drawweight
  local speed = ice:weightFor(28.35)
  for _, row in ipairs({ { 0, "2.148", "0.186" }, { 11.5, "0.955", "0.061" } }) do
    local sweep, light, heavy = { { row[1], row[1] + 9 } }, 2, speed
    is(throw(ice, speed, sweep).travelled - 28.35, row[2])
    for _ = 1, 24 do
      local middle = (light + heavy) / 2
      if throw(ice, middle, sweep).travelled < 28.35 then
        light = middle
      else
        heavy = middle
      end
    end
    is(throw(ice, speed).curl - throw(ice, light, sweep).curl, row[3])
  end
end

function T.testSweepsPlainSlide()
  local ice = scenes.ice.sweep
  local plain = throw(ice, 2.3)
  is(plain.time, "19.17")
  is(plain.stop.x + 22, "21.992")
  is(plain.curl, "1.209")
  is(plain.time - where(plain, "travelled", plain.travelled - 3).time, "7.07")
  local sheet = hogline.createSheet({ ice = ice })
  sheet:deliver({ team = "red", speed = 2.3, broom = 0, turn = 1 })
  sheet:step(99)
  is(math.deg(ice.curlMaxTurn - sheet:shooter().turnLeft), "9.44")
end

function T.testSweepsWindows()
  local ice = scenes.ice.sweep
  local plain, gained, lost = throw(ice, 2.3), {}, {}
  for i, from in ipairs({ 0, 5, 10, 14, 18 }) do
    local swept = throw(ice, 2.3, metres(from, from + 4))
    gained[i], lost[i] = swept.stop.x - plain.stop.x, plain.curl - swept.curl
  end
  is(gained[1], "0.6071")
  is(gained[4], "0.6056")
  is(lost[1], "0.1243")
  is(lost[4], "0.0274")
  is(-lost[5], "0.021")
  lu.assertTrue(math.max(table.unpack(gained)) / math.min(table.unpack(gained)) < 1.01)
  is(
    throw(hogline.ice(ice, { sweepBudget = 30 }), 2.3, metres(0, 99)).stop.x - plain.stop.x,
    "3.923"
  )
end

function T.testSweepsEarlyAndHeldBrooms()
  local ice = scenes.ice.sweep
  local early, held = throw(ice, 2.3, metres(0, 99)), throw(ice, 2.3, metres(16.85, 99))
  is(early.travelled - ice:runOut(2.3), "1.200")
  is(held.travelled - ice:runOut(2.3), "0.916")
  is(held.swept, "6.1")
  is(held.curl - early.curl, "0.259")
end

function T.testHammer()
  local ice = scenes.ice.hammer
  local speed = ice:weightFor(13.5)
  local plain = throw(ice, speed)
  is(speed, "2.5304")
  is(plain.curl, "0.859")
  is(
    100 * (1 - where(plain, "x", plain.stop.x - 0.1 * (plain.stop.x + 13.5)).y / plain.curl),
    "59.2"
  )
  for _, row in ipairs({ { 0, "1.895", "0.238" }, { 4, "1.024", "0.384" } }) do
    local swept = throw(ice, speed, { { row[1], 99 } })
    is(swept.travelled - 13.5, row[2])
    is(where(swept, "x", plain.stop.x).y, row[3])
  end
  local function staysIn(bar)
    local shot =
      { team = "red", speed = ice:weightFor(hogline.barToDistance(ice, bar)), broom = 0, turn = 0 }
    return #hogline.simulateShot({}, shot) == 1
  end
  lu.assertEquals({ staysIn(0.473), staysIn(0.475) }, { true, false })
end

function T.testMeasuredIce()
  local report = throw(scenes.ice.fcv1, 2.4)
  is(report.stop.x + 38.405, "38.232")
  is(report.curl, "2.097")
  is(report.time, "28.73")
  is(where(report, "x", SHEET.hogLine).time - where(report, "x", -28.346).time, "13.88")
end

return T
