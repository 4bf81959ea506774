-- The player's card: its sections, in as many columns as fit.
local archive = require("store.archive")
local buttons = require("ui.kit.buttons")
local card = require("card")
local clamp = require("base.numbers").clamp
local focus = require("ui.kit.focus")
local layout = require("ui.kit.layout")
local ledger = require("card.ledger")
local navigation = require("ui.kit.navigation")
local rect = require("ui.kit.layout").rect
local results = require("ui.screens.card.results")
local scroll = require("ui.kit.scroll")
local shooting = require("ui.screens.card.shooting")
local widgets = require("ui.kit.widgets")

---@class CardScreen: Screen
local screen = {}

-- Seconds of each frame that go to reading records, and between additions of what has been read.
local SLICE, REFRESH = 0.02, 0.5
local WIDEST, NARROWEST, GAP = 1180, 296, 12
-- The sections in each column, by the number of columns.
local COLUMNS = {
  {
    {
      results.drawRating,
      shooting.drawAdvice,
      results.drawGames,
      shooting.drawTable,
      shooting.drawChart,
    },
  },
  {
    { results.drawRating, shooting.drawTable },
    { shooting.drawAdvice, results.drawGames, shooting.drawChart },
  },
  {
    { results.drawRating, results.drawGames },
    { shooting.drawTable },
    { shooting.drawAdvice, shooting.drawChart },
  },
}

-- These have nothing to press, but can have the focus, so that the keys can scroll to them.
local ONLY_READ = { [results.drawRating] = true, [shooting.drawChart] = true }

---@class CardView
---@field ui Ui
---@field settings Settings
---@field ledger Ledger
---@field card PlayerCard
---@field added number when that was worked out
---@field row integer whose chart is shown
---@field scroll Scroll
---@field focus Focus

---@param self CardView
function screen.resume(self)
  self.ledger = ledger.open()
  ledger.catchUp(self.ledger, 3 * SLICE)
  self.card = card.of(self.ledger.games)
  self.added = self.ui.clock
end

---@return CardView
function screen.open(services)
  local self = { ui = services.ui, settings = services.settings, row = 1, scroll = scroll.new() }
  self.focus = { x = services.ui.canvas.w, y = 0 }
  screen.resume(self)
  return self
end

---@param self CardView
function screen.close(self)
  if self.ledger.unread > 0 then ledger.keep(self.ledger) end
end

---@param self CardView
function screen.update(self)
  if self.ledger.unread == 0 then return false end
  ledger.catchUp(self.ledger, SLICE)
  if self.ledger.unread == 0 or self.ui.clock > self.added + REFRESH then
    self.card = card.of(self.ledger.games)
    self.added = self.ui.clock
  end
  return true
end

---@type table<string, fun(view: CardView, value: any)>
local COMMANDS = {}

function COMMANDS.back(view) navigation.go(view.ui, "back") end
function COMMANDS.row(view, row) view.row = row end
function COMMANDS.game(view, path) navigation.go(view.ui, "replay", (archive.open(path))) end
function COMMANDS.drill(view, name) navigation.go(view.ui, "attempt", name) end

---@param self CardView
function screen.handle(self, action) focus.command(self, COMMANDS, action) end

---@param self CardView
function screen.draw(self)
  local canvas = self.ui.canvas
  local unread = self.ledger.unread
  local width = math.min(canvas.w, WIDEST)
  local page = rect((canvas.w - width) / 2, 0, width, canvas.h)
  local inner = layout.grown(page, -GAP)
  local columns = COLUMNS[clamp(math.floor(inner.w / NARROWEST), 1, #COLUMNS)]
  buttons.heading(self.ui, "Your card", page)
  if unread > 0 then
    widgets.note(canvas, ("Reading %d more games…"):format(unread), page.x + 128, 32, 13)
  end
  scroll.draw(canvas, self.scroll, rect(0, 60, canvas.w, canvas.h - 60), function(top)
    local foot = top
    for number, sections in ipairs(columns) do
      local area = layout.column(rect(inner.x, top, inner.w, 0), number, #columns, GAP)
      for _, draw in ipairs(sections) do
        area.h = draw(self, area)
        if ONLY_READ[draw] then canvas:hotspot(area, "reading") end
        area.y = area.y + area.h + GAP
      end
      foot = math.max(foot, area.y)
    end
    return foot
  end)
  focus.draw(self.ui, self.focus)
end

return screen
