-- The review: a shot that was played, beside the one that the champion would have called.
local commentary = require("text.commentary")
local graph = require("ui.screens.replay.graph")
local layout = require("ui.kit.layout")
local replay = require("ui.screens.replay.playback")
local shot = require("ui.rink.shot")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local comparison = {}

local TABS, HEADING, GAP = 50, 70, 12

---@param self Replay
---@param index integer
---@return string
local function swingOf(self, index)
  local function chance(i)
    return graph.percent(
      self.moments[index].play.team == "red" and self.chances[i] or 1 - self.chances[i]
    )
  end
  return chance(index) .. " → " .. chance(index + 1)
end

---@param app App
---@param row Rect
local function drawSwings(app, row)
  local canvas, self = app.canvas, app.replay
  local width = (row.w + GAP) / math.max(#self.swings, 4) - GAP
  for number, index in ipairs(self.swings) do
    local play = self.moments[index].play
    local area = { x = row.x + (number - 1) * (width + GAP), y = row.y, w = width, h = row.h }
    local y = area.y + area.h / 2
    widgets.button(
      app,
      area,
      { label = "", action = "swing", value = index, selected = index == self.index }
    )
    canvas:text(tostring(number), area.x + 12, y, { size = 12, bold = true, colour = theme.muted })
    widgets.teamMark(canvas, play.team, area.x + 32, y, 5)
    local phrase = {
      ("End %d, stone %d  "):format(play.endNumber, play.shotNumber),
      { swingOf(self, index), bold = true },
    }
    widgets.phrase(canvas, phrase, area.x + 44, y, { size = 13, fit = area.w - 52 })
  end
end

---@param app App
---@param area Rect
---@param pane { caption: string, title: string, chance?: string, try?: Try }
local function drawPane(app, area, pane)
  local canvas, match, right = app.canvas, app.game.match, area.x + area.w
  local taken = canvas:text(
    pane.chance or "",
    right,
    area.y + 31,
    { size = 17, bold = true, align = "right", colour = theme.accent }
  )
  widgets.caption(canvas, pane.caption, area.x, area.y + 10)
  if pane.chance then widgets.caption(canvas, "TO WIN", right, area.y + 10, "right") end
  canvas:text(
    pane.title,
    area.x,
    area.y + 31,
    { size = 17, bold = true, fit = area.w - taken - 12 }
  )
  local lens = shot.drawPosition(
    canvas,
    { x = area.x, y = area.y + HEADING, w = area.w, h = area.h - HEADING },
    match
  )
  if pane.try then shot.draw(canvas, lens, pane.try) end
  canvas:clip()
  if not pane.try then return end
  local lying = commentary.lying(match, pane.try.after)
  local words = ("It %s. %s"):format(
    commentary.outcome(match.stones, pane.try.report),
    lying and lying .. "." or ""
  )
  canvas:text(words, area.x, area.y + 54, { size = 13, colour = theme.muted, fit = area.w })
end

---@param self Replay
---@return table pane
local function championPane(self)
  local asked, pane =
    self.advice[self.index], { caption = "CHAMPION’S CALL", title = "Thinking…" }
  if not replay.hasChoice(self) then
    pane.title = "There is no call to make here"
  elseif asked and asked.done then
    local best = asked.called and asked.called.considered[1]
    pane.title, pane.try = asked.fault or asked.called.call or "", asked.perfect
    pane.chance = best and "about " .. graph.percent(best.value)
  end
  return pane
end

---@param app App
---@param ice Rect
function comparison.draw(app, ice)
  local self, margin = app.replay, layout.MARGIN
  local play, width = (self.moments[self.index] or {}).play, (ice.w - 3 * margin) / 2
  local played = { caption = "PLAYED", title = "The end of the record", try = self.try }
  if play then
    local name = self.match.players[play.team].name
    played.caption = ("PLAYED: STONE %d"):format(play.shotNumber)
    played.title = name
      .. (
        play.call and ": " .. play.call
        or not play.shot and ": " .. commentary.ACTIONS[play.action]
        or ""
      )
    played.chance = swingOf(self, self.index)
  end
  drawSwings(app, { x = margin, y = ice.y + 2, w = ice.w - 2 * margin, h = TABS - 16 })
  for i, pane in ipairs({ played, championPane(self) }) do
    drawPane(
      app,
      { x = margin + (i - 1) * (width + margin), y = ice.y + TABS, w = width, h = ice.h - TABS },
      pane
    )
  end
end

return comparison
