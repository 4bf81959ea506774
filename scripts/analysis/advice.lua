-- Asks an opponent what it would play, then has it rehearse that call many times.
local chance = require("base.chance")
local goal = require("match.goal")
local players = require("players")
local roster = require("players.roster")
local state = require("match.state")
local turn = require("turn")

local advice = {}

advice.TRIES = 100
-- So many at once are well within a deadline that was meant for one.
local TRIES_PER_ASK, PATH_STEP = 10, 0.15

---@class Try: Result
---@field shot hogline.Shot with the sweeping that it got
---@field works? boolean

---@class Advice
---@field match Match
---@field turn Turn
---@field goal? Goal a drill's, or else to do as well as the perfect throw
---@field wanted integer tries
---@field called? hogline.Shot
---@field perfect? Try the call thrown exactly, with its path
---@field tries Try[]
---@field made integer tries that work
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
---@param options { tries: integer, limits?: Limits, goal?: Goal }
---@return Advice
function advice.begin(opponent, match, options)
  match = roster.seated(match, opponent)
  local seat = players.seat(opponent, options.limits or {})
  return {
    match = match,
    turn = turn.begin(match, seat, { explain = true, onlyCalls = true }),
    wanted = options.tries,
    goal = options.goal,
    tries = {},
    made = 0,
  }
end

---@param self Advice
local function takeThrows(self)
  for _, shot in ipairs(self.turn.throws) do
    local try = advice.try(self.match, shot, not self.perfect)
    self.goal = self.goal or goal.matching(try)
    try.works = goal.isMade(self.goal, try)
    if not self.perfect then
      shot.call = self.called.call
      self.perfect = try
    else
      table.insert(self.tries, try)
      self.made = self.made + (try.works and 1 or 0)
    end
  end
end

---@param self Advice
---@return Release[]
local function nextWays(self)
  if not self.perfect then return { { isExact = true } } end
  local ways = {}
  for number = #self.tries + 1, math.min(#self.tries + TRIES_PER_ASK, self.wanted) do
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

---@param self Advice
---@return string[] lines
function advice.takePrinted(self) return players.takePrinted(self.turn.seat) end

---@param self Advice
function advice.stop(self) players.leave(self.turn.seat) end

return advice
