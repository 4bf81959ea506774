-- Finds what calls are really worth, for sections/calls.lua to set beside what `analyse --call` says.
-- ./run run tests/bench/playouts.lua FILE.jsonl FIRST-SEED LAST-SEED [STONES]
-- Each seed makes a position. Its call is thrown many times, and the champion plays each end out through real
-- turns, with its whole search and its own sweepers. After a kill, the same command carries on.
local answers = require("players.sandbox.answers")
local calls = require("match.calls")
local chance = require("base.chance")
local headless = require("turn.headless")
local inline = require("players.kinds.inline")
local journal = require("base.journal")
local json = require("base.json")
local luck = require("analysis.luck")
local numbers = require("base.numbers")
local position = require("store.position")
local referee = require("match.referee")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local testing = require("hogline.testing")
local view = require("turn.view")

local SIXTIES = { { draw = 60, hit = 60 } }
local SETTINGS = {
  { mode = "hammer", level = "league" },
  { mode = "regulation", level = "elite" },
  { mode = "doubles", level = "elite" },
  { mode = "regulation", level = "league" },
  { mode = "regulation", level = "league", red = SIXTIES },
}
-- That are thrown for each call, in all of its play-outs.
local STONES = tonumber(arg[4]) or 280

local champion = testing.opponent("champion")
local rival = testing.opponent("rival")

local function seated(match, opponent)
  match.players = tables.copy(match.players)
  for team, player in pairs(match.players) do
    local own = inline.player(player.name, answers.begin("", opponent))
    match.players[team] = tables.copy(own, { lineup = player.lineup })
  end
  return headless.begin(match, {})
end

---Part of the way through an end of a close game. The last stones are likelier, since those are argued about.
local function positionFor(seed)
  local function pick(key, count) return math.floor(count * chance.uniform(seed, key)) end
  local setting = SETTINGS[seed % #SETTINGS + 1]
  local terms =
    setup.terms({ mode = setting.mode, level = setting.level, seed = seed, hammer = "red" })
  terms.players.red.lineup = setting.red
  local stones = 2 * terms.mode.stonesPerTeam
  local toCome = math.min(pick(1, stones), pick(2, stones) + pick(6, 4)) + 1
  local match = state.new(tables.copy(terms, { hammer = state.TEAMS[pick(3, 2) + 1] }))
  match.endNumber = match.ends - math.max(pick(4, 4) - 1, 0)
  match.score = { red = 4, yellow = 2 + pick(5, 5) }
  match.mode = tables.copy(terms.mode, { runOutOfStones = false })
  match.conditions = nil
  local game = seated(match, seed % 3 == 0 and champion or rival)
  while referee.prepare(match).state == "deciding" or match.shotNumber <= stones - toCome do
    headless.step(game, true)
  end
  match.mode = terms.mode
  for _, stone in ipairs(match.stones) do
    stone.x = numbers.round(stone.x, 3)
    stone.y = numbers.round(stone.y, 3)
  end
  local board = position.of(match)
  board.teams = { red = setting.red and board.teams.red }
  return board
end

---@return number the thrower's chance of winning once the end has been played out, less its luck
local function playOut(board, call, seed)
  local match = position.match(board)
  local team = state.thrower(match)
  local first = match.shotNumber
  local forced = tables.copy(champion)
  function forced.chooseShot(seen)
    if seen.shotNumber > first then return champion.chooseShot(seen) end
    return tables.copy(call, { considered = { tables.copy(call, { sweep = { { 0, 1 } } }) } })
  end
  match.seed = seed
  local game = seated(match, forced)
  local redsLuck = 0
  while match.state ~= "scored" and match.state ~= "over" do
    redsLuck = luck.add(redsLuck, headless.step(game, true).turn)
  end
  local won = match.winner == team and 1 or 0
  if match.state == "scored" then
    if referee.prepare(match).state == "deciding" then
      state.moveOn(match, { action = "forfeit" }, {})
    end
    won = skip.winChance(view.of(match))
    if state.thrower(match) ~= team then won = 1 - won end
  end
  return won - (team == "red" and redsLuck or -redsLuck)
end

local function meanOf(samples)
  local mean, scatter = numbers.scatter(samples)
  local variance = scatter / (#samples - 1)
  return { mean = numbers.round(mean, 4), error = numbers.round(math.sqrt(variance / #samples), 4) }
end

local function caseFor(seed)
  math.randomseed(seed)
  local board = positionFor(seed)
  local match = referee.prepare(position.match(board))
  -- Every fourth position has a call from each, so that the gap between two is checked too.
  local callers = seed % 4 == 0 and { champion, rival } or { seed % 2 == 0 and champion or rival }
  local case = { seed = seed, ends = math.max(STONES // board.toCome, 2), wins = {} }
  local samples = {}
  for i, caller in ipairs(callers) do
    local called = caller.chooseShot(view.of(match, caller))
    board.calls[i] = tables.copy(calls.throwable(called), { turn = called.turn })
    samples[i] = {}
    for round = 1, case.ends do
      samples[i][round] = playOut(board, board.calls[i], 1000 * seed + round)
    end
    case.wins[i] = meanOf(samples[i])
  end
  local gaps = {}
  for round, sample in ipairs(samples[2] or {}) do
    gaps[round] = samples[1][round] - sample
  end
  case.gap = gaps[1] and meanOf(gaps)
  case.position = position.data(board)
  return case
end

collectgarbage("generational")
local file <close> = journal.take(arg[1], print)
journal.begin(file, '{"hogline":"playouts"}')
local done = {}
for seed in journal.reader(arg[1]), function(case) return case.seed or 0 end do
  done[seed] = true
end
for seed = tonumber(arg[2]), tonumber(arg[3]) do
  if not done[seed] then file.append(json.encode(caseFor(seed), { "seed" }) .. "\n") end
end
