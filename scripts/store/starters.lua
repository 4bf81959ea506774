-- Working files for a modder to begin from.
local environment = require("base.environment")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local library = require("store.library")
local lineup = require("store.lineup")

local starters = {}

local NOUNS = { opponent = "an opponent", rules = "a rules file", ice = "an ice" }

---@return { kind: Kind, from?: string }[]
function starters.list()
  local list = { { kind = "opponent" }, { kind = "rules" } }
  for _, kind in ipairs({ "opponent", "ice" }) do
    for _, name in ipairs(library.bundledNames(kind)) do
      table.insert(list, { kind = kind, from = name })
    end
  end
  return list
end

---@param kind "opponent"|"rules"|"ice"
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
  local source = from and library.bundled(kind, from).path
    or ("%s/assets/new_%s.lua"):format(files.home, kind)
  if kind == "ice" then return icefiles.save(name, icefiles.read(source)).path end
  local path = library.place(kind, name).path
  files.write(path, files.read(source, environment.LARGEST_SCRIPT))
  return path
end

return starters
