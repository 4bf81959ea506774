-- A skip who helps a new player. Through their first game the skip lines each shot up. After that the
-- skip only offers one, and in the end leaves the player alone.
local advice = require("analysis.advice")
local aiming = require("ui.game.call.aiming")
local roster = require("players.roster")
local settings = require("store.settings")
local state = require("match.state")

local skip = {}

---@param game Game
---@return boolean
local function isWanted(game)
  local chosen = game.settings
  if game.phase ~= "aiming" or chosen.help == "never" then return false end
  if chosen.help == "always" then return true end
  -- The very first stone goes for the middle, as the lesson says, where a skip might call a guard.
  return chosen.thrown > 0 and (game.isFirst or chosen.thrown < settings.SEASONED)
end

---@param game Game
function skip.dismiss(game)
  if game.skip then advice.stop(game.skip) end
  game.skip = nil
end

---@param game Game
---@return Try? the shot that is called
function skip.called(game) return game.phase == "aiming" and game.skip and game.skip.perfect or nil end

---@param game Game
---@return boolean whether that is the one that is lined up
function skip.isFollowed(game)
  local try = skip.called(game)
  if not try then return false end
  local aim = game.aims[try.team]
  return aim.broom == try.shot.broom
    and aim.turn == try.shot.turn
    and aim.allowing == try.shot.sweep
end

---@param game Game
function skip.follow(game)
  local try = skip.called(game)
  if not try then return end
  local aim = game.aims[try.team]
  if not aim.lane then aiming.take(game.match, aim, try.shot) end
end

---@param game Game
---@return boolean thinking
function skip.update(game)
  if not isWanted(game) or game.skipTurn ~= game.turn then skip.dismiss(game) end
  if not isWanted(game) then return false end
  game.skip = game.skip or advice.begin(roster.champion(), game.match, { tries = 0 })
  game.skipTurn = game.turn
  if game.skip.done then return false end
  local aim = game.aims[state.thrower(game.match)]
  if advice.advance(game.skip, false) and game.isFirst and not (aim.isOwn or aim.bar) then
    skip.follow(game)
  end
  return true
end

return skip
