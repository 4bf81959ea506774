-- The best few shots on a pair of heat maps: those that leave most on average, given the thrower's misses.
local advice = require("analysis.advice")
local deeds = require("curling.deeds")
local execution = require("turn.execution")
local heatmap = require("analysis.heatmap")
local state = require("match.state")
local tables = require("base.tables")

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

---@param match Match
---@param map Heatmap
---@param column integer
---@return Landings
local function missesOn(match, map, column)
  local speed = map.ice:weightFor((heatmap.shotAt(map, (column - 0.5) / heatmap.COLUMNS, 0)))
  local slip = execution.spread(match, { speed = speed, turn = map.turn })
  local landings = { columns = {}, rows = {} }
  for i, miss in ipairs(MISSES) do
    local run = map.ice:runOut(math.min(math.max(speed + miss * slip.speed, 0), 10))
    local across = math.min(math.max(heatmap.placeOf(map, run, 0), 0), 0.999)
    landings.columns[i] = math.floor(across * heatmap.COLUMNS) + 1
    landings.rows[i] = math.floor(miss * slip.broom / (map.top - map.bottom) * heatmap.ROWS + 0.5)
  end
  return landings
end

---Adds the shots that better the count when they are thrown as called.
---@param list Spot[]
---@param map Heatmap
---@param match Match
local function addGains(list, map, match)
  local counts, width = map.counts, heatmap.COLUMNS
  for column = 1, width, STRIDE do
    local landings = missesOn(match, map, column)
    local rows = landings.rows
    for row = 1, heatmap.ROWS, STRIDE do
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

---@param spot Spot
---@param others Spot[]
---@return boolean
local function isNear(spot, others)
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
  local rated, tried, best, kinds = {}, {}, {}, {}
  for _, map in ipairs(maps) do
    addGains(rated, map, match)
  end
  table.sort(
    rated,
    function(a, b) return a.worth > b.worth or a.worth == b.worth and a.order < b.order end
  )
  for _, spot in ipairs(rated) do
    if #best == spots.MOST or #tried == MOST_TRIED then break end
    if not isNear(spot, tried) then
      local map = spot.map
      local run, broom =
        heatmap.shotAt(map, (spot.column - 0.5) / heatmap.COLUMNS, (spot.row - 0.5) / heatmap.ROWS)
      local shot = {
        team = state.thrower(match),
        speed = map.ice:weightFor(run),
        broom = broom,
        turn = map.turn,
      }
      spot.run, spot.try = run, advice.try(match, tables.copy(shot, { sweep = map.sweep }), false)
      local kind = deeds.of(spot.try).kind .. map.turn
      best[#best + 1], tried[#tried + 1], kinds[kind] = not kinds[kind] and spot or nil, spot, true
    end
  end
  return best
end

return spots
