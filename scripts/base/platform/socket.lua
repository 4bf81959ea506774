-- A WebSocket to a server.
local fail = require("base.errors").fail
local net = require("host.net")
local platform = require("base.platform")

local socket = {}

local LARGEST = 4 << 20

---@class Socket
---@field lines string[] messages that have yet to be taken
---@field isOpen? boolean
---@field hasEnded? boolean
---@field own any what the platform has for it

---@type host.Net?
local client
---@type table<host.Socket, Socket>
local open = {}

---@param url string that begins ws:// or wss://
---@return Socket
function socket.open(url)
  local scheme, place, path = url:match("^(wss?)://([^/]+)(/.*)$")
  local host, port = place:match("^(.*):(%d+)$")
  client = client or net.open({ largest = LARGEST }) or fail("cannot start libwebsockets")
  host = (host or place):gsub("[][]", "")
  port = math.tointeger(port) or scheme == "wss" and 443 or 80
  local self = { lines = {}, own = client:connect(host, port, path, scheme == "wss") }
  open[self.own] = self
  return self
end

---Brings every socket up to date.
function socket.poll()
  platform.poll()
  for _, event in ipairs(client and client:events() or {}) do
    local self = open[event.socket]
    if event.type == "message" then table.insert(self.lines, event.text) end
    self.isOpen = event.type ~= "close"
    self.hasEnded = event.type == "close"
    if self.hasEnded then open[event.socket] = nil end
  end
end

---@param self Socket
---@return string? the next message
function socket.receive(self) return table.remove(self.lines, 1) end

---@param self Socket
---@param text string
function socket.send(self, text) self.own:send(text) end

---@param self Socket
function socket.close(self)
  self.own:close()
  platform.poll()
end

return socket
