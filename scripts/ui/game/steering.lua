-- Which control moves the broom, the weight and the turn. The arrows go the way that they point, so
-- they depend on which way the sheet runs on the screen.
local clamp = require("base.numbers").clamp
local keyboard = require("ui.kit.keyboard")
local tables = require("base.tables")

local steering = {}

local LEFT, RIGHT, HEAVIER, LIGHTER = { broom = 1 }, { broom = -1 }, { weight = 1 }, { weight = -1 }
local SIDEWAYS = {
  up = LEFT,
  broomUp = LEFT,
  down = RIGHT,
  broomDown = RIGHT,
  heavier = HEAVIER,
  lighter = LIGHTER,
  left = { turn = 1 },
  curlUp = { turn = 1 },
  right = { turn = -1 },
  curlDown = { turn = -1 },
}
local LENGTHWISE_PAD = tables.copy(SIDEWAYS, { up = HEAVIER, down = LIGHTER })
local LENGTHWISE = tables.copy(LENGTHWISE_PAD, {
  left = LEFT,
  lighter = LEFT,
  right = RIGHT,
  heavier = RIGHT,
  broomUp = HEAVIER,
  broomDown = LIGHTER,
})
local ARROWS = { up = true, down = true, left = true, right = true }

---@param framing Framing
---@return boolean whether the sheet runs from left to right
function steering.isSideways(framing) return framing.view ~= "behind" and not framing.isTall end

---@param framing Framing
---@param action Action
---@return { broom?: integer, weight?: integer, turn?: integer }
function steering.of(framing, action)
  if steering.isSideways(framing) then return SIDEWAYS[action.name] or {} end
  -- The stick is moving the broom, and a flick of it must do nothing else.
  if action.key == "stick" then return {} end
  return (action.device == "pad" and LENGTHWISE_PAD or LENGTHWISE)[action.name] or {}
end

---@param framing Framing
---@param held Input
---@param part "broom"|"weight"
---@return number from -1 to 1
function steering.pushed(framing, held, part)
  local total = 0
  for _, action in pairs(held.held) do
    local isLent = held.arrowsLent and ARROWS[action.name]
    total = total + (not isLent and steering.of(framing, action)[part] or 0)
  end
  return clamp(total, -1, 1)
end

---@param framing Framing
---@param held Input
---@return number from -1 to 1, to the thrower's left
function steering.stick(framing, held)
  return -(steering.isSideways(framing) and held.stick.y or held.stick.x)
end

local NAMES = {
  mouse = {
    broom = "Move the mouse",
    turn = "Right-click",
    weight = "Click a weight’s name, or scroll,",
    button = "the mouse button",
    fast = "the right button",
  },
  touch = {
    broom = "Touch the ice",
    turn = "Tap In or Out",
    weight = "Tap a weight’s name",
    button = "Throw",
    sweep = "the button",
    fast = "Faster",
  },
  pad = {
    broom = "Tilt the stick",
    turn = "Press ← →",
    weight = "Press the triggers",
    button = "A",
    fast = "X",
  },
}

---@param framing Framing
---@param held Input
---@return table<string, string> what to tell the player to do, for each part of a throw
function steering.names(framing, held)
  if held.device ~= "keys" then return NAMES[held.isTouch and "touch" or held.device] end
  local isSideways, isLent = steering.isSideways(framing), held.arrowsLent
  local names = {
    broom = isSideways and (isLent and "W and S" or "↑ ↓") or isLent and "A and D" or "← →",
    turn = isSideways and not isLent and "← →" or "Q and E",
    weight = (isSideways and "A and D" or isLent and "W and S" or "↑ ↓") .. ", or a digit,",
  }
  for part, keys in pairs(names) do
    names[part] = "Press " .. keyboard.worded(held.keyboard, keys)
  end
  return tables.copy(names, { button = "Space", fast = held.keyboard.labels.F })
end

---@param framing Framing
---@param turn integer
---@return string the way on the screen that it curls
function steering.way(framing, turn)
  local ways = steering.isSideways(framing) and { "up", "down" } or { "left", "right" }
  return ways[turn == 1 and 1 or 2]
end

return steering
