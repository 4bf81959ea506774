local numbers = {}

---@generic N: number
---@param value N
---@param min N which wins, if it is above `max`
---@param max N
---@return N
function numbers.clamp(value, min, max) return math.max(min, math.min(value, max)) end

---@param value number
---@param places integer
---@return number
function numbers.round(value, places) return math.floor(value * 10 ^ places + 0.5) / 10 ^ places end

---@param a hogline.Point
---@param b hogline.Point
---@return number
function numbers.distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

---@param samples number[] at least one
---@return number mean
---@return number the sum of their squared distances from it
function numbers.scatter(samples)
  local sum = 0
  local squares = 0
  for _, sample in ipairs(samples) do
    sum = sum + sample
    squares = squares + sample * sample
  end
  local mean = sum / #samples
  return mean, math.max(squares - sum * mean, 0)
end

return numbers
