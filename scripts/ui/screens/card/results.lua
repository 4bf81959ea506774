-- The card's rating and results. Each function draws a section, and returns its height.
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect
local teams = require("store.teams")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local results = {}

local LEAST, MOST, GAMES_SHOWN, ROW = 750, 1650, 10, 31

---@param self CardView
---@param area Rect
---@return number
function results.drawRating(self, area)
  local canvas, rating, inner =
    self.ui.canvas, self.card.rating, widgets.section(self.ui.canvas, area, 176, "RATING")
  local function xOf(value) return inner.x + inner.w * clamp((value - LEAST) / (MOST - LEAST), 0, 1) end
  local y, games = inner.y + 84, self.card.rated == 1 and "game" or self.card.rated .. " games"
  local figure = rating and ("%.0f"):format(rating) or "None yet"
  widgets.heading(canvas, figure, inner.x, inner.y + 20, 34)
  local note = rating and ("From your last %s against rated teams"):format(games)
    or "Finish a game against a bundled opponent."
  canvas:text(note, inner.x, inner.y + 52, { size = 12, colour = theme.muted, fit = inner.w })
  canvas:box(rect(inner.x, y - 3, inner.w, 6), 3, theme.raised)
  if rating then canvas:box(rect(inner.x, y - 3, xOf(rating) - inner.x + 3, 6), 3, theme.accent) end
  for _, rung in ipairs(teams.LADDER) do
    canvas:rect(rect(xOf(rung.rating) - 1, y - 7, 2, 14), theme.muted)
    canvas:text(rung.name, xOf(rung.rating), y + 20, { size = 12, align = "centre" })
    widgets.note(canvas, tostring(rung.rating), xOf(rung.rating), y + 36, 11, "centre")
  end
  if rating then canvas:disc(xOf(rating), y, 7, theme.text) end
  return 176
end

---@param self CardView
---@param area Rect
---@return number
function results.drawGames(self, area)
  local canvas, games = self.ui.canvas, self.card.games
  local count = math.min(#games, canvas.isTall and GAMES_SHOWN // 2 or GAMES_SHOWN)
  local height = 86 + count * ROW
  local inner = widgets.section(canvas, area, height, "RESULTS")
  local record = ("%d won, %d lost"):format(self.card.won, self.card.lost)
  widgets.heading(canvas, record, inner.x, inner.y + 14, 20)
  for i = 1, count do
    local game, y = assert(games[i].tally), inner.y + 20 + i * ROW
    local row, letter =
      rect(inner.x - 6, y - ROW / 2, inner.w + 12, ROW), ({ [0] = "L", "W" })[game.result] or "D"
    widgets.hover(self.ui, row, "game", games[i].path)
    local fill = game.result == 1 and theme.goodShot or theme.raised
    canvas:box(rect(inner.x, y - 10, 20, 20), 5, fill)
    widgets.heading(canvas, letter, inner.x + 10, y, 11, "centre")
    widgets.heading(canvas, ("%d–%d"):format(game.own, game.other), inner.x + 50, y, 14, "centre")
    canvas:text(game.opponent, inner.x + 80, y, { size = 14, fit = inner.w - 136 })
    local day = tostring(os.date("%d %b", math.floor(games[i].time)))
    widgets.note(canvas, day, inner.x + inner.w, y, 12, "right")
  end
  return height
end

return results
