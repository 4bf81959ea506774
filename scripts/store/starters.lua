-- Working files for a modder to begin from.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local library = require("base.library")
local platform = require("base.platform")
local roster = require("players.roster")
local sandbox = require("base.sandbox")

local starters = {}

local NOUNS = {
  opponent = "an opponent",
  rules = "a rules file",
  ice = "an ice",
  overlay = "an overlay",
  team = "a team",
}

-- The folders of ai/lib that a copy takes with it, so that all of it can be edited.
local PARTS = { champion = { "champion", "search", "sweepers" } }

---@return { kind: Kind, from?: string }[]
function starters.list()
  local list =
    { { kind = "opponent" }, { kind = "team" }, { kind = "rules" }, { kind = "overlay" } }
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
  local text = files.read(source, sandbox.LARGEST_SCRIPT)
  -- A copy of a team has its own name, and has yet to earn a rating.
  if kind == "team" then return (text:gsub("  title = .-\n", ""):gsub("  rating = .-\n", "")) end
  return text
end

---@param folder string
---@param parts string[]
local function copyParts(folder, parts)
  if files.kind(folder) then fail("%s is in the way: choose another name", folder) end
  for _, part in ipairs(parts) do
    local source = ("%s/ai/lib/%s/"):format(files.home, part)
    for _, name in ipairs(platform.list(source)) do
      local text = files.read(source .. name, sandbox.LARGEST_SCRIPT)
      files.write(("%s/lib/%s/%s"):format(folder, part, name), text)
    end
  end
end

---@param path string of one of the user's files
---@return boolean whether it is a starter just as it was written, and so holds nobody's work
function starters.isUntouched(path)
  local kind, name = library.identify(path)
  local text = errors.try(files.read, path, sandbox.LARGEST_SCRIPT)
  local part = kind == "opponent" and path:match("/lib/(%a+/[%a-]+%.lua)$")
  if part and text then
    return text == errors.try(files.read, files.home .. "/ai/lib/" .. part, sandbox.LARGEST_SCRIPT)
  end
  for _, starter in ipairs(starters.list()) do
    if starter.kind == kind and textOf(starter.kind, name, starter.from) == text then
      return true
    end
  end
  return false
end

---@param kind "opponent"|"team"|"rules"|"ice"|"overlay"
---@param name string
---@param from? string a bundled one to copy. Without it, a short one is written.
---@return string path
function starters.write(kind, name, from)
  name = name:gsub("%.lua$", "")
  if name:lower() == roster.HUMAN then
    fail('"human" means a person playing: choose another name')
  end
  local taken = library.named(kind, name)
  if taken then
    fail('there is already %s named "%s", at %s', NOUNS[kind], taken.name, taken.path)
  end
  local entry = library.place(kind, name)
  if kind == "opponent" and PARTS[from] then
    local folder = entry.path:gsub("%.lua$", "")
    copyParts(folder, PARTS[from])
    -- This comes last, so that the opponent is offered only once it is whole.
    entry.path = folder .. "/init.lua"
  end
  files.write(entry.path, textOf(kind, entry.name, from))
  return entry.path
end

return starters
