-- The player's card: its sections, side by side or in a tall window one under another.
local archive = require("store.archive")
local buttons = require("ui.kit.buttons")
local card = require("card")

local focus = require("ui.kit.focus")
local layout = require("ui.kit.layout")
local ledger = require("card.ledger")
local navigation = require("ui.kit.navigation")

local position = require("store.position")
local rect = require("ui.kit.layout").rect
local results = require("ui.screens.card.results")
local scroll = require("ui.kit.scroll")
local shooting = require("ui.screens.card.shooting")
local widgets = require("ui.kit.widgets")

---@class CardScreen: Screen
local screen = {}

-- Seconds of each frame that go to reading records, and between additions of what has been read.
local SLICE, REFRESH, WIDEST = 0.02, 0.5, 1180
local COLUMNS = {
  { results.drawRating, results.drawGames },
  { shooting.drawTable },
  { shooting.drawChart, shooting.drawAdvice },
}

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
  self.card, self.added = card.of(self.ledger.games), self.ui.clock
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
    self.card, self.added = card.of(self.ledger.games), self.ui.clock
  end
  return true
end

---@type table<string, fun(view: CardView, value: any)>
local COMMANDS = {}

function COMMANDS.back(view) navigation.go(view.ui, "back") end
function COMMANDS.row(view, row) view.row = row end
function COMMANDS.game(view, path) navigation.go(view.ui, "replay", (archive.open(path))) end
function COMMANDS.drill(view, name) navigation.go(view.ui, "practice", position.read(name, {})) end

---@param self CardView
function screen.handle(self, action) focus.command(self, COMMANDS, action) end

---@param self CardView
function screen.draw(self)
  local canvas, unread = self.ui.canvas, self.ledger.unread
  local width = math.min(canvas.w - (canvas.isTall and 32 or 64), WIDEST)
  local page = rect((canvas.w - width) / 2, 0, width, 0)
  local note = unread > 0 and ("Reading %d more games…"):format(unread)
    or "From the games that you have played"
  widgets.heading(canvas, "Your card", page.x, 38, 26)
  widgets.note(canvas, note, page.x, 66, 13)
  local back = { label = "Back", action = "back" }
  buttons.draw(self.ui, rect(page.x + width - 72, 24, 72, 34), back)
  scroll.draw(canvas, self.scroll, rect(0, 88, canvas.w, canvas.h - 88), function(top)
    local foot = top
    for number, sections in ipairs(COLUMNS) do
      local area = canvas.isTall and rect(page.x, foot, width, 0)
        or layout.column(page, number, #COLUMNS, 24)
      area.y = canvas.isTall and foot or top
      for _, draw in ipairs(sections) do
        area.y = area.y + draw(self, area) + 16
      end
      foot = math.max(foot, area.y)
    end
    return foot
  end)
  focus.draw(self.ui, self.focus)
end

return screen
