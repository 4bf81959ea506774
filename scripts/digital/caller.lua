-- Gets a call from an opponent within the clock, in a form that the server can throw.
local hogline = require("hogline")
local link = require("base.platform.socket")
local process = require("players.process")
local rules = require("match.state")
local turn = require("players.script")

local caller = {}

-- Seconds that are never spent on thinking: for the game as a whole, and for each stone's messages.
local RESERVE, RESERVE_PER_STONE = 1, 0.25
-- A stone may take this many times its even share of what is left.
local GENEROSITY = 3
-- Seconds. The opponent's own deadline, which names the line it was on, comes this much before ours.
local HEAD_START = 0.05
local PATH_STEP = 0.005

---The clock covers all the regular ends, and starts again for each extra one.
---@param match Match
---@param remaining number seconds on the clock
---@return number seconds for this stone
function caller.allowance(match, remaining)
  local stones = rules.stonesLeft(match, rules.thrower(match))
    + math.max(match.ends - match.endNumber, 0) * match.stonesPerTeam
  local spare = remaining - RESERVE - math.min(RESERVE_PER_STONE * stones, remaining / 2)
  return math.max(math.min(spare, GENEROSITY * spare / stones), 0)
end

---The server has a top speed, and no throw without a turn. This keeps the point that was aimed at.
---@param match Match
---@param shot hogline.Shot
---@param topSpeed number
---@return hogline.Shot
function caller.throwable(match, shot, topSpeed)
  if shot.turn ~= 0 and shot.speed <= topSpeed then return shot end
  local ice = rules.ice(match)
  local _, report = hogline.simulateShot(match.stones, shot, { ice = ice, path = PATH_STEP })
  local event, target = report.events[1], report.stop
  local how =
    { ice = ice, turn = shot.turn ~= 0 and shot.turn or 1, speed = math.min(shot.speed, topSpeed) }
  for _, sample in ipairs(event and report.path or {}) do
    if sample.time <= event.time then target = sample end
  end
  local ok, aimed = pcall(hogline.aim, target, event and how or { ice = ice, turn = how.turn })
  aimed = ok and aimed or { speed = how.speed, broom = shot.broom }
  return {
    speed = math.min(aimed.speed, topSpeed),
    broom = aimed.broom,
    turn = how.turn,
    call = shot.call,
  }
end

---@param opponent Process
---@param match Match
---@param deadline number by link.now
---@return hogline.Shot? called nothing, to concede
local function consult(opponent, match, deadline)
  opponent.think = (deadline - link.now() - HEAD_START) * 100 // 1 / 100
  if opponent.think <= 0 then error("there is no time on the clock for " .. opponent.path, 0) end
  turn.begin(opponent, match, false)
  local reply = link.await(function() return process.poll(opponent, false) end, deadline)
  if not reply then error(opponent.path .. ": did not answer in time", 0) end
  if reply.fault then error(reply.fault, 0) end
  return reply.answer.concede ~= true and turn.readCall(match, reply.answer) or nil
end

---@param opponent Process
---@param match Match
---@param deadline number by link.now
---@return hogline.Shot? called nothing, to concede
---@return string? fault for which the stone is drawn to the button instead
function caller.call(opponent, match, deadline)
  local ok, result = pcall(consult, opponent, match, deadline)
  if ok then return result end
  process.stop(opponent)
  local draw = assert(hogline.aim({ x = 0, y = 0 }, { ice = rules.ice(match), turn = 1 }))
  draw.call = "Draw to the button"
  return draw, tostring(result)
end

return caller
