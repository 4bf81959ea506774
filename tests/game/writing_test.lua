-- Files are written whole or not at all, and never over what the user did not ask to replace.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")
local uv = require("luv")

local T = {}

local FOLDER = scratch.root .. "/out"
local SHORT = { "--mode", scratch.write("one.lua", "return { stonesPerTeam = 1, ends = 1 }") }

function T.setUp() platform.makeFolder(FOLDER) end
function T.tearDown() scratch.remove(FOLDER) end

local function everything() return (select(2, scratch.run("ls", "-A", FOLDER))) end

function T.testAFileIsReplacedOnlyWhenAskedAndKeepsItsModeAndItsLinks()
  local path = scratch.write("out/private", "old")
  uv.fs_chmod(path, tonumber("600", 8))
  uv.fs_symlink(path, FOLDER .. "/link")
  lu.assertErrorMsgContains("already exists", files.write, path, "new")
  lu.assertEquals(scratch.read(path), "old")
  files.write(FOLDER .. "/link", "new", { replace = true })
  lu.assertEquals(
    { scratch.read(path), uv.fs_stat(path).mode & 511 },
    { "new", tonumber("600", 8) }
  )
  lu.assertEquals(
    { uv.fs_lstat(FOLDER .. "/link").type, everything() },
    { "link", "link\nprivate\n" }
  )
end

function T.testAFileThatAppearsMeanwhileIsNotReplaced()
  local pieces = coroutine.wrap(function()
    scratch.write("out/raced", "theirs")
    coroutine.yield("ours")
  end)
  lu.assertErrorMsgContains("File exists", files.write, FOLDER .. "/raced", pieces)
  lu.assertEquals({ scratch.read(FOLDER .. "/raced"), everything() }, { "theirs", "raced\n" })
end

function T.testAFailureOrAKillLeavesTheOldFileAndNothingElse()
  local path = scratch.write("out/kept", "old")
  local writer = [[
    local uv = require("luv")
    require("base.files").write(arg[1], coroutine.wrap(function()
      coroutine.yield(("x"):rep(100000))
      if arg[2] == "kill" then uv.kill(uv.os_getpid(), "sigkill") end
      error("it failed")
    end), { replace = true })]]
  for _, how in ipairs({ "kill", "fail" }) do
    lu.assertNotEquals(scratch.hogline("run", scratch.write("writer.lua", writer), path, how), 0)
    lu.assertEquals({ scratch.read(path), everything() }, { "old", "kept\n" })
  end
end

function T.testAFullDiskLeavesNoPartOfAMerge()
  scratch.json("arena", "club", "club", "--games", 8, "--ends", 1, "--json", "--out", "whole.jsonl")
  local limited = 'trap "" XFSZ; ulimit -f 4; exec "$0" merge whole.jsonl --out out/all.jsonl'
  local status, _, errors = scratch.run("sh", "-c", limited, platform.executable)
  lu.assertEquals({ status, everything() }, { 1, "" })
  lu.assertStrContains(errors, "cannot write out/all.jsonl: File too large")
end

function T.testNoCommandWritesOverAFileUnasked()
  scratch.json(
    "arena",
    "club",
    "club",
    "--games",
    2,
    "--json",
    "--out",
    "two.jsonl",
    table.unpack(SHORT)
  )
  for name, words in pairs({
    ["game.json"] = { "match", "club", "club", SHORT[1], SHORT[2], "--record" },
    ["one.json"] = { "arena", "club", "club", "--game", 1, SHORT[1], SHORT[2], "--record" },
    ["plot.svg"] = { "measure", "--plot" },
    ["call.png"] = { "analyse", "01-button", "--ai", "club", "--png" },
    ["all.jsonl"] = { "merge", "two.jsonl", "--out" },
    ["data.csv"] = { "selfplay", "club", "--games", 2, SHORT[1], SHORT[2], "--out" },
  }) do
    local path = scratch.write("out/" .. name, "mine")
    table.insert(words, path)
    scratch.refuses("already exists: choose another name, or add --overwrite", table.unpack(words))
    lu.assertEquals(scratch.read(path), "mine")
    table.insert(words, "--overwrite")
    lu.assertEquals(scratch.hogline(table.unpack(words)), 0, name)
    lu.assertTrue(platform.stat(path).size > 100, name)
  end
end

function T.testARunThatFailsLeavesWhatItWasToReplace()
  local failing = scratch.write("fails.lua", 'return { chooseShot = function() error("x") end }')
  local data = scratch.write("out/data.csv", "good")
  local words =
    { "selfplay", failing, "--games", 2, "--out", data, "--overwrite", table.unpack(SHORT) }
  scratch.refuses("no stone was thrown", table.unpack(words))
  lu.assertEquals(scratch.read(data), "good")

  local stuck = [[return { chooseShot = function(view)
    if view.shotNumber > 2 then while true do end end
    return { speed = 2.5, broom = 0, turn = 1 }
  end }]]
  local record = scratch.write("out/game.json", "good")
  words = { "match", scratch.write("stuck.lua", stuck), "club", "--record", record, "--overwrite" }
  lu.assertNotEquals(scratch.run("timeout", 1, platform.executable, table.unpack(words)), 0)
  lu.assertEquals(scratch.read(record), "good")
end

return T
