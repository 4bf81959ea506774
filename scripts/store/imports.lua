-- Tells what kind of file has been brought in, from what it holds. An opponent or rules are not run.
local archive = require("store.archive")
local datafile = require("base.datafile")
local environment = require("base.environment")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local levels = require("store.levels")
local library = require("store.library")
local modes = require("store.modes")
local position = require("store.position")
local sandbox = require("match.sandbox")

local imports = {}

---@type [Kind, fun(path: string)][]
local READERS = {
  { "ice", icefiles.read },
  { "position", function(path) position.read(path, {}) end },
  { "mode", modes.read },
  { "level", levels.find },
}

---@param path string of Lua
---@return Kind
local function kindOf(path)
  local text = files.read(path, environment.LARGEST_SCRIPT)
  if text:find("chooseShot") then return "opponent" end
  for _, name in ipairs(sandbox.FUNCTIONS) do
    if text:find("%f[%w]" .. name .. "%s*=") or text:find("function%s+%w*%.?" .. name) then
      return "rules"
    end
  end
  datafile.read(path, next, position.NEWEST_FORMAT)
  local problems = {}
  for i, reader in ipairs(READERS) do
    problems[i] = select(2, errors.try(reader[2], path))
    if not problems[i] then return reader[1] end
  end
  -- People mostly pass round ices and positions, so the complaint is about one of those.
  error(problems[text:find("stones") and 2 or 1])
end

---Raises an error for a file that the game could not use.
---@param path string
---@return string folder in which it belongs
function imports.folderFor(path)
  local ending = path:lower():match("%.(%w+)$")
  if ending == "lua" then return library.userFolder(kindOf(path)) end
  if ending ~= "json" and ending ~= "dcl2" then
    fail("%s: is not a game (.json or .dcl2), a mod (.lua) or a mod folder (.zip)", path)
  end
  archive.open(path)
  return archive.folder()
end

return imports
