-- A field in which to type a file's name, or a few words.
local buttons = require("ui.kit.buttons")
local fail = require("base.errors").fail
local layout = require("ui.kit.layout")
local platform = require("base.platform")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local naming = {}

local MOST_BYTES = 200
local UNDER_PAGES_FIELD = 92

---@class Naming
---@field text string
---@field asks string over a phone's field, such as "Your name"
---@field fresh boolean it is only a suggestion, which typing replaces
---@field replace? boolean the user has been told that this name is taken

---@param suggestion string
---@param asks string
---@return Naming
function naming.new(suggestion, asks) return { text = suggestion, asks = asks, fresh = true } end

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
  local typed = name == "text" and kept .. action.value or kept:gsub(utf8.charpattern .. "$", "")
  if action.isWhole then typed = action.value end
  self.text = #typed <= MOST_BYTES and typed or kept
  self.fresh = false
  self.replace = nil
  return "typed"
end

---Refuses a name that is taken, unless it has been refused once already.
---@param self Naming
---@param taken string what has it
---@param cost? string of replacing that
function naming.askTwice(self, taken, cost)
  if self.replace then return end
  self.replace = true
  fail("There is already %s. Save again to replace it%s.", taken, cost or "")
end

---On a phone the page has the field, at the top, where its keyboard cannot cover it.
---@param ui Ui
---@return boolean?
local function hasPagesField(ui) return platform.page and ui.input.isTouch end

---@param ui Ui
---@param self Naming
---@param row Rect
---@param verb? string on its button, instead of "Save"
function naming.draw(ui, self, row, verb)
  local canvas = ui.canvas
  local save = { label = verb or "Save", action = "save", primary = true }
  buttons.draw(ui, rect(row.x + row.w - 44, row.y, 44, row.h), { icon = "close", action = "back" })
  if hasPagesField(ui) then return buttons.draw(ui, rect(row.x, row.y, row.w - 50, row.h), save) end
  local field, style = rect(row.x, row.y, row.w - 116, row.h), { size = 14, fit = row.w - 138 }
  local shown = self.text
  -- It is the end that is being typed.
  while canvas:measure(shown, style) > style.fit do
    shown = shown:sub(utf8.offset(shown, 2))
  end
  local width = canvas:measure(shown, style)
  canvas:box(layout.grown(field, 1.5), 9, theme.accent)
  canvas:box(field, 8, theme.background)
  if self.fresh then
    canvas:rect(rect(field.x + 9, field.y + 8, width + 2, field.h - 16), theme.highlight)
  end
  canvas:text(shown, field.x + 10, field.y + field.h / 2, style)
  canvas:rect(rect(field.x + 11 + width, field.y + 8, 1.5, field.h - 16), theme.text)
  buttons.draw(ui, rect(row.x + row.w - 108, row.y, 58, row.h), save)
end

---The field on a card of its own.
---@param ui Ui
---@param self Naming
---@param says { title: string, note: string, verb?: string, width?: number }
---@param refusal? string in place of the note
function naming.drawCard(ui, self, says, refusal)
  local canvas = ui.canvas
  -- The page's field has a heading of its own.
  local heading = hasPagesField(ui) and 16 or 56
  local area = layout.centred(canvas, says.width or 440, heading + 128)
  if hasPagesField(ui) then area.y = UNDER_PAGES_FIELD end
  local row = rect(area.x + 20, area.y + heading, area.w - 40, widgets.TARGET)
  widgets.card(canvas, area)
  if not hasPagesField(ui) then widgets.heading(canvas, says.title, row.x, area.y + 30, 20) end
  naming.draw(ui, self, row, says.verb)
  widgets.paragraph(
    canvas,
    refusal or says.note,
    rect(row.x, row.y + 64, row.w, 0),
    13,
    refusal ~= nil
  )
end

return naming
