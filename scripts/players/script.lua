-- An opponent's turn. Usually it calls a shot, the game adds its error, and it sweeps what it
-- really threw. It may instead concede, or be asked about a tick.
local chance = require("base.chance")
local execution = require("match.execution")
local hogline = require("hogline")
local process = require("players.process")
local rules = require("match.state")

local turn = {}

---@class Turn
---@field called? hogline.Shot with its `call`, and what it `considered` if asked to explain
---@field thrown? hogline.Shot
---@field conceded? boolean
---@field letStand? boolean
---@field fault? string
---@field seconds number that the opponent has thought for
---@field done boolean

---What an opponent is told. Its process turns `knobs` into `ice` and `options.ice`.
---@param match Match
---@return table
function turn.facts(match)
  local team, protected, centre = rules.actor(match), rules.protectedGuards(match)
  return {
    stones = match.stones,
    team = team,
    knobs = match.knobs,
    hammer = match.hammer,
    score = match.score,
    endNumber = math.max(match.endNumber, 1),
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesLeft = math.max(rules.stonesLeft(match, team), 1),
    error = execution.spread(match),
    options = { protect = protected, hog = rules.shotOptions(match).hog },
    noTick = centre,
  }
end

---There is nothing to choose in a last-stone draw, so the game makes the call.
---@param match Match
---@return hogline.Shot?
local function requiredShot(match)
  local ice, required = rules.ice(match), rules.requiredTurn(match)
  if not required then return nil end
  local shot = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = required })
    or { speed = ice:weightFor(ice.length), broom = 0, turn = required }
  shot.call = "Last-stone draw"
  return shot
end

---@param opponent Process
---@param match Match
---@param explain boolean whether to ask for the shots it considered
---@return Turn
function turn.begin(opponent, match, explain)
  local chancy = chance.uniform(match.seed, chance.OPPONENT, match.endNumber, match.shotNumber)
  process.ask(opponent, {
    ask = match.state == "deciding" and "letStand" or "choose",
    view = turn.facts(match),
    seed = math.floor(chancy * 2 ^ 31),
    explain = explain,
    required = requiredShot(match),
    after = match.ticked,
  })
  return { done = false, seconds = 0 }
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
    sweep = said.inMetres and { unit = "metres", said.sweep[1] } or said.sweep,
  }
  hogline.simulateShot({}, shot, { ice = rules.ice(match) })
  return shot
end

---@param match Match
---@param answer table
---@return hogline.Shot
function turn.readCall(match, answer)
  local called = checked(match, answer)
  if type(answer.call) == "string" and answer.call ~= "" then
    called.call = process.tidy(answer.call, 60)
  end
  called.turn, called.considered = rules.requiredTurn(match) or called.turn, {}
  for _, said in ipairs(type(answer.considered) == "table" and answer.considered or {}) do
    local ok, shot = pcall(checked, match, said)
    if ok then
      shot.value = type(said.value) == "number" and said.value or 0
      shot.call = type(said.call) == "string" and process.tidy(said.call, 60) or nil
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
  if match.state == "deciding" then
    self.letStand, self.done = answer.letStand == true, true
  elseif self.thrown then
    self.thrown.sweep = answer.windows
    self.thrown, self.done = checked(match, self.thrown), true
  elseif answer.concede == true then
    self.conceded, self.done = true, true
  else
    self.called = turn.readCall(match, answer)
    self.thrown = execution.throw(match, self.called)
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
    self.seconds = self.seconds + (reply.seconds or 0)
    if reply.answer and not pcall(hear, self, opponent, match, reply.answer) then
      process.stop(opponent)
      reply.fault = opponent.path .. ": sent nonsense"
    end
    if reply.fault then
      self.fault, self.thrown, self.done = reply.fault, nil, true
    end
  end
  return self.done
end

---What a finished turn did, if it threw no stone.
---@param self Turn
---@return Play
function turn.instead(self)
  return {
    action = self.fault and "forfeit"
      or self.conceded and "concede"
      or self.letStand and "letStand"
      or "putBack",
  }
end

return turn
