-- A small neural network that says how an end will finish: the chance of each count for the team
-- with the hammer. It has one hidden layer, and an output layer for each number of stones to come.
local exp = math.exp

local network = {}

-- Counts beyond this are taken as this. Chances are listed from a steal of it to a score of it.
network.BIGGEST_END = 4
network.OUTCOMES = 2 * network.BIGGEST_END + 1

---@class champion.Weights
---@field inputs number[][] by feature
---@field aims number[][] by which side is to throw, and by the steps of the stakes
---@field levels { bias: number[], outputs: number[][] }[] by stones to come. An output's bias is last.

---Which rows of `aims` apply, and how much. Teams play for what the scoreboard makes valuable.
---@param toCome integer
---@param stakes champion.Stakes
---@return champion.Features
function network.aims(toCome, stakes)
  local list, first = {}, toCome % 2 * (network.OUTCOMES - 1)
  for step = 1, network.OUTCOMES - 1 do
    list[2 * step - 1], list[2 * step] = first + step, stakes.worth[step + 1] - stakes.worth[step]
  end
  return list
end

---@param sums number[]
---@param rows number[][]
---@param list champion.Features
---@param length integer
local function accumulate(sums, rows, list, length)
  local width = #sums
  -- Two rows at a time, because the loop costs as much as the arithmetic.
  for i = 1, length, 4 do
    local row, value = rows[list[i]], list[i + 1]
    local second, secondValue = row, 0
    if i + 2 < length then
      second, secondValue = rows[list[i + 2]], list[i + 3]
    end
    for j = 1, width do
      sums[j] = sums[j] + value * row[j] + secondValue * second[j]
    end
  end
end

---@param weights champion.Weights
---@param toCome integer stones, of both teams
---@param aims champion.Features
---@return fun(list: champion.Features, length: integer): number[], number[] chances and the hidden layer, both reused
function network.predictor(weights, toCome, aims)
  local level = weights.levels[toCome]
  local width, outputs = #level.bias, level.outputs
  local bias, hidden, active, chances = table.move(level.bias, 1, width, 1, {}), {}, {}, {}
  accumulate(bias, weights.aims, aims, #aims)
  return function(list, length)
    accumulate(table.move(bias, 1, width, 1, hidden), weights.inputs, list, length)
    local count, total = 0, 0
    for j = 1, width do
      if hidden[j] > 0 then
        count = count + 1
        active[count] = j
      end
    end
    for outcome = 1, #outputs do
      local row = outputs[outcome]
      local sum = row[width + 1]
      for k = 1, count do
        local j = active[k]
        sum = sum + hidden[j] * row[j]
      end
      sum = exp(sum < 50 and sum or 50)
      chances[outcome], total = sum, total + sum
    end
    for outcome = 1, #outputs do
      chances[outcome] = chances[outcome] / total
    end
    return chances, hidden
  end
end

return network
