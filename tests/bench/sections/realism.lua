-- The champion at the elite level, beside published figures of international play.
local hogline = require("hogline")
local json = require("dkjson")
local marks = require("sections.marks")
local players = require("players")
local setup = require("store.setup")
local shooting = require("sections.shooting")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local testing = require("hogline.testing")
local tools = require("sections.tools")
local turn = require("turn")

local ELITE = "champion champion --level elite"
-- Centimetres that a last-stone draw counts if it misses the house.
local MISS = 199.6

-- Feet between the stones of a run-back, in each band of the published figures.
local RUN_BACKS = { 3, 6, 10 }

local TEXT = [[
## Beside real play

The champion plays itself at `elite`, in the arenas `%s` and `%s`.
The real teams are international ones. Their 177,930 calls are from [curling-analytics](https://github.com/jwmyslik/curling-analytics),
their doubles is from [CurlR](https://github.com/ritchi12/CurlR),
and the rest is from [curling-shot-metrics](https://github.com/mikecalc/curling-shot-metrics).
First, how ends finish for the hammer, in per cent:

%s

Then the calls, and who has a guard before stones 5 to 8. A corner guard is over 0.61 m from the centre line.

%s

The hammer's chance of winning before an end, in per cent. `skip.winChance` and the review are of equal teams.
`hogline odds` allows for the better team being likelier to lead and to have the first hammer, by a spread that
`tests/bench/spread.lua` finds in real line scores of doubles. Its doubles has both power plays spent.

%s

%s

## Throwers

The misses of `elite` are fitted to the next three tables. Shooting percentages, in those games of `regulation`:

%s

How often a straight run-back on the shot rock leaves the thrower lying shot.
*Alone* is the best line at normal weight, from 3, 6 and 10 ft onto the button, unswept.

%s

Last-stone draws, %d at each level, of which a miss counts 199.6 cm:

%s

What a team's player shoots on draws and on hits, in about %d stones of self-play:

%s
]]

---@param found Marks
---@param label string
---@param names string[] of marks
---@param isCounted? boolean
---@return string[] row in per cent
local function rowOf(found, label, names, isCounted)
  local row = { label }
  for _, name in ipairs(names) do
    local mean, count = marks.mean(found, name)
    local cell = count > 0 and ("%.0f"):format(100 * mean) or "none"
    table.insert(row, isCounted and ("%s (%d)"):format(cell, count) or cell)
  end
  return row
end

---@param found Marks
---@param mode string
---@return string[]
local function finishes(found, mode)
  local names = {}
  for points = -3, 3 do
    table.insert(names, "finish:" .. points)
  end
  local mean, count = marks.mean(found, "points")
  local row = rowOf(found, ("`%s`, %d ends"):format(mode, count), names)
  table.insert(row, ("%+.2f"):format(mean))
  return row
end

---@param feet number
---@return string per cent
local function runBack(feet)
  local front = { x = -0.3048 * feet, y = 0, team = "red" }
  local stones = { { x = 0, y = 0, team = "yellow" }, front }
  local view = testing.view({ mode = "regulation", level = "elite", stones = stones })
  local best = 0
  for offset = -0.06, 0.06, 0.005 do
    local shot = assert(skip.takeout(view, front, { turn = 1, offset = offset }))
    local slips = skip.slips(view.errorOf(shot), 1000, view.level)
    local odds = hogline.simulateOdds(stones, { shot }, { ice = view.ice, slips = slips })
    local chances = odds:chances(1)
    best = math.max(best, (chances[1] or 0) + (chances[2] or 0))
  end
  return ("%.0f"):format(100 * best)
end

---@param level string
---@param count integer
---@return string[]
local function draws(level, count)
  local terms = setup.terms({ mode = "regulation", level = level, red = "champion" })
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

---@param game string options of `hogline odds`
---@param rows (string|number)[][] a heading, and the real figures
---@param places integer[][] for each column: the ends left, and the hammer's lead
---@return string
local function chances(game, rows, places)
  for _, way in ipairs({ { "The table", "" }, { "Equal teams, as in a review", " --even" } }) do
    local cells = json.decode(tools.hogline("odds --json --level elite " .. game .. way[2])).cells
    local row = { way[1] }
    for _, place in ipairs(places) do
      for _, cell in ipairs(cells) do
        local isThere = cell.hasHammer and cell.endsLeft == place[1] and cell.lead == place[2]
        if isThere then table.insert(row, ("%.1f"):format(100 * cell.win)) end
      end
    end
    table.insert(rows, row)
  end
  return tools.table(rows)
end

---@param size Size
---@return string
return function(size)
  local _, foursArguments, foursPath =
    tools.arena(ELITE .. " --mode regulation --seed 4104", size.games.regulation, size)
  local _, doublesArguments, doublesPath =
    tools.arena(ELITE .. " --mode doubles --seed 4105", size.games.doubles, size)
  local fours = marks.of(foursPath)
  local alone = { "Alone" }
  for _, feet in ipairs(RUN_BACKS) do
    table.insert(alone, runBack(feet))
  end
  return TEXT:format(
    foursArguments,
    doublesArguments,
    tools.table({
      { "", "Steal 3+", "Steal 2", "Steal 1", "Blank", "1", "2", "3+", "Points" },
      { "Real four-player", 2, 5, 14, 13, 34, 23, 9, "+0.77" },
      finishes(fours, "regulation"),
      { "Real doubles, no power plays", 3, 8, 23, 0, 33, 19, 13, "+0.67" },
      finishes(marks.of(doublesPath), "doubles"),
    }),
    tools.table({
      { "", "Hits", "Draws", "Guards", "Taps", "Hammer's corner guard", "Its centre guard" },
      { "Real teams", 46, 33, 17, 4, 54, 12 },
      rowOf(fours, "`champion`", {
        "mix:hits",
        "mix:draws",
        "mix:guards",
        "mix:taps",
        "early:hammerCorner",
        "early:hammerCentre",
      }),
    }),
    chances("--ends 10", {
      { "", "Tied, 10 ends left", "Tied, 5 left", "Tied, last end", "Two down, 2 left" },
      { "Real four-player", 62.6, 63.4, 79.6, 12.9 },
    }, { { 10, 0 }, { 5, 0 }, { 1, 0 }, { 2, -2 } }),
    chances("--mode doubles", {
      { "", "Tied, first end", "Tied, last end" },
      { "Real doubles", 62, 72 },
    }, { { 8, 0 }, { 1, 0 } }),
    tools.table({
      { "", "Guard", "Takeout", "Draw", "Double", "Run-back" },
      { "Real teams", 85, 82, 78, 70, 62 },
      rowOf(fours, "`champion` (shots)", {
        "shooting:guard",
        "shooting:takeout",
        "shooting:draw",
        "shooting:double",
        "shooting:runBack",
      }, true),
    }),
    tools.table({
      { "", "Under 4 ft", "4 to 8", "8 to 12" },
      { "Real teams", 46, 37, 28 },
      rowOf(fours, "In those games (shots)", { "runBack:0", "runBack:1", "runBack:2" }, true),
      alone,
    }),
    size.draws,
    tools.table({
      { "From the tee", "Median", "Mean", "Miss the house" },
      { "Real teams since 2021", "29.5 cm", "45.7 cm", "2%" },
      draws("elite", size.draws),
      draws("league", size.draws),
    }),
    16 * size.shooting.ends,
    shooting.table(size.shooting.given, size.shooting.ends, 4106)
  )
end
