-- Moving stones about the practice board with the mouse.
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local hogline = require("hogline")
local layout = require("ui.kit.layout")
local placing = require("analysis.placing")
local stones = require("ui.rink.stones")

local SHEET = hogline.SHEET

local dragging = {}

---A stone in the hand. While it is off the ice it is not in the position.
---@class Drag
---@field id integer
---@field team hogline.Team
---@field grip hogline.Point from the pointer to the stone's centre
---@field isOff boolean
---@field isNew? boolean it has not been on the ice yet

---@param app App
---@return hogline.Point
local function pointedAt(app)
  return camera.onIce(camera.lens(app.game.camera, layout.of(app).ice), app.input.pointer)
end

---@param app App
---@param id integer
---@param put? hogline.Stone what takes its place
---@param gesture? any
local function replace(app, id, put, gesture)
  local was, list, found = app.board.position, {}, false
  for _, stone in ipairs(was.stones) do
    found = found or stone.id == id
    list[#list + 1] = stone.id ~= id and stone or put
  end
  if not found then list[#list + 1] = put end
  board.arrange(app, list, gesture)
end

---@param app App
---@param stone hogline.Stone
function dragging.remove(app, stone) replace(app, stone.id) end

---@param app App
---@param stone hogline.Stone
function dragging.pickUp(app, stone)
  local at = pointedAt(app)
  app.board.drag = {
    id = stone.id,
    team = stone.team,
    grip = { x = stone.x - at.x, y = stone.y - at.y },
    isOff = false,
  }
end

---One stone is always left over, to be thrown.
---@param self Board
---@return boolean
function dragging.hasRoom(self) return #self.position.stones < SHEET.maxStones - 1 end

---@param app App
---@param team hogline.Team
function dragging.takeNew(app, team)
  local id = 1
  for _, stone in ipairs(app.board.position.stones) do
    id = math.max(id, stone.id + 1)
  end
  app.board.drag = { id = id, team = team, grip = { x = 0, y = 0 }, isOff = true, isNew = true }
end

---@param app App
---@param drag Drag
---@param wanted hogline.Point
local function put(app, drag, wanted)
  local others = {}
  for _, stone in ipairs(app.board.position.stones) do
    if stone.id ~= drag.id then others[#others + 1] = stone end
  end
  local point = placing.nearest(others, wanted)
  if not point then return end
  drag.isOff, drag.isNew = false, false
  replace(app, drag.id, { id = drag.id, team = drag.team, x = point.x, y = point.y }, drag)
end

---@param app App
function dragging.move(app)
  local drag, at = assert(app.board.drag), pointedAt(app)
  local wanted = { x = at.x + drag.grip.x, y = at.y + drag.grip.y }
  if placing.isNearPlay(wanted) then return put(app, drag, wanted) end
  if not drag.isOff then replace(app, drag.id, nil, drag) end
  drag.isOff = true
end

---A click on a spare stone, with no drag, puts it in front of the house.
---@param app App
function dragging.drop(app)
  local drag = app.board.drag --[[@as Drag]]
  if drag.isNew then put(app, drag, { x = -SHEET.houseRadius - 0.8, y = 0 }) end
  app.board.drag = nil
end

---@param app App
---@param lens Lens
function dragging.addHotspots(app, lens)
  local reach = SHEET.stoneRadius * lens.scale + 2
  for _, stone in ipairs(app.board.position.stones) do
    local x, y = camera.project(lens, stone)
    app.canvas:hotspot(
      { x = x - reach, y = y - reach, w = 2 * reach, h = 2 * reach },
      "stone",
      stone
    )
  end
end

---@param app App
function dragging.draw(app)
  local drag = app.board.drag
  if not (drag and drag.isOff) then return end
  local at = pointedAt(app)
  stones.drawBody(
    app.canvas,
    camera.lens(app.game.camera, layout.of(app).ice),
    { x = at.x, y = at.y, team = drag.team },
    0.6
  )
end

return dragging
