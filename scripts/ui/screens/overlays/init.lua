-- Switches overlays on and off.
local dialog = require("ui.kit.dialog")
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local navigation = require("ui.kit.navigation")
local overlays = require("ui.overlays")
local strings = require("base.strings")

local ROWS = 9
local LONGEST_NOTE = 110

---@class OverlayMenu: Dialog
---@field entries { name: string, note: string }[]
---@field first integer of those, on this page

---@param self OverlayMenu
local function list(self)
  self.entries = {}
  self.first = 1
  for i, entry in ipairs(library.list("overlay")) do
    -- A file is not run until it is switched on, so its note is its first comment.
    local text = errors.try(files.read, entry.path, 1024 * 1024) or ""
    self.entries[i] = { name = entry.name, note = text:match("^%s*%-%-+ *([^\n]*)") or "" }
  end
end

---@param self OverlayMenu
---@return MenuItem[]
local function items(self)
  local host = self.ui.overlays
  local rows = {}
  for i = self.first, math.min(self.first + ROWS - 1, #self.entries) do
    local entry = self.entries[i]
    local problem = overlays.problem(host, entry.name)
    local note = entry.note
    if problem then note = ("Line %s: %s"):format(problem.line or 1, problem.cause) end
    table.insert(rows, {
      label = strings.capitalised(entry.name),
      value = overlays.isOn(host, entry.name) and "On" or "Off",
      note = strings.tidy(note, LONGEST_NOTE),
      act = function() overlays.toggle(host, entry.name) end,
    })
  end
  local function turnPage()
    self.first = self.entries[self.first + ROWS] and self.first + ROWS or 1
    self.selected = 1
  end
  if #self.entries > ROWS then table.insert(rows, { label = "More", act = turnPage }) end
  table.insert(rows, { label = "Done", act = navigation.to(self.ui, "back") })
  return rows
end

local screen = dialog.screen("Overlays", items, list)
screen.saved = list

return screen
