-- A draw on the ice being tuned: its path with and without the brooms, and three figures.
local hogline = require("hogline")
local ices = require("match.ices")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local plot = {}

local POINTS = 30

local drawnOn = setmetatable({}, { __mode = "k" })

---@param knobs hogline.Knobs
---@return hogline.Report unswept
---@return hogline.Report swept
local function drawWeight(knobs)
  if not drawnOn[knobs] then
    local ice = ices.build(knobs)
    local speed = ice:weightFor(ice.length)
    local options = { ice = ice, lines = false, path = 2 * ice.length / speed / POINTS }
    drawnOn[knobs] = { hogline.envelope({ speed = speed, broom = 0, turn = 1 }, options) }
  end
  return drawnOn[knobs][1], drawnOn[knobs][2]
end

---@param reports hogline.Report[]
---@param length number
---@param area Rect
---@return fun(report: hogline.Report): number[]
local function fitTo(reports, length, area)
  local far, wide = 0, 0.1
  for _, report in ipairs(reports) do
    for _, point in ipairs(report.path) do
      far, wide = math.max(far, point.x), math.max(wide, point.y)
    end
  end
  return function(report)
    local points = {}
    for _, point in ipairs(report.path) do
      points[#points + 1] = area.x + area.w * math.max(point.x + length, 0) / (far + length)
      points[#points + 1] = area.y + area.h * (1 - point.y / wide)
    end
    return points
  end
end

---@param canvas Canvas
---@param state Tuning
---@param area Rect
function plot.draw(canvas, state, area)
  local unswept, swept = drawWeight(state.knobs)
  -- The saved ice stays in the picture, so that a change shows as a change and not as a new scale.
  local saved = drawWeight(state.saved)
  local frame = { x = area.x, y = area.y + 14, w = area.w, h = area.h - 66 }
  local inner = { x = frame.x + 12, y = frame.y + 12, w = frame.w - 24, h = frame.h - 24 }
  local project =
    fitTo({ unswept, swept, saved }, math.max(state.knobs.length, state.saved.length), inner)
  widgets.caption(canvas, "A DRAW ON THIS ICE", area.x, area.y)
  canvas:box(frame, 8, theme.background)
  canvas:line(project(saved), 1.5, theme.highlight)
  strokes.path(canvas, project(swept), { width = 1.6, colour = theme.accent, dash = 4, gap = 4 })
  canvas:line(project(unswept), 2.2, theme.text)
  canvas:text("unswept", inner.x, inner.y + 4, { size = 11 })
  canvas:text("swept", inner.x, inner.y + 19, { size = 11, colour = theme.accent })

  local figures = {
    { ("%.1f s"):format(unswept.time), "to stop" },
    { ("%.2f m"):format(unswept.curl), "curl" },
    { ("%+.1f m"):format(swept.travelled - unswept.travelled), "swept" },
  }
  for i, figure in ipairs(figures) do
    local x = area.x + area.w * (i - 0.5) / #figures
    canvas:text(figure[1], x, area.y + area.h - 32, { size = 17, bold = true, align = "centre" })
    canvas:text(
      figure[2],
      x,
      area.y + area.h - 13,
      { size = 12, colour = theme.muted, align = "centre" }
    )
  end
end

return plot
