-- Things that finish in any order, and are taken in their own. So nothing depends on how many cores there are.
local tables = require("base.tables")

local queue = {}

---@class Queue
---@field awaited integer the index that is taken next
---@field early table<integer, unknown> those that are waiting their turn
---@field after fun(index: integer): integer

---@param after? fun(index: integer): integer the index that follows, or for 0 the first. By default they count from 1.
---@return Queue
function queue.new(after)
  after = after or function(index) return index + 1 end
  return { awaited = after(0), early = {}, after = after }
end

---@param self Queue
---@param index integer
---@return boolean
function queue.has(self, index) return index < self.awaited or self.early[index] ~= nil end

---One that has come already is passed over.
---@generic T
---@param self Queue
---@param index integer
---@param item T
---@return fun(): T?, integer? each that can now be taken, and its index
function queue.add(self, index, item)
  if not queue.has(self, index) then self.early[index] = item end
  return function()
    local ready = self.awaited
    local found = self.early[ready]
    if found == nil then return nil end
    self.early[ready] = nil
    self.awaited = self.after(ready)
    return found, ready
  end
end

---@param self Queue
---@return integer[] indexes that are still waiting, in order
function queue.waiting(self) return tables.keys(self.early) end

return queue
