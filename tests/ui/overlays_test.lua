-- Overlays in the window: what they draw and are told, the menu, reloading, and what becomes of a bad one.
local Driver = require("support.driver")
local files = require("base.files")
local hogline = require("hogline")
local lu = require("luaunit")
local projection = require("ui.rink.projection")
local scratch = require("support.scratch")
local stage = require("ui.game.stage")
local state = require("match.state")

local T = {}

local FOLDER = files.modFolder() .. "/overlays/"

local driver, game

function T.tearDown()
  if driver then driver:close() end
  driver = nil
  scratch.remove(files.modFolder())
end

local function save(name, text)
  scratch.put(FOLDER .. name .. ".lua", text)
  if driver then driver:wait(0.4) end
end

-- Its body is on line 2.
local function eachFrame(body)
  return ("return { onFrame = function(view, ice, window)\n%s\nend }"):format(body)
end

local function says(word) return eachFrame(("window.text({ 20, 200 }, %q)"):format(word)) end

local function start(names, choices)
  choices = choices or {}
  choices.seed = choices.seed or 2
  choices.hammer = choices.hammer or "yellow"
  choices.yellow = choices.yellow or "human"
  driver = Driver.open(choices)
  driver.expectsProblems = true
  driver.settings.overlays = names
  driver:keys("Return")
  driver:wait(0.2)
  game = driver:game()
end

local function lacks(text) lu.assertNotStrContains(driver:screenText(), text) end

local function throw()
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("aiming")
end

function T.testItDrawsInMetresInEitherViewAndOnTheWindow()
  save(
    "marks",
    eachFrame([[ice.text({ x = -1, y = 0.5 }, "on the ice")
      window.text({ window.width - 90, 300 }, "on the window")]])
  )
  start({ "marks" })
  local places = {}
  for i = 1, 2 do
    driver:wait(1)
    driver:screenText()
    local x, y = projection.point(stage.lens(game.stage), { x = -1, y = 0.5 })
    places[i] = driver:find("on the ice")
    lu.assertAlmostEquals({ places[i].x, places[i].y }, { x, y }, 1e-6)
    local fixed = driver:find("on the window")
    lu.assertAlmostEquals({ fixed.x, fixed.y }, { driver.ui.canvas.w - 90, 300 }, 1e-6)
    driver:keys("V")
  end
  lu.assertNotEquals(places[1].x, places[2].x)
  lu.assertEquals(driver:problems(), {})
end

function T.testEveryFigureCanBePaintedWhereverItIs()
  save(
    "all",
    eachFrame([[for _, x in ipairs({ -100, -38, -20, -3, 0, 100 }) do
        for _, style in ipairs({ "red", { width = 0 }, { width = 3, dash = 4, round = 5 } }) do
          for _, pen in ipairs({ ice, window }) do
            pen.line({ { x, 0 }, { x, 0 }, { x, 1 }, { -x, -1 } }, style)
            pen.circle({ x, 0 }, 0, style)
            pen.circle({ x, 0 }, { 2, 0.5 }, style)
            pen.box({ x, 0 }, { 0.9 * x, 0.2 }, style)
            pen.box({ x, 0 }, { x, 0 }, style)
            pen:text({ x, 0 }, "石\n\255%s", style)
          end
          ice.ghost({ x, 0 }, style)
        end
      end]])
  )
  start({ "all" })
  driver:keys("V")
  throw()
  lu.assertEquals({ driver:problems(), driver.settings.overlays }, { {}, { "all" } })
end

function T.testTheStarterAsksTheEngineWhereTheAimWouldStop()
  local status, output = scratch.hogline("new", "Ruler", "--overlay")
  lu.assertEquals(status, 0)
  lu.assertStrContains(output, "overlays/Ruler.lua")
  scratch.refuses("not both", "new", "other", "--overlay", "--rules")
  scratch.refuses('already an overlay named "coach"', "new", "coach", "--overlay")
  start({ "Ruler" })
  local shot = require("ui.game.call.aiming").shot(game.match, game.aims.red)
  local _, report = hogline.simulateShot({}, shot, { ice = state.ice(game.match) })
  driver:sees(("%.2f m from the tee"):format(hogline.distanceFromTee(report.stop)))
  throw()
  lu.assertEquals(driver:problems(), {})
end

function T.testCopiesOfTheBundledOnesDrawWhatTheyDo()
  for _, name in ipairs({ "coach", "thinking" }) do
    lu.assertEquals(scratch.hogline("new", "my-" .. name, "--overlay", "--from", name), 0)
  end
  start({}, { yellow = "rival" })
  local function drawings(names)
    driver.settings.overlays = names
    return require("ui.game.display").scene(game, { printed = game.printed }).drawings
  end
  local aiming = drawings({ "coach" })
  lu.assertTrue(#aiming[2].ice > 4)
  lu.assertEquals(drawings({ "my-coach" }), aiming)
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("calling")
  local weighed = drawings({ "thinking" })
  lu.assertTrue(#weighed[1].ice > 10)
  lu.assertEquals(drawings({ "my-thinking" }), weighed)
  driver:sees("shots, worth")
end

function T.testTheMenuSwitchesItByKeyMouseFingerAndPad()
  save("mine", "-- overlays/mine.lua\r\n-- Says hello.\r\n" .. says("hello"))
  start({ "coach" })
  lacks("hello")
  driver:keys("Escape")
  driver:click("Overlays")
  driver:keys("Up")
  driver:sees("Says hello.")
  local function tap()
    driver.isTouch = true
    driver:click("Mine")
    driver.isTouch = nil
  end
  for i, switch in ipairs({
    function() driver:keys("Return") end,
    function() driver:click("Mine") end,
    tap,
    function() driver:tap("pad", "a") end,
    function() driver:tap("pad", "dpright") end,
  }) do
    switch()
    lu.assertEquals(driver.settings.overlays, i % 2 == 1 and { "coach", "mine" } or { "coach" })
  end
  driver:keys("Escape", "Escape")
  driver:sees("hello")
  driver:close()
  driver = Driver.reopen({})
  lu.assertEquals(driver.settings.overlays, { "coach", "mine" })
end

function T.testManyAreScrolledThrough()
  for i = 10, 20 do
    save("number-" .. i, says("I am " .. i))
  end
  start({})
  driver:keys("Escape")
  driver:click("Overlays")
  local last = driver:find("Number-20")
  lu.assertTrue(last.y > last.clip.y + last.clip.h)
  driver:keys("Up")
  driver:screenText()
  driver:click("Number-20")
  driver:sees("I am 20")
end

function T.testASaveOfItOrItsHelperShowsAtOnceAndMendsAFault()
  save("lib/word", "return { word = 'first' }")
  save("mine", eachFrame("window.text({ 20, 200 }, require('word').word)"))
  start({ "mine" })
  driver:sees("first")
  save("lib/word", "return { word = 'second' }")
  driver:sees("second")
  save("mine", "\nreturn { onFrame")
  driver:sees("mine.lua:2:")
  lacks("second")
  lu.assertEquals(driver.settings.overlays, {})
  save("mine", says("third"))
  driver:sees("third")
  lu.assertEquals({ driver:problems(), driver.settings.overlays }, { {}, { "mine" } })
  driver:wait(2)
  os.remove(FOLDER .. "mine.lua")
  driver:wait(0.4)
  lacks("third")
  lacks("Reloaded")
end

function T.testANamesakeTakesTheCoachsPlace()
  start({ "coach" })
  driver:sees("swept")
  save("Coach", says("my own coach"))
  driver:sees("my own coach")
  driver:keys("C")
  lacks("my own coach")
end

function T.testOnChangeRunsOnlyWhenSomethingHasChanged()
  save(
    "mine",
    [[local runs = 0
    return { onChange = function(view, ice, window)
      runs = runs + 1
      window.text({ 20, 200 }, ("run %d, %d stones"):format(runs, #view.stones))
    end }]]
  )
  start({ "mine" })
  driver:hold("key", "Up", 0.5)
  driver:sees("run 1, 0 stones")
  throw()
  lu.assertStrMatches(driver:screenText(), ".*run %d, 1 stones.*")
end

local FAULTS = {
  { "local _ = view.nothing.here", "attempt to index a nil value" },
  { "error({})", "" },
  { "while true do pcall(function() while true do end end) end", "was still running" },
  { "local _ = ('a'):rep(99):match(('a*'):rep(30) .. 'b')", "was still running" },
  { "local s = 'x' while true do s = s .. s end", "ran out of memory" },
  { "local function f() return 1 + f() end f()", "" },
  { "for i = 1, 1e9 do ice.circle({ 0, 0 }, 0.01) end", "the limit is 5000 shapes" },
  { "for i = 1, 99 do window.box({ 0, 0 }, { 999, 999 }) end", "windowfuls of paint" },
  { "for i = 1, 499 do window.text({ 0, 0 }, 'so many words') end", "characters" },
  { "for i = 1, 999 do window.text({ 0, 0 }, i) end", "pieces of text" },
  { "for i = 1, 99 do ice.line({ { 0, -99 }, { 0, 99 } }, { dash = 1 }) end", "dashes" },
  { "ice.line(setmetatable({}, { __len = function() return 1e9 end }))", "points" },
  { "ice.circle({ x = 0 / 0, y = 0 }, 1)", "centre.x must be" },
  { "ice.circle({ 0, 0 }, 1, { color = 'red' })", 'did you mean "colour"' },
  { "ice.circle({ 0, 0 }, 1, 'mauve')", "colour must be like 0x4CC2FF" },
  { "ice.cirle({ 0, 0 }, 1)", 'did you mean "circle"' },
  { "io.open('mine.txt', 'w')", "io is not available to overlays" },
  { "os.remove('mine.txt')", "os.remove is not available" },
  { "debug.getinfo(2)", "debug is not available" },
  { "load('return 1')", "load is not available" },
  { "require('match.state')", 'cannot require "match.state"' },
}

function T.testAFaultSwitchesItOffAtItsLineAndTheGameGoesOn()
  save("good", says("still here"))
  save("mine", says("so far"))
  start({ "good", "mine" })
  for _, fault in ipairs(FAULTS) do
    save("mine", eachFrame(fault[1]))
    local told = driver:problems()["overlay mine"] or "nothing"
    lu.assertStrContains(told, "overlays/mine.lua:2: ", false, fault[1])
    lu.assertStrContains(told, fault[2])
    lu.assertEquals(driver.settings.overlays, { "good" })
    driver:sees("still here")
  end
  throw()
  lu.assertEquals(#game.match.stones, 1)
  driver:wait(10)
  lu.assertEquals(driver:problems(), {})
  driver:keys("Escape")
  driver:click("Overlays")
  driver:keys("Up")
  driver:sees("mine.lua:2: cannot require")
end

function T.testItCanAskTheRulesAndIsStillStoppedIfItThenLoops()
  save("mine", eachFrame("window.text({ 20, 200 }, 'worth ' .. view.scoreEnd(view.stones).red)"))
  local rules =
    scratch.write("seven.lua", "return { scoreEnd = function() return { red = 7 } end }")
  start({ "mine" }, { rules = rules })
  driver:sees("worth 7")
  for _, body in ipairs({
    "while true do pcall(view.scoreEnd, {}) end",
    "view.scoreEnd({}) local _ = ('a'):rep(99):match(('a*'):rep(30) .. 'b')",
  }) do
    save("mine", eachFrame(body))
    driver:sees("mine.lua:2: was still running after 0.25 s")
  end
  throw()
end

function T.testAFileThatIsNoOverlayIsToldWhy()
  save("mine", says("so far"))
  start({ "mine" })
  for text, cause in pairs({
    [""] = "mine.lua:1: overlays must end with",
    ["return {\nonframe = print }"] = 'mine.lua:2: the game never calls "onframe"',
    ["return {\ncallSeconds = 99 }"] = "mine.lua:2: callSeconds must be",
  }) do
    save("mine", text)
    driver:sees(cause)
  end
end

function T.testAHoarderIsBlamedAndNotItsNeighbour()
  save("busy", "local s = ('x'):rep(1e3):rep(1e4) " .. eachFrame("local _ = s .. s .. s"))
  save(
    "hoarder",
    "local all = { ('x'):rep(1e3):rep(1e4) } " .. eachFrame("all[#all + 1] = all[1] .. 1")
  )
  start({ "busy", "coach", "hoarder" })
  for _ = 1, 16 do
    driver:screenText()
  end
  lu.assertEquals(driver.settings.overlays, { "busy", "coach" })
  driver:sees("hoarder.lua:2: ran out of memory")
end

function T.testWhatItChangesIsOnlyACopy()
  save(
    "mine",
    eachFrame([[local function spoil(each)
        for key, value in pairs(each) do
          if type(value) == "table" then spoil(value) end
          each[key] = nil
        end
      end
      spoil(view) spoil(window) spoil(require("hogline")) spoil(string)]])
  )
  start({ "mine", "thinking" })
  throw()
  lu.assertEquals({ driver:problems(), #game.match.stones }, { {}, 1 })
end

-- Prints every number that it is handed, and the ice's knobs.
local SPY = [[local function tell(each)
    for _, value in pairs(each) do
      if type(value) == "table" then tell(value) end
      if type(value) == "number" then print(("%.17g"):format(value)) end
    end
  end
  return { onFrame = function(view) tell({ view, view.ice:knobs() }) end }]]

function T.testItLearnsNeitherTheTrueIceNorTheMissNorTheSeed()
  local sandbox = require("base.sandbox")
  local new = sandbox.new
  local told = {}
  -- The terminal would take only its first lines.
  function sandbox.new(options)
    if options.whom == "overlays" then
      options.print = function(line) told[tonumber(line)] = true end
    end
    return new(options)
  end
  save("spy", SPY)
  local ok, problem = pcall(start, { "spy" }, { level = "elite", seed = 987654, yellow = "club" })
  sandbox.new = new
  assert(ok, problem)

  local read = state.knobs(game.match)
  local actual = state.actualKnobs(game.match)
  local secrets = { seed = game.match.seed, friction = actual.friction, curl = actual.curl }
  driver:hold("key", "Space", 1.3)
  secrets.ownBroom = game.turn.thrown.broom
  driver:wait(2)
  lu.assertNil(told[game.stage.slide.shooter.x])
  lu.assertNil(told[select(2, game.stage.slide.sheet:forecast()).stop.x])
  driver:waitForPhase("calling")
  local called = game.turn.called
  driver:waitForPhase("sliding")
  secrets.speed = game.turn.thrown.speed
  secrets.broom = game.turn.thrown.broom
  driver:waitForPhase("aiming")
  lu.assertEquals(driver:problems(), {})
  lu.assertTrue(told[read.friction] and told[read.curl] and told[called.speed])
  for name, secret in pairs(secrets) do
    lu.assertNil(told[secret], name)
  end
end

function T.testTheSwitchesOfOlderSettingsBecomeOverlays()
  for text, names in pairs({
    [scratch.read(files.home .. "/tests/data/format-2/settings.json")] = { "coach" },
    ['{"hogline":"settings","format":2,"coach":false,"thinking":true}'] = { "thinking" },
    ['{"hogline":"settings","format":2,"coach":false,"thinking":false}'] = {},
    ['{"thinking":true}'] = { "coach", "thinking" },
    ['{"overlays":["gone"]}'] = { "gone" },
  }) do
    scratch.put(files.modFolder() .. "/settings.json", text)
    local loaded, problem = require("store.settings").load({})
    lu.assertEquals({ loaded.overlays, problem }, { names })
  end
end

return T
