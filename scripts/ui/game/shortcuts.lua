-- The row of keys in a corner of the screen, which can also be clicked.
local input = require("ui.kit.input")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local shortcuts = {}

---@alias Shortcut { key: string, pad?: string, label: string, action: string, always?: boolean }

---@param ui Ui
---@param list Shortcut[]
---@param row Rect whose y is its middle
---@return number left edge
local function drawButtons(ui, list, row)
  local width, buttons = ui.canvas.isTall and row.w or 68 * #list, {}
  for i, shortcut in ipairs(list) do
    buttons[i] = { label = shortcut.label, action = shortcut.action, size = 12 }
  end
  widgets.buttons(ui, rect(row.x + row.w - width, row.y - 17, width, 28), buttons)
  return row.x + row.w - width - 12
end

---@param ui Ui
---@param list Shortcut[]
---@param row Rect whose y is its middle
---@param isRoomy boolean so that all are shown
---@return number left edge
function shortcuts.draw(ui, list, row, isRoomy)
  if ui.input.isTouch then return drawButtons(ui, list, row) end
  local canvas, keyStyle, right, y = ui.canvas, { size = 11, bold = true }, row.x + row.w, row.y
  for i = #list, 1, -1 do
    local shortcut = list[i]
    local key = input.label(ui.input, shortcut)
    if key and (shortcut.always or isRoomy) then
      local cap, label = key == "" and -6 or canvas:measure(key, keyStyle) + 12, { size = 12 }
      local width = cap + 6 + canvas:measure(shortcut.label, label)
      local area = rect(right - width - 6, y - 13, width + 12, 26)
      label.colour = input.isOver(ui.input, area) and theme.text or theme.muted
      if cap > 0 then canvas:box(rect(right - width, y - 9, cap, 18), 4, theme.raised) end
      canvas:text(key, right - width + 6, y, keyStyle)
      canvas:text(shortcut.label, right - width + cap + 6, y, label)
      canvas:hotspot(area, shortcut.action)
      right = right - width - 13
    end
  end
  return right
end

return shortcuts
