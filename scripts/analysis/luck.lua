-- A team's luck, as a chance of winning: what its random misses gave, less what its calls could expect.
--
-- A miss is counted in two parts, so that no skill can pass for luck:
-- 1. What the sweepers could see of it. That look is valued with the sweeping that was to be expected, against
--    the looks that the call might have given. What the team's sweepers really did plays no part.
-- 2. What they could not see. The throw is valued with the sweeping that it got, against the other throws that
--    would have looked the same, and so would have got the same.
-- Each is a random value less its own mean. So luck averages zero for any opponent, however wrong the judge is.
local calls = require("match.calls")
local chance = require("base.chance")
local execution = require("turn.execution")
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local ices = require("match.ices")
local numbers = require("base.numbers")
local releases = require("analysis.releases")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")
local yardstick = require("analysis.yardstick")

local luck = {}

-- Samples for each mean. Twice as many of each narrow the interval by only a twentieth.
local LOOKS = 24
local THROWS = 24
local THROWS_FOR_A_LOOK = 4
local NO_DOUBT = { speed = 0, broom = 0 }
-- Metres from the tee: where a last-stone draw usually stops, and how much that varies.
local USUAL_DRAW = 0.8
local DRAW_DEVIATION = 0.6

---Gives the thrower's chance of winning after each shot, as the mean over the slips.
---@alias Valuer fun(shots: hogline.Shot[], slips: hogline.Slip[]): number[]

---@param match Match
---@return hogline.ShotOptions on the ice as it really is
local function trueOptions(match)
  return tables.copy(
    state.shotOptions(match),
    { ice = ices.build(state.actualKnobs(match)), noTick = match.options.noTick }
  )
end

---@param match Match
---@return Valuer
local function byNetwork(match)
  local options = trueOptions(match) --[[@as hogline.OddsOptions]]
  options.judge = skip.winJudge(view.of(match))
  return function(shots, slips)
    options.slips = slips
    local odds = hogline.simulateOdds(match.stones, shots, options)
    local values = {}
    for i = 1, #shots do
      values[i] = odds:value(i)
    end
    return values
  end
end

---A last-stone draw is worth the hammer, times the chance that it wins it.
---@param match Match
---@return Valuer
local function byDistance(match)
  local team = state.thrower(match)
  local other = state.OTHER[team]
  local opening = { endNumber = 1, shotNumber = 1, stonesPerTeam = match.mode.stonesPerTeam }
  local hammersWorth = 1 - 2 * skip.winChance(view.of(tables.copy(match, opening)))
  local oursToCome = state.stonesLeft(match, team) - 1
  local theirsToCome = state.stonesLeft(match, other)
  local toBeat = state.drawTotal(match, other)
    - state.drawTotal(match, team)
    + USUAL_DRAW * (theirsToCome - oursToCome)
  local blur = 0.02 + DRAW_DEVIATION * math.sqrt(oursToCome + theirsToCome)
  local options = trueOptions(match)
  return function(shots)
    local results = hogline.simulateMany({}, shots, options)
    local values = {}
    for i = 1, #shots do
      local stone = results:stones(i)[1]
      local metres = stone and math.min(hogline.distanceFromTee(stone), state.MISSED_DRAW)
      local ahead = (toBeat - (metres or state.MISSED_DRAW)) / blur
      values[i] = hammersWorth * ahead / math.sqrt(2 + ahead * ahead) / 2
    end
    return values
  end
end

---One stone, and what is needed to weigh its luck.
---@class Thrown
---@field thrown hogline.Shot
---@field clouds Cloud[] of the throws that its call might have had
---@field fastest number that any of them could be
---@field seen hogline.Slip
---@field doubt hogline.Slip
---@field value Valuer
---@field key integer for its samples

---@param stone Thrown
---@param release hogline.Slip
---@param sweep? hogline.SweepPlan
---@return hogline.Shot
local function shotAt(stone, release, sweep)
  local shot = calls.throwable(release) --[[@as hogline.Shot]]
  shot.speed = math.min(shot.speed, stone.fastest)
  shot.team = stone.thrown.team
  shot.turn = stone.thrown.turn
  shot.sweep = sweep
  return shot
end

---@param stone Thrown
---@param sweeps hogline.SweepPlan[] from which each look gets the best
---@return number
local function ofTheLook(stone, sweeps)
  local looks = releases.sample(releases.asSeen(stone.clouds, stone.doubt), LOOKS, stone.key, 1)
  table.insert(looks, { speed = stone.seen.speed, broom = stone.seen.broom, weight = -1 })
  local shots = {}
  for _, look in ipairs(looks) do
    local likeliest = releases.mean(releases.given(stone.clouds, look, stone.doubt))
    for _, sweep in ipairs(sweeps) do
      table.insert(shots, shotAt(stone, likeliest, sweep))
    end
  end
  local values =
    stone.value(shots, skip.slips(stone.doubt, stone.doubt == NO_DOUBT and 1 or THROWS_FOR_A_LOOK))
  local gain = 0
  for i, look in ipairs(looks) do
    gain = gain - look.weight * math.max(table.unpack(values, (i - 1) * #sweeps + 1, i * #sweeps))
  end
  return gain
end

---@param stone Thrown
---@return number
local function ofTheUnseen(stone)
  local alike =
    releases.sample(releases.given(stone.clouds, stone.seen, stone.doubt), THROWS, stone.key, 2)
  table.insert(alike, { speed = stone.thrown.speed, broom = stone.thrown.broom, weight = -1 })
  local shots = {}
  for i, release in ipairs(alike) do
    shots[i] = shotAt(stone, release, stone.thrown.sweep)
  end
  local gain = 0
  for i, value in ipairs(stone.value(shots, { NO_DOUBT })) do
    gain = gain - alike[i].weight * value
  end
  return gain
end

---@param turn Turn whose stone has left the hand
---@return Thrown
local function weigh(turn)
  local match = turn.before
  local thrown = turn.throws[1]
  local clouds = execution.clouds(match, assert(turn.called))
  local fastest = execution.fastestRelease(match)
  local seen, doubt = glimpses.clearest(match, thrown)
  -- Throws that pile up at a limit are not normal, so there the whole miss counts as seen.
  if doubt.speed + doubt.broom == 0 or not releases.areWhole(clouds, fastest) then
    seen = thrown --[[@as hogline.Slip]]
    doubt = NO_DOUBT
  end
  local valuer = state.inLastStoneDraw(match) and byDistance or byNetwork
  return {
    thrown = thrown,
    clouds = clouds,
    fastest = fastest,
    seen = seen,
    doubt = doubt,
    value = valuer(match),
    key = math.floor(
      2 ^ 53 * chance.uniform(match.seed, chance.LUCK, match.endNumber, match.shotNumber)
    ),
  }
end

---The better this guess is, the more luck is found. It rests on nothing that came after the call.
---@param turn Turn
---@return hogline.SweepPlan[] of which the team will choose about the best
local function likelySweeps(turn)
  local planned = assert(turn.meant).sweep
  local sweeping = turn.sweeping
  if type(sweeping) == "table" then return { sweeping } end
  if sweeping ~= "judged" then return { planned or {} } end
  -- A skip who calls light trusts the sweepers to plan. Others' only try to keep the stone to its call.
  local seen = view.of(turn.before)
  return planned and skip.sweeps(seen) or { assert(skip.swept(seen, turn.called)).sweep }
end

---A stone counts even if its sweepers then fault, since they may have done so at the sight of it.
---@param turn Turn that is done
---@return number the thrower's
function luck.of(turn)
  if not turn.throws[1] then return 0 end
  local stone = weigh(turn)
  local gain = ofTheLook(stone, likelySweeps(turn))
  if turn.thrown and stone.doubt ~= NO_DOUBT then gain = gain + ofTheUnseen(stone) end
  return gain
end

---@param match Match that is about to be played
---@return number? its luck so far, unless the judge does not know the game
function luck.begin(match) return yardstick.canJudge(match) and 0 or nil end

---Rounding hides the last bit of the samples, which differs between C libraries.
---@param sum? number red's luck, less yellow's
---@param turn Turn that is done
---@return number?
function luck.add(sum, turn)
  if not sum then return nil end
  local sign = state.thrower(turn.before) == "red" and 1 or -1
  return numbers.round(sum + sign * luck.of(turn), 4)
end

return luck
