-- Lines of text over a pipe or a socket, from a peer that is not trusted.
local guard = require("host.guard")
local platform = require("base.platform")

local lines = {}

---@class Lines
---@field stream unknown luv's
---@field most integer bytes that may come before a line is taken
---@field isFlooded? boolean more came, and no more is being read
---@field hasEnded? boolean
---@field failure? string why, unless the peer closed it
---@field bytes integer that have come in all
---@field package taken integer how many of those have been taken
---@field package queue { text: string, time: number, through: integer }[]
---@field package pieces string[] of a line that has yet to end
---@field package began? number when its first piece came

---@param self Lines
---@param data string
local function gather(self, data)
  for piece, newline in data:gmatch("([^\n]*)(\n?)") do
    self.bytes = self.bytes + #piece + #newline
    if piece ~= "" then
      table.insert(self.pieces, piece)
      self.began = self.began or platform.now()
    end
    if newline ~= "" and self.began then
      local text = table.concat(self.pieces)
      if text:find("%S") then
        table.insert(self.queue, { text = text, time = self.began, through = self.bytes })
      end
      self.pieces = {}
      self.began = nil
    end
  end
end

---@param stream unknown
---@param most integer
---@return Lines
function lines.listen(stream, most)
  guard.survivePeers()
  local self = { stream = stream, most = most, bytes = 0, taken = 0, queue = {}, pieces = {} }
  stream:read_start(function(failure, data)
    self.hasEnded = not data
    self.failure = failure
    self.isFlooded = self.bytes + #(data or "") - self.taken > most
    if self.isFlooded then return stream:read_stop() end
    gather(self, data or "")
  end)
  return self
end

---@param self Lines
---@return string? text of the next line that is not blank
---@return number? time when it began to come, by platform.now
function lines.take(self)
  local line = table.remove(self.queue, 1)
  if not line then return nil end
  self.taken = line.through
  return line.text, line.time
end

---@param self Lines
---@return boolean whether something has come that still needs its newline
function lines.hasUnended(self) return table.concat(self.pieces):find("%S") ~= nil end

return lines
