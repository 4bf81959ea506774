-- Games that release 0.1.0 played and told. A user's seeded opponent must get the same ones for ever.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

local FOLDER = files.home .. "/tests/data/format-1/games/"
local GAMES = {
  hammer = { "--seed", 1 },
  drawweight = { "--ends", 1, "--seed", 2 },
  sweep = { "--scenario", 2, "--seed", 3 },
  regulation = { "--ends", 2, "--seed", 94, "--ice", "fcv1" },
}

local function plays(path)
  local list = json.decode(scratch.read(path)).plays
  for i, play in ipairs(list) do
    list[i] = { play["end"], play.stone, play.team, play.action, play.shot, play.after }
  end
  return list
end

function T.testASeededOpponentGetsTheSameGamesInTheSameWords()
  local dice, path = FOLDER .. "dice.lua", scratch.root .. "/again.json"
  for mode, options in pairs(GAMES) do
    local status, output = scratch.hogline(
      "match",
      dice,
      dice,
      "--mode",
      mode,
      "--level",
      "exact",
      "--overwrite",
      "--record",
      path,
      table.unpack(options)
    )
    local told = scratch.read(FOLDER .. mode .. ".txt"):gsub(" ice,", " ice, exact level,", 1)
    lu.assertEquals({ status, output }, { 0, told })
    lu.assertEquals(plays(path), plays(FOLDER .. mode .. ".json"))
  end
end

function T.testItsRecordsAreToldAsTheyWerePlayed()
  for mode in pairs(GAMES) do
    local path = FOLDER .. mode .. ".json"
    local status, output =
      scratch.run("env", "SDL_VIDEODRIVER=none", platform.executable, "replay", path)
    lu.assertEquals(
      { status, output },
      { 0, scratch.read(FOLDER .. mode .. ".txt"):match("\n(.*)") }
    )
    lu.assertEquals(scratch.hogline("replay", path, "--verify"), 0)
  end
end

return T
