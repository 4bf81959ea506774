-- Plays a match's turns one after another, with no window.
local defer = require("base.defer")
local players = require("players")
local referee = require("match.referee")
local state = require("match.state")
local turn = require("turn")

local headless = {}

---@class Headless
---@field match Match
---@field seats table<hogline.Team, Seat>
---@field turn? Turn that has begun

---@param match Match
---@param limits Limits
---@return Headless
function headless.begin(match, limits)
  return { match = match, seats = players.seatBoth(match, limits) }
end

---@param game Headless
---@param wait boolean
---@return Played? nothing while the team is still thinking
function headless.step(game, wait)
  local match = game.match
  if not game.turn then
    referee.prepare(match)
    game.turn = turn.begin(match, game.seats[state.actor(match)])
  end
  local current = assert(game.turn)
  if not turn.advance(current, wait) then return nil end
  game.turn = nil
  -- Forfeits would look like a result.
  if current.cannotStart then error(current.fault) end
  return turn.finish(current)
end

---@param match Match
---@param limits Limits
---@param watch fun(played: Played, printed: string[])
---@return table<hogline.Team, Seat> seats which have been left
function headless.play(match, limits, watch)
  local game = headless.begin(match, limits)
  local _ <close> = defer(players.leaveBoth, game.seats)
  while match.state ~= "over" do
    local played = assert(headless.step(game, true))
    watch(played, players.takePrinted(played.turn.seat))
  end
  return game.seats
end

return headless
