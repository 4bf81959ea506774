-- The stones on which a game turned, and what else could have been called. It serves records and charts alike.
local errors = require("base.errors")
local review = require("analysis.review")
local yardstick = require("analysis.yardstick")

local keystones = {}

keystones.CALLS = 3

---@class KeyStone
---@field index integer of its moment
---@field moment Moment
---@field before number the thrower's chance of winning
---@field after number
---@field isDecider boolean
---@field calls hogline.Shot[] as `keystones.calls` gives them

---@param seat Seat the yardstick's
---@param moment Moment of a throw, before which the stones are known
---@param count integer
---@return hogline.Shot[] the champion's call and the best of other kinds, each with its chance as its `value`
function keystones.calls(seat, moment, count)
  local lead = ("end %d, stone %d: "):format(moment.play.endNumber, moment.play.shotNumber)
  return errors.within({ lead = lead }, yardstick.bestCalls, seat, moment.before, count)
end

---@param moments Moment[]
---@param chances number[] from `review.chances`
---@return KeyStone[] in the order they were played
function keystones.of(moments, chances)
  local seat <close> = yardstick.open()
  local decider = review.decider(moments, chances)
  local list = {}
  for i, index in ipairs(review.swings(moments, chances)) do
    local moment = moments[index]
    local before, after = review.ownChances(moments, chances, index)
    list[i] = {
      index = index,
      moment = moment,
      before = before,
      after = after,
      isDecider = index == decider,
      calls = keystones.calls(seat, moment, keystones.CALLS),
    }
  end
  return list
end

return keystones
