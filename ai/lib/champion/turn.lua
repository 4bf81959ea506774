-- One stone to throw: where the end stands, and what shots would be worth. The engine plays and
-- judges them in batches.
local hands = require("champion.hands")
local hogline = require("hogline")

local SHEET = hogline.SHEET
local OTHER = { red = "yellow", yellow = "red" }
-- Of the chance of winning. In an end that can move it less, a bonus counts as if it could.
local LEAST_SPAN = 0.05

local turn = {}

---@class champion.Shared
---@field judges champion.Judges
---@field stakes champion.Stakes
---@field hands champion.Hands

---@class champion.Turn: champion.Shared
---@field view hogline.View of which only the stones, the teams and the rules are read
---@field toCome integer stones of both teams, after this one
---@field judge hogline.Judge what the house is worth to us after our stone, from 0 to 1
---@field wasted number the worth of throwing this stone away
---@field bonus? fun(stones: hogline.Stone[], shot: hogline.Shot): number a style's, as a chance of winning
---@field offered? table<integer, hogline.Shot|false> a style's own ideas

---@param self champion.Turn
---@param stones hogline.Stone[]
---@return number worth from 0 to 1
---@return number[] chances of each outcome
function turn.worth(self, stones)
  local worth, chances = hogline.judge(stones, self.view.team, self.judge, self.view.ice)
  return worth, chances --[[@as number[] ]]
end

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
---@param shared champion.Shared
---@return champion.Turn
function turn.new(view, toCome, shared)
  local payoffs = {}
  for outcome, worth in ipairs(shared.stakes.worth) do
    payoffs[outcome] = view.team == view.hammer and worth or 1 - worth
  end
  local self = {
    view = view,
    toCome = toCome,
    judges = shared.judges,
    stakes = shared.stakes,
    hands = shared.hands,
    judge = shared.judges(toCome, shared.stakes, payoffs),
  }
  self.wasted = turn.worth(self, view.stones)
  return self
end

---The other team's turn, late in an end when no guard is protected.
---@param self champion.Turn
---@param stones hogline.Stone[]
---@param theirs champion.Hands
---@return champion.Turn
function turn.reply(self, stones, theirs)
  local view = {
    stones = stones,
    team = OTHER[self.view.team],
    hammer = self.view.hammer,
    ice = self.view.ice,
    options = { ice = self.view.ice },
  }
  local shared = { judges = self.judges, stakes = self.stakes, hands = theirs }
  return turn.new(view --[[@as hogline.View]], self.toCome - 1, shared)
end

---A shot of ours, with the sweeping that is in every call.
---@param self champion.Turn
---@param speed number
---@param broom number
---@param handle integer its turn
---@return hogline.Shot
function turn.shot(self, speed, broom, handle)
  local top, widest = SHEET.topSpeed, SHEET.widestBroom
  return {
    team = self.view.team,
    speed = speed < 0 and 0 or speed > top and top or speed,
    broom = broom < -widest and -widest or broom > widest and widest or broom,
    turn = handle,
    sweep = self.hands.sweep,
    value = 0,
  }
end

---@param self champion.Turn
---@param options table gains this stone's ice and rules
---@return table options
local function withRules(self, options)
  local view = self.view
  options.ice, options.hog, options.protect = view.ice, view.options.hog, view.options.protect
  options.noTick = view.noTick
  return options
end

---Throws each shot exactly.
---@param self champion.Turn
---@param shots hogline.Shot[]
---@param judge? hogline.Judge ours, if left out
---@return hogline.Results
function turn.play(self, shots, judge)
  local options = withRules(self, { judge = judge or self.judge })
  return hogline.simulateMany(self.view.stones, shots, options)
end

---@param self champion.Turn
---@param shots hogline.Shot[]
---@param slips hogline.Slip[] that each is thrown with
---@return hogline.Odds
function turn.odds(self, shots, slips)
  local options = withRules(self, { judge = self.judge, slips = slips })
  return hogline.simulateOdds(self.view.stones, shots, options)
end

---@param self champion.Turn
---@param shots hogline.Shot[] whose values gain the style's bonus
local function addBonuses(self, shots)
  local results, span = turn.play(self, shots), turn.chance(self, 1) - turn.chance(self, 0)
  for i, shot in ipairs(shots) do
    local copy = turn.shot(self, shot.speed, shot.broom, shot.turn)
    shot.value = shot.value + self.bonus(results:stones(i), copy) / math.max(span, LEAST_SPAN)
  end
end

---Sets each shot's `value` to its average over so many slips.
---@param self champion.Turn
---@param shots hogline.Shot[]
---@param count integer
function turn.weigh(self, shots, count)
  local kinds = { draw = {}, hit = {} }
  for _, shot in ipairs(shots) do
    local alike = kinds[hands.kind(self.hands, shot.speed)]
    alike[#alike + 1] = shot
  end
  for kind, alike in pairs(kinds) do
    if alike[1] then
      local odds = turn.odds(self, alike, hands.slips(self.hands, kind, count))
      for i, shot in ipairs(alike) do
        shot.value = odds:value(i)
      end
    end
  end
  if self.bonus and shots[1] then addBonuses(self, shots) end
end

---@param self champion.Turn
---@param shots hogline.Shot[]
---@return hogline.Shot[] those that keep the guard rules, whether or not they are swept
function turn.legal(self, shots)
  if #(self.view.options.protect or {}) == 0 then return shots end
  local both, legal = table.move(shots, 1, #shots, 1, {}), {}
  for i, shot in ipairs(shots) do
    both[#shots + i] =
      { team = shot.team, speed = shot.speed, broom = shot.broom, turn = shot.turn }
  end
  local results = hogline.simulateMany(self.view.stones, both, withRules(self, {}))
  for i, shot in ipairs(shots) do
    if not (results:foul(i) or results:foul(#shots + i)) then legal[#legal + 1] = shot end
  end
  return legal
end

---@param self champion.Turn
---@param shot hogline.Shot
---@param slips hogline.Slip[]
---@return hogline.Stone[][] the house after each
function turn.houses(self, shot, slips)
  local throws, houses = {}, {}
  for i, slip in ipairs(slips) do
    throws[i] = turn.shot(self, shot.speed + slip.speed, shot.broom + slip.broom, shot.turn)
  end
  local results = hogline.simulateMany(self.view.stones, throws, withRules(self, {}))
  for i = 1, #slips do
    houses[i] = results:stones(i)
  end
  return houses
end

return turn
