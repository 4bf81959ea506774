-- Shooting percentages: each stone's grade with who threw what, and what any of them add up to.
local grades = require("curling.grades")
local grading = require("match.grading")
local names = require("curling.names")
local rotation = require("curling.rotation")
local state = require("match.state")
local strings = require("base.strings")

local shooting = {}

---@alias Count { count: integer, sum: number }

---What a chart does not say is left out.
---@class GradedShot
---@field team string its name
---@field player? string
---@field kind? string of shot, as it was called
---@field family? "draw"|"hit"
---@field turn? "in-turn"|"out-turn"|"straight"
---@field grade? integer

---@param moment Moment
---@return Marked? unless it has no throw, its call was not kept, or it is a last-stone draw
function shooting.mark(moment)
  local play = moment.play
  if not (play.shot and play.called) or state.inLastStoneDraw(moment.before) then return nil end
  return grading.mark(moment, select(2, state.simulate(moment.before, play.shot)))
end

---@param marked Marked
---@return "draw"|"hit"
function shooting.family(marked) return marked.meant.removed > 0 and "hit" or "draw" end

---@param moment Moment
---@param hand? "right"|"left" of those who threw at this screen
---@return GradedShot? unless nothing is known of its call or its grade
function shooting.shot(moment, hand)
  local play = moment.play
  local before = moment.before
  if play.action ~= "throw" or state.inLastStoneDraw(before) then return nil end
  local shot = { team = before.players[play.team].name, player = state.member(before).name }
  local marked = shooting.mark(moment)
  if marked then
    shot.kind = names.KINDS[marked.meant.kind]
    shot.family = shooting.family(marked)
    shot.turn = names.turn(marked.called.turn, play.called.byHand and hand or nil)
    shot.grade = marked.grade
  elseif before.isChart then
    shot.player = shot.player or rotation.title(before.shotNumber, before.stonesPerTeam)
    shot.kind = play.call and play.call:match("^%s*(.*%S)")
    shot.turn = play.turn and play.turn .. "-turn"
    shot.grade = play.grade
  end
  return (shot.kind or shot.grade) and shot or nil
end

---@param shots GradedShot[]
---@param field? string
---@param value? string which that must have
---@return Count of those that have a grade
function shooting.total(shots, field, value)
  local total = { count = 0, sum = 0 }
  for _, shot in ipairs(shots) do
    if shot.grade and (not field or shot[field] == value) then
      total.count = total.count + 1
      total.sum = total.sum + shot.grade
    end
  end
  return total
end

---@param total Count of grades
---@return number? share of the marks that could have been had
function shooting.share(total)
  return total.count > 0 and total.sum / total.count / grades.FULL or nil
end

---People type names, so their case does not matter.
---@param shots GradedShot[]
---@param field string
---@return GradedShot[][] those that are alike in it, in the order that each first came
function shooting.by(shots, field)
  local groups = {}
  local found = {}
  for _, shot in ipairs(shots) do
    local key = strings.folded(shot[field] or "")
    if not found[key] then
      found[key] = {}
      table.insert(groups, found[key])
    end
    table.insert(found[key], shot)
  end
  return groups
end

return shooting
