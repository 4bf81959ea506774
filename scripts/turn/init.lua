-- One turn of one team: it is asked for a call, the level adds its error, the stone is swept, and the referee
-- gives a verdict. The window, the terminal, the arena and the analysis all drive this, whoever is playing.
--
--     deciding ----------------> done
--     calling ---> sweeping ---> done        A fault or a concession goes straight to done.
--
-- Every step is an answer given to `turn.answer`. A player that thinks elsewhere has its answers fetched by
-- `turn.advance`. For a person, the screen or the server gives them.
local call = require("turn.call")
local calls = require("match.calls")
local chance = require("base.chance")
local errors = require("base.errors")
local execution = require("turn.execution")
local files = require("base.files")
local history = require("match.history")
local players = require("players")
local referee = require("match.referee")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")

local turn = {}

-- Seconds: the end of a stroke of the brooms that is still going on.
local FOR_NOW = 1e6

---It is plain data, so that it outlives a reload of this code.
---@class Turn: TurnOptions
---@field state "deciding"|"calling"|"sweeping"|"done"
---@field match Match
---@field before Match as it was when the turn began, whatever has been tuned since
---@field seat Seat
---@field byHand boolean it waits for this screen
---@field isPerson boolean at this screen or another
---@field knobs? table<string, number> that were set on the opponent
---@field called? hogline.Shot with its `call`, and what it `considered` if asked to explain
---@field meant? Called that call, as the record keeps it
---@field release? Release
---@field sweeping? Sweeping as the player foretold it
---@field throws hogline.Shot[] one, unless the call is being rehearsed
---@field thrown? hogline.Shot the first of those, with its sweeping so far
---@field sweptUntil? number seconds, while more sweeping may come
---@field action? string what it does instead of throwing
---@field fault? Problem why that is to forfeit the stone, or the game
---@field cannotStart? boolean the fault came before the player had loaded
---@field seconds number that it has thought for

---@class TurnOptions
---@field explain? boolean the player is to list the shots that it considered
---@field think? number seconds, instead of its usual limit
---@field required? hogline.Shot that it is to throw, instead of a call of its own
---@field onlyCalls? boolean it is done once the shot is called

---@param self Turn
---@param request Request
local function ask(self, request)
  request.match = self.match
  request.seconds = self.think
  players.ask(self.seat, request)
end

---@param match Match that the referee has prepared
---@param seat Seat of the team that it is waiting for
---@param options? TurnOptions
---@return Turn
function turn.begin(match, seat, options)
  local self = tables.copy(options or {}) --[[@as Turn]]
  self.state = match.state == "deciding" and "deciding" or "calling"
  self.match = match
  self.before = tables.copy(match)
  self.seat = seat
  self.byHand = players.isLocal(seat.player)
  self.isPerson = players.isPerson(seat.player)
  self.knobs = seat.player.knobs
  self.throws = {}
  self.seconds = 0
  local draw = chance.uniform(match.seed, chance.OPPONENT, match.endNumber, match.shotNumber)
  ask(self, {
    ask = self.state == "deciding" and "decide" or "choose",
    view = view.facts(match, self.knobs),
    seed = math.floor(draw * 2 ^ 31),
    explain = self.explain,
    required = self.required or calls.required(match),
  })
  return self
end

---Throws the call, once for each way, and asks for the sweeping. After the first time, this is a rehearsal.
---@param self Turn whose shot has been called
---@param ways Release[]
function turn.throw(self, ways)
  local seen = {}
  self.throws = {}
  for i, way in ipairs(ways) do
    self.throws[i], seen[i] = execution.release(self.before, assert(self.called), way)
  end
  self.thrown = self.throws[1]
  self.state = "sweeping"
  ask(self, { ask = "sweep", shots = seen })
end

-- Each takes an answer, in the state that awaits it.
local TAKE = {}

---@param self Turn
---@param answer Answer
function TAKE.deciding(self, answer)
  self.action = assert(state.choice(self.before, answer.choice)).name
  self.state = "done"
end

---@param self Turn
---@param answer Answer
function TAKE.calling(self, answer)
  self.state = "done"
  if answer.concede == true then
    self.action = "concede"
    return
  end
  self.called = call.read(self.before, answer)
  self.meant = call.meaning(self.before, self.called, answer, self.isPerson)
  self.sweeping = call.sweeping(self.before, self.called, answer)
  -- Only a person's hand can say how the stone was let go.
  self.release = self.isPerson and answer.release or {}
  if not self.onlyCalls then turn.throw(self, { self.release }) end
end

---@param self Turn
---@param answer Answer
function TAKE.sweeping(self, answer)
  for i, thrown in ipairs(self.throws) do
    self.throws[i] = call.swept(self.before, thrown, answer.sweeps[i])
  end
  self.thrown = self.throws[1]
  self.sweptUntil = self.isPerson and answer.sweptUntil or nil
  if not self.sweptUntil then self.state = "done" end
end

---The one door for every player's calls, sweeping and choices. Raises an error if the answer will not do.
---@param self Turn
---@param answer Answer
function turn.answer(self, answer) TAKE[self.state](self, answer) end

---@param self Turn
---@param time number
---@return hogline.Windows so far, with the brooms brought up at that time
local function sweepingUntil(self, time)
  local windows = {}
  for _, window in
    ipairs(self.thrown.sweep --[[@as hogline.Windows?]] or {})
  do
    if window[1] < time then table.insert(windows, { window[1], math.min(window[2], time) }) end
  end
  return windows
end

---The answer of sweepers who make up their minds as the stone travels.
---@param self Turn that is sweeping
---@param time number seconds since release
---@param areDown boolean
---@return boolean hasChanged
function turn.setBrooms(self, time, areDown)
  local windows = self.thrown.sweep or {}
  local wereDown = windows[1] ~= nil and windows[#windows][2] == FOR_NOW
  if areDown == wereDown then
    self.sweptUntil = time
    return false
  end
  windows = sweepingUntil(self, time)
  if areDown then table.insert(windows, { time, FOR_NOW }) end
  turn.answer(self, { sweeps = { windows }, sweptUntil = time })
  return true
end

---@param self Turn
---@param reply Reply
local function giveUp(self, reply)
  self.state = "done"
  self.action = reply.losesGame and "concede" or "forfeit"
  self.fault = reply.fault
  self.cannotStart = reply.cannotStart
  self.thrown = nil
end

---Takes in whatever the player has answered.
---@param self Turn
---@param wait boolean for all of its answers
---@return boolean isDone
function turn.advance(self, wait)
  while self.state ~= "done" do
    local reply = players.poll(self.seat, wait)
    if not reply then return false end
    self.seconds = self.seconds + (reply.seconds or 0)
    local problem = reply.answer and select(2, errors.try(turn.answer, self, reply.answer))
    if problem then reply = players.reject(self.seat, problem) end
    if reply.fault then giveUp(self, reply) end
  end
  return true
end

---What the turn comes to, if its stone is swept no more.
---@param self Turn
---@return Play
---@return hogline.Report? of a throw
function turn.outcome(self)
  if not self.thrown then
    local losesGame = self.action == "concede" and self.fault
    return { action = self.action, fault = losesGame and files.readable(self.fault) or nil }
  end
  local thrown = assert(self.thrown)
  if self.sweptUntil then
    thrown = tables.copy(thrown, { sweep = sweepingUntil(self, self.sweptUntil) })
  end
  local after, report = state.simulate(self.before, thrown)
  local play = history.throw(thrown, after, report)
  play.called = self.meant
  play.call = self.called.call
  play.ownKnobs = self.knobs
  play.knobs = self.before.knobs
  return play, report
end

---A turn that has been played.
---@class Played: Moment
---@field report? hogline.Report if a stone was thrown
---@field turn Turn

---Has the turn judged, and moves the match on. If the rules are at fault it raises a Problem, and can be
---tried again.
---@param self Turn
---@return Played
function turn.finish(self)
  local play, report = turn.outcome(self)
  local played = referee.play(self.match, play, report) --[[@as Played]]
  played.report = report
  played.turn = self
  return played
end

return turn
