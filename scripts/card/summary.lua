-- How a person played in a game that has just ended. It is worked out a little at a time, so that the
-- window never waits for it.
local calls = require("match.calls")
local card = require("card")
local commentary = require("text.commentary")
local history = require("match.history")
local ledger = require("card.ledger")
local names = require("curling.names")
local players = require("players")
local review = require("analysis.review")
local shooting = require("match.shooting")
local tables = require("base.tables")
local tally = require("card.tally")
local view = require("turn.view")
local yardstick = require("analysis.yardstick")

local summary = {}

-- A call is good if it gives away less than this of the chance of winning.
local GOOD_CALL = 0.05
local MADE = 3
-- Seconds of each frame for reading earlier games.
local READING = 0.004

---@alias Graded { index: integer, moment: Moment, marked: Marked, isOwn: boolean }

---@class Summary
---@field moments Moment[]
---@field hasThrows boolean
---@field shooting? number the share of the marks that the person had
---@field calls integer of theirs, that can be judged
---@field good? integer of those
---@field best? { index: integer, says: string } the shot of the game
---@field isRated boolean or may prove to be
---@field rating? number
---@field change? number in that, unless it is their first
---@field package path string of its record
---@field package graded Graded[]
---@field package own Graded[]
---@field package seat? Seat while the champion is being asked
---@field package chances? number[] red's
---@field package values number[] of the person's calls, so far
---@field package ledger? Ledger while it is being read

---@param moments Moment[]
---@param inherited integer
---@return Graded[]
local function grade(moments, inherited)
  local graded = {}
  for index, moment in ipairs(moments) do
    local play = moment.play
    local marked = shooting.mark(moment)
    if marked then
      local isLocal = players.isLocal(moment.before.players[play.team])
      local isOwn = isLocal and play.called.byHand == true and index > inherited
      table.insert(graded, { index = index, moment = moment, marked = marked, isOwn = isOwn })
    end
  end
  return graded
end

---A made shot of the person's comes before any other. Among those, it is the one that gained most.
---@param self Summary
local function chooseBest(self)
  local best = nil
  local most = -math.huge
  for _, each in ipairs(self.graded) do
    local worth = each.index / #self.moments / 100
    if self.chances then
      local gain = self.chances[each.index + 1] - self.chances[each.index]
      worth = each.moment.play.team == "red" and gain or -gain
    end
    if (each.marked.grade or 0) >= MADE then worth = worth + (each.isOwn and 4 or 2) end
    if worth > most then
      best = each
      most = worth
    end
  end
  if not best then return end
  local before = best.moment.before
  local whose = commentary.whose(before, best.moment.play.team)
  local says = ("%s %s, in end %d"):format(
    whose,
    names.KINDS[best.marked.made.kind],
    before.endNumber
  )
  self.best = { index = best.index, says = says }
end

---@param match Match that is over
---@param path string of its record
---@return Summary
function summary.begin(match, path)
  local self = { moments = history.moments(match), path = path, own = {}, values = {}, calls = 0 }
  local own = tally.of(match)
  self.graded = grade(self.moments, match.inherited or 0)
  self.hasThrows = self.graded[1] ~= nil
  self.shooting = own and card.shooting(own.counts, 1)
  self.isRated = own ~= nil and own.result ~= nil
  self.ledger = self.isRated and ledger.open() or nil
  if not (self.hasThrows and yardstick.canJudge(match)) then
    chooseBest(self)
    return self
  end
  for _, each in ipairs(self.graded) do
    if own and each.isOwn then table.insert(self.own, each) end
  end
  self.calls = #self.own
  self.seat = yardstick.open()
  players.ask(self.seat, review.request(self.moments))
  return self
end

---@param self Summary
function summary.stop(self)
  if self.seat then players.leave(self.seat) end
  self.seat = nil
end

---@param self Summary
local function countGoodCalls(self)
  self.good = 0
  for i, each in ipairs(self.own) do
    local red = self.chances[each.index]
    local chance = each.moment.play.team == "red" and red or 1 - red
    if self.values[i] > chance - GOOD_CALL then self.good = self.good + 1 end
  end
end

---@param self Summary
local function consult(self)
  local reply = players.poll(self.seat, false)
  if not reply then return end
  if not reply.answer then
    self.calls = 0
    chooseBest(self)
    return summary.stop(self)
  end
  local answer = reply.answer --[[@as { chances: number[] }]]
  if self.chances then
    table.insert(self.values, answer.chances[1])
  else
    self.chances = review.redsChances(self.moments, answer.chances)
    chooseBest(self)
  end
  local following = self.own[#self.values + 1]
  if not following then
    countGoodCalls(self)
    return summary.stop(self)
  end
  local shots = { calls.bare(following.marked.called) }
  players.ask(
    self.seat,
    { ask = "chances", view = view.facts(following.moment.before), shots = shots }
  )
end

---@param self Summary
local function readCard(self)
  local games = assert(self.ledger)
  ledger.catchUp(games, READING)
  if games.unread > 0 then return end
  local earlier = {}
  for _, game in ipairs(games.games) do
    if game.path ~= self.path then table.insert(earlier, game) end
  end
  local was = card.of(earlier).rating
  local own = (tables.find(games.games, "path", self.path) or {}).tally
  self.rating = own and own.rating and card.of(games.games).rating
  self.change = was and self.rating and self.rating - was
  self.isRated = self.rating ~= nil
  self.ledger = nil
end

---@param self Summary
---@return boolean wasDone already
function summary.advance(self)
  local wasDone = not (self.seat or self.ledger)
  if self.seat then consult(self) end
  if self.ledger then readCard(self) end
  return wasDone
end

return summary
