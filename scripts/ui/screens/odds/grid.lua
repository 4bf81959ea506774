-- The table itself: a row for each number of ends left, and as many leads as fit.
local layout = require("ui.kit.layout")
local odds = require("analysis.odds")
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local told = require("text.odds")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local grid = {}

local ROW, HEAD, LABEL = widgets.TARGET, 24, 36
-- The scroll bar goes in the margin.
local BAR = 8

grid.NARROWEST = LABEL + 7 * widgets.TARGET

---@param ends integer
---@return number
function grid.height(ends) return HEAD + ends * ROW end

---@param self OddsView
---@param place OddsPlace
---@param area Rect
local function drawCell(self, place, area)
  local canvas = self.ui.canvas
  local chance = self.answer and select(2, told.find(self.answer, place))
  if not chance then return canvas:box(layout.grown(area, -1.5), 8, theme.panel, 0.5) end
  local tint = chance > 0.5 and theme.accent or theme.red
  local fill = widgets.blend(theme.raised, tint, 1.1 * math.abs(chance - 0.5))
  local ink = theme.text
  if tables.areEqual(place, self.place) then
    fill = theme.text
    ink = theme.background
  end
  canvas:box(layout.grown(area, -1.5), 8, fill)
  local figure = words.chance(chance):gsub("%%", "")
  widgets.label(canvas, figure, area.x + area.w / 2, area.y + area.h / 2, 15, ink)
  widgets.hover(self.ui, area, "cell", place)
end

---@param self OddsView
---@param area Rect
function grid.draw(self, area)
  local canvas = self.ui.canvas
  local fitting = math.floor((area.w - LABEL) / widgets.TARGET)
  local most = math.min((fitting - 1) // 2, odds.MOST_LEAD)
  local function cellAt(lead, y)
    local row = layout.rect(area.x + LABEL, y, area.w - LABEL, ROW)
    return layout.column(row, lead + most + 1, 2 * most + 1, 0)
  end
  widgets.caption(canvas, "Left", area.x + LABEL / 2, area.y + HEAD / 2, "centre")
  for lead = -most, most do
    local head = cellAt(lead, area.y)
    widgets.caption(canvas, told.lead(lead), head.x + head.w / 2, area.y + HEAD / 2, "centre")
  end
  local body = layout.rect(area.x, area.y + HEAD, area.w + BAR, area.h - HEAD)
  -- The last end is first, since that is where the scoreboard matters most.
  scroll.draw(canvas, self.scroll, body, function(top)
    for endsLeft = 1, self.question.ends do
      local y = top + (endsLeft - 1) * ROW
      widgets.label(canvas, endsLeft, area.x + LABEL / 2, y + ROW / 2, 14, theme.muted)
      for lead = -most, most do
        local place = { hasHammer = self.place.hasHammer, lead = lead, endsLeft = endsLeft }
        drawCell(self, place, cellAt(lead, y))
      end
    end
    return top + self.question.ends * ROW
  end)
end

return grid
