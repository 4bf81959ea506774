-- Ices in files, and on the command line.
local KNOBS = require("match.knobs")
local datafile = require("base.datafile")
local errors = require("base.errors")
local strings = require("base.strings")
local fail = require("base.errors").fail
local files = require("base.files")
local formats = require("store.formats")
local ices = require("match.ices")
local library = require("base.library")
local presets = require("hogline.presets")
local shape = require("base.shape")
local tables = require("base.tables")

local icefiles = {}

local BASES = {}
for i, preset in ipairs(presets) do
  BASES[i] = preset.name
end
local BASE = shape.oneOf(table.unpack(BASES))

---@generic T
---@param value T
---@return T
local function lowered(value) return type(value) == "string" and value:lower() or value end

---@param path string
---@return hogline.Knobs
function icefiles.read(path)
  return datafile.read(path, function(data)
    local changes = tables.copy(data, { base = false, sweepUnit = lowered(data.sweepUnit) })
    return ices.change(
      type(data.base) == "string" and BASE(data.base, "base") or data.base,
      changes
    )
  end, function(data) return formats.upgradeTyped("ice", data) end)
end

---@param typed string
---@return string
local function knobCalled(typed)
  for _, knob in ipairs(KNOBS) do
    if knob.name:lower() == typed:lower() then return knob.name end
  end
  for _, knob in ipairs(KNOBS) do
    if knob.label:lower():gsub(" ", "") == typed:lower():gsub("[ _-]", "") then
      fail('--set: the slider "%s" is the knob "%s"', knob.label, knob.name)
    end
  end
  return typed
end

---Applies settings such as "curl=0.03".
---@param knobs hogline.Knobs
---@param settings? string[]
---@return hogline.Knobs
function icefiles.withSettings(knobs, settings)
  local changes = {}
  for _, setting in ipairs(settings or {}) do
    local name, value = setting:match("^%s*([^=]-)%s*=%s*(.-)%s*$")
    if not name then fail("--set takes KNOB=VALUE, as in curl=0.03, got %q", setting) end
    name = knobCalled(name)
    if changes[name] then fail("--set: the knob %s is set twice", name) end
    local percent = tonumber(value:match("^(.*)%%$") or "")
    changes[name] = percent and percent / 100 or tonumber(value) or value:lower()
  end
  return next(changes) and errors.within({ lead = "--set: " }, ices.change, knobs, changes) or knobs
end

---@param choices { ice?: string, set?: string[] }
---@param default string
---@return hogline.Knobs
---@return Entry
function icefiles.chosen(choices, default)
  local entry = library.find("ice", choices.ice or default)
  return icefiles.withSettings(icefiles.read(entry.path), choices.set), entry
end

---@param name string
---@param knobs hogline.Knobs
---@return string as it is saved
function icefiles.text(name, knobs)
  local lines = {
    ("-- Play on this ice with: hogline --ice %s"):format(strings.quoted(name)),
    "-- Save this file during a game, and the ice changes from the next stone.",
    "return {",
    ("  format = %d,"):format(formats.newest("ice")),
  }
  for _, knob in ipairs(KNOBS) do
    local allowed = knob.choices and table.concat(knob.choices, " or ")
      or ("%g to %g"):format(knob.min, knob.max)
    local setting = ("%s = %s,"):format(knob.name, datafile.literal(knobs[knob.name]))
    lines[#lines + 1] = ("  %-27s -- %s (%s)"):format(setting, knob.help, allowed)
  end
  return table.concat(lines, "\n") .. "\n}\n"
end

---Saves among the user's own ices.
---@param name string
---@param knobs hogline.Knobs
---@param how? { replace?: boolean }
---@return Entry
function icefiles.save(name, knobs, how)
  local entry = library.place("ice", name)
  files.write(entry.path, icefiles.text(entry.name, knobs), how)
  return entry
end

return icefiles
