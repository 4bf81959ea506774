-- Runs an opponent's file, with only what an opponent may use.
local fail = require("base.errors").fail
local sandbox = require("base.sandbox")

local loader = {}

local LIBRARIES = "collectgarbage coroutine getmetatable math string table utf8 xpcall"

loader.NO_LET_STAND = "there is no letStand: answer a tick in chooseOption(view, question), by returning "
  .. '"letStand" or "putBack", or use `chooseOption = skip.chooseOption`'

---@class Surroundings
---@field source fun(path: string): string? a file's text, if there is such a file
---@field print fun(line: string)
---@field usesSkip? fun()

---@param around Surroundings
---@return table
local function lendSkip(around)
  if around.usesSkip then around.usesSkip() end
  -- As a nil, `letStand = skip.letStand` would quietly put back every tick.
  local function missing(_, name)
    if name == "letStand" then fail(loader.NO_LET_STAND) end
  end
  return setmetatable(sandbox.lend(require("skip")), { __index = missing })
end

---@param path string
---@param around Surroundings
---@return Opponent what the file returns, which has yet to be checked
function loader.run(path, around)
  local globals = {}
  for name in LIBRARIES:gmatch("%S+") do
    globals[name] = _G[name]
  end
  function globals.load(text, _, _, ...)
    return load(text, "=(load)", "t", select("#", ...) > 0 and ... or globals)
  end
  local own = sandbox.new({
    whom = "opponents",
    main = path,
    globals = globals,
    provided = '"skip"',
    provide = function(name) return name == "skip" and lendSkip(around) or nil end,
    source = around.source,
    print = around.print,
  })
  math.randomseed(0)
  return sandbox.run(own, path)
end

return loader
