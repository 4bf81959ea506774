-- How the person is calling and throwing: as they chose, or else as suits the game and what is in their hand.
local ways = {}

---@alias Delivery "stroke"|"hold"|"pingpong"|"direct"

---@param game Game
---@return Delivery
function ways.delivery(game)
  local chosen = game.settings.delivery
  local own = game.match.mode.weightControl
  local device = game.ui.input.device
  if chosen == "direct" then return "direct" end
  if chosen == "stroke" and device ~= "keys" then return "stroke" end
  if not chosen and own == "stroke" and device == "mouse" then return "stroke" end
  return own == "pingpong" and "pingpong" or "hold"
end

---@param game Game
---@return boolean
function ways.isTimed(game)
  local delivery = ways.delivery(game)
  return delivery == "hold" or delivery == "pingpong"
end

---@param game Game
---@return "stone"|"broom"
function ways.calling(game)
  if game.settings.calling then return game.settings.calling end
  local isStroke = (game.settings.delivery or game.match.mode.weightControl) == "stroke"
  return isStroke and "stone" or "broom"
end

---@param game Game
---@return boolean whether the broom follows the mouse, so that a press on the ice is free to throw
function ways.hovers(game)
  if game.isBoard or game.ui.input.isTouch then return false end
  local control = game.settings.delivery or game.match.mode.weightControl
  return ways.calling(game) == "broom" and control ~= "stroke"
end

return ways
