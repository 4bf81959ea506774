-- Moving stones with the keys or a gamepad: a focus goes round the buttons and the stones, and the
-- arrows carry the stone in hand.
local dragging = require("ui.game.arrange.dragging")
local focus = require("ui.kit.focus")
local hogline = require("hogline")
local input = require("ui.kit.input")
local projection = require("ui.rink.projection")
local tables = require("base.tables")

local SHEET = hogline.SHEET

local carrying = {}

-- A tap moves a stone this many metres. A held key starts slowly, and reaches this speed in a second.
local NUDGE, SPEED = 0.01, 2.4
local ADDS = { lighter = "red", heavier = "yellow" }

---@param screen { drag?: Drag }
---@return boolean
function carrying.isCarrying(screen) return screen.drag ~= nil and screen.drag.at ~= nil end

---@param self Arranging
---@param by hogline.Point metres, as on the screen
local function move(self, by)
  local drag = assert(self.screen.drag)
  local lens = self.lens
  local isSideways = not (lens.eye or lens.isUpright)
  local sign = lens.isTurned and -1 or 1
  local wanted = {
    x = drag.at.x + sign * (isSideways and by.x or -by.y),
    y = drag.at.y - sign * (isSideways and by.y or by.x),
  }
  local isInPlay = wanted.x > SHEET.hogLine and wanted.x < SHEET.backLine + SHEET.stoneRadius
  drag.at = isInPlay and math.abs(wanted.y) < SHEET.sideLine and wanted or drag.at
  dragging.put(self, drag, drag.at)
end

---Hands the arrows the stone that is in the hand, and on the ice.
---@param self Arranging
function carrying.begin(self)
  local drag = assert(self.screen.drag)
  local stone = assert(tables.find(self.stones(), "id", drag.id))
  drag.at = { x = stone.x, y = stone.y }
  drag.heldFor = 0
end

---@param self Arranging
---@param stone hogline.Stone
local function pickUp(self, stone)
  self.screen.drag = { id = stone.id, team = stone.team, grip = { x = 0, y = 0 }, isOff = false }
  carrying.begin(self)
end

---@param self Arranging
---@param team hogline.Team
local function add(self, team)
  if not self.hasRoom(team) then return end
  dragging.takeNew(self, team)
  dragging.put(self, assert(self.screen.drag), dragging.ENTRY)
  carrying.begin(self)
end

---@param self Arranging
---@param dt number
---@return boolean moving
function carrying.update(self, dt)
  if not carrying.isCarrying(self.screen) then return false end
  local drag, stick, by = assert(self.screen.drag), self.screen.ui.input.stick, { x = 0, y = 0 }
  local isHeld = false
  for name, way in pairs(focus.WAYS) do
    if input.holding(self.screen.ui.input, name) then
      by.x, by.y, isHeld = by.x + way.x, by.y + way.y, true
    end
  end
  drag.heldFor = isHeld and drag.heldFor + dt or 0
  for axis, push in pairs(by) do
    by[axis] = SPEED * dt * (push * math.min(drag.heldFor, 1) + stick[axis] * math.abs(stick[axis]))
  end
  local stone = tables.find(self.stones(), "id", drag.id)
  if stone then
    self.screen.focus.x, self.screen.focus.y = projection.point(self.lens, stone)
  end
  if by.x ~= 0 or by.y ~= 0 then move(self, by) end
  return isHeld or by.x ~= 0 or by.y ~= 0
end

---@param action Action
---@return boolean
local function removes(action)
  return action.key == "Delete"
    or action.key == "Backspace"
    or action.name == "coach" and action.device == "pad"
end

---@param self Arranging
---@param action Action that is a press
local function carry(self, action)
  local drag, name, way = assert(self.screen.drag), action.name, focus.WAYS[action.name]
  if way and action.key ~= "stick" then move(self, { x = NUDGE * way.x, y = NUDGE * way.y }) end
  if not (removes(action) or name == "back" or name == "confirm" or name == "primary") then
    return
  end
  self.screen.drag = nil
  if removes(action) then dragging.remove(self, drag) end
  if name == "back" and self.screen.gesture == drag then self.undo() end
end

---@param self Arranging
---@param action Action from the keys or a pad
---@return Action? what is left for the screen to do
function carrying.handle(self, action)
  local ui = self.screen.ui
  if carrying.isCarrying(self.screen) then return action.pressed and carry(self, action) or nil end
  local at, click =
    focus.hotspot(ui.canvas, self.screen.focus), focus.handle(ui, self.screen.focus, action)
  if action.pressed and ADDS[action.name] or click and click.name == "spare" then
    return add(self, click and click.value or ADDS[action.name])
  elseif click and click.name == "stone" then
    return pickUp(self, click.value)
  elseif removes(action) then
    return action.pressed and at and at.action == "stone" and dragging.remove(self, at.value) or nil
  end
  local isTaken = focus.WAYS[action.name] or action.name == "primary" or action.name == "confirm"
  return click or not isTaken and action or nil
end

---@param screen { ui: Ui, drag?: Drag }
---@return Said
function carrying.advice(screen)
  local held = screen.ui.input
  local choose = input.label(held, { key = "Enter", pad = "A" })
  local remove = input.label(held, { key = "Delete", pad = "Y" })
  local adds = input.label(held, { key = "A and D", pad = "LB and RB" })
  if carrying.isCarrying(screen) then
    local note = ("%s puts it down, and %s takes it off."):format(choose, remove)
    return { title = { "The arrows carry the stone" }, note = note }
  end
  local title = ("Arrows move, %s chooses"):format(choose)
  return { title = { title }, note = adds .. " add a red and a yellow." }
end

return carrying
