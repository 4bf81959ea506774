-- An opponent's Lua file as a player. It runs in a process of its own.
local errors = require("base.errors")
local fail = require("base.errors").fail
local knobs = require("players.knobs")
local library = require("base.library")
local process = require("players.process")
local strings = require("base.strings")
local tables = require("base.tables")

---@class ScriptKind: PlayerKind
local script = {}

---@class ScriptSeat: Seat
---@field process Process
---@field replacement? Process a newer version, still loading
---@field wanted? table<string, true> files that the last replacement read
---@field isIntroducing? boolean it has been asked only for its knobs

function script.named(choice)
  local entry, set = knobs.withFile("opponent", choice)
  if entry.path:find("%.py$") then
    fail("an opponent's file is Lua. For Python, write 'program:python3 %s {host} {port}'", choice)
  end
  return { kind = "script", name = strings.capitalised(entry.name), path = entry.path, knobs = set }
end

---Runs its file once. The knobs that have been set take the names that it declares.
function script.check(player, limits)
  local loaded = process.new(player.path, limits)
  process.ask(loaded, { ask = "load" })
  local reply = assert(process.poll(loaded, true))
  process.stop(loaded)
  if reply.fault then error(reply.fault) end
  if loaded.warning then io.stderr:write(("[%s] %s\n"):format(player.name, loaded.warning)) end
  local declared = loaded.declared or {}
  local team = player.team
  local owner = team and library.nameOf(player.path) or player.name
  player.knobs = player.knobs
    and errors.within({ file = team and team.path }, knobs.checked, declared, player.knobs, owner)
  return { knobs = declared, files = loaded.uses }
end

---@param seat ScriptSeat
function script.seat(seat, limits) seat.process = process.new(seat.player.path, limits) end

---@param seat ScriptSeat
function script.ask(seat, request)
  seat.isIntroducing = nil
  process.ask(seat.process, tables.copy(request, { match = false }))
end

---@param seat ScriptSeat
function script.poll(seat, wait)
  local reply = process.poll(seat.process, wait)
  if reply and reply.fault then reply.cannotStart = not seat.process.declared end
  return reply
end

---Its own process has checked the answer, so that has been tampered with.
---@param seat ScriptSeat
function script.reject(seat)
  process.stop(seat.process)
  return { fault = process.nonsense(seat.process) }
end

---One that has yet to throw is started, to ask.
---@param seat ScriptSeat
function script.knobs(seat)
  local own = seat.process
  if not (own.declared or own.child) then
    process.ask(own, { ask = "introduce" })
    seat.isIntroducing = true
  end
  if seat.isIntroducing and not own.declared and process.poll(own, false) then own.declared = {} end
  return own.declared or {}
end

---@param seat ScriptSeat
function script.takePrinted(seat)
  local printed = seat.process.printed
  seat.process.printed = {}
  return printed
end

---@param seat ScriptSeat
function script.files(seat) return tables.copy(seat.process.uses, seat.wanted) end

---The new version loads in a second process, and takes over only if that works. So a half-saved file
---costs nothing.
---@param seat ScriptSeat
function script.reload(seat)
  if seat.replacement then process.stop(seat.replacement) end
  seat.replacement = process.new(seat.process.path, seat.process)
  seat.wanted = seat.replacement.uses
  process.ask(seat.replacement, { ask = "load" })
end

---@param seat ScriptSeat
function script.finishReload(seat)
  local replacement = seat.replacement
  if not replacement then return nil end
  local reply = process.poll(replacement, false)
  if not reply then return { isDone = false } end
  seat.replacement = nil
  if reply.fault then
    seat.process.printed = replacement.printed
  else
    process.stop(seat.process)
    seat.process = replacement
  end
  return { isDone = true, problem = reply.fault }
end

---@param seat ScriptSeat
function script.leave(seat)
  process.stop(seat.process)
  if seat.replacement then process.stop(seat.replacement) end
end

return script
