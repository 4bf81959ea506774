-- Another copy of this program, with which we exchange lines.
local lines = require("base.platform.lines")
local fail = require("base.errors").fail
local guard = require("host.guard")
local platform = require("base.platform")
local uv = require("luv")

local child = {}

local MOST_UNREAD = 4 * 1024 * 1024
-- Seconds between looks at how it is getting on.
local LOOK_EVERY = 0.25

---@class Child
---@field lastWords string the start of its standard error
---@field overdue? boolean the time given with the last line sent has passed
---@field isLoading? boolean it is a page's worker, and has yet to run any of the opponent
---@field status? integer
---@field signal? integer
---@field package output Lines
---@field package hasSaidAll? boolean on standard error
---@field package handles table<string, unknown>

---@param arguments string[]
---@return Child
function child.start(arguments)
  local handles = { input = uv.new_pipe(), output = uv.new_pipe(), errors = uv.new_pipe() }
  local self = { lastWords = "", handles = handles }
  local options = { args = arguments, stdio = { handles.input, handles.output, handles.errors } }
  local process, reason = uv.spawn(platform.executable, options, function(status, signal)
    self.status, self.signal = status, signal
  end)
  handles.process = process or fail("cannot start an opponent: %s", reason)
  handles.timer = uv.new_timer()
  self.output = lines.listen(handles.output, MOST_UNREAD)
  handles.errors:read_start(function(_, data)
    self.hasSaidAll = not data
    self.lastWords = (self.lastWords .. (data or "")):sub(1, 1000)
  end)
  return self
end

---@param self Child
---@return string? the next line. A flood comes as an empty one.
function child.receive(self) return lines.take(self.output) or self.output.isFlooded and "" or nil end

---@param self Child
---@param text string
function child.write(self, text) self.handles.input:write(text) end

---Looks are counted, and not the clock, so that being suspended or kept waiting is never held against it.
---@param self Child
---@param line string
---@param seconds number of processor time, or of using none, after which it is overdue
function child.send(self, line, seconds)
  local id, idle = self.handles.process:get_pid(), 0
  local began = guard.processorTime(id) or 0
  local latest = began
  uv.update_time()
  self.overdue = false
  self.handles.timer:start(1000 * LOOK_EVERY, 1000 * LOOK_EVERY, function()
    local used = guard.processorTime(id) or latest
    idle, latest = used == latest and idle + LOOK_EVERY or 0, used
    self.overdue = used - began > seconds or idle > seconds
  end)
  child.write(self, line .. "\n")
end

---@param self Child
---@return boolean whether it has exited, and all that it wrote has come
function child.hasEnded(self)
  return self.status ~= nil and self.output.hasEnded == true and self.hasSaidAll == true
end

---@param self Child
function child.stop(self)
  if not self.status then self.handles.process:kill("sigkill") end
  platform.await(function() return self.status end)
  for _, handle in pairs(self.handles) do
    handle:close()
  end
  platform.poll()
end

return child
