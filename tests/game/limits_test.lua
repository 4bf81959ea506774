-- The libraries that rules are lent give Lua's own results, and every call to them can be stopped.
local errors = require("base.errors")
local guard = require("host.guard")
local hogline = require("hogline")
local limited = require("base.limited")
local lu = require("luaunit")
local sandbox = require("base.sandbox")

local T = {}

local STRING, TABLE = limited.string, limited.table

local function within(seconds, work)
  local result, problem = errors.try(sandbox.call, { main = "/test", seconds = seconds }, work)
  return problem and (problem.isLimit and "too slow" or problem.cause) or result
end

local function listOf(count, item)
  local list = {}
  for i = 1, count do
    list[i] = item or i * 7919 % 1000003
  end
  return list
end

local SHOT = { team = "red", speed = 2.3, broom = 0.1, turn = 1 }
local STONES = { { x = 0, y = 0.8, team = "yellow" }, { x = -1, y = 0.7, team = "red" } }
local ERROR = { speed = 0.02, broom = 0.1 }

-- None has a loop of its own, and all but the last few would take minutes or years.
function T.testOneLongCallIsStopped()
  local text, numbers = ("a"):rep(1 << 22), listOf(1 << 20)
  local texts, shots = listOf(1 << 16, text), listOf(1 << 20, SHOT)
  local sweeps = listOf(1 << 20, { { 0, 1 } })
  for i = 1, #sweeps, 2 do
    sweeps[i] = false
  end
  local endless = setmetatable({}, { __len = function() return 1 << 50 end })
  for name, work in pairs({
    stars = function() return ("a"):rep(99):match(("a*"):rep(30) .. "b") end,
    options = function() return ("a"):rep(50):find(("a?"):rep(50) .. ("a"):rep(50) .. "b") end,
    lazy = function() return text:gsub(".-b", "") end,
    gmatch = function() return ("^" .. text):gmatch("^.-.-b")() end,
    plain = function() return text:find(text:sub(1 << 21) .. ".", 1, true) end,
    unspecial = function() return (")" .. text):find(text:sub(1 << 21) .. ")") end,
    brackets = function() return text:find("%bab") end,
    copies = function() return text:find("(a*)%1b") end,
    set = function() return text:find("[^" .. ("b"):rep(1 << 20) .. "]*") end,
    replacement = function() return text:gsub("b*", ("%0"):rep(1 << 20)) end,
    sortTexts = function() return TABLE.sort(texts) end,
    insert = function() return TABLE.insert(endless, 1, 0) end,
    remove = function() return TABLE.remove(endless, 1) end,
    move = function() return TABLE.move({}, 1, 1 << 50, 2) end,
    sort = function() return TABLE.sort(numbers) end,
    concat = function() return TABLE.concat(numbers) end,
    many = function() return hogline.simulateMany(STONES, shots, { threads = 2 }) end,
    pack = function()
      return hogline.packShots({ team = "red", speed = 2, broom = 0, turn = 1, sweeps = sweeps })
    end,
    odds = function()
      return hogline.simulateOdds(STONES, listOf(100, SHOT), { error = ERROR, samples = 1e5 })
    end,
  }) do
    lu.assertEquals(within(0.02, work), "too slow", name)
  end
  lu.assertEquals(STRING.rep("", math.maxinteger), "")
end

function T.testNoCallIsBegunOnceTheTimeIsUp()
  local text, calls = ("a"):rep(1 << 26), 0
  local said = within(0, function()
    while true do
      calls = calls + 1
      pcall(utf8.len, text)
    end
  end)
  lu.assertEquals(said, "too slow")
  lu.assertTrue(calls <= 1, calls)
end

-- If a rehearsal gave up where Lua's matcher goes on, that search would have no limit.
function T.testARehearsalFindsWhatLuaFinds()
  local pieces = {}
  local all =
    "a a b . %a %S %. %z [ab] [^a] [a-c] []a] [%]-] [a-] * * + - ? ( ) () %1 %2 %bab %baa %f[a] %f[%z] ^ $ % [ ]"
  for piece in all:gmatch("%S+") do
    table.insert(pieces, piece)
  end
  local function random(from, most)
    local parts = {}
    for i = 1, math.random(0, most) do
      parts[i] = from[math.random(#from)]
    end
    return table.concat(parts)
  end
  math.randomseed(1)
  local found = 0
  for _ = 1, 100000 do
    local text, pattern = random({ "a", "a", "b", "c", " ", "]", "-", "\0" }, 10), random(pieces, 6)
    local ok, _, count = pcall(string.gsub, text, pattern, "")
    local rehearsed = guard.rehearse(text, pattern, 1, math.maxinteger, 0)
    if ok and count ~= rehearsed then lu.fail(("%q in %q"):format(pattern, text)) end
    found = found + (ok and count > 0 and 1 or 0)
  end
  lu.assertTrue(found > 10000, found)
end

function T.testTheLibrariesGiveLuasOwnResults()
  lu.assertEquals({ STRING.find("a.b.", ".", -2, true) }, { 4, 4 })
  lu.assertEquals({ STRING.gsub(1213, 1, { ["1"] = "x" }, 1) }, { "x213", 1 })
  lu.assertEquals(STRING.gmatch("a^b", "^.")(), "^b")
  lu.assertErrorMsgContains("malformed pattern", STRING.match, "a", "[a")
  lu.assertErrorMsgContains("bad argument #1 to 'match'", STRING.match, nil, "a")
  for _, list in ipairs({ { "c", "a", "b" }, setmetatable({ "c", "a", "b" }, {}) }) do
    TABLE.sort(list)
    TABLE.insert(list, 1, TABLE.remove(list))
    lu.assertIs(TABLE.move(list, 1, 3, 2), list)
    lu.assertEquals({ TABLE.concat(list, "+"), TABLE.unpack(list, 3) }, { "c+c+a+b", "a", "b" })
  end
end

function T.testABatchInPartsGivesTheSameResults()
  local shots = {}
  for i = 1, 600 do
    shots[i] = { team = "red", speed = 2.3 + i / 1000, broom = i / 600, turn = 1 }
  end
  local function play()
    local results, many = {}, hogline.simulateMany(STONES, shots)
    for i = 1, #shots do
      results[i] = { many:score(i), many:foul(i), many:stones(i) }
    end
    for _, samples in ipairs({ 100, 700 }) do
      local odds = hogline.simulateOdds(STONES, shots, { error = ERROR, samples = samples })
      for i = 1, #shots do
        table.insert(results[i], odds:chances(i))
      end
    end
    return results
  end
  lu.assertEquals(within(math.huge, play), play())
end

return T
