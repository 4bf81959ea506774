-- The path of drills and puzzles, with the stars that each has earned.
local buttons = require("ui.kit.buttons")
local focus = require("ui.kit.focus")
local layout = require("ui.kit.layout")
local navigation = require("ui.kit.navigation")
local path = require("practice.path")
local progress = require("store.progress")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class PathScreen: Screen
local screen = {}

local WIDEST, NARROWEST_STEP, ROW, HEADING = 980, 290, 54, 40

---@class PathPage
---@field ui Ui
---@field progress PlayerProgress
---@field scroll Scroll
---@field focus Focus

---@return PathPage
function screen.open(services)
  local self = { ui = services.ui, progress = services.progress, scroll = scroll.new() }
  self.focus = { x = 0, y = 90 }
  return self
end

---@type table<string, fun(page: PathPage, value: any)>
local COMMANDS = {}

function COMMANDS.back(page) navigation.go(page.ui, "back") end
function COMMANDS.step(page, name) navigation.go(page.ui, "attempt", name) end
function COMMANDS.board(page) navigation.go(page.ui, "practice") end

---@param self PathPage
function screen.handle(self, action) focus.command(self, COMMANDS, action) end

---@param self PathPage
---@return PathStep? the first that has no star
local function nextStep(self)
  for _, step in ipairs(path.steps()) do
    if progress.stars(self.progress, step.name) == 0 then return step end
  end
end

---@param self PathPage
---@param area Rect
---@param step PathStep
---@param number integer
local function drawStep(self, area, step, number)
  local canvas = self.ui.canvas
  local y = area.y + area.h / 2
  local stars = progress.stars(self.progress, step.name)
  buttons.draw(self.ui, area, { action = "step", value = step.name, look = "tile" })
  widgets.note(canvas, tostring(number), area.x + 22, y, 13, "centre")
  widgets.fitted(canvas, step.title, area.x + 42, y, { size = 15, bold = true, fit = area.w - 116 })
  for star = 1, progress.MOST_STARS do
    local colour = star <= stars and theme.urgent or theme.highlight
    local x = area.x + area.w - 74 + 18 * star
    widgets.label(canvas, star <= stars and "★" or "☆", x, y, 16, colour)
  end
end

---@param self PathPage
---@param area Rect
---@return number how far down it got
local function drawSteps(self, area)
  local columns = math.max(math.floor(area.w / NARROWEST_STEP), 1)
  local view = self.scroll.area
  local y = area.y - ROW
  local stage = nil
  local column = 0
  for number, step in ipairs(path.steps()) do
    column = column % columns + 1
    if step.stage ~= stage then
      stage = step.stage
      column = 1
      y = y + HEADING
      widgets.heading(self.ui.canvas, stage, area.x + 4, y + ROW - 16, 15)
    end
    if column == 1 then y = y + ROW end
    if y > view.y - 2 * ROW - HEADING and y < view.y + view.h + ROW + HEADING then
      drawStep(
        self,
        layout.column(rect(area.x, y, area.w, ROW - 6), column, columns, 8),
        step,
        number
      )
    end
  end
  return y + ROW + 12
end

---@param self PathPage
function screen.draw(self)
  local ui = self.ui
  local canvas = ui.canvas
  local width = math.min(canvas.w, WIDEST)
  local page = rect((canvas.w - width) / 2, 0, width, canvas.h)
  local step = nextStep(self)
  local row = { { label = "Your own board", note = "Set up any shot", action = "board" } }
  if step then
    local first = { label = "Next", note = step.title, action = "step", value = step.name }
    first.primary = true
    table.insert(row, 1, first)
  end
  buttons.heading(ui, "Practice", page)
  buttons.row(ui, rect(page.x + 16, 62, math.min(width - 32, 560), 56), row)
  scroll.draw(
    canvas,
    self.scroll,
    rect(0, 124, canvas.w, canvas.h - 124),
    function(top) return drawSteps(self, rect(page.x + 16, top, width - 32, 0)) end
  )
  focus.draw(ui, self.focus)
end

return screen
