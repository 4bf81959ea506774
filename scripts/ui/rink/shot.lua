-- A shot as a diagram: its path, where it sends each stone, and where other tries of it end.
local layout = require("ui.kit.layout")
local numbers = require("base.numbers")
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local stones = require("ui.rink.stones")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local shot = {}

-- The radius of a call's letter.
local LETTER = 11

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
---@param colour? integer by which it stands out among others
function shot.drawPaths(canvas, lens, try, colour)
  local own = { width = colour and 3 or 2, colour = colour or theme.path, dash = 6.5 }
  drawPath(canvas, lens, try.report.path, own)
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

---@class ShownCall
---@field try Try
---@field colour integer
---@field letter string
---@field isChosen? boolean so that it shows where it sends each stone

---@param canvas Canvas
---@param lens Lens
---@param call ShownCall
function shot.drawCall(canvas, lens, call)
  if call.isChosen then return shot.drawPaths(canvas, lens, call.try, call.colour) end
  drawPath(canvas, lens, call.try.report.path, { width = 2, colour = call.colour, dash = 6.5 })
end

---Each is on its path, where that comes into view or else as soon as it is clear of the others.
---@param canvas Canvas
---@param lens Lens
---@param calls ShownCall[]
---@param room Rect
function shot.drawLetters(canvas, lens, calls, room)
  local taken = {}
  local within = layout.grown(layout.overlap(room, lens.area), -LETTER - 4)
  for _, call in ipairs(calls) do
    local place
    for _, point in ipairs(call.try.report.path) do
      local x, y = projection.point(lens, point)
      local here = { x = x, y = y }
      local isFree = point.x > lens.left and layout.contains(within, here)
      for _, other in ipairs(taken) do
        isFree = isFree and numbers.distance(other, here) > 2 * LETTER + 2
      end
      place = place or isFree and here
    end
    if place then
      table.insert(taken, place)
      canvas:disc(place.x, place.y, LETTER, call.colour)
      widgets.label(canvas, call.letter, place.x, place.y, 13, 0xFFFFFF)
    end
  end
end

---Where a thrown stone stopped or left play.
---@alias Stop { x: number, y: number, isMade?: boolean }

---A dot for each that made the call, and a cross for each that did not.
---@param canvas Canvas
---@param lens Lens
---@param stops Stop[]
function shot.drawStops(canvas, lens, stops)
  for _, stop in ipairs(stops) do
    local x, y = projection.point(lens, stop)
    if stop.x > lens.left and stop.isMade then
      canvas:disc(x, y, 3, theme.ice, 0.8)
      canvas:disc(x, y, 2.1, theme.goodShot)
    elseif stop.x > lens.left then
      canvas:disc(x, y, 3.2, theme.ice, 0.6)
      canvas:line({ x - 2.2, y - 2.2, x + 2.2, y + 2.2 }, 1.3, theme.poorShot)
      canvas:line({ x - 2.2, y + 2.2, x + 2.2, y - 2.2 }, 1.3, theme.poorShot)
    end
  end
end

return shot
