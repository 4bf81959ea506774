-- Runs a stranger's Lua, be it an opponent, rules, an overlay or a data file: what it can see, how much it may use,
-- and which line is to blame. It keeps honest mistakes and casual mischief away from the user's files, but it is
-- not an operating-system jail.
local chance = require("base.chance")
local core = require("hogline.core")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local guard = require("host.guard")
local hogline = require("hogline")
local limited = require("base.limited")
local source = require("base.source")
local strings = require("base.strings")
local tables = require("base.tables")

local sandbox = {}

sandbox.LARGEST_SCRIPT = 16 * 1024 * 1024
local BASICS = [[assert error ipairs next pairs pcall rawequal rawget rawlen rawset select
  setmetatable tonumber tostring type _VERSION]]

---@class Allowance
---@field main string the stranger's file, beside which are its helpers
---@field megabytes? integer
---@field inUse? integer bytes that do not count against those: all that are in use at the call, if left out
---@field seconds? number of processor time for each call
---@field isAlone? boolean it has a process to itself, which ends when that time is up

---@class Sandbox: Allowance
---@field whom string such as "opponents"
---@field provide fun(name: string): table? the game's own module of that name, besides "hogline"
---@field provided string what those are, in words
---@field globals? table<string, unknown> beyond the basic functions: what a hook can stop, if left out
---@field key? integer[] from which that `math.random` is drawn. The last is a count.
---@field source? fun(path: string): string? the file's text, if there is such a file
---@field sources? table<string, string|false> without that: each file as it was first read, by path
---@field print? fun(line: string)
---@field name? string without that: it prints to the terminal under this name
---@field prints? integer so many more lines

---@param self Sandbox
---@param path string
---@return string? text
function sandbox.source(self, path)
  if self.source then return self.source(path) end
  if self.sources[path] == nil then
    self.sources[path] = files.kind(path) == "file" and files.read(path, 1024 * 1024)
  end
  return self.sources[path] or nil
end

---@param self Sandbox
---@param path string absolute
---@param name? string
---@param isOurs? boolean an error in it is blamed on whoever called it
---@return unknown what the file returns
function sandbox.run(self, path, name, isOurs)
  local text = sandbox.source(self, path) or files.read(path, sandbox.LARGEST_SCRIPT)
  -- The "=" is how host.guard tells the stranger's lines from ours.
  return (source.compile(text, (isOurs and "@" or "=") .. path, self.globals, path)(name, path))
end

---A copy of one of the game's modules, whose functions keep a caller's line even in a tail call.
---@param module table
---@return table
function sandbox.lend(module)
  local copy = tables.deepCopy(module)
  for key, value in pairs(copy) do
    if type(value) == "function" then copy[key] = guard.anchored(value) end
  end
  return copy
end

---@param self Sandbox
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
        if sandbox.source(self, path) then return path end
      end
    end
  end
  local advice = name:match("%.lua$") and 'leave out the ".lua"'
    or ('there is no such helper, and %s may require only "hogline", %s and helpers in %s/lib'):format(
      self.whom,
      self.provided,
      folder
    )
  return fail('cannot require "%s": %s', name, advice)
end

---Stands in for what a helper forgot to return. A helper that only sets globals never notices.
---@param path string
---@return table
local function nothingFrom(path)
  local function complain() fail("%s returns nothing: end it with `return` and its table", path) end
  return setmetatable({}, { __index = complain, __call = complain })
end

---@param self Sandbox
---@return fun(name: string): unknown
local function limitedRequire(self)
  local loaded = { hogline = sandbox.lend(hogline) }
  local loading = {}
  return function(name)
    if type(name) ~= "string" then fail("require takes a name in quotes") end
    loaded[name] = loaded[name] or self.provide(name)
    if loaded[name] then return loaded[name] end
    local path = findHelper(self, name)
    if loading[name] then fail('"%s" requires itself, perhaps through another helper', name) end
    loading[name] = true
    loaded[name] = sandbox.run(self, path, name) or nothingFrom(path)
    return loaded[name]
  end
end

---For code that runs in the game's own process.
---@param self Sandbox
---@return table<string, unknown>
local function stoppableGlobals(self)
  local function random(low, high)
    self.key[#self.key] = self.key[#self.key] + 1
    local draw = chance.uniform(table.unpack(self.key))
    if not low then return draw end
    if not high then return 1 + math.floor(draw * low) end
    return low + math.floor(draw * (high - low + 1))
  end
  return {
    math = tables.copy(math, { random = random, randomseed = false }),
    string = sandbox.lend(limited.string),
    table = sandbox.lend(limited.table),
    utf8 = tables.copy(utf8),
    setmetatable = function(object, meta)
      -- A finaliser would run at any later time, with no hook.
      if type(meta) == "table" and rawget(meta, "__gc") ~= nil then
        fail("%s cannot use __gc", self.whom)
      end
      return setmetatable(object, meta)
    end,
  }
end

---@param self Sandbox whose globals gain the basic functions, `require`, `print` and `os.clock`
---@return Sandbox
function sandbox.new(self)
  local globals = self.globals or stoppableGlobals(self)
  self.globals = globals
  self.sources = self.sources or {}
  self.key = { 0 }
  local function refuse(name)
    fail("%s is not available to %s, which cannot reach files or the system", name, self.whom)
  end
  for name in BASICS:gmatch("%S+") do
    globals[name] = globals[name] or _G[name]
  end
  globals._G = globals
  globals.require = guard.anchored(limitedRequire(self))
  globals.os = setmetatable({ clock = os.clock }, {
    __index = function(_, name) refuse("os." .. tostring(name)) end,
  })
  function globals.print(...)
    local parts = table.pack(...)
    for i = 1, parts.n do
      parts[i] = tostring(parts[i])
    end
    local line = table.concat(parts, "  ")
    if self.print then return self.print(line) end
    self.prints = self.prints - 1
    if self.prints < 0 then return end
    io.stderr:write(("[%s] %s\n"):format(self.name, strings.tidy(line, 300)))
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
function sandbox.placeOf(culprit, path)
  local info = debug.getinfo(culprit, "S")
  if info.source:sub(1, 2) ~= "=/" then return { file = path, line = 1 } end
  return { file = info.source:sub(2), line = info.linedefined }
end

---Raises an error, at its line, for anything but a table of functions that the game calls.
---@param self Sandbox
---@param own unknown what its file returned
---@param names string[]
---@param example string of such a table
function sandbox.checkFunctions(self, own, names, example)
  local function refuse(cause, line)
    error(errors.new({ file = self.main, line = line or 1, cause = cause }))
  end
  if type(own) ~= "table" then
    refuse(("%s must end with `return %s`"):format(self.whom, example))
  end
  for name, value in pairs(own) do
    local line = source.lineOf(sandbox.source(self, self.main) or "", tostring(name))
    if type(value) == "function" then line = line or sandbox.placeOf(value, self.main).line end
    if not tables.includes(names, name) then
      refuse("the game never calls " .. core.describeUnknown(name, names), line)
    end
    if type(value) ~= "function" then refuse(name .. " must be a function, or left out", line) end
  end
end

---Points an error at the stranger's own line, even when it arose inside a library.
---@param self Allowance
---@param thread thread that raised it
---@param raised unknown
---@return Problem
local function blame(self, thread, raised)
  local problem = errors.of(raised)
  local file, line = guard.culprit(thread)
  if raised == "not enough memory" and self.megabytes then
    problem.cause = ("ran out of memory (the limit is %d MB)"):format(self.megabytes)
    problem.isLimit = true
  end
  if problem == raised and problem.file then return problem end
  local library = problem.file and problem.file:match("ai/lib/(%a+/%w+%.lua)$")
    or problem.file and problem.file:match("scripts/(rules/[%w/-]+%.lua)$")
  if library and file and file:sub(-#library) ~= library then
    problem.cause = ("%s (in %s:%d)"):format(problem.cause, library, problem.line)
  end
  problem.file = file or problem.file or self.main
  problem.line = line or problem.line
  return problem
end

---@class Timed
---@field thread thread
---@field seconds number
---@field began number
---@field last number when it was last looked at
---@field longestGap number between looks. A page's clock runs on while the machine sleeps, so this is free.

---@type Timed[] the calls under way, with the outermost first
local timed = {}

---A hook runs this between instructions and whenever a function returns.
local function look()
  local now = os.clock()
  for depth, call in ipairs(timed) do
    call.longestGap = math.max(call.longestGap, now - call.last)
    call.last = now
    if now - call.began - call.longestGap >= call.seconds then
      local cause = ("was still running after %g s (is it stuck in a loop?)"):format(call.seconds)
      local function stop() error(errors.new({ cause = cause, isLimit = true })) end
      -- From now on every instruction fails, so no pcall can carry on.
      for inner = depth, #timed do
        debug.sethook(timed[inner].thread, stop, "", 1)
      end
      stop()
    end
  end
end

---@param thread thread
---@param seconds number
local function watch(thread, seconds)
  local now = os.clock()
  table.insert(
    timed,
    { thread = thread, seconds = seconds, began = now, last = now, longestGap = 0 }
  )
  guard.watch(thread, look)
end

local STRINGS = getmetatable("")
local STOPPABLE_METHODS = sandbox.lend(limited.string)

local memoryLimit = math.maxinteger

---@param bytes integer
local function limitMemory(bytes)
  memoryLimit = bytes
  guard.limitMemory(bytes)
end

---@return integer bytes
function sandbox.memoryInUse() return math.ceil(collectgarbage("count") * 1024) end

---Runs the stranger's code within its allowance, on a thread of its own, whose stack outlives any error.
---@generic T
---@param self Allowance
---@param work fun(): T?
---@return T
function sandbox.call(self, work)
  local thread = coroutine.create(work)
  -- An opponent or an overlay may ask the rules, so these are put back afterwards.
  local outerLimit = memoryLimit
  local outerMethods = STRINGS.__index
  local depth = #timed
  if self.isAlone then
    guard.setDeadline(thread, self.seconds)
  elseif self.seconds then
    watch(thread, self.seconds)
    STRINGS.__index = STOPPABLE_METHODS
  end
  if self.megabytes then
    local allowed = (self.inUse or sandbox.memoryInUse()) + (self.megabytes << 20)
    limitMemory(math.min(allowed, outerLimit))
  end
  local ok, answer = coroutine.resume(thread)
  limitMemory(outerLimit)
  STRINGS.__index = outerMethods
  for inner = #timed, depth + 1, -1 do
    timed[inner] = nil
  end
  if ok and coroutine.status(thread) == "dead" then return answer end
  error(blame(self, thread, ok and "yielded outside any coroutine of its own" or answer))
end

return sandbox
