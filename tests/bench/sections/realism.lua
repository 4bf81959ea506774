-- The champion at the elite level, beside published figures of international play.
local games = require("arena.games")
local grades = require("curling.grades")
local grading = require("match.grading")
local history = require("match.history")
local hogline = require("hogline")
local players = require("players")
local setup = require("store.setup")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local testing = require("hogline.testing")
local tools = require("sections.tools")
local turn = require("turn")

local ELITE = "champion champion --ice worlds --level elite"
-- Centimetres that a last-stone draw counts if it misses the house.
local MISS = 199.6

local TEXT = [[
## Beside real play

The champion plays itself at `elite` on `worlds` ice. The real teams are international ones, and their four-player ends are 37,624 from
[curling-shot-metrics](https://github.com/mikecalc/curling-shot-metrics). First, how ends finish for the hammer, in per cent:

%s

Ours are the arenas `%s` and `%s`. Shooting percentages are from the first:

%s

Last-stone draws, %d at each level, of which a miss counts 199.6 cm:

%s

The hammer's chance of winning before an end, in per cent, as `skip.winChance` and the review give it:

%s
]]

---@param name string
---@param report table of an arena
---@return string[]
local function finishes(name, report)
  local first, second = table.unpack(report.players)
  local counts = {}
  local total = 0
  for i, count in ipairs(first.hammerEnds) do
    counts[i] = count + second.hammerEnds[i]
    total = total + counts[i]
  end
  local row = { ("%s, %d ends"):format(name, total) }
  for _, count in ipairs(counts) do
    table.insert(row, ("%.1f"):format(100 * count / total))
  end
  return row
end

---@param path string of an arena's results
---@return string
local function shooting(path)
  local shots = {}
  local marks = {}
  local played = games.open(path)
  for result in played.next do
    for _, moment in ipairs(history.moments(games.match(played, result))) do
      local play = moment.play
      local report = play.shot and select(2, state.simulate(moment.before, play.shot))
      local marked = report and play.endNumber > 0 and grading.mark(moment, report)
      if marked and marked.grade then
        local kind = marked.meant.kind
        shots[kind] = (shots[kind] or 0) + 1
        marks[kind] = (marks[kind] or 0) + marked.grade
      end
    end
  end
  local row = { "`champion` (shots)" }
  for _, kind in ipairs({ "guard", "takeout", "draw", "double", "runBack" }) do
    local share = shots[kind] and marks[kind] / shots[kind] / grades.FULL
    table.insert(row, share and ("%.0f (%d)"):format(100 * share, shots[kind]) or "none")
  end
  return tools.table({
    { "", "Guard", "Takeout", "Draw", "Double", "Run-back" },
    { "Real teams", 85, 82, 78, 70, 62 },
    row,
  })
end

---@param level string
---@param count integer
---@return string[]
local function draws(level, count)
  local terms =
    setup.terms({ mode = "regulation", ice = "worlds", level = level, red = "champion" })
  local seats = players.seatBoth(state.new(terms), {})
  local distances = {}
  local sum = 0
  local misses = 0
  for seed = 1, count do
    local match = state.new(tables.copy(terms, { seed = seed, hammer = "yellow" }))
    local asked = turn.begin(match, seats.red)
    turn.advance(asked, true)
    local stone = turn.outcome(asked).after[1]
    if stone and hogline.inHouse(stone) then
      distances[seed] = 100 * hogline.distanceFromTee(stone)
    else
      distances[seed] = MISS
      misses = misses + 1
    end
    sum = sum + distances[seed]
  end
  players.leaveBoth(seats)
  return {
    ("`champion` at `%s`"):format(level),
    ("%.1f cm"):format(tools.percentile(distances, 0.5)),
    ("%.1f cm"):format(sum / count),
    ("%.1f%%"):format(100 * misses / count),
  }
end

---@param endsLeft integer
---@param deficit integer of the team with the hammer
---@return string
local function chance(endsLeft, deficit)
  local view = testing.view({
    format = 2,
    mode = "regulation",
    level = "elite",
    ice = "worlds",
    hammer = "yellow",
    stonesLeft = 16,
    endsLeft = endsLeft,
    score = { red = deficit, yellow = 0 },
  })
  return ("%.1f"):format(100 * (1 - skip.winChance(view)))
end

---@param size Size
---@return string
return function(size)
  local fours, foursArguments, path =
    tools.arena(ELITE .. " --mode regulation --seed 3104", size.games.regulation, size)
  local doubles, doublesArguments =
    tools.arena(ELITE .. " --mode doubles --seed 3105", size.games.doubles, size)
  return TEXT:format(
    tools.table({
      { "", "Steal 3+", "Steal 2", "Steal 1", "Blank", "1", "2", "3+" },
      { "Real four-player", 2.0, 4.6, 14.3, 13.1, 34.4, 23.0, 8.6 },
      finishes("`regulation`", fours),
      { "Real doubles, no power plays", 3.3, 8.3, 22.7, 0.2, 33.4, 18.7, 13.3 },
      finishes("`doubles`, with them", doubles),
    }),
    foursArguments,
    doublesArguments,
    shooting(path),
    size.draws,
    tools.table({
      { "From the tee", "Median", "Mean", "Miss the house" },
      { "Real teams since 2021", "29.5 cm", "45.7 cm", "2%" },
      draws("elite", size.draws),
      draws("league", size.draws),
    }),
    tools.table({
      { "", "Tied, 10 ends left", "Tied, 5 left", "Tied, last end", "Two down, 2 left" },
      { "Real four-player", 62.6, 63.4, 79.6, 12.9 },
      { "The review", chance(10, 0), chance(5, 0), chance(1, 0), chance(2, 2) },
    })
  )
end
