-- The review: a shot that was played, beside the one that the champion would have called.
local camera = require("ui.rink.camera")
local commentary = require("text.commentary")
local files = require("base.files")
local graph = require("ui.screens.replay.graph")
local layout = require("ui.kit.layout")
local marks = require("text.marks")
local playback = require("ui.screens.replay.playback")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local comparison = {}

local GAP, LINE, TITLE_TOP = 10, 17, 48
-- Room is kept for this many, so that the ice does not jump when the champion answers.
local FEWEST_LINES, MOST_LINES = 4, 8

---@class Pane
---@field caption string
---@field title string
---@field chance? string
---@field try? Try
---@field words? string what came of it

---@param self Replay
---@return Pane
local function playedPane(self)
  local moment = self.moments[self.index]
  if not moment then return { caption = "PLAYED", title = "The end of the record" } end
  return {
    caption = "PLAYED",
    title = playback.call(self) or "",
    chance = graph.swing(self),
    try = self.try,
    words = self.try
      and ("It %s."):format(commentary.verdict(moment, self.try.report, self.settings)),
  }
end

---A shot that was never thrown has no verdict, so only what it does is told.
---@param self Replay
---@return Pane
local function championPane(self)
  local asked = self.advice[self.index]
  local pane = { caption = "CHAMPION", title = "Thinking…" }
  if not playback.hasChoice(self) then
    pane.title = "There is no call to make here"
  elseif asked and asked.fault then
    pane.title = files.readable(asked.fault)
  elseif asked and asked.done and not asked.perfect then
    pane.title = "It would concede"
  elseif asked and asked.done then
    local try = assert(asked.perfect)
    local best = asked.called.considered[1]
    local outcome = commentary.outcome(self.shown.stones, try.report, self.settings, try.after)
    pane.try = try
    pane.title = marks.name(self.shown, asked.turn.meant, self.settings)
    pane.chance = best and "about " .. graph.percent(best.value)
    pane.words = ("It %s."):format(outcome)
  end
  return pane
end

---@param canvas Canvas
---@param area Rect
---@param pane Pane
---@return integer how many lines its words took
local function drawWords(canvas, area, pane)
  widgets.caption(canvas, pane.caption, area.x, area.y + 8)
  local figure = { size = 16, bold = true, colour = theme.accent, fit = area.w }
  widgets.fitted(canvas, pane.chance or "", area.x, area.y + 27, figure)
  local count = 0
  local function add(text, style)
    for _, line in ipairs(widgets.wrap(canvas, text, style)) do
      if count == MOST_LINES then return end
      canvas:text(line, area.x, area.y + TITLE_TOP + count * LINE, style)
      count = count + 1
    end
  end
  add(pane.title, { size = 13, bold = true, fit = area.w })
  add(pane.words or "", { size = 12, colour = theme.muted, fit = area.w })
  return count
end

---@param self Replay
---@param ice Rect
function comparison.draw(self, ice)
  local canvas = self.ui.canvas
  local match = self.shown
  local row = rect(ice.x + 12, ice.y + 4, ice.w - 20, ice.h - 10)
  local panes = { playedPane(self), championPane(self) }
  local lines = FEWEST_LINES
  for i, pane in ipairs(panes) do
    lines = math.max(lines, drawWords(canvas, layout.column(row, i, #panes, GAP), pane))
  end
  local above = TITLE_TOP + lines * LINE - 4
  for i, pane in ipairs(panes) do
    local area = layout.column(rect(row.x, row.y + above, row.w, row.h - above), i, #panes, GAP)
    local scene = { length = match.knobs.length, stones = match.stones, try = pane.try }
    rink.draw(canvas, camera.onHouse(area, match.stones, area.h > area.w), scene)
  end
end

return comparison
