-- The stones on which a game turned, and what else could have been called. It serves records and charts alike.
local errors = require("base.errors")
local review = require("analysis.review")
local tables = require("base.tables")
local yardstick = require("analysis.yardstick")

local keystones = {}

keystones.CALLS = 3

---@class RatedStone
---@field index integer of its moment
---@field moment Moment
---@field before number the thrower's chance of winning
---@field after number
---@field isKey boolean
---@field isDecider boolean

---@class KeyStone: RatedStone
---@field calls hogline.Shot[] as `keystones.calls` gives them

---@param moments Moment[]
---@param chances number[] from `review.chances`
---@return RatedStone[] one for each moment
function keystones.rated(moments, chances)
  local swings = review.swings(moments, chances)
  local decider = review.decider(moments, chances)
  local list = {}
  for index, moment in ipairs(moments) do
    local stone = { index = index, moment = moment, isDecider = index == decider }
    stone.before, stone.after = review.ownChances(moments, chances, index)
    stone.isKey = tables.includes(swings, index)
    list[index] = stone
  end
  return list
end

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
  local list = {}
  for _, stone in ipairs(keystones.rated(moments, chances)) do
    local calls = stone.isKey and keystones.calls(seat, stone.moment, keystones.CALLS)
    list[#list + 1] = calls and tables.copy(stone, { calls = calls }) or nil
  end
  return list
end

return keystones
