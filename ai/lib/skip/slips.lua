-- Ways to miss. They are spread evenly over the likely ones, which tells more than as many random
-- throws would, and every shot meets the same ones, which is fair.
local slips = {}

local MOST = 100000
-- Of their doubt at the release: how much sweepers still have when they must make up their minds.
local DECIDING_DOUBT = 0.33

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

---@param count integer
---@param stride number of the count, between one value and the next
---@return number[] with mean 0 and deviation 1
local function normals(count, stride)
  local values, squares, step = {}, 0, math.floor(stride * count) | 1
  while commonFactor(step, count) > 1 do
    step = step + 2
  end
  for i = 1, count do
    values[i] = quantile((((i - 1) * step + step // 2) % count + 0.5) / count)
    squares = squares + values[i] * values[i]
  end
  -- The middles of slices deviate a little less than the whole.
  for i = 1, count do
    values[i] = count > 1 and math.sqrt(count / squares) * values[i] or 0
  end
  return values
end

---@param list hogline.Slip[] which gains them
---@param error hogline.Slip
---@param size number
---@param count integer
local function add(list, error, size, count)
  -- A stride near the golden section leaves no gaps among the pairs.
  local lines, weights = normals(count, 0), normals(count, 0.382)
  for i = 1, count do
    list[#list + 1] =
      { speed = weights[i] * (size * error.speed), broom = lines[i] * (size * error.broom) }
  end
end

---Each slip has a line of its own and a weight of its own. They are in order of line.
---@param error hogline.Slip one standard deviation of each
---@param count integer
---@param level? hogline.Level whose share of them are bad throws
---@return hogline.Slip[]
function slips.spread(error, count, level)
  local usage = "skip.slips takes an error and a count up to %d, as in skip.slips(view.error, 32)"
  assert(
    type(error) == "table" and math.type(count) == "integer" and count >= 1 and count <= MOST,
    usage:format(MOST)
  )
  local list, share, scale = {}, level and level.badShare or 0, level and level.badScale or 1
  -- Bad throws come in pairs, one to each side, and are sized to keep the whole deviation.
  local bad = share > 0 and count >= 8 and 2 * math.max(math.floor(share * count / 2 + 0.5), 1) or 0
  local ordinary = bad > 0 and 1 / math.sqrt(1 + share * (scale * scale - 1)) or 1
  add(list, error, ordinary, count - bad)
  if bad == 0 then return list end
  add(list, error, math.sqrt((count - (count - bad) * ordinary * ordinary) / bad), bad)
  table.sort(
    list,
    function(a, b) return a.broom < b.broom or a.broom == b.broom and a.speed < b.speed end
  )
  return list
end

---What is left of some slips once sweepers, who are in some doubt, have mended what they can.
---@param list hogline.Slip[] which are changed
---@param reach hogline.Slip the largest error that can be mended, either way
---@param doubt hogline.Slip the sweepers', at the release
---@param share number of what they try to mend, that they do
---@return hogline.Slip[] list
function slips.mend(list, reach, doubt, share)
  for part, stride in pairs({ speed = 0.245, broom = 0.57 }) do
    local noise, squares = normals(#list, stride), 0
    for _, slip in ipairs(list) do
      squares = squares + slip[part] * slip[part] / #list
    end
    local unsure = DECIDING_DOUBT * doubt[part]
    local trust = unsure > 0 and squares / (squares + unsure * unsure) or 1
    for i, slip in ipairs(list) do
      local seen = trust * (slip[part] + unsure * noise[i])
      slip[part] = slip[part] - share * math.max(-reach[part], math.min(seen, reach[part]))
    end
  end
  return list
end

---@param ice hogline.Ice
---@param level? hogline.Level
---@return hogline.Slip how far sweepers may misjudge a throw at its release
function slips.doubt(ice, level)
  if not level then return { speed = 0, broom = 0 } end
  return {
    speed = ice:weightFor(ice.length) - ice:weightFor(ice.length - level.weightDoubt),
    broom = level.lineDoubt,
  }
end

return slips
