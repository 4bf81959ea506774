-- The executable's entry point. It returns the exit status.
local home = require("host.paths").home

local modules = dofile(home .. "/scripts/base/modules.lua")
modules.addFolder(home .. "/ai/lib")
modules.addFolder(home .. "/scripts")

if arg[1] == "--serve-opponent" then
  return require("players.sandbox.server").serve(io.stdin:lines(), table.unpack(arg, 2))
end
return require("commands").main(arg)
