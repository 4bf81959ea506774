-- How a thrower misses. The game throws by this, and opponents plan by it.
local hogline = require("hogline")
local numbers = require("base.numbers")

local misses = {}

-- The weaker turn misses by this many times as much as the other.
local WEAKER_TURN = 1.6
-- Deviations by which bad throws lean towards a usual miss.
local LEANING = 0.8

---@alias Way "heavy"|"light"|"wide"|"narrow"
---@type Way[]
misses.WAYS = { "heavy", "light", "wide", "narrow" }

---@type table<hogline.Ice, hogline.Weights>
local known = setmetatable({}, { __mode = "k" })

---@param ice hogline.Ice
---@return hogline.Weights
local function weightsOn(ice)
  known[ice] = known[ice] or hogline.weights(ice)
  return known[ice]
end

---@param level Level|hogline.Level
---@param ice hogline.Ice
---@return number m/s
function misses.topSpeed(level, ice)
  if not level.topSpeed then return hogline.SHEET.topSpeed end
  return math.min(level.topSpeed * weightsOn(ice).peel, hogline.SHEET.topSpeed)
end

---@param thrower hogline.Thrower
---@param turn? integer
---@return number times their usual miss
local function forTurn(thrower, turn)
  if not thrower.weakerTurn or (turn or 0) == 0 then return 1 end
  local root = math.sqrt(WEAKER_TURN)
  return turn == thrower.weakerTurn and root or 1 / root
end

---One standard deviation of each part of a throw, bad ones included.
---@param thrower hogline.Thrower
---@param level Level|hogline.Level|{ peelWeight: number, peelLine: number }
---@param ice hogline.Ice
---@param shot { speed: number, turn?: integer }
---@return hogline.Slip
function misses.error(thrower, level, ice, shot)
  local weights = weightsOn(ice)
  local extra = math.max(shot.speed - weights.draw, 0)
  -- A draw turns into a hit between the back line, which is half way, and the hack.
  local asHit = numbers.clamp(2 * extra / (weights.hack - weights.draw) - 1, 0, 1)
  local error = {}
  for part, ofDraw in pairs(thrower.drawError) do
    error[part] = (ofDraw + asHit * (thrower.hitError[part] - ofDraw)) * forTurn(thrower, shot.turn)
  end
  local strain = extra / (weights.peel - weights.draw)
  -- Only draw weight is grooved by habit, so the feel for it goes as soon as a throw is any heavier.
  error.speed = error.speed * (1 + (level.peelWeight - 1) * math.sqrt(strain))
  -- But it is the last of the drive from the hack that throws a slide off line.
  error.broom = error.broom * (1 + (level.peelLine - 1) * strain * strain)
  return error
end

---@param thrower hogline.Thrower
---@param turn? integer
---@return hogline.Leaning
function misses.leaning(thrower, turn)
  local way = thrower.usualMiss
  if way == "heavy" then return { speed = LEANING } end
  if way == "light" then return { speed = -LEANING } end
  if not way or (turn or 0) == 0 then return {} end
  return { broom = LEANING * (way == "narrow" and turn or -turn) }
end

---@param level Level|hogline.Level
---@param part "speed"|"broom"
---@return number times by which a bad throw misses more than an ordinary one
function misses.badness(level, part)
  return part == "broom" and level.badScale * level.badLine or level.badScale
end

---@param level Level|hogline.Level
---@param part "speed"|"broom"
---@return number the deviation of all throws, over that of the ordinary ones
function misses.widening(level, part)
  local badness = misses.badness(level, part)
  return math.sqrt(1 + level.badShare * (badness * badness - 1))
end

return misses
