-- Reads and checks a mode file. What it leaves out is as in the hammer mode.
local core = require("hogline.core")
local files = require("game.files")
local hogline = require("hogline")

local modes = {}

modes.DEFAULT = "hammer"
modes.MOST_ENDS, modes.MOST_SCENARIOS = 99, 9

---@class Scenario
---@field name string
---@field stones? hogline.Stone[] in play at the start
---@field lastStone? hogline.Team throws the last stone of an end, and that is the whole game

---See docs/mods.md.
---@class Mode
---@field title? string
---@field description? string
---@field ice string
---@field ends integer
---@field stonesPerTeam integer
---@field opponent string
---@field weightControl "hold"|"pingpong"
---@field barSeconds number
---@field camera "fixed"|"framing"
---@field iceSpeed number
---@field runError number
---@field broomError number
---@field lastStoneDraw? boolean
---@field protectedStones? integer
---@field noTick? boolean
---@field runOutOfStones? boolean
---@field hogToHog? boolean
---@field scenarios? Scenario[]

---Returns the value as it is to be kept, or raises an error.
---@alias Checker fun(value: any, name: string): any

---@param name string
---@param expected string
---@param value any
local function refuse(name, expected, value)
  local got = type(value) == "table" and "a table"
    or type(value) == "string" and '"' .. value .. '"'
    or tostring(value)
  error(("%s must be %s, got %s"):format(name, expected, got), 0)
end

---@param min number
---@param max number
---@param whole? boolean
---@return Checker
local function number(min, max, whole)
  return function(value, name)
    local fits = type(value) == "number"
      and value >= min
      and value <= max
      and (not whole or math.tointeger(value))
    if not fits then
      refuse(name, ("a %snumber from %g to %g"):format(whole and "whole " or "", min, max), value)
    end
    return whole and math.tointeger(value) or value
  end
end

---@param first string
---@param second string
---@return Checker
local function either(first, second)
  return function(value, name)
    local choice = type(value) == "string" and value:lower()
    return (choice == first or choice == second) and choice
      or refuse(name, ('"%s" or "%s"'):format(first, second), value)
  end
end

---@type Checker
local function text(value, name)
  return type(value) == "string" and #value <= 1000 and value
    or refuse(name, "text in quotes, of up to 1000 bytes", value)
end

---@type Checker
local function switch(value, name)
  if type(value) ~= "boolean" then refuse(name, "true or false", value) end
  return value
end

---@param value any
---@param name string
---@param fields { [1]: string, [2]: Checker, required?: boolean }[]
---@return table
local function record(value, name, fields)
  local names, kept = {}, {}
  for i, field in ipairs(fields) do
    names[i] = field[1]
  end
  local known, problem = pcall(core.checkOptions, value, names)
  if not known then error(name .. tostring(problem):gsub("^options", ""), 0) end
  for _, field in ipairs(fields) do
    local prefix = name == "a mode" and "" or name .. "."
    if value[field[1]] ~= nil or field.required then
      kept[field[1]] = field[2](value[field[1]], prefix .. field[1])
    end
  end
  return kept
end

---@type Checker
local function stones(value, name)
  local ok, sheet = pcall(hogline.createSheet, { stones = value })
  if not ok then error(name:gsub("stones$", "") .. tostring(sheet), 0) end
  return (sheet:forecast())
end

local SCENARIO = {
  { "name", text, required = true },
  { "stones", stones },
  { "lastStone", either("red", "yellow") },
}

---@type Checker
local function scenarios(value, name)
  if type(value) ~= "table" or #value < 1 or #value > modes.MOST_SCENARIOS then
    refuse(name, ("a list of 1 to %d scenarios"):format(modes.MOST_SCENARIOS), value)
  end
  local kept = {}
  for i = 1, #value do
    kept[i] = record(value[i] or {}, ("%s[%d]"):format(name, i), SCENARIO)
  end
  return kept
end

local FIELDS = {
  { "title", text },
  { "description", text },
  { "ice", text },
  { "ends", number(1, modes.MOST_ENDS, true) },
  { "stonesPerTeam", number(1, 8, true) },
  { "opponent", text },
  { "weightControl", either("hold", "pingpong") },
  { "barSeconds", number(0.5, 30) },
  { "camera", either("fixed", "framing") },
  { "iceSpeed", number(0.25, 20) },
  { "runError", number(0, 3) },
  { "broomError", number(0, 1) },
  { "lastStoneDraw", switch },
  { "protectedStones", number(0, 16, true) },
  { "noTick", switch },
  { "runOutOfStones", switch },
  { "hogToHog", switch },
  { "scenarios", scenarios },
}

---@param mode Mode
local function checkRoom(mode)
  for i, scenario in ipairs(mode.scenarios or {}) do
    local total = #(scenario.stones or {}) + (scenario.lastStone and 1 or 2 * mode.stonesPerTeam)
    if total > hogline.SHEET.maxStones then
      error(
        ("scenarios[%d] needs %d stones in all, and the limit is %d"):format(
          i,
          total,
          hogline.SHEET.maxStones
        ),
        0
      )
    end
  end
end

---@param name any
---@return table
local function bundled(name)
  local path = ("%s/scripts/modes/%s.lua"):format(files.home, tostring(name):lower())
  if not (tostring(name):match("^%a+$") and files.kind(path)) then
    refuse("base", "the name of a bundled mode", name)
  end
  return files.readData(path)
end

---@param data table
---@return table
local function withDefaults(data)
  local merged = {}
  for _, layer in ipairs({ bundled(modes.DEFAULT), bundled(data.base or modes.DEFAULT), data }) do
    merged.title, merged.description = nil, nil
    for name, value in pairs(layer) do
      merged[name] = value
    end
  end
  merged.base = nil
  return merged
end

---@param path string
---@return Mode
function modes.read(path)
  local data = files.readData(path)
  local ok, mode = pcall(function()
    local checked = record(withDefaults(data), "a mode", FIELDS)
    checkRoom(checked)
    return checked
  end)
  return ok and mode or error(files.blameField(path, tostring(mode)), 0)
end

return modes
