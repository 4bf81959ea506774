-- What each stone of a game cost its team, as a chance of winning: in the call, in the throw and in the
-- sweeping. The champion is the yardstick.
--
-- A call costs the difference from the champion's, each thrown many times with the level's misses and good sweepers.
-- Sweeping costs the difference from what the champion's sweepers leave, given the same throw and the same looks.
-- The throw costs the rest: what the call could expect, less what that throw gave with those sweepers.
local call = require("turn.call")
local calls = require("match.calls")
local errors = require("base.errors")
local execution = require("turn.execution")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")
local yardstick = require("analysis.yardstick")

local costs = {}

---@class Cost
---@field moment Moment
---@field called Called
---@field meant Deed
---@field better Called the champion's call, with the sweeping that it counts on
---@field betterMeant Deed
---@field chance number of winning, to be expected from the call
---@field betterChance number
---@field call number
---@field throw? number less than 0 if it came out well. A record with no calls cannot tell it from the call.
---@field sweeping number

---@param champion Seat
---@param moment Moment of a throw
---@return Cost
local function appraise(champion, moment)
  local before = moment.before
  local thrown = assert(moment.play.shot)
  local called = moment.play.called or tables.copy(thrown, { team = false })
  local answer = yardstick.ask(champion, {
    ask = "appraise",
    view = view.facts(before),
    seed = 0,
    called = calls.bare(called),
    thrown = thrown,
    shots = { execution.asSeen(before, tables.copy(thrown, { sweep = false }), called) },
    actual = before.conditions and state.actualKnobs(before),
  })
  local chances = answer.chances --[[@as Appraised]]
  local better = call.meaning(before, call.read(before, answer), answer, false)
  return {
    moment = moment,
    called = called,
    meant = calls.meaning(before, called),
    better = better,
    betterMeant = calls.meaning(before, better),
    chance = chances.called,
    betterChance = chances.better,
    call = math.max(chances.better - chances.called, 0),
    throw = moment.play.called and chances.called - chances.wellSwept,
    sweeping = chances.wellSwept - chances.asSwept,
  }
end

---@param moment Moment
---@return boolean
function costs.applyTo(moment)
  return moment.play.shot ~= nil and not state.inLastStoneDraw(moment.before)
end

---@param moments Moment[] to which costs apply
---@return Cost[]
function costs.of(moments)
  local champion <close> = yardstick.open()
  local list = {}
  for i, moment in ipairs(moments) do
    local lead = ("end %d, stone %d: "):format(moment.play.endNumber, moment.play.shotNumber)
    list[i] = errors.within({ lead = lead }, appraise, champion, moment)
  end
  return list
end

return costs
