-- The lines on the ice: where a stone is aimed, where it will go, and where it has been.
local camera = require("ui.rink.camera")
local hogline = require("hogline")
local rect = require("ui.kit.layout").rect
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local coach = {}

---@alias Trail { points: { x: number, y: number, swept: boolean }[], team: hogline.Team, alpha: number }
---@alias ShownRange { area: Patch, team: hogline.Team, path: hogline.Point[]|false }
---@alias Candidate { path: hogline.Point[], share: number } from 0 for the worst to 1 for the best

---@param canvas Canvas
---@param lens Lens
---@param length number
---@param broom number
function coach.drawAimLine(canvas, lens, length, broom)
  local from = math.max(-length, lens.left)
  local line = { { x = from, y = broom * (from + length) / length }, { x = 0, y = broom } }
  if from < 0 then canvas:line(camera.projectPath(lens, line), 1.2, theme.marking, 0.9, 3, 6) end
end

---@param canvas Canvas
---@param lens Lens
---@param point hogline.Point
---@param above boolean unless there is no room there
local function drawTag(canvas, lens, point, above)
  if math.abs(point.y) > 1.8 then above = point.y < 0 end
  local x, y = camera.project(lens, point)
  y = y + (above and -27 or 27)
  canvas:box(rect(x - 23, y - 8.5, 46, 18), 9, theme.path, 0.85)
  canvas:text("swept", x, y, { size = 11, bold = true, align = "centre", colour = 0xFFFFFF })
end

---@param canvas Canvas
---@param lens Lens
---@param forecast { unswept: hogline.Report, swept?: hogline.Report, team: hogline.Team }
function coach.drawForecast(canvas, lens, forecast)
  local unswept, swept = forecast.unswept, forecast.swept
  if swept and swept.swept > 0 then
    strokes.cased(canvas, camera.projectPath(lens, swept.path), 1.6, theme.sweptPath, 4, 5)
    stones.drawGhost(canvas, lens, swept.stop, nil, theme.sweptPath)
    drawTag(canvas, lens, swept.stop, swept.stop.y > unswept.stop.y)
  end
  strokes.cased(canvas, camera.projectPath(lens, unswept.path), 2, theme.path, 7, 6)
  stones.drawGhost(canvas, lens, unswept.stop, theme[forecast.team])
end

---The patch of ice on which the whole stone is likely to lie.
---@param canvas Canvas
---@param lens Lens
---@param range ShownRange
function coach.drawRange(canvas, lens, range)
  local area, radius, edge = range.area, hogline.SHEET.stoneRadius, {}
  if range.path then
    strokes.cased(canvas, camera.projectPath(lens, range.path), 2, theme.path, 7, 6)
  end
  for step = 0, 48 do
    local cos, sin = math.cos(step * math.pi / 24), math.sin(step * math.pi / 24)
    edge[step + 1] =
      { x = area.x + (area.run + radius) * cos, y = area.y + (area.line + radius) * sin }
  end
  local x, y = camera.project(lens, area)
  local size =
    { w = 2 * (area.run + radius) * lens.scale, h = 2 * (area.line + radius) * lens.scale }
  canvas:oval({ x = x, y = y, w = size.w, h = size.h }, theme.ice, 0.5)
  canvas:oval({ x = x, y = y, w = size.w, h = size.h }, theme[range.team], 0.25)
  canvas:line(camera.projectPath(lens, edge), 1.6, theme.path, nil, 5, 4)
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
      canvas:line(
        camera.projectPath(lens, polished),
        0.28 * lens.scale,
        theme.accent,
        0.16 * trail.alpha
      )
      polished = {}
    end
  end
  canvas:line(camera.projectPath(lens, trail.points), 2, theme[trail.team], 0.45 * trail.alpha)
end

---@param canvas Canvas
---@param lens Lens
---@param candidates Candidate[]
---@param strength number
function coach.drawCandidates(canvas, lens, candidates, strength)
  for _, each in ipairs(candidates) do
    local colour = widgets.blend(theme.poorShot, theme.goodShot, each.share)
    local alpha = (0.25 + 0.45 * each.share ^ 2) * strength
    local x, y = camera.project(lens, each.path[#each.path])
    canvas:line(camera.projectPath(lens, each.path), 1.2, colour, alpha)
    canvas:rect(rect(x - 2, y - 2, 4, 4), colour, alpha + 0.2)
  end
end

return coach
