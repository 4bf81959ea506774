-- Which control moves the stone, the broom, the weight and the turn. The arrows go the way that they point, so
-- they depend on which way the sheet runs on the screen.
local clamp = require("base.numbers").clamp
local focus = require("ui.kit.focus")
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
  right = { turn = -1 },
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
local ARROWS = focus.WAYS
-- W, A, S and D.
local LETTERS =
  { broomUp = ARROWS.up, lighter = ARROWS.left, broomDown = ARROWS.down, heavier = ARROWS.right }
local TURNS = { curlUp = 1, curlDown = -1 }
local PAD_TURNS = { left = 1, right = -1 }
local PAD_KINDS = { lighter = -1, heavier = 1, up = 1, down = -1 }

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
---@param way hogline.Point on the screen
---@return hogline.Point the same way on the ice
function steering.onIce(framing, way)
  if steering.isSideways(framing) then return { x = way.x, y = -way.y } end
  return { x = -way.y, y = -way.x }
end

---@param action Action
---@return hogline.Point? the way on the screen that a key points
function steering.arrow(action)
  return action.device == "keys" and (ARROWS[action.name] or LETTERS[action.name]) or nil
end

---@param held Input
---@return hogline.Point the way on the screen that the held keys point
function steering.arrows(held)
  local total = { x = 0, y = 0 }
  for _, action in pairs(held.held) do
    local way = not (held.arrowsLent and ARROWS[action.name]) and steering.arrow(action)
    if way then total = { x = clamp(total.x + way.x, -1, 1), y = clamp(total.y + way.y, -1, 1) } end
  end
  return total
end

---@param action Action
---@return boolean
local function isPadButton(action) return action.device == "pad" and action.key ~= "stick" end

---@param action Action
---@param now integer
---@return integer? the turn that it asks for
function steering.turn(action, now)
  if action.name == "secondary" or action.name == "otherTurn" then return -now end
  return TURNS[action.name] or isPadButton(action) and PAD_TURNS[action.name] or nil
end

---@param action Action
---@return integer? step between draw, tap and takeout
function steering.kindStep(action)
  if action.name == "nextPage" then return 1 end
  return isPadButton(action) and PAD_KINDS[action.name] or nil
end

---@param framing Framing
---@param turn integer
---@return string the way on the screen that it curls
function steering.way(framing, turn)
  local ways = steering.isSideways(framing) and { "up", "down" } or { "left", "right" }
  return ways[turn == 1 and 1 or 2]
end

return steering
