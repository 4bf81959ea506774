-- An opponent's script as a player. Usually it calls a shot, the game adds its error, and it sweeps
-- what it really threw. It may instead concede, or be asked a question by the rules.
local calls = require("match.calls")
local chance = require("base.chance")
local errors = require("base.errors")
local execution = require("match.execution")
local hogline = require("hogline")
local process = require("players.process")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local view = require("players.view")

---@class Script: PlayerKind
local script = {}

function script.seat(player, limits)
  return { player = player, process = process.new(player.path, limits) }
end

---There is nothing to choose in a last-stone draw, so the game makes the call.
---@param match Match
---@return hogline.Shot?
local function requiredShot(match)
  local ice, required = state.ice(match), state.requiredTurn(match)
  if not required then return nil end
  local shot = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = required })
    or { speed = ice:weightFor(ice.length), broom = 0, turn = required }
  shot.call = "Last-stone draw"
  return shot
end

function script.begin(seat, match, explain)
  local draw = chance.uniform(match.seed, chance.OPPONENT, match.endNumber, match.shotNumber)
  process.ask(seat.process, {
    ask = match.state == "deciding" and "decide" or "choose",
    view = view.of(match),
    seed = math.floor(draw * 2 ^ 31),
    explain = explain,
    required = requiredShot(match),
  })
  return { done = false, seconds = 0 }
end

---Raises an error unless the engine would accept the shot.
---@param match Match
---@param said Answer|hogline.Shot
---@return hogline.Shot
local function checked(match, said)
  local shot =
    { team = state.thrower(match), speed = said.speed, broom = said.broom, turn = said.turn }
  shot.sweep = said.inMetres and { unit = "metres", said.sweep[1] } or said.sweep
  hogline.simulateShot({}, shot, { ice = state.ice(match) })
  shot.call = type(said.call) == "string" and said.call ~= "" and strings.tidy(said.call, 60) or nil
  return shot
end

---@param match Match
---@param answer Answer
---@return hogline.Shot
function script.readCall(match, answer)
  local called = checked(match, answer)
  called.turn, called.considered = state.requiredTurn(match) or called.turn, {}
  for _, said in ipairs(answer.considered or {}) do
    local shot = errors.try(checked, match, said)
    if shot then
      shot.value = type(said.value) == "number" and said.value or 0
      table.insert(called.considered, shot)
    end
  end
  return called
end

---@param seat Seat
---@param turn Turn
---@param match Match
---@param answer Answer
local function takeAnswer(seat, turn, match, answer)
  if match.state == "deciding" then
    turn.action, turn.done = assert(state.choice(match, answer.choice)).name, true
  elseif turn.thrown then
    turn.thrown, turn.done =
      checked(match, tables.copy(assert(turn.thrown), { sweep = answer.windows })), true
  elseif answer.concede == true then
    turn.action, turn.done = "concede", true
  else
    turn.called = script.readCall(match, answer)
    local planned = answer.planned and errors.try(checked, match, answer.planned)
    turn.meant = calls.kept(match, turn.called, planned and planned.sweep --[[@as hogline.Windows]])
    turn.thrown = execution.throw(match, turn.called)
    process.ask(
      seat.process,
      { ask = "sweep", shot = execution.asSeen(match, turn.thrown, turn.called) }
    )
  end
end

function script.advance(seat, turn, match, wait)
  while not turn.done do
    local reply = process.poll(seat.process, wait)
    if not reply then break end
    turn.seconds = turn.seconds + (reply.seconds or 0)
    if reply.answer and not pcall(takeAnswer, seat, turn, match, reply.answer) then
      process.stop(seat.process)
      reply.fault = process.nonsense(seat.process)
    end
    if reply.fault then
      turn.action, turn.fault, turn.thrown, turn.done = "forfeit", reply.fault, nil, true
    end
  end
  return turn.done
end

function script.takePrinted(seat) return process.takePrinted(seat.process) end

function script.files(seat)
  local all = {}
  for _, uses in ipairs({ seat.process.uses, seat.uses }) do
    for path, digest in pairs(uses) do
      all[path] = digest
    end
  end
  return all
end

---The new version loads in a second process, and takes over only if that works. So a half-saved file
---costs nothing.
function script.reload(seat)
  if seat.replacement then process.stop(seat.replacement) end
  seat.replacement = process.new(seat.process.path, seat.process)
  seat.uses = seat.replacement.uses
  process.ask(seat.replacement, { ask = "load" })
end

function script.finishReload(seat)
  local replacement = seat.replacement
  local reply = replacement and process.poll(replacement, false)
  if not (replacement and reply) then return nil end
  seat.replacement = nil
  if reply.fault then
    seat.process.printed = replacement.printed
    return false, reply.fault
  end
  process.stop(seat.process)
  seat.process = replacement
  return true
end

function script.leave(seat)
  process.stop(seat.process)
  if seat.replacement then process.stop(seat.replacement) end
end

return script
