-- The story of a game: red's chance of winning it after each play, as the champion rates it.
local referee = require("match.referee")
local state = require("match.state")
local tables = require("base.tables")
local yardstick = require("analysis.yardstick")

local review = {}

local SWINGS = 4

---@param moments Moment[]
---@return Match[] before each play, and after the last. One that cannot be rated is the one before it.
local function positions(moments)
  local matches = {}
  local last = moments[#moments].after
  for i, moment in ipairs(moments) do
    matches[i] = moment.before
  end
  -- A chart's rules are the game's own, so they are here to set the next end up.
  if last.isChart and last.state == "scored" then last = referee.prepare(tables.copy(last)) end
  matches[#matches + 1] = last
  for i, match in ipairs(matches) do
    -- A question is rated as if its first choice had been made.
    if match.state == "deciding" then
      matches[i] = tables.copy(match)
      state.moveOn(matches[i], { action = "forfeit" }, {})
    elseif match.state ~= "over" and not state.isCallable(match) then
      matches[i] = matches[i - 1]
    end
  end
  return matches
end

---@param moments Moment[]
---@return Request|table for the champion, who answers with the thrower's chances
function review.request(moments) return yardstick.request(positions(moments)) end

---@param moments Moment[]
---@param chances number[] the thrower's, which are changed
---@return number[]
function review.redsChances(moments, chances)
  for i, match in ipairs(positions(moments)) do
    if state.actor(match) == "yellow" then chances[i] = 1 - chances[i] end
    if state.inLastStoneDraw(match) then chances[i] = 0.5 end
    if match.state == "over" then
      chances[i] = not match.winner and 0.5 or match.winner == "red" and 1 or 0
    end
  end
  return chances
end

---@param moments Moment[]
---@return number[] before each play, and after the last
function review.chances(moments)
  return review.redsChances(moments, yardstick.ofPositions(positions(moments)))
end

---@param moment Moment
---@return boolean whether the chance after it is known, and is not only the last one that was
function review.isRated(moment)
  return moment.after.state ~= "throwing" or state.isCallable(moment.after)
end

---@param moment Moment
---@return boolean whether it is a throw that alone accounts for the change in the chance
function review.isMeasured(moment)
  local before = moment.before
  if moment.play.action ~= "throw" or state.inLastStoneDraw(before) then return false end
  -- An official score that the chart does not show was decided by something that was not charted.
  if before.isChart and moment.play.verdict.why then return false end
  return not before.isUnseen and review.isRated(moment)
end

---@param moments Moment[]
---@param chances number[] red's
---@param index integer of a moment
---@return number before the chance of the team that made its play
---@return number after
function review.ownChances(moments, chances, index)
  if moments[index].play.team == "red" then return chances[index], chances[index + 1] end
  return 1 - chances[index], 1 - chances[index + 1]
end

---The throw that moved the chance furthest towards the team that won.
---@param moments Moment[]
---@param chances number[]
---@return integer? nothing if nobody did, or if a gap in a chart moved it further
function review.decider(moments, chances)
  local winner = moments[#moments].after.winner
  if not winner then return nil end
  local decider = nil
  local most = -math.huge
  for i, moment in ipairs(moments) do
    local gain = (chances[i + 1] - chances[i]) * (winner == "red" and 1 or -1)
    local isGap = moment.before.isChart and moment.play.action ~= "concede"
    if gain > most and (review.isMeasured(moment) or isGap) then
      decider = review.isMeasured(moment) and i or nil
      most = gain
    end
  end
  return decider
end

---The throws that moved the chance most, and the one that decided the game, in the order they were played.
---@param moments Moment[]
---@param chances number[]
---@return integer[]
function review.swings(moments, chances)
  local throws = {}
  for i, moment in ipairs(moments) do
    if review.isMeasured(moment) then table.insert(throws, i) end
  end
  local function swing(i) return math.abs(chances[i + 1] - chances[i]) end
  table.sort(
    throws,
    function(a, b) return swing(a) > swing(b) or swing(a) == swing(b) and a < b end
  )
  local biggest = { table.unpack(throws, 1, math.min(SWINGS, #throws)) }
  local decider = review.decider(moments, chances)
  if decider and not tables.includes(biggest, decider) then table.insert(biggest, decider) end
  table.sort(biggest)
  return biggest
end

return review
