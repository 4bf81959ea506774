-- The curling engine. core.d.lua beside this file describes what comes from C.
local End = require("hogline.end")
local check = require("hogline.check")
local core = require("hogline.core")
local engine = require("hogline.engine")
local fit = require("hogline.fit")
local weights = require("hogline.weights")

---@class hogline
local hogline = {
  VERSION = core.version,
  SHEET = engine.SHEET,
  ice = engine.ice,
  fitIce = fit.ice,
  simulateShot = engine.simulateShot,
  simulateMany = engine.simulateMany,
  simulateOdds = engine.simulateOdds,
  packShots = engine.packShots,
  aim = engine.aim,
  createSheet = engine.createSheet,
  createEnd = End.create,
  scoreEnd = engine.scoreEnd,
  shotOrder = engine.shotOrder,
  inHouse = engine.inHouse,
  distanceFromTee = engine.distanceFromTee,
  features = engine.features,
  network = engine.network,
  judge = engine.judge,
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
  check.call(core.checkOptions, options, { "ice", "stones", "path", "lines" })
  if type(shot) ~= "table" then
    error("shot must be a table like { speed = 2.5, broom = -0.8, turn = 1 }", 2)
  end
  options = options or {}
  local thrown =
    { team = shot.team or "red", speed = shot.speed, broom = shot.broom, turn = shot.turn }
  local stones, rules =
    options.stones or {}, { ice = options.ice, lines = options.lines, path = options.path or 0.05 }
  local _, unswept = check.call(engine.simulateShot, stones, thrown, rules)
  thrown.sweep = { { 0, math.huge } }
  return unswept, (select(2, engine.simulateShot(stones, thrown, rules)))
end

return hogline
