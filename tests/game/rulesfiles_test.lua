-- Rules of the user's own, through the commands.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local record = require("store.record")
local scratch = require("support.scratch")

local T = {}

local EVERY_STONE = [[
local hogline = require("hogline")
return { scoreEnd = function(match)
  local points = { red = 0, yellow = 0 }
  for _, stone in ipairs(hogline.shotOrder(match.stones)) do points[stone.team] = points[stone.team] + 1 end
  return points, "Every stone counts."
end }]]
-- Each team draws to its own side of the house, so both have four stones in it.
local DRAWER = scratch.write(
  "drawer.lua",
  [[local skip = require("skip")
  return { chooseShot = function(view)
    print(view.ice.curl, view.rules)
    return skip.draw(view, { x = 0.6 * view.stonesLeft - 1.5, y = view.team == "red" and 0.7 or -0.8 }, { turn = 0 })
  end }]]
)

function T.tearDown() scratch.remove(files.modFolder()) end

local function play(text, ...)
  local path = scratch.write("mine.lua", text)
  return scratch.hogline("match", DRAWER, DRAWER, "--rules", path, "--seed", 1, "--error", 0, ...)
end

local function result(text, ...)
  local status, output, errors = play(text, "--json", ...)
  lu.assertEquals(status, 0, errors)
  return json.decode(output), errors
end

local function refuses(text, message)
  local status, _, errors = play(text)
  lu.assertEquals(status, 1, errors)
  lu.assertStrContains(errors, "hogline: mine.lua:" .. message)
end

-- The body is on line 3.
local function rule(name, body)
  return ("return {\n%s = function(match, after)\n%s\nend }"):format(name, body)
end

function T.testBothTeamsMayScoreAndARecordNeedsNoRulesFile()
  local status, output = play(EVERY_STONE, "--ends", 1, "--overwrite", "--record", "both.json")
  lu.assertEquals(status, 0)
  lu.assertStrContains(output, "Red Drawer lies 4, Yellow Drawer 4.")
  lu.assertStrContains(output, "Red Drawer scores 4, Yellow Drawer 4. Every stone counts.")
  lu.assertStrContains(output, "Drawn 84–84")
  os.remove(scratch.root .. "/mine.lua")
  local told = select(
    2,
    scratch.run(
      "env",
      "SDL_VIDEODRIVER=none",
      require("base.platform").executable,
      "replay",
      "both.json"
    )
  )
  lu.assertEquals(told, output:match("\n(.*)"))
  lu.assertEquals(scratch.hogline("replay", "both.json", "--verify"), 0)
end

function T.testRulesAreFoundByNameByAModeAndByNew()
  scratch.put(files.modFolder() .. "/rules/Every.lua", "\u{FEFF}" .. EVERY_STONE:gsub("\n", "\r\n"))
  local mode = scratch.write("mode.lua", "return { rules = 'every', ends = 1 }")
  for _, words in ipairs({ { "--rules", "every" }, { "--mode", mode } }) do
    lu.assertStrContains(
      select(2, scratch.hogline("match", "club", "club", table.unpack(words))),
      "Every stone counts."
    )
  end
  scratch.write("mode.lua", "return {\nrules = 'evry' }")
  lu.assertStrContains(
    select(3, scratch.hogline("match", "club", "club", "--mode", mode)),
    'mode.lua:2: rules: there is no rules file named "evry"'
  )
  lu.assertStrContains(select(2, scratch.hogline("new", "bonus", "--rules")), "rules/bonus.lua")
  lu.assertStrContains(
    select(
      2,
      scratch.hogline("match", "rival", "club", "--rules", "bonus", "--seed", 1, "--level", "exact")
    ),
    "Covering the tee"
  )
end

function T.testWhatIsLeftOutIsStandardAndTheBundledRulesWorkAsMods()
  local function game(...)
    return (
      select(2, scratch.hogline("match", "club", "club", "--seed", 3, "--ends", 2, "--json", ...))
    )
  end
  lu.assertEquals(
    game("--mode", "regulation", "--rules", scratch.write("none.lua", "return {}")),
    game("--mode", "regulation")
  )
  for name, mode in pairs({
    standard = "regulation",
    ["no-tick"] = "regulation",
    doubles = "doubles",
  }) do
    local copy =
      scratch.write("copy.lua", scratch.read(("%s/scripts/rules/%s.lua"):format(files.home, name)))
    lu.assertEquals(game("--mode", mode, "--rules", copy), game("--mode", mode))
  end
end

function T.testEachFunctionIsObeyed()
  local red = 'nextHammer = function() return "red" end, '
  local game =
    result("return {" .. red .. "isOver = function(match) return #match.results == 5 end }")
  lu.assertEquals({ #game.ends, game.ends[2].hammer, game.ends[5].hammer }, { 5, "red", "red" })
  game = result([[return {
    setUpEnd = function() return { { x = 1.5, y = 0, team = "yellow" } } end,
    afterShot = function(match) return match.stones end,
  }]])
  lu.assertEquals(game.score, { red = 0, yellow = 3 })
  lu.assertEquals(#result(rule("isOver", "return false"), "--level", "exact").ends, 119)
end

function T.testTheRulesCannotAlterTheMatchOrEachOther()
  local body =
    "match.score.red, match.mode.ends, match.stones[1] = 99, 1, nil string.format, require('hogline').SHEET.maxStones = nil, 0 return after"
  lu.assertEquals(result(rule("afterShot", body)), (result("return {}")))
end

function T.testAFileThatKeepsACountIsAskedToScoreOnlyOnceAnEnd()
  local game =
    result("local n = 0 return { scoreEnd = function() n = n + 1 return { red = n } end }")
  lu.assertEquals(game.score, { red = 6, yellow = 0 })
end

function T.testTheIceCanChangeBetweenStonesAndReplays()
  local _, errors = result(
    rule("shotOptions", "return { ice = { curl = match.shotNumber / 100 } }"),
    "--overwrite",
    "--record",
    "ice.json"
  )
  lu.assertStrContains(errors, "Drawer] 0.07  mine")
  lu.assertEquals(scratch.hogline("replay", "ice.json", "--verify"), 0)
end

function T.testRandomnessIsTheSeeds()
  local text = rule("scoreEnd", "return { red = math.random(100), yellow = math.random(0, 1) }")
  local game = result(text)
  lu.assertEquals(result(text), game)
  lu.assertNotEquals(game.ends[1].red, game.ends[2].red)
end

function T.testAQuestionIsPutToAnOpponent()
  local rules = scratch.write(
    "asks.lua",
    rule(
      "afterShot",
      [[return { team = match.thrower, choices = { { name = "keep" }, { name = "clear", stones = {} } } }, "Well?"]]
    )
  )
  local function told(body)
    local path = scratch.write(
      "asked.lua",
      "return { chooseShot = require('skip').draw,\nchooseOption = function(view, question) "
        .. body
        .. " end }"
    )
    local _, output, errors = scratch.hogline(
      "match",
      path,
      "club",
      "--rules",
      rules,
      "--ends",
      1,
      "--seed",
      1,
      "--overwrite",
      "--record",
      "asked.json"
    )
    return output .. errors
  end
  lu.assertStrContains(told("return view.question.choices[2]"), "Well?\n     Asked  clear.")
  lu.assertEquals(record.read(scratch.root .. "/asked.json").state, "over")
  lu.assertStrContains(
    told("return 'dance'"),
    'asked.lua:2: what chooseOption returns must be "keep" or "clear", got "dance"'
  )
end

function T.testAMistakeIsNamedWithItsLine()
  refuses("\nreturn return", "2: ")
  refuses("", "1: rules must end with")
  refuses(
    "return {\n\nscoreend = function() end }",
    '3: the game never calls "scoreend" (did you mean "scoreEnd"?)'
  )
  refuses("return {\nisOver = true }", "2: isOver must be a function")
  refuses(rule("scoreEnd", "error('no')"), "3: no")
  refuses(
    rule("scoreEnd", "return require('rules.standard').scoreEnd()"),
    "3: attempt to index a nil value"
  )
  for call, message in pairs({
    ["scoreEnd return 2"] = "the answer must be points",
    ["scoreEnd return { red = -1 }"] = "points.red must be a whole number from 0 to 999, got -1",
    ["scoreEnd return { red = 0.5 }"] = "points.red must be a whole number",
    ["scoreEnd return { blue = 1 }"] = 'points has no option "blue"',
    ["scoreEnd return {}, {}"] = "the sentence must be text",
    ["nextHammer return 'blue'"] = 'the answer must be "red" or "yellow"',
    ["isOver return 'yes'"] = "the answer must be true or false",
    ["afterShot return nil"] = "the answer must be a list of stones",
    ["setUpEnd return { { x = 0 / 0, y = 0, team = 'red' } }"] = "stones[1].x must be",
    ["setUpEnd local s = {} for i = 1, 9 do s[i] = { x = -i, y = 0, team = 'red' } end return s"] = "9 stones in play and 8 to throw",
    ["setUpEnd return { team = 'red', choices = {} }"] = "question.choices must be a list of 1 to 6",
    ["shotOptions return { protect = { 9 } }"] = "protect[1]",
    ["shotOptions return { ice = { curl = 9 } }"] = "curl must be",
  }) do
    local name, body = call:match("(%a+) (.*)")
    refuses(rule(name, body), ("2: %s: %s"):format(name, message))
  end
end

function T.testRulesCannotReachOutOrRunAway()
  for body, message in pairs({
    ["io.open('x', 'w')"] = "io is not available to rules",
    ["os.exit(0)"] = "os.exit is not available",
    ["require('luv')"] = 'cannot require "luv"',
    ["require('rules...base.files')"] = "cannot require",
    ["getmetatable('').__index = nil"] = "getmetatable is not available",
    ["coroutine.wrap(print)"] = "coroutine is not available",
    ["setmetatable({}, { __gc = print })"] = "rules cannot use __gc",
    ["while true do end"] = "was still running after 1 s",
    ["while true do pcall(function() while true do end end) end"] = "was still running after 1 s",
    ["local _ = ('a'):rep(99):match(('a*'):rep(30) .. 'b')"] = "was still running after 1 s",
    ["table.move({}, 1, 1 << 50, 2)"] = "was still running after 1 s",
    ["local s = 'x' while true do s = s .. s end"] = "ran out of memory (the limit is 64 MB)",
  }) do
    refuses(rule("afterShot", body), "3: " .. message)
  end
  refuses("\nwhile true do end", "2: was still running")
end

function T.testRulesMayUseAnyOrdinaryPattern()
  local body = [[local line = ("Game 12 end 3: red 2, yellow 1"):rep(99)
    return { red = tonumber((select(6, line:match("(%a+)%s+(%d+)%s+(%a+)%s+(%d+):%s+(%a+)%s+(%d+)")))) }]]
  lu.assertEquals(result(rule("scoreEnd", body), "--ends", 1).score, { red = 2, yellow = 0 })
end

function T.testTheArenaFollowsTheVerdictsAndKnowsTheRulesHaveChanged()
  local function arena(text)
    return scratch.hogline(
      "arena",
      "club",
      DRAWER,
      "--games",
      2,
      "--out",
      "arena.jsonl",
      "--rules",
      scratch.write("mine.lua", text)
    )
  end
  lu.assertEquals(arena(rule("scoreEnd", "return { red = 3, yellow = 1 }")), 0)
  lu.assertStrContains(
    scratch.read(scratch.root .. "/arena.jsonl"),
    '"winner":"red","score":{"red":9,"yellow":3}'
  )
  lu.assertStrContains(select(3, arena(EVERY_STONE)), "holds another tournament")
  os.remove(scratch.root .. "/arena.jsonl")
  local status, _, errors = arena(rule("scoreEnd", "error('no')"))
  lu.assertEquals(status, 1)
  lu.assertStrContains(errors, "mine.lua:3: no")
end

function T.testTheManualsSkinsGameCarriesItsSkins()
  local skins = scratch.read(files.home .. "/docs/mods.md"):match("```lua\n(%-%- rules/skins.-)```")
  local referee, state = require("match.referee"), require("match.state")
  local match = state.new(require("store.setup").terms({
    rules = scratch.write("skins.lua", skins),
    hammer = "red",
    ends = 4,
  }))
  for _, lie in ipairs({ { "red", 1 }, { "yellow", 2 }, { "yellow", 1 }, { "red", 1 } }) do
    local stones = {}
    for id = 1, lie[2] do
      stones[id] = { id = id, x = id / 2, y = 0, team = lie[1] }
    end
    for _ = 1, 8 do
      referee.play(referee.prepare(match), { action = "throw", after = stones }, {})
    end
  end
  lu.assertEquals(match.results, {
    { hammer = "red", red = 0, yellow = 0 },
    { hammer = "yellow", red = 0, yellow = 2 },
    { hammer = "red", red = 0, yellow = 1 },
    { hammer = "red", red = 0, yellow = 0 },
  })
  lu.assertEquals(match.winner, "yellow")
end

return T
