local hogline = require("hogline")
local lu = require("luaunit")

local T = {}

-- Timed on a live sheet, and not as the fit does it.
local function draw(ice)
  local shot = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = 1, team = "red", lines = false })
  local sheet, seconds = hogline.createSheet({ ice = ice, lines = false }), 0
  sheet:deliver(shot)
  while sheet:shooter().x < hogline.SHEET.hogLine do
    seconds = seconds + (sheet:shooter().x >= -28.346 and 0.005 or 0)
    sheet:step(0.005)
  end
  return seconds, select(2, hogline.simulateShot({}, shot, { ice = ice, lines = false })).curl
end

function T.testADrawTakesTheSecondsAndCurlsTheMetres()
  for _, wanted in ipairs({
    { hogToHog = 14.2, curl = 1.37 },
    { hogToHog = 11, curl = 0 },
    { hogToHog = 16, curl = 2.2 },
    { hogToHog = 13, curl = 1, base = "drawweight" },
  }) do
    local seconds, curl = draw(hogline.fitIce(wanted))
    lu.assertAlmostEquals(seconds, wanted.hogToHog, 0.011)
    lu.assertAlmostEquals(curl, wanted.curl, 1e-6)
  end
end

function T.testWorldsIsExactlyThatFit()
  lu.assertEquals(
    hogline.fitIce({ base = "worlds", hogToHog = 14.2, curl = 1.37 }):knobs(),
    hogline.ice("worlds"):knobs()
  )
end

function T.testOnWorldsAHitCurlsFarLessThanADraw()
  local ice = hogline.ice("worlds")
  local function curlAt(weight)
    local speed = weight and hogline.weights(ice)[weight]
    return -hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = 1, speed = speed }).broom
  end
  lu.assertAlmostEquals(curlAt(), 1.37, 0.01)
  lu.assertTrue(curlAt("hack") < 0.7 * curlAt() and curlAt("peel") < 0.25 * curlAt())
end

function T.testWhatIsLeftOutStaysAsInTheBase()
  local seconds, curl = draw(hogline.ice("fcv1"))
  lu.assertAlmostEquals(draw(hogline.fitIce({ curl = 1 })), seconds, 0.011)
  lu.assertAlmostEquals(select(2, draw(hogline.fitIce({ hogToHog = 15 }))), curl, 1e-6)
end

function T.testAnImpossibleRequestIsRefusedWithARangeThatIsPossible()
  for name, wanted in pairs({
    hogToHog = { hogToHog = 90, curl = 1 },
    curl = { hogToHog = 14, curl = 50 },
  }) do
    local ok, message = pcall(hogline.fitIce, wanted)
    lu.assertFalse(ok)
    local least, most = message:match("options%." .. name .. " must be from ([%d.]+) to ([%d.]+)")
    for _, value in ipairs({ tonumber(least), (tonumber(most)) }) do
      wanted[name] = value
      lu.assertNotNil(hogline.fitIce(wanted), message)
    end
  end
  lu.assertErrorMsgContains("hogToHog", hogline.fitIce, { hogtohog = 14 })
  lu.assertErrorMsgContains("options.curl", hogline.fitIce, { curl = 0 / 0 })
  local swingy = hogline.ice("sweep", { curl = 0.1 })
  lu.assertErrorMsgContains("options.base curls too much", hogline.fitIce, { base = swingy })
  lu.assertAlmostEquals(select(2, draw(hogline.fitIce({ base = swingy, curl = 1 }))), 1, 1e-6)
end

return T
