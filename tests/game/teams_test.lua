-- Teams as files: reading them, playing them, keeping them, and calling to suit them.
local Game = require("hogline.game")
local deeds = require("curling.deeds")
local draw = require("bonspiel.draw")
local files = require("base.files")
local grades = require("curling.grades")
local grading = require("match.grading")
local headless = require("turn.headless")
local history = require("match.history")
local hogline = require("hogline")
local json = require("base.json")
local library = require("base.library")
local lu = require("luaunit")
local position = require("store.position")
local record = require("store.record")
local referee = require("match.referee")
local roster = require("players.roster")
local scratch = require("support.scratch")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local teams = require("store.teams")
local views = require("turn.view")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function write(name, text) return scratch.put(library.place("team", name).path, text) end

local function team(name, opponent, players)
  write(name, ("return {\nopponent = %q,\nplayers = {\n%s\n} }"):format(opponent, players))
  return "team:" .. name
end

local PAIR = '{ name = "Lead", draw = 80, hit = 70 },\n{ name = "Skip", draw = 60, hit = 90 }'

function T.testATeamPlaysAndItsRecordKeepsTheLineUp()
  local ours = team("ours", "rival,hits=1", PAIR)
  local _, told = scratch.hogline("match", ours, "club", "--ends", 1, "--record", "ours.json")
  lu.assertStrMatches(told, ".*Ours %(Lead%).*Ours %(Lead%).*Ours %(Skip%).*Ours %(Skip%).*")
  lu.assertStrMatches(told, ".*Shooting +Draws +Hits\nOurs %(Lead%) [^\n]*%(given 80%).*")
  T.tearDown()
  local red = record.read(scratch.root .. "/ours.json").players.red
  lu.assertEquals({ red.name, red.path, red.knobs }, { "Ours", "rival", { hits = 1 } })
  lu.assertEquals(red.lineup[2], { name = "Skip", draw = 60, hit = 90 })
end

function T.testARecordKeepsWhoThrewEachStoneThoughTheTeamIsEdited()
  local ours = team("ours", "club", PAIR)
  local match = state.new(setup.terms({ red = ours, yellow = "club", hammer = "yellow", seed = 1 }))
  referee.play(referee.prepare(match), { action = "forfeit" })
  local edited = roster.player(team("ours", "club", '{ name = "Spare" }'))
  match.players = tables.copy(match.players, { red = edited })
  local function throwersIn(stored)
    local names = {}
    for i, moment in ipairs(history.moments(stored)) do
      names[i] = moment.before.players.red.lineup[1].name
    end
    return { names, stored.players.red.lineup[1].name }
  end
  local again = record.open(json.decode(record.text(match)))
  lu.assertEquals(throwersIn(again), { { "Lead" }, "Spare" })
  referee.play(referee.prepare(match), { action = "forfeit" })
  lu.assertEquals(
    throwersIn(record.open(json.decode(record.text(match)))),
    { { "Lead", "Spare" }, "Spare" }
  )
end

function T.testAPersonSkipsTheirOwnTeamInABonspiel()
  local folder = draw.create({ seed = 1, red = team("us", "human", PAIR) }, 8, {})
  lu.assertEquals(teams.player(draw.read(folder).teams[draw.PERSON]).lineup[2].hit, 90)
end

function T.testBothTeamsAreToldWhoThrowsEachStone()
  local game = Game.new({ red = team("us", "human", PAIR), yellow = "team:quarry", hammer = "red" })
  local names = {}
  for stone = 1, 4 do
    local view = game:view()
    names[stone] = view.thrower.name
    lu.assertEquals(view.throwers.red[stone], view.thrower)
    lu.assertEquals({ view.throwers.yellow[4].name, #view.throwers.yellow }, { "Skip", 4 })
    lu.assertEquals(view.error, view.thrower.drawError)
    game:play({ speed = 0.5, broom = 0, turn = 0 })
  end
  lu.assertEquals(names, { "Lead", "Lead", "Skip", "Skip" })
end

function T.testAMistakeIsRefusedByName()
  for players, cause in pairs({
    ['{ name = "Lead" },\n{ name = "Vice", draw = 120 }'] = ":5: Vice: players[2].draw must be a number from 1 to 100, got 120",
    ["{ hit = 0.8 }"] = "players[1].hit must be a number from 1 to 100",
    ['{ draw = "80%" }'] = 'got "80%"',
    ["{}, {}, {}, {}, {}"] = ":3: players must list 1 to 4 players, but has 5",
    [""] = "but has 0",
    ['name = "Lead", draw = 80'] = "with braces around each",
    ["{ drew = 80 }"] = 'did you mean "draw"',
    ['{ usualMiss = "long" }'] = '"heavy", "light", "wide" or "narrow"',
  }) do
    lu.assertErrorMsgContains(cause, roster.player, team("bad", "club", players))
  end
  for opponent, cause in pairs({
    nobody = ':2: opponent: there is no opponent named "nobody"',
    ["team:bad"] = "opponent cannot be a team",
    ["program:true"] = "when named on the command line",
  }) do
    lu.assertErrorMsgContains(cause, roster.player, team("bad", opponent, PAIR))
  end
  lu.assertErrorMsgContains(
    'there is no team named "none": choose from',
    roster.player,
    "team:none"
  )
  scratch.refuses("is a team, which is named as team:quarry", "match", "quarry", "club")
  scratch.refuses("bad.lua: club has no knob", "match", team("bad", "club,nope=1", PAIR), "club")
  scratch.refuses("a person needs the window", "arena", team("bad", "human", PAIR), "club")
end

function T.testAFileReadsAsPeopleSaveIt()
  write(
    "typed",
    '\xEF\xBB\xBFreturn {\r\n\r\nopponent = "Club", players = { { weakerTurn = "IN" } } }'
  )
  local player = roster.player("Team: TYPED,hits=1")
  lu.assertEquals({ player.lineup, player.knobs }, { { { weakerTurn = "in" } }, { hits = 1 } })
end

function T.testItPlaysWhereverAnOpponentCan()
  lu.assertEquals(scratch.hogline("new", "mine", "--team", "--from", "boathouse"), 0)
  lu.assertNil(teams.entrant(roster.player("team:mine")).rating)
  local arena = { "arena", "team:mine", "club", "--games", 2, "--ends", 1, "--out", "t.jsonl" }
  lu.assertEquals(
    scratch.json("arena", "--json", table.unpack(arena, 2)).players[1].name,
    "team:mine"
  )
  lu.assertStrContains(
    select(2, scratch.hogline("replay", "t.jsonl", "--game", 1, "--grades")),
    "(Skip)"
  )
  lu.assertEquals(scratch.json("analyse", "01-button", "--ai", "team:mine", "--json").tries, 100)
  local entered = draw.read(draw.create({ seed = 1 }, 8, { "team:mine" })).teams
  lu.assertEquals(tables.find(entered, "name", "Mine").lineup, roster.player("team:mine").lineup)
  -- Games that another line-up played cannot stand for this one's.
  team("mine", "club", PAIR)
  scratch.refuses("line-up of team:mine differs", table.unpack(arena))
end

function T.testLong_APlayerShootsAboutWhatTheyAreGiven()
  local name = team("given", "rival", "{ draw = 80, hit = 60 }")
  local terms = setup.terms({ red = name, yellow = name, ends = 40, seed = 1, hammer = "red" })
  local marks = { draw = { 0, 0 }, hit = { 0, 0 } }
  headless.play(state.new(terms), {}, function(played)
    local marked = grading.mark(played, played.report)
    local family = marked.grade and marks[marked.meant.removed > 0 and "hit" or "draw"] or { 0, 0 }
    family[1] = family[1] + 100 * (marked.grade or 0) / grades.FULL
    family[2] = family[2] + 1
  end)
  lu.assertAlmostEquals(marks.draw[1] / marks.draw[2], 80, 7)
  lu.assertAlmostEquals(marks.hit[1] / marks.hit[2], 60, 9)
end

local function viewWith(lineup, board)
  local data = tables.copy({ mode = "regulation", level = "elite", endsLeft = 1 }, board)
  local match = position.match(position.new(data, {}))
  match.players.red.lineup = lineup
  return views.of(referee.prepare(match))
end

local HITTER = { {}, {}, {}, { draw = 35, hit = 92 } }
local DRAWER = { {}, {}, {}, { draw = 92, hit = 35 } }

function T.testTheLastStoneIsCalledToSuitItsThrower()
  local board =
    { hammer = "red", stonesLeft = 1, stones = { { x = 0.9, y = 0.5, team = "yellow" } } }
  local function removes(lineup)
    local view = viewWith(lineup, board)
    local after, report = hogline.simulateShot(view.stones, skip.search(view), view.options)
    return deeds.of({ team = "red", before = view.stones, after = after, report = report }).removed
  end
  lu.assertEquals({ removes(HITTER), removes(DRAWER) }, { 1, 0 })
end

function T.testTheChampionKnowsWhichLastStoneASkipWouldRatherBeLeft()
  local hit = { { x = 0, y = 0, team = "yellow" } }
  local drawAgainstThree = {
    { x = 0.8, y = 0, team = "yellow" },
    { x = 0, y = 1.1, team = "yellow" },
    { x = 0, y = -1.1, team = "yellow" },
  }
  local function gainByTheHit(lineup)
    local view = viewWith(lineup, { hammer = "red", stonesLeft = 2 })
    -- These are yellow's chances, once its last stone has stopped.
    return skip.winChance(view, drawAgainstThree) - skip.winChance(view, hit)
  end
  lu.assertTrue(gainByTheHit(HITTER) > 0.05 and gainByTheHit(DRAWER) < -0.05)
end

return T
