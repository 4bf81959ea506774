-- Runs one suite: hogline run tests/main.lua engine/ice_test.lua [LuaUnit options]
local lu = require("luaunit")
local uv = require("luv")

local suite, here = table.remove(arg, 1), arg[0]:match("^(.*)/")
package.cpath = uv.exepath():match("^(.*)/") .. "/lib/?.so;" .. package.cpath

-- No test may touch the user's own mods, screen or speakers.
local scratch = require("support.scratch")
uv.os_setenv("XDG_DATA_HOME", scratch.root .. "/data")
uv.os_setenv("SDL_VIDEODRIVER", "dummy")
uv.os_setenv("SDL_RENDER_DRIVER", "software")
uv.os_setenv("SDL_AUDIODRIVER", "dummy")

local runner = lu.LuaUnit.new()
runner:setOutputType("text")
runner:runSuiteByInstances({ { suite:match("(%w+)_test"), dofile(here .. "/" .. suite) } })
scratch.remove(scratch.root)
if runner.result.notSuccessCount > 0 or runner.result.runCount == 0 then
  error("the suite failed", 0)
end
