-- The chance of winning through a game, which is also the replay's scrubber.
local rect = require("ui.kit.layout").rect
local review = require("analysis.review")
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local graph = {}

local LABELS, INSET = 66, 10

---@param self Replay
---@param plot Rect
---@param x number
---@return integer index of the play there
function graph.playAt(self, plot, x) return math.floor((x - plot.x) / plot.w * #self.moments) + 1 end

---@param self Replay
---@return string how the play on show changed its thrower's chance
function graph.swing(self)
  local isRed = self.moments[self.index].play.team == "red"
  local function chance(i) return words.chance(isRed and self.chances[i] or 1 - self.chances[i]) end
  return chance(self.index) .. " → " .. chance(self.index + 1)
end

---@param canvas Canvas
---@param self Replay
---@param area Rect
local function drawLabels(canvas, self, area)
  local red = self.chances[self.index + (self.stage.aftermath and 1 or 0)]
  local middle = area.y + area.h / 2
  local isKnown = self.shown.state ~= "throwing" or state.isCallable(self.shown)
  local function drawChance(team, chance, y)
    widgets.teamMark(canvas, team, area.x + 14, y, 4.5)
    widgets.heading(canvas, isKnown and words.chance(chance) or "?", area.x + 23, y, 13)
  end
  drawChance("red", red, middle - 16)
  widgets.note(canvas, "to win", area.x + 23, middle, 12)
  drawChance("yellow", 1 - red, middle + 16)
end

---@param plot Rect
---@param chance number red's
---@return number
local function yOf(plot, chance) return plot.y + plot.h / 2 + (0.5 - chance) * (plot.h - 12) end

---Each play is a step, shaded towards the team that is ahead after it. A gap in a chart is left empty.
---@param canvas Canvas
---@param self Replay
---@param plot Rect
local function drawCurve(canvas, self, plot)
  local width = plot.w / #self.moments
  local middle = yOf(plot, 0.5)
  for i = 1, #self.moments do
    local x = plot.x + (i - 1) * width
    local y = yOf(plot, self.chances[i + 1])
    local ahead = y < middle and theme.red or theme.yellow
    if review.isRated(self.moments[i]) then
      canvas:rect(rect(x, math.min(y, middle), width, math.abs(y - middle)), ahead, 0.5)
      canvas:line({ x, yOf(plot, self.chances[i]), x, y }, 1.5, theme.text)
      canvas:line({ x, y, x + width, y }, 1.5, theme.text)
    end
  end
end

---A dot for each turning point, and a star for the deciding stone.
---@param canvas Canvas
---@param self Replay
---@param plot Rect
local function drawSwings(canvas, self, plot)
  for _, index in ipairs(self.swings) do
    local x = plot.x + (index - 0.5) * plot.w / #self.moments
    local y = self.chances[index + 1] > 0.5 and plot.y + plot.h - 11 or plot.y + 11
    if index == self.decider then
      widgets.label(canvas, "★", x, y, 15, theme.urgent)
    else
      canvas:disc(x, y, 3, theme.text)
    end
  end
end

---Under rules that score in their own way the chances are not known, and it shows only the ends.
---@param canvas Canvas
---@param self Replay
---@param area Rect
function graph.draw(canvas, self, area)
  local left = self.chances and LABELS or INSET
  local plot = rect(area.x + left, area.y, area.w - left - INSET, area.h)
  local width = plot.w / #self.moments
  local cursor = plot.x + (self.index - 1) * width
  canvas:box(area, 12, theme.panel)
  canvas:rect(rect(plot.x, yOf(plot, 0.5), plot.w, 1), theme.highlight)
  for i = 2, #self.moments do
    if self.moments[i].play.endNumber ~= self.moments[i - 1].play.endNumber then
      canvas:rect(rect(plot.x + (i - 1) * width, plot.y, 1, plot.h), theme.highlight)
    end
  end
  if self.moments[self.index] then
    canvas:rect(rect(cursor, plot.y, width, plot.h), theme.accent, 0.25)
  end
  canvas:box(rect(cursor - 1.5, plot.y - 2, 3, plot.h + 4), 1.5, theme.accent)
  if self.chances then
    drawLabels(canvas, self, area)
    drawCurve(canvas, self, plot)
    drawSwings(canvas, self, plot)
  end
  canvas:hotspot(rect(plot.x, plot.y, plot.w + INSET, plot.h), "scrub", plot)
end

return graph
