-- One game as a Digital Curling 3 client. Each call is made from the last update alone, so nothing
-- here can drift from the server.
local caller = require("digital.caller")
local chance = require("base.chance")
local convert = require("store.digital.convert")
local digital = require("match.digital")
local errors = require("base.errors")
local players = require("players")
local rotation = require("curling.rotation")
local fail = require("base.errors").fail
local files = require("base.files")
local hogline = require("hogline")
local json = require("base.json")
local link = require("base.platform.link")
local log = require("store.digital.log")
local process = require("players.process")
local referee = require("match.referee")
local shape = require("base.shape")
local state = require("match.state")

local client = {}

local GREETING_SECONDS, FAREWELL_SECONDS = 20, 1
local REASONS = { concede = ", by concession", time_limit = ", on time" }

---@class Client
---@field link Link
---@field seat Seat
---@field name string
---@field think number the most seconds for any call
---@field ready? Message the `is_ready` message
---@field terms? Terms
---@field called? hogline.Shot the last move
---@field reading? Reading of the game, while it is being recorded
---@field save? fun(match: Match)
---@field lastFault? string
---@field isOver? boolean

---@param self Client
---@param message Message
local function send(self, message) link.send(self.link, json.encode(message, { "cmd" })) end

---@param text string
local function warn(text) io.stderr:write("hogline: ", files.shorten(text), "\n") end

---@param self Client
---@param update Message
---@return Match
---@return number topSpeed
local function matchOf(self, update)
  local ready = self.ready --[[@as table]]
  local match = state.new(self.terms)
  match.endNumber = shape.at(update, "state.end", shape.number(0, 1000, true)) + 1
  match.shotNumber = shape.at(update, "state.shot", shape.number(0, 15, true)) + 1
  match.hammer, match.score, match.stones =
    convert.team(update, "state.hammer"), convert.score(update), convert.stones(update)
  local thrower =
    convert.thrower(ready, ready.team, rotation.place(match.shotNumber, digital.STONES_PER_TEAM))
  match.mode.runError, match.mode.broomError = thrower.runError, thrower.broomError
  match.state = "throwing"
  return referee.prepare(match), thrower.topSpeed
end

---@param self Client
---@param update Message
---@param arrived number
local function takeTurn(self, update, arrived)
  local match, topSpeed = matchOf(self, update)
  local clock = shape.at(
    update,
    "state.thinking_time_remaining." .. self.ready.team,
    shape.number(0, math.huge)
  )
  local called, fault =
    caller.call(self.seat, match, arrived + math.min(caller.allowance(match, clock), self.think))
  self.called = called and digital.throwable(match.stones, called, state.ice(match), topSpeed)
  send(self, { cmd = "move", move = called and digital.move(self.called) or { type = "concede" } })

  players.echo(self.name, players.takePrinted(self.seat))
  if fault and fault ~= self.lastFault then warn(fault .. ". It draws to the button instead.") end
  self.lastFault = fault
  local team = state.thrower(match)
  local standing = ("End %d, stone %2d  %d–%d  %5.1f s"):format(
    match.endNumber,
    match.shotNumber,
    match.score[team],
    match.score[state.OTHER[team]],
    clock
  )
  print(standing .. "  " .. (called and (called.call or "Throws") or "Concedes"))
  io.stdout:flush()
end

---@param self Client
---@param update Message
local function announce(self, update)
  local result, team, score =
    update.state.game_result, convert.team(self.ready, "team"), convert.score(update)
  local verb = result.winner == self.ready.team and "wins" or result.winner and "loses" or "draws"
  print(
    ("%s %s %d–%d%s."):format(
      self.name,
      verb,
      score[team],
      score[state.OTHER[team]],
      REASONS[result.reason] or ""
    )
  )
  self.isOver = true
end

local HANDLERS = {}

---@param self Client
---@param message Message
function HANDLERS.dc(self, message)
  convert.checkVersion(message)
  send(self, { cmd = "dc_ok", name = self.name })
end

---@param self Client
---@param message Message
function HANDLERS.is_ready(self, message)
  local team, order = convert.team(message, "team"), {}
  self.ready, self.terms = message, convert.terms(message, { red = "team0", yellow = "team1" })
  self.terms.seed = chance.freshSeed()
  for place = 1, 4 do
    convert.thrower(message, message.team, place)
    order[place] = place - 1
  end
  local game = message.game or {}
  local width, simulator = (game.setting or {}).sheet_width, game.simulator
  if
    type(width) == "number" and math.abs(width - 2 * hogline.SHEET.sideLine) > 1e-3
    or type(simulator) == "table" and simulator.type ~= "fcv1"
  then
    warn("this server's sheet is not the usual 4.75 m of fcv1 ice, which the calls will assume")
  end
  send(self, { cmd = "ready_ok", player_order = order })
  print(
    ("%s is %s (%s), for %d end%s. Waiting for the other team."):format(
      self.name,
      message.team,
      team,
      self.terms.ends,
      self.terms.ends == 1 and "" or "s"
    )
  )
  io.stdout:flush()
end

---@param self Client
---@param message Message
---@param arrived number
function HANDLERS.update(self, message, arrived)
  if not self.ready then fail("came before is_ready") end
  if shape.at(message, "state", shape.table).game_result then return announce(self, message) end
  if message.next_team == self.ready.team then takeTurn(self, message, arrived) end
end

---@param self Client
function HANDLERS.game_over(self) self.isOver = true end

---A record that cannot be made never costs the game.
---@param self Client
---@param message Message
---@param called? hogline.Shot our move, if this is the answer to it
local function keep(self, message, called)
  local reading = self.reading
  local _, problem = errors.try(log.follow, reading, message)
  if problem then
    self.reading = nil
    return warn(
      ("the record stops here, because the server's %s message %s"):format(message.cmd, problem)
    )
  end
  local match = assert(reading).match
  local play = match and message.cmd == "update" and match.plays[#match.plays]
  if play and play.shot and called then
    play.called, play.call =
      { speed = called.speed, broom = called.broom, turn = called.turn }, called.call
  end
  if match and play then self.save(match) end
end

---@param self Client
local function converse(self)
  local isFirst = true
  while not self.isOver do
    local line = link.receive(self.link, isFirst and GREETING_SECONDS or nil)
    local message, problem = errors.try(convert.decode, line.text)
    if isFirst and not (message and message.cmd == "dc") then
      fail("this is not a Digital Curling 3 server")
    end
    if not message then return fail("the server sent a line that %s", problem) end
    -- A later minor version may add messages.
    local lead = ("the server's %s message: "):format(message.cmd)
    local called = self.called
    if message.cmd == "update" then self.called = nil end
    if HANDLERS[message.cmd] then
      errors.within({ lead = lead }, HANDLERS[message.cmd], self, message, line.time)
    end
    if self.reading then keep(self, message, called) end
    isFirst = false
  end
  -- The server's last word is game_over, and it should not find the door shut.
  pcall(link.receive, self.link, FAREWELL_SECONDS)
end

---@param address { host: string, port: integer }
---@param seat Seat
---@param think? number the most seconds for any call
---@param save? fun(match: Match) after each stone
function client.play(address, seat, think, save)
  -- Loading is done before any clock runs. A fault will be told when it costs a call.
  players.ask(seat, { ask = "load" })
  players.poll(seat, true)
  local self = { seat = seat, name = seat.player.name, think = think or process.DEFAULT_THINK }
  self.reading, self.save = save and log.begin(), save
  local _, problem = errors.try(function()
    self.link = link.open(address.host, address.port)
    converse(self)
  end)
  players.leave(seat)
  if self.link then link.close(self.link) end
  if problem then fail("%s:%d: %s", address.host, address.port, problem) end
end

return client
