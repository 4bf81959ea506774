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

local tests = dofile(here .. "/" .. suite)
-- Those that take many games wait for `./run test all`, or to be asked for.
for name in pairs(tests) do
  if name:find("^testLong_") and not (arg[1] or os.getenv("HOGLINE_LONG")) then
    tests[name] = nil
  end
end

local runner = lu.LuaUnit.new()
runner:setOutputType("text")
runner:runSuiteByInstances({ { suite:match("(%w+)_test"), tests } })
scratch.remove(scratch.root)
if runner.result.notSuccessCount > 0 or runner.result.runCount == 0 then
  error("the suite failed", 0)
end
