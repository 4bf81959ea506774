-- Ices as plain tables of knobs, and the files that hold them.
local KNOBS = require("match.knobs")
local files = require("base.files")
local hogline = require("hogline")
local json = require("base.json")
local library = require("store.library")

local ices = {}

-- A table of knobs is replaced, never changed, so its ice need be built only once.
local built = setmetatable({}, { __mode = "k" })

---@param knobs hogline.Knobs
---@return hogline.Ice
function ices.build(knobs)
  built[knobs] = built[knobs] or hogline.ice(knobs)
  return built[knobs]
end

---@param base hogline.Knobs|string|nil
---@param changes table
---@return hogline.Knobs? knobs all of them
---@return string? problem
function ices.change(base, changes)
  local ok, ice = pcall(hogline.ice, base, changes)
  if not ok then return nil, (tostring(ice):gsub("^ice%.", ""):gsub("^ice has", "there is")) end
  local knobs = ice:knobs()
  built[knobs] = ice
  return knobs
end

---@param path string
---@return hogline.Knobs
function ices.read(path)
  local data = files.readData(path)
  local base = data.base
  data.base = nil
  local knobs, problem = ices.change(base, data)
  return knobs or error(files.blameField(path, tostring(problem)), 0)
end

---@param typed string
---@return string
local function knobCalled(typed)
  for _, knob in ipairs(KNOBS) do
    if knob.name:lower() == typed:lower() then return knob.name end
  end
  for _, knob in ipairs(KNOBS) do
    if knob.label:lower():gsub(" ", "") == typed:lower():gsub("[ _-]", "") then
      error(('--set: the slider "%s" is the knob "%s"'):format(knob.label, knob.name), 0)
    end
  end
  return typed
end

---Applies settings such as "curl=0.03".
---@param knobs hogline.Knobs
---@param settings string[]
---@return hogline.Knobs
function ices.withSettings(knobs, settings)
  local changes = {}
  for _, setting in ipairs(settings) do
    local name, value = setting:match("^%s*([^=]-)%s*=%s*(.-)%s*$")
    if not name then
      error(("--set takes KNOB=VALUE, as in curl=0.03, got %q"):format(setting), 0)
    end
    local percent = tonumber(value:match("^(.*)%%$") or "")
    changes[knobCalled(name)] = percent and percent / 100 or tonumber(value) or value:lower()
  end
  local changed, problem = ices.change(knobs, changes)
  return changed or error("--set: " .. problem, 0)
end

---@param knobs hogline.Knobs
---@param base hogline.Knobs
---@return table? those that are not as in the base, if any
function ices.difference(knobs, base)
  local changes = {}
  for _, knob in ipairs(KNOBS) do
    if knobs[knob.name] ~= base[knob.name] then changes[knob.name] = knobs[knob.name] end
  end
  return next(changes) and changes or nil
end

---@param a hogline.Knobs
---@param b hogline.Knobs
---@return boolean
function ices.same(a, b) return ices.difference(a, b) == nil end

---@param value number|string
---@return string
local function literal(value)
  return type(value) == "string" and ("%q"):format(value) or json.number(value --[[@as number]])
end

---@param name string
---@param knobs hogline.Knobs
---@return string
local function fileText(name, knobs)
  local lines = {
    ("-- Play on this ice with: hogline --ice %s"):format(name),
    "-- Save this file during a game, and the ice changes from the next stone.",
    "return {",
    ("  format = %d,"):format(files.FORMAT),
  }
  for _, knob in ipairs(KNOBS) do
    local allowed = knob.choices and table.concat(knob.choices, " or ")
      or ("%g to %g"):format(knob.min, knob.max)
    lines[#lines + 1] = ("  %-27s -- %s (%s)"):format(
      ("%s = %s,"):format(knob.name, literal(knobs[knob.name])),
      knob.help,
      allowed
    )
  end
  return table.concat(lines, "\n") .. "\n}\n"
end

---Saves among the user's own ices.
---@param name string
---@param knobs hogline.Knobs
---@return Entry
function ices.save(name, knobs)
  library.checkNewName(name)
  local entry = library.named("ice", name)
    or { name = name, path = ("%s/%s.lua"):format(library.userFolder("ice"), name), bundled = false }
  if entry.bundled then
    error(('"%s" is a bundled ice: choose another name'):format(entry.name), 0)
  end
  files.write(entry.path, fileText(entry.name, knobs))
  return entry
end

return ices
