-- The lines on the ice: where a stone is aimed, where it will go, and where it has been.
local camera = require("ui.rink.camera")
local hogline = require("hogline")
local rules = require("match.state")
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")

local coach = {}

local PATH_STEP = 0.15

---@param canvas Canvas
---@param lens Lens
---@param length number
---@param broom number
function coach.drawAimLine(canvas, lens, length, broom)
  local from = math.max(-length, lens.left)
  local line = { { x = from, y = broom * (from + length) / length }, { x = 0, y = broom } }
  if from < 0 then
    strokes.path(
      canvas,
      camera.projectPath(lens, line),
      { width = 1.2, colour = theme.marking, alpha = 0.9, dash = 3, gap = 6 }
    )
  end
end

---@param canvas Canvas
---@param lens Lens
---@param report hogline.Report
---@param team hogline.Team
function coach.drawForecast(canvas, lens, report, team)
  strokes.casedPath(
    canvas,
    camera.projectPath(lens, report.path),
    { width = 2, colour = theme.path, dash = 7, gap = 6 }
  )
  stones.drawGhost(canvas, lens, report.stop, theme[team])
end

---@param canvas Canvas
---@param lens Lens
---@param point hogline.Point
---@param above boolean unless there is no room there
local function drawTag(canvas, lens, point, above)
  if math.abs(point.y) > 1.8 then above = point.y < 0 end
  local x, y = camera.project(lens, point)
  y = y + (above and -27 or 27)
  canvas:box({ x = x - 23, y = y - 8.5, w = 46, h = 18 }, 9, theme.path, 0.85)
  canvas:text("swept", x, y, { size = 11, bold = true, align = "centre", colour = 0xFFFFFF })
end

---@param canvas Canvas
---@param lens Lens
---@param match Match
---@param shot hogline.Shot
---@param withBroom boolean whether to add the fully swept path
---@return hogline.Point stop
function coach.drawPreview(canvas, lens, match, shot, withBroom)
  local unswept, swept =
    hogline.envelope(shot, { ice = rules.ice(match), stones = match.stones, path = PATH_STEP })
  if withBroom and swept.swept > 0 then
    strokes.casedPath(
      canvas,
      camera.projectPath(lens, swept.path),
      { width = 1.6, colour = theme.sweptPath, dash = 4, gap = 5 }
    )
    stones.drawGhost(canvas, lens, swept.stop, nil, theme.sweptPath)
    drawTag(canvas, lens, swept.stop, swept.stop.y > unswept.stop.y)
  end
  coach.drawForecast(canvas, lens, unswept, shot.team)
  return unswept.stop
end

---A thin line in the team's colour, with polished ice wherever it was swept.
---@param canvas Canvas
---@param lens Lens
---@param trail { x: number, y: number, swept: boolean }[]
---@param team hogline.Team
---@param alpha number
function coach.drawTrail(canvas, lens, trail, team, alpha)
  local polished = {}
  for i, point in ipairs(trail) do
    if point.swept then polished[#polished + 1] = point end
    if #polished > 0 and (not point.swept or i == #trail) then
      canvas:line(camera.projectPath(lens, polished), 0.28 * lens.scale, theme.accent, 0.16 * alpha)
      polished = {}
    end
  end
  canvas:line(camera.projectPath(lens, trail), 2, theme[team], 0.45 * alpha)
end

return coach
