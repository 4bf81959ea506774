-- Throws as Digital Curling 3 has them. Its origin is the release, with y down the sheet and x to the
-- thrower's right. It has a top speed, and no throw without a turn.
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local shape = require("base.shape")

local SHEET = hogline.SHEET

local digital = {}

---A decoded line of JSON, whose fields are checked as they are read.
---@alias Message table<string, unknown>

digital.TEE, digital.TOP_SPEED, digital.STONES_PER_TEAM, digital.VERSION = 38.405, 4, 8, 1
local TEE, PATH_STEP = digital.TEE, 0.005
local VELOCITY, ROTATION = shape.number(-100, 100), shape.oneOf("ccw", "cw")

---@param message Message
---@param path string of a move in it
---@param team hogline.Team
---@return hogline.Shot
function digital.shot(message, path, team)
  local right, along =
    shape.at(message, path .. ".velocity.x", VELOCITY),
    shape.at(message, path .. ".velocity.y", VELOCITY)
  return {
    team = team,
    speed = along > 0 and math.min(math.sqrt(right * right + along * along), SHEET.topSpeed) or 0,
    broom = along > 0 and clamp(-TEE * right / along, -SHEET.widestBroom, SHEET.widestBroom) or 0,
    turn = shape.at(message, path .. ".rotation", ROTATION) == "ccw" and 1 or -1,
  }
end

---@param shot hogline.Shot with a turn of 1 or -1
---@return Message
function digital.move(shot)
  local share = shot.speed / math.sqrt(TEE * TEE + shot.broom * shot.broom)
  return {
    type = "shot",
    velocity = { x = -shot.broom * share, y = TEE * share },
    rotation = shot.turn == 1 and "ccw" or "cw",
  }
end

---The throw with a turn that meets the same point, or stops on it.
---@param stones hogline.Stone[]
---@param shot hogline.Shot
---@param from hogline.Ice that it was meant for
---@param onto hogline.Ice
---@param speed number with which to meet it
---@return hogline.Shot
local function reaimed(stones, shot, from, onto, speed)
  local _, report = hogline.simulateShot(stones, shot, { ice = from, path = PATH_STEP })
  local event, target = report.events[1], report.stop
  local how = { ice = onto, turn = shot.turn ~= 0 and shot.turn or 1, speed = speed }
  for _, sample in ipairs(report.path) do
    if event and sample.time <= event.time then target = sample end
  end
  local ok, aimed = pcall(hogline.aim, target, event and how or { ice = onto, turn = how.turn })
  aimed = ok and aimed or { speed = speed, broom = shot.broom }
  return {
    team = shot.team,
    speed = aimed.speed,
    broom = aimed.broom,
    turn = how.turn,
    call = shot.call,
  }
end

---@param stones hogline.Stone[]
---@param shot hogline.Shot
---@param ice hogline.Ice
---@param topSpeed number
---@return hogline.Shot that a server could throw
function digital.throwable(stones, shot, ice, topSpeed)
  if shot.turn ~= 0 and shot.speed <= topSpeed then return shot end
  local thrown = reaimed(stones, shot, ice, ice, math.min(shot.speed, topSpeed))
  thrown.speed, thrown.considered = math.min(thrown.speed, topSpeed), shot.considered
  return thrown
end

---The same shot on other ice, with as much run to spare.
---@param stones hogline.Stone[]
---@param shot hogline.Shot
---@param from hogline.Ice
---@param onto hogline.Ice
---@return hogline.Shot
function digital.carried(stones, shot, from, onto)
  local run = onto.length + from:runOut(shot.speed) - from.length
  return reaimed(
    stones,
    shot,
    from,
    onto,
    onto:weightFor(clamp(run, 0, onto:runOut(SHEET.topSpeed)))
  )
end

return digital
