-- A field in which to type a file's name.
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local naming = {}

local LONGEST = 32

---@class Naming
---@field text string
---@field fresh boolean it is only a suggestion, which typing replaces
---@field replace? boolean the user has been told that this name is taken

---@param self Naming
---@param action Action that is a press
---@return "save"|"cancel"|"typed"|nil
function naming.handle(self, action)
  local name = action.name
  if name == "back" then return "cancel" end
  if name == "confirm" or name == "save" or name == "primary" and action.device == "pad" then
    return "save"
  end
  if action.key ~= "Backspace" and name ~= "text" then return nil end
  local kept = self.fresh and "" or self.text
  local typed = name == "text" and kept .. action.value:gsub(" ", "-"):gsub("[^%w_-]", "")
    or kept:sub(1, -2)
  self.text, self.fresh, self.replace = typed:sub(1, LONGEST), false, nil
  return "typed"
end

---@param app App
---@param self Naming
---@param row Rect
function naming.draw(app, self, row)
  local canvas = app.canvas
  local field, style =
    { x = row.x, y = row.y, w = row.w - 104, h = row.h }, { size = 14, fit = row.w - 126 }
  local width = math.min(canvas:measure(self.text, style), style.fit)
  canvas:box(
    { x = field.x - 1.5, y = field.y - 1.5, w = field.w + 3, h = field.h + 3 },
    9,
    theme.accent
  )
  canvas:box(field, 8, theme.background)
  if self.fresh then
    canvas:rect(
      { x = field.x + 9, y = field.y + 8, w = width + 2, h = field.h - 16 },
      theme.highlight
    )
  end
  canvas:text(self.text, field.x + 10, field.y + field.h / 2, style)
  canvas:rect({ x = field.x + 11 + width, y = field.y + 8, w = 1.5, h = field.h - 16 }, theme.text)
  widgets.button(
    app,
    { x = row.x + row.w - 96, y = row.y, w = 58, h = row.h },
    { label = "Save", action = "save", primary = true }
  )
  widgets.button(
    app,
    { x = row.x + row.w - 32, y = row.y, w = 32, h = row.h },
    { label = "×", action = "back" }
  )
end

return naming
