-- The player's card, and the calls in records from which it is worked out.
local archive = require("store.archive")
local calls = require("match.calls")
local card = require("card")
local errors = require("base.errors")
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local ledger = require("card.ledger")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local referee = require("match.referee")
local scratch = require("support.scratch")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local tally = require("card.tally")

local T = {}

local DATA, DRAWS = files.home .. "/tests/data/", 2

function T.tearDown() scratch.remove(files.modFolder()) end

-- One end, in which the person calls four draws and the opponent forfeits.
local function played(opponent, heavy, turn)
  local match = state.new(
    setup.terms({ yellow = opponent, level = "exact", ends = 1, seed = 1, hammer = "yellow" })
  )
  while match.state ~= "over" do
    local ice, play, report = state.ice(referee.prepare(match)), { action = "forfeit" }, nil
    if state.actor(match) == "red" then
      local call = hogline.aim(
        { x = 0, y = 0.3 * match.shotNumber - 1.5 },
        { ice = ice, turn = turn or 1, team = "red" }
      )
      local thrown = tables.copy(call, { speed = ice:weightFor(ice:runOut(call.speed) + heavy) })
      local after
      after, report = state.simulate(match, thrown)
      play = history.throw(thrown, after, report)
      play.called = tables.copy(calls.kept(match, call), { byHand = true })
    end
    referee.play(match, play, report)
  end
  return match
end

local function save(name, match)
  scratch.put(("%s/%s.json"):format(archive.folder(), name), record.text(match))
end

local function wholeCard()
  local opened = ledger.open()
  ledger.catchUp(opened, math.huge)
  return card.of(opened.games)
end

function T.testShootingIsByShotAndByTurn()
  save("a", played("club", 0, 1))
  save("b", played("rival", 1.3, -1))
  local own = wholeCard()
  lu.assertEquals({ own.won, own.lost, own.rated, #own.periods }, { 2, 0, 2, 2 })
  lu.assertEquals({ card.shooting(own.all, DRAWS, 1) }, { 1, 4 })
  lu.assertEquals({ card.shooting(own.all, DRAWS, -1) }, { 0.25, 4 })
  lu.assertEquals({ card.shooting(own.all, 1) }, { 0.625, 8 })
  lu.assertEquals({ card.shooting(own.all, DRAWS + 1) }, { nil, 0 })
  lu.assertEquals(own.miss, { family = "draws", way = "heavy", count = 4, of = 4, metres = 1.3 })
  lu.assertEquals(card.ROWS[own.weakest].drill, "01-button")
end

function T.testALastStoneDrawIsNoPartOfAShootingPercentage()
  local match =
    referee.prepare(state.new(setup.terms({ yellow = "club", level = "league", seed = 1 })))
  while state.inLastStoneDraw(match) do
    local call = tables.copy(calls.required(match), { team = state.thrower(match) })
    local after, report = state.simulate(match, call)
    local play = history.throw(call, after, report)
    play.called = tables.copy(calls.kept(match, call), { byHand = true })
    referee.play(match, play, report)
    referee.prepare(match)
  end
  lu.assertEquals({ #match.plays, tally.of(match).counts }, { 2, {} })
end

function T.testAConcessionIsNotToldAsALevelScore()
  local match = state.new(setup.terms({ yellow = "club", seed = 1, hammer = "yellow" }))
  referee.play(referee.prepare(match), { action = "concede" })
  save("a", match)
  local conceded = wholeCard().games[1].tally
  lu.assertEquals({ conceded.result, card.score(conceded) }, { 0, "Conceded" })
  lu.assertEquals(card.score(ledger.open().games[1].tally), "Conceded")
  lu.assertEquals(card.score(tables.copy(conceded, { other = 5 })), "0–5")
end

function T.testEveryDrillThatItOffersIsThere()
  for row = 2, #card.ROWS do
    lu.assertEquals(
      files.kind(("%s/assets/drills/%s.lua"):format(files.home, card.ROWS[row].drill)),
      "file"
    )
  end
end

function T.testARatingIsThatAtWhichTheResultsAreExpected()
  local even, won = {}, { result = 1, rating = 1000 }
  for i = 1, 3000 do
    even[i] = { result = i % 4 == 0 and 0 or 1, rating = 1248 }
  end
  lu.assertAlmostEquals(card.rating(even), 1248 + 400 * math.log(3, 10), 1)
  lu.assertAlmostEquals(card.rating({ won }), 1000 + 400 * math.log(3, 10), 0.01)
end

function T.testOnlyThePersonsOwnGamesAgainstUsualOpponentsAreRated()
  local function ofSaved(changes)
    local match = played("rival", 0)
    match.start = tables.copy(match.start, changes)
    return tally.of(
      record.read(scratch.write("game.json", record.text(tables.copy(match, changes))))
    )
  end
  lu.assertEquals(ofSaved({}).rating, 1323)
  lu.assertNil(ofSaved({ errorScale = 2 }).rating)
  local takenOver = ofSaved({ inherited = 4 })
  lu.assertEquals({ takenOver.result, takenOver.counts["draw+1"].count }, { nil, 2 })
  lu.assertNil(tally.of(played("human", 0)))
end

function T.testRecordsAreReadOnceAndAgainOnlyIfTheyChange()
  save("a", played("club", 0))
  save("b", played("club", 0))
  scratch.put(archive.folder() .. "/broken.json", "{")
  local first = wholeCard()
  lu.assertEquals({ ledger.open().unread, card.of(ledger.open().games) }, { 0, first })
  save("b", played("champion", 1.3))
  lu.assertEquals(ledger.open().unread, 1)
  os.remove(archive.folder() .. "/a.json")
  lu.assertEquals({ card.shooting(wholeCard().all, 1) }, { 0.25, 4 })
end

function T.testADamagedLedgerIsMadeAgain()
  save("a", played("club", 1.3))
  local path, first = files.modFolder() .. "/card.txt", wholeCard()
  local text = scratch.read(path)
  for _, damaged in ipairs({
    "",
    "\xFF\0",
    text:sub(1, 50),
    text:sub(1, -9),
    (text:gsub("card %d+", "card 0"):gsub(" 4 ", " 9 ")),
    (text:gsub("\n", "\r\n")),
  }) do
    scratch.put(path, damaged)
    lu.assertEquals(wholeCard(), first)
  end
end

function T.testARecordWithNoCallsCountsItsResultAlone()
  scratch.put(archive.folder() .. "/old.json", scratch.read(DATA .. "format-1/game.json"))
  local own = wholeCard()
  lu.assertEquals({ own.lost, own.all }, { 1, {} })
  local status, output = scratch.run(
    "env",
    "SDL_VIDEODRIVER=none",
    platform.executable,
    "replay",
    DATA .. "format-2/doubles.json",
    "--grades"
  )
  lu.assertEquals({ status, output:find("of 4") }, { 0 })
end

function T.testARecordKeepsTheCallBesideTheThrow()
  local match = played("club", 1.3)
  local text = record.text(match)
  local path = scratch.write("game.json", text)
  lu.assertEquals(record.read(path).plays[1].called, match.plays[1].called)
  local _, output =
    scratch.run("env", "SDL_VIDEODRIVER=none", platform.executable, "replay", path, "--grades")
  lu.assertStrContains(output, "1.3 m heavy, on the broom.")
  scratch.write("game.json", (text:gsub('("called":{[^}]-)"speed":[^,]*,', "%1", 1)))
  lu.assertStrMatches(
    files.readable(select(2, errors.try(record.read, path))),
    ".*plays%[1%].*speed.*"
  )
end

return T
