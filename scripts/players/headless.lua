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

---@class Headless
---@field match Match
---@field seats table<hogline.Team, Seat>
---@field turn? Turn that has begun

---@param match Match
---@param limits Limits
---@return Headless
function headless.begin(match, limits) return { match = match, seats = players.seat(match, limits) } end

---@param game Headless
---@param wait boolean
---@return Played? nothing while the team is still thinking
function headless.step(game, wait)
  local match = game.match
  if not game.turn then referee.prepare(match) end
  local seat = game.seats[state.actor(match)]
  local kind = players.kind(seat)
  local turn = game.turn or kind.begin(seat, match, false)
  game.turn = turn
  if not kind.advance(seat, turn, match, wait) then return nil end
  -- Forfeits would look like a result.
  if turn.cannotStart then error(turn.fault) end
  local play, report = history.act(turn), nil
  if turn.thrown then
    local after
    after, report = state.simulate(match, turn.thrown)
    play = history.throw(turn.thrown, after, report, turn)
  end
  local played = referee.play(match, play, report) --[[@as Played]]
  played.report, played.turn, played.printed = report, turn, kind.takePrinted(seat)
  game.turn = nil
  return played
end

---@param match Match
---@param limits Limits
---@param watch fun(played: Played)
---@return table<hogline.Team, Seat> seats which have been left
function headless.play(match, limits, watch)
  local game = headless.begin(match, limits)
  local _ <close> = setmetatable({}, { __close = function() players.leave(game.seats) end })
  while match.state ~= "over" do
    watch(assert(headless.step(game, true)))
  end
  return game.seats
end

return headless
