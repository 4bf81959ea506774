-- A TCP connection that carries lines.
local lines = require("base.platform.lines")
local fail = require("base.errors").fail
local platform = require("base.platform")
local uv = require("luv")

local link = {}

local CONNECT_SECONDS = 10
local MOST_UNREAD = 32 * 1024 * 1024

---@alias Link Lines

---@param host string
---@param port integer
---@return Link
function link.open(host, port)
  local addresses, reason = uv.getaddrinfo(host, tostring(port), { socktype = "stream" })
  for _, address in ipairs(addresses or {}) do
    local socket, outcome = uv.new_tcp(), nil
    local begun, refusal = socket:connect(
      address.addr,
      port,
      function(failure) outcome = failure or true end
    )
    reason = not begun and refusal
      or platform.await(function() return outcome end, platform.now() + CONNECT_SECONDS)
    if reason == true then
      socket:nodelay(true)
      socket:keepalive(true, 30)
      return lines.listen(socket, MOST_UNREAD)
    end
    socket:close()
    uv.run("nowait")
  end
  if not addresses then fail("there is no such host") end
  if reason == "ECONNREFUSED" then
    fail("the connection was refused (is the server running, and is that a team's port?)")
  end
  return fail("cannot connect (%s)", reason or ("no answer in %d s"):format(CONNECT_SECONDS))
end

---@param self Link
---@param seconds? number
---@return { text: string, time: number }
function link.receive(self, seconds)
  local text, time
  platform.await(function()
    text, time = lines.take(self)
    return text or self.hasEnded or self.isFlooded
  end, seconds and platform.now() + seconds)
  if text then return { text = text, time = time } end
  if self.isFlooded then
    fail("the server sent a message over the limit of %d MB", self.most >> 20)
  end
  if self.failure then
    fail("the connection was lost (%s) before the game was over", self.failure)
  end
  if self.hasEnded then fail("the server closed the connection before the game was over") end
  return fail("the server said nothing for %d s", seconds)
end

---A failure shows when the next line does not come.
---@param self Link
---@param line string
function link.send(self, line) self.stream:write(line .. "\n") end

---@param self Link
function link.close(self)
  self.stream:close()
  uv.run("nowait")
end

return link
