-- Ways to miss. They are spread evenly over the likely ones, which tells more than as many random
-- throws would, and every shot meets the same ones, which is fair.
local slips = {}

local MOST = 100000

---Close to the normal distribution's quantile (Tukey's lambda). Rounding hides the last bit of `^`,
---which differs between C libraries.
---@param share number between 0 and 1
---@return number standard deviations
local function quantile(share)
  return math.floor(4.91e6 * (share ^ 0.14 - (1 - share) ^ 0.14) + 0.5) / 1e6
end

---@param a integer
---@param b integer
---@return integer
local function commonFactor(a, b) return b == 0 and a or commonFactor(b, a % b) end

---Each slip has a line of its own and a weight of its own. They are in order of line.
---@param error hogline.Slip one standard deviation of each
---@param count integer
---@return hogline.Slip[]
function slips.spread(error, count)
  assert(
    type(error) == "table" and math.type(count) == "integer" and count >= 1 and count <= MOST,
    ("skip.slips takes an error and a count up to %d, as in skip.slips(view.error, 32)"):format(
      MOST
    )
  )
  local values, squares = {}, 0
  for i = 1, count do
    values[i] = quantile((i - 0.5) / count)
    squares = squares + values[i] * values[i]
  end
  -- A stride near the golden section leaves no gaps among the pairs.
  local stride = math.floor(0.382 * count) | 1
  while commonFactor(stride, count) > 1 do
    stride = stride + 2
  end
  -- The middles of slices deviate a little less than the whole.
  local widen, list = count > 1 and math.sqrt(count / squares) or 0, {}
  for i = 1, count do
    local partner = values[((i - 1) * stride + stride // 2) % count + 1]
    list[i] = { speed = widen * partner * error.speed, broom = widen * values[i] * error.broom }
  end
  return list
end

return slips
