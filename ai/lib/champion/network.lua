-- A small neural network that says how an end will finish: the chance of each count for the team
-- with the hammer. It has one hidden layer, and an output layer for each number of stones to come.
-- It sees the house as the team that has just thrown does.
local hogline = require("hogline")

local network = {}

-- Counts beyond this are taken as this. Chances are listed from a steal of it to a score of it.
network.BIGGEST_END = 4
network.OUTCOMES = 2 * network.BIGGEST_END + 1
local STEPS = network.OUTCOMES - 1

---@class champion.Weights
---@field features table<string, number[]> a row for each that it reads
---@field aims number[][] by which side is to throw, and by the steps of the stakes
---@field levels { bias: number[], outputs: number[][] }[] by stones to come. An output's bias is last.

---With no stone to come, the count is certain. Outcome k has the logarithm -(count - k)² times a
---large number, and the square of the count is common to them all, so one layer can say that.
---@return hogline.Network
local function counter()
  local sharpness, ours, theirs, bias = 12, {}, {}, {}
  for outcome = 1, network.OUTCOMES do
    local points = outcome - network.BIGGEST_END - 1
    ours[outcome], theirs[outcome] = 2 * sharpness * points, -2 * sharpness * points
    bias[outcome] = -sharpness * points * points
  end
  return hogline.network({ { weights = { ourCount = ours, theirCount = theirs }, bias = bias } })
end

local COUNTER = counter()

---Teams play for what the scoreboard makes valuable, so the network is told what each point adds.
---@param stakes champion.Stakes
---@return number[]
function network.aims(stakes)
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
  local level, first, rows = weights.levels[toCome], toCome % 2 * STEPS, {}
  local hidden = table.move(weights.aims, first + 1, first + STEPS, 1, {})
  for name, row in pairs(weights.features) do
    hidden[name] = row
  end
  for unit = 1, #level.bias + 1 do
    rows[unit] = {}
    for outcome, output in ipairs(level.outputs) do
      rows[unit][outcome] = output[unit]
    end
  end
  local bias = table.remove(rows)
  return hogline.network({
    { weights = hidden, bias = level.bias },
    { weights = rows, bias = bias },
  })
end

---Makes the judge for so many stones to come, of both teams. Its payoffs are by outcome.
---@alias champion.Judges fun(toCome: integer, stakes: champion.Stakes, payoffs: number[]): hogline.Judge

---@param weights champion.Weights each level is read when it is first needed
---@return champion.Judges
function network.judges(weights)
  local built = {}
  return function(toCome, stakes, payoffs)
    if toCome == 0 then return { network = COUNTER, payoffs = payoffs } end
    built[toCome] = built[toCome] or build(weights, toCome)
    return { network = built[toCome], inputs = network.aims(stakes), payoffs = payoffs }
  end
end

return network
