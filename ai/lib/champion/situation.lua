-- Reads a view as the champion does: which network fits this game, and what the end is worth.
local hands = require("champion.hands")
local hogline = require("hogline")
local network = require("champion.network")
local stakes = require("champion.stakes")
local turn = require("champion.turn")

local SHORT_ENDS = require("champion.weights.hammer")
local SHORT, LONG =
  network.judges(SHORT_ENDS), network.judges(require("champion.weights.regulation"))

local situation = {}

local scoreboards, latestHands = {}, nil

---@param view hogline.View
---@return integer toCome stones of both teams, this one included
---@return champion.Judges
---@return champion.Stakes
local function read(view)
  local toCome = 2 * view.stonesLeft - (view.team == view.hammer and 1 or 0)
  local perEnd = math.max(math.min((view.shotNumber + toCome) // 2 * 2, 16), toCome + toCome % 2)
  local judges = perEnd <= #SHORT_ENDS.levels and SHORT or LONG
  local key = view.blankLosesHammer and -perEnd or perEnd
  scoreboards[key] = scoreboards[key] or stakes.scoreboard(judges, perEnd, view.blankLosesHammer)
  local lead = 2 * view.score[view.hammer] - view.score.red - view.score.yellow
  return toCome, judges, scoreboards[key](lead, math.max(view.ends - view.endNumber, 0))
end

---Hands learn their ice as they are used, so they are kept for as long as it stays.
---@param view hogline.View
---@return champion.Hands
local function handsFor(view)
  local kept, error = latestHands, view.error
  local fit = kept
    and kept.ice == view.ice
    and kept.error.speed == error.speed
    and kept.error.broom == error.broom
  latestHands = fit and kept or hands.new(view.ice, error)
  return latestHands
end

---@param view hogline.View
---@return champion.Turn
function situation.turn(view)
  local toCome, judges, these = read(view)
  return turn.new(view, toCome - 1, { judges = judges, stakes = these, hands = handsFor(view) })
end

---The chance that the team to throw wins the game, at a glance and with no search.
---@param view hogline.View
---@return number
function situation.chance(view)
  local toCome, judges, these = read(view)
  local other = view.team == "red" and "yellow" or "red"
  local chance = hogline.judge(view.stones, other, judges(toCome, these, these.wins))
  return view.team == view.hammer and chance or 1 - chance
end

---Our chance of winning once we have made a choice that the rules offer.
---@param view hogline.View
---@param choice hogline.Choice
---@return number
function situation.chanceAfter(view, choice)
  local later = setmetatable({ stones = choice.stones, hammer = choice.hammer }, { __index = view })
  if choice.hammer then later.team = choice.hammer == "red" and "yellow" or "red" end
  local chance = situation.chance(later)
  return later.team == view.team and chance or 1 - chance
end

return situation
