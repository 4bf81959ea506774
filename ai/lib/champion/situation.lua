-- Reads a view as the champion does: what kind of game this is, and what the end is worth.
local conditions = require("champion.conditions")
local delivery = require("champion.delivery")
local hands = require("search.hands")
local hogline = require("hogline")
local network = require("champion.network")
local stakes = require("champion.stakes")

local situation = {}

situation.handsFor = hands.keeper(delivery.technique)
situation.OTHER = { red = "yellow", yellow = "red" }

---The hands that throw each stone of an end, by the stones to come with that one: the last is first.
---@alias champion.Order champion.Hands[]

---What stays the same for a whole end.
---@class champion.Shared
---@field judges champion.Judges
---@field stakes champion.Stakes
---@field order champion.Order

---A decision whose judge runs from 0 for the worst end that we could have, to 1 for the best.
---@class champion.Situation: champion.Shared, search.Decision
---@field hands champion.Hands
---@field toCome integer stones of both teams, after this one

---What is known of one kind of game, between two line-ups.
---@class champion.Known
---@field judges table<hogline.Team, champion.Judges> by the team with the hammer
---@field scoreboard champion.Scoreboard

---A network, and what has been worked out with it.
---@class champion.Mind
---@field judgesFor fun(conditions: fun(toCome: integer): number[]): champion.Judges
---@field known table<string, champion.Known>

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
    order = shared.order,
    hands = shared.order[toCome + 1],
  }
  self.judge = situation.judge(self, shared.stakes.worth)
  return self
end

---@param view hogline.View
---@return table<hogline.Team, champion.Order> by the team with the hammer
local function ordersOf(view)
  local handsOf = {}
  local orders = { red = {}, yellow = {} }
  for team, throwers in pairs(view.throwers) do
    for stone, thrower in ipairs(throwers) do
      handsOf[thrower] = handsOf[thrower] or situation.handsFor(view, thrower)
      local later = #throwers - stone
      orders[team][2 * later + 1] = handsOf[thrower]
      orders[situation.OTHER[team]][2 * later + 2] = handsOf[thrower]
    end
  end
  return orders
end

---@param mind champion.Mind
---@param game champion.Game
---@param orders table<hogline.Team, champion.Order>
---@return champion.Known
local function knownOf(mind, game, orders)
  local red = conditions.key(orders.red)
  local yellow = conditions.key(orders.yellow)
  local key = red .. tostring(game.blankLosesHammer)
  if mind.known[key] then return mind.known[key] end
  local function judgesOf(order)
    return mind.judgesFor(function(toCome) return conditions.inputs(game, order, toCome) end)
  end
  local judges = { red = judgesOf(orders.red) }
  judges.yellow = red == yellow and judges.red or judgesOf(orders.yellow)
  mind.known[key] = { judges = judges, scoreboard = stakes.scoreboard(judges, game) }
  return mind.known[key]
end

---@param mind champion.Mind
---@param view hogline.View
---@param worth? fun(points: integer, chance: number): number a style's
---@return champion.Situation
function situation.of(mind, view, worth)
  view = hands.withThrowers(view)
  local hammer = view.hammer
  local hasHammer = view.team == hammer
  local orders = ordersOf(view)
  local known = knownOf(mind, conditions.game(#orders.red, view.blankLosesHammer), orders)
  local lead = 2 * view.score[hammer] - view.score.red - view.score.yellow
  local these = known.scoreboard(hammer, lead, math.max(view.ends - view.endNumber, 0))
  if worth then these = stakes.styled(these, hasHammer, worth) end
  local shared = { judges = known.judges[hammer], stakes = these, order = orders[hammer] }
  local self = situation.new(view, 2 * view.stonesLeft - (hasHammer and 2 or 1), shared)
  self.hands = situation.handsFor(view) --[[@as champion.Hands]]
  return self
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
