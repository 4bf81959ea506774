-- Collects garbage in slices, between messages. Left to itself, Lua does so in proportion to what is allocated,
-- and one new ice is so large that every game would be held up for it.
local platform = require("base.platform")

local collector = {}

-- Kilobytes that the heap grows by before a cycle begins.
local GROWTH = 16 * 1024
local SLICE_SECONDS = 0.0005

---@class Collector
---@field due number kilobytes
---@field isUnderWay? boolean

---@return Collector
function collector.begin()
  collectgarbage("incremental", 0, 4, 10)
  collectgarbage("stop")
  return { due = collectgarbage("count") + GROWTH }
end

---A flood leaves no time between messages, so then they wait.
---@param self Collector
function collector.keepUp(self)
  if collectgarbage("count") < self.due + 2 * GROWTH then return end
  collectgarbage()
  self.isUnderWay = false
  self.due = collectgarbage("count") + GROWTH
end

---@param self Collector
---@return boolean hasMoreToDo
function collector.step(self)
  local deadline = platform.now() + SLICE_SECONDS
  self.isUnderWay = self.isUnderWay or collectgarbage("count") > self.due
  while self.isUnderWay and platform.now() < deadline do
    if collectgarbage("step") then
      self.isUnderWay = false
      -- What was made during the cycle is still counted, and in a flood that would raise the mark without end.
      self.due = math.min(collectgarbage("count") + GROWTH, self.due + GROWTH / 16)
    end
  end
  return self.isUnderWay
end

return collector
