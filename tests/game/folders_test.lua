-- Folders whose names mean something in package.path.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

function T.testAScriptFindsItsHelpersInAnyFolder()
  for _, folder in ipairs({ "why?", "a;b", "100%1 ?;?" }) do
    scratch.write(folder .. "/helper.lua", "return 'beside'")
    scratch.write(folder .. "/deep/er/init.lua", "return 'below'")
    scratch.write(folder .. "/main.lua", 'print(require("helper"), (require("deep.er")))')
    local status, output, errors = scratch.hogline("run", "./" .. folder .. "/main.lua")
    lu.assertEquals({ status, output }, { 0, "beside\tbelow\n" }, errors)
  end
end

function T.testAScriptMayStillPutItsOwnFolderFirst()
  scratch.write("own/text/words.lua", "return 'own'")
  local script = 'package.path = "own/?.lua;" .. package.path print((require("text.words")))'
  lu.assertEquals(select(2, scratch.hogline("run", scratch.write("main.lua", script))), "own\n")
end

function T.testTheGameRunsFromAnyFolder()
  local install = [[mkdir -p "$0/bin" "$0/share/hogline" && cp "$1" "$0/bin" &&
    cp -r "$2/scripts" "$2/ai" "$2/assets" "$0/share/hogline"]]
  local installed = platform.executable:gsub("[^/]*$", "engine/installed/hogline", 1)
  lu.assertEquals(scratch.run("sh", "-c", install, "why?;not", installed, files.home), 0)
  local status, output, errors = scratch.run(
    "why?;not/bin/hogline",
    "arena",
    "club",
    "club",
    "--games",
    2,
    "--ends",
    1,
    "--json"
  )
  lu.assertEquals(status, 0, errors)
  lu.assertStrContains(output, '"faults":0')
end

return T
