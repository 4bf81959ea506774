-- The story of a game: red's chance of winning it after each play, as the champion rates it.
local rules = require("match.state")
local turn = require("players.script")

local review = {}

local SWINGS = 4

---@param match Match
---@return number
local function chanceForRed(match)
  if match.state == "over" then
    return not match.winner and 0.5 or match.winner == "red" and 1 or 0
  end
  if rules.inLastStoneDraw(match) then return 0.5 end
  local view = turn.facts(match)
  if match.state == "deciding" then view.shotNumber = view.shotNumber + 1 end
  -- Its weights are large, so it is loaded only when there is a game to review.
  local chance = require("champion.situation").chance(view --[[@as hogline.View]])
  return view.team == "red" and chance or 1 - chance
end

---@param moments Moment[]
---@return number[] before each play, and after the last
function review.chances(moments)
  local chances = {}
  for i, moment in ipairs(moments) do
    chances[i] = chanceForRed(moment.before)
  end
  local last = moments[#moments].after
  chances[#chances + 1] = last.state == "scored" and chances[#chances] or chanceForRed(last)
  return chances
end

---The throws that moved the chance most, in the order they were played.
---@param moments Moment[]
---@param chances number[]
---@return integer[]
function review.swings(moments, chances)
  local throws = {}
  for i, moment in ipairs(moments) do
    if moment.play.shot and not rules.inLastStoneDraw(moment.before) then
      throws[#throws + 1] = i
    end
  end
  local function swing(i) return math.abs(chances[i + 1] - chances[i]) end
  table.sort(
    throws,
    function(a, b) return swing(a) > swing(b) or swing(a) == swing(b) and a < b end
  )
  local biggest = table.move(throws, 1, math.min(SWINGS, #throws), 1, {})
  table.sort(biggest)
  return biggest
end

return review
