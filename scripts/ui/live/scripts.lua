-- Loads every script afresh. Nothing is merged into old tables, so a deleted function is really
-- gone, and the code that is running stays whole until the new code has loaded.
local fail = require("base.errors").fail
local files = require("base.files")
local watch = require("ui.live.watch")

local scripts = {}

scripts.FOLDER = files.home .. "/scripts"
local LARGEST_SCRIPT = 1024 * 1024

---Compiles each file, so that even one which nothing requires yet has its mistakes shown.
---@return table<string, { path: string, chunk: function }> by module name
local function compileAll()
  local modules = {}
  for _, path in ipairs(watch.luaFiles({ scripts.FOLDER })) do
    local relative = path:sub(#scripts.FOLDER + 2)
    local chunk, reason = load(files.read(path, LARGEST_SCRIPT), "@scripts/" .. relative, "t")
    if not chunk then error(reason, 0) end
    modules[relative:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")] =
      { path = "scripts/" .. relative, chunk = chunk }
  end
  return modules
end

---@param name string
---@return boolean
local function isOurs(name)
  return name ~= "hogline.core"
    and files.kind(scripts.FOLDER .. "/" .. name:match("^[^.]+")) == "directory"
end

---@param modules table<string, { path: string, chunk: function }>
---@return fun(name: string): function|string
local function searcherFor(modules)
  return function(name)
    local module = modules[name]
    if not isOurs(name) then return "not one of the game's scripts" end
    if not module then fail("scripts/%s.lua is missing", (name:gsub("%.", "/"))) end
    return function()
      local value = module.chunk(name)
      if type(value) ~= "table" and type(value) ~= "function" then
        error(module.path .. ":1: must return a table (is it only half saved?)", 0)
      end
      return value
    end
  end
end

---Raises an error, and leaves the registry as it was, if anything fails to load.
---@param root string the module to return
---@return table
function scripts.reload(root)
  local searcher, before = searcherFor(compileAll()), {}
  for name, module in pairs(package.loaded) do
    if isOurs(name) then
      before[name], package.loaded[name] = module, nil
    end
  end
  table.insert(package.searchers, 1, searcher)
  local ok, fresh = pcall(require, root)
  table.remove(package.searchers, 1)
  if ok then return fresh end
  for name in pairs(package.loaded) do
    if isOurs(name) then package.loaded[name] = nil end
  end
  for name, module in pairs(before) do
    package.loaded[name] = module
  end
  error(fresh, 0)
end

return scripts
