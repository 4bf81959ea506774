-- How well the champion foretells real ends of doubles, beside a table by stone and count.
-- ./run run tests/bench/foretelling.lua CHARTS.jsonl [WEIGHTS]
-- Each line of the file is a game, whose `ends` have a `hammer`, `points`, and `stones` with the house `after`
-- each. The table for a game is counted from all the other games.
local deeds = require("curling.deeds")
local errors = require("base.errors")
local hogline = require("hogline")
local json = require("dkjson")
local placing = require("analysis.placing")
local situation = require("champion.situation")
local state = require("match.state")
local tables = require("base.tables")
local testing = require("hogline.testing")

local STONES = 10
local ENDS = 8
-- Points and counts beyond this are taken as this.
local MOST = 3
-- Ends of each result that a cell of the table starts with, so that none is ever thought impossible.
local PRIOR = 0.5

local mind = situation.mind(arg[2] and dofile(arg[2]) or require("champion.network-weights"))
local blank = testing.view({ mode = "doubles", level = "elite", stonesLeft = STONES })

local function held(points) return math.max(-MOST, math.min(points, MOST)) end

---Stones that were read from a diagram may overlap.
local function apart(stones)
  local placed = {}
  for _, stone in ipairs(stones) do
    local place = placing.nearest(placed, stone)
    table.insert(placed, place and { x = place.x, y = place.y, team = stone.team })
  end
  return placed
end

local function chanceOf(view, points)
  local glance = situation.glance(situation.of(mind, view))
  local _, chances = hogline.judge(view.stones, state.OTHER[view.team], glance, view.ice)
  local sum = 0
  for outcome, chance in ipairs(chances) do
    if held(outcome - (#chances + 1) // 2) == points then sum = sum + chance end
  end
  return sum
end

local cases = {}
local counts = {}
local game = 0
for line in io.lines(arg[1]) do
  local score = { red = 0, yellow = 0 }
  game = game + 1
  for number, played in ipairs(json.decode(line).ends) do
    local hammer = played.hammer
    local points = held(played.points[hammer] - played.points[state.OTHER[hammer]])
    for thrown, stone in ipairs(played.stones or {}) do
      local view = stone.after
        and thrown < STONES
        and tables.copy(blank, {
          stones = apart(stone.after),
          hammer = hammer,
          team = thrown % 2 == 1 and hammer or state.OTHER[hammer],
          stonesLeft = (STONES - thrown + 1) // 2,
          score = score,
          ends = ENDS,
          endNumber = number,
        })
      local chance = view and errors.try(chanceOf, view, points)
      if chance then
        local cell = thrown .. " " .. held(deeds.count(view.stones, hammer))
        table.insert(
          cases,
          { game = game, thrown = thrown, cell = cell, points = points, chance = chance }
        )
        for _, key in ipairs({ cell, cell .. "=" .. points }) do
          counts[key] = (counts[key] or 0) + 1
          counts[game .. ":" .. key] = (counts[game .. ":" .. key] or 0) + 1
        end
      end
    end
    score = { red = score.red + played.points.red, yellow = score.yellow + played.points.yellow }
  end
end

print("After stone  Houses  Table  Champion   (log loss)")
for thrown = 1, STONES - 1 do
  local houses, byTable, byChampion = 0, 0, 0
  for _, case in ipairs(cases) do
    local function elsewhere(key) return counts[key] - counts[case.game .. ":" .. key] end
    if case.thrown == thrown then
      local alike = elsewhere(case.cell .. "=" .. case.points) + PRIOR
      houses = houses + 1
      byTable = byTable - math.log(alike / (elsewhere(case.cell) + (2 * MOST + 1) * PRIOR))
      byChampion = byChampion - math.log(case.chance)
    end
  end
  print(("%11d  %6d  %5.3f  %8.3f"):format(thrown, houses, byTable / houses, byChampion / houses))
end
