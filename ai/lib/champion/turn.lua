-- One stone to throw: where the end stands, and what each result of the throw would be worth.
local features = require("champion.features")
local hands = require("champion.hands")
local hogline = require("hogline")
local network = require("champion.network")
local skip = require("skip")
local stakes = require("champion.stakes")

local BIGGEST_END, SHEET = network.BIGGEST_END, hogline.SHEET
local OTHER = { red = "yellow", yellow = "red" }

-- The other team's misses, as a multiple of ours. Against a perfect last stone every way of trying to
-- steal is hopeless, and this is what picks the one that leaves the hardest shot.
local FALLIBLE = 2

local turn = {}

---@class champion.Turn
---@field view hogline.View of which only the stones, the teams and the rules are read
---@field toCome integer stones of both teams, after this one
---@field weights champion.Weights
---@field stakes champion.Stakes
---@field hands champion.Hands
---@field predict fun(stones: hogline.Stone[]): number[] the chances of each outcome, after our stone
---@field wasted number the worth of throwing this stone away

local CERTAIN = {}
for points = -BIGGEST_END, BIGGEST_END do
  CERTAIN[points] = {}
  for outcome = 1, network.OUTCOMES do
    CERTAIN[points][outcome] = outcome == points + BIGGEST_END + 1 and 1 or 0
  end
end

---@param weights champion.Weights
---@param toCome integer
---@param these champion.Stakes
---@param hammer hogline.Team
---@return fun(stones: hogline.Stone[]): number[] chances good until the next call
function turn.predictor(weights, toCome, these, hammer)
  if toCome == 0 then
    return function(stones)
      local team, points = hogline.scoreEnd(stones)
      return CERTAIN[math.min(points, BIGGEST_END) * (team == hammer and 1 or -1)]
    end
  end
  local predict = network.predictor(weights, toCome, network.aims(toCome, these))
  local thrower = toCome % 2 == 1 and hammer or OTHER[hammer]
  return function(stones) return (predict(features.read(stones, thrower))) end
end

---@param self champion.Turn
---@param chances number[]
---@param values number[] for the team with the hammer
---@return number for us
function turn.ours(self, chances, values)
  local value = stakes.expected(chances, values)
  return self.view.team == self.view.hammer and value or 1 - value
end

---@param self champion.Turn
---@param stones hogline.Stone[]
---@return number from 0 to 1
function turn.worth(self, stones) return turn.ours(self, self.predict(stones), self.stakes.worth) end

---@param self champion.Turn
---@param worth number
---@return number the chance of winning the game that it stands for
function turn.chance(self, worth)
  local least, most =
    math.min(table.unpack(self.stakes.wins)), math.max(table.unpack(self.stakes.wins))
  return (self.view.team == self.view.hammer and least or 1 - most) + worth * (most - least)
end

---@param view hogline.View
---@param toCome integer
---@param shared { weights: champion.Weights, stakes: champion.Stakes, hands: champion.Hands }
---@return champion.Turn
function turn.new(view, toCome, shared)
  local self = {
    view = view,
    toCome = toCome,
    weights = shared.weights,
    stakes = shared.stakes,
    hands = shared.hands,
    predict = turn.predictor(shared.weights, toCome, shared.stakes, view.hammer),
  }
  self.wasted = turn.worth(self, view.stones)
  return self
end

---The other team's turn, late in an end when no guard is protected.
---@param self champion.Turn
---@param stones hogline.Stone[]
---@return champion.Turn
function turn.reply(self, stones)
  local ice = self.view.ice
  local view = {
    stones = stones,
    team = OTHER[self.view.team],
    hammer = self.view.hammer,
    ice = ice,
    options = { ice = ice },
  }
  local error =
    { speed = FALLIBLE * self.hands.error.speed, broom = FALLIBLE * self.hands.error.broom }
  local theirs = setmetatable({ error = error }, { __index = self.hands })
  local shared = { weights = self.weights, stakes = self.stakes, hands = theirs }
  return turn.new(view --[[@as hogline.View]], self.toCome - 1, shared)
end

-- Reused, since a search throws thousands.
local thrown = {}

---Plays a shot, changed by these amounts, and applies the guard rules.
---@param self champion.Turn
---@param shot hogline.Shot
---@param heavy? number metres a second
---@param wide? number metres
---@return hogline.Stone[] after
---@return boolean foul
function turn.play(self, shot, heavy, wide)
  local view = self.view
  thrown.team, thrown.turn, thrown.sweep = view.team, shot.turn, shot.sweep or self.hands.sweep
  thrown.speed = math.max(0, math.min(shot.speed + (heavy or 0), SHEET.topSpeed))
  thrown.broom = math.max(-SHEET.widestBroom, math.min(shot.broom + (wide or 0), SHEET.widestBroom))
  local after, report = hogline.simulateShot(view.stones, thrown, view.options)
  local protected = view.options.protect
  if not (protected and protected[1] and skip.isFoul(view, after, report)) then
    return after, false
  end
  -- After a tick the other team keeps whichever position is worse for us.
  return turn.worth(self, after) < self.wasted and after or view.stones, true
end

---@param self champion.Turn
---@param shot hogline.Shot
---@param slip { heavy: number, wide: number }
---@return hogline.Stone[] after
function turn.playSlipped(self, shot, slip)
  return (turn.play(self, shot, hands.miss(self.hands, shot.speed, slip.heavy, slip.wide)))
end

return turn
