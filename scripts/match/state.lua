-- A match, as plain data, and how verdicts move it on. It decides nothing: see referee.lua.
local chance = require("base.chance")
local conditions = require("match.conditions")
local hogline = require("hogline")
local ices = require("match.ices")
local rotation = require("curling.rotation")
local tables = require("base.tables")

local state = {}

---@type hogline.Team[]
state.TEAMS = { "red", "yellow" }
---@type table<hogline.Team, hogline.Team>
state.OTHER = { red = "yellow", yellow = "red" }
-- Whatever the rules say, no game goes on past this.
state.LAST_END = 119
-- The last-stone draw is played as an end before the first: a stone with each turn, or in a short game just one.
local DRAW_END = 0
-- Metres: what a last-stone draw counts if it misses the house.
state.MISSED_DRAW = 1.996

---@class Terms
---@field mode Mode
---@field modeFile Entry
---@field rules RulesFile
---@field level Level
---@field levelFile? Entry
---@field scenario? integer
---@field iceFile Entry
---@field knobs hogline.Knobs
---@field players table<hogline.Team, Player>
---@field ends integer
---@field seed integer
---@field errorScale number of the opponents' throws, against the mode's own
---@field hammer? hogline.Team in the first end; otherwise a toss
---@field occasion? string its round, if it is part of a bonspiel
---@field inherited? integer how many of its plays were made in another game, which this took over
---@field isChart? boolean it was played on ice, and no play has a shot
---@field title? string a chart's
---@field date? string

---Its tables are replaced and never changed, except `plays`, so a shallow copy is a snapshot.
---@class Match: Terms
---@field state "starting"|"throwing"|"deciding"|"scored"|"over"
---@field hammer hogline.Team
---@field endNumber integer
---@field shotNumber integer of the next stone in this end, from 1
---@field stonesPerTeam integer in this end, whatever the mode has been edited to since
---@field stones hogline.Stone[] while a throw is being decided on, as they were before it
---@field lying? hogline.Stone[] and then, as it left them
---@field options StoneRules for the next stone
---@field verdict? Verdict the latest
---@field opening? Verdict that set this end up, until its first play
---@field blankLosesHammer? boolean
---@field conditions? Conditions
---@field draws? table<hogline.Team, number[]> the last-stone draw, in metres
---@field results hogline.EndResult[] of finished ends
---@field score hogline.Points
---@field faults hogline.Points
---@field start Terms as they were at first
---@field plays Play[]
---@field isFromLog? boolean another program played its stones
---@field isUnseen? boolean nobody charted where its stones lie now, and it has none
---@field chartFile? string in the games folder, in which it can be charted further
---@field isForeseen? boolean it is only how a game would stand
---@field winner? hogline.Team
---@field finish? "played"|"conceded"|"forfeited"|"outOfStones"

---@param match Match
---@return Scenario
function state.scenario(match)
  return (match.mode.scenarios or {})[match.scenario or 1] or { name = "" }
end

---@param match Match
---@return hogline.Stone[] those that the end starts with, unless the rules say otherwise
function state.firstStones(match) return match.endNumber == 1 and state.scenario(match).stones or {} end

---@param terms Terms
---@return Match
function state.new(terms)
  local match = tables.copy(terms) --[[@as Match]]
  match.state, match.endNumber, match.shotNumber, match.start = "starting", 1, 1, tables.copy(terms)
  match.stones, match.stonesPerTeam, match.options = {}, terms.mode.stonesPerTeam, {}
  match.score, match.faults = { red = 0, yellow = 0 }, { red = 0, yellow = 0 }
  match.plays, match.results, match.conditions = {}, {}, conditions.new(terms)
  local lastStone = state.scenario(match).lastStone
  match.hammer = lastStone
    or terms.hammer
    or chance.uniform(terms.seed, chance.TOSS) < 0.5 and "red"
    or "yellow"
  if lastStone then
    match.shotNumber = 2 * match.stonesPerTeam
  elseif match.mode.lastStoneDraw or match.level.drawForHammer then
    match.state, match.endNumber, match.stonesPerTeam =
      "throwing", DRAW_END, match.mode.lastStoneDraw and 2 or 1
    match.draws = { red = {}, yellow = {} }
  end
  return match
end

---@param match Match
---@return hogline.Knobs that the next stone is thrown on, so far as the teams can read them
function state.knobs(match)
  return ices.scaled(
    ices.under(match.knobs, match.options.ice),
    match.conditions and match.conditions.read
  )
end

---@param match Match
---@return hogline.Knobs as they really are
function state.actualKnobs(match)
  return ices.scaled(
    ices.under(match.knobs, match.options.ice),
    match.conditions and match.conditions.actual
  )
end

---@param match Match
---@return hogline.Ice
function state.ice(match) return ices.build(state.knobs(match)) end

---What to pass to the engine so that it applies this stone's rules.
---@param match Match
---@return hogline.ShotOptions
function state.shotOptions(match)
  return { ice = state.ice(match), protect = match.options.protect or {}, hog = match.options.hog }
end

---The same for a batch, in which the engine can also apply the no-tick rule.
---@param match Match
---@return hogline.ShotOptions
function state.batchOptions(match)
  return tables.copy(state.shotOptions(match), { noTick = match.options.noTick })
end

---What a shot really does.
---@param match Match
---@param shot hogline.Shot
---@param path? number seconds between the points of the report's path
---@return hogline.Stone[] after
---@return hogline.Report
function state.simulate(match, shot, path)
  local options = tables.copy(
    state.shotOptions(match),
    { ice = ices.build(state.actualKnobs(match)), path = path }
  )
  return hogline.simulateShot(match.stones, shot, options)
end

---Whether a shot, thrown exactly and unswept, would disturb what is protected.
---@param match Match
---@param shot hogline.Shot
---@return boolean
function state.wouldFoul(match, shot)
  return hogline.simulateMany(match.stones, { shot }, state.batchOptions(match)):foul(1)
end

---@param match Match
---@return boolean
function state.inLastStoneDraw(match) return match.endNumber == DRAW_END end

---A chart may have gaps, or stop between an end's last stone and its score.
---@param match Match
---@return boolean whether a stone is about to be thrown, and it is known where the others lie
function state.isCallable(match)
  local hasStone = match.shotNumber <= 2 * match.stonesPerTeam
  return match.state == "throwing" and hasStone and not match.isUnseen
end

---@param match Match
---@return integer? turn the one that must be thrown
function state.requiredTurn(match)
  return state.inLastStoneDraw(match) and (match.shotNumber <= 2 and 1 or -1) or nil
end

---The team with the hammer throws second, and so last.
---@param match Match
---@return hogline.Team
function state.thrower(match)
  return match.shotNumber % 2 == 0 and match.hammer or state.OTHER[match.hammer]
end

---@param match Match
---@return Member who throws the next stone
function state.member(match)
  local lineup = match.players[state.thrower(match)].lineup or { {} }
  return lineup[rotation.place(match.shotNumber, match.stonesPerTeam, #lineup)]
end

---@param match Match
---@return hogline.Question?
function state.question(match) return match.state == "deciding" and match.verdict.question or nil end

---The team that the game is waiting for.
---@param match Match
---@return hogline.Team
function state.actor(match)
  return match.state == "deciding" and match.verdict.question.team or state.thrower(match)
end

---Counts the stone about to be thrown.
---@param match Match
---@param team hogline.Team
---@return integer
function state.stonesLeft(match, team)
  if match.state == "scored" or match.state == "over" then return 0 end
  local nextShot = match.shotNumber + (match.lying and 1 or 0)
  return math.max(match.stonesPerTeam - (nextShot - (team == match.hammer and 1 or 0)) // 2, 0)
end

---@param match Match
---@param team hogline.Team
---@return number metres
function state.drawTotal(match, team)
  return (match.draws[team][1] or 0) + (match.draws[team][2] or 0)
end

---The closer total wins, then the closest single stone, and then the toss stands.
---@param match Match
---@return hogline.Team
local function drawWinner(match)
  local holder, other = match.hammer, state.OTHER[match.hammer]
  local gain = state.drawTotal(match, holder) - state.drawTotal(match, other)
  if gain == 0 then
    gain = math.min(table.unpack(match.draws[holder])) - math.min(table.unpack(match.draws[other]))
  end
  return gain > 0 and other or holder
end

---@param match Match
---@param stone? hogline.Stone
local function measureDraw(match, stone)
  local metres = stone and hogline.inHouse(stone) and hogline.distanceFromTee(stone)
    or state.MISSED_DRAW
  match.draws = tables.deepCopy(match.draws)
  table.insert(match.draws[state.thrower(match)], metres)
  match.shotNumber = match.shotNumber + 1
  if match.shotNumber > 2 * match.stonesPerTeam then
    match.state, match.verdict = "scored", { hammer = drawWinner(match) }
  end
end

---@param match Match
---@param verdict Verdict
function state.open(match, verdict)
  match.state, match.stones =
    verdict.question and "deciding" or "throwing", verdict.stones or state.firstStones(match)
  match.verdict, match.opening, match.blankLosesHammer = verdict, verdict, verdict.blankLosesHammer
  match.options = {}
  match.isUnseen = nil
end

---A team that forfeits its say makes the first choice.
---@param match Match
---@param action string
---@return hogline.Choice?
function state.choice(match, action)
  local choices = match.state == "deciding" and match.verdict.question.choices or {}
  return action == "forfeit" and choices[1] or tables.find(choices, "name", action)
end

---Takes the stones as a play and its verdict leave them, and goes on to the next.
---@param match Match
---@param play Play
---@param verdict Verdict
function state.moveOn(match, play, verdict)
  local choice = state.choice(match, play.action) or { name = "" }
  local placesStones = match.state == "deciding" and not match.lying
  match.stones = verdict.stones or choice.stones or play.after or match.stones
  match.isUnseen = verdict.isUnseen
  match.shotNumber = match.shotNumber + (placesStones and 0 or 1)
  match.state, match.hammer, match.lying, match.options =
    "throwing", choice.hammer or match.hammer, nil, {}
end

---@param match Match
---@param points hogline.Points
function state.score(match, points)
  local result = { hammer = match.hammer, red = points.red, yellow = points.yellow }
  match.state, match.results = "scored", tables.copy(match.results, { [match.endNumber] = result })
  match.score = { red = match.score.red + points.red, yellow = match.score.yellow + points.yellow }
end

---@param match Match
---@param play Play with its verdict
function state.apply(match, play)
  local verdict, team = play.verdict or {}, play.by or state.actor(match)
  if play.action == "forfeit" or play.fault then
    match.faults = tables.copy(match.faults, { [team] = match.faults[team] + 1 })
  end
  match.opening = nil
  if match.conditions and play.shot then match.conditions = conditions.afterStone(match) end
  if play.action == "concede" then
    match.state, match.finish, match.winner, match.verdict =
      "over", play.fault and "forfeited" or "conceded", state.OTHER[team], verdict
    return
  end
  if state.inLastStoneDraw(match) then return measureDraw(match, play.after and play.after[1]) end
  if verdict.question then
    match.state, match.lying = "deciding", play.after
  else
    state.moveOn(match, play, verdict)
  end
  match.verdict = verdict
  if verdict.points then state.score(match, verdict.points) end
  if verdict.finish then
    local lead = match.score.red - match.score.yellow
    match.state, match.finish = "over", verdict.finish
    match.winner = lead > 0 and "red" or lead < 0 and "yellow" or nil
  end
end

---@param match Match
function state.nextEnd(match)
  match.state, match.endNumber, match.shotNumber = "starting", match.endNumber + 1, 1
  match.hammer, match.verdict = match.verdict.hammer, nil
  match.stones, match.stonesPerTeam = {}, match.mode.stonesPerTeam
  if match.conditions and match.endNumber > 1 then match.conditions = conditions.afterEnd(match) end
end

---@class MatchResult
---@field winner? hogline.Team
---@field score hogline.Points
---@field ends hogline.EndResult[]
---@field faults hogline.Points
---@field finish? string
---@field players table<hogline.Team, string>
---@field mode string
---@field ice string
---@field seed integer
---@field level string

---@param match Match
---@return MatchResult
function state.result(match)
  return {
    winner = match.winner,
    score = match.score,
    ends = match.results,
    faults = match.faults,
    finish = match.finish,
    players = { red = match.players.red.name, yellow = match.players.yellow.name },
    mode = match.modeFile.name,
    ice = match.iceFile.name,
    seed = match.seed,
    level = match.level.name,
  }
end

return state
