-- An opponent's own knobs, which set its style of play.
local json = require("base.json")
local clamp = require("base.numbers").clamp
local errors = require("base.errors")
local fail = require("base.errors").fail
local library = require("base.library")
local shape = require("base.shape")
local strings = require("base.strings")
local tables = require("base.tables")

local knobs = {}

local MOST, LARGEST = 64, 1e9

---@alias OpponentKnob { [1]: number, min?: number, max?: number, help?: string, tune?: boolean }

---A knob as its opponent declared it.
---@class Declared
---@field name string
---@field default number
---@field min number
---@field max number
---@field help? string
---@field tune? boolean false to be tuned only when it is named

local NUMBER = shape.number(-LARGEST, LARGEST)
knobs.SET = shape.map(NUMBER)
knobs.DECLARED = shape.list(
  shape.whole({
    { "name", shape.label },
    { "default", NUMBER },
    { "min", NUMBER },
    { "max", NUMBER },
    { "help", shape.label, required = false },
    { "tune", shape.switch, required = false },
  }),
  0,
  MOST
)

---@param value unknown
---@param otherwise? number
---@return number?
local function usable(value, otherwise)
  return type(value) == "number" and math.abs(value) <= LARGEST and value or otherwise
end

---A released opponent may use the name `knobs` for anything, so what is not a knob is passed over.
---@param given unknown what the opponent's file gave
---@return Declared[] by name
function knobs.declared(given)
  local list = {}
  for name, knob in pairs(type(given) == "table" and given or {}) do
    local isNamed = type(name) == "string" and #name <= 60 and name:find("^[%a_][%w_]*$")
    if isNamed and type(knob) == "table" and usable(knob[1]) then
      local min, max = usable(knob.min, -LARGEST), usable(knob.max, LARGEST)
      local help = type(knob.help) == "string" and strings.tidy(knob.help, 120) or nil
      table.insert(list, { name = name, default = knob[1], min = min, max = max, help = help })
      if knob.tune == false then list[#list].tune = false end
    end
  end
  table.sort(list, function(a, b) return a.name < b.name end)
  return { table.unpack(list, 1, math.min(#list, MOST)) }
end

---@param name unknown
---@param knob unknown
---@return string?
local function mistakeIn(name, knob)
  local form = "must be like { 0.5, min = 0, max = 1 }, with its default first"
  if not (type(name) == "string" and name:find("^[%a_][%w_]*$")) then
    return "needs a name, as a variable has"
  end
  if type(knob) ~= "table" or not usable(knob[1]) then return form end
  for field, value in pairs(knob) do
    local isBound = (field == "min" or field == "max") and usable(value)
    if not (isBound or field == 1 or field == "help" or field == "tune") then return form end
  end
  if knob[1] < (knob.min or -LARGEST) or knob[1] > (knob.max or LARGEST) then
    return "must have its default between its min and its max"
  end
end

---@param given unknown what the opponent's file gave
---@return string? warning which cannot be a fault, for the sake of those same opponents
function knobs.warning(given)
  local warnings = {}
  for name, knob in pairs(type(given) == "table" and given or {}) do
    local mistake = mistakeIn(name, knob)
    warnings[#warnings + 1] = mistake and ("its knob %s %s"):format(name, mistake)
  end
  table.sort(warnings)
  return warnings[1]
end

---Only such a knob can be a slider, or be tuned.
---@param knob Declared
---@return boolean
function knobs.hasRange(knob)
  return -LARGEST < knob.min and knob.min < knob.max and knob.max < LARGEST
end

---A range may have been edited since a knob was set.
---@param declared Declared[]
---@param set? table<string, number>
---@return table<string, number>
function knobs.values(declared, set)
  local values = {}
  for _, knob in ipairs(declared) do
    values[knob.name] = clamp(set and set[knob.name] or knob.default, knob.min, knob.max)
  end
  return values
end

---@param declared Declared[]
---@param typed string in any letter case
---@param owner string
---@return Declared
function knobs.find(declared, typed, owner)
  local found, listed = tables.find(declared, "name", typed), {}
  for i, knob in ipairs(declared) do
    found = found or knob.name:lower() == typed:lower() and knob or nil
    listed[i] = knob.name
      .. (knobs.hasRange(knob) and (" (%g to %g)"):format(knob.min, knob.max) or "")
  end
  if found then return found end
  if listed[1] then
    fail('%s has no knob "%s": choose from %s', owner, typed, table.concat(listed, ", "))
  end
  local example = "knobs = { %s = { 0.5, min = 0, max = 1 } }"
  return fail("%s has no knobs. One is declared beside chooseShot, as " .. example, owner, typed)
end

---@param declared Declared[]
---@param set table<string, number> as typed
---@param owner string
---@return table<string, number> by their own names
function knobs.checked(declared, set, owner)
  local checked = {}
  for _, typed in ipairs(tables.keys(set)) do
    local knob = knobs.find(declared, typed, owner)
    local name = ("%s's knob %s"):format(owner, knob.name)
    if checked[knob.name] then fail("%s is set twice", name) end
    checked[knob.name] = shape.number(knob.min, knob.max)(set[typed], name)
  end
  return checked
end

---@param text string such as ",bold=0.8,hits=1", which follows a name
---@return table<string, number>? unless there are none
function knobs.parse(text)
  if text:find("=%s*[+-]?%d+,%d") then
    fail('"%s" has a decimal comma: write 0.8, and not 0,8', text:sub(2))
  end
  local set = {}
  for setting in text:gmatch(",%s*([^,%s][^,]*)") do
    local name, value = setting:match("^([%w_]+)%s*=%s*(.-)%s*$")
    if not name then fail('a knob is set as in ada,bold=0.8, but this has "%s"', setting) end
    if set[name] then fail("the knob %s is set twice", name) end
    set[name] = tonumber(value) or fail('the knob %s must be a number, got "%s"', name, value)
  end
  return next(set) and set or nil
end

---Reads a name or a path, and any knobs after it. A file's own name may have a comma in it.
---@param kind Kind
---@param choice string
---@return Entry
---@return table<string, number>? knobs
function knobs.withFile(kind, choice)
  for comma in (choice .. ","):reverse():gmatch("(),") do
    local last = #choice + 1 - comma
    local name = choice:sub(1, last)
    local entry = errors.try(library.find, kind, (name:gsub("%s+$", "")))
      or errors.try(library.find, kind, name)
    if entry then return entry, knobs.parse(choice:sub(last + 1)) end
  end
  return library.find(kind, (choice:gsub(",%s*[%w_]+%s*=.*", "")))
end

---@param set? table<string, number>
---@return string that `knobs.parse` reads
function knobs.text(set)
  local text = ""
  for _, name in ipairs(tables.keys(set or {})) do
    text = ("%s,%s=%s"):format(text, name, json.number(assert(set)[name]))
  end
  return text
end

return knobs
