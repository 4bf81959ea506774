-- Throws the last-stone draw many times, as a game would: hogline run tests/bench/draws.lua [COUNT [OPPONENT]]
local hogline = require("hogline")
local players = require("players")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")

local count, opponent = tonumber(arg[1]) or 2000, arg[2] or "champion"

for _, level in ipairs({ "elite", "league" }) do
  local terms = setup.terms({ mode = "regulation", ice = "worlds", level = level, red = opponent })
  local seats, distances, sum, misses = players.seatBoth(state.new(terms), {}), {}, 0, 0
  for seed = 1, count do
    local match = state.new(tables.copy(terms, { seed = seed, hammer = "yellow" }))
    local asked = turn.begin(match, seats.red)
    turn.advance(asked, true)
    local stone = turn.outcome(asked).after[1]
    local isIn = stone and hogline.inHouse(stone)
    distances[seed] = isIn and 100 * hogline.distanceFromTee(stone) or 199.6
    sum, misses = sum + distances[seed], misses + (isIn and 0 or 1)
  end
  players.leaveBoth(seats)
  table.sort(distances)
  local form = "%s: median %.1f cm, mean %.1f cm, and %.1f%% miss the house"
  print(form:format(level, distances[count // 2], sum / count, 100 * misses / count))
end
