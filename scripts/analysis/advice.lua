-- Asks an opponent what it would play, then has it throw and sweep that call many times.
local chance = require("base.chance")
local execution = require("match.execution")
local goal = require("match.goal")
local hogline = require("hogline")
local position = require("store.position")
local process = require("players.process")
local rules = require("match.state")
local turn = require("players.script")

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
---@field fault? string
---@field done boolean

---@param path string the opponent's
---@param match Match in which a stone is about to be thrown
---@param options { tries: integer, think?: number, memory?: integer, goal?: Goal }
---@return Advice
function advice.begin(path, match, options)
  local opponent = process.new(path, { think = options.think, memory = options.memory })
  turn.begin(opponent, match, true)
  return {
    match = match,
    opponent = opponent,
    wanted = options.tries,
    goal = options.goal,
    tries = {},
    asked = {},
    made = 0,
    done = false,
  }
end

---@param self Advice
local function askForSweeping(self)
  local called, match = assert(self.called), self.match
  self.asked = {}
  if not self.perfect then
    self.asked[1] =
      { team = called.team, speed = called.speed, broom = called.broom, turn = called.turn }
  end
  for number = #self.tries + 1, math.min(#self.tries + TRIES_PER_ASK, self.wanted) do
    local seed = math.floor(1e9 * chance.uniform(match.seed, chance.ADVICE, number))
    table.insert(self.asked, execution.throw(position.with(match, { seed = seed }), called))
  end
  self.done = #self.asked == 0
  if not self.done then process.ask(self.opponent, { ask = "sweepEach", shots = self.asked }) end
end

---@param self Advice
---@param shot hogline.Shot
local function try(self, shot)
  local before, options = self.match.stones, rules.shotOptions(self.match)
  options.path = not self.perfect and PATH_STEP or nil
  local after, report = hogline.simulateShot(before, shot, options)
  local result = { team = shot.team, shot = shot, before = before, after = after, report = report }
  if not self.perfect then
    self.perfect, self.goal = result, self.goal or goal.matching(result)
  end
  result.works = goal.isMade(self.goal, result)
  if result == self.perfect then return end
  table.insert(self.tries, result)
  self.made = self.made + (result.works and 1 or 0)
end

---@param self Advice
---@param answer table
local function hear(self, answer)
  if answer.concede == true then
    self.conceded, self.done = true, true
    return
  end
  self.called = self.called or turn.readCall(self.match, answer)
  for i, shot in ipairs(self.asked) do
    shot.sweep = answer.each[i].windows
    try(self, shot)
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
    local understood = reply.answer and pcall(hear, self, reply.answer)
    if not understood then
      self.fault, self.done = reply.fault or self.opponent.path .. ": sent nonsense", true
    end
  end
  advice.stop(self)
  return true
end

---@param self Advice
function advice.stop(self) process.stop(self.opponent) end

return advice
