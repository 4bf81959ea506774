-- Mixed doubles.
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local lu = require("luaunit")
local record = require("store.record")
local referee = require("match.referee")
local scratch = require("support.scratch")
local setup = require("store.setup")
local state = require("match.state")

local T = {}

local function newMatch(ends)
  return referee.prepare(state.new(setup.terms({ mode = "doubles", hammer = "red", ends = ends })))
end

local function choose(match, name)
  referee.play(match, { action = name })
  return referee.prepare(match)
end

local function finishEnd(match, scorer)
  while match.state == "throwing" do
    referee.play(
      match,
      { action = "throw", after = { scorer and { id = 1, x = 0, y = 0, team = scorer } } },
      {}
    )
  end
  return referee.prepare(match)
end

local function offered(match) return state.actor(match), #state.question(match).choices end

function T.testTheChooserTakesTheHouseStoneAndTheHammerOrTheGuard()
  for name, hammer in pairs({ house = "red", guard = "yellow" }) do
    local match = choose(newMatch(), name)
    lu.assertEquals(match.stones, {
      { id = 1, x = 0.465, y = 0, team = hammer },
      { id = 2, x = -3.4, y = 0, team = state.OTHER[hammer] },
    })
    lu.assertEquals(
      { match.hammer, match.shotNumber, state.stonesLeft(match, hammer) },
      { hammer, 1, 5 }
    )
  end
end

function T.testTheTeamThatDidNotScoreChoosesAndABlankCostsTheHammer()
  for _, case in ipairs({
    { "house", "red", "yellow" },
    { "house", "yellow", "red" },
    { "house", nil, "yellow" },
    { "guard", nil, "red" },
  }) do
    local match = finishEnd(choose(newMatch(), case[1]), case[2])
    lu.assertEquals({ state.actor(match), match.blankLosesHammer }, { case[3], true })
  end
end

function T.testEachTeamHasOnePowerPlayAndNoneInAnExtraEnd()
  local match = choose(newMatch(3), "powerPlayRight")
  lu.assertEquals(
    { match.stones[1].x, match.stones[1].y, match.stones[2].y },
    { -0.145, -1.219, -1.07 }
  )
  lu.assertEquals({ offered(finishEnd(match)) }, { "yellow", 4 })
  lu.assertEquals({ offered(finishEnd(choose(match, "house"))) }, { "red", 2 })
  lu.assertEquals({ offered(finishEnd(choose(match, "house"))) }, { "yellow", 2 })
end

function T.testTheFirstThreeStonesMayRemoveNoneOfEitherTeam()
  local match = choose(newMatch(), "house")
  for stone = 1, 4 do
    local peel = hogline.aim(
      match.stones[2],
      { ice = state.ice(match), speed = 3.5, turn = 0, team = state.thrower(match) }
    )
    local after, report = state.simulate(match, peel)
    referee.play(match, history.throw(peel, after, report), report)
    lu.assertEquals({ report.foul, match.verdict.foul ~= nil }, { stone <= 3, stone <= 3 })
    referee.prepare(match)
  end
end

function T.testEveryOpponentPlaysItLegallyAndSpendsAPowerPlayWhenBehind()
  for seed, pair in ipairs({ { "champion", "rival" }, { "club", "rival" } }) do
    local path, fouls, used = scratch.root .. "/doubles.json", 0, 0
    local status, _, errors = scratch.hogline(
      "match",
      pair[1],
      pair[2],
      "--mode",
      "doubles",
      "--ends",
      4,
      "--seed",
      seed,
      "--level",
      "exact",
      "--error",
      0,
      "--overwrite",
      "--record",
      path
    )
    lu.assertEquals({ status, errors }, { 0, "" })
    for _, play in ipairs(record.read(path).plays) do
      fouls, used =
        fouls + (play.verdict.foul and 1 or 0), used + (play.action:find("^powerPlay") and 1 or 0)
      lu.assertNotEquals(play.action, "guard")
    end
    lu.assertEquals({ fouls, used > 0 }, { 0, true })
  end
end

function T.testTheFormat2SampleOpensWhole()
  local path = files.home .. "/tests/data/format-2/doubles.json"
  local match = record.read(path)
  lu.assertEquals(
    { match.state, match.rules.name, match.plays[5].choice.label },
    { "over", "doubles", "Take the hammer" }
  )
  lu.assertEquals(record.text(match):match('"plays".*'), scratch.read(path):match('"plays".*'))
end

return T
