-- Adds up what one player's stones have cost it over many games, and keeps its worst calls.
local grading = require("match.grading")
local rotation = require("curling.rotation")
local state = require("match.state")
local tables = require("base.tables")

local losses = {}

local FEWEST_GAMES = 6
-- A right-hander's, for turns -1, 0 and 1.
losses.TURNS = { "in-turn", "straight", "out-turn" }

---Each is a sum of chances of winning.
---@class Loss
---@field name string
---@field stones integer
---@field calls number
---@field throws number of those that came out worse than was to be expected
---@field luck number of them all, so that good throws count against bad ones
---@field sweeping number

---@class Losses
---@field games integer
---@field won integer
---@field faults integer
---@field all Loss
---@field groups table<"shot"|"stage"|"hammer"|"turn"|"miss"|"instead", table<string, Loss>>
---@field squares table<string, number> of each game's sums, for their spread
---@field worst (Cost|{ game: integer })[] the worst first
---@field kept integer how many of those

---@param name string
---@return Loss
local function newLoss(name)
  return { name = name, stones = 0, calls = 0, throws = 0, luck = 0, sweeping = 0 }
end

---@param kept integer worst calls
---@return Losses
function losses.new(kept)
  local self = { games = 0, won = 0, faults = 0, all = newLoss("all"), worst = {}, kept = kept }
  self.groups = { shot = {}, stage = {}, hammer = {}, turn = {}, miss = {}, instead = {} }
  self.squares = newLoss("")
  return self
end

---@param loss Loss
---@param cost Cost
local function add(loss, cost)
  loss.stones = loss.stones + 1
  loss.calls = loss.calls + cost.call
  loss.throws = loss.throws + math.max(cost.throw or 0, 0)
  loss.luck = loss.luck + (cost.throw or 0)
  loss.sweeping = loss.sweeping + cost.sweeping
end

---@param cost Cost
---@return Way? nothing unless its throw came out worse than was to be expected
local function hurtfulMiss(cost)
  if (cost.throw or 0) <= 0 then return nil end
  local _, report = state.simulate(cost.moment.before, cost.moment.play.shot)
  return (grading.miss(assert(grading.mark(cost.moment, report))))
end

---@param cost Cost
---@return table<string, string> the name that it goes under, in each group
local function namesOf(cost)
  local before = cost.moment.before
  return {
    shot = cost.meant.kind,
    stage = rotation.POSITIONS[rotation.place(before.shotNumber, before.stonesPerTeam)],
    hammer = state.thrower(before) == before.hammer and "with" or "without",
    turn = losses.TURNS[2 + cost.called.turn],
    miss = hurtfulMiss(cost),
    instead = cost.meant.kind .. " " .. cost.betterMeant.kind,
  }
end

---@param self Losses
---@param game integer its index
---@param list Cost[] of the player's stones in it
function losses.add(self, game, list)
  local own = newLoss("")
  for _, cost in ipairs(list) do
    add(own, cost)
    add(self.all, cost)
    for group, name in pairs(namesOf(cost)) do
      self.groups[group][name] = self.groups[group][name] or newLoss(name)
      add(self.groups[group][name], cost)
    end
    local place = #self.worst + 1
    while place > 1 and self.worst[place - 1].call < cost.call do
      place = place - 1
    end
    if cost.call > 0 then table.insert(self.worst, place, tables.copy(cost, { game = game })) end
    self.worst[self.kept + 1] = nil
  end
  for _, field in ipairs({ "calls", "throws", "luck", "sweeping" }) do
    self.squares[field] = self.squares[field] + own[field] ^ 2
  end
  self.games = self.games + 1
end

---@param self Losses
---@param field string of a Loss
---@return number? half the width of the 95% interval of its mean for a game, if there are enough to tell
function losses.margin(self, field)
  if self.games < FEWEST_GAMES then return nil end
  local variance = self.squares[field] / self.games - (self.all[field] / self.games) ^ 2
  return 1.96 * math.sqrt(math.max(variance, 0) / (self.games - 1))
end

---@param self Losses
---@param group string
---@return Loss[] those that the player could mend most, first
function losses.ranked(self, group)
  local list = {}
  for i, name in ipairs(tables.keys(self.groups[group])) do
    list[i] = self.groups[group][name]
  end
  local function size(loss) return loss.calls + (group == "instead" and 0 or loss.sweeping) end
  table.sort(
    list,
    function(a, b) return size(a) > size(b) or size(a) == size(b) and a.name < b.name end
  )
  return list
end

return losses
