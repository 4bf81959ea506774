-- Asks an opponent what it would play, then has it throw and sweep that call many times.
local chance = require("base.chance")
local execution = require("match.execution")
local goal = require("match.goal")
local process = require("players.process")
local script = require("players.script")
local state = require("match.state")
local tables = require("base.tables")

local advice = {}

advice.TRIES = 100
-- So many at once are well within a deadline that was meant for one.
local TRIES_PER_ASK, PATH_STEP = 10, 0.15

---@class Try: Result
---@field shot hogline.Shot with the sweeping that it got
---@field works? boolean

---@class Advice
---@field match Match
---@field opponent Process
---@field goal? Goal a drill's, or else to do as well as the perfect throw
---@field wanted integer tries
---@field called? hogline.Shot
---@field perfect? Try the call thrown exactly, with its path
---@field tries Try[]
---@field asked hogline.Shot[] throws whose sweeping is awaited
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

---@param opponent { path: string, knobs?: table<string, number> } a player, or a file
---@param match Match in which a stone is about to be thrown
---@param options { tries: integer, limits?: Limits, goal?: Goal }
---@return Advice
function advice.begin(opponent, match, options)
  local player = { kind = "script", name = "", path = opponent.path, knobs = opponent.knobs }
  local seat = script.seat(player, options.limits or {})
  script.begin(seat, match, true)
  return {
    match = match,
    opponent = seat.process,
    wanted = options.tries,
    goal = options.goal,
    tries = {},
    asked = {},
    made = 0,
  }
end

---@param self Advice
local function askForSweeping(self)
  local called, match = assert(self.called), self.match
  self.asked = { not self.perfect and tables.copy(called, { considered = false }) or nil }
  for number = #self.tries + 1, math.min(#self.tries + TRIES_PER_ASK, self.wanted) do
    local seed = math.floor(1e9 * chance.uniform(match.seed, chance.ADVICE, number))
    table.insert(self.asked, execution.throw(tables.copy(match, { seed = seed }), called))
  end
  self.done = #self.asked == 0
  if self.done then return end
  local seen = {}
  for i, thrown in ipairs(self.asked) do
    local isPerfect = i == 1 and not self.perfect
    seen[i] = isPerfect and thrown
      or execution.asSeen(
        tables.copy(match, { seed = match.seed + #self.tries + i }),
        thrown,
        called
      )
  end
  process.ask(self.opponent, { ask = "sweepEach", shots = seen })
end

---@param self Advice
---@param answer Answer
local function takeAnswer(self, answer)
  if answer.concede == true then
    self.conceded, self.done = true, true
    return
  end
  self.called = self.called or script.readCall(self.match, answer)
  for i, shot in ipairs(self.asked) do
    shot.sweep = answer.each[i].windows
    local try = advice.try(self.match, shot, not self.perfect)
    self.perfect, self.goal = self.perfect or try, self.goal or goal.matching(try)
    try.works = goal.isMade(self.goal, try)
    if try ~= self.perfect then
      self.tries[#self.tries + 1], self.made = try, self.made + (try.works and 1 or 0)
    end
  end
  askForSweeping(self)
end

---@param self Advice
---@param wait boolean
---@return boolean done
function advice.advance(self, wait)
  while not self.done do
    local reply = process.poll(self.opponent, wait)
    if not reply then return false end
    if not (reply.answer and pcall(takeAnswer, self, reply.answer)) then
      self.fault, self.done = reply.fault or process.nonsense(self.opponent), true
    end
  end
  advice.stop(self)
  return true
end

---@param self Advice
function advice.stop(self) process.stop(self.opponent) end

return advice
