-- What sweepers make of a stone: roughly at first, and better as it travels.
--
-- At each stage they see another stone, which was thrown a little differently on the ice as it is read.
-- An earlier stage's error is the next one's plus fresh noise. So the latest view holds all that the
-- earlier ones did, and nothing is gained by comparing them.
local chance = require("base.chance")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local ices = require("match.ices")
local numbers = require("base.numbers")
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
---@return number speed
---@return number broom
local function asRead(match, thrown)
  local read, actual = state.ice(match), ices.build(state.actualKnobs(match))
  if read == actual then return thrown.speed, thrown.broom end
  local function across(ice, shot)
    local path = pathOf(ice, shot)
    return (timing.crossing(path, 0) or path[#path]).y
  end
  local speed = read:weightFor(math.min(actual:runOut(thrown.speed), read:runOut(SHEET.topSpeed)))
  return speed,
    thrown.broom + across(actual, thrown) - across(read, tables.copy(thrown, { speed = speed }))
end

---@param match Match
---@param thrown hogline.Shot
---@param called hogline.Shot which sets when the stages begin, so that they give nothing away
---@return Glimpse[]? nothing if sweepers are never in doubt
function glimpses.of(match, thrown, called)
  local level, ice = match.level, state.ice(match)
  if level.weightDoubt + level.lineDoubt == 0 and not match.conditions then return nil end
  local speed, broom = asRead(match, thrown)
  local first = {
    speed = ice:weightFor(ice.length) - ice:weightFor(ice.length - level.weightDoubt),
    broom = level.lineDoubt,
  }
  local path, stages, later = pathOf(ice, called), {}, 0
  for stage = STAGES, 1, -1 do
    local share, from = 1 - (1 - LAST_DOUBT) * (stage - 1) / (STAGES - 1), 0
    local function noise(part)
      local draw = chance.normal(
        match.seed,
        chance.GLIMPSES,
        match.endNumber,
        match.shotNumber,
        stage,
        part == "speed" and chance.SPEED or chance.BROOM
      )
      return first[part] * math.sqrt(share * share - later * later) * draw
    end
    speed, broom, later = speed + noise("speed"), broom + noise("broom"), share
    for _, point in ipairs(path) do
      if point.travelled <= math.min(path[#path].travelled, ice.length) * (stage - 1) / STAGES then
        from = point.time
      end
    end
    stages[stage] = {
      from = from,
      release = {
        speed = clamp(numbers.round(speed, 6), 0, SHEET.topSpeed),
        broom = clamp(numbers.round(broom, 6), -SHEET.widestBroom, SHEET.widestBroom),
      },
      doubt = { speed = share * first.speed, broom = share * first.broom },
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
