-- Serves the page, and games between friends. This part is the door: it keeps each socket within the limits, and
-- hands its messages to the room of the game that it asked for.
local collector = require("server.collector")
local errors = require("base.errors")
local fail = require("base.errors").fail
local net = require("host.net")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local room = require("server.room")
local shelf = require("server.shelf")
local wire = require("server.wire")

local server = {}

local LARGEST_MESSAGE = 4096
-- So many a second, and so many at once. A screen that comes back sends a stone's sweeping again.
local MESSAGES = { rate = 40, most = protocol.MOST_STROKES + 40 }
local NEW_GAMES = { rate = 50, most = 200 }
-- Seconds: to say hello in, that an empty room stays in memory, and between two clearings of the shelf.
local HELLO_WITHIN, LINGER, CLEAR_EVERY = 10, 60, 3600
local TICK = 0.5
local PONG = '{"type":"pong"}'

---@alias Ration { left: number, time: number }

---A socket, and who is at the other end.
---@class Caller
---@field socket host.Socket
---@field id? string of the game that it asked for
---@field openedAt number
---@field allowance Ration
---@field room? Room once it has said hello
---@field team? hogline.Team unless it only watches
---@field shoutedAt? number
---@field isClosed? boolean

---@class ServerOptions
---@field bind string
---@field port integer
---@field page? string
---@field folder string
---@field mostGames integer
---@field days number

---@class Server
---@field net host.Net
---@field port integer
---@field shelf Shelf
---@field mostGames integer
---@field allowance Ration of new games
---@field callers table<host.Socket, Caller>
---@field rooms table<string, Room>
---@field clearAt number
local Server = {}
Server.__index = Server

---@param allowance Ration
---@param limit { rate: number, most: number }
---@return boolean whether there was one to spend
local function spend(allowance, limit)
  local now = platform.now()
  allowance.left = math.min(allowance.left + limit.rate * (now - allowance.time), limit.most)
  allowance.time = now
  if allowance.left < 1 then return false end
  allowance.left = allowance.left - 1
  return true
end

---Refuses a new game, past the limits.
function Server:admitGame()
  if self.shelf.count >= self.mostGames then
    fail("the server is full, with %d games", self.mostGames)
  end
  if not spend(self.allowance, NEW_GAMES) then
    fail("too many games are being started: try again")
  end
end

---@param options ServerOptions
---@return Server that is listening
function server.open(options)
  local shelved = shelf.open(options.folder, 86400 * options.days)
  local own, port = net.open({
    largest = LARGEST_MESSAGE,
    bind = options.bind,
    port = options.port,
    page = options.page,
  })
  if not own then
    local cause =
      "cannot listen on %s, port %d (is that port in use, or the address another machine's?)"
    fail(cause, options.bind, options.port)
  end
  local self = { net = own, port = port, shelf = shelved, mostGames = options.mostGames }
  self.allowance = { left = NEW_GAMES.most, time = platform.now() }
  self.callers = {}
  self.rooms = {}
  self.clearAt = platform.now() + CLEAR_EVERY
  return setmetatable(self, Server)
end

---@param self Server
---@param caller Caller
---@param text string
local function hear(self, caller, text)
  if not spend(caller.allowance, MESSAGES) then
    fail("more than %d messages a second were sent", MESSAGES.rate)
  end
  local message = protocol.fromScreen(wire.decode(text))
  if (message.type == "hello") == (caller.room ~= nil) then
    fail("a hello must come first, and only once")
  end
  if message.type == "ping" then return caller.socket:send(PONG) end
  if message.version and message.version ~= protocol.VERSION then
    local cause = "the server has Hogline %s, and this is %s: update it, or reload the page"
    return room.turnAway(caller, cause:format(protocol.VERSION, message.version), true)
  end
  local id = protocol.ID(caller.id, "a game's id")
  self.rooms[id] = self.rooms[id] or room.new(self, id)
  caller.room = self.rooms[id]
  room.hear(caller.room, caller, message)
end

---@param self Server
---@param event host.NetEvent
local function take(self, event)
  local caller = self.callers[event.socket]
  if event.type == "open" then
    local now = platform.now()
    self.callers[event.socket] = {
      socket = event.socket,
      id = event.text:match("/games/(%x+)$"),
      openedAt = now,
      allowance = { left = MESSAGES.most, time = now },
    }
  elseif event.type == "close" then
    caller.isClosed = true
    self.callers[event.socket] = nil
    if caller.room and caller.room.screens[1] then room.part(caller.room, caller) end
  elseif not caller.isClosed then
    local _, problem = errors.try(hear, self, caller, event.text)
    if problem then room.turnAway(caller, problem.cause) end
  end
end

---@param self Server
local function tick(self)
  local now = platform.now()
  for _, caller in pairs(self.callers) do
    local isSilent = not (caller.room or caller.isClosed) and now > caller.openedAt + HELLO_WITHIN
    if isSilent then room.turnAway(caller, ("no hello came in %d s"):format(HELLO_WITHIN)) end
  end
  for id, each in pairs(self.rooms) do
    room.tick(each)
    local isEmpty = not (each.screens[1] or each.mail[1])
    if isEmpty and (not each.series or now > each.usedAt + LINGER) then self.rooms[id] = nil end
  end
  if now < self.clearAt then return end
  self.clearAt = now + CLEAR_EVERY
  shelf.clear(self.shelf, self.rooms)
end

---Runs until Ctrl-C. Everything is on the disk already, so a kill is as good.
---@param self Server
function server.run(self)
  local interrupt <close> = platform.catchInterrupt()
  local collecting = collector.begin()
  local function takeAll()
    repeat
      for _, event in ipairs(self.net:events()) do
        take(self, event)
        collector.keepUp(collecting)
      end
      local isCollecting = collector.step(collecting)
      if isCollecting then platform.poll() end
    until not isCollecting
    return interrupt.happened
  end
  while not platform.await(takeAll, platform.now() + TICK) do
    takeAll()
    tick(self)
  end
end

return server
