-- The executable's entry point. It returns the exit status.
local home = require("host.paths").home

local searched = {}
for _, folder in ipairs({ "scripts", "ai/lib" }) do
  searched[#searched + 1] = ("%s/%s/?.lua;%s/%s/?/init.lua"):format(home, folder, home, folder)
end
package.path = table.concat(searched, ";") .. ";" .. package.path

if arg[1] == "--serve-opponent" then
  return require("players.sandbox.server").serve(io.stdin:lines(), table.unpack(arg, 2))
end
return require("commands").main(arg)
