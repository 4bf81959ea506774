-- Seeded random input, sizes, losses of focus and saves of broken mods. No screen may ever fail, and once
-- the mods are mended a game must be playable.
local Driver = require("support.driver")
local files = require("base.files")
local hands = require("support.hands")
local library = require("base.library")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

-- For a longer hunt: HOGLINE_MONKEY=200 hogline run tests/main.lua ui/monkey_test.lua
local SEEDS, STEPS = tonumber(os.getenv("HOGLINE_MONKEY")) or 6, 150

local KEYS = {}
local PRESSED =
  [[Up Down Left Right Return Return Return Space Escape Tab Home End Backspace Delete PageUp
  W A S D Q E T C V O P R Z L B H F G I 1 2 8]]
for key in PRESSED:gmatch("%S+") do
  KEYS[#KEYS + 1] = key
end
local BUTTONS =
  { "a", "b", "x", "y", "start", "back", "dpup", "dpdown", "dpleft", "leftstick", "rightstick" }
local STARTS = { "Play", "Bonspiel", "Tune the ice", "Play", "Practice", "Today’s shot" }
local PHONES = { { 360, 640 }, { 640, 360 }, { 390, 844 }, { 844, 390 } }
local SIZES = { { 1, 1 }, { 640, 400 }, { 300, 700 }, { 1200, 90 }, table.unpack(PHONES) }

local MODS = {
  ice = "return { curl = 0.03 }",
  mode = 'return { stonesPerTeam = 2, ends = 1, iceSpeed = 20, ice = "北見", rules = "北見", opponent = "北見" }',
  level = 'return { base = "elite" }',
  rules = "return { scoreEnd = function() return { red = 1 } end }",
  opponent = 'return { chooseShot = require("skip").safeDraw }',
  overlay = "return { onFrame = function(view, ice) ice.text({ 0, 0 }, view.phase) end }",
  position = 'return { mode = "北見", stones = { { x = 0, y = 0, team = "red" } } }',
}
local KINDS = { "ice", "mode", "level", "rules", "opponent", "position", "overlay" }
local BROKEN = {
  "",
  "return {",
  "return { oops = 1 }",
  "error({})",
  "\xFF\xFE\0",
  "return { chooseShot = function() error('no') end }",
  "return { onFrame = function(_, ice) ice.line(7) end }",
  "return { shotOptions = function() return 7 end }",
}

local function any(list) return list[math.random(#list)] end
local function pathOf(kind) return library.userFolder(kind) .. "/北見.lua" end

local function mend()
  for kind, text in pairs(MODS) do
    scratch.put(pathOf(kind), text)
  end
end

local function anywhere(driver)
  local canvas = driver.ui.canvas
  local area = canvas.hotspots[1] and math.random() < 0.8 and any(canvas.hotspots)
    or { x = 0, y = 0, w = canvas.w, h = canvas.h }
  return { x = area.x + area.w * math.random(), y = area.y + area.h * math.random() }
end

local function pointAnywhere(driver)
  local place = anywhere(driver)
  driver:point(place.x, place.y)
end

local function drag(driver)
  local from, to = anywhere(driver), anywhere(driver)
  driver:drag(from.x, from.y, to.x, to.y)
end

-- Each of three lands, moves and lifts in any order, and may be left down.
local function useFingers(driver)
  for _ = 1, 4 do
    driver:finger(math.random(3), anywhere(driver), ({ true, false })[math.random(3)])
  end
end

-- It opens the lane if it can, and may break off part of the way up.
local function stroke(driver)
  local game = driver:game()
  if not (game and game.phase == "aiming") then return drag(driver) end
  local button = driver:hotspots("primary")[1]
  if button then
    driver:point(button.x + button.w / 2, button.y + button.h / 2)
    driver:tap("mouse", "left")
  end
  local points = hands.stroke(hands.shaky, 0.5 + math.random(), math.random(1000))
  local count = math.random(3) == 1 and math.random(#points) or #points
  if driver:game() == game and game.phase == "aiming" then
    hands.push(driver, { table.unpack(points, 1, count) })
  end
end

-- Each with how often it is done.
local MOVES = {
  { 6, drag },
  { 6, stroke },
  { 5, useFingers },
  { 2, function(driver) driver.isTouch = not driver.isTouch end },
  { 20, function(driver) driver:keys(any(KEYS)) end },
  { 5, function(driver) driver:hold("key", "Space", 0.3 + math.random()) end },
  { 5, function(driver) driver:tap("pad", any(BUTTONS)) end },
  { 8, function(driver) driver:wait(0.6) end },
  { 5, pointAnywhere },
  {
    16,
    function(driver)
      pointAnywhere(driver)
      driver:set("mouse", "left", true)
      if math.random() < 0.2 then pointAnywhere(driver) end
      driver:set("mouse", "left", false)
    end,
  },
  { 3, function(driver) driver:set("mouse", any({ "left", "right" }), math.random() < 0.5) end },
  { 2, function(driver) driver:send({ type = "wheel", value = any({ -1, 1 }) }) end },
  {
    2,
    function(driver) driver:send({ type = "axis", name = "lefty", value = any({ -1, 0, 0, 1 }) }) end,
  },
  {
    2,
    function(driver) driver:send({ type = "text", name = any({ "a", "/", "北", "é " }) }) end,
  },
  { 2, function(driver) driver:send({ type = "blur" }) end },
  { 2, function(driver) driver.ui.window:resize(table.unpack(any(SIZES))) end },
  { 3, function() scratch.put(pathOf(any(KINDS)), any(BROKEN)) end },
  { 1, function() os.remove(pathOf(any(KINDS))) end },
  { 5, mend },
}

local function move(driver)
  local pick = math.random(100)
  for _, each in ipairs(MOVES) do
    pick = pick - each[1]
    if pick <= 0 then return each[2](driver) end
  end
end

local function getOut(driver)
  mend()
  driver.isTouch = nil
  driver:send({ type = "blur" })
  driver.ui.window:resize(800, 576)
  driver:wait(0.3)
  local function top() return driver.ui.screens[#driver.ui.screens].name end
  for _ = 1, 12 do
    if top() == "title" then return end
    driver:keys("Escape")
    if top() == "pause" then driver:keys("Up", "Return") end
  end
end

function T.testNothingLeavesTheWindowStuck()
  for seed = 1, SEEDS do
    scratch.remove(files.modFolder())
    mend()
    local choices = { mode = "北見", level = "北見", seed = seed, hammer = "yellow" }
    local driver = Driver.open(choices, table.unpack(PHONES[seed % #PHONES + 1]))
    driver.expectsProblems = true
    math.randomseed(seed)
    driver.settings.view, driver.settings.help =
      any({ "behind", "above" }), any({ "never", "always" })
    driver.settings.delivery = ({ "timed", "direct" })[math.random(5)]
    driver.isTouch = seed % 2 == 0
    driver.settings.overlays = { "coach", "北見" }
    driver:click(STARTS[(seed - 1) % #STARTS + 1])
    for step = 1, STEPS do
      move(driver)
      driver:frame(0.1)
      lu.assertNil(driver:problems().code, ("seed %d, step %d"):format(seed, step))
    end
    getOut(driver)
    lu.assertEquals({ #driver.ui.screens, driver:problems() }, { 1, {} }, "seed " .. seed)
    driver:click(driver:screenText():find("New game") and "New game" or "Play")
    lu.assertEquals(driver:screen(), "play", "seed " .. seed)
    driver:close()
  end
end

return T
