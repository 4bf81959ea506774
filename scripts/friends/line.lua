-- The line to a game's server, which is made again whenever it drops.
local json = require("base.json")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local socket = require("base.platform.socket")

local line = {}

-- Seconds of silence after which the server is pinged, and then given up on. A phone that has slept, or
-- changed its network, has a socket that only seems to be open.
local PING_AFTER, LOST_AFTER = 3, 5
local FIRST_WAIT, LONGEST_WAIT = 0.25, 2

---@class Line
---@field url string
---@field socket? Socket
---@field isOpen? boolean
---@field failures integer since it last carried a message
---@field heardAt number
---@field askedAt? number for an answer that has yet to come
---@field retryAt number

---@param url string
---@return Line
function line.new(url) return { url = url, failures = 0, heardAt = 0, retryAt = 0 } end

---@param self Line
---@param message table which is dropped unless the line is open
function line.send(self, message)
  if self.isOpen then socket.send(self.socket, json.encode(message)) end
end

---@param self Line
function line.drop(self)
  if self.socket then socket.close(self.socket) end
  self.socket = nil
  self.isOpen = nil
  self.retryAt = platform.now() + math.min(FIRST_WAIT * 2 ^ self.failures, LONGEST_WAIT)
  self.failures = self.failures + 1
end

---Raises an error if the server sends nonsense.
---@param self Line
---@return table? the next message, or one of the type "open" or "dropped"
function line.receive(self)
  local now = platform.now()
  if not self.socket then
    if now < self.retryAt then return nil end
    self.socket = socket.open(self.url)
    self.askedAt = now
  end
  if not self.socket.lines[1] then socket.poll() end
  if self.socket.isOpen and not self.isOpen then
    self.isOpen = true
    self.askedAt = now
    return { type = "open" }
  end
  local text = socket.receive(self.socket)
  if text then
    local message = protocol.fromServer(json.decode(text))
    self.heardAt = now
    self.askedAt = nil
    if message.type ~= "refusal" then self.failures = 0 end
    return message
  end
  if self.socket.hasEnded or self.askedAt and now > self.askedAt + LOST_AFTER then
    line.drop(self)
    return { type = "dropped" }
  end
  if not self.askedAt and now > self.heardAt + PING_AFTER then
    self.askedAt = now
    line.send(self, { type = "ping" })
  end
end

return line
