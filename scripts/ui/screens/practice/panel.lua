-- The practice board's panel: its tabs, a page that scrolls, and two buttons at its foot.
local buttons = require("ui.kit.buttons")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local setting = require("ui.screens.practice.setting")
local shots = require("ui.screens.practice.shots")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local panel = {}

panel.PAGES = { setting, shots }

local MARGIN, BAR = 12, 56
-- A window this wide has the panel open all the time.
local ROOMY = 1100

---@param canvas Canvas
---@return boolean
function panel.isFixed(canvas) return canvas.w >= ROOMY end

---@param area Rect
---@return Focus on the first thing in a page
function panel.entry(area) return { x = area.x + 40, y = area.y + BAR + 26 } end

---@param self Board
---@param row Rect
local function drawHead(self, row)
  local side = widgets.TARGET
  if not panel.isFixed(self.ui.canvas) then
    row.w = row.w - side - 6
    local close = { icon = "close", action = "setUp", look = "chip" }
    buttons.draw(self.ui, rect(row.x + row.w + 6, row.y, side, side), close)
  end
  buttons.tabs(self.ui.canvas, panel.PAGES, self.page, row)
end

---@param self Board
---@param row Rect
local function drawFoot(self, row)
  local isBusy = self.game.phase ~= "aiming"
  local throw = { label = "Throw exactly", action = "confirm", disabled = isBusy }
  local undo = { label = "Undo", action = "undo", key = "Z", pad = "L3" }
  -- With a focus, Enter presses whatever has it.
  if not self.focus then throw.key = "Enter" end
  undo.disabled = not isBusy and #self.past == 0
  buttons.row(self.ui, row, { throw, undo })
end

---@param self Board
---@param area Rect
function panel.draw(self, area)
  local canvas = self.ui.canvas
  local function row(y) return rect(area.x + MARGIN, y, area.w - 2 * MARGIN, widgets.TARGET) end
  canvas:rect(area, theme.panel)
  canvas:hotspot(area, "nothing")
  drawHead(self, row(area.y + 6))
  scroll.draw(
    canvas,
    self.scroll,
    rect(area.x, area.y + BAR, area.w, area.h - 2 * BAR),
    function(top) return panel.PAGES[self.page].draw(self, row(top)) end
  )
  drawFoot(self, row(area.y + area.h - BAR + 6))
end

return panel
