-- Reads a view as the champion does: which network fits this game, and what the end is worth.
local hands = require("champion.hands")
local stakes = require("champion.stakes")
local turn = require("champion.turn")

local WEIGHTS = {
  hammer = require("champion.weights.hammer"),
  regulation = require("champion.weights.regulation"),
}

local situation = {}

local scoreboards = {}

---@param view hogline.View
---@return integer toCome stones of both teams, this one included
---@return champion.Weights
---@return champion.Stakes
local function read(view)
  local toCome = 2 * view.stonesLeft - (view.team == view.hammer and 1 or 0)
  local perEnd = math.max(math.min((view.shotNumber + toCome) // 2 * 2, 16), toCome + toCome % 2)
  local weights = perEnd <= #WEIGHTS.hammer.levels and WEIGHTS.hammer or WEIGHTS.regulation
  scoreboards[perEnd] = scoreboards[perEnd] or stakes.scoreboard(weights, perEnd)
  local lead = 2 * view.score[view.hammer] - view.score.red - view.score.yellow
  return toCome, weights, scoreboards[perEnd](lead, math.max(view.ends - view.endNumber, 0))
end

---@param view hogline.View
---@return champion.Turn
function situation.turn(view)
  local toCome, weights, these = read(view)
  return turn.new(
    view,
    toCome - 1,
    { weights = weights, stakes = these, hands = hands.new(view.ice, view.error) }
  )
end

---The chance that the team to throw wins the game, at a glance and with no search.
---@param view hogline.View
---@return number
function situation.chance(view)
  local toCome, weights, these = read(view)
  local chance =
    stakes.expected(turn.predictor(weights, toCome, these, view.hammer)(view.stones), these.wins)
  return view.team == view.hammer and chance or 1 - chance
end

return situation
