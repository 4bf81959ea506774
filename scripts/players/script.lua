-- An opponent's script as a player. Usually it calls a shot, the game adds its error, and it sweeps
-- what it really threw. It may instead concede, or be asked a question by the rules.
local calls = require("match.calls")
local chance = require("base.chance")
local digital = require("match.digital")
local errors = require("base.errors")
local execution = require("match.execution")
local hogline = require("hogline")
local knobs = require("players.knobs")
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

---Runs its file once, and checks the knobs that have been set. A fault is raised.
---@param player Player whose knobs take the names that it declares
---@param limits Limits
---@return Process which has ended
function script.check(player, limits)
  local loaded = process.new(player.path, limits)
  process.askOnce(loaded, { ask = "load" })
  process.echo(player.name, { loaded.warning })
  player.knobs = player.knobs and knobs.checked(loaded.declared or {}, player.knobs, player.name)
  return loaded
end

---One that has yet to throw is started, to ask.
function script.knobs(seat)
  local own = assert(seat.process)
  if not (own.declared or own.child) then
    process.ask(own, { ask = "introduce" })
    seat.isIntroducing = true
  end
  if seat.isIntroducing and not own.declared and process.poll(own, false) then own.declared = {} end
  return own.declared or {}
end

function script.begin(seat, match, explain)
  seat.isIntroducing = nil
  local draw = chance.uniform(match.seed, chance.OPPONENT, match.endNumber, match.shotNumber)
  process.ask(seat.process, {
    ask = match.state == "deciding" and "decide" or "choose",
    view = view.of(match, seat.player.knobs),
    seed = math.floor(draw * 2 ^ 31),
    explain = explain,
    required = calls.required(match),
  })
  return { done = false, seconds = 0, knobs = seat.player.knobs }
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
  if not match.mode.digitalThrows then return called end
  return digital.throwable(match.stones, called, state.ice(match), digital.TOP_SPEED)
end

---@param match Match
---@param answer Answer
---@return Called
function script.readMeaning(match, answer)
  local called = script.readCall(match, tables.copy(answer, { considered = false }))
  local planned = answer.planned and errors.try(checked, match, answer.planned)
  return calls.kept(match, called, planned and planned.sweep --[[@as hogline.Windows]])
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
    turn.meant = script.readMeaning(match, answer)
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
      turn.cannotStart = not seat.process.declared
    end
  end
  return turn.done
end

function script.takePrinted(seat) return process.takePrinted(seat.process) end

function script.files(seat)
  local all = {}
  for _, uses in ipairs({ seat.process.uses, seat.uses }) do
    for path in pairs(uses) do
      all[path] = true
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
