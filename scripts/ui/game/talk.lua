-- The card on which the team talks: the skip's call, the sweepers' shouts, and then how the stone went.
local commentary = require("text.commentary")
local grades = require("curling.grades")
local marks = require("text.marks")
local rect = require("ui.kit.layout").rect
local stopwatch = require("ui.game.stopwatch")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local talk = {}

local WATCH_WIDTH = 80

---@param canvas Canvas
---@param area Rect
---@param team hogline.Team
---@param alpha? number
local function drawCard(canvas, area, team, alpha)
  canvas:box(area, 10, canvas.isTall and theme.panel or theme.background, 0.92 * (alpha or 1))
  canvas:box(rect(area.x + 7, area.y + 9, 3, area.h - 18), 1.5, theme[team], alpha)
end

---@param canvas Canvas
---@param area Rect
---@param speech { team: hogline.Team, says: string, who: string, alpha?: number, watch?: Stopwatch }
function talk.drawSpeech(canvas, area, speech)
  local x, width = area.x + 20, area.w - 28 - (speech.watch and WATCH_WIDTH or 0)
  drawCard(canvas, area, speech.team, speech.alpha)
  local style = { size = 17, fit = width, alpha = speech.alpha }
  widgets.phrase(canvas, { widgets.accent("“" .. speech.says .. "”") }, x, area.y + 21, style)
  style = { size = 12, colour = theme.muted, fit = width, alpha = speech.alpha }
  widgets.fitted(canvas, speech.who, x, area.y + 43, style)
  if speech.watch then
    stopwatch.draw(canvas, speech.watch, area.x + area.w - WATCH_WIDTH / 2, area.y + 23)
  end
end

---@param canvas Canvas
---@param grade integer
---@param x number the middle of the row of dots
---@param y number
function talk.drawGrade(canvas, grade, x, y)
  local colour = widgets.blend(theme.poorShot, theme.goodShot, grade / grades.FULL)
  for mark = 1, grades.FULL do
    canvas:disc(x + 10 * mark - 34, y, 3.6, mark <= grade and colour or theme.highlight)
  end
  widgets.heading(canvas, tostring(grade), x + 21, y, 13, "centre")
end

---@param canvas Canvas
---@param area Rect
---@param told Told
---@param dialect Dialect
local function drawAccount(canvas, area, told, dialect)
  local account, middle =
    marks.account(told.moment, told.marked, dialect), area.x + area.w - WATCH_WIDTH / 2
  drawCard(canvas, area, assert(told.moment.play.team))
  for i, part in ipairs({ "called", "thrown", "result" }) do
    local y, style =
      area.y + area.h / 2 + 17 * (i - 2), { size = 13, fit = area.w - 74 - WATCH_WIDTH }
    canvas:text(part:upper(), area.x + 19, y, { size = 10, bold = true, colour = theme.muted })
    widgets.phrase(canvas, { { account[part], bold = i == 3 } }, area.x + 77, y, style)
  end
  if told.watch then stopwatch.draw(canvas, told.watch, middle, area.y + 15) end
  if account.grade then talk.drawGrade(canvas, account.grade, middle, area.y + area.h - 13) end
end

---@param canvas Canvas
---@param area Rect
---@param shown Stage
---@param match Match
---@param dialect Dialect
function talk.draw(canvas, area, shown, match, dialect)
  local live = shown.slide
  if live then
    local team = assert(live.shot.team)
    local who = commentary.whose(match, team) .. " sweepers"
    local speech = { team = team, says = live.shout.says, who = who, watch = live.watch }
    talk.drawSpeech(canvas, area, speech)
  elseif shown.told then
    drawAccount(canvas, area, shown.told, dialect)
  end
end

return talk
