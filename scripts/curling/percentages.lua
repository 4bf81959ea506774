-- How far a player misses who has a given shooting percentage, by the grades of grades.lua.
local misses = require("curling.misses")

local percentages = {}

percentages.LEAST = 1
percentages.MOST = 100

-- A line is missed by this share of what a run is, as at the bundled levels.
local LINE_SHARE = 1 / 10
-- Percentages, and for each the metres of run by which a throw then misses: one deviation, as the mean
-- over good throws and bad. `tests/bench/teams.lua shooting` plays the games that these are fitted to.
local CURVES = {
  draw = { { 100, 0 }, { 77, 1.04 }, { 57, 2.5 }, { 32, 5.6 }, { 15, 12 }, { 1, 30 } },
  hit = { { 100, 0 }, { 81, 0.76 }, { 62, 1.7 }, { 44, 3.9 }, { 30, 7 }, { 1, 30 } },
}

---One standard deviation of an ordinary throw, in metres.
---@class MissSize
---@field run number
---@field line number

---@param level Level
---@param part "speed"|"broom"
---@return number the mean deviation of a throw, over that of an ordinary one
local function withBadThrows(level, part)
  return 1 + level.badShare * (misses.badness(level, part) - 1)
end

---@param curve number[][]
---@param value number
---@param from 1|2 the column that it is in
---@return number in the other column
local function across(curve, value, from)
  local to = 3 - from
  for i = 2, #curve do
    local a = curve[i - 1]
    local b = curve[i]
    local part = (value - a[from]) / (b[from] - a[from])
    if part <= 1 then return a[to] + part * (b[to] - a[to]) end
  end
  return curve[#curve][to]
end

---@param family "draw"|"hit"
---@param percent number
---@param level Level which says how many throws are bad
---@return MissSize
function percentages.miss(family, percent, level)
  local run = across(CURVES[family], percent, 1)
  return {
    run = run / withBadThrows(level, "speed"),
    line = LINE_SHARE * run / withBadThrows(level, "broom"),
  }
end

---A draw is made or missed by its weight, and a hit by its line.
---@param miss MissSize
---@param level Level
---@return number draw
---@return number hit
function percentages.of(miss, level)
  local run = miss.run * withBadThrows(level, "speed")
  local line = miss.line * withBadThrows(level, "broom")
  return across(CURVES.draw, run, 2), across(CURVES.hit, line / LINE_SHARE, 2)
end

return percentages
