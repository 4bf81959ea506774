-- The game's side of a conversation with a Digital Curling 3 client. Whatever it sends is untrusted.
local digital = require("match.digital")
local errors = require("base.errors")
local facts = require("players.facts")
local fail = require("base.errors").fail
local files = require("base.files")
local guest = require("base.platform.guest")
local history = require("match.history")
local ices = require("match.ices")
local json = require("base.json")
local messages = require("players.kinds.program.messages")
local shape = require("base.shape")
local state = require("match.state")
local strings = require("base.strings")

local serving = {}

-- Seconds: to start in, on top of a call's; to end in, once it has hung up; and to say goodbye in.
local STARTING, DYING, FAREWELL = 3, 0.3, 0.5
local MOST_PRINTED, LONGEST_PRINTED = 200, 4000

-- It is told of this ice, whatever the game is played on.
serving.ICE = ices.change("fcv1", {})

---@class Serving
---@field guest Guest
---@field command string
---@field miss? hogline.Slip of its throws
---@field telling Telling
---@field match? Match unless it is only being tried
---@field awaited? "connection"|"dc_ok"|"ready_ok"|"move"
---@field told integer? stones, of which it has had the update
---@field lastPrinted? string
---@field answer? { plays: integer, shot?: hogline.Shot } its last move, which has no shot if it conceded

---@param self Serving
---@param message Message
---@param awaited? string
local function send(self, message, awaited)
  guest.send(self.guest, json.encode(message, { "cmd" }))
  self.awaited = awaited
end

---Sends an update for each stone since the last that it heard of.
---@param self Serving
---@param awaited? "move"
local function catchUp(self, awaited)
  local stones = {}
  for _, moment in ipairs(history.moments(self.match)) do
    local isStone = moment.before.state == "throwing" and not state.inLastStoneDraw(moment.before)
    stones[#stones + 1] = isStone and moment or nil
  end
  for count = self.told and self.told + 1 or 0, #stones do
    local match = stones[count + 1] and stones[count + 1].before or assert(self.match)
    send(self, messages.update(self.telling, match, stones[count]), awaited)
  end
  self.told = #stones
end

---@param self Serving
---@return string
local function lastWords(self)
  local line = ((self.lastPrinted or "") .. "\n" .. self.guest.errors)
    :sub(-300)
    :match("([^\n]-)%s*$")
  return line ~= "" and ": " .. strings.tidy(line, 200) or ""
end

---@param self Serving
---@return number seconds for what is awaited
local function timeLimit(self)
  return self.awaited == "move" and self.telling.clock or self.telling.think + STARTING
end

---@param self Serving
---@param hint string
local function failLate(self, hint)
  local missed = self.awaited == "connection" and "did not connect" or "sent no " .. self.awaited
  local time = self.awaited == "move" and "the %.2f s left on its clock" or "%g s"
  if guest.hasUnended(self.guest) then hint = " (its message needs a newline at the end)" end
  if hint == "" then hint = " (--think allows longer)" end
  fail("%s within %s%s", missed, time:format(timeLimit(self)), hint)
end

---Raises the reason, if what is awaited will never come.
---@param self Serving
local function checkAlive(self)
  local own, status = self.guest, self.guest.status
  local hint = self.awaited == "connection"
      and not self.command:find("{port}")
      and " (its command has no {port})"
    or ""
  if status and status > 128 then fail("crashed (signal %d)%s", status - 128, lastWords(self)) end
  if status then
    local when = self.awaited == "connection" and "without connecting" or "before the game was over"
    fail("exited with status %d %s%s%s", status, when, status == 0 and hint or "", lastWords(self))
  end
  if own.hungUp and own.waited > own.hungUp + DYING then
    fail("closed the connection before the game was over")
  end
  if own.waited > timeLimit(self) then failLate(self, hint) end
end

---@param self Serving
---@param line string
local function take(self, line)
  local message, problem = errors.try(json.decode, line)
  if not message then return fail('sent a line that %s: "%s"', problem, strings.tidy(line, 200)) end
  errors.within(
    { lead = "sent the wrong message: " },
    shape.at,
    message,
    "cmd",
    shape.oneOf(self.awaited)
  )
  if self.awaited == "dc_ok" and not self.match then
    self.awaited = nil
    return
  elseif self.awaited == "dc_ok" then
    return send(
      self,
      messages.ready(self.telling, self.match, self.miss, ices.build(serving.ICE)),
      "ready_ok"
    )
  end
  if self.awaited == "ready_ok" then
    send(self, messages.newGame(self.telling, self.match))
    return catchUp(self, "move")
  end
  if self.guest.waited > self.telling.clock then failLate(self, "") end
  self.telling.clock = self.telling.clock - self.guest.waited
  local shot = errors.within({ lead = "sent a bad move: " }, function()
    local isShot = shape.at(message, "move.type", shape.oneOf("shot", "concede")) == "shot"
    return isShot and digital.shot(message, "move", state.thrower(self.match)) or nil
  end)
  self.awaited, self.answer = nil, { plays = #self.match.plays, shot = shot }
end

---@param self Serving
---@return boolean hasAnswered what was awaited. Raises the reason if it never will.
function serving.listen(self)
  local own = self.guest
  guest.checkFlood(own)
  if self.awaited == "connection" and own.connection then
    send(self, messages.greeting(files.freshName()), "dc_ok")
  end
  if not self.awaited then
    local line = guest.receive(own)
    if line then fail('sent a message out of turn: "%s"', strings.tidy(line, 60)) end
    catchUp(self, "move")
  end
  while self.awaited do
    local line = self.awaited ~= "connection" and guest.receive(own)
    if not line then break end
    take(self, line)
  end
  if self.awaited then checkAlive(self) end
  return not self.awaited
end

---@param command string
---@param think number seconds
---@param request? Request for its first stone, unless it is only being tried
---@return Serving
function serving.start(command, think, request)
  return {
    guest = guest.start(command),
    command = command,
    telling = request and messages.begin(request.match, think) or { think = think },
    match = request and request.match,
    miss = request and facts.thrower(request.view).drawError,
    awaited = "connection",
  }
end

---@param self Serving
---@param isLast? boolean it has ended, so a line need not have
---@return string[] lines that it has written to standard error
function serving.takePrinted(self, isLast)
  local whole = isLast and self.guest.errors or self.guest.errors:match("^.*\n") or ""
  local lines = {}
  for line in whole:gmatch("[^\n]+") do
    if #lines < MOST_PRINTED then table.insert(lines, strings.tidy(line, LONGEST_PRINTED)) end
  end
  -- The last line may yet be wanted, to say why it died.
  self.lastPrinted = lines[#lines] or self.lastPrinted
  self.guest.errors = self.guest.errors:sub(#whole + 1)
  return lines
end

---@param self Serving
---@param isAtFault? boolean so that it is owed no goodbye
function serving.stop(self, isAtFault)
  local isOver = not isAtFault and self.told ~= nil and self.match.state == "over"
  if isOver then
    catchUp(self)
    send(self, { cmd = "game_over" })
  end
  guest.stop(self.guest, isOver and FAREWELL or 0)
end

return serving
