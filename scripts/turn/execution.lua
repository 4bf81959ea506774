-- Execution error: the difference between the shot that is called and the one that is thrown. It depends
-- on the mode, the level and the seed, and never on how the game stands.
local calls = require("match.calls")
local chance = require("base.chance")
local digital = require("match.digital")
local glimpses = require("match.glimpses")
local players = require("players")
local state = require("match.state")
local tables = require("base.tables")

local execution = {}

---Throws of one kind, which miss normally.
---@class Scatter
---@field share number of all throws
---@field deviation hogline.Slip

---@param match Match
---@return Scatter[] the bad throws, and then the ordinary ones
function execution.scatters(match)
  local player = match.players[state.thrower(match)]
  local scale = players.isLocal(player) and 1 or match.errorScale * (player.error or 1)
  local ice = state.ice(match)
  local level = match.level
  local run = math.min(scale * match.mode.runError * level.weightError, ice.length)
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  local broom = math.min(scale * match.mode.broomError * level.lineError, 3)
  local bad = { speed = level.badScale * speed, broom = level.badScale * broom }
  return {
    { share = level.badShare, deviation = bad },
    { share = 1 - level.badShare, deviation = { speed = speed, broom = broom } },
  }
end

---One standard deviation of each part of a throw, bad ones included.
---@param match Match
---@return hogline.Slip
function execution.spread(match)
  local speed = 0
  local broom = 0
  for _, scatter in ipairs(execution.scatters(match)) do
    speed = speed + scatter.share * scatter.deviation.speed * scatter.deviation.speed
    broom = broom + scatter.share * scatter.deviation.broom * scatter.deviation.broom
  end
  return { speed = math.sqrt(speed), broom = math.sqrt(broom) }
end

---@param match Match
---@param called hogline.Shot
---@return hogline.Shot about which its throws scatter
function execution.centre(match, called)
  if not match.mode.digitalThrows then return called end
  return tables.copy(called, { speed = math.min(called.speed, digital.TOP_SPEED) })
end

---How a call is let go. By default it has the level's error, drawn from the match's seed.
---@class Release
---@field isTimed? boolean the weight is a person's own doing
---@field isExact? boolean it is thrown as called, and seen as it is
---@field seed? integer instead of the match's

---The shot as it leaves the hand.
---@param match Match
---@param called hogline.Shot
---@param isTimed? boolean
---@return hogline.Shot
function execution.throw(match, called, isTimed)
  called = execution.centre(match, called)
  if isTimed and not match.level.timedThrowsMissLine then return called end
  local bad, ordinary = table.unpack(execution.scatters(match))
  local isBad = chance.uniform(match.seed, chance.BAD_THROW, match.endNumber, match.shotNumber)
    < bad.share
  local deviation = isBad and bad.deviation or ordinary.deviation
  local function slipped(part, purpose)
    local draw = chance.normal(match.seed, purpose, match.endNumber, match.shotNumber)
    return called[part] + deviation[part] * draw
  end
  local release = calls.throwable({
    speed = slipped("speed", chance.SPEED),
    broom = slipped("broom", chance.BROOM),
  })
  return {
    team = state.thrower(match),
    speed = isTimed and called.speed or release.speed,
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
  local thrown = execution.throw(match, called, way.isTimed)
  return thrown, execution.asSeen(match, thrown, called)
end

return execution
