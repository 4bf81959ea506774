-- What each stone of a game cost its team, as a chance of winning: in the call, in the throw and in the
-- sweeping. The champion is the yardstick. docs/why.md has the method.
local calls = require("match.calls")
local errors = require("base.errors")
local execution = require("match.execution")
local library = require("store.library")
local process = require("players.process")
local script = require("players.script")
local state = require("match.state")
local tables = require("base.tables")
local view = require("players.view")

local costs = {}

local THINK = 120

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

---@param shot hogline.Shot
---@param team hogline.Team
---@return hogline.Shot
local function bare(shot, team)
  return { team = team, speed = shot.speed, broom = shot.broom, turn = shot.turn }
end

---@param champion Process
---@param moment Moment of a throw
---@return Cost
local function appraise(champion, moment)
  local play, before = moment.play, moment.before
  local team, thrown = assert(play.team), assert(play.shot)
  local called = play.called or tables.copy(thrown, { team = false })
  process.ask(champion, {
    ask = "appraise",
    view = view.of(before),
    seed = 0,
    called = bare(called, team),
    thrown = thrown,
    shot = execution.asSeen(before, bare(thrown, team), called),
    actual = before.conditions and state.actualKnobs(before),
  })
  local reply = assert(process.poll(champion, true))
  local answer = reply.answer or error(reply.fault)
  local better, chances = script.readMeaning(before, answer), assert(answer.chances)
  return {
    moment = moment,
    called = called,
    meant = calls.meaning(before, called),
    better = better,
    betterMeant = calls.meaning(before, better),
    chance = chances[2],
    betterChance = chances[1],
    call = math.max(chances[1] - chances[2], 0),
    throw = play.called and chances[2] - chances[3],
    sweeping = chances[3] - chances[4],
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
  local champion = process.new(library.bundled("opponent", "champion").path, { think = THINK })
  local _ <close> = setmetatable({}, { __close = function() process.stop(champion) end })
  local list = {}
  for i, moment in ipairs(moments) do
    local lead = ("end %d, stone %d: "):format(moment.play.endNumber, moment.play.shotNumber)
    list[i] = errors.within({ lead = lead }, appraise, champion, moment)
  end
  return list
end

return costs
