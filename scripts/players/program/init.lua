-- A Digital Curling 3 client as a player, with the game as its server. It is started for its first stone.
-- Whatever it sends is untrusted, and any fault forfeits the game.
local calls = require("match.calls")
local digital = require("match.digital")
local errors = require("base.errors")
local execution = require("match.execution")
local fail = require("base.errors").fail
local files = require("base.files")
local guest = require("base.platform.guest")
local history = require("match.history")
local ices = require("match.ices")
local json = require("base.json")
local messages = require("players.program.messages")
local platform = require("base.platform")
local pool = require("base.pool")
local process = require("players.process")
local shape = require("base.shape")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

---@class Program: PlayerKind
local program = {}

-- Seconds: to start in, on top of a call's; to end in, once it has hung up; and to say goodbye in.
local STARTING, DYING, FAREWELL = 3, 0.3, 0.5
local MOST_PRINTED, LONGEST_PRINTED, LARGEST_NAMED = 200, 4000, 64 * 1024 * 1024
local USUAL = ices.change("fcv1", {})

---@class Serving
---@field guest Guest
---@field telling Telling
---@field match? Match unless it is only being tried
---@field awaited? "connection"|"dc_ok"|"ready_ok"|"move"
---@field told integer? stones, of which it has had the update
---@field lastPrinted? string
---@field answer? { plays: integer, shot?: hogline.Shot } its last move, which has no shot if it conceded

function program.seat(player, limits)
  return { player = player, think = limits.think or process.DEFAULT_THINK }
end

---@param player Player
---@return string that changes with its command, and with any file that the command names
function program.identity(player)
  local parts = { player.command }
  for word in player.command:gmatch("[^%s'\"]+") do
    local file <close> = files.kind(word) == "file" and io.open(word, "rb") or nil
    parts[#parts + 1] = file and file:read(LARGEST_NAMED)
  end
  return table.concat(parts, "\0")
end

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
  if self.guest.heard:find("%S") then hint = " (its message needs a newline at the end)" end
  if hint == "" then hint = " (--think allows longer)" end
  fail("%s within %s%s", missed, time:format(timeLimit(self)), hint)
end

---Raises the reason, if what is awaited will never come.
---@param self Serving
---@param command string
local function checkAlive(self, command)
  local own, status = self.guest, self.guest.status
  local hint = self.awaited == "connection"
      and not command:find("{port}")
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
    return send(self, messages.ready(self.telling, self.match, ices.build(USUAL)), "ready_ok")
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
---@param command string
---@return boolean hasMoved
local function listen(self, command)
  local own = self.guest
  if own.flood then
    local most = own.flood == "connection" and guest.MOST_SENT or guest.MOST_ERRORS
    fail("flooded its %s, with over %d KB for one stone", own.flood, most // 1024)
  end
  if self.awaited == "connection" and own.isConnected then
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
  if self.awaited then checkAlive(self, command) end
  return not self.awaited
end

---Starts it, and hangs up once it has answered the greeting.
function program.check(player, limits)
  local self = {
    guest = guest.start(player.command),
    telling = { think = limits.think or process.DEFAULT_THINK },
    awaited = "connection",
  }
  local _ <close> = setmetatable({}, { __close = function() guest.stop(self.guest, 0) end })
  local function hasAnswered() return listen(self, player.command) end
  errors.within({ lead = player.name .. " cannot start: " }, platform.await, hasAnswered)
end

---It is told of the usual ice, whatever the game is played on.
---@param match Match
---@param shot hogline.Shot
---@return hogline.Shot
local function asPlayed(match, shot)
  shot = tables.copy(shot, { speed = math.min(shot.speed, digital.TOP_SPEED) })
  local changed = ices.difference(state.knobs(match), USUAL) or {}
  changed.sweepBudget = nil
  return next(changed) and digital.carried(match.stones, shot, ices.build(USUAL), state.ice(match))
    or shot
end

---@param turn Turn
---@param match Match
---@param called? hogline.Shot nothing, to concede
local function finish(turn, match, called)
  turn.done, turn.action = true, not called and "concede" or nil
  if not called then return end
  turn.called, turn.meant = tables.copy(called, { considered = {} }), calls.kept(match, called)
  turn.thrown = execution.throw(match, called)
end

---The protocol has no questions and no last-stone draw, so the game answers for it.
function program.begin(_, match)
  local turn, question, required =
    { done = false, seconds = 0 }, state.question(match), calls.required(match)
  if question then
    turn.action, turn.done = question.choices[1].name, true
  elseif required then
    finish(turn, match, tables.copy(required, { team = state.thrower(match) }))
  end
  return turn
end

---@param seat Seat
---@param turn Turn
---@param match Match
local function step(seat, turn, match)
  seat.serving = seat.serving
    or {
      guest = guest.start(seat.player.command),
      telling = messages.begin(match, seat.think),
      awaited = "connection",
    }
  local self = assert(seat.serving)
  self.match = match
  -- A turn begins again if the ice is tuned, but a program can be asked only once.
  local hasAnswered = self.answer and self.answer.plays == #match.plays
  if not (hasAnswered or listen(self, seat.player.command)) then return end
  if not hasAnswered then turn.seconds = self.guest.waited end
  finish(turn, match, self.answer.shot and asPlayed(match, self.answer.shot))
end

---@param seat Seat
---@param patience number seconds
local function stop(seat, patience)
  guest.stop(seat.serving.guest, patience)
  seat.lastErrors, seat.serving = seat.serving.guest.errors .. "\n", nil
end

function program.advance(seat, turn, match, wait)
  local function isDone()
    local problem = not turn.done and select(2, errors.try(step, seat, turn, match))
    if problem then
      turn.action, turn.fault, turn.done = "concede", problem, true
    end
    return turn.done
  end
  platform.poll()
  if not isDone() and wait then pool.await(isDone) end
  if turn.fault and seat.serving then stop(seat, 0) end
  return turn.done
end

function program.takePrinted(seat)
  local self, lines = seat.serving, {}
  local whole = seat.lastErrors or self and self.guest.errors:match("^.*\n") or ""
  for line in whole:gmatch("[^\n]+") do
    lines[#lines + 1] = #lines < MOST_PRINTED and strings.tidy(line, LONGEST_PRINTED) or nil
  end
  seat.lastErrors = nil
  if self and lines[1] then
    -- The last line may yet be wanted, to say why it died.
    self.lastPrinted, self.guest.errors = lines[#lines], self.guest.errors:sub(#whole + 1)
  end
  return lines
end

function program.files() return {} end
function program.knobs() return {} end
function program.reload() end
function program.finishReload() end

function program.leave(seat)
  local self = seat.serving
  if not self then return end
  local isOver = self.match.state == "over" and self.told ~= nil
  if isOver then
    catchUp(self)
    send(self, { cmd = "game_over" })
  end
  stop(seat, isOver and FAREWELL or 0)
end

return program
