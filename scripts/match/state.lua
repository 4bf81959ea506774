-- The rules of a match. A match is plain data, and only these functions change it.
local chance = require("base.chance")
local guards = require("rules.lib.zone")
local hogline = require("hogline")
local ices = require("match.ices")

local rules = {}

rules.TEAMS = { "red", "yellow" }
rules.OTHER = { red = "yellow", yellow = "red" }
-- Two opponents that always blank would otherwise play for ever.
rules.MOST_EXTRA_ENDS = 20
-- The last-stone draw is played as an end before the first, of one stone with each turn.
local DRAW_END, DRAW_STONES = 0, 2
-- Metres: what a last-stone draw counts if it misses the house.
local MISSED_DRAW = 1.996

---@class EndResult
---@field hammer hogline.Team
---@field red integer
---@field yellow integer

---@class Match: Terms
---@field state "throwing"|"deciding"|"scored"|"over"
---@field hammer hogline.Team
---@field endNumber integer
---@field shotNumber integer of the next stone in this end, from 1
---@field stonesPerTeam integer in this end, whatever the mode has been edited to since
---@field stones hogline.Stone[]
---@field ticked? hogline.Stone[] while deciding: the position if the tick stands
---@field draws? table<hogline.Team, number[]> the last-stone draw, in metres
---@field results EndResult[] of finished ends
---@field score table<hogline.Team, integer>
---@field faults table<hogline.Team, integer>
---@field start Terms as they were at first
---@field plays Play[]
---@field winner? hogline.Team
---@field finish? "played"|"conceded"|"outOfStones"

---@param match Match
---@return Scenario
function rules.scenario(match)
  return (match.mode.scenarios or {})[match.scenario or 1] or { name = "" }
end

---@param terms Terms
---@return Match
function rules.newMatch(terms)
  local match = {
    state = "throwing",
    endNumber = 1,
    shotNumber = 1,
    start = terms,
    plays = {},
    results = {},
    score = { red = 0, yellow = 0 },
    faults = { red = 0, yellow = 0 },
    hammer = chance.uniform(terms.seed, chance.TOSS) < 0.5 and "red" or "yellow",
  }
  for name, value in pairs(terms) do
    match[name] = value
  end
  local scenario = rules.scenario(match)
  match.stones, match.stonesPerTeam = scenario.stones or {}, match.mode.stonesPerTeam
  if scenario.lastStone then
    match.hammer, match.shotNumber = scenario.lastStone, 2 * match.mode.stonesPerTeam
  elseif match.mode.lastStoneDraw then
    match.stonesPerTeam = DRAW_STONES
    match.endNumber, match.stones, match.draws = DRAW_END, {}, { red = {}, yellow = {} }
  end
  return match
end

---@param match Match
---@return hogline.Ice
function rules.ice(match) return ices.build(match.knobs) end

---@param match Match
---@return boolean
function rules.inLastStoneDraw(match) return match.endNumber == DRAW_END end

---@param match Match
---@return integer? turn the one that must be thrown
function rules.requiredTurn(match)
  return rules.inLastStoneDraw(match) and (match.shotNumber <= 2 and 1 or -1) or nil
end

---The team with the hammer throws second, and so last.
---@param match Match
---@return hogline.Team
function rules.thrower(match)
  return match.shotNumber % 2 == 0 and match.hammer or rules.OTHER[match.hammer]
end

---The team that the game is waiting for.
---@param match Match
---@return hogline.Team
function rules.actor(match)
  return match.state == "deciding" and rules.OTHER[rules.thrower(match)] or rules.thrower(match)
end

---Counts the stone about to be thrown.
---@param match Match
---@param team hogline.Team
---@return integer
function rules.stonesLeft(match, team)
  if match.state == "scored" or match.state == "over" then return 0 end
  local nextShot = match.shotNumber + (match.state == "deciding" and 1 or 0)
  return math.max(match.stonesPerTeam - (nextShot - (team == match.hammer and 1 or 0)) // 2, 0)
end

---The guards that the next stone must respect.
---@param match Match
---@return integer[] ids that may not be put out of play
---@return integer[] ids that may not be moved off the centre line
function rules.protectedGuards(match)
  if match.shotNumber > (match.mode.protectedStones or 0) then return {}, {} end
  local all, centre = guards.of(match.stones, rules.OTHER[rules.thrower(match)])
  return all, match.mode.noTick and centre or {}
end

---What to pass to the engine so that it applies this stone's rules.
---@param match Match
---@return hogline.ShotOptions
function rules.shotOptions(match)
  return {
    ice = rules.ice(match),
    protect = (rules.protectedGuards(match)),
    hog = match.mode.strictHog and "strict" or nil,
  }
end

---Whether a shot, thrown exactly and unswept, would break a guard rule.
---@param match Match
---@param shot hogline.Shot
---@return boolean
function rules.wouldFoul(match, shot)
  local protected, centre = rules.protectedGuards(match)
  if #protected == 0 then return false end
  local after, report = hogline.simulateShot(match.stones, shot, rules.shotOptions(match))
  return report.foul or guards.ticked(centre, after)
end

---@param match Match
---@param finish string
---@param winner? hogline.Team whoever leads, if left out
local function endGame(match, finish, winner)
  local lead = match.score.red - match.score.yellow
  match.state, match.finish = "over", finish
  match.winner = winner or lead > 0 and "red" or lead < 0 and "yellow" or nil
end

---Whether the trailing team could not tie even if every stone that it has counted.
---@param match Match
---@return boolean
local function isOutOfStones(match)
  local trailing = match.score.red < match.score.yellow and "red" or "yellow"
  local most = rules.stonesLeft(match, trailing)
    + math.max(match.ends - match.endNumber, 0) * match.mode.stonesPerTeam
  for _, stone in ipairs(match.state == "throwing" and match.stones or {}) do
    if stone.team == trailing then most = most + 1 end
  end
  return most < math.abs(match.score.red - match.score.yellow)
end

---@param match Match
---@param count? table<hogline.Team, integer>
local function scoreEnd(match, count)
  local scorer, points = hogline.scoreEnd(match.stones)
  local result = { hammer = match.hammer } ---@type table<string, any>
  for _, team in ipairs(rules.TEAMS) do
    result[team] = count and count[team] or team == scorer and points or 0
    match.score[team] = match.score[team] + result[team]
  end
  match.results[match.endNumber], match.state = result, "scored"

  local extraEnds = match.endNumber - match.ends
  local decided = match.score.red ~= match.score.yellow or extraEnds >= rules.MOST_EXTRA_ENDS
  if extraEnds >= 0 and decided or rules.scenario(match).lastStone then endGame(match, "played") end
end

---@param match Match
---@param stone? hogline.Stone
local function measureDraw(match, stone)
  table.insert(
    match.draws[rules.thrower(match)],
    stone and hogline.inHouse(stone) and hogline.distanceFromTee(stone) or MISSED_DRAW
  )
  match.shotNumber = match.shotNumber + 1
  if match.shotNumber > 2 * DRAW_STONES then match.state = "scored" end
end

---@param match Match
---@param stones hogline.Stone[]
---@param count? table<hogline.Team, integer>
local function moveOn(match, stones, count)
  match.state, match.stones, match.ticked, match.shotNumber =
    "throwing", stones, nil, match.shotNumber + 1
  if match.shotNumber > 2 * match.stonesPerTeam then scoreEnd(match, count) end
  if match.mode.runOutOfStones and match.state ~= "over" and isOutOfStones(match) then
    endGame(match, "outOfStones")
  end
end

---Takes the position after a stone. A tick leaves the other team with a decision to make.
---@param match Match
---@param after hogline.Stone[]
---@param count? table<hogline.Team, integer> the end's score, if someone else has measured it
function rules.finishShot(match, after, count)
  if rules.inLastStoneDraw(match) then
    measureDraw(match, after[1])
  elseif guards.ticked(select(2, rules.protectedGuards(match)), after) then
    match.state, match.ticked = "deciding", after
  else
    moveOn(match, after, count)
  end
end

---@param match Match that is deciding
---@param letStand boolean otherwise the stones go back, and the thrown one is removed
function rules.decideTick(match, letStand) moveOn(match, letStand and match.ticked or match.stones) end

---The team that was to act loses its stone, or its say about a tick.
---@param match Match
function rules.forfeit(match)
  local team = rules.actor(match)
  match.faults[team] = match.faults[team] + 1
  if match.state == "deciding" then return rules.decideTick(match, false) end
  rules.finishShot(match, match.stones)
end

---The team whose turn it is gives up.
---@param match Match
function rules.concede(match) endGame(match, "conceded", rules.OTHER[rules.thrower(match)]) end

---@param match Match
---@param team hogline.Team
---@return number metres
function rules.drawTotal(match, team)
  return (match.draws[team][1] or 0) + (match.draws[team][2] or 0)
end

---The team that scored gives up the hammer, and after a blank it stays where it was. The closer
---last-stone draw wins it, and on a tie the toss stands.
---@param match Match
---@return hogline.Team
function rules.nextHammer(match)
  local holder, other = match.hammer, rules.OTHER[match.hammer]
  if rules.inLastStoneDraw(match) then
    return rules.drawTotal(match, other) < rules.drawTotal(match, holder) and other or holder
  end
  return match.results[match.endNumber][holder] > 0 and other or holder
end

---@param match Match
function rules.nextEnd(match)
  match.hammer, match.stones =
    rules.nextHammer(match), rules.inLastStoneDraw(match) and rules.scenario(match).stones or {}
  match.state, match.endNumber, match.shotNumber = "throwing", match.endNumber + 1, 1
  match.stonesPerTeam = match.mode.stonesPerTeam
end

return rules
