-- Runs an opponent's file, with only what an opponent may use.
local environment = require("base.environment")

local loader = {}

local LIBRARIES = "collectgarbage coroutine getmetatable math string table utf8 xpcall"

---@class Surroundings
---@field source fun(path: string): string? a file's text, if there is such a file
---@field print fun(line: string)
---@field usesSkip? fun()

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
  local own = environment.new({
    whom = "opponents",
    main = path,
    globals = globals,
    provided = '"hogline", "skip"',
    provide = function(name)
      if name == "skip" and around.usesSkip then around.usesSkip() end
      return (name == "hogline" or name == "skip") and environment.lend(require(name)) or nil
    end,
    source = around.source,
    print = around.print,
  })
  math.randomseed(0)
  return environment.run(own, path)
end

return loader
