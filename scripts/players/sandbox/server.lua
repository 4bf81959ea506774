-- The main loop of an opponent's process: a line of JSON in, and lines of JSON out.
-- game/process.lua is the other end.
local answers = require("players.sandbox.answers")
local environment = require("base.environment")
local guard = require("host.guard")
local json = require("dkjson")

local server = {}

local MOST_PRINTS, LONGEST_TEXT = 200, 1000
local MEGABYTE = 1024 * 1024

---@param message table
local function send(message)
  io.stdout:write(json.encode(message), "\n")
  io.stdout:flush()
end

---Points an error at the opponent's own line, even when it arose inside a library.
---@param problem any
---@param thread thread that raised it
---@param path string
---@param megabytes integer
---@return string
local function explain(problem, thread, path, megabytes)
  local text = type(problem) == "string" and problem
    or "raised a " .. type(problem) .. " as an error"
  if text == "not enough memory" then
    text = ("ran out of memory (the limit is %d MB)"):format(megabytes)
  end
  local place = guard.culprit(thread)
  if not place then return text:sub(1, 1) == "/" and text or path .. ": " .. text end
  local file, bare = text:match("^([^\n]-):%d+: (.*)$")
  -- A helper that did not compile has no frame of its own, so its message is already the best.
  if file and file:sub(1, 1) == "/" and debug.getinfo(thread, 1, "f").func == environment.run then
    return text
  end
  local inLibrary = text:match("^[^\n]-(skip/%w+%.lua:%d+): ")
  return place .. ": " .. (bare or text) .. (inLibrary and " (in " .. inLibrary .. ")" or "")
end

---Runs the opponent's code on a thread of its own, whose stack outlives any error.
---@param work fun(): table
---@param seconds number
---@param megabytes integer
---@return boolean ok
---@return any answer or the error
---@return thread
local function guarded(work, seconds, megabytes)
  local thread = coroutine.create(work)
  guard.setDeadline(thread, seconds)
  guard.limitMemory(megabytes * MEGABYTE)
  local ok, answer = coroutine.resume(thread)
  guard.limitMemory(math.maxinteger)
  if ok and coroutine.status(thread) ~= "dead" then
    return false, "yielded outside any coroutine of its own", thread
  end
  return ok, answer, thread
end

---@param path string
---@param parent string its process id
---@param memory string megabytes
---@return integer status
function server.serve(path, parent, memory)
  local megabytes, prints, session = assert(math.tointeger(tonumber(memory))), 0, nil
  guard.start(assert(math.tointeger(tonumber(parent))))
  local env = environment.create(path:match("^(.*)/"), function(line)
    prints = prints + 1
    if prints <= MOST_PRINTS then send({ print = line:sub(1, LONGEST_TEXT) }) end
    if prints == MOST_PRINTS + 1 then
      send({ print = "(the rest of this stone's printing is dropped)" })
    end
  end, function(helper) send({ uses = helper }) end)

  for line in io.stdin:lines() do
    local request = json.decode(line) --[[@as table]]
    local began = os.clock()
    prints = 0
    local ok, answer, thread = guarded(function()
      if not session then
        math.randomseed(0)
        session = answers.begin(path, environment.run(env, path))
      end
      return request.ask == "load" and {} or answers[request.ask](session, request)
    end, request.seconds, megabytes)
    send(
      ok and { answer = answer, seconds = os.clock() - began }
        or { fault = explain(answer, thread, path, megabytes):sub(1, LONGEST_TEXT) }
    )
    if not ok then break end
    guard.clearDeadline()
  end
  -- Leaving without closing Lua skips the opponent's finalisers, which may never return.
  os.exit(0)
end

return server
