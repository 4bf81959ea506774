-- What a player is told of a match. No view is made anywhere else.
local execution = require("turn.execution")
local facts = require("players.facts")
local scorer = require("match.scorer")
local state = require("match.state")
local throwers = require("turn.throwers")

local view = {}

---@param match Match
---@param knobs? table<string, number> those that have been set, of the opponent that is asked
---@return Facts
function view.facts(match, knobs)
  local team = state.actor(match)
  local level = match.level
  return {
    stones = match.stones,
    team = team,
    iceKnobs = state.knobs(match),
    knobs = knobs,
    hammer = match.hammer,
    score = match.score,
    endNumber = math.max(match.endNumber, 1),
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesLeft = math.max(state.stonesLeft(match, team), 1),
    stonesPerTeam = match.stonesPerTeam,
    lineups = { red = throwers.lineup(match, "red"), yellow = throwers.lineup(match, "yellow") },
    topSpeed = execution.topSpeed(match),
    options = { protect = match.options.protect or {}, hog = match.options.hog },
    noTick = match.options.noTick or {},
    level = {
      name = level.name,
      badShare = level.badShare,
      badScale = level.badScale,
      badLine = level.badLine,
      peelWeight = level.peelWeight,
      peelLine = level.peelLine,
      weightDoubt = level.weightDoubt,
      lineDoubt = level.lineDoubt,
    },
    isLastStoneDraw = state.inLastStoneDraw(match) or nil,
    rules = match.rules.name,
    ownScoring = scorer.describe(match),
    blankLosesHammer = match.blankLosesHammer,
    question = state.question(match),
  }
end

view.open = facts.open

---For code in this process.
---@param match Match
---@param opponent? Opponent whose knobs it is to have
---@param knobs? table<string, number> those of them that have been set
---@return hogline.View
function view.of(match, opponent, knobs) return facts.open(view.facts(match, knobs), opponent) end

return view
