-- Reads and checks a level file. What it leaves out is as in its base, and then as in exact.
local datafile = require("base.datafile")
local library = require("base.library")
local shape = require("base.shape")
local strings = require("base.strings")

local levels = {}

-- Games are played at the first. The second is for studying shots, and is what other levels build on.
levels.DEFAULT = "league"
levels.EXACT = "exact"

---How much is uncertain. See docs/mods.md.
---@class Level
---@field name string
---@field title? string
---@field description? string
---@field weightError number
---@field lineError number
---@field badShare number
---@field badScale number
---@field badLine number
---@field peelWeight number
---@field peelLine number
---@field withoutBroom number
---@field practised number
---@field topSpeed? number
---@field timedThrowsMissLine boolean
---@field weightDoubt number
---@field lineDoubt number
---@field drawForHammer boolean
---@field iceSpread number
---@field iceDrift number
---@field stopwatch number

local LEVEL = shape.record({
  { "name", shape.label },
  { "title", shape.label },
  { "description", shape.label },
  { "weightError", shape.number(0, 10) },
  { "lineError", shape.number(0, 10) },
  { "badShare", shape.number(0, 0.5) },
  { "badScale", shape.number(1, 10) },
  { "badLine", shape.number(1, 5) },
  { "peelWeight", shape.number(1, 5) },
  { "peelLine", shape.number(1, 5) },
  { "withoutBroom", shape.number(1, 5) },
  { "practised", shape.number(0, 1) },
  { "topSpeed", shape.number(1, 5) },
  { "timedThrowsMissLine", shape.switch },
  { "weightDoubt", shape.number(0, 3) },
  { "lineDoubt", shape.number(0, 1) },
  { "drawForHammer", shape.switch },
  { "iceSpread", shape.number(0, 0.05) },
  { "iceDrift", shape.number(0, 0.02) },
  { "stopwatch", shape.number(0, 2) },
})

---@param data unknown
---@param name? string
---@return Level
function levels.check(data, name)
  name = name or "a level"
  return LEVEL(library.overBase("level", levels.EXACT, shape.table(data, name)), name)
end

---@param entry Entry
---@return Level
local function read(entry)
  local level = datafile.read(entry.path, levels.check)
  level.name = strings.tidy(entry.name, 60)
  return level
end

---@param given string a name or a path
---@return Level
---@return Entry file
function levels.find(given)
  local entry = library.find("level", given)
  return read(entry), entry
end

---The game's own, whatever the user has under that name.
---@return Level
function levels.exact() return read(library.bundled("level", levels.EXACT)) end

---@param mode Mode
---@return string the level at which it is played, unless another is chosen
function levels.defaultFor(mode)
  -- Digital Curling's terms say how far a throw misses, and a level would add to that.
  return mode.level or mode.digitalThrows and levels.EXACT or levels.DEFAULT
end

---A record replays from the level that it began with, so a game keeps what its ice and its first hammer
---depend on.
---@param level Level of a game that has begun
---@param path string
---@return Level
function levels.reread(level, path)
  local newer = levels.find(path)
  for _, name in ipairs({ "drawForHammer", "iceSpread", "iceDrift", "stopwatch" }) do
    newer[name] = level[name]
  end
  return newer
end

return levels
