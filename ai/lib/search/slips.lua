-- Ways to miss. They are spread evenly over the likely ones, which tells more than as many random
-- throws would, and every shot meets the same ones, which is fair.
local slips = {}

local MOST = 100000
local USAGE = "skip.slips takes an error and a count up to %d, as in skip.slips(view.error, 32)"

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

---@type table<number, table<integer, number[]>> by stride and count
local knownNormals = {}

---@param count integer
---@param stride number of the count, between one value and the next
---@return number[] with mean 0 and deviation 1, which must not be changed
function slips.normals(count, stride)
  if count == 1 then return { 0 } end
  local known = knownNormals[stride] or {}
  knownNormals[stride] = known
  if known[count] then return known[count] end
  local step = math.floor(stride * count) | 1
  while commonFactor(step, count) > 1 do
    step = step + 2
  end
  local values = {}
  local squares = 0
  for i = 1, count do
    values[i] = quantile((((i - 1) * step + step // 2) % count + 0.5) / count)
    squares = squares + values[i] * values[i]
  end
  -- The middles of slices deviate a little less than the whole.
  for i = 1, count do
    values[i] = math.sqrt(count / squares) * values[i]
  end
  known[count] = values
  return values
end

---@param error hogline.Slip
---@param size number
---@return hogline.Slip
function slips.scaled(error, size) return { speed = size * error.speed, broom = size * error.broom } end

---@param list hogline.Slip[] which gains them
---@param error hogline.Slip
---@param count integer
---@param leaning hogline.Leaning
---@return hogline.Slip[] list
local function add(list, error, count, leaning)
  local lines = slips.normals(count, 0)
  -- A stride near the golden section leaves no gaps among the pairs.
  local weights = slips.normals(count, 0.382)
  local heavy = leaning.speed or 0
  local left = leaning.broom or 0
  for i = 1, count do
    list[#list + 1] = {
      speed = (heavy + math.sqrt(1 - heavy * heavy) * weights[i]) * error.speed,
      broom = (left + math.sqrt(1 - left * left) * lines[i]) * error.broom,
    }
  end
  return list
end

---Each slip has a line of its own and a weight of its own. They are in order of line.
---@param error hogline.Slip one standard deviation of each
---@param count integer
---@param level? hogline.Level whose share of them are bad throws
---@param leaning? hogline.Leaning of those
---@return hogline.Slip[]
function slips.spread(error, count, level, leaning)
  local isCount = math.type(count) == "integer" and count >= 1 and count <= MOST
  assert(type(error) == "table" and isCount, USAGE:format(MOST))
  if not level or level.badShare == 0 or count < 8 then return add({}, error, count, {}) end
  -- Bad throws come in pairs, one to each side, and are sized to keep the whole deviation.
  local bad = 2 * math.max(math.floor(level.badShare * count / 2 + 0.5), 1)
  local ordinary = {}
  local wild = {}
  for part, badness in pairs({
    speed = level.badScale,
    broom = level.badScale * (level.badLine or 1),
  }) do
    local size = 1 / math.sqrt(1 + level.badShare * (badness * badness - 1))
    ordinary[part] = error[part] * size
    wild[part] = error[part] * math.sqrt((count - (count - bad) * size * size) / bad)
  end
  local list = add({}, ordinary, count - bad, {})
  add(list, wild, bad, leaning or {})
  table.sort(list, function(a, b)
    if a.broom == b.broom then return a.speed < b.speed end
    return a.broom < b.broom
  end)
  return list
end

return slips
