-- What the game needs of its system. Only this folder requires luv, and browser/ stands in for it in a page.
local disk = require("host.disk")
local fail = require("base.errors").fail
local uv = require("luv")

local platform = {}

local ENTRIES_PER_READ = 64

-- After a rebuild while the game runs, Linux adds "(deleted)" to the path.
platform.executable = uv.exepath():gsub(" %(deleted%)$", "")
---@type Page? only in a browser
platform.page = nil
---@type fun(): string
platform.homeFolder = uv.os_homedir
---@type fun(): string?
platform.workingFolder = uv.cwd
---@type fun(path: string): string?
platform.realPath = uv.fs_realpath
---@type fun(): integer
platform.processId = uv.os_getpid
---@type fun(): integer
platform.cores = uv.available_parallelism
---@type fun(count: integer): string
platform.randomBytes = uv.random
---@type fun(name: string, value: string)
platform.setVariable = uv.os_setenv

---@return number seconds
function platform.now() return uv.hrtime() / 1e9 end

---@param seconds number
function platform.sleep(seconds) uv.sleep(math.floor(1000 * seconds)) end

---@return boolean whether standard error goes to a terminal
function platform.hasTerminal() return uv.guess_handle(2) == "tty" end

---@param path string
---@return { kind?: string, size: integer, time: number, stamp: string } whose stamp changes at each save
function platform.stat(path)
  local stat = uv.fs_stat(path)
  if not stat then return { size = 0, time = 0, stamp = "missing" } end
  local time, changed = stat.mtime.sec + stat.mtime.nsec / 1e9, stat.ctime
  local stamp = ("%d %d %.7f %d.%d"):format(stat.ino, stat.size, time, changed.sec, changed.nsec)
  return { kind = stat.type, size = stat.size, time = time, stamp = stamp }
end

---The names in a folder, sorted, without hidden ones. A missing folder is empty.
---@param folder string
---@return string[]
function platform.list(folder)
  -- Not fs_scandir, which in luv 1.44 leaks at every call.
  local names, directory = {}, uv.fs_opendir(folder, nil, ENTRIES_PER_READ)
  if not directory then return names end
  for entries in function() return uv.fs_readdir(directory) end do
    for _, entry in ipairs(entries) do
      if entry.name:sub(1, 1) ~= "." then names[#names + 1] = entry.name end
    end
  end
  uv.fs_closedir(directory)
  table.sort(names)
  return names
end

---@param folder string
---@param isPrivate? boolean
function platform.makeFolder(folder, isPrivate)
  if folder == "" or platform.stat(folder).kind == "directory" then return end
  platform.makeFolder(folder:match("^(.*)/") or "", isPrivate)
  local ok, reason, code = uv.fs_mkdir(folder, tonumber(isPrivate and "700" or "777", 8))
  if not ok and code ~= "EEXIST" then
    fail("cannot make the folder %s: %s", folder, reason:match("^%u+: ([^:]*)") or reason)
  end
end

---A file that this process alone may add to, until it is closed.
---@class Appender
---@field path string
---@field keep fun(size: integer) drops whatever follows, and marks the file as just used
---@field append fun(text: string) whole and on the disk, or not at all
---@field close fun()

---@param path string
---@param onWait fun()
---@return Appender
function platform.appender(path, onWait)
  local function check(result, reason)
    return result or fail("cannot add to %s: %s", path, reason:match("^%u+: ([^:]*)") or reason)
  end
  local file = check(uv.fs_open(path, "a", tonumber("666", 8)))
  if not disk.lock(file, false) then
    onWait()
    disk.lock(file, true)
  end
  local self = { path = path }
  function self.keep(size)
    check(uv.fs_ftruncate(file, size))
    local seconds, microseconds = uv.gettimeofday()
    uv.fs_futime(file, seconds, seconds + microseconds / 1e6)
  end
  function self.append(text)
    local size = uv.fs_fstat(file).size
    local written, failure = uv.fs_write(file, text)
    if written == #text then return check(uv.fs_fdatasync(file)) end
    uv.fs_ftruncate(file, size)
    check(nil, failure or "the disk is full")
  end
  function self.close() uv.fs_close(file) end
  return setmetatable(self, { __close = self.close })
end

---Runs everything that is waiting on the outside world, until something holds or time is up.
---@generic T
---@param condition fun(): T
---@param deadline? number by platform.now
---@return T what the condition last gave
function platform.await(condition, deadline)
  local alarm = deadline and uv.new_timer()
  uv.update_time()
  -- It repeats, because the loop would otherwise sleep on if it rang a moment early.
  if alarm then
    alarm:start(math.max(math.ceil(1000 * (deadline - platform.now())), 0), 5, function() end)
  end
  local result = condition()
  while not result and platform.now() < (deadline or math.huge) do
    uv.run("once")
    result = condition()
  end
  if alarm then alarm:close() end
  uv.run("nowait")
  return result
end

---Takes in whatever has come, without waiting.
function platform.poll() uv.run("nowait") end

---Catches Ctrl-C for as long as the result is open.
---@return { happened: boolean } to be closed
function platform.catchInterrupt()
  local signal = uv.new_signal()
  local caught = setmetatable({ happened = false }, {
    __close = function()
      signal:close()
      uv.run("nowait")
    end,
  })
  signal:start("sigint", function() caught.happened = true end)
  return caught
end

return platform
