-- The ways in which a call may be let go, as samples to average over. Each average is right on the whole,
-- however few the samples are, because they lie on a lattice that is shifted at random.
local calls = require("match.calls")
local chance = require("base.chance")

local releases = {}

local PARTS = { "speed", "broom" }
local GOLDEN = (math.sqrt(5) - 1) / 2

---@class WeightedRelease: hogline.Slip
---@field weight number

---How throws seem to an eye that misjudges them.
---@param clouds Cloud[]
---@param doubt hogline.Slip
---@return Cloud[]
function releases.asSeen(clouds, doubt)
  local seen = {}
  for i, cloud in ipairs(clouds) do
    local deviation = {}
    for _, part in ipairs(PARTS) do
      deviation[part] = math.sqrt(cloud.deviation[part] ^ 2 + doubt[part] ^ 2)
    end
    seen[i] = { share = cloud.share, centre = cloud.centre, deviation = deviation }
  end
  return seen
end

---What a throw may really have been, given how it seemed (Bayes's rule).
---@param clouds Cloud[]
---@param seen hogline.Slip
---@param doubt hogline.Slip
---@return Cloud[]
function releases.given(clouds, seen, doubt)
  local after = {}
  local total = 0
  for i, cloud in ipairs(clouds) do
    after[i] = { share = cloud.share, centre = {}, deviation = {} }
    for _, part in ipairs(PARTS) do
      local variance = cloud.deviation[part] ^ 2 + doubt[part] ^ 2
      local off = seen[part] - cloud.centre[part]
      local trust = 0
      if variance > 0 then
        trust = cloud.deviation[part] ^ 2 / variance
        -- The floor keeps a throw that no cloud explains from dividing by zero.
        local density = math.max(math.exp(-off * off / variance / 2), 1e-100) / math.sqrt(variance)
        after[i].share = after[i].share * density
      end
      after[i].centre[part] = cloud.centre[part] + trust * off
      after[i].deviation[part] = math.sqrt(trust) * doubt[part]
    end
    total = total + after[i].share
  end
  for _, cloud in ipairs(after) do
    cloud.share = cloud.share / total
  end
  return after
end

---@param clouds Cloud[]
---@return hogline.Slip
function releases.mean(clouds)
  local mean = { speed = 0, broom = 0 }
  for _, cloud in ipairs(clouds) do
    mean.speed = mean.speed + cloud.share * cloud.centre.speed
    mean.broom = mean.broom + cloud.share * cloud.centre.broom
  end
  return mean
end

---@param clouds Cloud[]
---@param count integer about so many in all
---@param ... integer what tells this sample from others
---@return WeightedRelease[]
function releases.sample(clouds, count, ...)
  local list = {}
  for index, cloud in ipairs(clouds) do
    local outward = chance.uniform(1, index, ...)
    local around = chance.uniform(2, index, ...)
    -- A rare cloud gets more than its share, since its throws differ most.
    local size = math.ceil(count * math.sqrt(cloud.share / #clouds))
    for i = 1, size do
      local radius = math.sqrt(-2 * math.log(1 - (i - 1 + outward) / size))
      local angle = 2 * math.pi * (i * GOLDEN + around)
      table.insert(list, {
        speed = cloud.centre.speed + cloud.deviation.speed * radius * math.cos(angle),
        broom = cloud.centre.broom + cloud.deviation.broom * radius * math.sin(angle),
        weight = cloud.share / size,
      })
    end
  end
  return list
end

---Whether the limits of a throw leave every likely one as it is.
---@param clouds Cloud[]
---@param fastest number
---@return boolean
function releases.areWhole(clouds, fastest)
  for _, cloud in ipairs(clouds) do
    for _, reach in ipairs({ -5, 5 }) do
      local far = {}
      for _, part in ipairs(PARTS) do
        far[part] = cloud.centre[part] + reach * cloud.deviation[part]
      end
      local kept = calls.throwable(far)
      kept.speed = math.min(kept.speed, fastest)
      if math.abs(kept.speed - far.speed) + math.abs(kept.broom - far.broom) > 1e-5 then
        return false
      end
    end
  end
  return true
end

return releases
