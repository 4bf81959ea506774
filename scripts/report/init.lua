-- Gathers what a report says of a game or a season. It works a little at a time, so that the window never waits.
local archive = require("store.archive")
local comparison = require("analysis.comparison")
local errors = require("base.errors")
local files = require("base.files")
local history = require("match.history")
local keystones = require("analysis.keystones")
local platform = require("base.platform")
local position = require("store.position")
local review = require("analysis.review")
local shooting = require("match.shooting")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local yardstick = require("analysis.yardstick")

local report = {}

report.MOST_GAMES = 200
-- Stones that a season's report draws.
local COSTLIEST = 5
-- Seconds of work before it gives way.
local SLICE = 0.01

---Where a game is. One that is `isOptional` is left out if it cannot be read.
---@alias ReportSource { path?: string, game?: integer, match?: Match, isOptional?: boolean }

---@class ReportGame
---@field match Match
---@field moments Moment[]
---@field number? integer its place in the report
---@field stones? ReportStone[] that may be drawn
---@field graded integer moments so far
---@field request? table while the champion is being asked
---@field chances? number[] red's, unless the rules score in their own way

---@class ReportStone: RatedStone
---@field game ReportGame
---@field asked? Comparison

---It is plain data, so that it outlives a reload of this code.
---@class Report
---@field sources ReportSource[]
---@field seat Seat
---@field dialect Dialect
---@field isSeason boolean
---@field read integer sources so far
---@field game? ReportGame that is being gone over
---@field games ReportGame[]
---@field leftOut string[] why, for each source that was
---@field shots GradedShot[]
---@field team? string the one that played in every game of a season
---@field stones? ReportStone[] that are drawn, once every game has been gone over
---@field compared integer of those, so far

---@param sources ReportSource[]
---@param seat Seat from `yardstick.open`
---@param dialect Dialect
---@return Report
function report.begin(sources, seat, dialect)
  if #sources > report.MOST_GAMES then
    errors.fail("a report can have up to %d games, and these are %d", report.MOST_GAMES, #sources)
  end
  return {
    sources = sources,
    seat = seat,
    dialect = { units = dialect.units, hand = dialect.hand },
    isSeason = #sources > 1,
    read = 0,
    games = {},
    leftOut = {},
    shots = {},
    compared = 0,
  }
end

---@param source ReportSource
---@return ReportGame
local function open(source)
  local match = source.match or archive.open(assert(source.path), source.game)
  local moments = history.moments(match)
  if not moments[1] then
    error(errors.new({ file = source.path, cause = "no stone was thrown in this game" }))
  end
  local request = yardstick.canJudge(match) and review.request(moments) or nil
  return { match = match, moments = moments, graded = 0, request = request }
end

---@param self Report
local function openNext(self)
  self.read = self.read + 1
  local source = self.sources[self.read]
  local game, problem = errors.try(open, source)
  if problem and not source.isOptional then error(problem) end
  if problem then
    local name = source.path:match("[^/]*$")
    local cause = files.readable(problem.cause):gsub("^.-" .. name:gsub("%p", "%%%0") .. ": ", "")
    table.insert(self.leftOut, ("%s: %s"):format(strings.tidy(name, 80), cause))
  end
  self.game = game
end

---@param stones ReportStone[]
---@return ReportStone[] the few that cost their thrower most
local function costliest(stones)
  table.sort(stones, function(a, b) return a.before - a.after > b.before - b.after end)
  return table.move(stones, 1, COSTLIEST, 1, {})
end

---@param game ReportGame with its chances
---@param isSeason boolean
---@return ReportStone[] its key stones or, for a season, each team's costliest
local function stonesOf(game, isSeason)
  local key = {}
  local costly = { red = {}, yellow = {} }
  for _, rated in ipairs(keystones.rated(game.moments, game.chances)) do
    local stone = tables.copy(rated, { game = game })
    if stone.isKey then table.insert(key, stone) end
    if review.isMeasured(stone.moment) and stone.after < stone.before then
      table.insert(costly[stone.moment.play.team], stone)
    end
  end
  if not isSeason then return key end
  local red = costliest(costly.red)
  return table.move(costliest(costly.yellow), 1, COSTLIEST, #red + 1, red)
end

---The stones are graded here while the champion's process rates the positions.
---@param self Report
---@param game ReportGame
---@param wait boolean
---@return boolean isWaiting
local function goOver(self, game, wait)
  local isGraded = game.graded == #game.moments
  local reply = game.request and yardstick.fetch(self.seat, game.request, wait and isGraded)
  if reply then
    game.chances = review.redsChances(game.moments, (reply.answer or error(reply.fault)).chances)
    game.request = nil
  end
  if not isGraded then
    game.graded = game.graded + 1
    self.shots[#self.shots + 1] = shooting.shot(game.moments[game.graded], self.dialect.hand)
    return false
  end
  if game.request then return true end
  table.insert(self.games, game)
  game.number = #self.games
  game.stones = game.chances and stonesOf(game, self.isSeason) or {}
  -- They are most of a game's memory, and a season has no graph.
  if self.isSeason then game.moments = {} end
  self.game = nil
  return false
end

---@param games ReportGame[]
---@return string? name of the only team that played in them all
local function commonTeam(games)
  local counts = {}
  local common = {}
  for _, game in ipairs(games) do
    for _, team in ipairs(state.TEAMS) do
      local name = game.match.players[team].name
      local key = strings.folded(name)
      counts[key] = (counts[key] or 0) + 1
      if counts[key] == #games then table.insert(common, name) end
    end
  end
  return #common == 1 and common[1] or nil
end

---@param self Report
local function chooseStones(self)
  if not self.games[1] then errors.fail("none of these games can be read: %s", self.leftOut[1]) end
  self.team = commonTeam(self.games)
  -- Those with no date come after, as they were given.
  table.sort(self.games, function(a, b)
    if a.match.date == b.match.date then return a.number < b.number end
    return (a.match.date or "~") < (b.match.date or "~")
  end)
  for number, game in ipairs(self.games) do
    game.number = number
  end
  local stones = {}
  for _, game in ipairs(self.games) do
    for _, stone in ipairs(game.stones) do
      local name = game.match.players[stone.moment.play.team].name
      if strings.folded(name) == strings.folded(self.team or name) then
        table.insert(stones, stone)
      end
    end
  end
  self.stones = self.isSeason and costliest(stones) or stones
end

---With no ends played out, each call has the chance that a review gives it.
---@param self Report
---@param moment Moment
---@return Comparison
local function compare(self, moment)
  local called = moment.play.called
  local made = { called and tables.copy(called, { byHand = false, means = "call" }) }
  local board = tables.copy(position.of(moment.before), { calls = made })
  local options = { seat = self.seat, suggestions = keystones.CALLS - #made, playOuts = 0 }
  local asked = comparison.begin(board, options)
  if called then asked.calls[2].role = "played" end
  return asked
end

---@param self Report
---@param stone ReportStone
---@param wait boolean
---@return boolean isWaiting
local function weigh(self, stone, wait)
  stone.asked = stone.asked or compare(self, stone.moment)
  if not comparison.advance(stone.asked, wait) then return true end
  if stone.asked.fault then error(stone.asked.fault) end
  self.compared = self.compared + 1
  return false
end

---It raises the Problem with any game that cannot be left out.
---@param self Report
---@param wait boolean for the champion's answers
---@return boolean isDone
function report.advance(self, wait)
  local deadline = platform.now() + SLICE
  local isWaiting = false
  while not isWaiting and platform.now() < deadline do
    if self.game then
      isWaiting = goOver(self, self.game, wait)
    elseif self.read < #self.sources then
      openNext(self)
    elseif not self.stones then
      chooseStones(self)
    elseif self.compared < #self.stones then
      isWaiting = weigh(self, self.stones[self.compared + 1], wait)
    else
      return true
    end
  end
  return false
end

---@param self Report
---@return string
function report.progress(self)
  if not (self.stones and self.stones[1]) then
    return ("Game %d of %d"):format(math.max(self.read, 1), #self.sources)
  end
  return ("Position %d of %d"):format(math.min(self.compared + 1, #self.stones), #self.stones)
end

return report
