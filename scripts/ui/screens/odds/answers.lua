-- The chosen cell's dilemmas as cards, and what the figures rest on.
local dilemmas = require("text.dilemmas")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local theme = require("ui.kit.theme")
local told = require("text.odds")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local answers = {}

local PAD, GAP = 12, 6
-- The scroll bar goes in the margin.
local BAR = 8

---@alias Paragraph { [1]: string, size: number, bold?: boolean, colour?: integer, fit?: number }

---It can have the focus, so that the keys can scroll to it.
---@param canvas Canvas
---@param paragraphs Paragraph[]
---@param area Rect which is given its height, and then moved down past it
---@param fill integer
local function drawCard(canvas, paragraphs, area, fill)
  local wrapped = {}
  area.h = 2 * PAD - 6
  for i, paragraph in ipairs(paragraphs) do
    paragraph.fit = area.w - 2 * PAD
    wrapped[i] = widgets.wrap(canvas, paragraph[1], paragraph)
    area.h = area.h + 1.4 * paragraph.size * #wrapped[i] + 2
  end
  area.h = math.max(area.h, widgets.TARGET)
  canvas:box(area, 12, fill)
  canvas:hotspot(area, "reading")
  local y = area.y + PAD - 2
  for i, paragraph in ipairs(paragraphs) do
    widgets.lines(canvas, wrapped[i], area.x + PAD, y + 0.7 * paragraph.size, paragraph)
    y = y + 1.4 * paragraph.size * #wrapped[i] + 2
  end
  area.y = area.y + area.h + GAP
end

---@param text string
---@return Paragraph
local function faint(text) return { text, size = 12, colour = theme.muted } end

---@param self OddsView
---@param area Rect
local function drawCards(self, area)
  local canvas = self.ui.canvas
  local cell, chance = told.find(self.answer or { cells = {} }, self.place)
  local news = self.request and "Working it out…" or "No chance is known"
  if chance then news = words.chance(chance) .. " to win" end
  local heading = {
    { news, size = 20, bold = true },
    { told.place(self.place), size = 14, bold = true },
    faint(told.title(self.question)),
  }
  drawCard(canvas, heading, area, theme.background)
  for _, dilemma in ipairs(cell and dilemmas.of(cell, "red") or {}) do
    local ink = (dilemma.best or dilemma.needs) and theme.accent or theme.urgent
    local answer = { dilemma.answer, size = 15, bold = true, colour = ink }
    drawCard(
      canvas,
      { { dilemma.question, size = 13 }, answer, faint(dilemma.detail) },
      area,
      theme.panel
    )
  end
  if not self.answer then return end
  local notes = table.concat(told.notes(self.question, self.answer), " ")
  drawCard(canvas, { faint(notes) }, area, theme.background)
end

---@param self OddsView
---@param area Rect
function answers.draw(self, area)
  scroll.draw(
    self.ui.canvas,
    self.answersScroll,
    rect(area.x, area.y, area.w + BAR, area.h),
    function(top)
      local card = rect(area.x, top, area.w, 0)
      drawCards(self, card)
      return card.y
    end
  )
end

return answers
