-- Where a stone has been.
local paint = require("ui.rink.paint")
local theme = require("ui.kit.theme")

local trail = {}

---@alias Trail { points: { x: number, y: number, swept: boolean }[], team: hogline.Team, alpha: number }

---@param canvas Canvas
---@param lens Lens
---@param points hogline.Point[]
---@param alpha number
local function drawPolish(canvas, lens, points, alpha)
  local width, stride = 0.28, 12
  if not lens.eye then
    local pen = { width = width * lens.scale, colour = theme.accent, alpha = alpha }
    return paint.line(canvas, lens, points, pen)
  end
  for i = 1, #points - 1, stride do
    local strip = { from = points[i], to = points[math.min(i + stride, #points)], width = width }
    paint.strip(canvas, lens, strip, theme.accent, alpha)
  end
end

---A thin line in the team's colour, with polished ice wherever it was swept.
---@param canvas Canvas
---@param lens Lens
---@param self Trail
function trail.draw(canvas, lens, self)
  local polished = {}
  local points = self.points
  for i = 1, #points do
    local point = points[i]
    if point.swept then polished[#polished + 1] = point end
    if polished[1] and (not point.swept or i == #points) then
      drawPolish(canvas, lens, polished, 0.16 * self.alpha)
      polished = {}
    end
  end
  local pen = { width = 2, colour = theme[self.team], alpha = 0.45 * self.alpha }
  paint.line(canvas, lens, points, pen)
end

return trail
