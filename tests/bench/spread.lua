-- How unequal the teams of a level are: the likelihood of real line scores of doubles, at each spread.
-- ./run run tests/bench/spread.lua CHARTS.jsonl
-- `odds.SPREAD` is the likeliest. Only the first hammer and each end's score are read, and never who won.
local chart = require("store.chart")
local numbers = require("base.numbers")
local odds = require("analysis.odds")
local pairing = require("players.sandbox.odds.pairing")
local state = require("match.state")

local request = odds.request(odds.question({ mode = "doubles", level = "elite" }))

local function likelihood(two, ends)
  local chance = ends[1].hammer == "red" and two.redFirst or 1 - two.redFirst
  local score = { red = 0, yellow = 0 }
  for number, played in ipairs(ends) do
    if not played.points then break end
    local team = played.hammer
    local other = state.OTHER[team]
    local at = { team = team, lead = score[team] - score[other] }
    at.endsLeft = request.view.ends - number + 1
    local isAside = played.start and played.start[1] and math.abs(played.start[1].y) > 0.7
    local outcomes = pairing.outcomes(two, at, isAside and "powerPlay" or "usual")
    chance = chance * outcomes[numbers.clamp(played.points[team] - played.points[other], -4, 4)]
    score = { red = score.red + played.points.red, yellow = score.yellow + played.points.yellow }
  end
  return chance
end

local pairings = {}
for step = -16, 16 do
  table.insert(pairings, { gap = step / 10, two = pairing.new(request, step / 10) })
end

local games = {}
for _, text in ipairs(chart.texts(arg[1])) do
  local ends = chart.parse(text).ends
  local chances = {}
  for i, each in ipairs(pairings) do
    chances[i] = likelihood(each.two, ends)
  end
  table.insert(games, chances)
end

print(("Spread  Log-likelihood of %d games"):format(#games))
for spread = 0.05, 0.71, 0.05 do
  local sum = 0
  for _, chances in ipairs(games) do
    local mixed = 0
    local total = 0
    for i, each in ipairs(pairings) do
      local weight = math.exp(-(each.gap / spread) ^ 2 / 2)
      mixed = mixed + weight * chances[i]
      total = total + weight
    end
    sum = sum + math.log(mixed / total)
  end
  print(("%6.2f  %.1f"):format(spread, sum))
end
