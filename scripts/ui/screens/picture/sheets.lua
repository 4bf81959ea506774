-- Draws a position, or an end stone by stone, as a PNG file's bytes.
local Canvas = require("ui.kit.canvas")
local advice = require("analysis.advice")
local camera = require("ui.rink.camera")
local commentary = require("text.commentary")
local grading = require("match.grading")
local marks = require("text.marks")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local state = require("match.state")
local tables = require("base.tables")
local talk = require("ui.game.hud.talk")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local sheets = {}

local MARGIN, HEADING, PIXELS = 20, 84, 2
local COLUMNS, PANE_WIDTH, PANE_HEIGHT, CAPTION = 4, 190, 330, 98
local LINE, MOST_LINES = 16, 2

---@param window host.Window
---@param size { w: number, h: number }
---@param match Match
---@param news string
---@return Canvas
local function begin(window, size, match, news)
  local canvas, x = Canvas.new(window), MARGIN
  window:offscreen(PIXELS * size.w, PIXELS * size.h)
  canvas:begin({ w = size.w, h = size.h, scale = PIXELS })
  for _, team in ipairs(state.TEAMS) do
    local name = { size = 20, bold = true, fit = size.w / 2 - 130 }
    widgets.teamMark(canvas, team, x + 8, 32, 8)
    x = x + 32 + canvas:text(match.players[team].name, x + 24, 32, name)
    local score = { size = 20, bold = true, colour = theme.accent }
    x = x + 24 + canvas:text(tostring(match.score[team]), x, 32, score)
  end
  widgets.caption(canvas, "HOGLINE", size.w - MARGIN, 32, "right")
  local line = (match.occasion and match.occasion .. " · " or "") .. news
  local faint = { size = 14, colour = theme.muted, fit = size.w - 2 * MARGIN }
  widgets.fitted(canvas, line, MARGIN, 61, faint)
  return canvas
end

---@param match Match
---@param dialect Dialect
---@return string
local function newsOf(match, dialect)
  local news = match.state == "over" and commentary.gameResult(match)
    or match.state == "scored" and commentary.endResult(match, dialect)
  return news and commentary.endTitle(match) .. " · " .. news or commentary.standing(match)
end

---@param window host.Window
---@param self Picturing
---@return string
function sheets.position(window, self)
  local match, size = self.match, { w = 540, h = 800 }
  local canvas, stones =
    begin(window, size, match, newsOf(match, self.settings)), match.lying or match.stones
  local area = rect(MARGIN, HEADING, size.w - 2 * MARGIN, size.h - HEADING - MARGIN)
  local scene =
    { length = match.knobs.length, stones = stones, lie = match.verdict and match.verdict.lie }
  rink.draw(canvas, camera.onHouse(area, stones, true), scene)
  return window:png()
end

---@param moment Moment
---@param dialect Dialect
---@return Account|{ called: string, result?: string, grade?: integer }
---@return Trail? unless it is of a chart
local function captionOf(moment, dialect)
  local play = moment.play
  if not play.shot then
    local called = commentary.charted(tables.copy(play, { grade = false }))
    return { called = called, result = commentary.left(moment), grade = play.grade }
  end
  local try = advice.try(moment.before, play.shot, true)
  local marked = grading.mark(moment, try.report)
  local trail = { points = try.report.path, team = play.team, alpha = 2 }
  if not marked then return { called = marks.name(moment.before, try.shot, dialect) }, trail end
  return marks.account(moment, marked, dialect), trail
end

---@param canvas Canvas
---@param area Rect
---@param moment Moment
---@param dialect Dialect
local function drawPane(canvas, area, moment, dialect)
  local play = moment.play
  local caption, trail = captionOf(moment, dialect)
  local ice = rect(area.x, area.y, area.w, area.h - CAPTION)
  local y = ice.y + ice.h + 14
  local scene = { length = play.knobs.length, stones = play.after, lie = play.verdict.lie }
  scene.trail = trail
  rink.draw(canvas, camera.inset(ice), scene)
  widgets.teamMark(canvas, play.team, area.x + 5, y, 5)
  local name = ("%d. %s"):format(play.shotNumber, moment.before.players[play.team].name)
  canvas:text(name, area.x + 16, y, { size = 13, bold = true, fit = area.w - 84 })
  if caption.grade then talk.drawGrade(canvas, caption.grade, area.x + area.w - 28, y) end
  y = y + 3
  local function addCaption(text, colour)
    local style = { size = 12, fit = area.w, colour = colour }
    local lines = widgets.wrap(canvas, text, style)
    if #lines > MOST_LINES then lines[MOST_LINES] = table.concat(lines, " ", MOST_LINES) end
    for i = 1, math.min(#lines, MOST_LINES) do
      y = y + LINE
      canvas:text(lines[i], area.x, y, style)
    end
  end
  addCaption(caption.called, theme.muted)
  if caption.result then addCaption(caption.result, theme.text) end
end

---@param window host.Window
---@param self Picturing
---@return string
function sheets.wholeEnd(window, self)
  local last = self.scored or self.throws[#self.throws].after
  local rows = (#self.throws + COLUMNS - 1) // COLUMNS
  local across, down = PANE_WIDTH + MARGIN, PANE_HEIGHT + CAPTION + 6
  local size = { w = MARGIN + COLUMNS * across, h = HEADING + rows * down }
  local canvas = begin(window, size, last, newsOf(last, self.settings))
  for i, moment in ipairs(self.throws) do
    local x, y = MARGIN + (i - 1) % COLUMNS * across, HEADING + (i - 1) // COLUMNS * down
    drawPane(canvas, rect(x, y, PANE_WIDTH, PANE_HEIGHT + CAPTION), moment, self.settings)
  end
  return window:png()
end

return sheets
