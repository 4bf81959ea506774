-- Files that the last release wrote open whole. Older ones are in the suites of their kinds.
local archive = require("store.archive")
local files = require("base.files")
local formats = require("store.formats")
local games = require("arena.games")
local json = require("base.json")
local levels = require("store.levels")
local lu = require("luaunit")
local platform = require("base.platform")
local position = require("store.position")
local record = require("store.record")
local scratch = require("support.scratch")
local verify = require("analysis.verify")

local T = {}

local DATA = files.home .. "/tests/data/"

function T.testEveryChainReachesItsNewestFormat()
  for _, name in ipairs(platform.list(files.home .. "/scripts/store/migrations")) do
    local kind = name:match("^%a+")
    lu.assertEquals(
      #require("store.migrations." .. kind) + 1,
      formats.stamped(kind, {}).format,
      kind
    )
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
  lu.assertEquals(match.level.weightDoubt, levels.find(DATA .. "format-3/level.lua").weightDoubt)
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

return T
