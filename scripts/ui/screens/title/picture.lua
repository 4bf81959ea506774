-- The title screen's picture is a real shot, played by the engine: a draw around a guard, on its way.
local camera = require("ui.rink.camera")
local hogline = require("hogline")
local rink = require("ui.rink")

local picture = {}

local STONES = {
  { x = -2.75, y = 0.16, team = "yellow", rotation = 0.5 },
  { x = 0.55, y = 0.62, team = "yellow", rotation = 2.2 },
  { x = -0.5, y = 1.25, team = "red", rotation = 1.1 },
  { x = 1.05, y = -0.75, team = "red", rotation = 2.7 },
}
local TARGET, SECONDS = { x = -0.05, y = -0.05 }, 4.6

---@return Scene
local function sceneOf()
  local live = hogline.createSheet({ stones = STONES })
  live:deliver(assert(hogline.aim(TARGET, { turn = 1, team = "red" })))
  live:step(SECONDS)
  local stone = assert(live:shooter())
  local crew = { x = stone.x, y = stone.y, heading = 0, team = "red", effort = 1, presence = 1 }
  crew.stride = 0
  local stones = { stone, table.unpack(STONES) }
  return { length = hogline.ice().length, stones = stones, crew = crew, clock = 0.03 }
end

---@param canvas Canvas
---@param area Rect
---@param room Rect in that, which nothing covers
function picture.draw(canvas, area, room)
  local scene = sceneOf()
  local stone = scene.stones[1]
  local from = camera.following(room, { x = stone.x, y = stone.y / 2 })
  rink.draw(canvas, camera.behind(area, from), scene)
end

return picture
