-- The keypad, and keys that are pressed with Alt or Ctrl.
local Driver = require("support.driver")
local files = require("base.files")
local input = require("ui.kit.input")
local lu = require("luaunit")
local scratch = require("support.scratch")
local tables = require("base.tables")

local T = {}

local driver

function T.setUp()
  driver = Driver.open({})
  driver:openBoard()
end

function T.tearDown()
  driver:close()
  scratch.remove(files.modFolder())
end

local function tap(key)
  driver:send(tables.copy(key, { type = "key", down = true }))
  driver:send(tables.copy(key, { type = "key", down = false }))
end

local function meaning(key)
  driver.ui.window:post(tables.copy(key, { type = "key", down = true }))
  local action = input.translate(driver.ui, tables.find(driver.ui.window:events(0), "type", "key"))
  return { action.name, action.key }
end

function T.testTheKeypadActsAsTheMainKeys()
  for digit = 0, 9 do
    lu.assertEquals(meaning({ name = "Keypad " .. digit }), meaning({ name = tostring(digit) }))
  end
  for key, main in pairs({
    ["8"] = "Up",
    ["2"] = "Down",
    ["4"] = "Left",
    ["6"] = "Right",
    ["9"] = "PageUp",
    ["3"] = "PageDown",
    ["."] = "Delete",
    Enter = "Return",
  }) do
    lu.assertEquals(meaning({ name = "Keypad " .. key, numLock = false }), meaning({ name = main }))
  end
end

function T.testAKeypadDigitChoosesAWeight()
  local aim = driver:state().aim
  driver:keys("7")
  local named = aim.weight
  driver:keys("2")
  lu.assertNotEquals(aim.weight, named)
  driver:keys("Keypad 7")
  lu.assertEquals(aim.weight, named)
end

function T.testAltAndEnterGoesFullScreenAndDoesNothingElse()
  tap({ name = "Return", chord = "Alt" })
  lu.assertEquals({ driver.settings.fullScreen, driver:game().phase }, { true, "aiming" })
  driver:click("Set up")
  driver:click("Save")
  tap({ name = "Keypad Enter", chord = "Alt" })
  lu.assertFalse(driver.settings.fullScreen)
  driver:sees("Save this position")
end

function T.testTheSystemsShortcutsDoNotPlay()
  driver:keys("B")
  local page = driver:state().page
  tap({ name = "Tab", chord = "Alt" })
  driver:keys("B")
  tap({ name = "Space", chord = "Alt" })
  tap({ name = "Return", chord = "Ctrl" })
  lu.assertEquals({ driver:game().phase, driver:state().page }, { "aiming", page })
  lu.assertNil(driver:state().aim.charge)
end

return T
