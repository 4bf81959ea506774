-- A TCP connection that carries lines.
local guard = require("host.guard")
local uv = require("luv")

local link = {}

local CONNECT_SECONDS, LONGEST_LINE = 10, 32 * 1024 * 1024

---@class Link
---@field socket table
---@field lines { text: string, time: number }[] that have come, and when each began to
---@field ended? string why nothing more will come

---@return number seconds
function link.now() return uv.hrtime() / 1e9 end

---Runs everything that is waiting on the outside world, until something holds or time is up.
---@param condition fun(): any
---@param deadline? number
---@return any what the condition last gave
function link.await(condition, deadline)
  local alarm = uv.new_timer()
  uv.update_time()
  -- It repeats, because the loop would otherwise sleep on if it rang a moment early.
  if deadline then
    alarm:start(math.max(math.ceil(1000 * (deadline - link.now())), 0), 5, function() end)
  end
  local result = condition()
  while not result and link.now() < (deadline or math.huge) do
    uv.run("once")
    result = condition()
  end
  alarm:close()
  uv.run("nowait")
  return result
end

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
        pieces[#pieces + 1], size, began = piece, size + #piece, began or link.now()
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
      or link.await(function() return outcome end, link.now() + CONNECT_SECONDS)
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
  error(
    not addresses and "there is no such host"
      or reason == "ECONNREFUSED" and "the connection was refused (is the server running, and is that a team's port?)"
      or ("cannot connect (%s)"):format(reason or ("no answer in %d s"):format(CONNECT_SECONDS)),
    0
  )
end

---@param self Link
---@param seconds? number
---@return { text: string, time: number }
function link.receive(self, seconds)
  link.await(function() return self.lines[1] or self.ended end, seconds and link.now() + seconds)
  return table.remove(self.lines, 1)
    or error(
      self.ended and self.ended .. " before the game was over"
        or ("the server said nothing for %d s"):format(seconds),
      0
    )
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
