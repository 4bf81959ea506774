-- Stands in for base.platform.socket: the page has the WebSocket.
local page = require("host.page")

local socket = {}

---@type table<integer, Socket>
local open = {}

---@param url string
---@return Socket
function socket.open(url)
  local self = { lines = {}, own = page.openSocket(url) }
  open[self.own] = self
  return self
end

function socket.poll()
  for number, self in pairs(open) do
    local news = page.lookAtSocket(number)
    table.move(news.lines, 1, #news.lines, #self.lines + 1, self.lines)
    self.isOpen = news.isOpen
    self.hasEnded = news.hasEnded
    if self.hasEnded then socket.close(self) end
  end
end

---@param self Socket
---@return string?
function socket.receive(self) return table.remove(self.lines, 1) end

---@param self Socket
---@param text string
function socket.send(self, text) page.sendOver(self.own, text) end

---@param self Socket
function socket.close(self)
  open[self.own] = nil
  page.closeSocket(self.own)
end

return socket
