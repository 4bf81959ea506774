-- What a stranger's code can see, be it an opponent or rules. It keeps honest mistakes and casual
-- mischief away from the user's files, but it is not an operating-system jail.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local guard = require("host.guard")
local source = require("base.source")
local tables = require("base.tables")

local environment = {}

environment.LARGEST_SCRIPT = 16 * 1024 * 1024
local BASICS = [[assert error ipairs next pairs pcall rawequal rawget rawlen rawset select
  setmetatable tonumber tostring type _VERSION]]

---@class Environment
---@field whom string "opponents" or "rules"
---@field main string the file, beside which are its helpers
---@field globals table<string, unknown> beyond the basic functions
---@field provide fun(name: string): table? the game's own module of that name
---@field provided string what those are, in words
---@field source fun(path: string): string? the file's text, if there is such a file
---@field print fun(line: string)

---@param self Environment
---@param path string absolute
---@param name? string
---@param isOurs? boolean an error in it is blamed on whoever called it
---@return unknown what the file returns
function environment.run(self, path, name, isOurs)
  local text = self.source(path) or files.read(path, environment.LARGEST_SCRIPT)
  -- The "=" is how host.guard tells the stranger's lines from ours.
  return (source.compile(text, (isOurs and "@" or "=") .. path, self.globals, path)(name, path))
end

---A copy of one of the game's modules, whose functions keep a caller's line even in a tail call.
---@param module table
---@return table
function environment.lend(module)
  local copy = tables.deepCopy(module)
  for key, value in pairs(copy) do
    if type(value) == "function" then copy[key] = guard.anchored(value) end
  end
  return copy
end

---@param self Environment
---@param name string
---@return string path
local function findHelper(self, name)
  local folder = self.main:match("^(.*)/")
  -- One that is a folder shares a lib with those beside it.
  local places =
    { folder, folder .. "/lib", self.main:find("/init%.lua$") and folder .. "/../lib" or nil }
  if not name:find("^%.") and not name:find("[/%c]") then
    for _, place in ipairs(places) do
      for _, ending in ipairs({ ".lua", "/init.lua" }) do
        local path = place .. "/" .. name:gsub("%.", "/") .. ending
        if self.source(path) then return path end
      end
    end
  end
  local advice = name:match("%.lua$") and 'leave out the ".lua"'
    or ("%s may require %s and helpers in %s/lib"):format(self.whom, self.provided, folder)
  return fail('cannot require "%s": %s', name, advice)
end

---Stands in for what a helper forgot to return. A helper that only sets globals never notices.
---@param path string
---@return table
local function nothingFrom(path)
  local function complain() fail("%s returns nothing: end it with `return` and its table", path) end
  return setmetatable({}, { __index = complain, __call = complain })
end

---@param self Environment
---@return fun(name: string): unknown
local function limitedRequire(self)
  local loaded, loading = {}, {}
  return function(name)
    if type(name) ~= "string" then fail("require takes a name in quotes") end
    loaded[name] = loaded[name] or self.provide(name)
    if loaded[name] then return loaded[name] end
    local path = findHelper(self, name)
    if loading[name] then fail('"%s" requires itself, perhaps through another helper', name) end
    loading[name] = true
    loaded[name] = environment.run(self, path, name) or nothingFrom(path)
    return loaded[name]
  end
end

---@param self Environment whose globals gain the basic functions, `require`, `print` and `os.clock`
---@return Environment
function environment.new(self)
  local globals = self.globals
  local function refuse(name)
    fail("%s is not available to %s, which cannot reach files or the system", name, self.whom)
  end
  for name in BASICS:gmatch("%S+") do
    globals[name] = globals[name] or _G[name]
  end
  globals._G, globals.require = globals, guard.anchored(limitedRequire(self))
  globals.os = setmetatable({ clock = os.clock }, {
    __index = function(_, name) refuse("os." .. tostring(name)) end,
  })
  function globals.print(...)
    local parts = table.pack(...)
    for i = 1, parts.n do
      parts[i] = tostring(parts[i])
    end
    self.print(table.concat(parts, "  "))
  end
  setmetatable(globals, {
    __index = function(_, name)
      if name ~= "arg" and name ~= "warn" and rawget(_G, name) then refuse(name) end
    end,
  })
  return self
end

---@param culprit function
---@param path string to blame instead, if the function is one of ours
---@return { file: string, line: integer } where it begins
function environment.placeOf(culprit, path)
  local info = debug.getinfo(culprit, "S")
  if info.source:sub(1, 2) ~= "=/" then return { file = path, line = 1 } end
  return { file = info.source:sub(2), line = info.linedefined }
end

---Points an error at the stranger's own line, even when it arose inside a library.
---@param thread thread that raised it
---@param raised unknown
---@param path string the stranger's main file
---@param megabytes integer
---@return Problem
local function blame(thread, raised, path, megabytes)
  local problem, file, line = errors.of(raised), guard.culprit(thread)
  if raised == "not enough memory" then
    problem.cause = ("ran out of memory (the limit is %d MB)"):format(megabytes)
    problem.isLimit = true
  end
  if problem == raised and problem.file then return problem end
  local library = problem.file and problem.file:match("ai/lib/(%a+/%w+%.lua)$")
    or problem.file and problem.file:match("scripts/(rules/[%w/-]+%.lua)$")
  if library and file and file:sub(-#library) ~= library then
    problem.cause = ("%s (in %s:%d)"):format(problem.cause, library, problem.line)
  end
  problem.file, problem.line = file or problem.file or path, line or problem.line
  return problem
end

---Runs the stranger's code on a thread of its own, whose stack outlives any error.
---@param thread thread
---@param path string the stranger's main file
---@param megabytes integer
---@param inUse integer bytes that do not count against those
---@return unknown answer
---@return Problem?
function environment.resume(thread, path, megabytes, inUse)
  guard.limitMemory(inUse + (megabytes << 20))
  local ok, answer = coroutine.resume(thread)
  guard.limitMemory(math.maxinteger)
  if ok and coroutine.status(thread) == "dead" then return answer end
  return nil,
    blame(thread, ok and "yielded outside any coroutine of its own" or answer, path, megabytes)
end

return environment
