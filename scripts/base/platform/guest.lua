-- Another program, which we start and which then connects to us on loopback. We exchange lines.
local lines = require("base.platform.lines")
local fail = require("base.errors").fail
local platform = require("base.platform")
local uv = require("luv")

local guest = {}

local HOST = "127.0.0.1"
-- Seconds. A longer gap between ticks is our being suspended or busy, which is not held against it.
local TICK, LONGEST_GAP = 0.01, 0.1
-- Bytes that it may send between two lines of ours, and of its standard error that are kept.
local MOST_SENT = 64 * 1024
local MOST_ERRORS = 16 * 1024 * 1024
local ERRORS_KEPT = 16 * 1024

---@class Guest
---@field connection? Lines once it has connected
---@field errors string the end of its standard error, not yet taken
---@field waited number seconds since it was started, or last sent a line
---@field hungUp? number `waited` when it closed the connection
---@field errorBytes integer since it was last sent a line
---@field status? integer once it has ended, and all that it wrote has come
---@field package counted number the time up to which `waited` goes
---@field package isKept? boolean its keeper is still running
---@field package unsent string[] lines that wait for it to read the one before
---@field package heardBefore? integer bytes that had come when our last line went
---@field package handles table<string, unknown>

---@param self Guest
local function keepTime(self)
  local now = platform.now()
  self.waited = self.waited + math.min(now - self.counted, LONGEST_GAP)
  self.counted = now
end

---@param self Guest
---@return integer port
local function listen(self)
  local server = self.handles.server
  local function accept()
    if self.connection then return end
    local socket = uv.new_tcp()
    self.handles.connection = socket
    server:accept(socket)
    server:close()
    socket:nodelay(true)
    self.connection = lines.listen(socket, MOST_SENT)
  end
  local listens, reason = server:bind(HOST, 0)
  if listens then
    listens, reason = server:listen(1, accept)
  end
  return listens and server:getsockname().port or fail("cannot listen on %s: %s", HOST, reason)
end

---Both ends are on this machine, so Linux's table of sockets has the bytes that it has yet to read.
---@param socket unknown
---@return boolean
local function hasUnread(socket)
  local sockets <close>, ours, theirs =
    io.open("/proc/net/tcp"), socket:getsockname(), socket:getpeername()
  if not (sockets and ours and theirs) then return false end
  local text, form = sockets:read("a") or "", ":%04X %%x+:%04X 01 %%x+:(%%x+)"
  local unread = text:match(form:format(theirs.port, ours.port))
  return (unread or ""):find("[^0]") ~= nil
end

---The platform's example client, which most others copy, fails if one read gives it a line and a half.
---@param self Guest
local function sendNext(self)
  local connection = self.connection
  if not (connection and self.unsent[1]) then return end
  if connection.bytes == self.heardBefore and hasUnread(connection.stream) then return end
  connection.stream:write(table.remove(self.unsent, 1))
  self.heardBefore = connection.bytes
end

---@param command string for the shell, in which {host} and {port} are filled in
---@return Guest
function guest.start(command)
  local stderr, status, isDrained = uv.new_pipe(), nil, false
  local handles = { server = uv.new_tcp(), lifeline = uv.new_pipe(), timer = uv.new_timer() }
  local self = { errors = "", errorBytes = 0, waited = 0, unsent = {}, handles = handles }
  self.counted = platform.now()
  local address = { ["{host}"] = HOST, ["{port}"] = tostring(listen(self)) }
  local process, reason = uv.spawn(platform.executable, {
    args = { "--keep-program", (command:gsub("{%l+}", address)) },
    stdio = { handles.lifeline, nil, stderr },
    -- Ctrl-C must not reach the keeper before it has cleared up.
    detached = true,
  }, function(code)
    status, self.isKept, self.status = code, false, isDrained and code or nil
  end)
  handles.process, handles["standard error"] =
    process or fail("cannot start a program: %s", reason), stderr
  self.isKept = true
  stderr:read_start(function(_, data)
    if not data then
      isDrained, self.status = true, status
      return
    end
    self.errors = (self.errors .. data):sub(-ERRORS_KEPT)
    self.errorBytes = self.errorBytes + #data
    if self.errorBytes > MOST_ERRORS then stderr:read_stop() end
  end)
  uv.update_time()
  handles.timer:start(1000 * TICK, 1000 * TICK, function()
    keepTime(self)
    if self.connection and self.connection.hasEnded then
      self.hungUp = self.hungUp or self.waited
    end
    sendNext(self)
  end)
  return self
end

---A failure shows when the next line does not come.
---@param self Guest
---@param line string
function guest.send(self, line)
  self.waited = 0
  self.counted = platform.now()
  self.errorBytes = 0
  self.hungUp = self.hungUp and 0
  table.insert(self.unsent, line .. "\n")
  if #self.unsent == 1 then sendNext(self) end
end

---@param self Guest
---@return string? the next line that is not blank
function guest.receive(self)
  keepTime(self)
  return self.connection and (lines.take(self.connection))
end

---@param self Guest
---@return boolean whether it has begun a line, and not ended it
function guest.hasUnended(self) return self.connection ~= nil and lines.hasUnended(self.connection) end

---Raises an error if it has sent too much.
---@param self Guest
function guest.checkFlood(self)
  local cause = "flooded its %s, with over %d KB for one stone"
  if self.connection and self.connection.isFlooded then
    fail(cause, "connection", MOST_SENT // 1024)
  end
  if self.errorBytes > MOST_ERRORS then fail(cause, "standard error", MOST_ERRORS // 1024) end
end

---Returns once nothing of it is running.
---@param self Guest
---@param patience number seconds for which it may finish by itself
function guest.stop(self, patience)
  local function hasEnded() return not self.isKept end
  local deadline = platform.now() + patience
  platform.await(function() return hasEnded() or not self.unsent[1] end, deadline)
  if self.connection then self.handles.connection:shutdown() end
  platform.await(hasEnded, deadline)
  self.handles.lifeline:close()
  platform.await(hasEnded)
  for _, handle in pairs(self.handles) do
    if not handle:is_closing() then handle:close() end
  end
  platform.poll()
end

return guest
