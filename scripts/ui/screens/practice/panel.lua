-- The practice board's panel: its pages, and the buttons that throw.
local buttons = require("ui.kit.buttons")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local setting = require("ui.screens.practice.setting")
local shots = require("ui.screens.practice.shots")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local panel = {}

panel.PAGES = { setting, shots }

local MARGIN, PAGE_TOP, LEAST_HEIGHT = 24, 96, 720

---@param area Rect
---@return Focus on the first thing in a page
function panel.entry(area) return { x = area.x + 2 * MARGIN, y = area.y + PAGE_TOP + MARGIN } end

---@param self Board
---@param row Rect
local function drawButtons(self, row)
  local isBusy = self.game.phase ~= "aiming"
  local byHand = { label = "By hand", action = "primary", key = "hold Space", pad = "hold A" }
  -- A focus cannot hold a button down.
  byHand.disabled = isBusy or self.focus ~= nil and self.ui.input.device ~= "mouse"
  local canUndo = isBusy or #self.past > 0
  buttons.row(self.ui, row, {
    {
      label = "Throw",
      action = "confirm",
      primary = true,
      disabled = isBusy,
      key = "as set: Enter",
    },
    byHand,
    { label = "Undo", action = "undo", disabled = not canUndo, key = "Z", pad = "L3" },
  })
end

---@param self Board
---@param area Rect
function panel.draw(self, area)
  local canvas, height = self.ui.canvas, math.max(area.h, LEAST_HEIGHT)
  local x, width = area.x + MARGIN, area.w - 2 * MARGIN
  canvas:rect(area, theme.panel)
  scroll.draw(canvas, self.scroll, area, function(top)
    local title, foot =
      { size = 17, bold = true, fit = width - (canvas.isTall and 70 or 0) }, top + height - 62
    canvas:text(self.position.title or "Practice board", x, top + 32, title)
    if canvas.isTall then
      local done = { label = "Done", action = "setUp" }
      buttons.draw(self.ui, rect(x + width - 60, top + 16, 60, 30), done)
    end
    buttons.tabs(canvas, panel.PAGES, self.page, rect(x, top + 56, width, 28))
    panel.PAGES[self.page].draw(self, rect(x, top + PAGE_TOP, width, foot - top - PAGE_TOP))
    drawButtons(self, rect(x, foot, width, 34))
    return top + height
  end)
end

return panel
