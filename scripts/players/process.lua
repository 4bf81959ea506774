-- An opponent's child process, seen from the game. Whatever it sends is untrusted.
local child = require("base.platform.child")
local clamp = require("base.numbers").clamp
local dkjson = require("dkjson")
local errors = require("base.errors")
local guard = require("host.guard")
local knobs = require("players.knobs")
local platform = require("base.platform")
local pool = require("base.pool")
local shape = require("base.shape")
local snapshot = require("players.snapshot")
local strings = require("base.strings")

local process = {}

process.DEFAULT_THINK, process.DEFAULT_MEMORY = 10, 256
-- The child ends itself at its deadline, to name the line. This is for when it cannot.
local GRACE_SECONDS = 3
local MOST_PRINTED = 1000

---@class Process: Limits
---@field path string
---@field printed string[] lines not yet taken
---@field uses table<string, true> files whose change would change it
---@field declared? Declared[] its knobs, once it has loaded
---@field warning? string about how those are declared
---@field seconds? number allowed for the last request
---@field reply? Reply
---@field child? Child started when first asked, and again after any fault

---@param path string
---@param limits Limits
---@return Process
function process.new(path, limits)
  local think, memory =
    limits.think or process.DEFAULT_THINK, limits.memory or process.DEFAULT_MEMORY
  return {
    path = path,
    think = think,
    memory = memory,
    snapshot = limits.snapshot,
    printed = {},
    uses = { [path] = true },
  }
end

---@param self Process
function process.stop(self)
  if self.child then child.stop(self.child) end
  self.child, self.reply = nil, nil
end

---@param self Process
---@return Problem
function process.nonsense(self) return errors.new({ file = self.path, cause = "sent nonsense" }) end

local FAULT = shape.record({
  { "cause", shape.label, required = true },
  { "file", shape.label },
  { "line", shape.number(0, 2 ^ 31, true) },
})

---@param self Process
---@param line string
local function receive(self, line)
  local ok, message = pcall(dkjson.decode, line)
  if not ok or type(message) ~= "table" then message = {} end
  if type(message.print) == "string" then
    if #self.printed < MOST_PRINTED then
      table.insert(self.printed, strings.tidy(message.print, 300))
    end
  elseif type(message.uses) == "string" then
    self.uses[message.uses] = true
  elseif type(message.wants) == "string" and self.snapshot then
    local text = snapshot.text(self.snapshot, message.wants)
    child.write(self.child, ("%d\n%s"):format(text and #text or -1, text or ""))
  elseif message.knobs then
    self.declared = errors.try(knobs.DECLARED, message.knobs, "knobs")
    self.warning = type(message.warning) == "string" and strings.tidy(message.warning, 300) or nil
  elseif type(message.answer) == "table" then
    local seconds = type(message.seconds) == "number" and message.seconds or 0
    self.reply = { answer = message.answer, seconds = clamp(seconds, 0, 1e6) }
  else
    local fault = errors.try(FAULT, message.fault, "a fault")
    self.reply = { fault = fault and errors.new(fault) or process.nonsense(self) }
  end
end

---@param self Process
---@param request Request
function process.ask(self, request)
  local parent, memory = ("%d"):format(platform.processId()), ("%d"):format(self.memory)
  local origin = self.snapshot and "snapshot" or "disk"
  self.child = self.child or child.start({ "--serve-opponent", self.path, parent, memory, origin })
  self.reply = nil
  self.seconds = request.seconds or self.think
  request.seconds = self.seconds
  child.send(self.child, dkjson.encode(request) --[[@as string]], self.seconds + GRACE_SECONDS)
end

---@param self Process
---@param running Child
---@return Problem? why no answer will come
local function failure(self, running)
  local ended = child.hasEnded(running)
  if ended and running.isLoading then
    local cause = "could not be run. " .. running.lastWords
    return errors.new({ file = self.path, cause = cause, isBrowsers = true })
  end
  if ended and running.status ~= guard.OUT_OF_TIME_STATUS then
    local how = running.signal ~= 0 and "signal " .. running.signal or "status " .. running.status
    return errors.new({
      file = self.path,
      cause = ("crashed (%s) %s"):format(how, running.lastWords),
    })
  end
  if not (ended or running.overdue) then return nil end
  local file, line = running.lastWords:match("^(.*)\n(%d+)$")
  local cause = "was still running after %g s (is it stuck in a loop?%s)"
  return errors.new({
    file = file or self.path,
    line = line and math.tointeger(line),
    cause = cause:format(self.seconds, platform.page and "" or " --think allows longer"),
  })
end

---@param self Process that has been asked something
---@param wait boolean
---@return Reply? reply nil while it is still thinking
function process.poll(self, wait)
  local running = assert(self.child)
  local function isReady()
    while not self.reply do
      local line = child.receive(running)
      if not line then break end
      receive(self, line)
    end
    local fault = not self.reply and failure(self, running)
    self.reply = self.reply or fault and { fault = fault } or nil
    return self.reply ~= nil
  end
  platform.poll()
  if not isReady() and wait then pool.await(isReady) end
  local reply = self.reply
  self.reply = nil
  if reply and reply.fault then process.stop(self) end
  return reply
end

return process
