-- The line score, and the bar along the top that holds it.
local clamp = require("base.numbers").clamp
local commentary = require("text.commentary")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local throwers = require("text.throwers")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local scoreboard = {}

---@class BoardSizes
---@field name number this and the next four are the widths of columns
---@field stone number
---@field hammer number
---@field cell number
---@field total number
---@field row number

---@type BoardSizes
local WIDE = { name = 138, stone = 17, hammer = 72, cell = 34, total = 66, row = 26 }
---@type BoardSizes
local TALL = { name = 112, stone = 11, hammer = 56, cell = 22, total = 46, row = 20 }

---@class LineScore
---@field match Match
---@field dialect Dialect
---@field isSliding boolean
---@field sizes BoardSizes
---@field area Rect the room that it has, and then where it is

---@param canvas Canvas
---@param board LineScore
---@param team hogline.Team
---@param x number
---@param y number
local function drawStonesAndHammer(canvas, board, team, x, y)
  local match, sizes = board.match, board.sizes
  local isThrown = board.isSliding and state.thrower(match) == team
  local inHand = state.stonesLeft(match, team) - (isThrown and 1 or 0)
  for stone = 1, match.stonesPerTeam do
    local colour = stone > inHand and theme.raised or nil
    widgets.teamMark(canvas, team, x + (stone - 0.5) * sizes.stone, y, sizes.stone / 3, colour)
  end
  if state.inLastStoneDraw(match) then
    local total = match.draws[team][1]
      and words.measure(state.drawTotal(match, team), board.dialect)
    return widgets.heading(canvas, total or "", x + match.stonesPerTeam * sizes.stone + 8, y, 13)
  end
  if team ~= match.hammer then return end
  local left = x + math.max(match.stonesPerTeam, match.mode.stonesPerTeam) * sizes.stone
  local pill = rect(left + sizes.hammer / 12, y - 8, sizes.hammer * 0.88, 17)
  canvas:box(pill, 9, theme.raised)
  widgets.heading(canvas, "HAMMER", pill.x + pill.w / 2, y, sizes == WIDE and 10 or 8.5, "centre")
end

---@param canvas Canvas
---@param board LineScore
---@param number integer
---@param x number
local function drawEnd(canvas, board, number, x)
  local match, top, row = board.match, board.area.y, board.sizes.row
  local result, current =
    match.results[number], number == match.endNumber and match.state == "throwing"
  local ink = current and theme.accent or theme.muted
  widgets.label(canvas, number > match.ends and "E" or number, x, top + row / 2, 11, ink)
  for i, team in ipairs(state.TEAMS) do
    local colour = result and result[team] > 0 and theme.text or theme.muted
    local cell = commentary.endCell(match, number, team) or "·"
    canvas:text(cell, x, top + 8 + row * i, { size = 15, align = "centre", colour = colour })
  end
end

---@param canvas Canvas
---@param board LineScore
---@param team hogline.Team
---@param y number
local function drawTeam(canvas, board, team, y)
  local match, sizes, area = board.match, board.sizes, board.area
  if match.state == "throwing" and state.thrower(match) == team then
    canvas:box(rect(area.x + 5, y - 8, 3, 16), 1.5, theme.accent)
  end
  local name, indent = match.players[team].name, sizes == WIDE and 38 or 30
  widgets.teamMark(canvas, team, area.x + 0.6 * indent, y, indent / 5.5)
  local style = { size = sizes == WIDE and 15 or 13, bold = true, fit = sizes.name - indent - 4 }
  canvas:text(name, area.x + indent, y, style)
  drawStonesAndHammer(canvas, board, team, area.x + sizes.name, y)
  local total = tostring(match.score[team])
  widgets.heading(canvas, total, area.x + area.w - sizes.total / 2, y, 18, "centre")
end

---@param canvas Canvas
---@param board LineScore
---@param width number
local function drawThrower(canvas, board, width)
  local colour = widgets.blend(theme[state.thrower(board.match)], 0xFFFFFF, 0.25)
  local style = { size = 12, colour = colour, fit = width }
  local captions = throwers.captions(board.match)
  for i, caption in ipairs(captions) do
    if i == #captions or canvas:measure(caption, { size = style.size }) <= width then
      return canvas:text(caption, board.area.x + 14, board.area.y + board.sizes.row / 2, style)
    end
  end
end

---As many ends as fit have a column, around the present one.
---@param canvas Canvas
---@param board LineScore
---@param align number the share of the spare room that is left of it
local function drawBoard(canvas, board, align)
  local match, sizes, room = board.match, board.sizes, board.area
  local stones = math.max(match.stonesPerTeam, match.mode.stonesPerTeam)
  local fixed = sizes.name + stones * sizes.stone + sizes.hammer + sizes.total
  local count = clamp(math.floor((room.w - fixed) / sizes.cell), 1, commentary.endCount(match))
  local first = clamp(match.endNumber - count // 2, 1, commentary.endCount(match) - count + 1)
  local width = canvas.isTall and room.w or fixed + count * sizes.cell
  board.area = rect(room.x + align * (room.w - width), room.y, width, 3 * sizes.row)
  local right = board.area.x + width - sizes.total
  canvas:box(board.area, 10, theme.panel)
  widgets.caption(canvas, "TOTAL", right + sizes.total / 2 - 2, room.y + sizes.row / 2, "centre")
  if match.state == "throwing" then drawThrower(canvas, board, fixed - sizes.total - 18) end
  for i = 0, count - 1 do
    drawEnd(canvas, board, first + i, right - (count - i - 0.5) * sizes.cell)
  end
  for i, team in ipairs(state.TEAMS) do
    drawTeam(canvas, board, team, room.y + 8 + sizes.row * i)
  end
end

---@param canvas Canvas
---@param match Match
---@param width number
---@return string as much as fits of the occasion, the end and the level
local function titleOf(canvas, match, width)
  local title = (match.occasion and match.occasion .. " · " or "") .. commentary.endTitle(match)
  local longer = title .. " · " .. (match.level.title or match.level.name)
  return canvas:measure(longer, { size = 14 }) < width and longer or title
end

---@param canvas Canvas
---@param match Match
---@param live? Slide
---@param bar Rect
---@param dialect Dialect
function scoreboard.draw(canvas, match, live, bar, dialect)
  local isTall, isRoomy = canvas.isTall, bar.w >= 860
  local margin, side = isTall and 12 or 24, isTall and 0 or 150
  local right, left = bar.w - margin, margin + (isRoomy and side or 0)
  local board = { match = match, dialect = dialect, isSliding = live ~= nil }
  board.sizes, board.area =
    isTall and TALL or WIDE, rect(left, isTall and 28 or 11, right - side - left, 0)
  drawBoard(canvas, board, isRoomy and 0.5 or 0)

  local spare = isTall and bar.w / 2 + 30 or right - board.area.x - board.area.w - 8
  local style = { size = isTall and 13 or 14, colour = theme.muted, fit = spare }
  style.align = not (isRoomy or isTall) and "right" or "left"
  local x, y = style.align == "left" and margin or right, isTall and 15 or isRoomy and 64 or 28
  widgets.fitted(canvas, titleOf(canvas, match, spare), x, y, style)
  if isRoomy and not isTall then widgets.heading(canvas, "HOGLINE", margin, 38) end

  local lying, team = commentary.lying(match)
  if not lying or match.state ~= "throwing" or live and live.hasHit then return end
  local part = { lying, bold = true, colour = team and widgets.blend(theme[team], 0xFFFFFF, 0.15) }
  y = isTall and 15 or isRoomy and 42 or 52
  style =
    { size = isTall and 13 or 15, align = "right", fit = isTall and bar.w - spare - 32 or spare }
  widgets.phrase(canvas, { part }, right, y, style)
  if not isTall then widgets.note(canvas, "if the end stopped now", right, y + 20, 11, "right") end
end

return scoreboard
