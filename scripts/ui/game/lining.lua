-- A person's turn, up to the release: hands each action and each frame to the way of calling or of throwing.
local aiming = require("ui.game.call.aiming")
local broom = require("ui.game.call.broom")
local ghost = require("ui.game.call.ghost")
local throw = require("ui.game.throw")
local ways = require("ui.game.ways")

local lining = {}

---@param game Game
---@param aim Aim
---@param dt number
---@return boolean moving
---@return Answer? if the stone has been let go
function lining.update(game, aim, dt)
  aiming.catchUp(game.match, aim)
  local answer = throw.update(game, aim, dt)
  if answer or aim.lane then return true, answer end
  local caller = ways.calling(game) == "stone" and ghost or broom
  return caller.update(game, aim, dt) or aim.charge ~= nil
end

---@param game Game
---@param aim Aim
---@param action Action
---@return Answer? if the stone has been let go
function lining.handle(game, aim, action)
  aiming.catchUp(game.match, aim)
  local isTaken, answer = throw.handle(game, aim, action)
  if isTaken then return answer end
  local isByStone = ways.calling(game) == "stone"
  if action.pressed and action.name == "calling" then
    game.settings.calling = isByStone and "broom" or "stone"
  elseif isByStone then
    ghost.handle(game, aim, action)
  else
    broom.handle(game, aim, action)
  end
end

return lining
