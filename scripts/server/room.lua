-- One game's screens, and what they ask for. A room does one thing at a time, and while it waits for the disk the
-- other rooms go on.
local errors = require("base.errors")
local fail = require("base.errors").fail
local flight = require("server.flight")
local json = require("base.json")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local series = require("server.series")
local shelf = require("server.shelf")
local tables = require("base.tables")
local wire = require("server.wire")

local room = {}

local MOST_WATCHERS, MOST_IN_A_SEAT = 50, 4
-- Seconds: between one screen's shouts, and before a stone that could not be stored is tried again.
local SHOUT_EVERY, RETRY_AFTER = 2, 5

---@class Room
---@field id string
---@field server Server
---@field series? Series once it has been read
---@field screens Caller[] the oldest first
---@field mail { work: function, screen?: Caller, message?: table }[] the first is under way
---@field usedAt number
---@field aim? string the latest message of that kind, for this turn

---@param server Server
---@param id string
---@return Room
function room.new(server, id)
  return { server = server, id = id, screens = {}, mail = {}, usedAt = 0 }
end

---@param screen Caller
---@param cause string
---@param more? { number?: integer, isFinal?: boolean }
function room.refuse(screen, cause, more)
  screen.socket:send(json.encode(tables.copy({ type = "refusal", cause = cause }, more)))
end

---@param screen Caller
---@param cause string
---@param isFinal? boolean it would be no use to come again
function room.turnAway(screen, cause, isFinal)
  room.refuse(screen, cause, { isFinal = isFinal })
  screen.socket:close()
  screen.isClosed = true
end

---@param self Room
---@param text string
---@param except? Caller
local function tellAll(self, text, except)
  for _, screen in ipairs(self.screens) do
    if screen ~= except then screen.socket:send(text) end
  end
end

---@param self Room
---@param screens Caller[]
local function tellStanding(self, screens)
  local present = { red = false, yellow = false }
  for _, screen in ipairs(self.screens) do
    if screen.team then present[screen.team] = true end
  end
  local standing = series.standing(self.series, present)
  for _, screen in ipairs(screens) do
    screen.socket:send(
      wire.encode(tables.copy(standing, { type = "standing", team = screen.team }))
    )
  end
end

---@param self Room
---@param first integer
local function tellPlays(self, first)
  self.aim = nil
  tellAll(self, series.plays(self.series, first))
  tellStanding(self, self.screens)
end

---@param self Room
local function land(self)
  local flying = self.series.flight
  if not flying then return end
  series.finish(self.series, flying.turn)
  tellPlays(self, #self.series.match.plays)
end

---@param self Room
---@param screen Caller
---@param message table
---@return string? why it can never be let in
local function findSeries(self, screen, message)
  if not self.series and message.offer and message.secret then
    self.server:admitGame()
    self.series =
      series.create(shelf.take(self.server.shelf, self.id), message.secret, message.offer)
    self.server.shelf.count = self.server.shelf.count + 1
  end
  if not self.series then
    local days = self.server.shelf.idleSeconds / 86400
    return ("there is no such game: it may have been cancelled, or left for %g days"):format(days)
  end
  screen.team = message.secret and series.teamOf(self.series, message.secret)
  if message.secret and not screen.team then return "this link is not for a seat in that game" end
end

---@param self Room
---@param screen Caller
local function makeRoomFor(self, screen)
  local alike = {}
  for _, other in ipairs(self.screens) do
    if other.team == screen.team and not other.isClosed then table.insert(alike, other) end
  end
  if not screen.team and #alike >= MOST_WATCHERS then
    fail("a game may have up to %d watchers", MOST_WATCHERS)
  end
  if screen.team and #alike >= MOST_IN_A_SEAT then
    room.turnAway(alike[1], "this game is open in too many other places", true)
  end
end

---What a screen may ask, by the message's type. All but the first are for those in a seat.
---@type table<string, fun(self: Room, screen: Caller, message: table)>
local ASKS = {}

function ASKS.hello(here, screen, message)
  local refusal = findSeries(here, screen, message)
  if refusal then return room.turnAway(screen, refusal, true) end
  if not message.round then
    tellStanding(here, { screen })
    return screen.socket:close()
  end
  local played = here.series --[[@as Series]]
  makeRoomFor(here, screen)
  if screen.team and (message.name or not played.names[screen.team]) then
    series.name(played, screen.team, message.name or "")
  end
  if screen.isClosed then return end
  table.insert(here.screens, screen)
  local had = message.round == played.round and math.min(message.plays or 0, #played.match.plays)
    or 0
  tellStanding(here, screen.team and here.screens or { screen })
  screen.socket:send(series.plays(played, had + 1))
  if played.flight then screen.socket:send(json.encode(played.flight.told)) end
  if here.aim then screen.socket:send(here.aim) end
end

function ASKS.aim(here, screen, message)
  if here.series.flight or not series.isWaitingFor(here.series, screen.team) then return end
  here.aim = wire.encode(message)
  tellAll(here, here.aim, screen)
end

function ASKS.act(here, screen, message)
  local played = here.series --[[@as Series]]
  if series.hasHad(played, message) then return end
  series.act(played, screen.team, tables.copy(message, { type = false }))
  if not played.flight then return tellPlays(here, #played.match.plays) end
  here.aim = nil
  tellAll(here, json.encode(played.flight.told))
end

function ASKS.sweep(here, screen, message)
  local flying = here.series.flight
  local isOwn = flying
    and flying.told.number == message.number
    and series.isWaitingFor(here.series, screen.team)
  if not (flying and isOwn) then return end
  local news = flight.sweep(flying, message.time, message.areDown)
  if news then
    tellAll(here, wire.encode(news), not (news.glimpse or news.shot) and screen or nil)
  end
  if message.isDone then land(here) end
end

function ASKS.shout(here, screen, message)
  if platform.now() < (screen.shoutedAt or -math.huge) + SHOUT_EVERY then return end
  screen.shoutedAt = platform.now()
  tellAll(here, json.encode(tables.copy(message, { team = screen.team })))
end

function ASKS.name(here, screen, message)
  series.name(here.series, screen.team, message.name)
  tellStanding(here, here.screens)
end

function ASKS.rematch(here, screen, message)
  if message.round ~= here.series.round then return end
  if series.rematch(here.series, screen.team) then return tellPlays(here, 1) end
  tellStanding(here, here.screens)
end

function ASKS.withdraw(here)
  if here.series.names.yellow then fail("your friend has opened the link, so the game is on") end
  shelf.remove(here.server.shelf, here.series.shelved)
  here.series = nil
  for _, screen in ipairs(here.screens) do
    room.turnAway(screen, protocol.WITHDRAWN, true)
  end
  here.screens = {}
end

---@param self Room
---@param screen Caller
local function leave(self, screen)
  for place, each in ipairs(self.screens) do
    if each == screen then
      table.remove(self.screens, place)
      if screen.team then tellStanding(self, self.screens) end
    end
  end
end

---What could not be stored never happened. A stone that was sliding keeps its sweeping.
---@param self Room
local function read(self)
  local was = self.series and self.series.flight
  local shelved, lines = shelf.take(self.server.shelf, self.id)
  self.series = lines[1] and series.open(shelved, lines)
  local flying = self.series and self.series.flight
  if not (was and flying and was.told.number == flying.told.number) then return end
  for i, time in ipairs(was.told.strokes) do
    flight.sweep(flying, time, i % 2 == 1)
  end
  flight.sweep(flying, was.told.time, #was.told.strokes % 2 == 1)
  flying.due = platform.now() + RETRY_AFTER
end

---@param self Room
---@param letter { work: function, screen?: Caller, message?: table }
local function deliver(self, letter)
  local _, problem = errors.try(function()
    if not self.series or self.series.isSpoilt then read(self) end
    letter.work(self, letter.screen, letter.message)
  end)
  if not problem then return end
  -- Only a fault in the server, or in its files, has a place.
  local cause = problem.file and "the server has a fault" or problem.cause
  if problem.file then io.stderr:write(("hogline: game %s: %s\n"):format(self.id, problem)) end
  local message = letter.message or {}
  if message.type == "hello" then return room.turnAway(letter.screen, cause) end
  for _, screen in ipairs(letter.message and { letter.screen } or self.screens) do
    room.refuse(screen, cause, { number = message.type == "act" and message.number or nil })
  end
end

-- Growing a new coroutine's stack for each message would be most of its cost.
---@type thread[]
local idle = {}

---@param self Room? whose mail it is to go through, and then each other that it is resumed with
local function carry(self)
  while self do
    while self.mail[1] do
      deliver(self, self.mail[1])
      table.remove(self.mail, 1)
    end
    table.insert(idle, (coroutine.running()))
    self = coroutine.yield()
  end
end

---@param self Room
---@param letter { work: function, screen?: Caller, message?: table }
local function post(self, letter)
  self.usedAt = platform.now()
  table.insert(self.mail, letter)
  if #self.mail == 1 then
    assert(coroutine.resume(table.remove(idle) or coroutine.create(carry), self))
  end
end

---@param self Room
---@param screen Caller
---@param message table
local function ask(self, screen, message)
  if message.type ~= "hello" and not tables.includes(self.screens, screen) then return end
  if message.type ~= "hello" and not screen.team then fail("a watcher cannot play") end
  ASKS[message.type](self, screen, message)
end

---@param self Room
---@param screen Caller
---@param message table that has been checked
function room.hear(self, screen, message)
  post(self, { work = ask, screen = screen, message = message })
end

---@param self Room
---@param screen Caller
function room.part(self, screen) post(self, { work = leave, screen = screen }) end

---@param self Room
local function landIfDue(self)
  local flying = self.series and self.series.flight
  if flying and platform.now() >= flying.due then land(self) end
end

---A stone that has left the hand counts, whatever has become of its sweepers.
---@param self Room
function room.tick(self)
  local flying = self.series and self.series.flight
  if flying and not self.mail[1] and platform.now() >= flying.due then
    post(self, { work = landIfDue })
  end
end

return room
