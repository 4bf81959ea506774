-- Tells what kind of file has been brought in, from what it holds. Code is not run.
local KNOBS = require("match.knobs")
local archive = require("store.archive")
local datafile = require("base.datafile")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local position = require("store.position")
local rulesfile = require("match.rulesfile")
local sandbox = require("base.sandbox")
local source = require("base.source")
local tables = require("base.tables")
local teamfile = require("players.teamfile")

local imports = {}

---@type [Kind, fun(path: string)][]
local READERS = {
  { "ice", icefiles.read },
  { "position", function(path) position.read(path, {}) end },
  { "mode", modes.read },
  { "level", levels.find },
  { "team", function(path) teamfile.read({ name = "", path = path }) end },
}

---@param code string with no comments or strings
---@return boolean whether it sets anything that an ice, a position, a mode, a level or a team has
local function setsKnownField(code)
  local known = { base = true, stones = true, scenarios = true, players = true }
  for _, knob in ipairs(KNOBS) do
    known[knob.name] = true
  end
  for name in pairs(tables.copy(modes.check({}), levels.exact())) do
    known[name] = true
  end
  for name in code:gmatch("([%a_][%w_]*)%s*[=:]") do
    if known[name] then return true end
  end
  return false
end

---@param path string of a helper
---@return string folder from which the user's rules or overlays can require it if they ask to, and otherwise
---every opponent
local function helperFolder(path)
  local asks = "require[%s(]*[\"']" .. library.nameOf(path):gsub("%p", "%%%0") .. "[\"']"
  for _, kind in ipairs({ "rules", "overlay" }) do
    for _, entry in ipairs(library.list(kind)) do
      local text = errors.try(files.read, entry.path, sandbox.LARGEST_SCRIPT) or ""
      if text:find(asks) then return library.userFolder(kind) .. "/lib" end
    end
  end
  return library.userFolder("opponent") .. "/lib"
end

---@param text string Lua
---@param names string[]
---@return boolean whether it has a function of any of these names
local function defines(text, names)
  for _, name in ipairs(names) do
    if text:find("%f[%w]" .. name .. "%s*=") or text:find("function%s+%w*%.?" .. name) then
      return true
    end
  end
  return false
end

---@param path string of Lua
---@return string
local function folderForLua(path)
  local text = files.read(path, sandbox.LARGEST_SCRIPT)
  if text:find("chooseShot") then return library.userFolder("opponent") end
  if defines(text, rulesfile.FUNCTIONS) then return library.userFolder("rules") end
  if defines(text, { "onChange", "onFrame" }) then return library.userFolder("overlay") end
  local problems = {}
  for i, reader in ipairs(READERS) do
    problems[i] = select(2, errors.try(reader[2], path))
    if not problems[i] then return library.userFolder(reader[1]) end
  end

  local code = table.concat(source.bareLines(text), "\n")
  local hasCode = code:find("%f[%w_]function%f[^%w_]") or code:find("%f[%w_]require%f[^%w_]")
  local isMeantAsData = setsKnownField(code) or problems[1].cause:find("did you mean")
  local returnsSomething = code:find("%f[%w_]return%f[^%w_]") and load(text, "=helper", "t")
  if hasCode or (returnsSomething and not isMeantAsData) then return helperFolder(path) end

  datafile.read(path, next, position.upgrade)
  if code:find("%f[%w_]players%s*=") then error(problems[#problems]) end
  -- People mostly pass round ices and positions, so the complaint is about one of those.
  error(problems[text:find("stones") and 2 or 1])
end

---Raises an error for a file that the game could not use.
---@param path string
---@return string folder in which it belongs
function imports.folderFor(path)
  local ending = path:lower():match("%.(%w+)$")
  if ending == "lua" then return folderForLua(path) end
  if ending ~= "json" and ending ~= "dcl2" then
    fail("%s: is not a game (.json or .dcl2), a mod (.lua) or a mod folder (.zip)", path)
  end
  archive.open(path)
  return archive.folder()
end

return imports
