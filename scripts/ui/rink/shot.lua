-- A shot as a diagram: its path, where it sends each stone, and where other tries of it end.
local numbers = require("base.numbers")
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local stones = require("ui.rink.stones")
local tables = require("base.tables")
local theme = require("ui.kit.theme")

local shot = {}

---@param try Try
---@param stone hogline.Stone
---@return hogline.Point? where it stopped or left play, if it was disturbed
local function finish(try, stone)
  local point = tables.find(try.after, "id", stone.id) or stone ---@type hogline.Point
  for _, event in ipairs(try.report.events) do
    if event.type == "removed" and event.id == stone.id then point = event end
  end
  return math.abs(point.x - stone.x) + math.abs(point.y - stone.y) > 0.02 and point or nil
end

---A dashed path on a pale band, which is invisible on bare ice and sets it off from the rings.
---@param canvas Canvas
---@param lens Lens
---@param path hogline.Point[]
---@param pen Pen
local function drawPath(canvas, lens, path, pen)
  paint.line(canvas, lens, path, { width = pen.width + 2.5, colour = theme.ice, alpha = 0.6 })
  paint.line(canvas, lens, path, pen)
end

---Goes under the stones, which are shown as they were.
---@param canvas Canvas
---@param lens Lens
---@param try Try with its path
function shot.drawPaths(canvas, lens, try)
  drawPath(canvas, lens, try.report.path, { width = 2, colour = theme.path, dash = 6.5 })
  for _, stone in ipairs(try.before) do
    local point = finish(try, stone)
    local pen = { width = 1.4, colour = theme.marking, dash = 3 }
    if point then drawPath(canvas, lens, { stone, point }, pen) end
  end
end

---Where each stone that moves comes to rest.
---@param canvas Canvas
---@param lens Lens
---@param try Try
---@param shown? hogline.Point one that is drawn already
function shot.drawFinishes(canvas, lens, try, shown)
  for _, stone in ipairs(try.after) do
    local was = tables.find(try.before, "id", stone.id)
    local isShown = shown and numbers.distance(shown, stone) < 0.15
    if not isShown and (not was or finish(try, was)) then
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
    local x, y = projection.point(lens, try.report.stop)
    canvas:disc(x, y, 3.8, theme.ice, 0.8)
  end
  for _, try in ipairs(tries) do
    local x, y = projection.point(lens, try.report.stop)
    if try.works then
      canvas:disc(x, y, 2.7, theme.goodShot)
    else
      canvas:line({ x - 2.6, y - 2.6, x + 2.6, y + 2.6 }, 1.5, theme.poorShot)
      canvas:line({ x - 2.6, y + 2.6, x + 2.6, y - 2.6 }, 1.5, theme.poorShot)
    end
  end
end

return shot
