-- The whole sheet in a strip, with a frame round the part that is in view.
local SHEET = require("hogline").SHEET
local clamp = require("base.numbers").clamp
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local minimap = {}

---@param canvas Canvas
---@param area Rect
local function drawFrame(canvas, area)
  local outer = layout.grown(area, 2)
  canvas:rect(rect(outer.x, outer.y, outer.w, 2), theme.accent)
  canvas:rect(rect(outer.x, area.y + area.h, outer.w, 2), theme.accent)
  canvas:rect(rect(outer.x, outer.y, 2, outer.h), theme.accent)
  canvas:rect(rect(area.x + area.w, outer.y, 2, outer.h), theme.accent)
end

---It runs the same way as the lens.
---@param canvas Canvas
---@param area Rect
---@param lens Lens
---@param scene Scene
function minimap.draw(canvas, area, lens, scene)
  local from, to = -scene.length - 0.6, 2.9
  local function at(x, y)
    local along, across = (clamp(x, from, to) - from) / (to - from), 0.5 - y / SHEET.sideLine / 2
    if lens.isUpright then return area.x + area.w * across, area.y + area.h * (1 - along) end
    return area.x + area.w * along, area.y + area.h * across
  end
  local function part(least, most, half)
    local x, y = at(least, half)
    local otherX, otherY = at(most, -half)
    return rect(x, math.min(y, otherY), otherX - x, math.abs(otherY - y))
  end
  local function ring(radius, colour)
    local bounds = part(-radius, radius, radius)
    bounds.x, bounds.y = at(0, 0)
    canvas:oval(bounds, colour)
  end

  canvas:box(area, 4, theme.iceEdge)
  ring(SHEET.houseRadius, theme.outerRing)
  ring(SHEET.eightFootRadius, theme.ice)
  ring(SHEET.fourFootRadius, theme.innerRing)
  canvas:rect(layout.grown(part(SHEET.hogLine, SHEET.hogLine, 2.1), 1.5), theme.hogLine)
  canvas:rect(part(from, lens.left, SHEET.sideLine), theme.background, 0.5)
  canvas:rect(part(lens.right, to, SHEET.sideLine), theme.background, 0.5)
  drawFrame(canvas, part(lens.left, lens.right, SHEET.sideLine))
  for _, stone in ipairs(scene.stones) do
    local x, y = at(stone.x, stone.y)
    widgets.teamMark(canvas, stone.team, x, y, 4.6, theme.background)
    widgets.teamMark(canvas, stone.team, x, y, 3.4)
  end
  local stops = { scene.stop }
  for _, drawing in ipairs(scene.drawings or {}) do
    for _, figure in ipairs(drawing.ice) do
      if figure.kind == "ghost" then table.insert(stops, figure.points[1]) end
    end
  end
  for _, stop in ipairs(stops) do
    local x, y = at(stop.x, stop.y)
    if stop.x > from and stop.x < to and math.abs(stop.y) < SHEET.sideLine then
      canvas:disc(x, y, 2.5, theme.path)
    end
  end
end

return minimap
