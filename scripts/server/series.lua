-- The games between two friends: what has happened in them, and what may be told of it. Every change is a line,
-- which is stored before anyone hears of it, and from which the same state is made again after a restart.
local errors = require("base.errors")
local fail = require("base.errors").fail
local flight = require("server.flight")
local formats = require("store.formats")
local glimpses = require("match.glimpses")
local json = require("base.json")
local matches = require("friends.matches")
local net = require("host.net")
local players = require("players")
local plays = require("store.plays")
local record = require("store.record")
local referee = require("match.referee")
local shelf = require("server.shelf")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local terms = require("store.terms")
local turn = require("turn")

local series = {}

local MOST_ROUNDS = 30
-- Each is a line in the file.
local MOST_NAMINGS = 100

---What the screens may know of a play on ice that has to be read: its throw as it seemed, and the reading after it.
---@alias SeenLine { seen?: hogline.Slip, read: Factors }

---@class Series
---@field shelved Shelved
---@field seats table<string, hogline.Team> by the digest of each secret
---@field names table<hogline.Team, string> of those who have come, which may be empty
---@field namings integer
---@field round integer
---@field match Match
---@field seen table<integer, SeenLine> by the play's number
---@field flight? Flight
---@field wantsRematch? hogline.Team
---@field isSpoilt? boolean it is ahead of its file, and must be read again

---@param secret string
---@return string
local function digestOf(secret) return strings.hex(net.sha256(secret)) end

---@param self Series
---@param secret string
---@return hogline.Team?
function series.teamOf(self, secret) return self.seats[digestOf(secret)] end

---@param self Series
---@return table<hogline.Team, string>
local function namesOf(self)
  local names = {}
  for _, team in ipairs(state.TEAMS) do
    names[team] = (self.names[team] or "") ~= "" and self.names[team] or strings.capitalised(team)
  end
  return names
end

---@param self Series
---@param line string
local function store(self, line)
  local _, problem = errors.try(shelf.add, self.shelved, line)
  if not problem then return end
  self.isSpoilt = true
  fail("the server could not store it (%s)", problem.cause)
end

---@param self Series
---@param act Act
---@return Turn that has had its answer
local function turnFor(self, act)
  local match = self.match
  local current = turn.begin(match, players.seat(match.players[state.actor(match)], {}))
  if current.state == "deciding" then
    if not state.choice(match, act.choice or "") then fail("that is not one of the choices") end
  elseif not (act.called or act.choice == "concede") then
    fail("there is a stone to be thrown")
  end
  local answer = { choice = act.choice, concede = act.choice == "concede" }
  answer.planned = act.planned
  answer.release = act.release
  turn.answer(current, tables.copy(act.called or {}, answer) --[[@as Answer]])
  return current
end

---@param shelved Shelved
---@param lines table[]
---@return Series
function series.open(shelved, lines)
  local self = { shelved = shelved, seats = lines[1].seats, names = {}, namings = 0, round = 0 }
  local heading, made, thrown
  for _, line in ipairs(lines) do
    if line.game then
      heading = line.game
      made = {}
      self.seen = {}
      self.round = self.round + 1
      self.wantsRematch = nil
    end
    if line.name then
      self.names[line.team] = line.name
      self.namings = self.namings + 1
    end
    if line.play then table.insert(made, line.play) end
    if line.read then self.seen[#made] = { seen = line.seen, read = line.read } end
    thrown = line.thrown or not line.play and thrown or nil
    self.wantsRematch = line.wantsRematch or self.wantsRematch
  end
  self.match = referee.prepare(matches.open(heading, made, matches.players(namesOf(self))))
  plays.keepOnlyText(self.match)
  self.flight = thrown and flight.begin(turnFor(self, thrown), thrown)
  return self
end

---@param shelved Shelved that is empty
---@param secret string the host's
---@param offer Offer
---@return Series
function series.create(shelved, secret, offer)
  if secret == offer.invitation then fail("the two seats need different secrets") end
  local seats = { [digestOf(secret)] = "red", [digestOf(offer.invitation)] = "yellow" }
  local self = { shelved = shelved, seats = seats, names = {}, namings = 0, round = 1, seen = {} }
  self.match = matches.begin(matches.termsOf(offer), namesOf(self))
  local first = formats.stamped("hosted", { seats = seats, game = record.heading(self.match) })
  referee.prepare(self.match)
  store(self, json.encode(first, { "hogline", "format" }))
  return self
end

---@param self Series
---@param team hogline.Team
---@param name string
function series.name(self, team, name)
  if self.names[team] == name or self.namings >= MOST_NAMINGS then return end
  store(self, json.encode({ team = team, name = name }))
  self.names[team] = name
  self.namings = self.namings + 1
  self.match.players = matches.players(namesOf(self))
end

---@param self Series
---@param current Turn
function series.finish(self, current)
  self.isSpoilt = true
  local played = turn.finish(current)
  local texts = plays.text(self.match)
  local shot = played.play.shot
  local conditions = self.match.conditions
  local seen = conditions
    and { seen = shot and glimpses.asRead(played.before, shot), read = conditions.read }
  store(
    self,
    ('{"play":%s%s'):format(texts[#texts], seen and "," .. json.encode(seen):sub(2) or "}")
  )
  self.seen[#texts] = seen and tables.deepCopy(seen)
  self.flight = nil
  referee.prepare(self.match)
  plays.keepOnlyText(self.match)
  self.isSpoilt = nil
end

---@param self Series
---@param act Act
---@return boolean whether it has been made already, by a screen that never heard so
function series.hasHad(self, act)
  local made = #self.match.plays + (self.flight and 1 or 0)
  return act.round < self.round or act.round == self.round and act.number <= made
end

---@param self Series
---@param team hogline.Team
---@return boolean
function series.isWaitingFor(self, team)
  return self.match.state ~= "over" and state.actor(self.match) == team
end

---@param self Series
---@param team hogline.Team
---@param act Act
function series.act(self, team, act)
  local isNext = act.round == self.round and act.number == #self.match.plays + 1
  if not (isNext and series.isWaitingFor(self, team)) then fail("it is not your turn") end
  local current = turnFor(self, act)
  if not current.thrown then return series.finish(self, current) end
  store(self, json.encode({ thrown = act }))
  self.flight = flight.begin(current, act)
end

---The next game begins once both have asked for it.
---@param self Series
---@param team hogline.Team
---@return boolean hasBegun
function series.rematch(self, team)
  local last = self.match
  if last.state ~= "over" or self.wantsRematch == team then return false end
  if self.round >= MOST_ROUNDS then
    fail("a link is good for %d games: send a new one", MOST_ROUNDS)
  end
  if not self.wantsRematch then
    store(self, json.encode({ wantsRematch = team }))
    self.wantsRematch = team
    return false
  end
  local hammer = state.OTHER[(last.results[1] or last).hammer]
  local match = matches.begin(terms.stored(last), namesOf(self), hammer)
  store(self, json.encode({ game = record.heading(match) }))
  self.match = referee.prepare(match)
  self.round = self.round + 1
  self.seen = {}
  self.wantsRematch = nil
  return true
end

---@param self Series
---@param present table<hogline.Team, boolean>
---@return GameStanding
function series.standing(self, present)
  local match = self.match
  return {
    round = self.round,
    names = namesOf(self),
    present = present,
    hasJoined = self.names.yellow ~= nil,
    score = match.score,
    endNumber = match.endNumber,
    actor = match.state ~= "over" and state.actor(match) or nil,
    wantsRematch = self.wantsRematch,
  }
end

---@param match Match
---@return table that gives away neither the dice nor the true ice
local function openHeading(match)
  local level = tables.copy(match.level, { iceSpread = 0, iceDrift = 0 })
  return tables.copy(record.heading(match), { seed = 0, level = level })
end

---@param text string of a play in the record
---@param line? SeenLine its line, on ice that has to be read
---@return string
local function reported(text, line)
  if not line then return ('{"play":%s}'):format(text) end
  local play = json.decode(text)
  play.shot = play.shot and tables.copy(play.shot, line.seen)
  return json.encode({ play = play, read = line.read })
end

---@param self Series
---@param first integer
---@return string message with the plays from that one on
function series.plays(self, first)
  local match = self.match
  local texts = plays.text(match)
  local told = {}
  for number = first, #texts do
    table.insert(told, reported(texts[number], self.seen[number]))
  end
  local parts =
    { ('"round":%d,"first":%d,"plays":[%s]'):format(self.round, first, table.concat(told, ",")) }
  if first == 1 then table.insert(parts, '"heading":' .. json.encode(openHeading(match))) end
  if match.state == "over" then table.insert(parts, '"record":' .. record.text(match)) end
  return ('{"type":"plays",%s}'):format(table.concat(parts, ","))
end

return series
