-- The champion's opinion of positions, calls and throws. Every chance of winning that is shown comes from
-- here, so one call has one chance. players/sandbox/appraisal.lua is the other end.
local call = require("turn.call")
local fail = require("base.errors").fail
local players = require("players")
local roster = require("players.roster")
local tables = require("base.tables")
local view = require("turn.view")

local yardstick = {}

local THINK = 120

---@param terms Terms
---@return boolean whether it can tell the chance of winning
function yardstick.canJudge(terms) return terms.rules.scoring == "usual" end

---@param terms Terms
---@param path string of the games
function yardstick.checkCanJudge(terms, path)
  if yardstick.canJudge(terms) then return end
  local cause = '%s: the rules "%s" may score in their own way, and the chances of winning are known '
    .. "only for the usual scoring"
  fail(cause, path, terms.rules.name)
end

---@return Seat to be closed
function yardstick.open()
  local seat = players.seat(roster.champion(), { think = THINK })
  return setmetatable(seat, { __close = players.leave })
end

---Asks, unless it has been asked already. Several may share one seat, since an answer that nobody is waiting for
---any more is dropped.
---@param seat Seat
---@param request Request|table the same one, until it has its reply
---@param wait boolean
---@return Reply|{ answer: table }|nil
function yardstick.fetch(seat, request, wait)
  if seat.asked ~= request then
    if seat.asked and not players.poll(seat, wait) then return nil end
    players.ask(seat, request)
    seat.asked = request
  end
  local reply = players.poll(seat, wait)
  if reply then seat.asked = nil end
  return reply
end

---Waits for the answer, and raises any fault.
---@param seat Seat
---@param request Request|table
---@return Answer|{ chances: any }
function yardstick.ask(seat, request)
  local reply = assert(yardstick.fetch(seat, request, true))
  return reply.answer or error(reply.fault)
end

---@param matches Match[] in each of which a stone is about to be thrown
---@return Request|table for the thrower's chance in each
function yardstick.request(matches)
  local views = {}
  for i, match in ipairs(matches) do
    views[i] = view.facts(match)
  end
  return { ask = "chances", views = views }
end

---@param matches Match[]
---@return number[]
function yardstick.ofPositions(matches)
  local seat <close> = yardstick.open()
  return yardstick.ask(seat, yardstick.request(matches)).chances
end

---@param match Match
---@param count integer
---@return Request|table for the champion's call, and the best of so many kinds in all
function yardstick.suggesting(match, count)
  return { ask = "suggest", view = view.facts(match), count = count }
end

---@param match Match
---@param answer { calls: Answer[] } to that
---@return hogline.Shot[] each with its `call`, and the sweeping that it counts on
function yardstick.suggested(match, answer)
  local shots = {}
  for i, said in ipairs(answer.calls) do
    local meant = call.meaning(match, said, tables.copy(said, { planned = said }), false)
    shots[i] = tables.copy(meant, { call = said.call })
  end
  return shots
end

---@param seat Seat
---@param match Match
---@param count integer
---@return hogline.Shot[] as `suggested` gives them, each with its chance of winning as its `value`
function yardstick.bestCalls(seat, match, count)
  local answer = yardstick.ask(seat, yardstick.suggesting(match, count))
  local shots = yardstick.suggested(match, answer --[[@as table]])
  local request = { ask = "chances", view = view.facts(match), shots = shots }
  for i, chance in ipairs(yardstick.ask(seat, request).chances) do
    shots[i].value = chance
  end
  return shots
end

return yardstick
