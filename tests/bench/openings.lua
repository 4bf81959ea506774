-- Whether an opening is really worse in our world, or only undervalued. Each is put in place, and the
-- champion plays the end out at the elite level, on the same seeds, with the luck taken out.
-- ./run run tests/bench/openings.lua ENDS FIRST_SEED [DOWN]     the hammer is so many points down, with 4 ends left
local headless = require("turn.headless")
local luck = require("analysis.luck")
local players = require("players")
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local skip = require("skip")
local views = require("turn.view")

local ends = math.tointeger(arg[1])
local firstSeed = math.tointeger(arg[2])
local down = math.tointeger(arg[3] or 2)

-- The other team has drawn to the top of the four-foot, and the hammer answers.
local THEIRS = { x = -0.65, y = 0, team = "yellow" }
local ANSWERS = {
  { name = "Corner guard", x = -3.2, y = 0.95 },
  { name = "Centre guard", x = -3.6, y = 0 },
}

---@param match Match
---@return number red's
local function chanceOf(match)
  if match.state == "over" then return match.winner == "red" and 1 or 0 end
  local view = views.of(referee.prepare(match))
  return view.team == "red" and skip.winChance(view) or 1 - skip.winChance(view)
end

---@param answer hogline.Point
---@return Match
local function opened(answer)
  return position.match(position.new({
    mode = "regulation",
    level = "elite",
    hammer = "red",
    stonesLeft = 14,
    endsLeft = 4,
    score = { red = 0, yellow = down },
    stones = { THEIRS, { x = answer.x, y = answer.y, team = "red" } },
  }, {}))
end

local champions = roster.pair(roster.champion(), roster.champion())
local seats = { red = players.seat(champions.red, {}), yellow = players.seat(champions.yellow, {}) }
print("Opening       Foreseen  Played out  Points   (the hammer's chance of winning, in per cent)")
for _, answer in ipairs(ANSWERS) do
  local sum, squares, points = 0, 0, 0
  for seed = firstSeed, firstSeed + ends - 1 do
    local match = opened(answer)
    match.players = champions
    match.seed = seed
    local lucky = 0
    while match.state ~= "scored" and match.state ~= "over" do
      lucky = luck.add(lucky, assert(headless.step({ match = match, seats = seats }, true)).turn)
    end
    points = points + match.score.red - match.score.yellow + down
    local value = 100 * (chanceOf(match) - lucky)
    sum = sum + value
    squares = squares + value * value
  end
  local mean = sum / ends
  local margin = 1.96 * math.sqrt((squares / ends - mean * mean) / math.max(ends - 1, 1))
  local foreseen = 100 * chanceOf(opened(answer))
  print(
    ("%-12s  %8.1f  %4.1f ± %.1f  %+6.2f"):format(
      answer.name,
      foreseen,
      mean,
      margin,
      points / ends
    )
  )
end
players.leaveBoth(seats)
