-- A skip's usual dilemmas, answered from one cell of the scoreboard table.
local words = require("text.words")

local dilemmas = {}

-- Of the chance of winning, in an even game: about as far as playing an end out moves a cell.
local DOUBT = 0.02
-- Using a power play and keeping it rest on the same cells, so most of their errors cancel.
local POWER_PLAY_DOUBT = 0.005
local CERTAIN = 1e-6
local TOO_CLOSE = "Too close to call"
local ALL_ONE = "It makes no difference"

---Each way is a name among a cell's chances, and then its words. With `miss`, the second way is a shot that may fail.
---@alias Fork { name: string, question: string, [1]: string[], [2]: string[], miss?: string[], doubt?: number }

---@type Fork[]
local WITH_HAMMER = {
  {
    name = "powerPlay",
    question = "If you have the power play, is this the end for it?",
    { "use", "Use it" },
    { "keep", "Keep it" },
    doubt = POWER_PLAY_DOUBT,
  },
  {
    name = "takeHammer",
    question = "Take the hammer, or throw first?",
    { "hammer", "Take the hammer" },
    { "first", "Throw first" },
  },
  { name = "blankOrOne", question = "Blank, or take one?", { "0", "Blank" }, { "1", "Take one" } },
  { name = "twoOrBlank", question = "Take two, or blank?", { "2", "Take two" }, { "0", "Blank" } },
  {
    name = "oneOrSteal",
    question = "Take one, or give one and keep the hammer?",
    { "1", "Take one" },
    { "-1", "Give one" },
  },
  {
    name = "tryForTwo",
    question = "Take one, or try for two?",
    { "1", "Take one" },
    { "2", "Try for two" },
    miss = { "-1", "a steal of one" },
  },
  {
    name = "riskTwo",
    question = "Give up a steal of one, or risk two to score?",
    { "-1", "Give one" },
    { "1", "Try for one" },
    miss = { "-2", "a steal of two" },
  },
}

---@type Fork[]
local WITHOUT = {
  {
    name = "forceOrSteal",
    question = "Force one, or try to steal?",
    { "1", "Force one" },
    { "-1", "Try to steal" },
    miss = { "2", "two against" },
  },
  {
    name = "forceOrBlank",
    question = "Force one, or let them blank?",
    { "1", "Force one" },
    { "0", "Let them blank" },
  },
}

---@class Dilemma
---@field name string
---@field question string
---@field answer string
---@field detail string
---@field ahead? string the words of the way with the better chance
---@field best? string the same, if it surely has
---@field chances number[] of winning: either way, and after any miss
---@field needs? number how often the shot must be made, to be worth trying

---A game that is nearly won or lost is better known.
---@param fork Fork
---@param chance number
---@return number
local function doubtAt(fork, chance)
  local unsettled = 2 * math.sqrt(math.max(chance * (1 - chance), 0))
  return (fork.doubt or DOUBT) * unsettled
end

---@param fork Fork
---@param self Dilemma which gains its answer
local function choose(fork, self)
  local first = self.chances[1]
  local second = self.chances[2]
  local gap = math.abs(first - second)
  local isClear = gap > math.max(doubtAt(fork, (first + second) / 2), CERTAIN)
  self.ahead = gap > CERTAIN and fork[first > second and 1 or 2][2] or nil
  self.best = isClear and self.ahead or nil
  self.answer = self.best or TOO_CLOSE
  if gap <= CERTAIN then self.answer = ALL_ONE end
  self.detail = ("%s: %.1f%%. %s: %.1f%%."):format(
    fork[1][2],
    100 * first,
    fork[2][2],
    100 * second
  )
end

---@param fork Fork
---@param self Dilemma which gains its answer
local function gamble(fork, self)
  local safe, made, missed = table.unpack(self.chances)
  local isWorthless = made <= safe + CERTAIN
  local isFree = safe <= missed + CERTAIN
  self.detail = ("%s: %s. Made: %s. Missed, for %s: %s."):format(
    fork[1][2],
    words.chance(safe),
    words.chance(made),
    fork.miss[2],
    words.chance(missed)
  )
  if isWorthless and isFree then
    self.answer = ALL_ONE
  elseif isWorthless or isFree then
    self.best = fork[isFree and 2 or 1][2]
    self.answer = self.best
  else
    local doubt = doubtAt(fork, safe) / (made - missed)
    self.needs = (safe - missed) / (made - missed)
    self.answer = ("%s if you make it over %.0f%% of the time"):format(fork[2][2], 100 * self.needs)
    local low = 100 * math.max(self.needs - doubt, 0)
    local high = 100 * math.min(self.needs + doubt, 1)
    self.detail = ("%s From %.0f to %.0f%% it is too close to call."):format(self.detail, low, high)
  end
end

---@param cell OddsCell
---@param team hogline.Team whose dilemmas they are
---@return Dilemma[]
function dilemmas.of(cell, team)
  local hasHammer = cell.hammer == team
  local list = {}
  for _, fork in ipairs(hasHammer and WITH_HAMMER or WITHOUT) do
    local self = { name = fork.name, question = fork.question, chances = {} }
    for i, way in ipairs({ fork[1], fork[2], fork.miss }) do
      local chance = cell.chances[way[1]]
      self.chances[i] = chance and (hasHammer and chance or 1 - chance)
    end
    -- Where a blank costs the hammer, nobody plays for one.
    local isBlank = fork[1][1] == "0" or fork[2][1] == "0"
    if self.chances[1] and not (isBlank and cell.blankLosesHammer) then
      local answer = fork.miss and gamble or choose
      answer(fork, self)
      table.insert(list, self)
    end
  end
  return list
end

return dilemmas
