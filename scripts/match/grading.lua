-- Marks a shot from 0 to 4 against its call, as a curling statistician does. docs/words.md has the scale.
local calls = require("match.calls")
local clamp = require("base.numbers").clamp
local deeds = require("curling.deeds")
local hogline = require("hogline")
local places = require("curling.places")
local state = require("match.state")

local grading = {}

grading.FULL = 4

-- Metres along the sheet and across it, within which a stone is where it was called.
local LEEWAY = {
  draw = { 0.5, 0.35 },
  comeAround = { 0.6, 0.3 },
  freeze = { 0.4, 0.25 },
  guard = { 1.2, 0.3 },
  tap = { 0.75, 0.5 },
  raise = { 0.9, 0.6 },
  tick = { 2.5, 1.2 },
  hitAndRoll = { 1, 0.7 },
}
-- A mark is lost for each further share of the leeway.
local STEP = 0.7
-- Of the budget: sweeping that is this far from what the call counted on may be why it was missed.
local MISSWEPT = 0.25

---What was called, what was thrown, and what came of it.
---@class Marked
---@field called Called
---@field meant Deed
---@field made Deed
---@field heavy number metres of run
---@field wide number metres of broom, on the side away from the curl
---@field sweeping? "underswept"|"overswept" if that helps to explain a lost mark
---@field grade? integer unless the call was to throw it away

---@param kind ShotKind
---@param wanted hogline.Point
---@param stop? hogline.Point
---@return integer
local function forPlace(kind, wanted, stop)
  if not stop then return 0 end
  local along, across = (stop.x - wanted.x) / LEEWAY[kind][1], (stop.y - wanted.y) / LEEWAY[kind][2]
  local miss = math.sqrt(along * along + across * across)
  local isUseful = hogline.inHouse(stop) and hogline.inHouse(wanted)
  return clamp(grading.FULL - math.ceil((miss - 1) / STEP), isUseful and 1 or 0, grading.FULL)
end

---@param meant Deed
---@param made Deed
---@return integer
local function forDraw(meant, made)
  local wanted, stop = assert(meant.stop), made.stop
  local grade = forPlace(meant.kind, wanted, stop)
  if not stop then return grade end
  if meant.kind == "guard" then return places.isGuard(stop) and grade or math.min(grade, 2) end
  if made.count < meant.count then return math.min(grade, 2) end
  local isCloser = hogline.distanceFromTee(stop) <= hogline.distanceFromTee(wanted)
  if not (isCloser and hogline.inHouse(stop)) then return grade end
  return math.max(grade, (meant.kind == "draw" or made.kind == meant.kind) and 4 or 3)
end

---@param meant Deed
---@param made Deed
---@return integer
local function forTap(meant, made)
  local isStruck = made.struck and made.struck.id == meant.struck.id
  local grade = isStruck and forPlace(meant.kind, assert(meant.moved), made.moved) or 0
  if made.count < meant.count then return math.min(grade, 2) end
  return math.max(grade, isStruck and 3 or made.stop and 2 or 0)
end

---@param meant Deed
---@param made Deed
---@return integer marks lost for where the thrown stone went
local function forShooter(meant, made)
  local wanted, stop = meant.stop, made.stop
  if meant.kind == "peel" then return not wanted and stop and places.isGuard(stop) and 2 or 0 end
  if not (wanted and hogline.inHouse(wanted)) then return 0 end
  if not (stop and hogline.inHouse(stop)) then return meant.removed > 1 and 1 or 2 end
  return meant.kind == "hitAndRoll" and forPlace(meant.kind, wanted, stop) < 4 and 1 or 0
end

---@param meant Deed
---@param made Deed
---@return integer
local function forHit(meant, made)
  if not made.struck then return 0 end
  local isWrongStone = made.struck.id ~= meant.struck.id
  if made.removed == 0 and meant.removed > 0 then return made.count >= meant.count and 2 or 0 end
  local faults = 2 * math.max(made.lost - meant.lost, 0) + forShooter(meant, made)
  if made.removed < meant.removed or isWrongStone and made.count <= meant.count then
    return faults > 1 and 1 or 2
  end
  return math.max(grading.FULL - faults, made.count > meant.count and 3 or 1)
end

local BY_KIND = {
  draw = forDraw,
  comeAround = forDraw,
  freeze = forDraw,
  guard = forDraw,
  tap = forTap,
  raise = forTap,
  tick = forTap,
  takeout = forHit,
  hitAndRoll = forHit,
  peel = forHit,
  double = forHit,
  runBack = forHit,
}

---A shot that misses its call may still do its job, and the last stone of an end has no other.
---@param before Match
---@param meant Deed
---@param made Deed
---@return integer?
local function gradeOf(before, meant, made)
  local grade = BY_KIND[meant.kind] and BY_KIND[meant.kind](meant, made)
  if not grade or state.inLastStoneDraw(before) then return grade end
  local lay = deeds.count(before.stones, state.thrower(before))
  local gains = made.count >= meant.count and made.count > lay
  if before.shotNumber < 2 * before.stonesPerTeam then
    local takesShot = gains and lay < 0 and made.count > 0 and meant.kind ~= "guard"
    return takesShot and math.max(grade, 3) or grade
  end
  local spoilsBlank = meant.count == 0 and made.count == 1
  if spoilsBlank or made.count < meant.count then return math.min(grade, 2) end
  return gains and grading.FULL or grade
end

---@param marked Marked
---@param budget number
---@return "underswept"|"overswept"|nil
local function missweeping(marked, budget)
  local extra = marked.made.swept - marked.meant.swept
  if (marked.grade or grading.FULL) == grading.FULL or math.abs(extra) <= MISSWEPT * budget then
    return nil
  end
  -- Sweeping a light stone, or leaving a heavy one, is right.
  if extra < 0 then return marked.heavy < LEEWAY.draw[1] and "underswept" or nil end
  return marked.heavy > -LEEWAY.draw[1] and "overswept" or nil
end

---@param moment Moment
---@param report hogline.Report of its throw
---@return Marked? nothing if its call was not kept
function grading.mark(moment, report)
  local play, before = moment.play, moment.before
  local called, thrown, ice = play.called, assert(play.shot), state.ice(before)
  if not called then return nil end
  local meant = calls.meaning(before, called)
  local made =
    deeds.of({ team = thrown.team, before = before.stones, after = play.after, report = report })
  local grade, isFoul = gradeOf(before, meant, made), report.foul or play.verdict.foul
  local marked = {
    called = called,
    meant = meant,
    made = made,
    heavy = ice:runOut(thrown.speed) - ice:runOut(called.speed),
    wide = (called.broom - thrown.broom) * called.turn,
    grade = grade and (isFoul and 0 or grade),
  }
  marked.sweeping = missweeping(marked, state.knobs(before).sweepBudget)
  return marked
end

return grading
