-- The replay's deck: its words, the graph and the buttons.
local buttons = require("ui.kit.buttons")
local deck = require("ui.game.hud.deck")
local exits = require("ui.screens.replay.exits")
local graph = require("ui.screens.replay.graph")
local layout = require("ui.kit.layout")
local narration = require("ui.screens.replay.narration")
local playback = require("ui.screens.replay.playback")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local talk = require("ui.game.hud.talk")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local controls = {}

local MARGIN, GAP, WORDS, GRAPH, BUTTON, TALK = 12, 6, 82, 54, 48, 100
-- The height of a window in which the ice can spare the room for how the stone was graded.
local ROOMY = 700

---@param self Replay
---@return boolean
local function hasTalk(self) return self.ui.canvas.h >= ROOMY and not self.isAlone end

---@param self Replay
---@return number
function controls.height(self)
  return WORDS + GRAPH + 8 + BUTTON + MARGIN + (hasTalk(self) and TALK + 8 or 0)
end

---@param ui Ui
---@param button Button
---@return Button which names its key only to someone who is not pointing
local function keyed(ui, button)
  if ui.input.device ~= "mouse" then return button end
  button.key = nil
  return button
end

---@param self Replay
---@param row Rect
local function drawButtons(self, row)
  local ui = self.ui
  local function drawLast(width, button)
    row = rect(row.x, row.y, row.w - width - GAP, row.h)
    buttons.draw(ui, rect(row.x + row.w + GAP, row.y, width, row.h), keyed(ui, button))
  end
  local review = { label = "Review", action = "review", key = "Tab", pad = "Y", size = 14 }
  local play = { label = self.playing and "Pause" or "Play", action = "play", primary = true }
  play.key = "Space"
  play.pad = "A"
  review.disabled = not exits.canReview(self)
  drawLast(
    widgets.TARGET + 4,
    { label = "More", action = "more", key = "P", pad = "Start", size = 13 }
  )
  drawLast(68, review)
  local isFirst = self.index == 1 and playback.isBefore(self)
  drawLast(
    widgets.TARGET,
    { icon = "right", action = "right", disabled = self.index > #self.moments }
  )
  drawLast(row.w - widgets.TARGET - GAP, play)
  buttons.draw(ui, row, { icon = "left", action = "left", disabled = isFirst })
end

---@param self Replay
---@param above Rect
---@param below Rect
local function drawSharing(self, above, below)
  local ui = self.ui
  local share =
    { label = "Share", action = "picture", key = "I", pad = "X", primary = true, size = 17 }
  local again = { label = "Watch again", action = "again", key = "Space", pad = "A" }
  local whole = { label = "Whole game", action = "whole", key = "Tab", pad = "Y" }
  buttons.draw(ui, above, keyed(ui, share))
  buttons.row(ui, below, { keyed(ui, again), keyed(ui, whole) })
end

---@param self Replay
---@param places Areas
function controls.draw(self, places)
  local canvas = self.ui.canvas
  local area = places.deck
  local function row(y, height) return rect(area.x + MARGIN, y, area.w - 2 * MARGIN, height) end
  local below = row(area.y + area.h - MARGIN - BUTTON, BUTTON)
  local above = row(below.y - 8 - GRAPH, GRAPH)
  deck.drawPlate(canvas, places)
  deck.drawWords(canvas, narration.of(self, hasTalk(self)), area)
  if self.isAlone then return drawSharing(self, above, below) end
  if hasTalk(self) and self.match.isChart then
    local line = row(area.y + WORDS, TALK)
    canvas:box(line, 12, theme.panel)
    scoreboard.drawLine(canvas, layout.grown(line, -16), self.shown)
  elseif hasTalk(self) and self.stage.told then
    talk.draw(canvas, row(area.y + WORDS, TALK), self.stage.told, self.settings)
  end
  graph.draw(canvas, self, above)
  drawButtons(self, below)
end

return controls
