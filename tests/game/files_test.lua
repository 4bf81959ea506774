-- Every kind of file that is read, as people and their editors really write it.
local archive = require("store.archive")
local files = require("base.files")
local icefiles = require("store.icefiles")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local lu = require("luaunit")
local modes = require("store.modes")
local numbers = require("base.numbers")
local position = require("store.position")
local results = require("arena.results")
local scratch = require("support.scratch")
local setup = require("store.setup")
local uv = require("luv")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function ours(path) return scratch.read(files.home .. "/" .. path) end

local function refusal(read, name, text)
  local ok, problem = pcall(read, scratch.write(name, text))
  lu.assertFalse(ok, text)
  return files.readable(problem):match("[^/]*%.%w+:.*")
end

local function plays(path)
  local status, output, errors =
    scratch.hogline("match", path, "club", "--ends", 1, "--seed", 1, "--json")
  return status == 0 and json.decode(output).faults.red == 0 or error(errors, 0)
end

local KINDS = {
  ["ice.lua"] = { icefiles.read, ours("scripts/hogline/ices/sweep.lua") },
  ["mode.lua"] = { modes.read, ours("scripts/modes/sweep.lua") },
  ["level.lua"] = {
    function(path) return (levels.find(path)) end,
    ours("scripts/levels/elite.lua"),
  },
  ["position.lua"] = {
    function(path) return position.read(path, {}).stones end,
    ours("assets/drills/07-double.lua"),
  },
  ["rules.lua"] = { function(path) return setup.rules(path).name end, ours("assets/new_rules.lua") },
  ["opponent.lua"] = { plays, ours("assets/new_opponent.lua") },
  ["record.json"] = {
    function(path) return archive.open(path).score end,
    ours("tests/data/format-2/doubles.json"),
  },
  ["log.dcl2"] = {
    function(path) return archive.open(path).score end,
    ours("tests/data/digital-curling/game.dcl2"),
  },
  ["arena.jsonl"] = {
    function(path) return select(2, results.read(path))() end,
    ours("tests/data/format-1/arena.jsonl"),
  },
}

function T.testEachKindReadsAlikeHoweverItsLinesEnd()
  for name, kind in pairs(KINDS) do
    local read, text = kind[1], kind[2]
    local clean = read(scratch.write(name, text))
    for _, saved in ipairs({
      "\u{FEFF}" .. text:gsub("\n", "\r\n"),
      "\n\n" .. text:gsub("\n", " \t\n\n"),
      (text:gsub("\n$", "")),
    }) do
      lu.assertEquals(read(scratch.write(name, saved)), clean, name)
    end
  end
end

function T.testEachKindSavedAsUtf16IsRefusedByName()
  for name, kind in pairs(KINDS) do
    local wide = "\xFF\xFE" .. kind[2]:sub(1, 2000):gsub(".", "%0\0")
    lu.assertStrContains(refusal(kind[1], name, wide), "save it as UTF-8")
  end
end

function T.testPastedCharactersAreNamedWithTheirLine()
  for _, name in ipairs({
    "ice.lua",
    "mode.lua",
    "level.lua",
    "position.lua",
    "rules.lua",
    "opponent.lua",
  }) do
    local read = KINDS[name][1]
    lu.assertStrContains(
      refusal(read, name, "-- café\nreturn\u{A0}{}"),
      name .. ":2: has a no-break"
    )
    lu.assertStrContains(
      refusal(read, name, "return {\n\na = “b” }"),
      name .. ":3: has a curly quote"
    )
  end
end

function T.testADecimalCommaIsNamedWithItsLineAndItsCure()
  lu.assertEquals(
    refusal(icefiles.read, "a.lua", 'return {\n  base = "hammer",\n  curl = 0,04,\n}'),
    "a.lua:3: has a decimal comma: write 0.04, and not 0,04"
  )
  lu.assertStrContains(refusal(modes.read, "a.lua", "return { barSeconds = 3,5 }"), "write 3.5")
  lu.assertEquals(
    icefiles.read(scratch.write("a.lua", "local a, b = 1,2 return { curlExp = a + b }")).curlExp,
    3
  )
end

function T.testOtherSlipsAreNamedWithTheirLine()
  for text, cause in pairs({
    ["curl: 0.04"] = "has a colon: write curl = and then",
    ["curl = #ff0000"] = "has a colour from the web: write 0xff0000",
    ['base = "mine"'] = 'base must be "hammer", ',
  }) do
    local message = refusal(icefiles.read, "a.lua", "return {\n" .. text .. "\n}")
    lu.assertStrContains(message, "a.lua:2: " .. cause)
  end
  lu.assertStrContains(
    refusal(plays, "b.lua", "return {\n\nchooseshot = print }"),
    "b.lua:3: the game"
  )
  scratch.put(library.userFolder("ice") .. "/keen.lua.txt", "return {}")
  lu.assertErrorMsgContains(
    "must lose its .txt",
    function() error(tostring(select(2, pcall(library.find, "ice", "keen")))) end
  )
end

function T.testWordsAreReadInAnyCase()
  local ice =
    icefiles.read(scratch.write("a.lua", 'return { base = "FCV1", sweepUnit = "Seconds" }'))
  lu.assertEquals({ ice.length, ice.sweepUnit }, { 38.405, "seconds" })
  local mode = scratch.write("b.lua", 'return { opponent = "Human" }')
  lu.assertEquals(setup.terms({ mode = mode }).players.yellow.kind, "person")
end

function T.testANamedFieldInAListIsRefusedAtItsLine()
  local text = 'return {\n scenarios = {\n  { name = "The hit" },\n  stones = {},\n },\n}'
  lu.assertStrContains(refusal(modes.read, "a.lua", text), "a.lua:4: scenarios is a list")
end

function T.testADataFileIsStoppedWithinItsMemoryAndTime()
  for _, text in ipairs({
    'local s = "x" ::again:: s = s .. s goto again',
    'return { ("x"):rep(1 << 31 - 1) }',
  }) do
    lu.assertStrContains(
      refusal(icefiles.read, "a.lua", text),
      ":1: ran out of memory (the limit is 4 MB)"
    )
  end
  local slow = 'return { ("a"):rep(5000):find(("a*"):rep(20) .. "b") }'
  lu.assertStrContains(refusal(icefiles.read, "a.lua", slow), "was still running after 0.5 s")
end

function T.testANameHasOneMeaningInAnyCaseOrForm()
  scratch.put(library.userFolder("ice") .. "/Hammer.lua", "return { curl = 0.04 }")
  for _, name in ipairs({ "Hammer", "hammer", "HAMMER" }) do
    lu.assertEquals(setup.terms({ ice = name }).knobs.curl, 0.04)
  end
  lu.assertEquals(setup.terms({}).knobs.curl, 0.04)
  scratch.put(library.userFolder("ice") .. "/Gla\u{308}tte.lua", "return { curl = 0.05 }")
  lu.assertEquals(setup.terms({ ice = "GLÄTTE" }).knobs.curl, 0.05)
end

function T.testAnyNameThatIsSafeAsAFilesWillDo()
  for _, name in ipairs({ "glätte", "Mein Bot", "北見", "o'Neil $HOME" }) do
    local status, output = scratch.hogline("new", name)
    lu.assertEquals(status, 0)
    local command = output:match("Try it: +([^\n]*)") .. " --ends 1 --json"
    local result = json.decode((select(2, scratch.run("sh", "-c", command))))
    lu.assertEquals(result.players.red:sub(2), name:sub(2))
  end
  for _, name in ipairs({ "../up", "a/b", ".hidden", "a\27b", "a:b", "\xE4", ("a"):rep(61) }) do
    lu.assertStrContains(select(3, scratch.hogline("new", name)), "cannot be a name")
  end
  lu.assertEquals(uv.fs_stat(files.modFolder()).mode & 511, tonumber("700", 8))
end

function T.testAnOpponentInAFolderFindsTheSharedHelpers()
  local folder = library.userFolder("opponent")
  scratch.put(folder .. "/lib/tools.lua", 'return require("skip")')
  scratch.put(folder .. "/ada/init.lua", 'return { chooseShot = require("tools").safeDraw }')
  lu.assertTrue(plays("ada"))
end

function T.testStonesMeasuredByEyeAreEasedApartUpToFiveCentimetres()
  local form = 'return { stones = {\n{ x = 0, y = 0, team = "red" },\n{ x = -%g, y = 0, team = "red" },\n'
    .. '{ x = 0.27, y = 0, team = "yellow" } } }'
  local eased = position.read(scratch.write("a.lua", form:format(0.245)), {})
  lu.assertEquals(eased.note, "Stones that overlapped by 4.5 cm were eased apart.")
  for i = 2, 3 do
    lu.assertAlmostEquals(numbers.distance(eased.stones[1], eased.stones[i]), 0.2905, 0.001)
  end
  lu.assertStrContains(
    refusal(KINDS["position.lua"][1], "a.lua", form:format(0.2)),
    "a.lua:3: stones[2] overlaps stones[1] by 9.0 cm, and the limit is 5 cm"
  )
  local twoPairs = 'return { stones = {\n{ x = 0, y = 0, team = "red" }, { x = 0.27, y = 0, team = "red" },\n'
    .. '{ x = 0, y = 1, team = "red" }, { x = %g, y = 1, team = "red" } } }'
  lu.assertEquals(
    refusal(KINDS["position.lua"][1], "a.lua", twoPairs:format(0.23)),
    "a.lua:3: stones[4] overlaps stones[3] by 6.0 cm, and the limit is 5 cm"
  )
  lu.assertStrContains(
    position.read(scratch.write("a.lua", twoPairs:format(0.24)), {}).note,
    "5.0 cm"
  )
  lu.assertStrContains(
    select(3, scratch.hogline("analyse", scratch.write("a.lua", form:format(0.26)), "--ai", "club")),
    "eased apart"
  )
end

function T.testAPositionKeepsItsModeAndIceWhateverBecomesOfTheirFiles()
  local mode =
    scratch.write("odd.lua", 'return { stonesPerTeam = 6, protectedStones = 3, ice = "sweep" }')
  local saved = position.read(
    scratch.write("a.lua", ("return { mode = %q, knobs = { curl = 0.02 } }"):format(mode)),
    {}
  )
  position.save(saved, "kept")
  os.remove(mode)
  scratch.put(library.userFolder("ice") .. "/sweep.lua", "return { length = 20 }")
  local opened = position.read("kept", {})
  lu.assertEquals(
    { opened.terms.mode, opened.terms.knobs },
    { saved.terms.mode, saved.terms.knobs }
  )
  lu.assertStrContains(
    scratch.read(position.save(position.read("01-button", {}), "plain")),
    'mode = "hammer",\n  level = "exact",\n  ice = "hammer",\n  hammer'
  )
end

function T.testALogThatIsCutShortOpensAsFarAsItGoesAndSoDoesItsFolder()
  local text = KINDS["log.dcl2"][2]
  local whole = #archive.open(scratch.write("log/game.dcl2", text)).plays
  lu.assertEquals(#archive.open(scratch.root .. "/log").plays, whole)
  local match, note = archive.open(scratch.write("cut.dcl2", text:sub(1, #text // 2)))
  lu.assertTrue(#match.plays > 5 and #match.plays < whole)
  lu.assertStrContains(note, "cut short")
  lu.assertErrorMsgContains("is a folder", archive.open, scratch.root)
end

function T.testARecordNamesWhatIsBundledOrInTheModFolder()
  scratch.hogline("new", "ada")
  scratch.hogline("new", "bonus", "--rules")
  local path = scratch.root .. "/shared.json"
  local ice = scratch.write("keen.lua", "return {}")
  local mode = scratch.write("mine.lua", ("return { ice = %q, ends = 1 }"):format(ice))
  scratch.hogline("match", "ada", "club", "--rules", "bonus", "--mode", mode, "--record", path)
  lu.assertNotStrContains(scratch.read(path), "/")
  local match = archive.open(path)
  lu.assertNil(archive.revive(match))
  lu.assertEquals(match.players.red.path, library.find("opponent", "ada").path)
  lu.assertEquals(match.rules.path, library.find("rules", "bonus").path)
end

return T
