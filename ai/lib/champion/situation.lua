-- Reads a view as the champion does: what kind of game this is, and what the end is worth.
local conditions = require("champion.conditions")
local delivery = require("champion.delivery")
local hands = require("search.hands")
local hogline = require("hogline")
local network = require("champion.network")
local stakes = require("champion.stakes")

local handsFor = hands.keeper(delivery.technique)

local situation = {}

situation.OTHER = { red = "yellow", yellow = "red" }

---What stays the same for a whole end.
---@class champion.Shared
---@field judges champion.Judges
---@field stakes champion.Stakes
---@field hands champion.Hands

---A decision whose judge runs from 0 for the worst end that we could have, to 1 for the best.
---@class champion.Situation: champion.Shared, search.Decision
---@field hands champion.Hands
---@field toCome integer stones of both teams, after this one

---A network, and what has been worked out with it.
---@class champion.Mind
---@field judgesFor fun(conditions: number[]): champion.Judges
---@field known table<string, table> the judges and the scoreboard, for each kind of game that has been met

---@param weights champion.Weights
---@return champion.Mind
function situation.mind(weights) return { judgesFor = network.load(weights), known = {} } end

---@param self champion.Situation
---@param hammers number[] what each outcome is worth to the team with the hammer, from 0 to 1
---@return hogline.Judge of what the house that our stone leaves is worth to us
function situation.judge(self, hammers)
  local payoffs = {}
  for outcome, worth in ipairs(hammers) do
    payoffs[outcome] = self.view.team == self.view.hammer and worth or 1 - worth
  end
  return self.judges(self.toCome, self.stakes, payoffs)
end

---@param view hogline.View|table
---@param toCome integer
---@param shared champion.Shared
---@return champion.Situation
function situation.new(view, toCome, shared)
  local self = {
    view = view,
    toCome = toCome,
    judges = shared.judges,
    stakes = shared.stakes,
    hands = shared.hands,
  }
  self.judge = situation.judge(self, shared.stakes.worth)
  return self
end

---@param mind champion.Mind
---@param view hogline.View
---@param worth? fun(points: integer, chance: number): number a style's
---@return champion.Situation
function situation.of(mind, view, worth)
  local known = mind.known
  local hasHammer = view.team == view.hammer
  local left = 2 * view.stonesLeft - (hasHammer and 1 or 0)
  local perEnd = math.max(math.min((view.shotNumber + left) // 2 * 2, 16), left + left % 2)
  local game = conditions.game(perEnd, view.blankLosesHammer)
  local ours = handsFor(view) --[[@as champion.Hands]]
  local inputs = conditions.inputs(game, ours)
  local key = ("%d %s %s"):format(perEnd, view.blankLosesHammer, table.concat(inputs, " "))
  if not known[key] then
    local judges = mind.judgesFor(inputs)
    known[key] = { judges = judges, scoreboard = stakes.scoreboard(judges, game) }
  end
  local lead = 2 * view.score[view.hammer] - view.score.red - view.score.yellow
  local these = known[key].scoreboard(lead, math.max(view.ends - view.endNumber, 0))
  if worth then these = stakes.styled(these, hasHammer, worth) end
  return situation.new(view, left - 1, { judges = known[key].judges, stakes = these, hands = ours })
end

---@param self champion.Situation
---@return number how much of the chance of winning the game hangs on this end
function situation.span(self)
  local wins = self.stakes.wins
  return math.max(table.unpack(wins)) - math.min(table.unpack(wins))
end

---@param self champion.Situation
---@return hogline.Judge of the hammer's chance of winning before our stone, as the other team sees the house
function situation.glance(self) return self.judges(self.toCome + 1, self.stakes, self.stakes.wins) end

---The chance that the team to throw wins the game, at a glance and with no search.
---@param mind champion.Mind
---@param view hogline.View
---@return number
function situation.chance(mind, view)
  local glance = situation.glance(situation.of(mind, view))
  local chance = hogline.judge(view.stones, situation.OTHER[view.team], glance)
  return view.team == view.hammer and chance or 1 - chance
end

return situation
