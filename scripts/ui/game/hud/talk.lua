-- How the last stone went: what was called, what was thrown, and what came of it.
local grades = require("curling.grades")
local marks = require("text.marks")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local talk = {}

local PARTS = { { "called", "Called" }, { "thrown", "Thrown" }, { "result", "Result" } }

---@param canvas Canvas
---@param grade integer
---@param x number the middle of the row of dots
---@param y number
function talk.drawGrade(canvas, grade, x, y)
  local colour = widgets.blend(theme.poorShot, theme.goodShot, grade / grades.FULL)
  for mark = 1, grades.FULL do
    canvas:disc(x + 10 * mark - 44, y, 3.6, mark <= grade and colour or theme.highlight)
  end
  widgets.heading(canvas, ("%d/%d"):format(grade, grades.FULL), x + 17, y, 12, "centre")
end

---@param canvas Canvas
---@param area Rect at least 80 high
---@param told Told
---@param dialect Dialect
function talk.draw(canvas, area, told, dialect)
  local account = marks.account(told.moment, told.marked, dialect)
  local play = told.moment.play
  local step = math.min((area.h - 12) / 4, 22)
  local y = area.y + area.h / 2 - 1.5 * step
  canvas:box(area, 12, theme.panel)
  widgets.teamMark(canvas, assert(play.team), area.x + 17, y, 5)
  local whose = told.moment.before.players[play.team].name
  if told.watch then
    local stretch = told.watch.isShort and "to the hog" or "hog to hog"
    whose = ("%s · %.1f s %s"):format(whose, told.watch.seconds, stretch)
  end
  widgets.fitted(canvas, whose, area.x + 28, y, { size = 13, bold = true, fit = area.w - 112 })
  if account.grade then talk.drawGrade(canvas, account.grade, area.x + area.w - 38, y) end
  for i, part in ipairs(PARTS) do
    local line = rect(area.x + 12, y + i * step, area.w - 22, 0)
    widgets.note(canvas, part[2], line.x, line.y, 12)
    widgets.fitted(canvas, account[part[1]], line.x + 52, line.y, { size = 13, fit = line.w - 52 })
  end
end

return talk
