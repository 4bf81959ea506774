-- The line score, and the bar along the top that holds it.
local commentary = require("text.commentary")
local layout = require("ui.kit.layout")
local rules = require("match.state")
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
  local first = math.max(math.min(match.endNumber - most // 2, last - most + 1), 1)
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
  if rules.inLastStoneDraw(match) then
    local total = match.draws[team][1] and ("%.1f cm"):format(100 * rules.drawTotal(match, team))
      or ""
    return canvas:text(
      total,
      x + match.stonesPerTeam * STONE_WIDTH + 8,
      y,
      { size = 13, bold = true }
    )
  end
  if team ~= match.hammer then return end
  local pill = {
    x = x + math.max(match.stonesPerTeam, match.mode.stonesPerTeam) * STONE_WIDTH + 8,
    y = y - 9,
    w = HAMMER_WIDTH - 12,
    h = 18,
  }
  canvas:box(pill, 9, theme.raised)
  canvas:text("HAMMER", pill.x + pill.w / 2, y, { size = 10, bold = true, align = "centre" })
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
  for row, team in ipairs(rules.TEAMS) do
    local style = {
      size = 15,
      align = "centre",
      colour = result and result[team] > 0 and theme.text or theme.muted,
    }
    canvas:text(commentary.endCell(match, number, team) or "·", x, top + 8 + 26 * row, style)
  end
end

---@param canvas Canvas
---@param game Game
---@param room number
---@param place fun(width: number): number gives the board's left edge
---@param top number
---@return number right edge
local function drawBoard(canvas, game, room, place, top)
  local match = game.match
  local fixed = NAME_WIDTH
    + math.max(match.stonesPerTeam, match.mode.stonesPerTeam) * STONE_WIDTH
    + HAMMER_WIDTH
  local first, last = shownEnds(match, room - fixed - TOTAL_WIDTH)
  local width = fixed + (last - first + 1) * END_WIDTH + TOTAL_WIDTH
  local x = place(width)
  canvas:box({ x = x, y = top, w = width, h = 78 }, 10, theme.panel)
  widgets.caption(canvas, "TOTAL", x + width - TOTAL_WIDTH / 2, top + 13, "centre")
  for number = first, last do
    drawEnd(canvas, match, number, x + fixed + (number - first + 0.5) * END_WIDTH, top)
  end
  for row, team in ipairs(rules.TEAMS) do
    local y, toThrow =
      top + 8 + 26 * row, match.state == "throwing" and rules.thrower(match) == team
    if toThrow then canvas:box({ x = x + 5, y = y - 8, w = 3, h = 16 }, 1.5, theme.accent) end
    widgets.teamMark(canvas, team, x + 23, y, 7)
    canvas:text(
      match.players[team].name,
      x + 38,
      y,
      { size = 15, bold = true, fit = NAME_WIDTH - 42 }
    )
    local thrown = toThrow and game.slide and 1 or 0
    drawStonesAndHammer(
      canvas,
      match,
      team,
      x + NAME_WIDTH,
      y,
      rules.stonesLeft(match, team) - thrown
    )
    canvas:text(
      tostring(match.score[team]),
      x + width - TOTAL_WIDTH / 2,
      y,
      { size = 18, bold = true, align = "centre" }
    )
  end
  return x + width
end

---@param canvas Canvas
---@param game Game
---@param stones hogline.Stone[] at rest
---@param area Rect
function scoreboard.draw(canvas, game, stones, area)
  local margin, side, roomy = layout.MARGIN, 150, area.w >= 860
  local right = area.x + area.w - margin
  local room = area.w - 2 * margin - (roomy and 2 or 1) * side
  local boardRight = drawBoard(
    canvas,
    game,
    room,
    function(width) return roomy and (area.w - width) / 2 or margin end,
    11
  )
  local title = commentary.endTitle(game.match)
  if roomy then
    canvas:text("HOGLINE", margin, 38, { size = 22, bold = true })
    canvas:text(title, margin, 64, { size = 14, colour = theme.muted })
  else
    canvas:text(title, right, 28, { size = 14, colour = theme.muted, align = "right" })
  end
  local lying, team = commentary.lying(game.match, stones)
  if not (lying and game.match.state == "throwing") then return end
  local style = { size = 15, bold = true, align = "right", fit = right - boardRight - 8 }
  style.colour = widgets.blend(theme[team], 0xFFFFFF, 0.15)
  canvas:text(lying, right, roomy and 42 or 52, style)
  canvas:text(
    "if the end stopped now",
    right,
    roomy and 62 or 71,
    { size = 11, colour = theme.muted, align = "right" }
  )
end

return scoreboard
