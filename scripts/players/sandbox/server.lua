-- The main loop of an opponent's process: a line of JSON in, and lines of JSON out.
-- players/process.lua is the other end.
local answers = require("players.sandbox.answers")
local dkjson = require("dkjson")
local errors = require("base.errors")
local files = require("base.files")
local guard = require("host.guard")
local knobs = require("players.knobs")
local loader = require("players.sandbox.loader")
local sandbox = require("base.sandbox")
local snapshot = require("players.snapshot")

local server = {}

local MOST_PRINTS, LONGEST_TEXT = 200, 1000

local prints, isFromSnapshot = 0, false

---@param message table
local function send(message)
  io.stdout:write(dkjson.encode(message), "\n")
  io.stdout:flush()
end

---@param path string
---@return string? text from the game's snapshot, which sends its length and then its bytes
local function fetch(path)
  send({ wants = path })
  local size = assert(math.tointeger(io.stdin:read("l")))
  return size >= 0 and (size == 0 and "" or io.stdin:read(size)) or nil
end

---A file that the snapshot lacks is read here too, to say what is wrong with it.
---@param path string
---@return string?
local function source(path)
  send({ uses = path })
  local kept = isFromSnapshot and fetch(path)
  if kept or files.kind(path) ~= "file" then return kept or nil end
  local text = files.read(path, sandbox.LARGEST_SCRIPT)
  return not isFromSnapshot and text or nil
end

---@param name string
---@return function? chunk of the skip library, from the snapshot
local function searchSnapshot(name)
  local stem = snapshot.SKIP .. "/" .. name:gsub("%.", "/")
  local path = stem .. (files.kind(stem) == "directory" and "/init.lua" or ".lua")
  local text = files.kind(stem:sub(1, #snapshot.SKIP + 1) .. name:match("^[^.]*")) and fetch(path)
  return text and assert(load(text, "@" .. path, "t")) or nil
end

---@param line string
local function sendPrint(line)
  prints = prints + 1
  if prints <= MOST_PRINTS then send({ print = line:sub(1, LONGEST_TEXT) }) end
  if prints == MOST_PRINTS + 1 then
    send({ print = "(the rest of this stone's printing is dropped)" })
  end
end

---@param path string
---@return Session
local function begin(path)
  local function usesSkip() send({ uses = snapshot.SKIP }) end
  local session = answers.begin(
    path,
    loader.run(path, { source = source, print = sendPrint, usesSkip = usesSkip })
  )
  local warning = knobs.warning(session.opponent.knobs)
  if warning then sendPrint(warning) end
  send({ knobs = knobs.declared(session.opponent.knobs), warning = warning })
  return session
end

---@param requests fun(): string? each line that comes
---@param path string
---@param parent string its process id
---@param memory string megabytes
---@param origin "snapshot"|"disk" of its files
function server.serve(requests, path, parent, memory, origin)
  local allowance = { main = path, megabytes = math.tointeger(memory), inUse = 0, isAlone = true }
  local session
  guard.start(assert(math.tointeger(tonumber(parent))))
  isFromSnapshot = origin == "snapshot"
  if isFromSnapshot then table.insert(package.searchers, 2, searchSnapshot) end
  for line in requests do
    local request, began = dkjson.decode(line), os.clock()
    ---@cast request Request
    prints = 0
    allowance.seconds = request.seconds
    local answer, problem = errors.try(sandbox.call, allowance, function()
      session = session or begin(path)
      if request.seed then math.randomseed(request.seed) end
      -- Appraisal needs the skip library, which most opponents have no cause to wait for.
      local answer = answers[request.ask] or require("players.sandbox.appraisal")[request.ask]
      return answer(session, request)
    end)
    if problem then
      send({
        fault = {
          file = problem.file,
          line = problem.line,
          cause = problem.cause:sub(1, LONGEST_TEXT),
        },
      })
      break
    end
    if answer then send({ answer = answer, seconds = os.clock() - began }) end
    guard.clearDeadline()
  end
  -- Leaving without closing Lua skips the opponent's finalisers, which may never return.
  os.exit(0)
end

return server
