-- The line score, and the bar along the top that holds it.
local clamp = require("base.numbers").clamp
local commentary = require("text.commentary")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local scoreboard = {}

local NAME_WIDTH, STONE_WIDTH, HAMMER_WIDTH, END_WIDTH, TOTAL_WIDTH = 138, 17, 72, 34, 66

---The ends that have a column: all of them, or as many as fit around the present one.
---@param match Match
---@param room number
---@return integer first
---@return integer last
local function shownEnds(match, room)
  local last, most = commentary.endCount(match), math.max(math.floor(room / END_WIDTH), 1)
  local first = clamp(match.endNumber - most // 2, 1, last - most + 1)
  return first, math.min(first + most - 1, last)
end

---@param canvas Canvas
---@param match Match
---@param team hogline.Team
---@param x number
---@param y number
---@param inHand integer
local function drawStonesAndHammer(canvas, match, team, x, y, inHand)
  for stone = 1, match.stonesPerTeam do
    widgets.teamMark(
      canvas,
      team,
      x + (stone - 0.5) * STONE_WIDTH,
      y,
      5.5,
      stone > inHand and theme.raised or nil
    )
  end
  if state.inLastStoneDraw(match) then
    local total = match.draws[team][1] and commentary.centimetres(state.drawTotal(match, team))
      or ""
    return widgets.heading(canvas, total, x + match.stonesPerTeam * STONE_WIDTH + 8, y, 13)
  end
  if team ~= match.hammer then return end
  local pill = rect(
    x + math.max(match.stonesPerTeam, match.mode.stonesPerTeam) * STONE_WIDTH + 8,
    y - 9,
    HAMMER_WIDTH - 12,
    18
  )
  canvas:box(pill, 9, theme.raised)
  widgets.heading(canvas, "HAMMER", pill.x + pill.w / 2, y, 10, "centre")
end

---@param canvas Canvas
---@param match Match
---@param number integer
---@param x number
---@param top number
local function drawEnd(canvas, match, number, x, top)
  local result, current =
    match.results[number], number == match.endNumber and match.state == "throwing"
  local heading =
    { size = 11, bold = true, align = "centre", colour = current and theme.accent or theme.muted }
  canvas:text(number > match.ends and "E" or tostring(number), x, top + 13, heading)
  for row, team in ipairs(state.TEAMS) do
    local style = {
      size = 15,
      align = "centre",
      colour = result and result[team] > 0 and theme.text or theme.muted,
    }
    canvas:text(commentary.endCell(match, number, team) or "·", x, top + 8 + 26 * row, style)
  end
end

---@param canvas Canvas
---@param match Match
---@param isSliding boolean
---@param room number
---@param place fun(width: number): number gives the board's left edge
---@param top number
---@return number right edge
local function drawBoard(canvas, match, isSliding, room, place, top)
  local fixed = NAME_WIDTH
    + math.max(match.stonesPerTeam, match.mode.stonesPerTeam) * STONE_WIDTH
    + HAMMER_WIDTH
  local first, last = shownEnds(match, room - fixed - TOTAL_WIDTH)
  local width = fixed + (last - first + 1) * END_WIDTH + TOTAL_WIDTH
  local x = place(width)
  canvas:box(rect(x, top, width, 78), 10, theme.panel)
  widgets.caption(canvas, "TOTAL", x + width - TOTAL_WIDTH / 2, top + 13, "centre")
  for number = first, last do
    drawEnd(canvas, match, number, x + fixed + (number - first + 0.5) * END_WIDTH, top)
  end
  for row, team in ipairs(state.TEAMS) do
    local y, toThrow =
      top + 8 + 26 * row, match.state == "throwing" and state.thrower(match) == team
    if toThrow then canvas:box(rect(x + 5, y - 8, 3, 16), 1.5, theme.accent) end
    widgets.teamMark(canvas, team, x + 23, y, 7)
    canvas:text(
      match.players[team].name,
      x + 38,
      y,
      { size = 15, bold = true, fit = NAME_WIDTH - 42 }
    )
    local thrown = toThrow and isSliding and 1 or 0
    drawStonesAndHammer(
      canvas,
      match,
      team,
      x + NAME_WIDTH,
      y,
      state.stonesLeft(match, team) - thrown
    )
    widgets.heading(
      canvas,
      tostring(match.score[team]),
      x + width - TOTAL_WIDTH / 2,
      y,
      18,
      "centre"
    )
  end
  return x + width
end

---@param canvas Canvas
---@param match Match
---@param live? Slide
---@param width number of the bar
function scoreboard.draw(canvas, match, live, width)
  local margin, side, roomy = layout.MARGIN, 150, width >= 860
  local right, room = width - margin, width - 2 * margin - (roomy and 2 or 1) * side
  local function place(own) return roomy and (width - own) / 2 or margin end
  local boardRight, title =
    drawBoard(canvas, match, live ~= nil, room, place, 11), commentary.endTitle(match)
  if roomy then
    widgets.heading(canvas, "HOGLINE", margin, 38)
    local longer = title .. " · " .. (match.level.title or match.level.name)
    title = canvas:measure(longer, { size = 14 }) < side and longer or title
  end
  widgets.note(
    canvas,
    title,
    roomy and margin or right,
    roomy and 64 or 28,
    14,
    roomy and "left" or "right"
  )
  local lying, team = commentary.lying(match)
  if not lying or match.state ~= "throwing" or live and live.hasHit then return end
  local part = { lying, bold = true, colour = team and widgets.blend(theme[team], 0xFFFFFF, 0.15) }
  widgets.phrase(
    canvas,
    { part },
    right,
    roomy and 42 or 52,
    { size = 15, align = "right", fit = right - boardRight - 8 }
  )
  widgets.note(canvas, "if the end stopped now", right, roomy and 62 or 71, 11, "right")
end

return scoreboard
