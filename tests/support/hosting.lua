-- The real server, and simulated players who speak to it as a screen does.
local chance = require("base.chance")
local cjson = require("cjson")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("dkjson")
local links = require("friends.links")
local platform = require("base.platform")
local scratch = require("support.scratch")
local seats = require("friends.seats")
local setup = require("store.setup")
local socket = require("base.platform.socket")
local uv = require("luv")

local hosting = {}

local started = 0

-- `options` may have a `folder`, a `port`, more `arguments`, and a command that it runs `under`.
function hosting.serve(options)
  options = options or {}
  started = started + 1
  local server = { folder = options.folder or scratch.root .. "/hosted-" .. started, logged = "" }
  local words = { table.unpack(options.under or {}) }
  local own = { platform.executable, "serve", "--port", options.port or 0, "--data", server.folder }
  for _, list in ipairs({ own, options.arguments or {} }) do
    for _, word in ipairs(list) do
      table.insert(words, tostring(word))
    end
  end
  local pipes = { nil, uv.new_pipe(), uv.new_pipe() }
  server.process, server.pid =
    assert(uv.spawn(table.remove(words, 1), { args = words, stdio = pipes }, function()
      server.hasEnded = true
      server.process:close()
    end))
  for i = 2, 3 do
    pipes[i]:read_start(function(_, text)
      server.logged = server.logged .. (text or "")
      if not text then pipes[i]:close() end
    end)
  end
  scratch.await(function() return server.hasEnded or server.logged:find("Serving") end)
  server.page, server.port = server.logged:match("(http://[%d.]+:(%d+)/)")
  return server.page and server or error(server.logged)
end

function hosting.kill(server)
  if not server.hasEnded then server.process:kill("sigkill") end
  scratch.await(function() return server.hasEnded end)
end

function hosting.await(condition)
  scratch.await(function()
    socket.poll()
    return condition()
  end)
end

-- The host's seat and the friend's.
function hosting.seats(page, choices)
  choices.red, choices.yellow = "human", "human"
  local host = seats.offer(page, setup.terms(choices))
  return host, { page = page, id = host.id, secret = host.invitation }
end

local Player = {}
Player.__index = Player

-- It keeps every play and every stone that it has been told of, and fails if the server ever says otherwise.
function hosting.player(seat, name)
  local self = { seat = seat, name = name, plays = {}, stones = {}, heard = {} }
  return setmetatable(self, Player)
end

-- A thousand games' players have no time for dkjson, but only that keeps a whole number whole.
function Player:send(message) socket.send(self.socket, cjson.encode(message)) end

function Player:hello()
  local seat = self.seat
  local hello =
    { type = "hello", version = hogline.VERSION, round = 0, plays = 0, name = self.name }
  hello.secret, hello.offer = seat.secret, seat.offer
  return hello
end

function Player:leave()
  if self.socket then socket.close(self.socket) end
  self.socket, self.isJoined, self.hasGreeted, self.stone = nil, nil, nil, nil
end

local function same(a, b) return a.speed == b.speed and a.broom == b.broom and a.turn == b.turn end

function Player:take(message)
  if message.type == "standing" then self.standing = message end
  if message.type == "refusal" then self.refusal = message end
  if message.type == "stone" then
    assert(
      same(self.stones[message.number] or message.called, message.called),
      "a stone has changed"
    )
    self.stones[message.number] = message.called
    self.stone = message
  end
  if message.type ~= "plays" then return end
  if message.round ~= self.round then
    self.plays, self.stones, self.record = {}, {}, nil
  end
  -- Whose turn it is comes next.
  if self.isJoined then self.standing.actor = nil end
  assert(message.first + #message.plays > #self.plays, "a play was lost")
  for i, reported in ipairs(message.plays) do
    local number = message.first + i - 1
    local was = self.plays[number] or reported.play
    assert(not was.shot or same(was.shot, reported.play.shot), "the game has forked")
    self.plays[number] = reported.play
  end
  self.round, self.record, self.stone, self.isJoined = message.round, message.record, nil, true
  self.heading = message.heading or self.heading
end

-- Takes in what has come, and joins again if the line has dropped. The sockets must have been polled.
function Player:listen()
  self.socket = self.socket or socket.open(links.socket(self.seat))
  if self.socket.isOpen and not self.hasGreeted then
    self.hasGreeted = true
    self:send(self:hello())
  end
  for text in socket.receive, self.socket do
    if self.heard then table.insert(self.heard, text) end
    local isPassing = not self.heard and (text:find('"type":"aim"') or text:find('"type":"sweep"'))
    if not isPassing then self:take((self.heard and json or cjson).decode(text)) end
  end
  if self.socket.hasEnded then self:leave() end
end

function Player:await(condition)
  hosting.await(function()
    self:listen()
    return condition()
  end)
end

function Player:join()
  self:await(function() return self.isJoined end)
  return self
end

-- Gives the cause of the next one.
function Player:refused()
  self:await(function() return self.refusal end)
  local cause = self.refusal.cause
  self.refusal = nil
  return cause
end

function Player:isUp()
  local standing = self.standing
  return self.isJoined and standing.actor ~= nil and standing.actor == standing.team
end

-- A draw, or now and then a hit.
function Player:call(seed)
  self.ice = self.ice or ices.build(self.heading.knobs)
  local point = { x = 1 - 3 * chance.uniform(seed, 1), y = chance.uniform(seed, 2) - 0.5 }
  local turn = chance.uniform(seed, 3) < 0.5 and 1 or -1
  local speed = chance.uniform(seed, 4) < 0.25 and hogline.weights(self.ice).normal or nil
  local shot = hogline.aim(point, { ice = self.ice, turn = turn, speed = speed, team = "red" })
  return { speed = shot.speed, broom = shot.broom, turn = turn }
end

function Player:throw(seed, release)
  local act =
    { type = "act", round = self.round, number = #self.plays + 1, called = self:call(seed) }
  act.release = release
  local last = self.plays[#self.plays] or { ["end"] = 0 }
  local verdict = last.verdict or {}
  local isPlacing = self.heading.modeName == "doubles" and last["end"] < self.standing.endNumber
  local choice = verdict.question and verdict.question.choices[1].name or isPlacing and "house"
  if choice then act = { type = "act", round = act.round, number = act.number, choice = choice } end
  self:send(act)
end

function Player:sweep(time, areDown, isDone)
  self:send({
    type = "sweep",
    number = #self.plays + 1,
    time = time,
    areDown = areDown,
    isDone = isDone,
  })
end

-- Does whatever the game is waiting for, once for each thing that it hears.
function Player:hurry(seed)
  local step = self:isUp() and ("%s %d %s"):format(self.socket, #self.plays, self.stone)
  if not step or step == self.step then return end
  self.step = step
  if not self.stone then return self:throw(seed + #self.plays) end
  self:sweep(2, true)
  self:sweep(3, false, true)
end

-- Until they have made so many plays, or the game is over.
function hosting.play(players, plays)
  hosting.await(function()
    local isDone = true
    for i, player in ipairs(players) do
      player:listen()
      if #player.plays < (plays or math.huge) then player:hurry(1000 * i) end
      isDone = isDone and (player.record or #player.plays >= (plays or math.huge))
    end
    return isDone
  end)
end

-- Two players who have joined a new game.
function hosting.pair(page, choices)
  local host, guest = hosting.seats(page, choices)
  local red = hosting.player(host, "Ada"):join()
  local yellow = hosting.player(guest, "Bea"):join()
  red:await(function() return red.standing.hasJoined end)
  return red, yellow
end

return hosting
