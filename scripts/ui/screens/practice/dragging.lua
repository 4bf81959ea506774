-- Moving stones about the practice board with the mouse.
local board = require("ui.screens.practice.board")
local hogline = require("hogline")
local numbers = require("base.numbers")
local placing = require("analysis.placing")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local stage = require("ui.game.stage")
local stones = require("ui.rink.stones")
local widgets = require("ui.kit.widgets")

local SHEET = hogline.SHEET

local dragging = {}

-- Where a new stone goes, until it is moved.
dragging.ENTRY = { x = -SHEET.houseRadius - 0.8, y = 0 }

---A stone in the hand. While it is off the ice it is not in the position.
---@class Drag
---@field id integer
---@field team hogline.Team
---@field grip hogline.Point from the pointer to the stone's centre
---@field isOff boolean
---@field isNew? boolean it has not been on the ice yet
---@field at? hogline.Point where the keys or a pad have carried it
---@field heldFor? number seconds that an arrow has been held

---@param self Board
---@return hogline.Point
local function pointedAt(self)
  return projection.onIce(stage.lens(self.game.stage), self.ui.input.pointer)
end

---@param self Board
---@return hogline.Stone? to the pointer, unless the stone that a call is made with is nearer still
function dragging.nearest(self)
  local at = projection.onIce(stage.lens(self.game.stage), self.ui.input.pointer, 0.07)
  local found = nil
  local least = self.aim.wish and numbers.distance(self.aim.wish, at) - 0.01 or math.huge
  for _, stone in ipairs(self.position.stones) do
    if numbers.distance(stone, at) < least then
      found = stone
      least = numbers.distance(stone, at)
    end
  end
  return found
end

---@param self Board
---@param id integer
---@param put? hogline.Stone what takes its place
---@param gesture? unknown
local function replace(self, id, put, gesture)
  local was, list, found = self.position, {}, false
  for _, stone in ipairs(was.stones) do
    found = found or stone.id == id
    list[#list + 1] = stone.id ~= id and stone or put
  end
  if not found then list[#list + 1] = put end
  board.arrange(self, list, gesture)
end

---@param self Board
---@param stone { id: integer }
function dragging.remove(self, stone) replace(self, stone.id) end

---@param self Board
---@param stone hogline.Stone
function dragging.pickUp(self, stone)
  local at = pointedAt(self)
  local grip = { x = stone.x - at.x, y = stone.y - at.y }
  self.drag = { id = stone.id, team = stone.team, grip = grip, isOff = false }
end

---One stone is always left over, to be thrown.
---@param self Board
---@return boolean
function dragging.hasRoom(self) return #self.position.stones < SHEET.maxStones - 1 end

---@param self Board
---@param team hogline.Team
function dragging.takeNew(self, team)
  local id = 1
  for _, stone in ipairs(self.position.stones) do
    id = math.max(id, stone.id + 1)
  end
  self.drag = { id = id, team = team, grip = { x = 0, y = 0 }, isOff = true, isNew = true }
end

---@param self Board
---@param drag Drag
---@param wanted hogline.Point
function dragging.put(self, drag, wanted)
  local others = {}
  for _, stone in ipairs(self.position.stones) do
    if stone.id ~= drag.id then others[#others + 1] = stone end
  end
  local point = placing.nearest(others, wanted)
  if not point then return end
  drag.isOff, drag.isNew = false, false
  replace(self, drag.id, { id = drag.id, team = drag.team, x = point.x, y = point.y }, drag)
end

---@param self Board
function dragging.move(self)
  local drag, at = assert(self.drag), pointedAt(self)
  local wanted = { x = at.x + drag.grip.x, y = at.y + drag.grip.y }
  if placing.isNearPlay(wanted) then return dragging.put(self, drag, wanted) end
  if not drag.isOff then replace(self, drag.id, nil, drag) end
  drag.isOff = true
end

---A click on a spare stone, with no drag, puts it in front of the house.
---@param self Board
function dragging.drop(self)
  local drag = self.drag --[[@as Drag]]
  if drag.isNew then dragging.put(self, drag, dragging.ENTRY) end
  self.drag = nil
end

---@param self Board
---@param lens Lens
function dragging.addHotspots(self, lens)
  for _, stone in ipairs(self.position.stones) do
    local x, y, scale = projection.point(lens, stone, 0.07)
    local reach = math.max(SHEET.stoneRadius * scale, widgets.TARGET / 2)
    self.ui.canvas:hotspot(rect(x - reach, y - reach, 2 * reach, 2 * reach), "stone", stone)
  end
end

---@param self Board
function dragging.draw(self)
  local drag = self.drag
  if not (drag and drag.isOff) then return end
  local at = pointedAt(self)
  local lens = stage.lens(self.game.stage)
  stones.drawBody(self.ui.canvas, lens, { x = at.x, y = at.y, team = drag.team }, 0.6)
end

return dragging
