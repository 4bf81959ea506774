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

local SIDE, FOOT = 300, 226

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
  for _, list in ipairs(standing.lists(event)) do
    if list.games[1] and y + 40 < area.y + area.h then
      widgets.caption(canvas, list.heading, area.x, y)
    end
    for _, game in ipairs(list.games) do
      if y + 40 >= area.y + area.h then return end
      widgets.note(canvas, game[1], area.x, y + 22, 12)
      widgets.fitted(canvas, game[2], area.x, y + 39, { size = 14, fit = area.w })
      y = y + 42
    end
    y = y + (list.games[1] and 36 or 0)
  end
end

---@param self Bracket
---@param area Rect
local function drawStanding(self, area)
  local ui, told = self.ui, standing.of(self.event)
  local canvas, x, width = ui.canvas, area.x + 20, area.w - 40
  local top, foot = area.y + (canvas.isTall and 0 or 20), area.y + area.h - 52
  local main = rect(x, canvas.isTall and foot - 48 or top + 200, width, 40)
  canvas:rect(area, theme.panel)
  widgets.caption(canvas, told.caption:upper(), x, top + 20)
  widgets.fitted(canvas, told.title, x, top + 46, { size = 24, bold = true, fit = width })
  local text = told.problem and files.readable(told.problem) or told.text
  local size = canvas.isTall and 12 or 14
  widgets.paragraph(canvas, text, rect(x, top + 74, width, 0), size, told.problem ~= nil)
  local button =
    { label = told.button, action = told.isOver and "new" or "play", primary = true, size = 15 }
  buttons.draw(ui, main, button)
  drawLists(canvas, self.event, rect(x, main.y + 80, width, foot - main.y - 92))
  buttons.row(ui, rect(x, foot, width, 34), {
    { label = "New", action = "new" },
    { label = "Earlier", action = "earlier", disabled = #self.folders < 2 },
    { label = "Back", action = "back" },
  })
  self.focus = self.focus or focus.on(main)
end

---@param self Bracket
function screen.draw(self)
  local ui, event = self.ui, self.event
  local canvas, isTall = ui.canvas, ui.canvas.isTall
  local side = isTall and rect(0, canvas.h - FOOT, canvas.w, FOOT)
    or rect(canvas.w - SIDE, 0, SIDE, canvas.h)
  local margin, area =
    isTall and 12 or 32,
    rect(0, 76, isTall and canvas.w or side.x, (isTall and side.y or canvas.h) - 76)
  widgets.heading(canvas, "Bonspiel", margin, 32, 26)
  local day = os.date("%d %b", math.floor(event.time))
  local note = ("%d teams, drawn on %s. Choose a result to watch the game."):format(
    #event.teams,
    day
  )
  local faint = { size = isTall and 12 or 13, colour = theme.muted, fit = area.w - margin }
  canvas:text(note, margin, 60, faint)
  local function drawChart(top)
    return chart.draw(ui, event, rect(margin, top, area.w - 2 * margin, area.h - 8))
  end
  scroll.draw(canvas, self.scroll, area, drawChart)
  drawStanding(self, side)
  focus.draw(ui, self.focus)
end

return screen
