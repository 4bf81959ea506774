-- The whole sheet in a strip, with a frame round the part that is in view.
local SHEET = require("hogline").SHEET
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local minimap = {}

---@param canvas Canvas
---@param area Rect
---@param lens Lens
---@param scene Scene
function minimap.draw(canvas, area, lens, scene)
  local from, to, ghost = -scene.length - 0.6, 2.9, scene.stop
  local along, across, middle =
    area.w / (to - from), area.h / (2 * SHEET.sideLine), area.y + area.h / 2
  local function xOf(metres) return area.x + (clamp(metres, from, to) - from) * along end
  local function ring(radius, colour)
    canvas:oval(rect(xOf(0), middle, 2 * radius * along, 2 * radius * across), colour)
  end

  canvas:box(area, 4, theme.iceEdge)
  ring(SHEET.houseRadius, theme.outerRing)
  ring(SHEET.eightFootRadius, theme.ice)
  ring(SHEET.fourFootRadius, theme.innerRing)
  canvas:rect(rect(xOf(SHEET.hogLine) - 1.5, area.y, 3, area.h), theme.hogLine)

  local left, right = xOf(lens.left), xOf(lens.right)
  canvas:rect(rect(area.x, area.y, left - area.x, area.h), theme.background, 0.5)
  canvas:rect(rect(right, area.y, area.x + area.w - right, area.h), theme.background, 0.5)
  for _, y in ipairs({ area.y - 3, area.y + area.h + 1 }) do
    canvas:rect(rect(left, y, right - left, 2), theme.accent)
  end
  for _, x in ipairs({ left - 1, right - 1 }) do
    canvas:rect(rect(x, area.y - 3, 2, area.h + 6), theme.accent)
  end

  for _, stone in ipairs(scene.stones) do
    local x, y = xOf(stone.x), middle - stone.y * across
    widgets.teamMark(canvas, stone.team, x, y, 4.6, theme.background)
    widgets.teamMark(canvas, stone.team, x, y, 3.4)
  end
  if ghost then canvas:disc(xOf(ghost.x), middle - ghost.y * across, 2.5, theme.path) end
end

return minimap
