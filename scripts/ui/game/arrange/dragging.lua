-- Moving stones about the ice with the mouse or a finger.
local hogline = require("hogline")
local numbers = require("base.numbers")
local placing = require("analysis.placing")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local stones = require("ui.rink.stones")
local widgets = require("ui.kit.widgets")

local SHEET = hogline.SHEET

local dragging = {}

-- Where a new stone goes, until it is moved.
dragging.ENTRY = { x = -SHEET.houseRadius - 0.8, y = 0 }
-- Metres above the ice, where a stone is taken hold of.
dragging.HANDLE = 0.07

---A stone in the hand. While it is off the ice it is not in the position.
---@class Drag
---@field id integer
---@field team hogline.Team
---@field grip hogline.Point from the pointer to the stone's centre
---@field isOff boolean
---@field isNew? boolean it has not been on the ice yet
---@field at? hogline.Point where the keys or a pad have carried it
---@field heldFor? number seconds that an arrow has been held

---What a screen lends of itself. It is made afresh for each use, so that no state holds a closure.
---@class Arranging
---@field screen { ui: Ui, drag?: Drag, focus?: Focus, gesture?: unknown }
---@field lens Lens
---@field stones fun(): hogline.Stone[]
---@field hasRoom fun(team: hogline.Team): boolean for another of its stones
---@field arrange fun(stones: hogline.Stone[], gesture?: unknown) changes with one gesture undo together
---@field undo fun()

---@param self Arranging
---@param height? number metres above the ice, of what is pointed at
---@return hogline.Point
function dragging.pointedAt(self, height)
  return projection.onIce(self.lens, self.screen.ui.input.pointer, height)
end

---@param self Arranging
---@param reach? number metres
---@return hogline.Stone? to the pointer
function dragging.nearest(self, reach)
  local at = dragging.pointedAt(self, dragging.HANDLE)
  local found = nil
  local least = reach or math.huge
  for _, stone in ipairs(self.stones()) do
    if numbers.distance(stone, at) < least then
      found = stone
      least = numbers.distance(stone, at)
    end
  end
  return found
end

---@param self Arranging
---@param id integer
---@param put? hogline.Stone what takes its place
---@param gesture? unknown
local function replace(self, id, put, gesture)
  local list = {}
  local found = false
  for _, stone in ipairs(self.stones()) do
    found = found or stone.id == id
    list[#list + 1] = stone.id ~= id and stone or put
  end
  if not found then list[#list + 1] = put end
  self.arrange(list, gesture)
end

---@param self Arranging
---@param stone { id: integer }
function dragging.remove(self, stone) replace(self, stone.id) end

---@param self Arranging
---@param stone hogline.Stone
function dragging.pickUp(self, stone)
  local at = dragging.pointedAt(self)
  local grip = { x = stone.x - at.x, y = stone.y - at.y }
  self.screen.drag = { id = stone.id, team = stone.team, grip = grip, isOff = false }
end

---@param self Arranging
---@param team hogline.Team
function dragging.takeNew(self, team)
  local id = 1
  for _, stone in ipairs(self.stones()) do
    id = math.max(id, stone.id + 1)
  end
  self.screen.drag = { id = id, team = team, grip = { x = 0, y = 0 }, isOff = true, isNew = true }
end

---@param self Arranging
---@param drag Drag
---@param wanted hogline.Point
function dragging.put(self, drag, wanted)
  local others = {}
  for _, stone in ipairs(self.stones()) do
    if stone.id ~= drag.id then others[#others + 1] = stone end
  end
  local point = placing.nearest(others, wanted)
  if not point then return end
  drag.isOff, drag.isNew = false, false
  replace(self, drag.id, { id = drag.id, team = drag.team, x = point.x, y = point.y }, drag)
end

---@param self Arranging
function dragging.move(self)
  local drag = assert(self.screen.drag)
  local at = dragging.pointedAt(self)
  local wanted = { x = at.x + drag.grip.x, y = at.y + drag.grip.y }
  if placing.isNearPlay(wanted) then return dragging.put(self, drag, wanted) end
  if not drag.isOff then replace(self, drag.id, nil, drag) end
  drag.isOff = true
end

---A click on a spare stone, with no drag, puts it in front of the house.
---@param self Arranging
function dragging.drop(self)
  local drag = self.screen.drag --[[@as Drag]]
  if drag.isNew then dragging.put(self, drag, dragging.ENTRY) end
  self.screen.drag = nil
end

---@param self Arranging
function dragging.addHotspots(self)
  for _, stone in ipairs(self.stones()) do
    local x, y, scale = projection.point(self.lens, stone, dragging.HANDLE)
    local reach = math.max(SHEET.stoneRadius * scale, widgets.TARGET / 2)
    self.screen.ui.canvas:hotspot(rect(x - reach, y - reach, 2 * reach, 2 * reach), "stone", stone)
  end
end

---@param self Arranging
function dragging.draw(self)
  local drag = self.screen.drag
  if not (drag and drag.isOff) then return end
  local at = dragging.pointedAt(self)
  stones.drawBody(self.screen.ui.canvas, self.lens, { x = at.x, y = at.y, team = drag.team }, 0.6)
end

return dragging
