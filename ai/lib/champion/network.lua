-- A small neural network that says how an end will finish: the chance of each count for the team
-- with the hammer. It sees the house as the team that has just thrown does, and is told the stakes
-- and the conditions. Its two hidden layers have biases and outputs for each number of stones to come.
local hogline = require("hogline")

local network = {}

-- Counts beyond this are taken as this. Chances are listed from a steal of it to a score of it.
network.BIGGEST_END = 4
network.OUTCOMES = 2 * network.BIGGEST_END + 1
local STEPS = network.OUTCOMES - 1

---Rows have a number for each unit that they feed.
---@class champion.Weights
---@field features table<string, number[]>
---@field listed number[][] for the aims with an even number to come, then an odd one, then as many of the conditions as it reads
---@field middle number[][]
---@field stages { first: number[], second: number[], outputs: number[][], bias: number[] }[] by stones to come

---With no stone to come, the count is certain. Outcome k has the logarithm -(count - k)² times a
---large number, and the square of the count is common to them all, so one layer can say that.
---@return hogline.Network
local function counter()
  local sharpness = 12
  local ours, theirs, bias = {}, {}, {}
  for outcome = 1, network.OUTCOMES do
    local points = outcome - network.BIGGEST_END - 1
    ours[outcome] = 2 * sharpness * points
    theirs[outcome] = -ours[outcome]
    bias[outcome] = -sharpness * points * points
  end
  return hogline.network({ { weights = { ourCount = ours, theirCount = theirs }, bias = bias } })
end

local COUNTER = counter()

---Teams play for what the scoreboard makes valuable, so the network is told what each point adds.
---@param stakes champion.Stakes
---@return number[]
local function aims(stakes)
  local steps = {}
  for step = 1, STEPS do
    steps[step] = stakes.worth[step + 1] - stakes.worth[step]
  end
  return steps
end

---@param weights champion.Weights
---@param toCome integer
---@return hogline.Network
local function build(weights, toCome)
  local stage = weights.stages[toCome]
  local first = toCome % 2 * STEPS
  local rows = table.move(weights.listed, first + 1, first + STEPS, 1, {})
  table.move(weights.listed, 2 * STEPS + 1, #weights.listed, STEPS + 1, rows)
  for name, row in pairs(weights.features) do
    rows[name] = row
  end
  return hogline.network({
    { weights = rows, bias = stage.first },
    { weights = weights.middle, bias = stage.second },
    { weights = stage.outputs, bias = stage.bias },
  })
end

---Makes the judge for so many stones to come, of both teams. Its payoffs are by outcome.
---@alias champion.Judges fun(toCome: integer, stakes: champion.Stakes, payoffs: number[]): hogline.Judge

---@param weights champion.Weights each stage is read when it is first needed
---@return fun(conditions: fun(toCome: integer): number[]): champion.Judges
function network.load(weights)
  local isWhole = type(weights) == "table"
    and weights.features
    and weights.listed
    and weights.stages
  if not isWhole then error("the champion's weights must be as its trainer writes them", 0) end
  local built = {}
  return function(conditions)
    local told = {}
    return function(toCome, stakes, payoffs)
      if toCome == 0 then return { network = COUNTER, payoffs = payoffs } end
      built[toCome] = built[toCome] or build(weights, toCome)
      told[toCome] = told[toCome] or conditions(toCome)
      local inputs =
        table.move(told[toCome], 1, #weights.listed - 2 * STEPS, STEPS + 1, aims(stakes))
      return { network = built[toCome], inputs = inputs, payoffs = payoffs }
    end
  end
end

return network
