-- What a first game teaches: one short thing for each stone, in everyday words.
local hogline = require("hogline")
local input = require("ui.kit.input")
local state = require("match.state")
local ways = require("ui.game.ways")

local lessons = {}

---@param game Game
---@return boolean whether it is a newcomer's first stone that can score
function lessons.isOpening(game)
  local match = game.match
  local isFirstStone = match.endNumber == 1 and match.shotNumber <= 2
  return game.isFirst == true and game.recording ~= nil and isFirstStone
end

---@param match Match
---@return string
function lessons.howToWin(match)
  local note =
    "Closest scores, once all stones are thrown. That is an end. Most points in %d %s wins."
  return note:format(match.ends, match.ends == 1 and "end" or "ends")
end

---@param game Game
---@return string
local function moving(game)
  local device = game.ui.input.device
  if ways.calling(game) == "broom" then
    return "The stone sets off towards the broom, and then curls."
  end
  if device == "keys" then return "The arrows move the pale stone to where yours should go." end
  if device == "pad" then return "The stick moves the pale stone to where yours should go." end
  return "To choose another shot, drag the pale stone to a place, or onto a stone."
end

---@param game Game
---@return string?
local function hitting(game)
  local closest = hogline.shotOrder(game.match.stones)[1]
  local isTheirs = closest and closest.team ~= state.thrower(game.match)
  if not isTheirs or ways.calling(game) == "broom" then return nil end
  return "Theirs is closest. Put the pale stone on it to knock it out, or stop closer still."
end

---@param game Game
---@return string
local function turning(game)
  local held = game.ui.input
  local keys = held.device ~= "mouse"
    and input.label(held, { key = "Q and E", pad = "← and →" })
  if keys then return ("Every stone curls. %s bend its path the other way."):format(keys) end
  return "Every stone curls. Other turn bends its path the other way."
end

---@param game Game
---@return string
local function lastStone(game)
  local hasIt = game.match.hammer == state.thrower(game.match)
  local who = hasIt and "You throw last in this end" or "They throw last in this end"
  return who .. ", which helps. The little hammer at the top shows who does."
end

local function sweeping()
  return "Sweeping carries a stone further, so a bit slow is better than too fast."
end

-- By the number of stones that have been thrown.
local ORDER = { moving, hitting, turning, lastStone, sweeping, hitting }

---@param game Game
---@return string?
function lessons.note(game)
  local lesson = game.isFirst and ORDER[game.settings.thrown]
  return lesson and lesson(game) or nil
end

return lessons
