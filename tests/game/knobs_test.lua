-- An opponent's own knobs: naming them, keeping them, and tuning them.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local scratch = require("support.scratch")
local spsa = require("arena.spsa")

local T = {}

-- It draws to the button when `weight` is 0.7 and `line` is -2.
local DRAWER = [[
local hogline = require("hogline")
return {
  knobs = { weight = { 0.3, min = 0, max = 1 }, line = { 3, min = -10, max = 10 }, free = { 1 } },
  chooseShot = function(view)
    local shot = hogline.aim({ x = 0, y = 0 }, { ice = view.ice, turn = 1 })
    shot.speed = view.ice:weightFor(view.ice:runOut(shot.speed) + 3 * (view.knobs.weight - 0.7))
    shot.broom, shot.call = shot.broom + 0.1 * (view.knobs.line + 2), "At " .. view.knobs.weight
    return shot
  end,
}]]

function T.setUp()
  scratch.put(files.modFolder() .. "/opponents/ada.lua", DRAWER)
  scratch.write("one.lua", "return { ends = 1, stonesPerTeam = 1 }")
end

function T.tearDown() scratch.remove(files.modFolder()) end

function T.testAKnobIsSetWhereverAPlayerIsNamedAndIsKept()
  local odd = scratch.write("a,b=c/ada,line=1.lua", DRAWER)
  for _, name in ipairs({ "ada,weight=0.8", "ADA, Weight = .8 ,", odd .. ",weight=0.8" }) do
    scratch.json(
      "match",
      name,
      "ada",
      "--mode",
      "one.lua",
      "--hammer",
      "yellow",
      "--overwrite",
      "--record",
      "g.json",
      "--json"
    )
    local match = record.read(scratch.root .. "/g.json")
    lu.assertEquals({ match.plays[1].call, match.plays[2].call }, { "At 0.8", "At 0.3" })
    lu.assertEquals(
      { match.players.red.knobs, match.plays[1].ownKnobs },
      { { weight = 0.8 }, { weight = 0.8 } }
    )
  end
  lu.assertEquals(
    scratch.json("analyse", "01-button", "--ai", "ada,weight=1", "--json").calls[1].call,
    "At 1"
  )
  local summary = scratch.json(
    "arena",
    "ada,weight=0.7,line=-2",
    "ada",
    "--games",
    10,
    "--mode",
    "one.lua",
    "--level",
    "exact",
    "--out",
    "a.jsonl",
    "--json"
  )
  lu.assertEquals(
    { summary.players[1].name, summary.players[1].wins },
    { "ada,line=-2,weight=0.7", 10 }
  )
  lu.assertStrContains(scratch.read(scratch.root .. "/a.jsonl"), '"knobs":{"line":-2,"weight":0.7}')
end

function T.testAWrongKnobIsRefusedWithTheRightOnes()
  for name, message in pairs({
    ["ada,wieght=1"] = 'Ada has no knob "wieght": choose from free, line (-10 to 10), weight (0 to 1)',
    ["ada,weight=2"] = "knob weight must be a number from 0 to 1, got 2",
    ["ada,weight=lots"] = 'weight must be a number, got "lots"',
    ["ada,weight=0,8"] = "decimal comma",
    ["ada,weight"] = "as in ada,bold=0.8",
    ["ada,weight=1,WEIGHT=0"] = "is set twice",
    ["eve,weight=1"] = 'no opponent named "eve"',
    [scratch.write("plain.lua", "return { knobs = 3, chooseShot = print }") .. ",bold=1"] = "has no knobs",
  }) do
    scratch.refuses(message, "match", name, "club")
    scratch.refuses(message, "arena", "club", name)
    scratch.refuses(message, "play", "--red", name)
    scratch.refuses(message, "test", name)
  end
  scratch.refuses("needs a min and a max", "tune", "ada", "--only", "free")
  scratch.refuses("has no knobs to tune", "tune", "plain.lua")
end

function T.testABadlyDeclaredKnobGetsAWarningAndStillPlays()
  for declared, warning in pairs({
    ["0.5"] = "must be like",
    ["{ default = 0.5, min = 0, max = 1 }"] = "must be like",
    ["{ 0.5, 0, 1 }"] = "must be like",
    ["{ 0.5, mn = 0, max = 1 }"] = "must be like",
    ["{ 5, min = 0, max = 1 }"] = "must have its default between",
    ["{ 0.5, min = 1, max = 0 }"] = "must have its default between",
  }) do
    local path = scratch.write(
      "k.lua",
      ('return { knobs = { bold = %s }, chooseShot = require("skip").draw }'):format(declared)
    )
    local result, errors = scratch.json("match", path, "club", "--mode", "one.lua", "--json")
    lu.assertEquals(result.faults.red, 0)
    lu.assertStrContains(errors, "its knob bold " .. warning)
  end
end

function T.testEachBundledOpponentsKnobsChangeItsPlay()
  local function hits(name)
    scratch.json(
      "match",
      name,
      "club",
      "--level",
      "league",
      "--ends",
      4,
      "--seed",
      3,
      "--overwrite",
      "--record",
      "g.json",
      "--json"
    )
    local count, lying = 0, 0
    for _, play in ipairs(record.read(scratch.root .. "/g.json").plays) do
      count = count
        + (play.team == "red" and play.endNumber > 0 and #play.after <= lying and 1 or 0)
      lying = play.verdict.points and 0 or #play.after
    end
    return count
  end
  for _, name in ipairs({ "club", "rival", "champion" }) do
    lu.assertTrue(hits(name .. ",hits=1") > hits(name .. ",hits=-1"), name)
  end
end

-- Each knob costs 200 Elo when it is half its range from the best.
function T.testTheSearchFindsAKnownOptimumThroughTheLuck()
  local best = { 0.2, 0.9, 0.5, 0.65 }
  local function elo(point)
    local total = 0
    for i, value in ipairs(point) do
      total = total - 800 * (value - best[i]) ^ 2
    end
    return total
  end
  for seed = 1, 10 do
    math.randomseed(seed)
    local search = spsa.new({ 0.6, 0.4, 0.1, 1 }, seed, spsa.USUAL_LAG)
    for step = 1, 1000 do
      local one, other = spsa.sides(search, step)
      local share = require("arena.statistics").share(elo(one) - elo(other))
      spsa.add(
        search,
        step,
        (math.random() < share and 1 or 0) - (math.random() < share and 0 or 1)
      )
    end
    lu.assertTrue(elo(spsa.best(search)) > -20, seed)
  end
end

function T.testLong_TuningFindsTheButtonAndResumesAfterAKill()
  local words = {
    "tune",
    "ada",
    "--mode",
    "one.lua",
    "--games",
    "200",
    "--test",
    "20",
    "--json",
    "--level",
    "exact",
  }
  local child, folder = scratch.start(table.unpack(words)), files.modFolder() .. "/tuning/"
  scratch.await(function()
    local name = platform.list(folder)[1]
    return name and platform.stat(folder .. name).size > 1500
  end)
  child.process:kill("sigkill")
  scratch.await(function() return child.status end)
  local result, errors = scratch.json(table.unpack(words))
  lu.assertStrContains(errors, "games already played")
  lu.assertAlmostEquals(result.knobs.weight, 0.7, 0.06)
  lu.assertAlmostEquals(result.knobs.line, -2, 1.2)
  lu.assertEquals(result.test.pairings[1].verdict, "stronger")
end

function T.testLong_TuningIsTheSameOnAnyNumberOfCores()
  local function tuned(jobs)
    scratch.remove(files.modFolder() .. "/tuning")
    return scratch.json(
      "tune",
      "ada,line=1",
      "club",
      "--only",
      "Weight",
      "--mode",
      "one.lua",
      "--games",
      40,
      "--test",
      0,
      "--json",
      "--jobs",
      jobs
    ).knobs
  end
  local one = tuned(1)
  lu.assertEquals({ one.line, tuned(5) }, { 1, one })
  local status, output =
    scratch.hogline("tune", "ada", "--mode", "one.lua", "--games", 8, "--test", 0)
  lu.assertEquals({ status, output:find("To use these") ~= nil }, { 0, true })
end

return T
