-- Execution error: the difference between the shot that is called and the one that is thrown. It depends
-- on the thrower, the call, the level and the seed, and never on how the game stands.
local calls = require("match.calls")
local chance = require("base.chance")
local digital = require("match.digital")
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local misses = require("curling.misses")
local state = require("match.state")
local tables = require("base.tables")
local throwers = require("turn.throwers")

local execution = {}

---@param match Match
---@return number the fastest that can be called
function execution.topSpeed(match)
  local top = misses.topSpeed(match.level, state.ice(match))
  return match.mode.digitalThrows and math.min(top, digital.TOP_SPEED) or top
end

---@param match Match
---@return number the fastest that a stone leaves the hand, which by Digital Curling's terms is any
function execution.fastestRelease(match)
  return match.mode.digitalThrows and hogline.SHEET.topSpeed or execution.topSpeed(match)
end

---One standard deviation of each part of a throw, bad ones included.
---@param match Match
---@param called { speed: number, turn?: integer }
---@return hogline.Slip
function execution.spread(match, called)
  return misses.error(throwers.next(match), match.level, state.ice(match), called)
end

---Throws that lie normally about a centre.
---@class Cloud
---@field share number of all throws
---@field centre hogline.Slip
---@field deviation hogline.Slip

---@param match Match
---@param called hogline.Shot
---@return Cloud[] the bad throws, and then the ordinary ones
function execution.clouds(match, called)
  local level = match.level
  local centre = { speed = math.min(called.speed, execution.topSpeed(match)), broom = called.broom }
  local leaning = misses.leaning(throwers.next(match), called.turn)
  local bad = { share = level.badShare, centre = {}, deviation = {} }
  local ordinary = { share = 1 - level.badShare, centre = centre, deviation = {} }
  for part, whole in pairs(execution.spread(match, { speed = centre.speed, turn = called.turn })) do
    ordinary.deviation[part] = whole / misses.widening(level, part)
    local size = misses.badness(level, part) * ordinary.deviation[part]
    local lean = leaning[part] or 0
    bad.centre[part] = centre[part] + lean * size
    bad.deviation[part] = math.sqrt(1 - lean * lean) * size
  end
  return { bad, ordinary }
end

---How a call is let go. By default it has the level's error, drawn from the match's seed.
---@class Release
---@field isTimed? boolean the weight is a person's own doing
---@field isStroked? boolean so is the line
---@field isExact? boolean it is thrown as called, and seen as it is
---@field seed? integer instead of the match's

---The shot as it leaves the hand.
---@param match Match
---@param called hogline.Shot
---@param isTimed? boolean
---@return hogline.Shot
function execution.throw(match, called, isTimed)
  local bad, ordinary = table.unpack(execution.clouds(match, called))
  local isBad = chance.uniform(match.seed, chance.BAD_THROW, match.endNumber, match.shotNumber)
    < bad.share
  local cloud = isBad and bad or ordinary
  local function slipped(part, purpose)
    local draw = chance.normal(match.seed, purpose, match.endNumber, match.shotNumber)
    return cloud.centre[part] + cloud.deviation[part] * draw
  end
  local release = calls.throwable({
    speed = math.min(slipped("speed", chance.SPEED), execution.fastestRelease(match)),
    broom = slipped("broom", chance.BROOM),
  })
  if isTimed then release.speed = ordinary.centre.speed end
  if isTimed and not match.level.timedThrowsMissLine then release.broom = called.broom end
  return {
    team = state.thrower(match),
    speed = release.speed,
    broom = release.broom,
    turn = called.turn,
  }
end

---What sweepers are told of a throw: the truth only if they are never in doubt.
---@param match Match
---@param thrown hogline.Shot
---@param called hogline.Shot
---@return hogline.Shot|Glimpsed
function execution.asSeen(match, thrown, called)
  local stages = glimpses.of(match, thrown, called)
  return stages and { glimpses = stages, team = thrown.team, turn = thrown.turn } or thrown
end

---@param match Match
---@param called hogline.Shot
---@param way Release
---@return hogline.Shot thrown
---@return hogline.Shot|Glimpsed seen by its sweepers
function execution.release(match, called, way)
  called = { team = called.team, speed = called.speed, broom = called.broom, turn = called.turn }
  if way.isExact then return called, called end
  match = tables.copy(match, { seed = way.seed })
  local thrown = way.isStroked and called or execution.throw(match, called, way.isTimed)
  return thrown, execution.asSeen(match, thrown, called)
end

return execution
