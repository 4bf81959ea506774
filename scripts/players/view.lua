-- What an opponent is told. Its process turns `knobs` into `ice` and `options.ice`.
local execution = require("match.execution")
local state = require("match.state")

local view = {}

---@class Facts: hogline.View
---@field ice? hogline.Ice
---@field knobs hogline.Knobs

---@param match Match
---@return Facts
function view.of(match)
  local team = state.actor(match)
  return {
    stones = match.stones,
    team = team,
    knobs = state.knobs(match),
    hammer = match.hammer,
    score = match.score,
    endNumber = math.max(match.endNumber, 1),
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesLeft = math.max(state.stonesLeft(match, team), 1),
    error = execution.spread(match),
    options = { protect = match.options.protect or {}, hog = match.options.hog },
    noTick = match.options.noTick or {},
    rules = match.rules.name,
    blankLosesHammer = match.blankLosesHammer,
    question = state.question(match),
  }
end

return view
