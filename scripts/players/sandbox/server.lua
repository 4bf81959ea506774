-- The main loop of an opponent's process: a line of JSON in, and lines of JSON out.
-- players/process.lua is the other end.
local answers = require("players.sandbox.answers")
local code = require("players.code")
local dkjson = require("dkjson")
local environment = require("base.environment")
local files = require("base.files")
local guard = require("host.guard")

local server = {}

local MOST_PRINTS, LONGEST_TEXT = 200, 1000
local LIBRARIES = "collectgarbage coroutine getmetatable math string table utf8 xpcall"

local prints = 0

---@param message table
local function send(message)
  io.stdout:write(dkjson.encode(message), "\n")
  io.stdout:flush()
end

---@param path string
---@return Environment
local function environmentFor(path)
  local globals = {}
  for name in LIBRARIES:gmatch("%S+") do
    globals[name] = _G[name]
  end
  function globals.load(text, _, _, ...)
    return load(text, "=(load)", "t", select("#", ...) > 0 and ... or globals)
  end
  return environment.new({
    whom = "opponents",
    main = path,
    globals = globals,
    provided = '"hogline", "skip"',
    provide = function(name)
      if name == "skip" then send({ uses = code.SKIP, digest = code.ofFile(code.SKIP) }) end
      return (name == "hogline" or name == "skip") and environment.lend(require(name)) or nil
    end,
    source = function(file)
      send({ uses = file })
      local text = files.kind(file) == "file" and files.read(file, environment.LARGEST_SCRIPT)
      if text then send({ uses = file, digest = code.digest(text) }) end
      return text or nil
    end,
    print = function(line)
      prints = prints + 1
      if prints <= MOST_PRINTS then send({ print = line:sub(1, LONGEST_TEXT) }) end
      if prints == MOST_PRINTS + 1 then
        send({ print = "(the rest of this stone's printing is dropped)" })
      end
    end,
  })
end

---@param path string
---@param parent string its process id
---@param memory string megabytes
function server.serve(path, parent, memory)
  local megabytes, session = assert(math.tointeger(tonumber(memory))), nil
  guard.start(assert(math.tointeger(tonumber(parent))))
  for line in io.stdin:lines() do
    local request, began = dkjson.decode(line), os.clock()
    ---@cast request Request
    local thread = coroutine.create(function()
      if not session then
        math.randomseed(0)
        session = answers.begin(path, environment.run(environmentFor(path), path))
      end
      return request.ask == "load" and {} or answers[request.ask](session, request)
    end)
    prints = 0
    guard.setDeadline(thread, request.seconds)
    local answer, problem = environment.resume(thread, path, megabytes, 0)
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
    send({ answer = answer, seconds = os.clock() - began })
    guard.clearDeadline()
  end
  -- Leaving without closing Lua skips the opponent's finalisers, which may never return.
  os.exit(0)
end

return server
