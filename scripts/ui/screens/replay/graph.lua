-- The chance of winning through a game, which is also the replay's scrubber.
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local graph = {}

local LABELS = 150

---@param self Replay
---@param plot Rect
---@param x number
---@return integer index of the play there
function graph.playAt(self, plot, x) return math.floor((x - plot.x) / plot.w * #self.moments) + 1 end

---A chance as people say it. Only a finished game is certain.
---@param chance number
---@return string
function graph.percent(chance)
  if chance > 0 and chance < 0.005 then return "<1%" end
  return chance < 1 and chance > 0.995 and ">99%" or ("%.0f%%"):format(100 * chance)
end

---@param canvas Canvas
---@param self Replay
---@param area Rect
local function drawLabels(canvas, self, area)
  local red = self.chances[self.index]
  widgets.caption(canvas, "CHANCE OF WINNING", area.x, area.y + area.h / 2)
  for team, y in pairs({ red = area.y + 12, yellow = area.y + area.h - 12 }) do
    widgets.teamMark(canvas, team, area.x + 5, y, 5)
    canvas:text(self.match.players[team].name, area.x + 16, y, { size = 13, fit = LABELS - 76 })
    local chance = graph.percent(team == "red" and red or 1 - red)
    widgets.heading(canvas, chance, area.x + LABELS - 14, y, 13, "right")
  end
end

---Each play is a step, shaded towards the team that is ahead after it.
---@param canvas Canvas
---@param self Replay
---@param plot Rect
local function drawCurve(canvas, self, plot)
  local width, middle, line = plot.w / #self.moments, plot.y + plot.h / 2, {}
  local function yOf(chance) return middle + (0.5 - chance) * (plot.h - 8) end
  for i, moment in ipairs(self.moments) do
    local x, y = plot.x + (i - 1) * width, yOf(self.chances[i + 1])
    local ahead = y < middle and theme.red or theme.yellow
    canvas:rect(rect(x, math.min(y, middle), width, math.abs(y - middle)), ahead, 0.4)
    table.move({ x, yOf(self.chances[i]), x, y, x + width, y }, 1, 6, #line + 1, line)
    if i > 1 and moment.play.endNumber ~= self.moments[i - 1].play.endNumber then
      canvas:rect(rect(x, plot.y, 1, plot.h), theme.muted, 0.5)
    end
  end
  canvas:rect(rect(plot.x, middle, plot.w, 1), theme.muted, 0.5)
  for i = 1, #line - 3, 2 do
    canvas:line({ table.unpack(line, i, i + 3) }, 1.5, theme.text)
  end
  for number, index in ipairs(self.swings) do
    local x, y =
      plot.x + (index - 0.5) * width,
      self.chances[index + 1] > 0.5 and plot.y + plot.h - 13 or plot.y + 13
    canvas:disc(x, y, 9, index == self.index and theme.accent or theme.highlight)
    widgets.label(canvas, number, x, y, 11, index == self.index and theme.background or nil)
  end
end

---@param canvas Canvas
---@param self Replay
---@param area Rect
function graph.draw(canvas, self, area)
  local plot = rect(area.x + LABELS, area.y, area.w - LABELS - 12, area.h)
  local width = plot.w / #self.moments
  if self.chances then drawLabels(canvas, self, area) end
  canvas:box(rect(plot.x - 4, plot.y, plot.w + 16, plot.h), 6, theme.panel)
  local cursor = rect(plot.x + (self.index - 1) * width, plot.y, width, plot.h)
  if self.index > #self.moments then cursor.w = 10 end
  canvas:rect(cursor, theme.accent, 0.25)
  if self.chances then
    drawCurve(canvas, self, plot)
  else
    local note = "These rules score in their own way, so the chance of winning is not known."
    widgets.paragraph(canvas, note, rect(area.x, area.y + 12, LABELS - 14, 0), 12)
  end
  canvas:rect(rect(cursor.x - 1, plot.y - 3, 2, plot.h + 6), theme.accent)
  canvas:hotspot(rect(plot.x, plot.y, plot.w + 12, plot.h), "scrub", plot)
end

return graph
