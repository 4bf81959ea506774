-- A shot as a diagram: its path, where it sends each stone, and where other tries of it end.
local camera = require("ui.rink.camera")
local hogline = require("hogline")
local people = require("ui.rink.people")
local sheet = require("ui.rink.sheet")
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")

local SHEET = hogline.SHEET

local shot = {}

---Where each stone that was disturbed began, struck others and ended.
---@param try Try
---@return table<integer, hogline.Point[]> by id
local function tracks(try)
  local found, ends = {}, {}
  for _, stone in ipairs(try.after) do
    ends[stone.id] = stone
  end
  for _, event in ipairs(try.report.events) do
    if event.type == "removed" then ends[event.id] = event end
  end
  for _, stone in ipairs(try.before) do
    local finish = ends[stone.id] or stone
    if math.abs(finish.x - stone.x) + math.abs(finish.y - stone.y) > 0.02 then
      found[stone.id] = { stone, finish }
    end
  end
  return found
end

---Draws over a sheet that shows the stones as they were.
---@param canvas Canvas
---@param lens Lens
---@param try Try with its path
function shot.draw(canvas, lens, try)
  local moved = tracks(try)
  people.drawBroom(canvas, lens, try.shot.broom, try.team)
  strokes.casedPath(
    canvas,
    camera.projectPath(lens, try.report.path),
    { width = 2, colour = theme.path, dash = 7, gap = 6 }
  )
  for _, stone in ipairs(try.before) do
    local track = moved[stone.id]
    if track then
      strokes.casedPath(
        canvas,
        camera.projectPath(lens, track),
        { width = 1.4, colour = theme.marking, dash = 2, gap = 4 }
      )
    end
  end
  -- The lines pass under the stones.
  for _, stone in ipairs(try.before) do
    stones.drawBody(canvas, lens, stone)
  end
  for _, stone in ipairs(try.after) do
    if moved[stone.id] or stone.id == try.report.id then
      stones.drawGhost(canvas, lens, stone, theme[stone.team])
    end
  end
end

---A dot where the thrown stone stopped or left play: filled if the shot worked, and a cross if not.
---@param canvas Canvas
---@param lens Lens
---@param tries Try[]
function shot.drawTries(canvas, lens, tries)
  for _, try in ipairs(tries) do
    local x, y = camera.project(lens, try.report.stop)
    canvas:disc(x, y, 3.8, theme.ice, 0.8)
  end
  for _, try in ipairs(tries) do
    local x, y = camera.project(lens, try.report.stop)
    if try.works then
      canvas:disc(x, y, 2.7, theme.goodShot)
    else
      canvas:line({ x - 2.6, y - 2.6, x + 2.6, y + 2.6 }, 1.5, theme.poorShot)
      canvas:line({ x - 2.6, y + 2.6, x + 2.6, y - 2.6 }, 1.5, theme.poorShot)
    end
  end
end

---The house end of the sheet, with stones on it. It leaves the canvas clipped to the area.
---@param canvas Canvas
---@param area Rect
---@param match Match
---@return Lens
function shot.drawPosition(canvas, area, match)
  local left = -SHEET.houseRadius - 2.5
  for _, stone in ipairs(match.stones) do
    left = math.min(left, stone.x - 0.6)
  end
  local lens = camera.lens(camera.spanning(area, left), area)
  sheet.draw(canvas, lens, match.knobs.length)
  stones.draw(canvas, lens, match.stones)
  return lens
end

return shot
