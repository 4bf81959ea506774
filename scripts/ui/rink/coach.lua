-- The lines on the ice: where a stone is aimed, where it will go, and where it has been.
local hogline = require("hogline")
local paint = require("ui.rink.paint")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local coach = {}

---@alias Trail { points: { x: number, y: number, swept: boolean }[], team: hogline.Team, alpha: number }
---@alias ShownRange { area: Patch, team: hogline.Team, path: hogline.Point[]|false }
---@alias Forecast { unswept: hogline.Report, swept?: hogline.Report, team: hogline.Team }
---@alias Candidate { path: hogline.Point[], share: number } from 0 for the worst to 1 for the best

---@param canvas Canvas
---@param lens Lens
---@param length number
---@param broom number
function coach.drawAimLine(canvas, lens, length, broom)
  local from = math.max(-length, lens.left)
  local line = { { x = from, y = broom * (from + length) / length }, { x = 0, y = broom } }
  if from < 0 then canvas:line(projection.path(lens, line), 1.2, theme.marking, 0.9, 3, 6) end
end

---@param canvas Canvas
---@param lens Lens
---@param forecast Forecast
function coach.drawTag(canvas, lens, forecast)
  if not (forecast.swept and forecast.swept.swept > 0) or lens.isInset then return end
  local point = forecast.swept.stop
  local side, x, y = point.y > forecast.unswept.stop.y and -1 or 1, projection.point(lens, point)
  if math.abs(point.y) > 1.8 then side = point.y < 0 and -1 or 1 end
  if lens.isUpright or lens.eye then
    x, y = x + side * 44, y - (lens.eye and 7 or 0)
  else
    y = y + side * 27
  end
  canvas:box(rect(x - 23, y - 8.5, 46, 18), 9, theme.path, 0.85)
  canvas:text("swept", x, y, { size = 11, bold = true, align = "centre", colour = 0xFFFFFF })
end

---@param canvas Canvas
---@param lens Lens
---@param forecast Forecast
function coach.drawForecast(canvas, lens, forecast)
  local unswept, swept = forecast.unswept, forecast.swept
  if swept and swept.swept > 0 then
    strokes.cased(canvas, projection.path(lens, swept.path), 1.6, theme.sweptPath, 4, 5)
    stones.drawGhost(canvas, lens, swept.stop, nil, theme.sweptPath)
  end
  strokes.cased(canvas, projection.path(lens, unswept.path), 2, theme.path, 7, 6)
  stones.drawGhost(canvas, lens, unswept.stop, theme[forecast.team])
end

---The patch of ice on which the whole stone is likely to lie.
---@param canvas Canvas
---@param lens Lens
---@param range ShownRange
function coach.drawRange(canvas, lens, range)
  local area, radius = range.area, hogline.SHEET.stoneRadius
  local patch = { x = area.x, y = area.y, run = area.run + radius, line = area.line + radius }
  if range.path then
    strokes.cased(canvas, projection.path(lens, range.path), 2, theme.path, 7, 6)
  end
  paint.patch(canvas, lens, patch, theme.ice, 0.5)
  paint.patch(canvas, lens, patch, theme[range.team], 0.25)
  paint.edge(canvas, lens, patch, { width = 1.6, colour = theme.path, dash = 4.5 })
end

---@param canvas Canvas
---@param lens Lens
---@param points hogline.Point[]
---@param alpha number
local function drawPolish(canvas, lens, points, alpha)
  local width, stride = 0.28, 12
  if not lens.eye then
    return canvas:line(projection.path(lens, points), width * lens.scale, theme.accent, alpha)
  end
  for i = 1, #points - 1, stride do
    local strip = { from = points[i], to = points[math.min(i + stride, #points)], width = width }
    paint.strip(canvas, lens, strip, theme.accent, alpha)
  end
end

---A thin line in the team's colour, with polished ice wherever it was swept.
---@param canvas Canvas
---@param lens Lens
---@param trail Trail
function coach.drawTrail(canvas, lens, trail)
  local polished = {}
  for i, point in ipairs(trail.points) do
    if point.swept then polished[#polished + 1] = point end
    if #polished > 0 and (not point.swept or i == #trail.points) then
      drawPolish(canvas, lens, polished, 0.16 * trail.alpha)
      polished = {}
    end
  end
  canvas:line(projection.path(lens, trail.points), 2, theme[trail.team], 0.45 * trail.alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param candidates Candidate[]
---@param strength number
function coach.drawCandidates(canvas, lens, candidates, strength)
  for _, each in ipairs(candidates) do
    local colour = widgets.blend(theme.poorShot, theme.goodShot, each.share)
    local alpha = (0.25 + 0.45 * each.share ^ 2) * strength
    local x, y = projection.point(lens, each.path[#each.path])
    canvas:line(projection.path(lens, each.path), 1.2, colour, alpha)
    canvas:rect(rect(x - 2, y - 2, 4, 4), colour, alpha + 0.2)
  end
end

return coach
