-- A TCP connection that carries lines.
local fail = require("base.errors").fail
local guard = require("host.guard")
local platform = require("base.platform")
local uv = require("luv")

local link = {}

local CONNECT_SECONDS, LONGEST_LINE = 10, 32 * 1024 * 1024

---@class Link
---@field socket unknown
---@field lines { text: string, time: number }[] that have come, and when each began to
---@field ended? string why nothing more will come

---@param self Link
local function listen(self)
  local pieces, size, began = {}, 0, nil
  self.socket:read_start(function(failure, data)
    if not data then
      self.ended = failure and "the connection was lost (" .. failure .. ")"
        or "the server closed the connection"
    end
    for piece, newline in (data or ""):gmatch("([^\n]*)(\n?)") do
      if piece ~= "" then
        pieces[#pieces + 1], size, began = piece, size + #piece, began or platform.now()
      end
      if newline ~= "" and began then
        table.insert(self.lines, { text = table.concat(pieces), time = began })
        pieces, size, began = {}, 0, nil
      end
    end
    if size > LONGEST_LINE then
      self.ended = ("the server sent a message over the limit of %d MB"):format(LONGEST_LINE >> 20)
      self.socket:read_stop()
    end
  end)
end

---@param host string
---@param port integer
---@return Link
function link.open(host, port)
  guard.survivePeers()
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
      local self = { socket = socket, lines = {} }
      socket:nodelay(true)
      socket:keepalive(true, 30)
      listen(self)
      return self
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
  platform.await(
    function() return self.lines[1] or self.ended end,
    seconds and platform.now() + seconds
  )
  if self.lines[1] then return table.remove(self.lines, 1) end
  if self.ended then fail("%s before the game was over", self.ended) end
  return fail("the server said nothing for %d s", seconds)
end

---A failure shows when the next line does not come.
---@param self Link
---@param line string
function link.send(self, line) self.socket:write(line .. "\n") end

---@param self Link
function link.close(self)
  self.socket:close()
  uv.run("nowait")
end

return link
