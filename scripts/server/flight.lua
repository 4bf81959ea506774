-- A stone between its release and its verdict, and how much of the truth about it may be told.
--
-- Its sweepers settle their work a moment at a time, and each look at the stone is sent only once they have got
-- that far. So nothing that they learn can change what they have done.
local glimpses = require("match.glimpses")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")

local flight = {}

-- Real seconds before a hit at which the screens are told the true throw, so as to show the right one.
local WARNING = 0.9
-- Real seconds: of silence from its sweepers, and in all. It is then swept no more.
local PATIENCE, LONGEST = 6, 120

---@class Flight
---@field turn Turn
---@field told Flying
---@field looks Glimpse[]
---@field shownAt number seconds on the ice from which the true throw is told
---@field due number by platform.now
---@field latest number that it can be put off to

---@param match Match
---@param release hogline.Slip
---@param thrown hogline.Shot
---@return number seconds until it would hit a stone, leave play or stop
local function firstEvent(match, release, thrown)
  local _, report = state.simulate(match, tables.copy(thrown, release))
  return (report.events[1] or report).time
end

---@param current Turn
---@return Glimpse[]
---@return number shownAt
local function looksAt(current)
  local match = current.before
  local thrown = assert(current.thrown)
  local looks = glimpses.of(match, thrown, assert(current.called))
  if not looks then return {}, 0 end
  local warning = WARNING * match.mode.iceSpeed
  local shownAt =
    math.min(looks[#looks].from, firstEvent(match, thrown --[[@as hogline.Slip]], thrown) - warning)
  -- A thrower knows what their own hand did, which leaves only the ice to be hidden.
  if current.release.isStroked then
    return { tables.copy(looks[#looks], { from = 0 }) }, match.conditions and shownAt or 0
  end
  -- Until then the screens show the stone as it looks, and must not show a hit that never happens.
  for i = 1, #looks - 1 do
    local seeming = math.max(firstEvent(match, looks[i].release, thrown) - warning, looks[i].from)
    if seeming < looks[i + 1].from then shownAt = math.min(shownAt, seeming) end
  end
  return looks, shownAt
end

---@param self Flight
---@return { glimpse?: Glimpse, shot?: hogline.Slip } whatever is new
local function look(self)
  local told = self.told
  local news = {}
  local glimpse = self.looks[1] and glimpses.at(self.looks, told.time)
  if glimpse ~= told.glimpse then news.glimpse = glimpse end
  if not told.shot and told.time >= self.shownAt then
    news.shot = glimpses.asRead(self.turn.before, assert(self.turn.thrown))
  end
  told.glimpse = glimpse
  told.shot = told.shot or news.shot
  return news
end

---@param current Turn whose stone has just been thrown
---@param act Act
---@return Flight
function flight.begin(current, act)
  local now = platform.now()
  local self = { turn = current, due = now + PATIENCE, latest = now + LONGEST }
  self.told = tables.copy(act, { type = "stone", strokes = {}, time = 0 })
  self.looks, self.shownAt = looksAt(current)
  turn.setBrooms(current, 0, false)
  look(self)
  return self
end

---@param self Flight
---@param time number
---@param areDown boolean from then on
---@return table? message for every screen, unless that moment is settled already
function flight.sweep(self, time, areDown)
  local told = self.told
  if time < told.time then return nil end
  areDown = areDown and #told.strokes < protocol.MOST_STROKES
  if turn.setBrooms(self.turn, time, areDown) then table.insert(told.strokes, time) end
  told.time = time
  self.due = math.min(platform.now() + PATIENCE, self.latest)
  return tables.copy({ type = "sweep", time = time, areDown = areDown }, look(self))
end

return flight
