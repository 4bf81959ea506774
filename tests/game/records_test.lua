-- Records: what they hold, what they survive, and what they refuse.
local archive = require("store.archive")
local files = require("base.files")
local history = require("match.history")
local lu = require("luaunit")
local platform = require("base.platform")
local record = require("store.record")
local review = require("analysis.review")
local scratch = require("support.scratch")
local uv = require("luv")
local verify = require("analysis.verify")

local T = {}

local SAMPLE = files.home .. "/tests/data/format-1/game.json"

function T.tearDown() scratch.remove(files.modFolder()) end

local function edited(pattern, replacement)
  local text, count = scratch.read(SAMPLE):gsub(pattern, replacement, 1)
  lu.assertEquals(count, 1, pattern)
  return scratch.write("edited.json", text)
end

local function spawn(...)
  local child = {}
  child.handle = assert(uv.spawn(platform.executable, { args = { ... } }, function(status, signal)
    child.status, child.signal = status, signal
    child.handle:close()
  end))
  return child
end

local function waitUntil(condition)
  local deadline = uv.hrtime() + 120e9
  while not condition() do
    assert(uv.hrtime() < deadline, "waited in vain")
    uv.run("nowait")
    uv.sleep(1)
  end
end

local function kill(child)
  if not child.status then child.handle:kill("sigkill") end
  waitUntil(function() return child.status end)
  uv.run("nowait")
end

function T.testTheFormat1SampleOpensWholeWithoutItsMod()
  local match, actions = record.read(SAMPLE), {}
  for _, play in ipairs(match.plays) do
    actions[play.action] = (actions[play.action] or 0) + 1
  end
  lu.assertEquals(actions, { throw = 10, putBack = 1, forfeit = 1, concede = 1 })
  lu.assertEquals(
    { match.state, match.finish, match.seed, match.ends },
    { "over", "conceded", 7, 2 }
  )
  lu.assertEquals(match.players.yellow, { kind = "script", name = "Gone", path = "/mods/gone.lua" })
  lu.assertEquals(
    { match.plays[5].call, match.plays[9].shot.sweep },
    { "Centre guard", { { 10, 13 } } }
  )
  lu.assertEquals(
    { match.plays[8].knobs.sweepBudget, match.plays[9].knobs.sweepBudget },
    { match.start.knobs.sweepBudget, 5 }
  )
  lu.assertEquals(
    { match.results, match.winner },
    { { { hammer = "yellow", red = 0, yellow = 2 } }, "yellow" }
  )
  lu.assertEquals(archive.revive(match), "Gone is not here, so Rival plays on")
end

function T.testARecordIsWrittenAsItWasRead()
  local text = record.text(record.read(SAMPLE))
  lu.assertEquals(record.text(record.read(scratch.write("newer.json", text))), text)
end

function T.testEveryModeRecordsAGameThatRepeatsExactly()
  for _, mode in ipairs({ "hammer", "drawweight", "sweep", "regulation", "doubles" }) do
    local path = scratch.root .. "/" .. mode .. ".json"
    lu.assertEquals(
      scratch.hogline(
        "match",
        "rival",
        "club",
        "--mode",
        mode,
        "--ends",
        1,
        "--seed",
        4,
        "--record",
        path
      ),
      0
    )
    local status, output = scratch.hogline("replay", path, "--verify")
    lu.assertEquals(status, 0)
    lu.assertStrContains(output, ("All %d plays repeat exactly"):format(#record.read(path).plays))
  end
end

function T.testVerifyNamesTheFirstDifferenceAndTheRecordStillOpens()
  local path = edited('("call":"Draw","shot":{"broom":)[^,]*', "%10.25")
  local status, _, errors = scratch.hogline("replay", path, "--verify")
  lu.assertEquals(status, 1)
  lu.assertStrMatches(
    errors,
    "hogline: edited.json: differs at end 1, stone 4: the %a+ stone with id .*"
  )
  lu.assertEquals(record.read(path).results, record.read(SAMPLE).results)
end

function T.testABadFileIsNamedWithItsCauseAndLeftAlone()
  local text = scratch.read(SAMPLE)
  for cause, make in pairs({
    ["cut short"] = function() return scratch.write("edited.json", text:sub(1, #text // 2)) end,
    ["has format 99"] = function() return edited('"format":1', '"format":99') end,
    ["format must be a number"] = function() return edited('"format":1', '"format":"1"') end,
    ["over the limit of 65536 KB"] = function()
      return scratch.write("edited.json", text .. (" "):rep(64 << 20))
    end,
    ["nested more than 16"] = function() return scratch.write("edited.json", ("["):rep(100000)) end,
    ["is not the record of a game"] = function() return scratch.write("edited.json", "{}") end,
    ["is not JSON"] = function() return scratch.write("edited.json", "return os.exit(3)") end,
    ["plays[1].shot.speed must be a number"] = function()
      return edited('"speed":[%d.]+', '"speed":"fast"')
    end,
    ["plays[2] is out of turn"] = function() return edited('"stone":2', '"stone":3') end,
    ['plays[7] action must be "forfeit", "putBack" or "letStand"'] = function()
      return edited('"putBack"', '"concede"')
    end,
    ["knobs: "] = function() return edited('"sweepBudget":5', '"sweepBudget":-5') end,
  }) do
    local path = make()
    local before = scratch.read(path)
    local status, _, errors = scratch.hogline("replay", path)
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "edited.json: ")
    lu.assertStrContains(errors, cause)
    scratch.refuses("already exists", "match", "club", "club", "--record", path)
    lu.assertTrue(scratch.read(path) == before)
  end
end

function T.testARecordReadsTheSameAfterAnEditorHasSavedIt()
  local path = scratch.write(
    "saved.json",
    "\u{FEFF}" .. scratch.read(SAMPLE):gsub("\n", "\r\n\r\n"):gsub('"team":"red"', '"team": "Red"')
  )
  lu.assertEquals(record.text(record.read(path)), record.text(record.read(SAMPLE)))
end

function T.testAKillAtAnyMomentLeavesEveryFinishedStone()
  local whole = scratch.root .. "/whole.json"
  local function game(path)
    return "match", "club", "club", "--seed", "5", "--ends", "12", "--record", path
  end
  scratch.hogline(game(whole))
  local plays = record.read(whole).plays
  math.randomseed(1)
  for number = 1, 12 do
    local path = ("%s/killed-%d.json"):format(scratch.root, number)
    local child = spawn(game(path))
    waitUntil(function() return files.kind(path) end)
    uv.sleep(math.random(0, 40))
    kill(child)
    local kept = record.read(path).plays
    lu.assertEquals(kept[#kept].after, plays[#kept].after)
  end
end

function T.testTwoWindowsKilledAtOnceEachLeaveTheirGame()
  local mode = scratch.write("quick.lua", "return { iceSpeed = 10 }")
  local function open(seed)
    return spawn("play", "--red", "club", "--yellow", "club", "--mode", mode, "--seed", seed)
  end
  local children, seeds = { open("11"), open("12") }, {}
  waitUntil(function() return #archive.list() == 2 end)
  for _, child in ipairs(children) do
    kill(child)
    lu.assertEquals(child.signal, 9)
  end
  for _, game in ipairs(archive.list()) do
    local match = record.read(game.path)
    seeds[match.seed] = verify.match(match) == nil
  end
  lu.assertEquals(seeds, { [11] = true, [12] = true })
  lu.assertEquals(archive.reopen(archive.unfinished()[1].path).match.state, "throwing")
end

-- A limit on file size fails a write part of the way through, as a full disk does.
function T.testAFullDiskWarnsOnceAndKeepsWhatWasSaved()
  local status, output, errors = scratch.run(
    "bash",
    "-c",
    'trap "" XFSZ; ulimit -f 3; "$0" match club club --seed 1 --record full.json',
    platform.executable
  )
  lu.assertEquals(status, 1)
  lu.assertStrContains(output, " wins ")
  lu.assertStrMatches(
    errors,
    "hogline: cannot write [^\n]*full.json: File too large. The game goes on.\n"
  )
  lu.assertEquals(record.read(scratch.root .. "/full.json").state, "throwing")
end

function T.testABranchSharesThePastAndNoMore()
  local match = record.read(SAMPLE)
  for count, moment in ipairs(history.moments(match)) do
    local branch = history.branch(match, count - 1)
    lu.assertEquals(#branch.plays, count - 1)
    for _, field in ipairs({ "state", "stones", "score", "hammer", "shotNumber", "knobs" }) do
      lu.assertEquals(branch[field], moment.before[field])
    end
  end
end

function T.testTheReviewEndsCertainAndPicksTheBiggestSwings()
  scratch.hogline(
    "match",
    "rival",
    "club",
    "--seed",
    3,
    "--level",
    "exact",
    "--record",
    "review.json"
  )
  local match = record.read(scratch.root .. "/review.json")
  local moments = history.moments(match)
  local chances = review.chances(moments)
  lu.assertEquals(
    { #chances, chances[#chances] },
    { #moments + 1, match.winner == "red" and 1 or 0 }
  )
  lu.assertEquals(chances[1] > 0.5, moments[1].before.hammer == "red")
  local least, picked = 1, {}
  for _, index in ipairs(review.swings(moments, chances)) do
    least, picked[index] = math.min(least, math.abs(chances[index + 1] - chances[index])), true
  end
  for index in ipairs(moments) do
    lu.assertTrue(picked[index] or math.abs(chances[index + 1] - chances[index]) <= least)
  end
end

return T
