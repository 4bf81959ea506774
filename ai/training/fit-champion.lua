-- Fits the champion's network by self-play, and writes it to ai/lib/champion/weights.
--
--   ./run run ai/training/fit-champion.lua hammer|regulation [ENDS [FILE]]
--
-- Before each stone a quick search says how the end will finish, judging by the network one stone
-- later. The network learns to say the same without searching, so what the count teaches about the
-- last stone works its way back to the first.
local execution = require("match.execution")
local files = require("base.files")
local hands = require("champion.hands")
local hogline = require("hogline")
local network = require("champion.network")
local placing = require("analysis.placing")
local referee = require("match.referee")
local search = require("champion.search")
local setup = require("store.setup")
local stakes = require("champion.stakes")
local state = require("match.state")
local turn = require("champion.turn")

local ENDS = { hammer = 10000, regulation = 9000 }
local WIDTH = 32
-- Lessons studied for each new one. They are drawn from the newer part, whose teacher was better.
local STUDY, NEWER_PART = 60, 0.3
local FIRST_RATE, LAST_RATE = 0.03, 0.003
-- How often a lesser shot is played, or a good one badly, so that it learns about those houses too.
local WHIM, FUMBLE = 0.15, 0.25
-- Passing back one stone at a time is too slow for sixteen, so this share of each lesson is the next
-- stone's lesson. At first it is nearly all of it, because the network knows nothing.
local HINDSIGHT, INFANCY = 0.6, 0.15
-- Accuracy is a setting, and some ice cannot be swept, so it learns from throws of each of these sizes of miss.
local MISSES = { 1, 1.5, 2 }

-- Every second end is joined late, with a few stones scattered. Its own play would never show it the
-- sparse houses that other teams leave, and that people set up on the practice board.
local LATEST_JOIN, MOST_SCATTERED = 6, 5

---@class Lesson
---@field toCome integer
---@field inputs { [1]: string|integer, [2]: number }[] a feature or an aim, and its value, if not zero
---@field chances number[]

local FEATURES = {}
for name in pairs(hogline.features({}, "red")) do
  FEATURES[#FEATURES + 1] = name
end
table.sort(FEATURES)

---@param count integer
---@param width integer
---@param size number
---@return number[][]
local function randomRows(count, width, size)
  local rows = {}
  for i = 1, count do
    rows[i] = {}
    for j = 1, width do
      rows[i][j] = size * (2 * math.random() - 1)
    end
  end
  return rows
end

---@param stonesPerEnd integer
---@return champion.Weights
local function newWeights(stonesPerEnd)
  local features, levels = {}, {}
  for _, name in ipairs(FEATURES) do
    features[name] = randomRows(1, WIDTH, 0.4)[1]
  end
  for toCome = 1, stonesPerEnd do
    levels[toCome] = {
      bias = randomRows(1, WIDTH, 0.1)[1],
      outputs = randomRows(network.OUTCOMES, WIDTH + 1, 0.05),
    }
  end
  return {
    features = features,
    aims = randomRows(2 * (network.OUTCOMES - 1), WIDTH, 0.4),
    levels = levels,
  }
end

---@param sums number[]
---@param row number[]
---@param times number
local function add(sums, row, times)
  for j = 1, WIDTH do
    sums[j] = sums[j] + times * row[j]
  end
end

---The engine's network runs in whole numbers, and learning needs finer steps than those.
---@param level { bias: number[], outputs: number[][] }
---@param rows number[][] for the lesson's inputs
---@param lesson Lesson
---@return number[] chances
---@return number[] hidden
local function predict(level, rows, lesson)
  local hidden, chances, total = table.move(level.bias, 1, WIDTH, 1, {}), {}, 0
  for i, input in ipairs(lesson.inputs) do
    add(hidden, rows[i], input[2])
  end
  for outcome, row in ipairs(level.outputs) do
    local sum = row[WIDTH + 1]
    for j = 1, WIDTH do
      if hidden[j] > 0 then sum = sum + hidden[j] * row[j] end
    end
    chances[outcome] = math.exp(math.min(sum, 50))
    total = total + chances[outcome]
  end
  for outcome, chance in ipairs(chances) do
    chances[outcome] = chance / total
  end
  return chances, hidden
end

---One step of gradient descent on the cross-entropy.
---@param weights champion.Weights
---@param lesson Lesson
---@param rate number
local function study(weights, lesson, rate)
  local level, rows, steps = weights.levels[lesson.toCome], {}, {}
  for i, input in ipairs(lesson.inputs) do
    rows[i] = weights.features[input[1]] or weights.aims[input[1]]
  end
  local chances, hidden = predict(level, rows, lesson)
  for j = 1, WIDTH do
    steps[j] = 0
  end
  for outcome, row in ipairs(level.outputs) do
    local step = rate * (lesson.chances[outcome] - chances[outcome])
    for j = 1, WIDTH do
      if hidden[j] > 0 then
        steps[j], row[j] = steps[j] + step * row[j], row[j] + step * hidden[j]
      end
    end
    row[WIDTH + 1] = row[WIDTH + 1] + step
  end
  add(level.bias, steps, 1)
  for i, input in ipairs(lesson.inputs) do
    add(rows[i], steps, input[2])
  end
end

---@param now champion.Turn
---@return { [1]: string|integer, [2]: number }[]
local function inputsOf(now)
  local view, inputs, aims = now.view, {}, network.aims(now.stakes)
  local house = hogline.features(view.stones, view.team == "red" and "yellow" or "red", view.ice)
  for _, name in ipairs(FEATURES) do
    inputs[#inputs + 1] = house[name] ~= 0 and { name, house[name] } or nil
  end
  for step, aim in ipairs(aims) do
    inputs[#inputs + 1] = { (now.toCome + 1) % 2 * #aims + step, aim }
  end
  return inputs
end

---@param now champion.Turn
---@param shot hogline.Shot
---@param size number of the miss
---@return hogline.Stone[]
local function throw(now, shot, size)
  local slips = hands.slips(now.hands, hands.kind(now.hands, shot.speed), 256)
  local slip = slips[math.random(#slips)]
  return turn.houses(now, shot, { { speed = size * slip.speed, broom = size * slip.broom } })[1]
end

---@return number metres
local function nearMiddle() return 1.7 * math.random() * (2 * math.random() - 1) end

---@param thrown integer stones so far
---@return hogline.Stone[]
local function scatter(thrown)
  local stones = {}
  for id = 1, math.random(0, math.min(thrown, MOST_SCATTERED)) do
    local isGuard = math.random() < 0.4
    local wanted = { x = isGuard and -2 - 3 * math.random() or nearMiddle(), y = nearMiddle() }
    local place = placing.nearest(stones, wanted)
    stones[#stones + 1] = place
      and { id = id, x = place.x, y = place.y, team = state.TEAMS[math.random(2)] }
  end
  return stones
end

---@param match Match
---@param first integer stones to come
---@param shared champion.Shared
---@param lessons Lesson[]
---@param youth number from 1 down to 0
local function playEnd(match, first, shared, lessons, youth)
  local wasUsual = {}
  for toCome = first, 1, -1 do
    match.shotNumber = 2 * match.stonesPerTeam - toCome + 1
    referee.askOptions(match)
    local team, options = state.thrower(match), state.shotOptions(match)
    local view = {
      stones = match.stones,
      team = team,
      hammer = match.hammer,
      ice = options.ice,
      options = options,
    }
    view.noTick = match.options.noTick or {}
    local now = turn.new(view --[[@as hogline.View]], toCome - 1, shared)
    local finalists, shortlist = search.run(now, search.QUICK)
    lessons[#lessons + 1] = {
      toCome = toCome,
      inputs = inputsOf(now),
      -- Not the slips that it was chosen by, which flatter it.
      chances = search.outlook(now, finalists[1], 16),
    }
    local isWhim, isFumble = math.random() < WHIM, math.random() < FUMBLE
    local shot = isWhim and shortlist[math.random(#shortlist)] or finalists[1]
    match.stones = throw(now, shot, isFumble and 4 or 1)
    wasUsual[toCome] = not (isWhim or isFumble)
  end
  for toCome = 2, #wasUsual do
    local chances, later =
      lessons[#lessons - toCome + 1].chances, lessons[#lessons - toCome + 2].chances
    local share = math.max(wasUsual[toCome] and HINDSIGHT or 0, youth)
    for outcome, chance in ipairs(chances) do
      chances[outcome] = chance + share * (later[outcome] - chance)
    end
  end
end

---@param rows number[][]
---@return string
local function rowsAsText(rows)
  local lines = {}
  for i, row in ipairs(rows) do
    local cells = {}
    for j, weight in ipairs(row) do
      cells[j] = ("%.3f"):format(weight)
    end
    lines[i] = "{" .. table.concat(cells, ",") .. "}"
  end
  return table.concat(lines, ",\n")
end

---@param weights champion.Weights
---@param ends integer
---@return string
local function asText(weights, ends)
  local features, levels = {}, {}
  for i, name in ipairs(FEATURES) do
    features[i] = name .. " = " .. rowsAsText({ weights.features[name] })
  end
  for i, level in ipairs(weights.levels) do
    levels[i] = ("{ bias = %s, outputs = {\n%s } }"):format(
      rowsAsText({ level.bias }),
      rowsAsText(level.outputs)
    )
  end
  local form = "-- Fitted by ai/training/fit-champion.lua, from %d ends.\n"
    .. "return {\nfeatures = {\n%s },\naims = {\n%s },\nlevels = {\n%s },\n}\n"
  return form:format(
    ends,
    table.concat(features, ",\n"),
    rowsAsText(weights.aims),
    table.concat(levels, ",\n")
  )
end

local mode, ends = arg[1], math.tointeger(tonumber(arg[2] or ENDS[arg[1]] or ""))
if not (ENDS[mode] and ends) then
  error("usage: fit-champion.lua hammer|regulation [ENDS [FILE]]", 0)
end
local path = arg[3] or ("%s/ai/lib/champion/weights/%s.lua"):format(files.home, mode)
math.randomseed(1)
local match = state.new(setup.terms({ mode = mode, seed = 1 }))
match.state, match.endNumber, match.stonesPerTeam = "throwing", 1, match.mode.stonesPerTeam
local stonesPerEnd, lessons = 2 * match.stonesPerTeam, {}
local weights, throwers, spread = newWeights(stonesPerEnd), {}, execution.spread(match)
for i, size in ipairs(MISSES) do
  throwers[i] =
    hands.new(state.ice(match), { speed = size * spread.speed, broom = size * spread.broom })
end

local shared, scoreboard = {}, stakes.scoreboard(network.judges(weights), stonesPerEnd)
for number = 1, ends do
  if number % 5 == 1 then shared.judges = network.judges(weights) end
  if number % 50 == 1 then scoreboard = stakes.scoreboard(shared.judges, stonesPerEnd) end
  local lead, endsToCome =
    math.random(0, 3) + math.random(0, 3) - 3, math.floor(match.ends * math.random() ^ 1.5)
  local first = number % 2 == 0 and math.random(LATEST_JOIN) or stonesPerEnd
  match.stones, shared.stakes = scatter(stonesPerEnd - first), scoreboard(lead, endsToCome)
  shared.hands = throwers[number % #throwers + 1]
  playEnd(match, first, shared, lessons, 1 - number / (INFANCY * ends))
  local rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * number / ends
  for _ = 1, STUDY * first do
    study(weights, lessons[#lessons - math.floor(NEWER_PART * #lessons * math.random())], rate)
  end
  if number % 200 == 0 or number == ends then
    files.write(path, asText(weights, ends))
    print(
      ("%d of %d ends. Level with the hammer, an extra end is won %.0f%% of the time."):format(
        number,
        ends,
        100 * scoreboard(0, 0).wins[network.BIGGEST_END + 1]
      )
    )
    io.stdout:flush()
  end
end
