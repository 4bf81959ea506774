-- Adds to a file without holding up the loop while the disk catches up.
local disk = require("host.disk")
local fail = require("base.errors").fail
local uv = require("luv")

local syncing = {}

---@generic T
---@param result? T
---@param reason? string luv's
---@return T
local function check(result, reason)
  return result or fail("%s", assert(reason):match("^%u+: ([^:]*)") or reason)
end

---@param file integer
local function sync(file)
  local task = coroutine.running()
  uv.fs_fsync(file, function(reason) assert(coroutine.resume(task, not reason, reason)) end)
  check(coroutine.yield())
end

---@param path string
---@param flags string
---@return { file: integer } to be closed
local function open(path, flags)
  local file = check(uv.fs_open(path, flags, tonumber("600", 8)))
  return setmetatable({ file = file }, { __close = function() uv.fs_close(file) end })
end

---To be called in a coroutine, which yields until the line is on the disk. If it fails, the file is as it was.
---@param path string
---@param size integer of the whole lines that it is known to have. A part of one after them is dropped.
---@param line string with its newline
function syncing.append(path, size, line)
  local held <close> = open(path, "a+")
  local file = held.file
  local found = uv.fs_fstat(file).size
  local isOvertaken = not disk.lock(file, false)
    or found < size
    or found > size and check(uv.fs_read(file, found - size, size)):find("\n")
  if isOvertaken then fail("another process is writing to it") end
  local isWhole, problem = pcall(function()
    if found > size then check(uv.fs_ftruncate(file, size)) end
    if check(uv.fs_write(file, line)) < #line then fail("no space left on device") end
    sync(file)
    if size > 0 then return end
    -- A name is durable only once its folder is.
    local folder <close> = open(path:match("^(.*)/"), "r")
    sync(folder.file)
  end)
  if isWhole then return end
  uv.fs_ftruncate(file, size)
  error(problem, 0)
end

return syncing
