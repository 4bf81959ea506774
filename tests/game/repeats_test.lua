-- Whatever is given twice is refused by name, and never settled in silence.
local datafile = require("base.datafile")
local errors = require("base.errors")
local files = require("base.files")
local json = require("base.json")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

local function luaProblem(text)
  local _, problem = errors.try(datafile.read, scratch.write("a.lua", text), next)
  return problem and ("%s: %s"):format(problem.line, problem.cause)
end

local function jsonProblem(text)
  local _, problem = errors.try(json.decode, text)
  return problem and ("%s: %s"):format(problem.line, problem.cause)
end

function T.testAKeyTwiceInALuaTable()
  for text, expected in pairs({
    ["return { curl = 0.01, curl = 0.05 }"] = '1: has the key "curl" twice',
    ["return {\n curl = 1;\n ['curl'] = 1 }"] = '3: has the key "curl" twice',
    ['return { [ [[curl]] ] = 1, ["c\\117" .. "rl"] = 2 }'] = '1: has the key "curl" twice',
    ["return { a = { { x = 1 },\n{ x = 1, y = 2, x = 3 } } }"] = '2: has the key "x" twice',
    ["return { a = { a = 1 }, --[[\n}]] a = nil }"] = '2: has the key "a" twice',
    ['return { a = "\\\\", b = "--", a = 1 }'] = '1: has the key "a" twice',
    ["return { 'first', [1] = 'again' }"] = "1: has the key [1] twice",
    ["local t = { a = 1, a = 2 }\nreturn t"] = '1: has the key "a" twice',
  }) do
    lu.assertEquals(luaProblem(text), expected, text)
  end
end

function T.testWhatOnlyLooksLikeAKeyInLua()
  for _, text in ipairs({
    "return { a = 1, -- a = 2,\n b = { a = 3 }, { a = 4 } }",
    "return { a = 1, --[==[ ]] \n, a = 2, ]==] }",
    [[return { a = "\", a = 1", b = ', a = "', c = [=[, a = ]=] }]],
    "local a = 1 a = 2 return { a = a, a == 2, a, ['1'] = 0 }",
    "return { a = (function() local b, a = 1, 2; a = b; if a then a = 3; a = 4 end return a end)() }",
    "local n = 1 return { [n] = 1, [n + 1] = 2, n = 3 }",
  }) do
    lu.assertNil(luaProblem(text), text)
  end
end

function T.testAKeyTwiceInJson()
  for text, expected in pairs({
    ['{"a":1,"a":1}'] = '1: has the key "a" twice',
    ['{"a":null,\n"b":{"a":1},\n"a" : 2}'] = '3: has the key "a" twice',
    ['{"l":[{"x":1},{"x":1,"\\u0078":2}]}'] = '1: has the key "x" twice',
    ['{"a":"\\\\", /* " */ "a":1}'] = '1: has the key "a" twice',
  }) do
    lu.assertEquals(jsonProblem(text), expected, text)
  end
  lu.assertNil(jsonProblem('{"a":"\\",\\"a\\":{","b":"a","c":["a","a",{"a":1},{"a":1}]}'))
end

function T.testTheCommandsNameTheFileAndTheLine()
  local ice = scratch.write("ice.lua", "return { curl = 0.01, curl = 0.05 }")
  scratch.refuses('ice.lua:1: has the key "curl" twice', "measure", "--ice", ice)
  local lines = scratch.read(files.home .. "/tests/data/format-1/game.json")
  local game = scratch.write("game.json", (lines:gsub('\n%s*{"end"', '\n{"end":9,"end"', 1)))
  scratch.refuses('game.json:2: has the key "end" twice', "replay", game, "--verify")
end

function T.testALastLineWithAKeyTwiceIsNotTakenToBeCutShort()
  local read = require("base.journal").reader(scratch.write("a.jsonl", '{"a":1}\n{"a":1,"a":2}'))
  read(next)
  lu.assertStrContains(
    tostring(select(2, errors.try(read, next))),
    'a.jsonl:2: has the key "a" twice'
  )
end

function T.testAKnobOrAnOptionTwice()
  scratch.refuses("curl is set twice", "measure", "--set", "curl=0.01", "--set", "CURL=0.01")
  scratch.refuses("'--ice' must be used at most 1 time", "measure", "--ice", "fcv1", "--ice=sweep")
  scratch.refuses("'--jobs' must be used", "arena", "club", "club", "--jobs", 1, "--jobs", 2)
  scratch.json("measure", "--set", "curl=0.01", "--set", "length=20", "--json", "--json")
end

return T
