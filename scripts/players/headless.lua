-- Plays a match with no window.
local history = require("match.history")
local players = require("players")
local referee = require("match.referee")
local state = require("match.state")

local headless = {}

---One turn, as told to whoever is watching. The match has already moved on.
---@class Played: Moment
---@field report? hogline.Report if a stone was thrown
---@field turn Turn
---@field printed string[]

---@param match Match
---@param seat Seat
---@return Played
local function playTurn(match, seat)
  local kind = players.kind(seat)
  local turn = kind.begin(seat, match, false)
  kind.advance(seat, turn, match, true)
  local play, report = { action = turn.action }, nil
  if turn.thrown then
    local after
    after, report = state.simulate(match, turn.thrown)
    play = history.throw(turn.thrown, after, report, turn)
  end
  local played = referee.play(match, play, report) --[[@as Played]]
  played.report, played.turn, played.printed = report, turn, kind.takePrinted(seat)
  return played
end

---@param match Match
---@param limits Limits
---@param watch fun(played: Played)
---@return table<hogline.Team, Seat> seats which have been left
function headless.play(match, limits, watch)
  local seats = players.seat(match, limits)
  local _ <close> = setmetatable({}, { __close = function() players.leave(seats) end })
  while match.state ~= "over" do
    referee.prepare(match)
    watch(playTurn(match, seats[state.actor(match)]))
  end
  return seats
end

return headless
