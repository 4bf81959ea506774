-- Reads and checks a mode file. What it leaves out is as in the hammer mode.
local files = require("game.files")

local modes = {}

modes.DEFAULT = "hammer"
modes.MOST_ENDS = 20

---@class Mode
---@field ice string a name or a path
---@field ends integer
---@field stonesPerTeam integer
---@field opponent string a name or a path
---@field camera "fixed"|"framing"
---@field iceSpeed number
---@field runError number
---@field broomError number

local FIELDS = {
  { name = "ice" },
  { name = "ends", min = 1, max = modes.MOST_ENDS, whole = true },
  { name = "stonesPerTeam", min = 1, max = 8, whole = true },
  { name = "opponent" },
  { name = "camera", choices = { "fixed", "framing" } },
  { name = "iceSpeed", min = 0.25, max = 20 },
  { name = "runError", min = 0, max = 3 },
  { name = "broomError", min = 0, max = 1 },
}

---@param field table
---@param value any
---@return any? checked
---@return string expected
local function checkField(field, value)
  if field.min then
    local fits = type(value) == "number" and value >= field.min and value <= field.max
    local expected = ("a %snumber from %g to %g"):format(
      field.whole and "whole " or "",
      field.min,
      field.max
    )
    if not fits then return nil, expected end
    return not field.whole and value or math.tointeger(value), expected
  end
  if not field.choices then return type(value) == "string" and value or nil, "a name in quotes" end
  local expected = '"' .. table.concat(field.choices, '" or "') .. '"'
  for _, choice in ipairs(field.choices) do
    if type(value) == "string" and value:lower() == choice then return choice, expected end
  end
  return nil, expected
end

---@param path string
---@return Mode
function modes.read(path)
  local data = files.readData(path)
  local defaults = files.readData(("%s/scripts/modes/%s.lua"):format(files.home, modes.DEFAULT))
  local mode, names = {}, {}
  for i, field in ipairs(FIELDS) do
    local value = data[field.name]
    if value == nil then value = defaults[field.name] end
    local checked, expected = checkField(field, value)
    if checked == nil then
      error(("%s: %s must be %s, got %s"):format(path, field.name, expected, tostring(value)), 0)
    end
    mode[field.name], names[i] = checked, field.name
  end
  local known, problem = pcall(require("hogline.core").checkOptions, data, names)
  if not known then error(path .. ": " .. tostring(problem):gsub("^options", "a mode"), 0) end
  return mode
end

return modes
