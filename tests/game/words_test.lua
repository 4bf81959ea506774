-- A curler's words, and the marks that shots are given.
local calls = require("match.calls")
local costs = require("analysis.costs")
local deeds = require("curling.deeds")
local findings = require("commands.findings")
local grading = require("match.grading")
local headless = require("turn.headless")
local heatmap = require("analysis.heatmap")
local history = require("match.history")
local hogline = require("hogline")
local lu = require("luaunit")
local marks = require("text.marks")
local names = require("curling.names")
local places = require("curling.places")
local position = require("store.position")
local referee = require("match.referee")
local scenes = require("support.scenes")
local setup = require("store.setup")
local spots = require("analysis.spots")
local state = require("match.state")
local sweepers = require("text.sweepers")
local tables = require("base.tables")
local weights = require("curling.weights")
local words = require("text.words")
local zone = require("rules.lib.zone")

local T = {}

local ICE, FEET = scenes.ice.hammer, { units = "feet" }

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end

local function board(stones)
  local data = { stones = { table.unpack(stones) }, hammer = "red", stonesLeft = stones.left or 3 }
  return referee.prepare(position.match(position.new(data, { level = "exact" })))
end

local function draw(x, y)
  return hogline.aim({ x = x, y = y }, { ice = ICE, turn = 1, team = "red" })
end

local function hit(x, y, weight)
  local how =
    { ice = ICE, turn = 1, team = "red", speed = hogline.weights(ICE)[weight or "normal"] }
  return hogline.aim({ x = x, y = y }, how)
end

local function off(shot, run, broom)
  return tables.copy(
    shot,
    { speed = ICE:weightFor(ICE:runOut(shot.speed) + run), broom = shot.broom + broom }
  )
end

local function mark(stones, called, thrown)
  local match = board(stones)
  local after, report = state.simulate(match, thrown)
  local play = history.throw(thrown, after, report)
  play.called = tables.copy(calls.kept(match, called, called.sweep), { byHand = true })
  local moment = referee.play(match, play, report)
  return grading.mark(moment, report), moment
end

local function told(stones, called, thrown, dialect)
  local marked, moment = mark(stones, called, thrown)
  return marks.sentence(marks.account(moment, marked, dialect or {}))
end

function T.testARightHandersInTurnCurlsToTheRight()
  local _, report = hogline.simulateShot(
    {},
    { team = "red", speed = 2.4, broom = 0, turn = -1 },
    { ice = ICE }
  )
  lu.assertEquals(places.side(report.stop.y), "right")
  lu.assertEquals({ words.turn(-1, {}), words.turn(1, {}) }, { "in-turn", "out-turn" })
  lu.assertEquals(
    { words.turn(-1, { hand = "left" }), words.turn(1, { hand = "left" }) },
    { "out-turn", "in-turn" }
  )
end

function T.testOnlyThePersonsOwnTurnsAreNamedByTheirHand()
  local left = { hand = "left" }
  local marked, moment = mark({}, draw(0, 0), draw(0, 0))
  local function turnsNamed()
    local called = marks.account(moment, marked, left).called
    return { called:match("%S+"), marks.name(moment.before, draw(0, 0), left):match("%S+") }
  end
  lu.assertEquals(turnsNamed(), { "In-turn", "In-turn" })
  moment.before.players = setup.terms({ red = "rival", yellow = "human" }).players
  lu.assertEquals(turnsNamed(), { "Out-turn", "Out-turn" })
end

function T.testLengthsAreRoundedAsTheyAreSaid()
  for metres, said in pairs({
    [0.254] = { "25 cm", "10 in", "25.4 cm", "10.0 in" },
    [0.999] = { "1.0 m", "3½ ft", "99.9 cm", "3 ft 3.3 in" },
    [0.6095] = { "61 cm", "2 ft", "61.0 cm", "2 ft 0.0 in" },
  }) do
    lu.assertEquals({
      words.length(metres, {}),
      words.length(-metres, FEET),
      words.measure(metres, {}),
      words.measure(metres, FEET),
    }, said)
  end
end

function T.testPlacesHaveTheirNames()
  for name, point in pairs({
    ["button"] = { 0.2, 0.1 },
    ["top four"] = { -0.6, 0 },
    ["back eight"] = { 1.1, 0.3 },
    ["side of the twelve"] = { 0.1, -1.6 },
    ["top biter"] = { -1.9, 0 },
    ["back corner"] = { 1.7, 1.7 },
    ["tight centre guard"] = { -2.4, 0.2 },
    ["corner guard"] = { -3.5, -1.1 },
    ["long centre guard"] = { -5.5, 0 },
  }) do
    lu.assertEquals(places.name({ x = point[1], y = point[2] }), name)
  end
end

function T.testEachNamedWeightGoesByItsOwnNameOnEveryIce()
  for _, ice in pairs(scenes.ice) do
    for place, weight in ipairs(weights.list(ice)) do
      lu.assertEquals({ weights.of(ice, weight.run) }, { weight, place })
    end
    lu.assertEquals(words.weight(ice, hogline.weights(ice).hack), "hack weight")
  end
end

function T.testShotsAreKnownByWhatTheyDo()
  for _, case in ipairs({
    { "draw to the top four", {}, draw(-0.55, 0) },
    { "corner guard", {}, draw(-3.5, 1) },
    { "come-around to the button", { yellow(-5, 0) }, draw(0, 0) },
    { "freeze", { yellow(0.3, 0) }, draw(-0.03, 0) },
    { "takeout", { yellow(0, 0) }, hit(0, 0) },
    { "takeout of own stone", { red(0, 0) }, hit(0, 0) },
    { "in-off", { red(-0.5, 0), yellow(-0.3, 0.7) }, hit(-0.5, 0.1) },
    { "peel", { yellow(-3.5, 0) }, hit(-3.5, 0.15, "peel") },
    { "double", { yellow(0, 0.16), yellow(0, -0.16) }, hit(0, 0, "peel") },
    { "run-back", { red(-2.4, 0), yellow(-1, 0) }, hit(-2.4, 0, "peel") },
    { "throw-through", {}, hit(0, 0) },
    { "hogged stone", {}, off(draw(0, 0), -8, 0) },
  }) do
    lu.assertEquals(names.shot(calls.meaning(board(case[2]), case[3])), case[1])
  end
  lu.assertEquals(
    calls.meaning(board({ yellow(-0.5, 1) }), hit(-0.5, 0.91, "hack")).kind,
    "hitAndRoll"
  )
  lu.assertEquals(calls.meaning(board({ red(-2.4, 0) }), hit(-2.4, 0, "draw")).kind, "raise")
end

function T.testAMissIsToldAgainstItsCall()
  local call = draw(-0.55, 0)
  lu.assertEquals(
    told({}, call, call),
    "Out-turn draw to the top four. Good weight, on the broom. Top four: 4 of 4."
  )
  lu.assertEquals(
    told({}, call, off(call, 1.52, -0.2), { units = "feet", hand = "left" }),
    "In-turn draw to the top four. 5 ft heavy, 8 in wide. Back eight: 1 of 4."
  )
  lu.assertEquals(
    told({}, call, off(call, -8, 0.1)),
    "Out-turn draw to the top four. 8.0 m light, 10 cm narrow. Hogged: 0 of 4."
  )
end

function T.testAGradeNeverRisesAsAGuardIsMissedByMore()
  local call, grades = draw(-5.5, 0), {}
  for step = 0, 5 do
    grades[#grades + 1] = mark({}, call, off(call, 0, 0.233 * step)).grade
  end
  lu.assertEquals(grades, { 4, 4, 3, 2, 1, 0 })
end

function T.testAHitIsGradedByWhatGoesAndWhatStays()
  local house, call = { yellow(0, 0) }, hit(0, 0)
  lu.assertStrContains(told(house, call, call), "Takeout, and stays: 4 of 4.")
  lu.assertStrContains(told(house, call, off(call, 0, 0.17)), "Takeout, and rolls out: 2 of 4.")
  lu.assertStrContains(told(house, call, off(call, 0, 0.5)), "Missed everything: 0 of 4.")
  local pair, double = { yellow(0, 0.16), yellow(0, -0.16) }, hit(0, 0, "peel")
  lu.assertEquals(
    { mark(pair, double, double).grade, mark(pair, double, hit(0, 0.2, "peel")).grade },
    { 4, 2 }
  )
end

function T.testAShooterThatStaysWhenCalledToRollOutLosesAMark()
  local house = { yellow(0, 0) }
  local call = hit(0, 0.2, "peel")
  lu.assertStrMatches(
    told(house, call, call),
    "Out%-turn takeout and roll out, peel weight.*4 of 4%."
  )
  lu.assertStrContains(told(house, call, hit(0, 0, "peel")), "Takeout, and stays: 3 of 4.")
  house.left = 1
  lu.assertStrMatches(told(house, call, hit(0, 0, "peel")), "Out%-turn takeout to blank.*2 of 4%.")
  local guard = { yellow(-3.5, 0) }
  lu.assertStrContains(
    told(guard, hit(-3.5, 0.2, "peel"), hit(-3.5, 0, "peel")),
    "Peel and stay: 2 of 4."
  )
end

function T.testOnlyAFrozenStoneIsAFullFreeze()
  local house = { yellow(1.3, 0) }
  local call = draw(0.98, 0)
  local grades = {}
  for i, x in ipairs({ 0.9, 0.7, -0.12 }) do
    grades[i] = mark(house, call, draw(x, 0)).grade
  end
  lu.assertEquals(grades, { 4, 3, 2 })
  -- The last stone has only to count, and is not called as one.
  house.left = 1
  lu.assertStrMatches(
    told(house, call, draw(-0.12, 0)),
    "Out%-turn draw to the back eight.*4 of 4%."
  )
end

function T.testADrawIsNoBetterForSlippingBehindTheTee()
  lu.assertEquals(mark({}, draw(-0.6, 0), draw(0, 0)).grade, 4)
  lu.assertEquals(mark({}, draw(-0.6, 0), draw(0.4, 0)).grade, 3)
end

function T.testAHitOnAnotherStoneIsNotTheCalledOne()
  local house = { yellow(0, 0), yellow(-3, 0.7) }
  lu.assertStrContains(told(house, hit(0, 0), hit(-3, 0.9, "peel")), "Wrecked on a guard: 1 of 4.")
end

function T.testAGuardIsWhatTheFreeGuardZoneProtects()
  local edge = -hogline.SHEET.stoneRadius
  for x, name in pairs({ [edge - 0.01] = "tight corner guard", [edge + 0.01] = "wing" }) do
    local stone = yellow(x, 2.1)
    lu.assertEquals(places.name(stone), name)
    lu.assertEquals(deeds.ofDraw({}, stone) == "guard", zone.isGuard(stone))
    lu.assertEquals(zone.isGuard(stone), name ~= "wing")
  end
end

function T.testAnOpponentTheCommentaryAndWhyNameEachStoneAlike()
  local seen = {}
  for _, game in ipairs({
    { red = "champion", yellow = "rival", mode = "hammer", isCosted = true },
    { red = "rival", yellow = "club", mode = "regulation" },
    { red = "rival,hits=-1,bold=1", yellow = "club", mode = "doubles" },
  }) do
    local terms = setup.terms(tables.copy(game, { level = "league", ends = 1, seed = 5 }))
    local moments = {}
    headless.play(state.new(terms), {}, function(moment)
      if costs.applyTo(moment) then table.insert(moments, moment) end
    end)
    local list = game.isCosted and costs.of(moments) or {}
    for i, moment in ipairs(moments) do
      local called = marks.account(moment, grading.mark(moment, moment.report), {}).called
      lu.assertEquals(called:match("^%S+ ([^,]*)"), moment.play.call:lower())
      if list[i] then lu.assertEquals(findings.of(list[i]).called.name, called) end
      seen[moment.play.call] = true
    end
  end
  lu.assertTrue(#tables.keys(seen) >= 8)
end

function T.testTheLastStoneIsGradedByWhatItScores()
  local call, house = draw(0, 0), { yellow(0.3, 1.6), left = 1 }
  lu.assertEquals(mark(house, call, off(call, -1.3, 0)).grade, 4)
  lu.assertEquals(mark({ house[1] }, call, off(call, -1.3, 0)).grade, 3)
  lu.assertEquals(mark({ yellow(0, 0), left = 1 }, hit(0, 0.2, "peel"), hit(0, 0)).grade, 2)
end

function T.testADrawThatCountedOnSweepingIsToldThatItHadNone()
  local light = draw(-2, 0)
  local call = tables.copy(light, { sweep = { { 0, 3 } } })
  lu.assertStrContains(told({}, call, light), "Good weight, on the broom, underswept.")
  lu.assertStrContains(told({}, light, call), "Good weight, on the broom, overswept.")
end

function T.testNobodyMeansToMissAHitOrToWreck()
  local wide = off(hit(0, 0), 0, 0.45)
  lu.assertStrMatches(
    told({ yellow(0, 0) }, wide, wide),
    "Out%-turn takeout.*Missed everything: 0 of 4%."
  )
  local call = hit(0, 0, "peel")
  lu.assertStrContains(
    told({ red(-3, 0.5), yellow(0, 0) }, call, hit(-3, 0.65, "peel")),
    "Wrecked on a guard: 0 of 4."
  )
end

function T.testAShotThrownAsCalledHasFullMarks()
  math.randomseed(15)
  local graded = 0
  for _ = 1, 200 do
    local match, shot = board(scenes.house(math.random(0, 5))), scenes.shot(ICE)
    local after, report = state.simulate(match, shot)
    local play = history.throw(shot, after, report)
    play.called = shot
    local moment = referee.play(match, play, report)
    local marked = grading.mark(moment, report)
    lu.assertEquals(
      { marked.grade or 4, marked.heavy, marked.wide },
      { 4, 0, 0 },
      marked.meant.kind
    )
    graded = graded + (marked.grade and 1 or 0)
  end
  lu.assertTrue(graded > 100)
end

function T.testAnyMissHasAGradeAndCanBeTold()
  math.randomseed(16)
  for _ = 1, 300 do
    local call = scenes.shot(ICE)
    local thrown = off(call, scenes.between(-2, 2), scenes.between(-0.4, 0.4))
    local marked, moment = mark(scenes.house(math.random(0, 5), 0.2), call, thrown)
    lu.assertFalse(
      marked.grade == 4 and marks.account(moment, marked, {}).result:find("Wrecked") ~= nil
    )
    lu.assertStrMatches(
      marks.sentence(marks.account(moment, marked, FEET)),
      "%u.*%. .*%. %u[^:]*:? ?[0-4]?[ of4]*%."
    )
  end
end

function T.testTheSweepersCallTheWeightOfADrawAndTheLineOfAHit()
  local function shout(stones, call, thrown, seen)
    local match = board(stones)
    local _, forecast = state.simulate(match, thrown, 0.3)
    seen = seen or { wide = 0, doubt = 0 }
    seen.turn = thrown.turn
    local said = sweepers.call(calls.meaning(match, call), seen, forecast)
    return { said.says, said.isNeeded }
  end
  local call, takeout = draw(0, 0), hit(0, 0)
  lu.assertEquals(shout({}, call, call), { "Weight’s good", false })
  lu.assertEquals(shout({}, call, off(call, -2.5, 0)), { "Hurry hard!", true })
  lu.assertEquals(shout({}, call, off(call, -0.5, 0)), { "A bit light! Sweep!", true })
  local unsure = { wide = 0, doubt = 1 }
  lu.assertEquals(shout({}, call, off(call, -0.5, 0), unsure), { "Weight’s good", false })
  lu.assertEquals(shout({}, call, off(call, 4, 0)), { "Heavy! Off!", false })
  lu.assertEquals(shout({ yellow(0, 0) }, takeout, takeout), { "Line’s good", false })
  lu.assertEquals(
    shout({ yellow(0, 0) }, takeout, off(takeout, 0, 0.4), { wide = -0.4, doubt = 0 }),
    { "Narrow! Hard for line!", true }
  )
  local tap = hogline.aim({ x = -0.29, y = 0 }, { turn = 1, team = "red", speed = 2.65 })
  lu.assertEquals(shout({ yellow(0, 0) }, tap, off(tap, 12, 0)), { "Wide! Let it curl", false })
end

function T.testTheBestShotsOnAMapDifferAndAllBetterTheCount()
  local match = referee.prepare(position.match((position.read("07-double", {}))))
  local maps, seen = { heatmap.new(match, 1), heatmap.new(match, -1) }, {}
  local best = spots.best(match, maps)
  lu.assertEquals(#best, 3)
  for i, spot in ipairs(best) do
    local deed = deeds.of(spot.try)
    lu.assertTrue(deed.count > maps[1].present and spot.worth <= (best[i - 1] or spot).worth)
    lu.assertNil(seen[deed.kind .. spot.map.turn])
    seen[deed.kind .. spot.map.turn] = true
  end
end

return T
