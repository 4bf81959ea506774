-- One screen's part in a game with a friend: all that the server has said, and what it has yet to hear.
local calls = require("match.calls")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local line = require("friends.line")
local links = require("friends.links")
local matches = require("friends.matches")
local protocol = require("friends.protocol")
local record = require("store.record")
local seats = require("friends.seats")
local tables = require("base.tables")

local visit = {}

---A stone of our own, and all of its sweeping so far.
---@class OwnStone
---@field number integer
---@field strokes number[]
---@field latest? table the last message about it

---@alias VisitNews { shout?: integer, team?: hogline.Team, refusal?: string, problem?: Problem }

---It is plain data, so that it outlives a reload of this code.
---@class Visit
---@field seat Place
---@field name? string
---@field line Line
---@field isJoined? boolean and up to date
---@field round? integer
---@field heading? table
---@field plays Reported[]
---@field stone? Flying
---@field aim? { shot: hogline.Shot, isDelivering: boolean } of the team to throw
---@field record? Match the true one, once it is over
---@field own? OwnStone
---@field isWithdrawing? boolean the invitation
---@field refusal? string the latest
---@field isEnded? boolean for that reason, so that it will not try again
---@field news VisitNews[] that the screen has yet to tell

---@param seat Place
---@param name? string
---@return Visit
function visit.begin(seat, name)
  return { seat = seat, name = name, line = line.new(links.socket(seat)), plays = {}, news = {} }
end

---@param self Visit
function visit.leave(self)
  line.drop(self.line)
  self.isEnded = true
  self.isJoined = false
end

---The game goes on if it cannot be noted here.
---@param self Visit
---@param write function
---@param ... unknown
local function keep(self, write, ...)
  local _, problem = errors.try(write, ...)
  if problem then table.insert(self.news, { problem = problem }) end
end

---@param self Visit
---@param message table
function visit.send(self, message)
  if self.isJoined then line.send(self.line, message) end
end

---@param self Visit
---@param name? string
function visit.rename(self, name)
  if name ~= self.name and self.seat.team then
    visit.send(self, { type = "name", name = name or "" })
  end
  self.name = name
end

---The seat is kept until the server agrees, since the friend may be opening the link even now.
---@param self Visit the host's
function visit.withdraw(self)
  self.isWithdrawing = true
  visit.send(self, { type = "withdraw" })
end

---@param self Visit
---@return boolean
function visit.isWithdrawn(self) return self.isEnded == true and self.isWithdrawing == true end

---@param self Visit
---@return table<hogline.Team, Player>
function visit.players(self) return matches.players(self.seat.standing.names, self.seat.team) end

---@param self Visit
---@return string of its record, once it is over
function visit.path(self) return seats.recordOf(self.seat, self.round) end

---@param self Visit
local function sendAgain(self)
  local own = self.own
  local thrown = self.seat.thrown
  if thrown then visit.send(self, tables.copy(thrown, { type = "act" })) end
  if not (own and own.latest and own.number > #self.plays) then return end
  for i, time in ipairs(own.strokes) do
    visit.send(self, { type = "sweep", number = own.number, time = time, areDown = i % 2 == 1 })
  end
  visit.send(self, own.latest)
end

---@param self Visit
---@param made integer plays that the server has, with any stone that is sliding
local function acknowledge(self, made)
  local thrown = self.seat.thrown
  if thrown and (thrown.round ~= self.round or thrown.number <= made) then
    self.seat.thrown = nil
  end
end

---@type table<string, fun(self: Visit, message: table)>
local HEARD = { pong = function() end }

function HEARD.open(current)
  local seat = current.seat
  local hello =
    { type = "hello", version = protocol.VERSION, secret = seat.secret, offer = seat.offer }
  hello.name = seat.secret and current.name
  hello.round = current.round or 0
  hello.plays = #current.plays
  line.send(current.line, hello)
end

function HEARD.dropped(current) current.isJoined = false end

function HEARD.standing(current, message)
  local seat = current.seat
  seat.offer = nil
  seat.team = message.team
  seat.takenAt = seat.takenAt or os.time()
  seat.standing = message
  message.type = nil
  message.team = nil
  keep(current, seats.write, seat)
end

function HEARD.plays(current, message)
  if message.round ~= current.round then
    current.plays = {}
    current.record = nil
    current.own = nil
  end
  current.round = message.round
  current.heading = message.heading or current.heading
  if not (current.heading and current.seat.standing) or message.first ~= #current.plays + 1 then
    fail("its plays are out of order")
  end
  table.move(message.plays, 1, #message.plays, message.first, current.plays)
  if message.plays[1] or message.heading then current.stone = nil end
  current.aim = nil
  acknowledge(current, #current.plays)
  if message.record then
    current.record = matches.open(message.record, message.record.plays, visit.players(current))
    local path = visit.path(current)
    if current.seat.team and not files.kind(path) then
      keep(current, files.write, path, record.text(current.record))
    end
  end
  if current.isJoined then return end
  current.isJoined = true
  current.refusal = nil
  sendAgain(current)
end

function HEARD.stone(current, message)
  current.stone = message --[[@as Flying]]
  current.aim = nil
  acknowledge(current, message.number)
end

function HEARD.sweep(current, message)
  local stone = current.stone or fail("it tells of sweeping with no stone")
  if message.areDown ~= (#stone.strokes % 2 == 1) then table.insert(stone.strokes, message.time) end
  stone.time = message.time
  stone.glimpse = message.glimpse or stone.glimpse
  stone.shot = message.shot or stone.shot
end

function HEARD.aim(current, message) current.aim = message end

function HEARD.shout(current, message) table.insert(current.news, message) end

function HEARD.refusal(current, message)
  current.refusal = message.cause
  table.insert(current.news, { refusal = message.cause })
  if message.isFinal then visit.leave(current) end
  current.isWithdrawing = current.isWithdrawing and message.cause == protocol.WITHDRAWN
  if current.isWithdrawing then return seats.forget(current.seat) end
  if message.number ~= (current.seat.thrown or {}).number or not message.number then return end
  current.seat.thrown = nil
  current.own = nil
  keep(current, seats.write, current.seat)
end

---@param self Visit
---@return boolean hasChanged
function visit.update(self)
  local hasChanged = false
  local _, problem = errors.try(function()
    while not self.isEnded do
      local message = line.receive(self.line)
      if not message then break end
      hasChanged = hasChanged or message.type ~= "pong"
      HEARD[message.type](self, message)
    end
  end)
  if problem then
    HEARD.refusal(self, { cause = "the server makes no sense: " .. problem.cause, isFinal = true })
  end
  return hasChanged or problem ~= nil
end

---It is noted here first, so that it counts even if the line is down and the page is closed.
---@param self Visit
---@param number integer of the play
---@param answer Answer
function visit.act(self, number, answer)
  local act =
    { round = self.round, number = number, choice = answer.concede and "concede" or answer.choice }
  if answer.speed then
    local release = answer.release or {}
    act.called = calls.bare(answer)
    act.planned = answer.planned
      and tables.copy(calls.bare(answer.planned), { sweep = answer.planned.sweep })
    act.release = { isStroked = release.isStroked, isTimed = release.isTimed }
    self.own = { number = number, strokes = {} }
  end
  self.seat.thrown = act
  visit.send(self, tables.copy(act, { type = "act" }))
  keep(self, seats.write, self.seat)
end

---@param self Visit whose own stone is sliding
---@param time number since its release
---@param areDown boolean from then on
---@param isDone? boolean
function visit.sweep(self, time, areDown, isDone)
  local own = assert(self.own)
  if areDown ~= (#own.strokes % 2 == 1) then table.insert(own.strokes, time) end
  own.latest =
    { type = "sweep", number = own.number, time = time, areDown = areDown, isDone = isDone }
  visit.send(self, own.latest)
end

---@param self Visit
---@param plays integer that have been watched
function visit.noteShown(self, plays)
  self.seat.shown = { round = self.round, plays = plays }
  keep(self, seats.write, self.seat)
end

---@param self Visit that has joined
---@return Match as it was before the first stone that was missed, or for a newcomer before the latest
function visit.match(self)
  local shown = self.seat.shown
  local count = math.max(#self.plays - 1, 0)
  if shown then count = shown.round == self.round and math.min(shown.plays, #self.plays) or 0 end
  if self.record and count == #self.plays then return self.record end
  local made = {}
  for i = 1, count do
    made[i] = self.plays[i].play
  end
  local match = matches.open(self.heading, made, visit.players(self))
  matches.read(match, count > 0 and self.plays[count].read or nil)
  return match
end

return visit
