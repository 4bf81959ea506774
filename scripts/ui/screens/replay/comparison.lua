-- The review: a shot that was played, beside the one that the champion would have called.
local buttons = require("ui.kit.buttons")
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

local TABS, HEADING, GAP = 50, 70, 12

---@class Pane
---@field caption string
---@field title string
---@field chance? string
---@field try? Try
---@field words? string what came of it

---@param self Replay
---@param index integer
---@return string
function comparison.swing(self, index)
  local isRed = self.moments[index].play.team == "red"
  local function chance(i) return graph.percent(isRed and self.chances[i] or 1 - self.chances[i]) end
  return chance(index) .. " → " .. chance(index + 1)
end

---@param self Replay
---@param row Rect
local function drawSwings(self, row)
  local canvas = self.ui.canvas
  local across = canvas.isTall and 2 or 4
  for number, index in ipairs(self.swings) do
    local play, area =
      self.moments[index].play, layout.column(row, (number - 1) % across + 1, across, GAP)
    area.y = row.y + (number - 1) // across * (row.h + 6)
    local y = area.y + area.h / 2
    local button = { label = "", action = "swing", value = index, selected = index == self.index }
    buttons.draw(self.ui, area, button)
    canvas:text(tostring(number), area.x + 12, y, { size = 12, bold = true, colour = theme.muted })
    widgets.teamMark(canvas, play.team, area.x + 32, y, 5)
    local phrase = {
      ("End %d, stone %d  "):format(play.endNumber, play.shotNumber),
      { comparison.swing(self, index), bold = true },
    }
    widgets.phrase(canvas, phrase, area.x + 44, y, { size = 13, fit = area.w - 52 })
  end
end

---@param canvas Canvas
---@param area Rect
---@param match Match
---@param pane Pane
local function drawPane(canvas, area, match, pane)
  local x, y, right = area.x, area.y, area.x + area.w
  local figure = { size = 17, bold = true, align = "right", colour = theme.accent }
  local taken = canvas:text(pane.chance or "", right, y + 31, figure)
  widgets.caption(canvas, pane.caption, x, y + 10)
  if pane.chance then widgets.caption(canvas, "TO WIN", right, y + 10, "right") end
  widgets.fitted(
    canvas,
    pane.title,
    x,
    y + 31,
    { size = 17, bold = true, fit = area.w - taken - 12 }
  )
  canvas:text(pane.words or "", x, y + 54, { size = 13, colour = theme.muted, fit = area.w })
  local lens = camera.onHouse(rect(x, y + HEADING, area.w, area.h - HEADING), match.stones)
  rink.draw(canvas, lens, { length = match.knobs.length, stones = match.stones, try = pane.try })
end

---@param self Replay
---@return Pane
local function playedPane(self)
  local moment = self.moments[self.index]
  if not moment then return { caption = "PLAYED", title = "The end of the record" } end
  local play, lying = moment.play, commentary.lying(moment.after)
  local told = self.stage.told
  local call = told and marks.account(moment, told.marked, self.settings).called
    or play.call
    or commentary.action(play)
  return {
    caption = ("PLAYED: STONE %d"):format(play.shotNumber),
    title = self.match.players[play.team].name .. (call and ": " .. call or ""),
    chance = comparison.swing(self, self.index),
    try = self.try,
    words = self.try and ("It %s. %s"):format(
      commentary.verdict(moment, self.try.report, self.settings),
      lying and lying .. "." or ""
    ),
  }
end

---A shot that was never thrown has no verdict, so only what it does is told.
---@param self Replay
---@return Pane
local function championPane(self)
  local asked, pane =
    self.advice[self.index], { caption = "CHAMPION’S CALL", title = "Thinking…" }
  if not playback.hasChoice(self) then
    pane.title = "There is no call to make here"
  elseif asked and asked.done then
    local best = asked.called and asked.called.considered[1]
    pane.try = asked.perfect
    pane.title = "It would concede"
    if pane.try then pane.title = marks.name(self.shown, asked.turn.meant, self.settings) end
    if asked.fault then pane.title = files.readable(asked.fault) end
    pane.chance = best and "about " .. graph.percent(best.value)
    pane.words = pane.try
      and ("It %s."):format(commentary.outcome(self.shown.stones, pane.try.report, self.settings))
  end
  return pane
end

---@param self Replay
---@param ice Rect
function comparison.draw(self, ice)
  local canvas = self.ui.canvas
  local top = ice.y + (canvas.isTall and 2 * TABS - 20 or TABS)
  local panes = rect(ice.x, top, ice.w, ice.y + ice.h - top)
  drawSwings(self, rect(ice.x, ice.y + 2, ice.w, TABS - 16))
  for i, pane in ipairs({ playedPane(self), championPane(self) }) do
    local area = canvas.isTall and rect(ice.x, top + (i - 1) * panes.h / 2, ice.w, panes.h / 2 - 4)
      or layout.column(panes, i, 2, 24)
    drawPane(canvas, area, self.shown, pane)
  end
end

return comparison
