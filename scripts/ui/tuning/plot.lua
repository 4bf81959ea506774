-- A draw on the ice being tuned: its path with and without the brooms, and three figures.
local hogline = require("hogline")
local ices = require("match.ices")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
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
---@param self Tuning
---@param area Rect
function plot.draw(canvas, self, area)
  local unswept, swept = drawWeight(self.knobs)
  -- The saved ice stays in the picture, so that a change shows as a change and not as a new scale.
  local saved = drawWeight(self.saved)
  local frame = rect(area.x, area.y + 14, area.w, area.h - 60)
  local inner = rect(frame.x + 12, frame.y + 12, frame.w - 24, frame.h - 24)
  local project =
    fitTo({ unswept, swept, saved }, math.max(self.knobs.length, self.saved.length), inner)
  local name = self.file.name .. (tuning.isUnsaved(self) and ", tuned" or "")
  local faint = { size = 12, colour = theme.muted, align = "right", fit = area.w - 140 }
  widgets.caption(canvas, "A DRAW ON THIS ICE", area.x, area.y)
  canvas:text(name, area.x + area.w, area.y, faint)
  canvas:box(frame, 8, theme.background)
  canvas:line(project(saved), 1.5, theme.highlight)
  canvas:line(project(swept), 1.6, theme.accent, nil, 4, 4)
  canvas:line(project(unswept), 2.2, theme.text)
  canvas:text("unswept", inner.x, inner.y + 4, { size = 12 })
  canvas:text("swept", inner.x, inner.y + 20, { size = 12, colour = theme.accent })

  local figures = {
    { ("%.1f s"):format(unswept.time), "to stop" },
    { ("%.2f m"):format(unswept.curl), "curl" },
    { ("%+.1f m"):format(swept.travelled - unswept.travelled), "swept" },
  }
  for i, figure in ipairs(figures) do
    local x = area.x + area.w * (i - 0.5) / #figures
    widgets.heading(canvas, figure[1], x, area.y + area.h - 30, 16, "centre")
    widgets.note(canvas, figure[2], x, area.y + area.h - 12, 12, "centre")
  end
end

return plot
