-- How well the chance of winning foretells real games, beside a guess that knows only the scoreboard.
-- ./run run tests/bench/foretelling.lua CHARTS.jsonl
-- Every position before a stone counts, if it was seen. The winner is the team that leads when the chart stops,
-- and a game that stops level is left out. The guess is a logistic curve in the hammer's lead, fitted to these
-- same games for each number of ends left, which can only flatter it.
local chart = require("store.chart")
local charted = require("store.charted")
local columns = require("text.columns")
local history = require("match.history")
local numbers = require("base.numbers")
local review = require("analysis.review")
local state = require("match.state")
local yardstick = require("analysis.yardstick")

local BANDS = 10
-- No chance is taken as nearer than this to 0 or 1, or one upset would make the log loss infinite.
local SUREST = 0.001
-- Keeps the fit finite when a lead has never been lost.
local RIDGE = 0.1

---Each is as the team with the hammer sees it.
local function addCases(cases, seat, match, game)
  local moments = history.moments(match)
  local chances = review.redsChances(moments, yardstick.ask(seat, review.request(moments)).chances)
  local winner = match.score.red > match.score.yellow and "red" or "yellow"
  for i, moment in ipairs(moments) do
    local before = moment.before
    local hammer = before.hammer
    if state.isCallable(before) and match.score.red ~= match.score.yellow then
      table.insert(cases, {
        game = game,
        chance = hammer == "red" and chances[i] or 1 - chances[i],
        won = hammer == winner and 1 or 0,
        lead = before.score[hammer] - before.score[state.OTHER[hammer]],
        endsLeft = math.max(before.ends - before.endNumber + 1, 1),
        isFirst = before.shotNumber == 1,
        isLast = before.shotNumber == 2 * before.stonesPerTeam,
      })
    end
  end
end

---Gives each case its `guess`, by Newton's method.
local function fit(cases)
  local slope, base = 0, 0
  for _ = 1, 25 do
    local bySlope, byBase = -RIDGE * slope, -RIDGE * base
    local slopes, both, bases = RIDGE, 0, RIDGE
    for _, case in ipairs(cases) do
      case.guess = 1 / (1 + math.exp(-slope * case.lead - base))
      local weight = case.guess * (1 - case.guess)
      bySlope = bySlope + (case.won - case.guess) * case.lead
      byBase = byBase + case.won - case.guess
      slopes = slopes + weight * case.lead ^ 2
      both = both + weight * case.lead
      bases = bases + weight
    end
    local determinant = slopes * bases - both ^ 2
    slope = slope + (bases * bySlope - both * byBase) / determinant
    base = base + (slopes * byBase - both * bySlope) / determinant
  end
end

local function grouped(cases, keyOf)
  local groups = {}
  for _, case in ipairs(cases) do
    local key = keyOf(case)
    groups[key] = groups[key] or {}
    table.insert(groups[key], case)
  end
  return groups
end

local function mean(cases, valueOf)
  local sum = 0
  for _, case in ipairs(cases) do
    sum = sum + valueOf(case)
  end
  return sum / #cases
end

---A game's positions share one result, so the standard error is worked out by games.
local function standardError(cases, valueOf)
  local average = mean(cases, valueOf)
  local sum = 0
  for _, own in pairs(grouped(cases, function(case) return case.game end)) do
    sum = sum + (#own * (mean(own, valueOf) - average)) ^ 2
  end
  return math.sqrt(sum) / #cases
end

local function won(case) return case.won end
local function said(case) return case.chance end

local function printBands(cases)
  local bands = grouped(
    cases,
    function(case) return math.min(case.chance * BANDS // 1, BANDS - 1) end
  )
  local rows = {}
  for band = 0, BANDS - 1 do
    local own = bands[band]
    local label = ("%d–%d%%"):format(100 * band // BANDS, 100 * (band + 1) // BANDS)
    rows[#rows + 1] = own
      and { label, #own, mean(own, said), mean(own, won), standardError(own, won) }
  end
  local points = columns.points
  local list =
    { { "Chance" }, { "Positions", "%d" }, { "Said", points }, { "Won", points }, { "±", points } }
  columns.print(list, rows)
end

local function brier(field)
  return function(case) return (case[field] - case.won) ^ 2 end
end

local function logLoss(field)
  return function(case)
    return -math.log(numbers.clamp(1 - math.abs(case.won - case[field]), SUREST, 1 - SUREST))
  end
end

local function printScores(cases)
  local function gain(case) return brier("guess")(case) - brier("chance")(case) end
  local rows = {}
  local function add(label, own)
    if not own then return end
    local briers =
      { mean(own, brier("chance")), mean(own, brier("guess")), standardError(own, gain) }
    local losses = { mean(own, logLoss("chance")), mean(own, logLoss("guess")) }
    table.insert(rows, { label, #own, briers[1], briers[2], briers[3], losses[1], losses[2] })
  end
  add("Every stone", cases)
  add("An end's first", grouped(cases, function(case) return case.isFirst end)[true])
  add("An end's last", grouped(cases, function(case) return case.isLast end)[true])
  columns.print({
    { "Before" },
    { "Positions", "%d" },
    { "Hogline", "%.4f", over = "Brier score" },
    { "Scoreboard", "%.4f" },
    { "± of the gap", "%.4f" },
    { "Hogline", "%.4f", over = "Log loss" },
    { "Scoreboard", "%.4f" },
  }, rows)
end

local seat <close> = yardstick.open()
local texts = chart.texts(arg[1])
local cases = {}
local level = 0
for game, text in ipairs(texts) do
  local match = charted.match(chart.parse(text))
  if match.score.red == match.score.yellow then level = level + 1 end
  addCases(cases, seat, match, game)
end
for _, alike in pairs(grouped(cases, function(case) return case.endsLeft end)) do
  fit(alike)
end
print(("%d games opened and were rated. %d stop level, and are left out."):format(#texts, level))
printBands(cases)
printScores(cases)
