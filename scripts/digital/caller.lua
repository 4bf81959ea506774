-- Gets a call from an opponent within the clock, in a form that the server can throw.
local players = require("players")
local turn = require("turn")
local clamp = require("base.numbers").clamp
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local hogline = require("hogline")
local platform = require("base.platform")
local state = require("match.state")

local caller = {}

-- Seconds that are never spent on thinking: for the game as a whole, and for each stone's messages.
local RESERVE, RESERVE_PER_STONE = 1, 0.25
-- A stone may take this many times its even share of what is left.
local GENEROSITY = 3
-- Seconds. The opponent's own deadline, which names the line it was on, comes this much before ours.
local HEAD_START = 0.05

---The clock covers all the regular ends, and starts again for each extra one.
---@param match Match
---@param remaining number seconds on the clock
---@return number seconds for this stone
function caller.allowance(match, remaining)
  local stones = state.stonesLeft(match, state.thrower(match))
    + math.max(match.ends - match.endNumber, 0) * match.stonesPerTeam
  local spare = remaining - RESERVE - math.min(RESERVE_PER_STONE * stones, remaining / 2)
  return clamp(spare, 0, GENEROSITY * spare / stones)
end

---@param seat Seat
---@param match Match
---@param deadline number by platform.now
---@return hogline.Shot? called nothing, to concede
local function consult(seat, match, deadline)
  local path = seat.player.path
  local think = (deadline - platform.now() - HEAD_START) * 100 // 1 / 100
  if think <= 0 then fail("there is no time on the clock for %s", path) end
  local asked = turn.begin(match, seat, { think = think, onlyCalls = true })
  local isDone = platform.await(function() return turn.advance(asked, false) end, deadline)
  if not isDone then fail("%s: did not answer in time", path) end
  if asked.fault then error(asked.fault) end
  return asked.called
end

---@param seat Seat
---@param match Match
---@param deadline number by platform.now
---@return hogline.Shot? called nothing, to concede
---@return string? fault for which the stone is drawn to the button instead
function caller.call(seat, match, deadline)
  local called, problem = errors.try(consult, seat, match, deadline)
  if not problem then return called end
  players.leave(seat)
  local draw = assert(hogline.aim({ x = 0, y = 0 }, { ice = state.ice(match), turn = 1 }))
  draw.call = "Draw to the button"
  return draw, files.readable(problem)
end

return caller
