-- Execution error: the difference between the shot that is called and the one that is thrown. It depends
-- on the mode, the level and the seed, and never on how the game stands.
local chance = require("base.chance")
local players = require("players")
local clamp = require("base.numbers").clamp
local digital = require("match.digital")
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local numbers = require("base.numbers")
local state = require("match.state")
local tables = require("base.tables")

local SHEET = hogline.SHEET

local execution = {}

---One standard deviation of each part of an ordinary throw.
---@param match Match
---@return hogline.Slip
local function ordinary(match)
  local player = match.players[state.thrower(match)]
  local scale = players.isLocal(player) and 1 or match.errorScale * (player.error or 1)
  local ice, level = state.ice(match), match.level
  local run = math.min(scale * match.mode.runError * level.weightError, ice.length)
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  return { speed = speed, broom = math.min(scale * match.mode.broomError * level.lineError, 3) }
end

---One standard deviation of each part of a throw, bad ones included.
---@param match Match
---@return hogline.Slip
function execution.spread(match)
  local spread, level = ordinary(match), match.level
  local wider = math.sqrt(1 + level.badShare * (level.badScale * level.badScale - 1))
  return { speed = wider * spread.speed, broom = wider * spread.broom }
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
  if match.mode.digitalThrows then
    called = tables.copy(called, { speed = math.min(called.speed, digital.TOP_SPEED) })
  end
  if isTimed and not match.level.timedThrowsMissLine then return called end
  local spread, level, key = ordinary(match), match.level, { match.endNumber, match.shotNumber }
  local size = chance.uniform(match.seed, chance.BAD_THROW, key[1], key[2]) < level.badShare
      and level.badScale
    or 1
  -- Rounding hides the last bit of math.log and math.cos, which differs between C libraries.
  local function slipped(part, purpose)
    return numbers.round(
      called[part] + size * spread[part] * chance.normal(match.seed, purpose, key[1], key[2]),
      6
    )
  end
  return {
    team = state.thrower(match),
    speed = isTimed and called.speed or clamp(slipped("speed", chance.SPEED), 0, SHEET.topSpeed),
    broom = clamp(slipped("broom", chance.BROOM), -SHEET.widestBroom, SHEET.widestBroom),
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
