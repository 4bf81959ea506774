-- Working files for a modder to begin from.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local library = require("base.library")
local lineup = require("players.lineup")
local sandbox = require("base.sandbox")

local starters = {}

local NOUNS =
  { opponent = "an opponent", rules = "a rules file", ice = "an ice", overlay = "an overlay" }

---@return { kind: Kind, from?: string }[]
function starters.list()
  local list = { { kind = "opponent" }, { kind = "rules" }, { kind = "overlay" } }
  for _, kind in ipairs({ "opponent", "ice", "overlay" }) do
    for _, name in ipairs(library.bundledNames(kind)) do
      table.insert(list, { kind = kind, from = name })
    end
  end
  return list
end

---@param kind Kind
---@param name string
---@param from? string
---@return string
local function textOf(kind, name, from)
  local source = ("%s/assets/new_%s.lua"):format(files.home, kind)
  if from then source = library.bundled(kind, from).path end
  if kind == "ice" then return icefiles.text(name, icefiles.read(source)) end
  return files.read(source, sandbox.LARGEST_SCRIPT)
end

---@param path string of one of the user's files
---@return boolean whether it is a starter just as it was written, and so holds nobody's work
function starters.isUntouched(path)
  local kind, name = library.identify(path)
  local text = errors.try(files.read, path, sandbox.LARGEST_SCRIPT)
  for _, starter in ipairs(starters.list()) do
    if starter.kind == kind and textOf(starter.kind, name, starter.from) == text then
      return true
    end
  end
  return false
end

---@param kind "opponent"|"rules"|"ice"|"overlay"
---@param name string
---@param from? string a bundled one to copy. Without it, a short one is written.
---@return string path
function starters.write(kind, name, from)
  name = name:gsub("%.lua$", "")
  if name:lower() == lineup.HUMAN then
    fail('"human" means a person playing: choose another name')
  end
  local taken = library.named(kind, name)
  if taken then
    fail('there is already %s named "%s", at %s', NOUNS[kind], taken.name, taken.path)
  end
  local entry = library.place(kind, name)
  files.write(entry.path, textOf(kind, entry.name, from))
  return entry.path
end

return starters
