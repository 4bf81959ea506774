-- Calling with a stone: a pale one is dragged to where the real one should stop, or onto the one to hit.
local aiming = require("ui.game.call.aiming")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local input = require("ui.kit.input")
local numbers = require("base.numbers")
local projection = require("ui.rink.projection")
local sound = require("ui.kit.sound")
local stage = require("ui.game.stage")
local state = require("match.state")
local steering = require("ui.game.call.steering")
local tables = require("base.tables")
local weights = require("curling.weights")
local wishes = require("ui.game.call.wishes")

local SHEET = hogline.SHEET

local ghost = {}

-- Layout units within which a press takes hold of it, and does not just fetch it.
local GRIP = 34
-- Metres: a key's first step, and how near another stone's centre it must come to hit that.
local NUDGE, REACH = 0.02, 0.17
-- Metres a second, once a key has been held for a while.
local SPEED = 2.4
-- Choosing a takeout again goes round these.
local TAKEOUTS = { "control", "normal", "peel", "hack" }

---@class Dragging
---@field cursor? hogline.Point where it has been taken, though a stone may keep it from lying there
---@field grip? hogline.Point on the screen, from the pointer to it

---@param game Game
---@param aim Aim
---@param wish Wish
local function choose(game, aim, wish)
  if wish.target ~= (aim.wish or {}).target then sound.tick(game.ui) end
  aiming.wishFor(game.match, aim, wish)
  aim.isOwn = true
end

---@param game Game
---@param aim Aim
---@param point hogline.Point
---@param reach number
local function moveTo(game, aim, point, reach)
  aim.cursor = {
    x = clamp(point.x, SHEET.hogLine, wishes.THROUGH),
    y = clamp(point.y, -SHEET.sideLine, SHEET.sideLine),
  }
  choose(game, aim, wishes.at(game.match, aim.cursor, aiming.wish(game.match, aim), reach))
end

---@param game Game
---@param aim Aim
---@param isPress? boolean
local function drag(game, aim, isPress)
  local lens = stage.lens(game.stage)
  local pointer = assert(game.ui.input.pointer)
  local function shown()
    local x, y = projection.point(lens, aiming.wish(game.match, aim))
    return { x = x, y = y }
  end
  if not isPress then
    local held = { x = pointer.x + aim.grip.x, y = pointer.y + aim.grip.y }
    if numbers.distance(held, shown()) < 0.01 then return end
    return moveTo(game, aim, projection.onIce(lens, held), REACH)
  end
  -- A stone stands above the ice that it is on, and a finger is broader than a pointer.
  local under = projection.onIce(lens, pointer, 0.07)
  local pressed = wishes.at(game.match, under, nil, math.max(REACH, 20 / lens.scale))
  local isHeld = pressed.target == aiming.wish(game.match, aim).target
  if pressed.target and not isHeld then
    choose(game, aim, pressed)
  elseif not pressed.target and numbers.distance(shown(), pointer) > GRIP then
    choose(game, aim, wishes.draw(game.match, projection.onIce(lens, pointer)))
  end
  aim.cursor = nil
  aim.isOwn = true
  aim.grip = { x = shown().x - pointer.x, y = shown().y - pointer.y }
end

---@param game Game
---@param aim Aim
---@param way hogline.Point metres, as on the screen
local function push(game, aim, way)
  local from = aim.cursor or aiming.wish(game.match, aim)
  local by = steering.onIce(game.stage.framing, way)
  moveTo(game, aim, { x = from.x + by.x, y = from.y + by.y }, REACH)
end

---@param match Match
---@param aim Aim
---@param kind "draw"|"tap"|"takeout"
---@return Wish?
local function ofKind(match, aim, kind)
  local wish = aiming.wish(match, aim)
  if kind ~= "takeout" or wish.kind ~= kind then return wishes.as(match, wish, kind) end
  local ice = state.ice(match)
  local name =
    tables.cycle(TAKEOUTS, weights.of(ice, hogline.barToDistance(ice, aim.weight)).name, 1)
  return wishes.weighted(match, wish, assert(tables.find(weights.list(ice), "name", name)).run)
end

---@param game Game
---@param aim Aim
---@param action Action that is a press, or the wheel
---@return Wish? that it asks for
local function asked(game, aim, action)
  local match = game.match
  local wish = aiming.wish(match, aim)
  local step = steering.kindStep(action)
  if step then return wishes.as(match, wish, tables.cycle(wishes.KINDS, wish.kind, step)) end
  if action.name == "kind" then return ofKind(match, aim, action.value) end
  if action.name == "wheel" and action.value ~= 0 then
    action = { name = action.value > 0 and "heavierName" or "lighterName", device = "mouse" }
  end
  local named = aiming.namedWeight(match, aim, action)
  if named then return wishes.weighted(match, wish, named.run) end
  local turn = steering.turn(action, aim.turn)
  if not turn or state.requiredTurn(match) then return nil end
  aim.turn = turn
  aim.hasOwnTurn = true
  return wish
end

---@param game Game
---@param aim Aim
---@param action Action
function ghost.handle(game, aim, action)
  if action.name == "ice" and action.pressed then return drag(game, aim, true) end
  if action.name == "point" and aim.grip and input.holding(game.ui.input, "ice") then
    return drag(game, aim)
  end
  if not (action.pressed or action.name == "wheel") then return end
  local way = steering.arrow(action)
  if way then return push(game, aim, { x = NUDGE * way.x, y = NUDGE * way.y }) end
  local wish = asked(game, aim, action)
  if not wish then return end
  aim.cursor = nil
  choose(game, aim, wish)
end

---@param game Game
---@param aim Aim
---@param dt number
---@return boolean moving
function ghost.update(game, aim, dt)
  local keys = steering.arrows(game.ui.input)
  local stick = game.ui.input.stick
  local isHeld = keys.x ~= 0 or keys.y ~= 0
  aim.heldFor = isHeld and aim.heldFor + dt or 0
  if not isHeld and stick.x == 0 and stick.y == 0 then return false end
  local way = {}
  for axis, pressed in pairs(keys) do
    local tilt = stick[axis] * math.abs(stick[axis])
    way[axis] = SPEED * dt * (pressed * math.min(aim.heldFor / 0.8, 1) + tilt)
  end
  push(game, aim, way)
  return true
end

return ghost
