-- A bad argument raises an error that names the field and its range. None may crash or hang.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local NAN = 0 / 0

local function with(base, changes)
  for name, value in pairs(changes or {}) do
    base[name] = value
  end
  return base
end
local function shot(changes)
  return with({ team = "red", speed = 2.5, broom = 0, turn = 1 }, changes)
end
local function stone(changes) return with({ team = "red", x = 0, y = 0 }, changes) end
local function refuses(message, ...) lu.assertErrorMsgContains(message, hogline.simulateShot, ...) end

function T.testShots()
  refuses("shot must be a table like", {}, nil)
  refuses("shot.speed must be a number from 0 to 10, got nothing", {}, { team = "red" })
  refuses("shot.speed must be a number from 0 to 10, got NaN", {}, shot({ speed = NAN }))
  refuses('shot.speed must be a number from 0 to 10, got "2"', {}, shot({ speed = "2" }))
  refuses("shot.broom must be a number from -10 to 10, got inf", {}, shot({ broom = math.huge }))
  refuses("shot.turn must be a whole number from -1 to 1, got 0.5", {}, shot({ turn = 0.5 }))
  refuses(
    'shot.team must be "red" or "yellow", got "Red" (did you mean "red"?)',
    {},
    shot({ team = "Red" })
  )
  refuses("shot.id is a duplicate", { stone() }, shot({ id = 1 }))
  refuses('shot has no field "sweeep" (did you mean "sweep"?)', {}, shot({ sweeep = {} }))
  lu.assertEquals(#hogline.simulateShot({}, shot({ name = "mine", swept = 2 })), 1)
end

function T.testSweepPlans()
  refuses("shot.sweep must be windows like", {}, shot({ sweep = true }))
  refuses("shot.sweep[1] must be a table like { 0, 3.4 }, got 0", {}, shot({ sweep = { 0, 3.4 } }))
  refuses(
    "shot.sweep[2] must be { from, to } with 0 <= from <= to, but `to` is 1",
    {},
    shot({ sweep = { { 0, 1 }, { 2, 1 } } })
  )
  refuses('(did you mean "metres"?)', {}, shot({ sweep = { unit = "meters" } }))
  refuses('has the key "units"', {}, shot({ sweep = { units = "metres" } }))
  refuses("from inside", {}, shot({ sweep = function() error("from inside") end }))
  lu.assertErrorMsgContains(
    "shots[2].sweep must be windows",
    hogline.simulateMany,
    {},
    { shot(), shot({ sweep = print }) }
  )
end

function T.testStones()
  refuses("stones must be a list, but has the key", stone(), shot())
  refuses("stones[1].y must be a number", { stone({ y = NAN }) }, shot())
  refuses(
    "stones[1].y is off the sheet: it must be between -2.23 and 2.23, got 2.3",
    { stone({ y = 2.3 }) },
    shot()
  )
  refuses("stones[1].x is off the sheet", { stone({ x = 2 }) }, shot())
  refuses(
    "stones[2].id is a duplicate: another stone has id 2",
    { stone({ id = 2 }), stone({ x = 1 }) },
    shot()
  )
  refuses(
    "stones[2] overlaps the stone with id 1 by 1.1 cm, and the limit is 1 cm",
    { stone(), stone({ x = 0.279 }) },
    shot()
  )
  refuses("shot overlaps the stone with id 1", { stone({ x = -13.4 }) }, shot())
  refuses("has a hole after item 1", { stone(), [3] = stone({ x = 1 }) }, shot())
  math.randomseed(1)
  refuses("shot is one stone too many: the limit is 16 in all", scenes.house(16), shot())
  refuses("stones has 17 items, and the limit is 16", scenes.house(17), shot())
end

function T.testOptions()
  refuses('options has no option "line" (did you mean "lines"?)', {}, shot(), { line = false })
  refuses(
    'options.ice must be an ice made by hogline.ice, got "sweep"',
    {},
    shot(),
    { ice = "sweep" }
  )
  refuses("options.path must be a number from 0.001 to 1000, got 0", {}, shot(), { path = 0 })
  refuses("options.lines must be true or false, got 0", {}, shot(), { lines = 0 })
  refuses(
    "options.protect[1] must be the id of a stone in play, got 4",
    {},
    shot(),
    { protect = { 4 } }
  )
  lu.assertErrorMsgContains(
    "options.threads must be a whole number from 1 to 64",
    hogline.simulateMany,
    {},
    {},
    { threads = 0 }
  )
  lu.assertErrorMsgContains('(did you mean "hammer"?)', hogline.createEnd, { hamer = "red" })
  local odds = { error = { speed = 0, broom = 0 }, samples = 6e6 }
  lu.assertErrorMsgContains(
    "over the limit of 10000000 throws",
    hogline.simulateOdds,
    {},
    { shot(), shot() },
    odds
  )
  lu.assertErrorMsgContains("options.error must be a table", hogline.simulateOdds, {}, {}, {})
  for message, bad in pairs({
    ["shots[2].turn"] = { turn = 2 },
    ["shots[2].speed"] = { speed = "2" },
    ["shots[2].team"] = { team = "blue" },
    ['shots[2] has no field "Sweep"'] = { Sweep = {} },
  }) do
    lu.assertErrorMsgContains(message, hogline.simulateMany, {}, { shot(), shot(bad) })
  end
  local long = {}
  for i = 1, 1000 do
    long[i] = shot(i == 700 and { turn = 2 } or {})
  end
  lu.assertErrorMsgContains("shots[700].turn", hogline.simulateMany, {}, long, { threads = 2 })
  local endless = setmetatable({}, { __len = function() return math.maxinteger end })
  lu.assertErrorMsgContains("the limit is 10000000", hogline.simulateMany, {}, endless)
end

function T.testIce()
  local ice = hogline.ice("sweep", { curl = 0.01 })
  lu.assertEquals(
    { ice.curl, ice.friction, ice.sweepUnit, hogline.ice(ice, { length = 20 }).curl },
    { 0.01, 0.12, "metres", 0.01 }
  )
  lu.assertEquals(hogline.ice(ice:knobs()):knobs(), ice:knobs())
  lu.assertErrorMsgContains("immutable", function() ice.curl = 0 end)
  lu.assertErrorMsgContains('(did you mean "friction"?)', function() return ice.frction end)
  lu.assertErrorMsgContains(
    'ice has no knob "sweepbudget" (did you mean "sweepBudget"?)',
    hogline.ice,
    ice,
    { sweepbudget = 1 }
  )
  lu.assertErrorMsgContains('(did you mean "hammer"?)', hogline.ice, "hamer")
  lu.assertErrorMsgContains(
    "ice.curl must be a number from 0 to 0.1, got 0.2",
    hogline.ice,
    ice,
    { curl = 0.2 }
  )
  lu.assertErrorMsgContains("ice.friction is too low", hogline.ice, ice, { friction = 0.019 })
  lu.assertErrorMsgContains("ice.friction is too high", hogline.ice, "hammer", { friction = 0.5 })
  lu.assertErrorMsgContains("distance must be a number from 0 to 416.66", ice.weightFor, ice, 500)
  lu.assertErrorMsgContains("needs a colon", ice.weightFor, 20)
end

function T.testAnErrorNamesTheCallersLine()
  for _, mistake in ipairs({
    function() hogline.simulateShot({}, {}) end,
    function() hogline.createEnd({ hamer = "red" }) end,
    function() hogline.createEnd({ stones = 1 }) end,
    function() hogline.createEnd().update(1) end,
    function() hogline.envelope({}) end,
    function() hogline.weights() end,
  }) do
    local line = debug.getinfo(mistake, "S").linedefined
    lu.assertErrorMsgContains("arguments_test.lua:" .. line .. ":", mistake)
  end
end

local function junk(depth)
  local atoms = {
    NAN,
    math.huge,
    -1,
    0,
    1,
    0.5,
    1e308,
    5e-324,
    math.mininteger,
    "",
    "red",
    "a\0b",
    ("x"):rep(999),
    true,
    false,
    print,
    io.stdout,
    scenes.ice.fcv1,
  }
  if depth == 0 or math.random(3) == 1 then return atoms[math.random(#atoms + 1)] end
  local keys = {
    1,
    2,
    "x",
    "y",
    "id",
    "team",
    "speed",
    "broom",
    "turn",
    "sweep",
    "unit",
    "ice",
    "path",
    "protect",
    "stones",
    "vx",
    "spin",
    "curl",
    "sweepLeft",
  }
  local value = ({ shot(), stone(), { stone() }, { shot() }, {}, {} })[math.random(6)]
  for _ = 1, math.random(0, 2) do
    value[keys[math.random(#keys)]] = junk(depth - 1)
  end
  return value
end

function T.testJunkEitherWorksOrRaisesAMessage()
  math.randomseed(2)
  local sheet, game, results =
    hogline.createSheet(), hogline.createEnd(), hogline.simulateMany({}, { shot() })
  local calls, worked = {}, 0
  local function add(object, names)
    for name in names:gmatch("%S+") do
      calls[#calls + 1] = object == hogline and hogline[name]
        or function(...) return object[name](object, ...) end
    end
  end
  add(hogline, "ice simulateShot simulateMany simulateOdds aim envelope createSheet createEnd")
  add(hogline, "scoreEnd shotOrder inHouse distanceFromTee weights barToDistance distanceToBar")
  add(sheet, "add remove deliver step setSweeping settled time stones shooter clone forecast")
  add(game, "setBroom setWeight setTurn setSweeping deliver update drainEvents")
  add(results, "score stones")
  add(scenes.ice.hammer, "knobs weightFor runOut")
  for _ = 1, 20000 do
    local arguments = { junk(3), junk(3), junk(3) }
    local ok, message =
      pcall(calls[math.random(#calls)], table.unpack(arguments, 1, math.random(3)))
    worked = worked + (ok and 1 or 0)
    if not ok then lu.assertNotStrContains(message, "attempt to") end
  end
  lu.assertTrue(worked > 2000)
end

return T
