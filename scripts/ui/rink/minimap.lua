-- The whole sheet in a strip, with a frame round the part that is in view.
local SHEET = require("hogline").SHEET
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local minimap = {}

---@param canvas Canvas
---@param area Rect
---@param lens Lens
---@param length number
---@param stones ShownStone[]
---@param ghost? hogline.Point
function minimap.draw(canvas, area, lens, length, stones, ghost)
  local from, to = -length - 0.6, 2.9
  local along, across, middle =
    area.w / (to - from), area.h / (2 * SHEET.sideLine), area.y + area.h / 2
  local function xOf(metres) return area.x + (math.max(from, math.min(metres, to)) - from) * along end
  local function ring(radius, colour)
    canvas:oval({ x = xOf(0), y = middle, w = 2 * radius * along, h = 2 * radius * across }, colour)
  end

  canvas:box(area, 4, theme.iceEdge)
  ring(SHEET.houseRadius, theme.outerRing)
  ring(SHEET.eightFootRadius, theme.ice)
  ring(SHEET.fourFootRadius, theme.innerRing)
  canvas:rect({ x = xOf(SHEET.hogLine) - 1.5, y = area.y, w = 3, h = area.h }, theme.hogLine)

  local left, right = xOf(lens.left), xOf(lens.right)
  canvas:rect({ x = area.x, y = area.y, w = left - area.x, h = area.h }, theme.background, 0.5)
  canvas:rect(
    { x = right, y = area.y, w = area.x + area.w - right, h = area.h },
    theme.background,
    0.5
  )
  for _, y in ipairs({ area.y - 3, area.y + area.h + 1 }) do
    canvas:rect({ x = left, y = y, w = right - left, h = 2 }, theme.accent)
  end
  for _, x in ipairs({ left - 1, right - 1 }) do
    canvas:rect({ x = x, y = area.y - 3, w = 2, h = area.h + 6 }, theme.accent)
  end

  for _, stone in ipairs(stones) do
    widgets.teamMark(
      canvas,
      stone.team,
      xOf(stone.x),
      middle - stone.y * across,
      4.6,
      theme.background
    )
    widgets.teamMark(canvas, stone.team, xOf(stone.x), middle - stone.y * across, 3.4)
  end
  if ghost then canvas:disc(xOf(ghost.x), middle - ghost.y * across, 2.5, theme.path) end
end

return minimap
