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

return numbers
