-- The calls of a match: what is kept of each, and what it was for.
local hogline = require("hogline")
local intent = require("curling.intent")
local numbers = require("base.numbers")
local state = require("match.state")
local weights = require("curling.weights")

local calls = {}

-- Metres. A person who lets go this far from a marker that they never moved meant another weight.
local OTHER_WEIGHT = 2.8

---@param match Match
---@return Situation
local function situation(match)
  local team = state.thrower(match)
  return {
    team = team,
    stones = match.stones,
    ice = state.ice(match),
    options = match.options,
    hammer = match.hammer,
    stonesLeft = state.stonesLeft(match, team),
    isLastStoneDraw = state.inLastStoneDraw(match),
  }
end

---@param shot hogline.Shot|Called
---@return hogline.Shot only what the hand is asked for
function calls.bare(shot) return { speed = shot.speed, broom = shot.broom, turn = shot.turn } end

---@param match Match
---@param shot hogline.Shot
---@param allowing? hogline.Windows
---@return Called
function calls.kept(match, shot, allowing)
  local called = { speed = shot.speed, broom = shot.broom, turn = shot.turn, sweep = allowing }
  local windows = allowing and intent.perfectly(situation(match), called, match.stones).report.sweep
  called.sweep = windows and windows[1] and windows or nil
  return called
end

---There is nothing to choose in a last-stone draw, so the game makes the call.
---@param match Match
---@return hogline.Shot?
function calls.required(match)
  local ice, required = state.ice(match), state.requiredTurn(match)
  if not required then return nil end
  local shot = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = required })
    or { speed = ice:weightFor(ice.length), broom = 0, turn = required }
  shot.call = "Last-stone draw"
  return shot
end

---The speed that a person called, who timed the throw and left the marker where it began.
---@param ice hogline.Ice
---@param marked number speed
---@param thrown number speed
---@return number
function calls.impliedSpeed(ice, marked, thrown)
  local run = ice:runOut(thrown)
  if math.abs(run - ice:runOut(marked)) < OTHER_WEIGHT then return marked end
  return ice:weightFor(weights.of(ice, run).run)
end

---@param match Match before the shot
---@param called Called|hogline.Shot
---@return Deed
function calls.meaning(match, called) return intent.of(situation(match), called) end

---The nearest release that the engine takes. Rounding hides the last bit of math.log and math.cos, which
---differs between C libraries.
---@param release hogline.Slip
---@return hogline.Slip
function calls.throwable(release)
  local widest = hogline.SHEET.widestBroom
  return {
    speed = numbers.clamp(numbers.round(release.speed, 6), 0, hogline.SHEET.topSpeed),
    broom = numbers.clamp(numbers.round(release.broom, 6), -widest, widest),
  }
end

return calls
