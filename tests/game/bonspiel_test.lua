-- Bonspiels: the draw, the games in the background, and what they survive.
local bonspiel = require("bonspiel")
local bracket = require("bonspiel.bracket")
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local lu = require("luaunit")
local percentages = require("curling.percentages")
local platform = require("base.platform")
local record = require("store.record")
local referee = require("match.referee")
local scenes = require("support.scenes")
local scratch = require("support.scratch")
local state = require("match.state")
local tables = require("base.tables")
local teams = require("store.teams")

local T = {}

local SHORT = "return { stonesPerTeam = 2, ends = 2 }"

function T.setUp() scratch.put(library.userFolder("mode") .. "/short.lua", SHORT) end
function T.tearDown() scratch.remove(files.modFolder()) end

local function create(seed, guests, size)
  return draw.create({ seed = seed, mode = "short", level = "league" }, size or 8, guests or {})
end

-- With a seed by which the guest does not meet the person first.
local function createApart(guest)
  for seed = 1, math.maxinteger do
    local folder = create(seed, { guest })
    if draw.read(folder).teams[2].opponent ~= guest then return folder end
  end
end

local function runOthers(event)
  repeat
    local isBusy = bonspiel.advance(event, {}, true)
  until not isBusy
end

local function concede(event, team)
  local fixture = bonspiel.personsGame(event)
  local match = referee.prepare((bonspiel.take(event, fixture)))
  while match.state ~= "over" do
    local isLoser = state.actor(match) == (team or "red")
    referee.play(referee.prepare(match), { action = isLoser and "concede" or "forfeit" })
  end
  scratch.put(bonspiel.pathOf(event.folder, fixture.number), record.text(match))
  bonspiel.settle(event)
end

local function records(folder)
  local texts = {}
  for _, name in ipairs(platform.list(folder)) do
    texts[name] = name:find("^game.*json$") and scratch.read(folder .. "/" .. name) or nil
  end
  return texts
end

local function refusal(folder) return files.readable(select(2, errors.try(bonspiel.open, folder))) end

function T.testTheBestTwoCanMeetOnlyInTheFinal()
  lu.assertEquals(bracket.seeding(8), { 1, 8, 4, 5, 2, 7, 3, 6 })
  for count, games in pairs({ [8] = 10, [16] = 22 }) do
    local fixtures = bracket.new(count)
    lu.assertEquals(
      { #fixtures, fixtures[count - 1].title, fixtures[games].title },
      { games, "Final", "B final" }
    )
  end
end

function T.testEveryDrawHasEachStyleAndNoTeamTwice()
  for seed = 1, 20 do
    local size, names, styles = draw.SIZES[seed % 2 + 1], {}, {}
    for _, team in ipairs(draw.read(create(seed, {}, size)).teams) do
      names[team.name], styles[team.style or "you"] = true, true
    end
    lu.assertEquals(#tables.keys(names), size)
    lu.assertEquals(
      tables.keys(styles),
      { "all-round", "club", "drawers", "gamblers", "hitters", "you" }
    )
  end
end

function T.testTheOtherGamesArePlayedAndWaitForThePerson()
  local event = bonspiel.open(create(1))
  runOthers(event)
  lu.assertEquals(
    tables.keys(records(event.folder)),
    { "game-02.json", "game-03.json", "game-04.json" }
  )
  lu.assertEquals(bonspiel.nextFor(event.folder), "Quarter-final")
  concede(event)
  lu.assertEquals(bonspiel.personsGame(event).title, "B semi-final")
  lu.assertEquals(bonspiel.nextFor(event.folder), "B semi-final")
  concede(event)
  lu.assertNil(bonspiel.nextFor(event.folder))
  runOthers(event)
  for i, fixture in ipairs(bonspiel.open(event.folder).fixtures) do
    lu.assertEquals(
      { fixture.winner, fixture.match.occasion },
      { event.fixtures[i].winner, fixture.title }
    )
    lu.assertEquals(scratch.hogline("replay", bonspiel.pathOf(event.folder, i), "--verify"), 0)
  end
end

function T.testAWinnerHasANextGameUntilTheFinalIsOver()
  local event = bonspiel.open(create(1))
  for _, title in ipairs({ "Quarter-final", "Semi-final", "Final" }) do
    lu.assertEquals(bonspiel.nextFor(event.folder), title)
    runOthers(event)
    concede(event, "yellow")
  end
  lu.assertNil(bonspiel.nextFor(event.folder))
end

function T.testLong_KillsAtAnyMomentLeaveTheSameGames()
  local whole, killed, kills = bonspiel.open(create(2)), create(2), 0
  runOthers(whole)
  local runner = scratch.write(
    "runner.lua",
    [[
    local bonspiel = require("bonspiel")
    local event = bonspiel.open(arg[1])
    while bonspiel.advance(event, {}, true) do end]]
  )
  while
    scratch.run("timeout", "-sKILL", 0.03 * 1.3 ^ kills, platform.executable, "run", runner, killed)
    ~= 0
  do
    kills = kills + 1
    lu.assertTrue(kills < 30)
    for _, fixture in ipairs(bonspiel.open(killed).fixtures) do
      lu.assertNil(fixture.problem)
    end
  end
  lu.assertTrue(kills > 0)
  lu.assertEquals(records(killed), records(whole.folder))
end

function T.testAnOpponentFromTheModFolderEntersAndMayGoMissing()
  local path = library.userFolder("opponent") .. "/北見.lua"
  scratch.put(
    path,
    "return { chooseShot = function() return { speed = 9, broom = 0, turn = 0, call = 'Mine' } end }"
  )
  local folder, all = createApart("北見"), ""
  local event = bonspiel.open(folder)
  runOthers(event)
  for _, text in pairs(records(folder)) do
    all = all .. text
  end
  lu.assertStrContains(all, '"call":"Mine"')
  event = bonspiel.open(createApart("北見"))
  os.remove(path)
  runOthers(event)
  lu.assertEquals(#tables.keys(records(event.folder)), 3)
end

function T.testABrokenGuestStillHasItsGameDecided()
  scratch.put(
    library.userFolder("opponent") .. "/bad.lua",
    "return { chooseShot = function() error('no') end }"
  )
  local event = bonspiel.open(createApart("bad"))
  runOthers(event)
  local lost = {}
  for number = 2, 4 do
    lost[event.teams[event.fixtures[number].loser].name] = true
  end
  lu.assertTrue(lost.Bad)
end

function T.testTooManyGuestsAreRefused()
  local _, problem = errors.try(create, 1, { "a", "b", "c", "d", "e", "f", "g", "h" })
  lu.assertStrContains(files.readable(problem), "room for 7")
end

function T.testADamagedGameIsNamedAndLeftAlone()
  local folder = create(4)
  scratch.put(bonspiel.pathOf(folder, 2), '{"hogline":"game","form')
  local event = bonspiel.open(folder)
  runOthers(event)
  lu.assertStrContains(files.readable(event.fixtures[2].problem), "game-02.json")
  lu.assertEquals(records(folder)["game-02.json"], '{"hogline":"game","form')
  lu.assertNotNil(event.fixtures[3].winner)
  scratch.put(bonspiel.pathOf(folder, 2), records(folder)["game-03.json"])
  lu.assertStrContains(
    files.readable(bonspiel.open(folder).fixtures[2].problem),
    "is not a game of"
  )
end

function T.testADamagedDrawSaysWhatIsWrong()
  local folder = create(5)
  local text = scratch.read(folder .. "/draw.json")
  for cause, damaged in pairs({
    ["format 3"] = text:gsub('"format":2', '"format":3'),
    ["needs an opponent"] = text:gsub('"opponent":"%a+",', "", 1),
    ["draw.json"] = text:sub(1, 90),
  }) do
    scratch.put(folder .. "/draw.json", damaged)
    lu.assertStrContains(refusal(folder), cause)
    lu.assertNil(bonspiel.nextFor(folder))
  end
end

function T.testItsTermsStayWhateverBecomesOfTheirFiles()
  local own = {
    level = "return { weightError = 4 }",
    ice = 'return { base = "hammer", curl = 0.031 }',
    rules = 'local points = require("lib.points") return { scoreEnd = function() return points end }',
  }
  for kind, text in pairs(own) do
    scratch.put(library.userFolder(kind) .. "/own.lua", text)
  end
  scratch.put(library.userFolder("rules") .. "/lib/points.lua", "return { yellow = 7 }")
  local folder = draw.create({ mode = "short", level = "own", ice = "own", rules = "own" }, 8, {})
  scratch.put(library.userFolder("mode") .. "/short.lua", "return { ends = 9 }")
  for kind in pairs(own) do
    scratch.remove(library.userFolder(kind))
  end
  local event = bonspiel.open(folder)
  runOthers(event)
  local match = record.read(bonspiel.pathOf(folder, 2))
  lu.assertEquals({
    match.ends,
    match.stonesPerTeam,
    match.level.weightError,
    match.knobs.curl,
    match.score.yellow,
  }, { 2, 2, 4, 0.031, 14 })
end

function T.testAGuestWhoCannotStartIsRefusedOrHoldsItsGameUp()
  local path = library.userFolder("opponent") .. "/ada.lua"
  scratch.put(path, "return {")
  lu.assertStrContains(tostring(select(2, errors.try(create, 1, { "ada" }))), "ada.lua:1:")
  scratch.put(path, scratch.read(files.home .. "/ai/club.lua"))
  local event = bonspiel.open(create(1, { "ada" }))
  scratch.put(path, "return {")
  runOthers(event)
  local held = {}
  for _, fixture in ipairs(event.fixtures) do
    held[#held + 1] = fixture.problem and not fixture.winner and fixture.problem.file or nil
  end
  lu.assertEquals(held, { path })
end

function T.testAFormat1DrawGoesOnUnderTheTermsOfItsGames()
  local sample = files.home .. "/tests/data/bonspiel-1"
  local played = record.read(bonspiel.pathOf(sample, 1))
  local terms = draw.terms(sample)
  lu.assertEquals(
    { terms.mode, terms.level, terms.ends },
    { played.mode, played.level, played.ends }
  )
end

function T.testTheFormat1SampleOpensWhole()
  local event = bonspiel.open(files.home .. "/tests/data/bonspiel-1")
  lu.assertEquals(
    { #event.teams, event.seed, bonspiel.personsGame(event).title },
    { 8, 15, "Semi-final" }
  )
  local own, other = event.fixtures[1].match, event.fixtures[2].match
  lu.assertEquals(
    { own.score, own.plays[1].called.byHand, own.occasion },
    { { red = 3, yellow = 2 }, true, "Quarter-final" }
  )
  lu.assertEquals(other.players.red.knobs, { hits = -1 })
  -- Its misses were 1.1 times the level's.
  local size = percentages.miss("draw", other.players.red.lineup[1].draw, other.level)
  lu.assertAlmostEquals(size.run, 1.1 * other.mode.runError * other.level.weightError, 1e-9)
  lu.assertEquals(event.teams[3].lineup, other.players.red.lineup)
end

local function hitsCalled(name)
  local team = tables.find(teams.bundled(), "name", name)
  local rival, hits = dofile(files.home .. "/ai/rival.lua"), 0
  math.randomseed(1)
  for _ = 1, 6 do
    local theirs = { id = 1, x = scenes.between(-1, 1), y = scenes.between(-1, 1), team = "yellow" }
    local seen = scenes.view({ stones = { theirs }, knobs = team.knobs })
    hits = hits + (seen.ice:runOut(rival.chooseShot(seen).speed) > seen.ice.length + 3 and 1 or 0)
  end
  return hits
end

function T.testHittersHitWhereDrawersDraw()
  lu.assertEquals({ hitsCalled("Ironside"), hitsCalled("Frostline") }, { 6, 0 })
end

return T
