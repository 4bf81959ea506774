-- A Digital Curling 3 client as a player, with the game as its server. It is started for its first stone,
-- and any fault forfeits the game.
local defer = require("base.defer")
local digital = require("match.digital")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local ices = require("match.ices")
local library = require("base.library")
local platform = require("base.platform")
local pool = require("base.pool")
local process = require("players.process")
local serving = require("players.kinds.program.serving")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

---@class ProgramKind: PlayerKind
local program = {}

local PREFIX = "program:"
local LARGEST_NAMED = 64 * 1024 * 1024

---@class ProgramSeat: Seat
---@field think number seconds for a call
---@field request Request the latest
---@field serving? Serving
---@field lastPrinted? string[] before it ended

---The last word before the address that is not an option is most often the program's own file.
---@param command string
---@return string
local function nameIn(command)
  local name
  for word in command:gsub("%S*{%l+}.*", ""):gmatch("[^%s'\"]+") do
    local isOption = word:find("^[^%a./~]") or word:find("=")
    if not isOption and (not name or word:find("[./]")) then
      name = word:match("([^/.]+)[^/]*$") or name
    end
  end
  return strings.capitalised(strings.tidy(name or "program", 30))
end

function program.named(choice, typed)
  if choice:sub(1, #PREFIX):lower() ~= PREFIX then return nil end
  if errors.try(library.find, "opponent", choice) then return nil end
  if not (typed and typed[choice]) then
    fail("a program plays only in match, arena or the window, when named on the command line")
  end
  local command = choice:sub(#PREFIX + 1)
  if not command:find("%S") then
    fail("program: needs a command, as in 'program:python3 player.py {host} {port}'")
  end
  return { kind = "program", name = nameIn(command), command = command }
end

---@param command string
---@return string that changes with the command, and with any file that it names
local function fingerprint(command)
  local parts = { command }
  for word in command:gmatch("[^%s'\"]+") do
    local file <close> = files.kind(word) == "file" and io.open(word, "rb") or nil
    parts[#parts + 1] = file and file:read(LARGEST_NAMED)
  end
  return table.concat(parts, "\0")
end

---Starts it, and hangs up once it has answered the greeting.
function program.check(player, limits)
  local tried = serving.start(player.command, limits.think or process.DEFAULT_THINK)
  local _ <close> = defer(serving.stop, tried)
  local function hasAnswered() return serving.listen(tried) end
  errors.within({ lead = player.name .. " cannot start: " }, platform.await, hasAnswered)
  return { knobs = {}, files = {}, opaque = fingerprint(player.command) }
end

---@param seat ProgramSeat
function program.seat(seat, limits) seat.think = limits.think or process.DEFAULT_THINK end

---@param seat ProgramSeat
function program.ask(seat, request) seat.request = request end

---@param match Match
---@param shot hogline.Shot for the ice that it is told of
---@return hogline.Shot the same, on the match's
local function asPlayed(match, shot)
  shot = tables.copy(shot, { speed = math.min(shot.speed, digital.TOP_SPEED) })
  local changed = ices.difference(state.knobs(match), serving.ICE) or {}
  changed.sweepBudget = nil
  if not next(changed) then return shot end
  return digital.carried(match.stones, shot, ices.build(serving.ICE), state.ice(match))
end

---The protocol has no sweeping, no questions and no last-stone draw, so the game answers those for it.
---@param seat ProgramSeat
---@return Reply?
local function reply(seat)
  local request = seat.request
  local match = assert(request.match)
  if request.ask == "sweep" then return { answer = { sweeps = {} } } end
  if request.ask == "decide" then
    return { answer = { choice = request.view.question.choices[1].name } }
  end
  if request.required then return { answer = request.required } end
  seat.serving = seat.serving or serving.start(seat.player.command, seat.think, request)
  local own = assert(seat.serving)
  -- A turn begins again if the ice is tuned, but a program can be asked only once.
  local hasAnswered = own.answer and own.answer.plays == #match.plays
  if not (hasAnswered or serving.listen(own)) then return nil end
  return {
    answer = own.answer.shot and asPlayed(match, own.answer.shot) or { concede = true },
    seconds = hasAnswered and 0 or own.guest.waited,
  }
end

---@param seat ProgramSeat
---@param isAtFault? boolean
local function stop(seat, isAtFault)
  if not seat.serving then return end
  serving.stop(seat.serving, isAtFault)
  seat.lastPrinted = serving.takePrinted(seat.serving, true)
  seat.serving = nil
end

---@param seat ProgramSeat
function program.reject(seat, problem)
  stop(seat, true)
  return { fault = problem, losesGame = true }
end

---@param seat ProgramSeat
function program.poll(seat, wait)
  local answered, problem
  local function isReady()
    if not (answered or problem) then
      answered, problem = errors.try(reply, seat)
    end
    return answered or problem
  end
  platform.poll()
  if not isReady() and wait then pool.await(isReady) end
  return problem and program.reject(seat, problem) or answered
end

---@param seat ProgramSeat
function program.takePrinted(seat)
  local lines = seat.lastPrinted or seat.serving and serving.takePrinted(seat.serving) or {}
  seat.lastPrinted = nil
  return lines
end

---@param seat ProgramSeat
function program.leave(seat) stop(seat) end

return program
