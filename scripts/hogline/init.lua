-- The curling engine. core.d.lua beside this file describes what comes from C.
local End = require("hogline.end")
local core = require("hogline.core")
local engine = require("hogline.engine")
local weights = require("hogline.weights")

---@class hogline
local hogline = {
  VERSION = core.version,
  SHEET = engine.SHEET,
  ice = engine.ice,
  simulateShot = engine.simulateShot,
  simulateMany = engine.simulateMany,
  aim = engine.aim,
  createSheet = engine.createSheet,
  createEnd = End.create,
  scoreEnd = engine.scoreEnd,
  shotOrder = engine.shotOrder,
  inHouse = engine.inHouse,
  distanceFromTee = engine.distanceFromTee,
  weights = weights.named,
  barToDistance = weights.barToDistance,
  distanceToBar = weights.distanceToBar,
}

---What sweeping can do to a shot: its report with no broom, and with all of it from release.
---@param shot hogline.Shot its `team` is optional here, and its `sweep` is ignored
---@param options? { ice?: hogline.Ice, stones?: hogline.Stone[], path?: number, lines?: boolean }
---@return hogline.Report unswept
---@return hogline.Report swept
function hogline.envelope(shot, options)
  core.checkOptions(options, { "ice", "stones", "path", "lines" })
  if type(shot) ~= "table" then
    error("shot must be a table like { speed = 2.5, broom = -0.8, turn = 1 }", 2)
  end
  options = options or {}
  local function play(sweep)
    local thrown = {
      team = shot.team or "red",
      speed = shot.speed,
      broom = shot.broom,
      turn = shot.turn,
      sweep = sweep,
    }
    local rules = { ice = options.ice, lines = options.lines, path = options.path or 0.05 }
    return (select(2, engine.simulateShot(options.stones or {}, thrown, rules)))
  end
  return play(nil), play({ { 0, math.huge } })
end

return hogline
