-- A bonspiel under way. On disk it is its draw and a record for each game, and all else follows from
-- those, so it is whole whenever it is stopped.
local archive = require("store.archive")
local bracket = require("bonspiel.bracket")
local chance = require("base.chance")
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local teams = require("store.teams")
local fail = require("base.errors").fail
local files = require("base.files")
local headless = require("turn.headless")
local platform = require("base.platform")
local players = require("players")
local record = require("store.record")
local state = require("match.state")
local tables = require("base.tables")

local bonspiel = {}

-- No place in a draw.
local SOMEONE_ELSE = 0

---@class Bonspiel: Draw
---@field folder string
---@field time number of the draw
---@field fixtures Fixture[]
---@field running? { fixture: Fixture, game: Headless } the game that is being played in the background

---@param folder string
---@param number integer
---@return string
function bonspiel.pathOf(folder, number) return ("%s/game-%02d.json"):format(folder, number) end

---@param self Bonspiel
---@param fixture Fixture
---@return Match?
local function readGame(self, fixture)
  local path = bonspiel.pathOf(self.folder, fixture.number)
  local match = files.kind(path) and record.read(path) or nil
  for team, place in pairs(fixture.teams) do
    if match and match.occasion and match.players[team].name ~= self.teams[place].name then
      errors.within({ file = path }, fail, "is not a game of %s’s", self.teams[place].name)
    end
  end
  return match
end

---Fills the bracket in, as far as the games so far allow. The person is always red.
---@param self Bonspiel
function bonspiel.settle(self)
  for _, fixture in ipairs(self.fixtures) do
    local one, other = bracket.teamOf(fixture.sources[1]), bracket.teamOf(fixture.sources[2])
    if one and other and not fixture.teams then
      fixture.teams = { red = math.min(one, other), yellow = math.max(one, other) }
      fixture.match, fixture.problem = errors.try(readGame, self, fixture)
    end
    if fixture.match and fixture.match.state == "over" then
      local won = fixture.match.winner or "red"
      fixture.winner, fixture.loser = fixture.teams[won], fixture.teams[state.OTHER[won]]
    end
  end
end

---@param folder string
---@return Bonspiel
function bonspiel.open(folder)
  local self = draw.read(folder) --[[@as Bonspiel]]
  self.folder, self.fixtures = folder, bracket.new(#self.teams)
  self.time = platform.stat(folder .. "/draw.json").time
  bonspiel.settle(self)
  return self
end

---@param self Bonspiel
---@return Fixture? the game that the person is in, or is waiting for
function bonspiel.personsGame(self)
  for _, fixture in ipairs(self.fixtures) do
    for _, source in ipairs(fixture.sources) do
      if not fixture.winner and bracket.teamOf(source) == draw.PERSON then return fixture end
    end
  end
end

---Reads only the person's finished games, which is far quicker than opening it.
---@param folder string
---@return string? title of the person's next game, unless they have none left or the draw cannot be read
function bonspiel.nextFor(folder)
  local found = errors.try(draw.read, folder)
  if not found then return nil end
  local self = found --[[@as Bonspiel]]
  self.fixtures = bracket.new(#self.teams)
  for fixture in bonspiel.personsGame, self do
    local path = bonspiel.pathOf(folder, fixture.number)
    local match = record.isFinished(path) ~= false and errors.try(record.read, path)
    if not match or match.state ~= "over" then return fixture.title end
    local hasLost = match.winner == "yellow"
    fixture.winner = hasLost and SOMEONE_ELSE or draw.PERSON
    fixture.loser = hasLost and draw.PERSON or SOMEONE_ELSE
  end
end

---@param self Bonspiel
---@param fixture Fixture
---@param shared Terms
---@return Match
local function newGame(self, fixture, shared)
  local seed = math.floor(1e6 * chance.uniform(self.seed, 3, fixture.number))
  local terms = tables.copy(shared, { seed = seed, occasion = fixture.title, players = {} })
  for team, place in pairs(fixture.teams) do
    terms.players[team] = teams.player(self.teams[place])
  end
  return state.new(terms)
end

---Begins a game, or readies it to go on. Raises an error if it cannot.
---@param self Bonspiel
---@param fixture Fixture
---@return Match
---@return string? news of an opponent that is no longer here
function bonspiel.take(self, fixture)
  local shared = draw.terms(self.folder)
  local match = fixture.match or newGame(self, fixture, shared)
  -- Another window may have got further with it.
  local stored = errors.try(readGame, self, fixture)
  if stored and #stored.plays > #match.plays then match = stored end
  match.rules = shared.rules
  local named = match.players
  local news = archive.findPlayers(match)
  -- A team keeps its name, whoever has to play for it.
  for team, player in pairs(match.players) do
    match.players[team] = tables.copy(player, { name = named[team].name })
  end
  fixture.match = match
  return match, news
end

---@param self Bonspiel
function bonspiel.stop(self)
  if self.running then players.leaveBoth(self.running.game.seats) end
  self.running = nil
end

---The other sheets keep pace with the person's, and go no further.
---@param self Bonspiel
---@return Fixture?
local function nextInBackground(self)
  local own, found = bonspiel.personsGame(self), nil
  for _, fixture in ipairs(self.fixtures) do
    local isReady = fixture.teams and not (fixture.winner or fixture.problem) and fixture ~= own
    if
      isReady
      and fixture.round <= (own or fixture).round
      and fixture.round < (found or { round = 99 }).round
    then
      found = fixture
    end
  end
  return found
end

---An opponent's seed gives the same throws again, so saving after each end loses nothing.
---@param self Bonspiel
---@param fixture Fixture
---@param limits Limits
---@param wait boolean
---@return boolean whether a stone was thrown
local function playOn(self, fixture, limits, wait)
  self.running = self.running
    or { fixture = fixture, game = headless.begin(bonspiel.take(self, fixture), limits) }
  local match = self.running.game.match
  if match.state ~= "over" and not headless.step(self.running.game, wait) then return false end
  if match.state == "scored" or match.state == "over" then
    files.write(
      bonspiel.pathOf(self.folder, fixture.number),
      record.text(match),
      { replace = true }
    )
  end
  if match.state == "over" then bonspiel.stop(self) end
  return true
end

---Moves the other games on a little, one game at a time.
---@param self Bonspiel
---@param limits Limits
---@param wait? boolean for the opponent whose turn it is
---@return boolean isBusy
---@return boolean hasChanged
function bonspiel.advance(self, limits, wait)
  bonspiel.settle(self)
  local fixture = self.running and self.running.fixture or nextInBackground(self)
  if not fixture then return false, false end
  local hasThrown, problem = errors.try(playOn, self, fixture, limits, wait == true)
  if problem then
    bonspiel.stop(self)
    fixture.match, fixture.problem = nil, problem
  end
  bonspiel.settle(self)
  return true, hasThrown ~= false
end

return bonspiel
