-- The card's shooting percentages, and what to work on. Each function draws a section, and returns its height.
local buttons = require("ui.kit.buttons")
local card = require("card")
local rect = require("ui.kit.layout").rect
local strings = require("base.strings")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local shooting = {}

local ROW = widgets.TARGET

---@param share? number
---@return string
local function percent(share) return share and ("%.0f%%"):format(100 * share) or "–" end

---@param turn integer
---@return integer
local function colourOf(turn) return turn == 1 and theme.accent or theme.yellow end

---@param self CardView
---@param area Rect
---@return number
function shooting.drawTable(self, area)
  local canvas = self.ui.canvas
  local all = self.card.all
  local height = 66 + #card.ROWS * ROW
  local inner = widgets.section(canvas, area, height, "SHOOTING")
  local columns = { { "All" }, { turn = -1 }, { turn = 1 } }
  for i, column in ipairs(columns) do
    column.x = inner.x + inner.w - (#columns - i) * 56
    local name = column[1] or strings.capitalised(words.turn(column.turn, self.settings))
    widgets.note(canvas, name, column.x, inner.y + 6, 12, "right")
  end
  for number, row in ipairs(card.ROWS) do
    local y = inner.y - 4 + number * ROW
    local share, shots = card.shooting(all, number)
    local line = rect(inner.x - 8, y - ROW / 2, inner.w + 16, ROW)
    if number == self.row then canvas:box(line, 8, theme.raised) end
    widgets.hover(self.ui, line, "row", number)
    local ink = share and theme.text or theme.muted
    canvas:text(row.name, inner.x, y - 8, { size = 14, bold = number == 1, colour = ink })
    widgets.note(canvas, shots == 1 and "1 stone" or shots .. " stones", inner.x, y + 9, 12)
    for i, column in ipairs(columns) do
      local style = { size = 14, bold = i == 1, align = "right", colour = ink }
      canvas:text(percent((card.shooting(all, number, column.turn))), column.x, y, style)
    end
  end
  return height
end

---@param self CardView
---@param plot Rect
---@param turn integer
local function drawTurn(self, plot, turn)
  local canvas, periods, last = self.ui.canvas, self.card.periods, nil
  for i, counts in ipairs(periods) do
    local share = card.shooting(counts, self.row, turn)
    local point = share
      and { x = plot.x + plot.w * (i - 0.5) / #periods, y = plot.y + plot.h * (1 - share) }
    if point then
      canvas:capsule(last or point, point, 2, colourOf(turn))
      canvas:disc(point.x, point.y, 3.5, colourOf(turn))
    end
    last = point or last
  end
end

---@param self CardView
---@param area Rect
---@return number
function shooting.drawChart(self, area)
  local canvas, per = self.ui.canvas, self.card.perPeriod
  local inner =
    widgets.section(canvas, area, 260, card.ROWS[self.row].name:upper() .. ", OVER TIME")
  local plot, x = rect(inner.x + 38, inner.y + 34, inner.w - 38, 150), inner.x
  for share = 0, 1, 0.25 do
    local y = plot.y + plot.h * (1 - share)
    canvas:rect(rect(plot.x, y, plot.w, 1), theme.raised)
    widgets.note(canvas, percent(share), plot.x - 6, y, 12, "right")
  end
  for turn = -1, 1, 2 do
    local name = strings.capitalised(words.turn(turn, self.settings))
    canvas:disc(x + 4, inner.y + 8, 4, colourOf(turn))
    x = x + 30 + canvas:text(name, x + 13, inner.y + 8, { size = 12 })
    drawTurn(self, plot, turn)
  end
  local each = per == 1 and "a game" or per .. " games"
  local note = ("Each point is %s, oldest first."):format(each)
  widgets.note(canvas, note, inner.x, plot.y + plot.h + 22, 12)
  return 260
end

---@param miss? Miss
---@param dialect Dialect
---@return string heading
---@return string detail
local function missInWords(miss, dialect)
  if not miss then return "None yet", "It takes a few games to tell." end
  local share = ("%d of your last %d misses"):format(miss.count, miss.of)
  if miss.way == "broom" then
    return "The broom, on " .. miss.family,
      share .. " were thrown well, at a broom that was badly placed."
  end
  if miss.way:find("swept") then
    return strings.capitalised(miss.way) .. " " .. miss.family, share .. " were thrown well enough."
  end
  local isSized = miss.family == "draws" or miss.way == "wide" or miss.way == "narrow"
  local size = isSized and (", by %s on average."):format(words.length(miss.metres, dialect)) or "."
  return ("%s on %s"):format(strings.capitalised(miss.way), miss.family), share .. size
end

---@param self CardView
---@param area Rect
---@return number
function shooting.drawAdvice(self, area)
  local canvas, weakest = self.ui.canvas, self.card.weakest
  local inner = widgets.section(canvas, area, 244, "YOUR USUAL MISS")
  local heading, detail = missInWords(self.card.miss, self.settings)
  local row = card.ROWS[weakest or 2]
  local why = "Every skip needs a draw to the button."
  if weakest then
    local share = card.shooting(self.card.recent, weakest)
    why = ("%s have cost you most marks lately, at %s."):format(row.name, percent(share))
  end
  widgets.fitted(canvas, heading, inner.x, inner.y + 12, { size = 20, bold = true, fit = inner.w })
  widgets.paragraph(canvas, detail, rect(inner.x, inner.y + 39, inner.w, 0), 13)
  widgets.caption(canvas, "A DRILL THAT WOULD HELP", inner.x, inner.y + 96)
  widgets.paragraph(canvas, why, rect(inner.x, inner.y + 116, inner.w, 0), 13)
  local button =
    { label = "Practise " .. row.name:lower(), action = "drill", value = row.drill, primary = true }
  buttons.draw(self.ui, rect(inner.x, inner.y + 150, inner.w, widgets.TARGET), button)
  return 244
end

return shooting
