-- Switches overlays on and off.
local dialog = require("ui.kit.dialog")
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local overlays = require("ui.overlays")
local strings = require("base.strings")

local LONGEST_NOTE = 110

---@class OverlayMenu: Dialog
---@field entries { name: string, note: string }[]

---A file is not run until it is switched on, so its note is its first comment, unless that only names it.
---@param path string
---@return string
local function noteIn(path)
  local text = errors.try(files.read, path, 1024 * 1024) or ""
  for line in text:gmatch("[^\r\n]+") do
    local comment = line:match("^[^%w-]*%-%-+[%[%s]*(.*)")
    if not comment then break end
    if not comment:find("^%S+%.lua$") then return comment end
  end
  return ""
end

---@param problem Problem
---@return string short enough for a note
local function brief(problem)
  local file = (problem.file or ""):match("[^/]*$")
  return ("%s:%d: %s"):format(file, problem.line or 1, problem.cause)
end

---@param self OverlayMenu
local function list(self)
  self.entries = {}
  for i, entry in ipairs(library.list("overlay")) do
    self.entries[i] = { name = entry.name, note = noteIn(entry.path) }
  end
end

---@param self OverlayMenu
---@return MenuItem[]
local function items(self)
  local host = self.ui.overlays
  local rows = {}
  for _, entry in ipairs(self.entries) do
    local problem = overlays.problem(host, entry.name)
    local note = problem and brief(problem) or entry.note
    table.insert(rows, {
      label = strings.capitalised(entry.name),
      value = overlays.isOn(host, entry.name) and "On" or "Off",
      note = strings.tidy(note, LONGEST_NOTE),
      act = function() overlays.toggle(host, entry.name) end,
    })
  end
  return rows
end

local screen = dialog.screen("Overlays", items, list)
screen.saved = list

return screen
