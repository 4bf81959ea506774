-- What sweepers make of a stone: roughly at first, and better as it travels.
--
-- At each stage they see another stone, which was thrown a little differently on the ice as it is read.
-- An earlier stage's error is the next one's plus fresh noise. So the latest view holds all that the
-- earlier ones did, and nothing is gained by comparing them.
local calls = require("match.calls")
local chance = require("base.chance")
local hogline = require("hogline")
local ices = require("match.ices")
local state = require("match.state")
local tables = require("base.tables")
local timing = require("hogline.timing")

local SHEET = hogline.SHEET

local glimpses = {}

local STAGES = 8
-- Of the first doubt: what is left in the last stage.
local LAST_DOUBT = 0.25

---@class Glimpse
---@field from number seconds since release
---@field release hogline.Slip the speed and the broom that it seems to have been thrown with
---@field doubt hogline.Slip one standard deviation of each
---@field runDoubt number that of the speed, as metres of run

---@param ice hogline.Ice
---@param shot hogline.Shot
---@return hogline.Sample[] unswept
local function pathOf(ice, shot)
  local thrown = { team = "red", speed = shot.speed, broom = shot.broom, turn = shot.turn }
  return select(2, hogline.simulateShot({}, thrown, { ice = ice, lines = false, path = 0.25 })).path
end

---The throw that would do, on the ice as it is read, what this one really does.
---@param match Match
---@param thrown hogline.Shot
---@return hogline.Slip
function glimpses.asRead(match, thrown)
  local read, actual = state.ice(match), ices.build(state.actualKnobs(match))
  if read == actual then return { speed = thrown.speed, broom = thrown.broom } end
  local function across(ice, shot)
    local path = pathOf(ice, shot)
    return (timing.crossing(path, 0) or path[#path]).y
  end
  local speed = read:weightFor(math.min(actual:runOut(thrown.speed), read:runOut(SHEET.topSpeed)))
  local drift = across(actual, thrown) - across(read, tables.copy(thrown, { speed = speed }))
  return { speed = speed, broom = thrown.broom + drift }
end

---@param stage integer
---@return number of the first doubt, what is left then
local function shareAt(stage)
  if stage > STAGES then return 0 end
  return 1 - (1 - LAST_DOUBT) * (stage - 1) / (STAGES - 1)
end

---One standard deviation of how a throw is misjudged at its release.
---@param match Match
---@return hogline.Slip
local function firstDoubt(match)
  local ice = state.ice(match)
  return {
    speed = ice:weightFor(ice.length) - ice:weightFor(ice.length - match.level.weightDoubt),
    broom = match.level.lineDoubt,
  }
end

---@param match Match
---@param doubt hogline.Slip the first
---@param stage integer
---@param later hogline.Slip the release, as it seems in the next stage
---@return hogline.Slip as it seems in this one
local function blurred(match, doubt, stage, later)
  local share = shareAt(stage)
  local left = shareAt(stage + 1)
  local size = math.sqrt(share * share - left * left)
  local function noise(part)
    return chance.normal(
      match.seed,
      chance.GLIMPSES,
      match.endNumber,
      match.shotNumber,
      stage,
      part
    )
  end
  return {
    speed = later.speed + doubt.speed * size * noise(chance.SPEED),
    broom = later.broom + doubt.broom * size * noise(chance.BROOM),
  }
end

---The last look at a throw. Nothing else that sweepers are told says any more of how it was let go.
---@param match Match
---@param thrown hogline.Shot
---@return hogline.Slip release as it seems
---@return hogline.Slip doubt
function glimpses.clearest(match, thrown)
  local doubt = firstDoubt(match)
  local left = { speed = LAST_DOUBT * doubt.speed, broom = LAST_DOUBT * doubt.broom }
  return blurred(match, doubt, STAGES, thrown --[[@as hogline.Slip]]), left
end

---@param path hogline.Sample[]
---@param metres number
---@return number seconds
local function timeAt(path, metres)
  local time = 0
  for _, point in ipairs(path) do
    if point.travelled <= metres then time = point.time end
  end
  return time
end

---@param match Match
---@param thrown hogline.Shot
---@param called hogline.Shot which sets when the stages begin, so that they give nothing away
---@return Glimpse[]? nothing if sweepers are never in doubt
function glimpses.of(match, thrown, called)
  local level = match.level
  if level.weightDoubt + level.lineDoubt == 0 and not match.conditions then return nil end
  local ice = state.ice(match)
  local doubt = firstDoubt(match)
  local path = pathOf(ice, called)
  local run = math.min(path[#path].travelled, ice.length)
  local release =
    glimpses.asRead(match, tables.copy(thrown, calls.throwable((glimpses.clearest(match, thrown)))))
  local stages = {}
  for stage = STAGES, 1, -1 do
    local share = shareAt(stage)
    if stage < STAGES then release = blurred(match, doubt, stage, release) end
    stages[stage] = {
      from = timeAt(path, run * (stage - 1) / STAGES),
      release = calls.throwable(release),
      doubt = { speed = share * doubt.speed, broom = share * doubt.broom },
      runDoubt = share * level.weightDoubt,
    }
  end
  return stages
end

---@param stages Glimpse[]
---@param time number
---@return Glimpse
function glimpses.at(stages, time)
  local stage = #stages
  while stage > 1 and stages[stage].from > time do
    stage = stage - 1
  end
  return stages[stage]
end

return glimpses
