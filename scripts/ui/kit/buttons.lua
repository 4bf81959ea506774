-- Things to press. Each should be at least widgets.TARGET each way.
local icons = require("ui.kit.icons")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local buttons = {}

---@class Button
---@field action string
---@field value? unknown
---@field label? string
---@field icon? Icon instead of a label
---@field note? string a second line
---@field primary? boolean
---@field look? "tile"|"chip"|"link" a tile's words are at its left, a chip is round, and a link is bare
---@field isOn? boolean it is the one of a row that is chosen
---@field selected? boolean by the keys
---@field disabled? boolean
---@field ink? integer
---@field size? number
---@field key? string shown as its second line
---@field pad? string shown instead, to someone with a gamepad

---@param button Button
---@return integer fill
---@return integer ink
local function coloursOf(button)
  if button.primary then return theme.accent, theme.background end
  if button.isOn then return theme.text, theme.background end
  if button.look == "tile" then return theme.panel, theme.text end
  if button.look == "link" then return theme.background, button.ink or theme.muted end
  return theme.raised, theme.text
end

---@param ui Ui
---@param area Rect
---@param button Button
---@param ink integer
local function drawFace(ui, area, button, ink)
  local alpha = button.disabled and 0.35 or 1
  local at = { x = area.x + area.w / 2, y = area.y + area.h / 2 }
  if button.icon then return icons.draw(ui.canvas, button.icon, at, ink, alpha) end
  local size = button.size or 15
  local style = { size = size, bold = true, colour = ink, alpha = alpha, align = "centre" }
  style.fit = area.w - 10
  if button.look == "tile" then
    at.x = area.x + 14
    style.align = "left"
    style.fit = area.w - 22
  end
  local note = button.note or input.label(ui.input, button)
  widgets.fitted(ui.canvas, button.label or "", at.x, at.y - (note and 8 or 0), style)
  if not note then return end
  local faint = { size = 13, colour = ink, alpha = 0.68 * alpha, align = style.align }
  faint.fit = style.fit
  widgets.fitted(ui.canvas, note, at.x, at.y + size / 2 + 3, faint)
end

---@param ui Ui
---@param area Rect
---@param button Button
function buttons.draw(ui, area, button)
  local canvas = ui.canvas
  local fill, ink = coloursOf(button)
  local radius = button.look == "chip" and area.h / 2 or 12
  local isLit = not button.disabled and input.isOver(ui.input, area)
  if button.selected then canvas:box(layout.grown(area, 2), radius + 2, theme.text) end
  if isLit or button.look ~= "link" then
    canvas:box(area, radius, isLit and widgets.blend(fill, 0xFFFFFF, 0.12) or fill)
  end
  drawFace(ui, area, button, ink)
  canvas:hotspot(area, button.disabled and "nothing" or button.action, button.value)
end

---@param ui Ui
---@param row Rect
---@param list Button[] which share it equally
function buttons.row(ui, row, list)
  for i, button in ipairs(list) do
    buttons.draw(ui, layout.column(row, i, #list, 8), button)
  end
end

---@param canvas Canvas
---@param pages { label: string }[]
---@param shown integer
---@param area Rect
function buttons.tabs(canvas, pages, shown, area)
  canvas:box(area, 12, theme.background)
  for number, page in ipairs(pages) do
    local tab = layout.column(area, number, #pages, 0)
    local style = { size = 13, bold = true, align = "centre", fit = tab.w - 4 }
    style.colour = number == shown and theme.text or theme.muted
    if number == shown then canvas:box(layout.grown(tab, -3), 9, theme.raised) end
    widgets.fitted(canvas, page.label, tab.x + tab.w / 2, tab.y + tab.h / 2, style)
    canvas:hotspot(tab, "page", number)
  end
end

---The top 60 units of a card or a page: its title, and a button that closes it.
---@param ui Ui
---@param title string
---@param area Rect
---@param action? string "back" if left out
function buttons.heading(ui, title, area, action)
  local style = { size = 20, bold = true, fit = area.w - 80 }
  widgets.fitted(ui.canvas, title, area.x + 20, area.y + 30, style)
  local place = rect(area.x + area.w - 52, area.y + 8, widgets.TARGET, widgets.TARGET)
  buttons.draw(ui, place, { icon = "close", action = action or "back", look = "chip" })
end

return buttons
