-- An opponent's child process, seen from the game. Whatever it sends is untrusted.
local files = require("base.files")
local guard = require("host.guard")
local json = require("dkjson")
local uv = require("luv")

local process = {}

process.DEFAULT_THINK, process.DEFAULT_MEMORY = 10, 256
-- The child ends itself at its deadline, to name the line. This is for when it cannot.
local GRACE_SECONDS = 3
local LONGEST_MESSAGE, MOST_PRINTED = 4 * 1024 * 1024, 1000

---@class Reply
---@field answer? table
---@field fault? string
---@field seconds? number of processor time that the answer took

---@class Process
---@field path string
---@field think number seconds for each answer
---@field memory integer megabytes
---@field printed string[] lines not yet taken
---@field uses table<string, true> files whose change would change the opponent
---@field reply? Reply
---@field child? table started when first asked, and again after any fault

---@param path string
---@param limits { think?: number, memory?: integer }
---@return Process
function process.new(path, limits)
  return {
    path = path,
    think = limits.think or process.DEFAULT_THINK,
    memory = limits.memory or process.DEFAULT_MEMORY,
    printed = {},
    uses = { [path] = true },
  }
end

---Text from an opponent, made safe to show in a terminal or the window.
---@param text string
---@param longest integer characters
---@return string
function process.tidy(text, longest)
  local kept = {}
  for character in text:gmatch("[%z\1-\127\194-\244][\128-\191]*") do
    if #kept == longest then return table.concat(kept, "", 1, longest - 1) .. "…" end
    local code = utf8.len(character) and utf8.codepoint(character) or 0xFFFD
    kept[#kept + 1] = (code < 32 or code >= 127 and code < 160) and " " or utf8.char(code)
  end
  return table.concat(kept)
end

---@param self Process
function process.stop(self)
  local child = self.child
  self.child, self.reply = nil, nil
  if not child then return end
  if not child.status then child.handle:kill("sigkill") end
  for _, handle in ipairs({ child.input, child.output, child.errors, child.timer }) do
    handle:close()
  end
  while not child.status do
    uv.run("once")
  end
  uv.run("nowait")
end

---@param self Process
---@param line string
local function receive(self, line)
  local ok, message = pcall(json.decode, line)
  if not ok or type(message) ~= "table" then message = {} end
  if type(message.print) == "string" then
    if #self.printed < MOST_PRINTED then
      table.insert(self.printed, process.tidy(message.print, 300))
    end
  elseif type(message.uses) == "string" then
    self.uses[message.uses] = true
  elseif type(message.answer) == "table" then
    local seconds = type(message.seconds) == "number" and message.seconds or 0
    self.reply = self.reply
      or { answer = message.answer, seconds = math.max(0, math.min(seconds, 1e6)) }
  else
    self.reply = self.reply
      or {
        fault = type(message.fault) == "string" and message.fault or self.path .. ": sent nonsense",
      }
  end
end

---@param self Process
---@param child table
local function listen(self, child)
  local pending = ""
  child.output:read_start(function(_, data)
    if not data then child.outputEnded = true end
    pending = (pending .. (data or "")):gsub("([^\n]*)\n", function(line)
      receive(self, line)
      return ""
    end)
    if #pending > LONGEST_MESSAGE then
      pending = ""
      receive(self, "")
    end
  end)
  child.errors:read_start(function(_, data)
    if not data then child.errorsEnded = true end
    child.lastWords = (child.lastWords .. (data or "")):sub(1, 1000)
  end)
end

---@param self Process
local function start(self)
  guard.survivePeers()
  local child = {
    input = uv.new_pipe(),
    output = uv.new_pipe(),
    errors = uv.new_pipe(),
    timer = uv.new_timer(),
    lastWords = "",
  }
  local handle, reason = uv.spawn(files.executable, {
    args = {
      "--serve-opponent",
      self.path,
      ("%d"):format(uv.os_getpid()),
      ("%d"):format(self.memory),
    },
    stdio = { child.input, child.output, child.errors },
  }, function(status, signal)
    child.status, child.signal = status, signal
    child.handle:close()
  end)
  child.handle = handle or error("cannot start an opponent: " .. tostring(reason), 0)
  self.child = child
  listen(self, child)
end

---@param self Process
---@param request table
function process.ask(self, request)
  if not self.child then start(self) end
  local child = self.child --[[@as table]]
  self.reply, request.seconds = nil, self.think
  uv.update_time()
  child.overdue = false
  child.timer:start(
    math.ceil((self.think + GRACE_SECONDS) * 1000),
    0,
    function() child.overdue = true end
  )
  child.input:write(json.encode(request) .. "\n")
end

---@param self Process
---@param child table
---@return string?
local function silence(self, child)
  local ended = child.status and child.outputEnded and child.errorsEnded
  if ended and child.status ~= guard.OUT_OF_TIME_STATUS then
    local how = child.signal ~= 0 and "signal " .. child.signal or "status " .. child.status
    return ("%s: crashed (%s) %s"):format(self.path, how, child.lastWords)
  end
  if not ended and not child.overdue then return nil end
  local place = child.lastWords ~= "" and child.lastWords or self.path
  return ("%s: was still running after %g s (is it stuck in a loop? --think allows longer)"):format(
    place,
    self.think
  )
end

---In a coroutine, waiting yields a function that says when to resume it.
---@param self Process that has been asked something
---@param wait boolean
---@return Reply? reply nil while it is still thinking
function process.poll(self, wait)
  local child = self.child --[[@as table]]
  local function isReady() return self.reply ~= nil or silence(self, child) ~= nil end
  uv.run("nowait")
  while wait and not isReady() do
    if coroutine.isyieldable() then
      coroutine.yield(isReady)
    else
      uv.run("once")
    end
  end
  local reply = self.reply or { fault = silence(self, child) }
  if reply.answer then
    self.reply = nil
    child.timer:stop()
    return reply
  end
  if not reply.fault then return nil end
  process.stop(self)
  return { fault = process.tidy(files.shorten(reply.fault), 600) }
end

---@param self Process
---@return string[]
function process.takePrinted(self)
  local printed = self.printed
  self.printed = {}
  return printed
end

return process
