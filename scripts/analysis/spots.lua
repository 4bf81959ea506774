-- The best few shots on a pair of heat maps: those that leave most on average, given the thrower's misses.
local advice = require("analysis.advice")
local deeds = require("curling.deeds")
local execution = require("turn.execution")
local heatmap = require("analysis.heatmap")

local spots = {}

spots.MOST = 3
-- Cells between the shots that are rated, and how many of the best are then played out to be named.
local STRIDE, MOST_TRIED = 2, 150
-- Five equally likely misses, in standard deviations.
local MISSES = { -1.28, -0.52, 0, 0.52, 1.28 }

---@class Spot
---@field map Heatmap
---@field column integer
---@field row integer
---@field worth number the count that it leaves, on average
---@field run? number this and `try` are filled in for the best
---@field try? Try

---Where the misses of one weight land.
---@class Landings
---@field columns integer[]
---@field rows integer[] from the shot's own

---@alias Spread fun(shot: hogline.Shot): hogline.Slip one standard deviation of its misses

---@param spread Spread
---@param map Heatmap
---@param column integer
---@return Landings
local function missesOn(spread, map, column)
  local shot = heatmap.shotIn(map, column, 1)
  local speed = shot.speed
  local slip = spread(shot)
  local landings = { columns = {}, rows = {} }
  for i, miss in ipairs(MISSES) do
    local run = map.ice:runOut(math.min(math.max(speed + miss * slip.speed, 0), 10))
    local across = math.min(math.max(heatmap.placeOf(map, run, 0), 0), 0.999)
    landings.columns[i] = math.floor(across * map.columns) + 1
    landings.rows[i] = math.floor(miss * slip.broom / (map.top - map.bottom) * map.rows + 0.5)
  end
  return landings
end

---Adds the shots that better the count when they are thrown as called.
---@param list Spot[]
---@param map Heatmap
---@param spread Spread
---@param stride integer
local function addGains(list, map, spread, stride)
  local counts, width = map.counts, map.columns
  for column = 1, width, stride do
    local landings = missesOn(spread, map, column)
    local rows = landings.rows
    for row = 1, map.rows, stride do
      local own, total = counts[(row - 1) * width + column], 0
      for i = 1, own > map.present and #rows or 0 do
        for _, landed in ipairs(landings.columns) do
          total = total + (counts[(row + rows[i] - 1) * width + landed] or map.present)
        end
      end
      if own > map.present then
        list[#list + 1] = {
          map = map,
          column = column,
          row = row,
          worth = total / (#MISSES * #MISSES),
          order = #list,
        }
      end
    end
  end
end

---@param maps Heatmap[]
---@param spread Spread
---@param stride integer cells between the shots that are rated
---@return Spot[] that better the count, best first
function spots.rated(maps, spread, stride)
  local rated = {}
  for _, map in ipairs(maps) do
    addGains(rated, map, spread, stride)
  end
  table.sort(
    rated,
    function(a, b) return a.worth > b.worth or a.worth == b.worth and a.order < b.order end
  )
  return rated
end

---@param spot Spot
---@param others Spot[]
---@return boolean
function spots.isNear(spot, others)
  for _, other in ipairs(others) do
    local gap = math.max(math.abs(other.column - spot.column), math.abs(other.row - spot.row))
    if other.map == spot.map and gap < 6 then return true end
  end
  return false
end

---No two are the same kind of shot with the same turn.
---@param match Match
---@param maps Heatmap[]
---@return Spot[] best first
function spots.best(match, maps)
  local tried, best, kinds = {}, {}, {}
  local function spread(shot) return execution.spread(match, shot) end
  for _, spot in ipairs(spots.rated(maps, spread, STRIDE)) do
    if #best == spots.MOST or #tried == MOST_TRIED then break end
    if not spots.isNear(spot, tried) then
      local map = spot.map
      spot.run = heatmap.shotAt(map, (spot.column - 0.5) / map.columns, 0)
      spot.try = advice.try(match, heatmap.shotIn(map, spot.column, spot.row), false)
      local kind = deeds.of(spot.try).kind .. map.turn
      best[#best + 1], tried[#tried + 1], kinds[kind] = not kinds[kind] and spot or nil, spot, true
    end
  end
  return best
end

return spots
