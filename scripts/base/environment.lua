-- What an opponent's code can see. It keeps honest mistakes and casual mischief away from the
-- user's files, but it is not an operating-system jail.
local files = require("base.files")

local guard = require("host.guard")

local environment = {}

local LARGEST_SCRIPT = 16 * 1024 * 1024
local ALLOWED = {
  "assert",
  "collectgarbage",
  "coroutine",
  "error",
  "getmetatable",
  "ipairs",
  "math",
  "next",
  "pairs",
  "pcall",
  "rawequal",
  "rawget",
  "rawlen",
  "rawset",
  "select",
  "setmetatable",
  "string",
  "table",
  "tonumber",
  "tostring",
  "type",
  "utf8",
  "xpcall",
  "_VERSION",
}
local WITHHELD = { debug = true, dofile = true, io = true, loadfile = true, package = true }
local PROVIDED = { hogline = true, skip = true }

---@param name string
local function refuse(name)
  error(name .. " is not available to opponents, which cannot reach files or the system", 3)
end

---@param env table
---@param path string absolute
---@param name? string
---@return any
function environment.run(env, path, name)
  -- The "=" is how host.guard tells the opponent's lines from ours.
  local chunk, reason = load(files.read(path, LARGEST_SCRIPT), "=" .. path, "t", env)
  if not chunk then error(files.blame(reason, path), 0) end
  return (chunk(name, path))
end

---@param folder string
---@param name string
---@param onLook fun(path: string)
---@return string?
local function findHelper(folder, name, onLook)
  if not name:match("^[%w_%- ][%w_%-%. ]*$") then return nil end
  for _, pattern in ipairs({ "%s/%s.lua", "%s/%s/init.lua", "%s/lib/%s.lua", "%s/lib/%s/init.lua" }) do
    local path = pattern:format(folder, (name:gsub("%.", "/")))
    onLook(path)
    if files.kind(path) == "file" then return path end
  end
end

---@param name string
---@return table
local function provide(name)
  local copy = {}
  for key, value in pairs((require(name))) do
    copy[key] = type(value) == "function" and guard.anchored(value) or value
  end
  return copy
end

---Stands in for what a helper forgot to return. A helper that only sets globals never notices.
---@param path string
---@return table
local function nothingFrom(path)
  local function complain() error(path .. " returns nothing: end it with `return` and its table", 2) end
  return setmetatable({}, { __index = complain, __call = complain })
end

---@param name string
---@param folder string
---@return string
local function notFound(name, folder)
  if name:match("%.lua$") then return ('cannot require "%s": leave out the ".lua"'):format(name) end
  return ('cannot require "%s": an opponent may require "hogline", "skip" and its own helpers in %s/lib'):format(
    name,
    folder
  )
end

---@param env table
---@param folder string
---@param onLook fun(path: string)
---@return fun(name: string): any
local function limitedRequire(env, folder, onLook)
  local loaded, loading = {}, {}
  return function(name)
    if type(name) ~= "string" then error("require takes a name in quotes", 2) end
    if PROVIDED[name] then loaded[name] = loaded[name] or provide(name) end
    if loaded[name] == nil then
      local path = findHelper(folder, name, onLook) or error(notFound(name, folder), 2)
      if loading[name] then
        error(('"%s" requires itself, perhaps through another helper'):format(name), 2)
      end
      loading[name] = true
      loaded[name] = environment.run(env, path, name) or nothingFrom(path)
    end
    return loaded[name]
  end
end

---@param folder string that holds the opponent and its helpers
---@param onPrint fun(line: string)
---@param onLook fun(path: string) told of each place where a helper is sought
---@return table
function environment.create(folder, onPrint, onLook)
  local env = {}
  for _, name in ipairs(ALLOWED) do
    env[name] = _G[name]
  end
  env._G = env
  env.require = guard.anchored(limitedRequire(env, folder, onLook))
  env.os = setmetatable(
    { clock = os.clock },
    { __index = function(_, name) refuse("os." .. tostring(name)) end }
  )
  function env.load(text, _, _, ...)
    return load(text, "=(load)", "t", select("#", ...) > 0 and ... or env)
  end
  function env.print(...)
    local parts = table.pack(...)
    for i = 1, parts.n do
      parts[i] = tostring(parts[i])
    end
    onPrint(table.concat(parts, "  "))
  end
  return setmetatable(env, {
    __index = function(_, name)
      if WITHHELD[name] then refuse(name) end
    end,
  })
end

return environment
