-- Reads a view as the champion does: what kind of game this is, and what the end is worth.
local conditions = require("champion.conditions")
local hands = require("champion.hands")
local hogline = require("hogline")
local network = require("champion.network")
local stakes = require("champion.stakes")
local turn = require("champion.turn")

local judgesFor = network.load(require("champion.network-weights"))

local situation = {}

local known, latestHands = {}, nil

---Hands learn their ice as they are used, so they are kept for as long as it stays.
---@param view hogline.View
---@return champion.Hands
local function handsFor(view)
  local kept, error = latestHands, view.error
  local fit = kept
    and kept.ice == view.ice
    and kept.error.speed == error.speed
    and kept.error.broom == error.broom
  latestHands = fit and kept or hands.new(view.ice, error, view.level)
  return latestHands
end

---@param view hogline.View
---@return integer toCome stones of both teams, this one included
---@return champion.Shared
local function read(view)
  local toCome = 2 * view.stonesLeft - (view.team == view.hammer and 1 or 0)
  local perEnd = math.max(math.min((view.shotNumber + toCome) // 2 * 2, 16), toCome + toCome % 2)
  local game, ours = conditions.game(perEnd, view.blankLosesHammer), handsFor(view)
  local inputs = conditions.inputs(game, ours)
  local key = ("%d %s %s"):format(perEnd, view.blankLosesHammer, table.concat(inputs, " "))
  if not known[key] then
    local judges = judgesFor(inputs)
    known[key] = { judges = judges, scoreboard = stakes.scoreboard(judges, game) }
  end
  local lead = 2 * view.score[view.hammer] - view.score.red - view.score.yellow
  local these = known[key].scoreboard(lead, math.max(view.ends - view.endNumber, 0))
  return toCome, { judges = known[key].judges, stakes = these, hands = ours }
end

---@param view hogline.View
---@param worth? fun(points: integer, chance: number): number
---@return champion.Turn
function situation.turn(view, worth)
  local toCome, shared = read(view)
  if worth then shared.stakes = stakes.styled(shared.stakes, view.team == view.hammer, worth) end
  return turn.new(view, toCome - 1, shared)
end

---Gives our chance of winning the game, from the house that our stone leaves.
---@param view hogline.View
---@return hogline.Judge
function situation.judge(view)
  local toCome, shared = read(view)
  local payoffs = {}
  for outcome, chance in ipairs(shared.stakes.wins) do
    payoffs[outcome] = view.team == view.hammer and chance or 1 - chance
  end
  return shared.judges(toCome - 1, shared.stakes, payoffs)
end

---What the network is told besides the house.
---@param view hogline.View
---@return number[]
function situation.inputs(view)
  local toCome, shared = read(view)
  return shared.judges(toCome, shared.stakes, shared.stakes.wins).inputs
end

---The chance that the team to throw wins the game, at a glance and with no search.
---@param view hogline.View
---@return number
function situation.chance(view)
  local toCome, shared = read(view)
  local other = view.team == "red" and "yellow" or "red"
  local chance =
    hogline.judge(view.stones, other, shared.judges(toCome, shared.stakes, shared.stakes.wins))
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
