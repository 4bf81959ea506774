-- The progress bar, on standard error. A log gets a plain line now and then instead.
local platform = require("base.platform")

local progress = {}

local WIDTH, TERMINAL_SECONDS, LOG_SECONDS = 30, 0.1, 30

---@class Progress
---@field total integer
---@field done integer
---@field resumed integer games that were done before this run
---@field began number
---@field shown number
---@field inTerminal boolean
---@field mayStopEarly boolean
---@field said table<string, true> subjects

---@param total integer
---@param done integer
---@param mayStopEarly boolean
---@return Progress to be closed
function progress.new(total, done, mayStopEarly)
  local self = {
    total = total,
    done = done,
    resumed = done,
    began = platform.now(),
    shown = platform.now(),
    inTerminal = platform.hasTerminal(),
    mayStopEarly = mayStopEarly,
    said = {},
  }
  return setmetatable(self, { __close = progress.clear })
end

---@param seconds number
---@return string
local function duration(seconds)
  if seconds < 90 then return ("%d s"):format(math.ceil(seconds)) end
  return seconds < 5400 and ("%.0f min"):format(seconds / 60) or ("%.1f h"):format(seconds / 3600)
end

---@param self Progress
function progress.clear(self)
  if self.inTerminal then io.stderr:write("\r\27[K") end
end

---@param self Progress
---@param subject string of which only the first line is said
---@param line string
function progress.sayOnce(self, subject, line)
  if self.said[subject] then return end
  self.said[subject] = true
  progress.clear(self)
  io.stderr:write(line, "\n")
end

---Counts one more game.
---@param self Progress
---@param score string
function progress.step(self, score)
  self.done = self.done + 1
  if platform.now() - self.shown < (self.inTerminal and TERMINAL_SECONDS or LOG_SECONDS) then
    return
  end
  self.shown = platform.now()
  local left = (platform.now() - self.began) / (self.done - self.resumed) * (self.total - self.done)
  local filled = WIDTH * self.done // self.total
  progress.clear(self)
  io.stderr:write(
    ("%s%s  %d/%d%s  %s%s left"):format(
      ("█"):rep(filled),
      ("░"):rep(WIDTH - filled),
      self.done,
      self.total,
      score,
      self.mayStopEarly and "at most " or "",
      duration(left)
    ),
    self.inTerminal and "" or "\n"
  )
end

return progress
