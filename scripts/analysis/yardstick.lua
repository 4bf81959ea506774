-- The champion's opinion of positions, calls and throws. Every chance of winning that is shown comes from
-- here, so one call has one chance. players/sandbox/appraisal.lua is the other end.
local fail = require("base.errors").fail
local players = require("players")
local roster = require("players.roster")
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

---Waits for the answer, and raises any fault.
---@param seat Seat
---@param request Request|table
---@return Answer|{ chances: any }
function yardstick.ask(seat, request)
  players.ask(seat, request)
  local reply = assert(players.poll(seat, true))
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

---@param shot hogline.Shot
---@return hogline.Shot with nothing but its throw
function yardstick.bare(shot) return { speed = shot.speed, broom = shot.broom, turn = shot.turn } end

---@param match Match
---@param calls hogline.Shot[]
---@return number[] the thrower's chance with each, allowing for misses and good sweepers
function yardstick.ofCalls(match, calls)
  local shots = {}
  for i, shot in ipairs(calls) do
    shots[i] = yardstick.bare(shot)
  end
  local seat <close> = yardstick.open()
  return yardstick.ask(seat, { ask = "chances", view = view.facts(match), shots = shots }).chances
end

return yardstick
