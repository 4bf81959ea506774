-- What an opponent is told. Its process turns `knobs` into `ice` and `options.ice`, and `ownKnobs` into
-- `knobs`.
local execution = require("match.execution")
local state = require("match.state")

local view = {}

---@class Facts: hogline.View
---@field ice? hogline.Ice
---@field knobs hogline.Knobs
---@field ownKnobs? table<string, number>

---@param match Match
---@param knobs? table<string, number> those that have been set, of the opponent that is asked
---@return Facts
function view.of(match, knobs)
  local team, level = state.actor(match), match.level
  return {
    stones = match.stones,
    team = team,
    knobs = state.knobs(match),
    ownKnobs = knobs,
    hammer = match.hammer,
    score = match.score,
    endNumber = math.max(match.endNumber, 1),
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesLeft = math.max(state.stonesLeft(match, team), 1),
    error = execution.spread(match),
    options = { protect = match.options.protect or {}, hog = match.options.hog },
    noTick = match.options.noTick or {},
    level = {
      name = level.name,
      badShare = level.badShare,
      badScale = level.badScale,
      weightDoubt = level.weightDoubt,
      lineDoubt = level.lineDoubt,
    },
    isLastStoneDraw = state.inLastStoneDraw(match) or nil,
    rules = match.rules.name,
    blankLosesHammer = match.blankLosesHammer,
    question = state.question(match),
  }
end

return view
