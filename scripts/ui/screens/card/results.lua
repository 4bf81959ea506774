-- The card's rating and results. Each function draws a section, and returns its height.
local card = require("card")
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect
local teams = require("store.teams")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local results = {}

local LEAST, MOST, GAMES_SHOWN, ROW = 850, 1600, 8, widgets.TARGET
local LETTERS = { [0] = "L", [0.5] = "D", [1] = "W" }

---@param self CardView
---@param area Rect
---@return number
function results.drawRating(self, area)
  local canvas = self.ui.canvas
  local rating = self.card.rating
  local inner = widgets.section(canvas, area, 176, "RATING")
  local function xOf(value) return inner.x + inner.w * clamp((value - LEAST) / (MOST - LEAST), 0, 1) end
  local y = inner.y + 84
  local games = self.card.rated == 1 and "game" or self.card.rated .. " games"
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
    widgets.note(canvas, tostring(rung.rating), xOf(rung.rating), y + 37, 12, "centre")
  end
  if rating then canvas:disc(xOf(rating), y, 7, theme.text) end
  return 176
end

---@param self CardView
---@param area Rect
---@return number
function results.drawGames(self, area)
  local canvas = self.ui.canvas
  local games = self.card.games
  local count = math.min(#games, canvas.isTall and GAMES_SHOWN // 2 or GAMES_SHOWN)
  local height = 76 + count * ROW
  local inner = widgets.section(canvas, area, height, "RESULTS")
  local record = ("%d won, %d lost"):format(self.card.won, self.card.lost)
  widgets.heading(canvas, record, inner.x, inner.y + 14, 20)
  for i = 1, count do
    local game = assert(games[i].tally)
    local row = rect(inner.x - 8, inner.y + 34 + (i - 1) * ROW, inner.w + 16, ROW)
    local y = row.y + ROW / 2
    local right = inner.x + inner.w
    widgets.hover(self.ui, row, "game", games[i].path)
    canvas:box(
      rect(inner.x, y - 13, 26, 26),
      7,
      game.result == 1 and theme.goodShot or theme.raised
    )
    widgets.label(canvas, LETTERS[game.result], inner.x + 13, y, 13)
    local taken =
      canvas:text(card.score(game), right, y, { size = 15, bold = true, align = "right" })
    canvas:text(game.opponent, inner.x + 38, y - 8, { size = 14, fit = inner.w - taken - 46 })
    widgets.note(
      canvas,
      tostring(os.date("%d %b", math.floor(games[i].time))),
      inner.x + 38,
      y + 9,
      12
    )
  end
  return height
end

return results
