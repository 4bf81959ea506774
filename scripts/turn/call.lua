-- Reads a player's answer as a shot. Whatever a player sends is untrusted.
local calls = require("match.calls")
local digital = require("match.digital")
local errors = require("base.errors")
local execution = require("turn.execution")
local hogline = require("hogline")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local call = {}

local LONGEST_REASON = 60

---Raises an error unless the engine would accept the shot.
---@param match Match
---@param said Answer|hogline.Shot
---@return hogline.Shot
local function checked(match, said)
  local shot =
    { team = state.thrower(match), speed = said.speed, broom = said.broom, turn = said.turn }
  shot.sweep = said.inMetres and { unit = "metres", said.sweep[1] } or said.sweep
  hogline.simulateShot({}, shot, { ice = state.ice(match) })
  if type(said.call) == "string" and said.call ~= "" then
    shot.call = strings.tidy(said.call, LONGEST_REASON)
  end
  return shot
end

---@param match Match
---@param answer Answer
---@return hogline.Shot as far as the mode allows it, with the shots that were `considered`
function call.read(match, answer)
  local called = checked(match, answer)
  called.turn = state.requiredTurn(match) or called.turn
  called.sweep = nil
  called.considered = {}
  for _, said in ipairs(answer.considered or {}) do
    local shot = errors.try(checked, match, said)
    if shot then
      shot.value = type(said.value) == "number" and said.value or 0
      table.insert(called.considered, shot)
    end
  end
  local top = execution.topSpeed(match)
  if match.mode.digitalThrows then
    return digital.throwable(match.stones, called, state.ice(match), top)
  end
  called.speed = math.min(called.speed, top)
  return called
end

---@param match Match
---@param called hogline.Shot from `call.read`
---@param answer Answer
---@param byHand boolean so that the weight that was meant may not be the one that was let go
---@return Called
function call.meaning(match, called, answer, byHand)
  local planned = answer.planned and errors.try(checked, match, answer.planned)
  local meant = calls.kept(
    match,
    byHand and planned or called,
    planned and planned.sweep --[[@as hogline.Windows]]
  )
  meant.byHand = byHand or nil
  return meant
end

---@param match Match
---@param called hogline.Shot from `call.read`
---@param answer Answer
---@return Sweeping
function call.sweeping(match, called, answer)
  local said = answer.sweeping
  if type(said) ~= "table" then return said == "judged" and said or "asPlanned" end
  return checked(match, tables.copy(called, { sweep = said })).sweep --[[@as hogline.Policy]]
end

---@param match Match
---@param thrown hogline.Shot
---@param windows hogline.Windows
---@return hogline.Shot
function call.swept(match, thrown, windows)
  return checked(match, tables.copy(thrown, { sweep = windows or false }))
end

return call
