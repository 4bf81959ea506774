-- What links hold, and files that are brought in.
local errors = require("base.errors")
local files = require("base.files")
local history = require("match.history")
local imports = require("store.imports")
local json = require("base.json")
local library = require("base.library")
local link = require("store.link")
local lu = require("luaunit")
local position = require("store.position")
local record = require("store.record")
local scratch = require("support.scratch")

local T = {}

local function played(...)
  lu.assertEquals(
    scratch.hogline(
      "match",
      "club",
      "club",
      "--seed",
      3,
      "--overwrite",
      "--record",
      "game.json",
      ...
    ),
    0
  )
  return record.read(scratch.root .. "/game.json")
end

local function closeOf(match, number)
  for i = #match.plays, 1, -1 do
    if match.plays[i].endNumber == number then return i end
  end
end

local function refusal(data) return tostring(select(2, errors.try(link.open, json.encode(data)))) end

function T.testAnEndComesThroughToTheBitWithoutItsRules()
  local rules = scratch.write("mine.lua", scratch.read(files.home .. "/assets/new_rules.lua"))
  for _, options in ipairs({
    { "--level", "elite" },
    { "--mode", "doubles", "--ends", 2 },
    { "--rules", rules },
  }) do
    local match = played(table.unpack(options))
    local text = link.ofEnd(match, closeOf(match, 2))
    local shared = link.open(text)
    lu.assertEquals(
      { shared.first, #shared.match.plays },
      { closeOf(match, 1) + 1, closeOf(match, 2) }
    )
    for i, play in ipairs(shared.match.plays) do
      lu.assertEquals(
        { play.after, play.verdict },
        { match.plays[i].after, match.plays[i].verdict }
      )
    end
    lu.assertEquals({ text:find('"after"'), (text:find(scratch.root, 1, true)) }, {})
  end
end

function T.testAPositionComesThroughButAModdersRulesDoNot()
  scratch.put(library.userFolder("rules") .. "/mine.lua", "return {}")
  local match = played("--rules", "mine", "--set", "curl=0.04", "--level", "league")
  local sent = position.of(history.moments(match)[7].before)
  local got = link.open(link.ofPosition(sent)).position
  for _, field in ipairs({ "stones", "hammer", "stonesLeft", "endsLeft", "score" }) do
    lu.assertEquals(got[field], sent[field])
  end
  lu.assertEquals(
    { got.terms.knobs.curl, got.terms.level.name, got.terms.rules.name },
    { 0.04, "league", "standard" }
  )
  for _, named in ipairs({ { rules = "mine" }, { mode = { rules = "mine" } } }) do
    named.ice = "hammer"
    lu.assertStrContains(
      refusal({ format = 1, position = named }),
      "rules must be one of the game's own"
    )
  end
end

function T.testFormat1Opens()
  local folder = files.home .. "/tests/data/links/"
  lu.assertEquals(#link.open(scratch.read(folder .. "position.json")).position.stones, 2)
  lu.assertEquals(link.open(scratch.read(folder .. "end.json")).match.state, "scored")
  lu.assertStrContains(refusal({ format = 3 }), "has format 3")
  lu.assertStrContains(refusal({ format = 1 }), "game must be")
end

function T.testEveryBundledFileIsToldByWhatItHolds()
  for _, kind in ipairs({ "opponent", "ice", "mode", "rules", "level", "position" }) do
    for _, name in ipairs(library.bundledNames(kind)) do
      lu.assertEquals(
        imports.folderFor(library.bundled(kind, name).path),
        library.userFolder(kind),
        name
      )
    end
  end
  lu.assertErrorMsgContains(
    "frction",
    imports.folderFor,
    scratch.write("a.lua", "return { frction = 1 }")
  )
end

return T
