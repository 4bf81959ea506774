-- The rules of a match. A match is plain data, and only these functions change it.
local chance = require("game.chance")
local hogline = require("hogline")
local ices = require("game.ices")

local rules = {}

rules.TEAMS = { "red", "yellow" }
rules.OTHER = { red = "yellow", yellow = "red" }
-- Two opponents that always blank would otherwise play for ever.
rules.MOST_EXTRA_ENDS = 20

---@class EndResult
---@field hammer hogline.Team
---@field red integer
---@field yellow integer

---@class Match: Terms
---@field state "throwing"|"scored"|"over"
---@field hammer hogline.Team
---@field endNumber integer
---@field shotNumber integer of the next stone in this end, from 1
---@field stones hogline.Stone[]
---@field results EndResult[]
---@field score table<hogline.Team, integer>
---@field faults table<hogline.Team, integer>
---@field winner? hogline.Team

---@param terms Terms
---@return Match
function rules.newMatch(terms)
  local match = {
    state = "throwing",
    endNumber = 1,
    shotNumber = 1,
    stones = {},
    results = {},
    score = { red = 0, yellow = 0 },
    faults = { red = 0, yellow = 0 },
    hammer = chance.uniform(terms.seed, chance.TOSS) < 0.5 and "red" or "yellow",
  }
  for name, value in pairs(terms) do
    match[name] = value
  end
  return match
end

---@param match Match
---@return hogline.Ice
function rules.ice(match) return ices.build(match.knobs) end

---What to pass to the engine so that it applies this stone's rules.
---@param match Match
---@return hogline.ShotOptions
function rules.shotOptions(match) return { ice = rules.ice(match) } end

---The team with the hammer throws second, and so last.
---@param match Match
---@return hogline.Team
function rules.thrower(match)
  return match.shotNumber % 2 == 0 and match.hammer or rules.OTHER[match.hammer]
end

---Counts the stone about to be thrown.
---@param match Match
---@param team hogline.Team
---@return integer
function rules.stonesLeft(match, team)
  if match.state ~= "throwing" then return 0 end
  local thrown = (match.shotNumber - (team == match.hammer and 1 or 0)) // 2
  return math.max(match.mode.stonesPerTeam - thrown, 0)
end

---One standard deviation of each part of a throw.
---@param match Match
---@return { speed: number, broom: number }
function rules.executionError(match)
  local ice, run = rules.ice(match), match.mode.runError
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  return { speed = speed, broom = match.mode.broomError }
end

---Rounding hides the last bit of math.log and math.cos, which differs between C libraries.
---@param value number
---@param min number
---@param max number
---@return number
local function settle(value, min, max)
  return math.max(min, math.min(math.floor(value * 1e6 + 0.5) / 1e6, max))
end

---The shot as it leaves the hand.
---@param match Match
---@param called hogline.Shot
---@return hogline.Shot
function rules.withError(match, called)
  local spread, sheet = rules.executionError(match), hogline.SHEET
  local function slip(purpose)
    return chance.normal(match.seed, purpose, match.endNumber, match.shotNumber)
  end
  return {
    team = rules.thrower(match),
    speed = settle(called.speed + spread.speed * slip(chance.SPEED), 0, sheet.topSpeed),
    broom = settle(
      called.broom + spread.broom * slip(chance.BROOM),
      -sheet.widestBroom,
      sheet.widestBroom
    ),
    turn = called.turn,
    sweep = called.sweep,
  }
end

---@param match Match
---@return boolean
local function isOver(match)
  if match.endNumber < match.ends then return false end
  return match.score.red ~= match.score.yellow
    or match.endNumber >= match.ends + rules.MOST_EXTRA_ENDS
end

---@param match Match
local function scoreEnd(match)
  local team, points = hogline.scoreEnd(match.stones)
  local result = { hammer = match.hammer, red = 0, yellow = 0 }
  if team then
    result[team], match.score[team] = points, match.score[team] + points
  end
  match.results[match.endNumber] = result
  match.state = isOver(match) and "over" or "scored"
  if match.state == "over" and match.score.red ~= match.score.yellow then
    match.winner = match.score.red > match.score.yellow and "red" or "yellow"
  end
end

---Takes the position after a stone, and scores the end if that was the last.
---@param match Match
---@param after hogline.Stone[]
function rules.finishShot(match, after)
  match.stones, match.shotNumber = after, match.shotNumber + 1
  -- A mode edited in mid-end may leave an odd number thrown. The hammer still gets the last stone.
  if match.shotNumber > 2 * match.mode.stonesPerTeam and match.shotNumber % 2 == 1 then
    scoreEnd(match)
  end
end

---The thrower loses this stone.
---@param match Match
function rules.forfeitShot(match)
  local team = rules.thrower(match)
  match.faults[team] = match.faults[team] + 1
  rules.finishShot(match, match.stones)
end

---The team that scored gives up the hammer. After a blank it stays where it was.
---@param match Match
---@return hogline.Team
function rules.nextHammer(match)
  return match.results[match.endNumber][match.hammer] > 0 and rules.OTHER[match.hammer]
    or match.hammer
end

---@param match Match
function rules.nextEnd(match)
  match.hammer = rules.nextHammer(match)
  match.state, match.endNumber, match.shotNumber, match.stones =
    "throwing", match.endNumber + 1, 1, {}
end

return rules
