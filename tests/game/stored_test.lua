-- Files that the last release wrote open whole. Older ones are in the suites of their kinds.
local archive = require("store.archive")
local files = require("base.files")
local formats = require("store.formats")
local games = require("arena.games")
local hogline = require("hogline")
local icefiles = require("store.icefiles")
local json = require("base.json")
local levels = require("store.levels")
local link = require("store.link")
local lu = require("luaunit")
local platform = require("base.platform")
local position = require("store.position")
local record = require("store.record")
local results = require("arena.results")
local scratch = require("support.scratch")
local tables = require("base.tables")
local verify = require("analysis.verify")

local T = {}

local DATA = files.home .. "/tests/data/"

function T.testEveryChainReachesItsNewestFormat()
  for _, name in ipairs(platform.list(files.home .. "/scripts/store/migrations")) do
    local kind = name:match("^(%a+)%.lua$")
    if kind then
      lu.assertEquals(#require("store.migrations." .. kind) + 1, formats.newest(kind), kind)
    end
  end
end

function T.testARecordOfAnyFormatIsWrittenAgainAsTheSameGame()
  for _, name in ipairs({ "format-1/game.json", "format-2/doubles.json", "format-3/game.json" }) do
    local old = archive.open(DATA .. name)
    local text = record.text(old)
    local again = record.open(json.decode(text))
    lu.assertEquals(
      { record.text(again), again.score, again.rules.scoring },
      { text, old.score, "usual" }
    )
    lu.assertEquals(#again.plays, #json.decode(scratch.read(DATA .. name)).plays)
  end
end

function T.testRecord3KeepsItsCallsItsKnobsAndItsLevel()
  local match = archive.open(DATA .. "format-3/game.json")
  lu.assertEquals({ match.players.red.knobs, match.level.weightError }, { { hits = 1 }, 2 })
  -- Its level had nothing to say of heavy throws, and its file builds on today's league.
  lu.assertEquals(
    { match.level.weightDoubt, match.level.peelLine, match.level.topSpeed },
    { 1.2, 1 }
  )
  lu.assertEquals(levels.find(DATA .. "format-3/level.lua").weightError, 2)
  lu.assertNotNil(match.plays[3].called.speed)
  lu.assertNil(verify.match(match))
end

function T.testResults2KeepTheirGamesAndWhoReadWhichHelper()
  local file = games.open(DATA .. "format-3/arena.jsonl")
  local readers = {}
  for result in file.next do
    lu.assertEquals(games.match(file, result).score, result.score)
    readers[result.game] = result.helpers and next(result.helpers) or false
  end
  lu.assertEquals(
    { file.tournament.level, readers },
    { "exact", { "2", "2", false, false, "2", "2" } }
  )
end

function T.testPosition2KeepsItsOwnModeAndItsLevel()
  local board = position.read(DATA .. "format-3/position.lua", {})
  lu.assertEquals(
    { board.terms.mode.stonesPerTeam, board.terms.level.name, board.toCome },
    { 2, "league", 2 }
  )
end

function T.testResults2OfDoublesRepeatWithTheGuardWhereItWas()
  local file = games.open(DATA .. "format-3/doubles.jsonl")
  local match = games.find(file, 1)
  lu.assertEquals(match.plays[1].opening.question.choices[1].stones[2].x, -3.97)
end

-- As the last release gave them.
local function firstWorlds() return results.read(DATA .. "format-3/doubles.jsonl").terms.knobs end

function T.testAnIceOnTheFirstWorldsKeepsItsKnobs()
  local function read(fields)
    return icefiles.read(scratch.write("ice.lua", "return {" .. fields .. "}"))
  end
  lu.assertEquals(read('format = 1, base = "worlds"'), firstWorlds())
  lu.assertEquals(
    read('base = "Worlds", curl = 0.006'),
    tables.copy(firstWorlds(), { curl = 0.006 })
  )
  lu.assertEquals(read('format = 2, base = "worlds"'), hogline.ice("worlds"):knobs())
end

function T.testAPositionKeepsTheIceThatItWasSavedOn()
  local function knobsOf(fields)
    return position.read(scratch.write("position.lua", "return {" .. fields .. "}"), {}).terms.knobs
  end
  lu.assertEquals(knobsOf('format = 2, mode = "doubles"'), firstWorlds())
  lu.assertEquals(knobsOf('format = 2, mode = { base = "doubles" }'), firstWorlds())
  lu.assertEquals(knobsOf('format = 1, mode = "regulation"'), hogline.ice("fcv1"):knobs())
  lu.assertEquals(knobsOf('format = 3, mode = "regulation"'), hogline.ice("worlds"):knobs())
  local linked = '{"format":1,"position":{"mode":"doubles","ice":"worlds","stones":[]}}'
  lu.assertEquals(link.open(linked).position.terms.knobs, firstWorlds())

  local saved = position.read(DATA .. "format-3/worlds-position.lua", {})
  local again = position.read(scratch.write("again.lua", position.text(saved)), {})
  lu.assertEquals({ saved.terms.knobs.curlExp, again.terms.knobs }, { -0.2, saved.terms.knobs })
  local today = position.new({ mode = "regulation" }, {})
  lu.assertEquals(link.open(link.ofPosition(today)).position.terms.knobs, today.terms.knobs)
end

return T
