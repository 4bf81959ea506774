-- An opponent's table in this very process, for a user's own script to play through. It has no limits, and its
-- errors are the script's.
local answers = require("players.sandbox.answers")

---@class InlineKind: PlayerKind
local inline = {}

---@param name string
---@param session Session
---@param knobs? table<string, number>
---@return Player
function inline.player(name, session, knobs)
  return { kind = "inline", name = name, session = session, knobs = knobs }
end

function inline.ask(seat, request) seat.request = request end

function inline.poll(seat)
  return { answer = answers[seat.request.ask](seat.player.session, seat.request) }
end

return inline
