-- How to play: how to win, the three moments of a stone, a curler's words, and the controls in use.
local buttons = require("ui.kit.buttons")
local focus = require("ui.kit.focus")
local keyboard = require("ui.kit.keyboard")
local layout = require("ui.kit.layout")
local navigation = require("ui.kit.navigation")
local pages = require("ui.screens.help.pages")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class HelpScreen: Screen
local screen = { isDialog = true }

local MARGIN, TERM, LINE, STEP = 20, 78, 19.6, 120
-- The widths of the card with one column and with three.
local NARROW, BROAD = 560, 1140
local CLOSERS = { back = true, help = true, primary = true, confirm = true, pause = true }

---@alias Help { ui: Ui, scroll: Scroll }

---@return Help
function screen.open(services) return { ui = services.ui, scroll = scroll.new() } end

---@param self Help
function screen.handle(self, action)
  local way = action.down and focus.WAYS[action.name]
  if way then scroll.move(self.scroll, STEP * way.y) end
  if scroll.handle(self.ui, self.scroll, action) then return end
  if action.pressed and CLOSERS[action.name] then navigation.go(self.ui, "back") end
end

---Each of these draws at the top of a column, and moves that down.
---@param canvas Canvas
---@param column Rect
---@param title string
local function addTitle(canvas, column, title)
  widgets.heading(canvas, title, column.x, column.y + 14, 17)
  column.y = column.y + 42
end

---@param canvas Canvas
---@param column Rect
---@param text string
---@param indent number
local function addText(canvas, column, text, indent)
  local style = { size = 14, fit = column.w - indent }
  local lines = widgets.wrap(canvas, text, style)
  widgets.lines(canvas, lines, column.x + indent, column.y, style)
  column.y = column.y + LINE * #lines + 7
end

---@param canvas Canvas
---@param column Rect
---@param term string
---@param text string
local function addEntry(canvas, column, term, text)
  canvas:text(term, column.x, column.y, { size = 14, bold = true, colour = theme.accent })
  addText(canvas, column, text, TERM)
end

---@param ui Ui
---@param column Rect
local function addGame(ui, column)
  addTitle(ui.canvas, column, "How to win")
  addText(ui.canvas, column, pages.WINNING, 0)
  addTitle(ui.canvas, column, "Each stone")
  for _, entry in ipairs(pages.MOMENTS) do
    addEntry(ui.canvas, column, entry[1], entry[2])
  end
end

---@param ui Ui
---@param column Rect
local function addWords(ui, column)
  addTitle(ui.canvas, column, "A curler’s words")
  for _, entry in ipairs(pages.WORDS) do
    addEntry(ui.canvas, column, entry[1], entry[2])
  end
end

---@param ui Ui
---@param column Rect
local function addControls(ui, column)
  local device = ui.input.isTouch and "touch" or ui.input.device
  local controls = pages.CONTROLS[device]
  addTitle(ui.canvas, column, controls.title)
  for _, entry in ipairs(controls) do
    local term = device == "keys" and keyboard.worded(ui.input.keyboard, entry[1]) or entry[1]
    addEntry(ui.canvas, column, term, entry[2])
  end
end

local SECTIONS = { addGame, addWords, addControls }

---@param self Help
function screen.draw(self)
  local ui = self.ui
  local canvas = ui.canvas
  local isBroad = canvas.w > BROAD
  local area = isBroad and layout.centred(canvas, BROAD, 600) or layout.centred(canvas, NARROW, 900)
  widgets.card(canvas, area)
  buttons.heading(ui, "How to play", area)
  scroll.draw(canvas, self.scroll, rect(area.x, area.y + 60, area.w, area.h - 70), function(top)
    local page = rect(area.x + MARGIN, top, area.w - 2 * MARGIN, 0)
    local foot = top
    for number, add in ipairs(SECTIONS) do
      local column = isBroad and layout.column(page, number, #SECTIONS, 32) or page
      add(ui, column)
      foot = math.max(foot, column.y)
    end
    return foot
  end)
end

return screen
