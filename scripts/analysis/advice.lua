-- Asks an opponent what it would play, and has its sweepers rehearse that call, or another.
local chance = require("base.chance")
local goal = require("match.goal")
local players = require("players")
local roster = require("players.roster")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")

local advice = {}

-- So many at once are well within a deadline that was meant for one.
local TRIES_PER_ASK, PATH_STEP = 10, 0.15

---@class Try: Result
---@field shot hogline.Shot with the sweeping that it got
---@field works? boolean

---@class Advice
---@field match Match
---@field turn Turn
---@field goal? Goal a drill's
---@field wanted integer tries
---@field called? hogline.Shot
---@field perfect? Try the call thrown exactly, with its path
---@field throws hogline.Shot[] of each try, with its sweeping
---@field conceded? boolean
---@field fault? Problem
---@field done? boolean

---@param match Match
---@param shot hogline.Shot
---@param withPath boolean
---@return Try
function advice.try(match, shot, withPath)
  local after, report = state.simulate(match, shot, withPath and PATH_STEP or nil)
  return { team = shot.team, shot = shot, before = match.stones, after = after, report = report }
end

---@param opponent Player
---@param match Match in which a stone is about to be thrown
---@param options { tries: integer, limits?: Limits, goal?: Goal, required?: hogline.Shot }
---@return Advice
function advice.begin(opponent, match, options)
  match = roster.seated(match, opponent)
  local seat = players.seat(opponent, options.limits or {})
  local asked = { explain = true, onlyCalls = true, required = options.required }
  return {
    match = match,
    turn = turn.begin(match, seat, asked),
    wanted = options.tries,
    goal = options.goal,
    throws = {},
  }
end

---@param self Advice
local function takeThrows(self)
  local throws = self.turn.throws
  if self.perfect then
    table.move(throws, 1, #throws, #self.throws + 1, self.throws)
  elseif throws[1] then
    throws[1].call = self.called.call
    self.perfect = advice.try(self.match, throws[1], true)
    self.perfect.works = self.goal and goal.isMade(self.goal, self.perfect)
  end
end

---@param self Advice
---@return Release[]
local function nextWays(self)
  if not self.perfect then return { { isExact = true } } end
  local ways = {}
  for number = #self.throws + 1, math.min(#self.throws + TRIES_PER_ASK, self.wanted) do
    local seed = math.floor(1e9 * chance.uniform(self.match.seed, chance.ADVICE, number))
    table.insert(ways, { seed = seed })
  end
  return ways
end

---@param self Advice
---@param wait boolean
---@return boolean done
function advice.advance(self, wait)
  while not self.done do
    if not turn.advance(self.turn, wait) then return false end
    self.called = self.turn.called
    self.fault = self.turn.fault
    self.conceded = not self.fault and self.turn.action == "concede"
    self.done = self.turn.action ~= nil
    if not self.done then
      takeThrows(self)
      local ways = nextWays(self)
      self.done = #ways == 0
      if not self.done then turn.throw(self.turn, ways) end
    end
  end
  advice.stop(self)
  return true
end

---@param self Advice whose opponent has made its call
---@return hogline.Shot[] that it considered, the best first
function advice.ranked(self)
  local ranked = tables.copy(self.called.considered or {})
  local places = {}
  for place, shot in ipairs(ranked) do
    places[shot] = place
  end
  table.sort(ranked, function(a, b)
    if a.value == b.value then return places[a] < places[b] end
    return a.value > b.value
  end)
  return ranked
end

---@param self Advice
---@return string[] lines
function advice.takePrinted(self) return players.takePrinted(self.turn.seat) end

---@param self Advice
function advice.stop(self) players.leave(self.turn.seat) end

return advice
