-- Sets a stone of a match beside its call: how it was thrown and swept, and its grade.
local calls = require("match.calls")
local deeds = require("curling.deeds")
local grades = require("curling.grades")
local state = require("match.state")

local grading = {}

-- The least grade of a shot that is made.
local MADE = 3
-- Metres of run, and of broom: a stone that is thrown this near its call needs no help.
local GOOD_WEIGHT = 0.5
local GOOD_LINE = 0.06
-- Of the budget: sweeping that is this far from what the call counted on may be why it was missed.
local MISSWEPT = 0.25
-- Metres of a draw's run, of a hit's, and of broom, that spoil a shot about equally.
local DRAW_WEIGHT = 0.6
local HIT_WEIGHT = 4
local LINE = 0.15

---What was called, what was thrown, and what came of it.
---@class Marked
---@field called Called
---@field meant Deed
---@field made Deed
---@field heavy number metres of run
---@field wide number metres of broom, on the side away from the curl, or on either if it has no turn
---@field sweeping? "underswept"|"overswept" if that helps to explain a lost mark
---@field grade? integer unless the call was to throw it away

---@param marked Marked
---@param budget number
---@return "underswept"|"overswept"|nil
local function missweeping(marked, budget)
  local extra = marked.made.swept - marked.meant.swept
  if (marked.grade or grades.FULL) == grades.FULL then return nil end
  if math.abs(extra) <= MISSWEPT * budget then return nil end
  -- It is right to sweep a light draw or a narrow hit, and to leave a heavy or a wide one.
  local need = -marked.heavy / GOOD_WEIGHT
  if #marked.meant.gone > 0 then need = -marked.wide / GOOD_LINE end
  if extra < 0 then return need > -1 and "underswept" or nil end
  return need < 1 and "overswept" or nil
end

---@param called Called|hogline.Shot
---@param meant Deed
---@param result Result with its shot
---@param ice hogline.Ice
---@return Marked
function grading.against(called, meant, result, ice)
  local thrown = assert(result.shot)
  local made = deeds.of(result)
  local grade = grades.of(meant, made)
  local off = called.broom - thrown.broom
  return {
    called = called,
    meant = meant,
    made = made,
    heavy = ice:runOut(thrown.speed) - ice:runOut(called.speed),
    wide = called.turn == 0 and math.abs(off) or off * called.turn,
    grade = grade and (result.report.foul and 0 or grade),
  }
end

---@param moment Moment
---@param report hogline.Report of its throw
---@return Marked? nothing if its call was not kept
function grading.mark(moment, report)
  local play = moment.play
  local before = moment.before
  local called = play.called
  if not called then return nil end
  local result = { team = play.team, before = before.stones, after = play.after, report = report }
  result.shot = play.shot
  local marked = grading.against(called, calls.meaning(before, called), result, state.ice(before))
  if marked.grade and play.verdict.foul then marked.grade = 0 end
  marked.sweeping = missweeping(marked, state.knobs(before).sweepBudget)
  return marked
end

---A stone that is thrown away need only stay out of the way.
---@param marked Marked
---@return boolean
function grading.isMade(marked)
  if marked.grade then return marked.grade >= MADE end
  return not marked.made.struck and marked.made.count == marked.meant.count
end

---The larger part of a throw's miss.
---@param marked Marked
---@return Way
---@return number metres
---@return number size where 1 is enough to spoil a shot
function grading.miss(marked)
  local heavy = math.abs(marked.heavy)
  local wide = math.abs(marked.wide)
  local byWeight = heavy / (marked.meant.removed > 0 and HIT_WEIGHT or DRAW_WEIGHT)
  if byWeight > wide / LINE then return marked.heavy > 0 and "heavy" or "light", heavy, byWeight end
  return marked.wide > 0 and "wide" or "narrow", wide, wide / LINE
end

return grading
