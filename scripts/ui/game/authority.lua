-- Who makes a game's plays: this machine, or the server of a game with a friend.
local online = require("ui.game.online")
local pace = require("ui.game.pace")
local players = require("players")
local turn = require("turn")

local authority = {}

---`ui.game.online` says what each of these is for.
---@class Authority
---@field AWAITING Phase while it is not for the person at this screen to answer
---@field seatFor fun(game: Game, seat: Seat): Seat
---@field isTaken fun(game: Game): boolean
---@field isMade fun(game: Game): boolean
---@field isAstray fun(game: Game): boolean
---@field isHurried fun(game: Game): boolean
---@field tellAim fun(game: Game, aim: Aim)
---@field act fun(game: Game, answer: Answer): Answer
---@field tellSweeping fun(game: Game, areDown: boolean, isDone?: boolean)
---@field follow fun(game: Game, dt: number): number
---@field finish fun(game: Game): Moment

---@type Authority
local HERE = {
  AWAITING = "thinking",
  seatFor = function(_, seat) return seat end,
  isTaken = function() return false end,
  isMade = function() return true end,
  isAstray = function() return false end,
  isHurried = function(game) return not game.turn.byHand and players.hasLocal(game.match) end,
  tellAim = function() end,
  act = function(_, answer) return answer end,
  tellSweeping = function() end,
  follow = function(game, dt) return dt * pace.of(game.stage.slide, game.stage.isWaiting) end,
  finish = function(game) return turn.finish(game.turn) end,
}

---@param game Game
---@return Authority
function authority.of(game) return game.visit and online or HERE end

return authority
