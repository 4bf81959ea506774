-- The story of a game: red's chance of winning it after each play, as the champion rates it.
local state = require("match.state")
local tables = require("base.tables")
local yardstick = require("analysis.yardstick")

local review = {}

local SWINGS = 4

---@param moments Moment[]
---@return Match[] before each play, and after the last
local function positions(moments)
  local matches = {}
  local last = moments[#moments].after
  for i, moment in ipairs(moments) do
    matches[i] = moment.before
  end
  matches[#matches + 1] = last.state == "scored" and matches[#matches] or last
  for i, match in ipairs(matches) do
    -- A question is rated as if its first choice had been made.
    if match.state == "deciding" then
      matches[i] = tables.copy(match)
      state.moveOn(matches[i], { action = "forfeit" }, {})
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

---The throws that moved the chance most, in the order they were played.
---@param moments Moment[]
---@param chances number[]
---@return integer[]
function review.swings(moments, chances)
  local throws = {}
  for i, moment in ipairs(moments) do
    if moment.play.shot and not state.inLastStoneDraw(moment.before) then
      throws[#throws + 1] = i
    end
  end
  local function swing(i) return math.abs(chances[i + 1] - chances[i]) end
  table.sort(
    throws,
    function(a, b) return swing(a) > swing(b) or swing(a) == swing(b) and a < b end
  )
  local biggest = { table.unpack(throws, 1, math.min(SWINGS, #throws)) }
  table.sort(biggest)
  return biggest
end

---The throw that moved the chance furthest towards the team that won.
---@param moments Moment[]
---@param chances number[]
---@return integer? nothing if nobody did
function review.decider(moments, chances)
  local winner, decider, most = moments[#moments].after.winner, nil, -math.huge
  for i, moment in ipairs(moments) do
    local gain = (chances[i + 1] - chances[i]) * (winner == "red" and 1 or -1)
    if winner and moment.play.shot and not state.inLastStoneDraw(moment.before) and gain > most then
      decider, most = i, gain
    end
  end
  return decider
end

return review
