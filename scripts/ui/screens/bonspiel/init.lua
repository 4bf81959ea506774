-- A bonspiel's bracket, and the way into the person's next game.
local bonspiel = require("bonspiel")
local buttons = require("ui.kit.buttons")
local chart = require("ui.screens.bonspiel.chart")
local draw = require("bonspiel.draw")
local files = require("base.files")
local focus = require("ui.kit.focus")
local games = require("ui.games")
local navigation = require("ui.kit.navigation")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local standing = require("ui.screens.bonspiel.standing")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class BonspielScreen: Screen
local screen = {}

local SIDE, SHORT_SIDE, HEADING, LINE, BUTTON = 300, 264, 80, 18, 52

---@class Bracket
---@field ui Ui
---@field event Bonspiel
---@field folders string[] of every bonspiel
---@field scroll Scroll
---@field focus? Focus which begins on the first button

---@return Bracket
function screen.open(services)
  local event = assert(services.bonspiel)
  return { ui = services.ui, event = event, folders = draw.list(), scroll = scroll.new() }
end

---@type table<string, fun(view: Bracket, value: any)>
local COMMANDS = {}

function COMMANDS.back(view) navigation.go(view.ui, "back") end
function COMMANDS.new(view) navigation.go(view.ui, "entering") end
function COMMANDS.earlier(view)
  games.showBonspiel(view.ui.services, tables.cycle(view.folders, view.event.folder, 1))
end

function COMMANDS.play(view)
  local fixture = bonspiel.personsGame(view.event)
  if fixture and fixture.teams then games.playInBonspiel(view.ui, view.event, fixture) end
end

function COMMANDS.fixture(view, fixture)
  if fixture.problem then error(fixture.problem) end
  if fixture == bonspiel.personsGame(view.event) then return COMMANDS.play(view, fixture) end
  if fixture.winner then navigation.go(view.ui, "replay", fixture.match) end
end

---@param self Bracket
function screen.handle(self, action)
  if self.focus then focus.command(self, COMMANDS, action) end
end

---@param canvas Canvas
---@param event Bonspiel
---@param area Rect
local function drawLists(canvas, event, area)
  local y = area.y
  local style = { size = 13, fit = area.w }
  for _, list in ipairs(standing.lists(event)) do
    for number, game in ipairs(list.games) do
      local lines = widgets.wrap(canvas, game[2], style)
      if y + 22 + LINE * #lines > area.y + area.h then return end
      if number == 1 then widgets.caption(canvas, list.heading, area.x, y) end
      widgets.note(canvas, game[1], area.x, y + 22, 12)
      widgets.lines(canvas, lines, area.x, y + 39, style)
      y = y + 24 + LINE * #lines
    end
    if list.games[1] then y = y + 36 end
  end
end

---@param canvas Canvas
---@param told Prospect
---@param width number of the panel
---@return string[]
local function linesOf(canvas, told, width)
  local text = told.problem and files.readable(told.problem) or told.text
  return widgets.wrap(canvas, text, { size = 13, fit = width - 32 })
end

---@param self Bracket
---@param told Prospect
---@param area Rect
local function drawStanding(self, told, area)
  local ui = self.ui
  local canvas = ui.canvas
  local x = area.x + 16
  local width = area.w - 32
  local lines = linesOf(canvas, told, area.w)
  local main = rect(x, area.y + 68 + LINE * #lines, width, BUTTON)
  local others = rect(x, area.y + area.h - widgets.TARGET - 12, width, widgets.TARGET)
  local ink = told.problem and theme.warning or theme.muted
  canvas:rect(area, theme.panel)
  widgets.caption(canvas, told.caption:upper(), x, area.y + 20)
  widgets.fitted(canvas, told.title, x, area.y + 44, { size = 22, bold = true, fit = width })
  widgets.lines(canvas, lines, x, area.y + 70, { size = 13, colour = ink, fit = width })
  local action = told.isOver and "new" or "play"
  buttons.draw(ui, main, { label = told.button, action = action, primary = true, size = 17 })
  local below = main.y + main.h + 28
  drawLists(canvas, self.event, rect(x, below, width, others.y - below - 12))
  buttons.row(ui, others, {
    { label = "New", action = "new" },
    { label = "Earlier", action = "earlier", disabled = #self.folders < 2 },
  })
  self.focus = self.focus or focus.on(main)
end

---@param canvas Canvas
---@param told Prospect
---@return Rect page
---@return Rect panel
local function areasOf(canvas, told)
  if canvas.isTall then
    local height = 68 + LINE * #linesOf(canvas, told, canvas.w) + BUTTON + widgets.TARGET + 20
    return rect(0, 0, canvas.w, canvas.h - height), rect(0, canvas.h - height, canvas.w, height)
  end
  local width = canvas.h < 480 and SHORT_SIDE or SIDE
  return rect(0, 0, canvas.w - width, canvas.h), rect(canvas.w - width, 0, width, canvas.h)
end

---@param self Bracket
function screen.draw(self)
  local ui = self.ui
  local canvas = ui.canvas
  local told = standing.of(self.event)
  local page, panel = areasOf(canvas, told)
  local list = rect(0, HEADING, page.w, page.h - HEADING)
  local margin = page.w > 600 and 20 or 12
  local day = os.date("%d %b", math.floor(self.event.time))
  buttons.heading(ui, "Bonspiel", page)
  widgets.note(canvas, ("Drawn on %s. Pick a result to watch."):format(day), 20, 63, 13)
  scroll.draw(
    canvas,
    self.scroll,
    list,
    function(top)
      return chart.draw(ui, self.event, rect(margin, top, list.w - 2 * margin, list.h - 8))
    end
  )
  drawStanding(self, told, panel)
  focus.draw(ui, self.focus)
end

return screen
