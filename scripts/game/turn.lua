-- An opponent's turn: it calls a shot, the game adds its error, and it sweeps what it really threw.
local chance = require("game.chance")
local hogline = require("hogline")
local process = require("game.process")
local rules = require("game.rules")

local turn = {}

---@class Turn
---@field called? hogline.Shot with its `call`, and what it `considered` if asked to explain
---@field thrown? hogline.Shot
---@field fault? string
---@field done boolean

---What an opponent is told. Its process turns `knobs` into `ice` and `options.ice`.
---@param match Match
---@return table
function turn.facts(match)
  local team, options = rules.thrower(match), rules.shotOptions(match)
  options.ice = nil
  return {
    stones = match.stones,
    team = team,
    knobs = match.knobs,
    hammer = match.hammer,
    score = match.score,
    endNumber = match.endNumber,
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesLeft = math.max(rules.stonesLeft(match, team), 1),
    error = rules.executionError(match),
    options = options,
  }
end

---@param opponent Process
---@param match Match
---@param explain boolean whether to ask for the shots it considered
---@return Turn
function turn.begin(opponent, match, explain)
  local seed = math.floor(
    chance.uniform(match.seed, chance.OPPONENT, match.endNumber, match.shotNumber) * 2 ^ 31
  )
  process.ask(
    opponent,
    { ask = "choose", view = turn.facts(match), seed = seed, explain = explain }
  )
  return { done = false }
end

---Raises an error unless the engine would accept the shot.
---@param match Match
---@param said table
---@return hogline.Shot
local function checked(match, said)
  local shot = {
    team = rules.thrower(match),
    speed = said.speed,
    broom = said.broom,
    turn = said.turn,
    sweep = said.sweep,
  }
  hogline.simulateShot({}, shot, { ice = rules.ice(match) })
  return shot
end

---@param match Match
---@param answer table
---@return hogline.Shot
local function readCall(match, answer)
  local called = checked(match, answer)
  called.call = type(answer.call) == "string"
      and answer.call ~= ""
      and process.tidy(answer.call, 60)
    or nil
  called.considered = {}
  for _, said in ipairs(type(answer.considered) == "table" and answer.considered or {}) do
    local ok, shot = pcall(checked, match, said)
    if ok then
      shot.value = type(said.value) == "number" and said.value or 0
      table.insert(called.considered, shot)
    end
  end
  return called
end

---@param self Turn
---@param opponent Process
---@param match Match
---@param answer table
local function hear(self, opponent, match, answer)
  if self.thrown then
    self.thrown.sweep = answer.windows
    self.thrown, self.done = checked(match, self.thrown), true
  else
    self.called = readCall(match, answer)
    self.thrown = rules.withError(match, self.called)
    process.ask(opponent, { ask = "sweep", shot = self.thrown })
  end
end

---@param self Turn
---@param opponent Process
---@param match Match
---@param wait boolean
---@return boolean done
function turn.advance(self, opponent, match, wait)
  while not self.done do
    local reply = process.poll(opponent, wait)
    if not reply then break end
    if reply.answer and not pcall(hear, self, opponent, match, reply.answer) then
      process.stop(opponent)
      reply.fault = opponent.path .. ": sent nonsense"
    end
    if reply.fault then
      self.fault, self.done = reply.fault, true
    end
  end
  return self.done
end

return turn
