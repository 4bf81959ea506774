-- The bar along the top, with the score in it, and the line score.
local buttons = require("ui.kit.buttons")
local clamp = require("base.numbers").clamp
local commentary = require("text.commentary")
local icons = require("ui.kit.icons")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local scoreboard = {}

local MARGIN, WIDEST, MIDDLE = 8, 440, 84
local CELL = 24

---Draws buttons at the right of the bar, and a plate for whatever the screen has to say.
---@param ui Ui
---@param bar Rect
---@param tools Button[] from the right
---@return Rect plate
function scoreboard.drawBar(ui, bar, tools)
  local right = bar.x + bar.w - MARGIN
  for _, tool in ipairs(tools) do
    local width = widgets.TARGET
    if tool.label then width = ui.canvas:measure(tool.label, { size = 14, bold = true }) + 24 end
    tool.look = "chip"
    tool.size = 14
    buttons.draw(ui, rect(right - width, bar.y + MARGIN, width, widgets.TARGET), tool)
    right = right - width - 6
  end
  local width = math.min(right - bar.x - MARGIN, WIDEST)
  local plate = rect(math.min(bar.x + (bar.w - width) / 2, right - width), bar.y + 6, width, 48)
  ui.canvas:box(plate, 24, theme.background, 0.92)
  return plate
end

---@param canvas Canvas
---@param plate Rect
---@param title string
---@param note string
function scoreboard.drawTitle(canvas, plate, title, note)
  local middle = plate.x + plate.w / 2
  local style = { size = 15, bold = true, align = "centre", fit = plate.w - 24 }
  widgets.fitted(canvas, title, middle, plate.y + 16, style)
  style = { size = 12, colour = theme.muted, align = "centre", fit = plate.w - 24 }
  widgets.fitted(canvas, note, middle, plate.y + 35, style)
end

---@param canvas Canvas
---@param plate Rect
---@param match Match
---@param team hogline.Team
---@param inHand integer
local function drawTeam(canvas, plate, match, team, inHand)
  local inwards = team == "red" and 1 or -1
  local edge = team == "red" and plate.x + 16 or plate.x + plate.w - 16
  local room = (plate.w - MIDDLE) / 2 - 16
  local isUp = match.state == "throwing" and state.thrower(match) == team
  local style = { size = 14, bold = true, fit = room + 12 }
  style.align = team == "red" and "left" or "right"
  style.colour = isUp and theme.text or theme.muted
  widgets.fitted(canvas, match.players[team].name, edge, plate.y + 16, style)
  local step = math.min((room - 16) / match.stonesPerTeam, 12)
  for stone = 1, match.stonesPerTeam do
    local x = edge + inwards * (stone - 0.6) * step
    local colour = stone > inHand and theme.highlight or nil
    widgets.teamMark(canvas, team, x, plate.y + 35, 0.38 * step, colour)
  end
  if team ~= match.hammer or state.inLastStoneDraw(match) then return end
  local beside = { x = edge + inwards * (match.stonesPerTeam * step + 8), y = plate.y + 35 }
  icons.draw(canvas, "hammer", beside, theme.text)
end

---@param canvas Canvas
---@param plate Rect
---@param match Match
---@param isThrown? boolean its next stone has left the hand
function scoreboard.draw(canvas, plate, match, isThrown)
  local middle = plate.x + plate.w / 2
  local score = ("%d – %d"):format(match.score.red, match.score.yellow)
  widgets.heading(canvas, score, middle, plate.y + 17, 19, "centre")
  local style = { size = 12, colour = theme.muted, align = "centre", fit = MIDDLE }
  -- There are only a stone or two beside it then.
  if state.inLastStoneDraw(match) then style.fit = 1.5 * MIDDLE end
  canvas:text(commentary.endTitle(match), middle, plate.y + 36, style)
  for _, team in ipairs(state.TEAMS) do
    local hasLeft = isThrown and state.thrower(match) == team
    drawTeam(canvas, plate, match, team, state.stonesLeft(match, team) - (hasLeft and 1 or 0))
  end
end

---As many ends as fit have a column, up to the present one.
---@param canvas Canvas
---@param area Rect
---@param match Match
function scoreboard.drawLine(canvas, area, match)
  local ends = commentary.endCount(match)
  local count = clamp(math.floor((area.w - 120) / CELL), 1, ends)
  local first = clamp(match.endNumber - count + 1, 1, ends - count + 1)
  local right = area.x + area.w - 32
  for row, team in ipairs(state.TEAMS) do
    local y = area.y + (row - 0.5) * area.h / 2
    widgets.teamMark(canvas, team, area.x + 6, y, 5.5)
    local name = { size = 14, bold = true, fit = right - count * CELL - area.x - 20 }
    widgets.fitted(canvas, match.players[team].name, area.x + 20, y, name)
    for i = 0, count - 1 do
      local cell = commentary.endCell(match, first + i, team) or "·"
      local colour = (tonumber(cell) or 0) > 0 and theme.text or theme.muted
      local style = { size = 14, align = "centre", colour = colour }
      canvas:text(cell, right - (count - i - 0.5) * CELL, y, style)
    end
    widgets.heading(canvas, tostring(match.score[team]), area.x + area.w, y, 16, "right")
  end
end

return scoreboard
