-- What is said of a shot that had a goal.
local commentary = require("text.commentary")
local goal = require("match.goal")
local goals = require("text.goals")
local lu = require("luaunit")
local tables = require("base.tables")

local T = {}

local RING = { x = 0, y = 0, within = 0.3 }
local BEFORE = {
  { id = 1, x = -0.5, y = 0.6, team = "yellow" },
  { id = 2, x = 1, y = -0.6, team = "yellow" },
  { id = 3, x = -3, y = 1, team = "red" },
}
local THROWN = 4

-- Red's shot, after which each stone in `moves` lies at { x, y }, or for false is gone.
local function result(moves, report)
  local after = {}
  for _, stone in ipairs(BEFORE) do
    local move = moves[stone.id]
    if move ~= false then
      table.insert(after, tables.copy(stone, move and { x = move[1], y = move[2] }))
    end
  end
  local stop = moves[THROWN]
    and { id = THROWN, x = moves[THROWN][1], y = moves[THROWN][2], team = "red" }
  table.insert(after, stop)
  return {
    team = "red",
    before = BEFORE,
    after = after,
    shot = { speed = 2.5 },
    report = tables.copy({ id = THROWN, events = {}, stop = stop }, report),
  }
end

local MISSES = {
  { { remove = { 1, 2 } }, { false }, "One of their two stones stayed in the house." },
  { { remove = { 1, 2 } }, {}, "Both of their stones stayed in the house." },
  { { remove = { 3 } }, {}, "Your stone stayed in play." },
  { { keep = { 1 } }, { false }, "Their stone had to stay, and went out of play." },
  { { stop = RING }, { [THROWN] = { -0.7, 0 } }, "It stopped 40 cm short of the ring." },
  { { stop = RING }, { [THROWN] = { 0.301, 0 } }, "It stopped 1 cm past the ring." },
  { { stop = RING }, {}, "It went out of play." },
  {
    { stop = { x = -3, y = 0, within = 3, across = 0.4 } },
    { [THROWN] = { -5, -0.6 } },
    "It stopped 20 cm to the right of the ring.",
  },
  { { stop = tables.copy(RING, { stone = 3 }) }, {}, "Your other stone was not moved." },
  { { stay = true }, {}, "It had to stay, and went out of play." },
  { { leastSpeed = 3 }, {}, "It had to be thrown harder." },
  {
    { shot = { "draw", "freeze", "through" } },
    { [THROWN] = { -4, 0 } },
    "That was a guard, and it had to be a draw, a freeze or a throw-through.",
  },
  {
    { any = { { stop = RING }, { stop = tables.copy(RING, { x = -4 }) } } },
    { [THROWN] = { -3.5, 0 } },
    "It stopped 20 cm past the ring.",
  },
  {
    { blank = true, lie = 0 },
    { false },
    "They have one stone counting, and the house had to be empty.",
  },
  { { lie = 2 }, { [THROWN] = { 0, 0 } }, "You have one stone counting, and you needed two." },
  { { lie = 0 }, {}, "They have two stones counting, and had to have none." },
  { { lie = -1 }, {}, "They have two stones counting, and had to be held to one." },
  {
    { remove = { 1 }, stop = RING, lie = 1 },
    {},
    "Their stone stayed in the house. They have two stones counting, and you needed one of yours.",
  },
}

function T.testEveryConditionSaysWhatWasMissing()
  local unmet = {}
  for _, case in ipairs(MISSES) do
    lu.assertFalse(goal.isMade(case[1], result(case[2])))
    lu.assertEquals(goals.missing(case[1], result(case[2]), {}), case[3])
    unmet[goal.unmet(case[1], result(case[2]))[1]] = true
  end
  for _, condition in ipairs(goal.CONDITIONS) do
    lu.assertTrue(unmet[condition.field], condition.field)
  end
end

function T.testAFoulAHoggedStoneAndFeetAreTold()
  local function missing(shot, dialect) return goals.missing({ stop = RING }, shot, dialect or {}) end
  lu.assertStrContains(missing(result({}, { foul = true })), "which is a foul.")
  lu.assertEquals(missing(result({}, { hogged = true })), "It did not reach the far hog line.")
  lu.assertEquals(
    missing(result({ [THROWN] = { 0, 0.91 } }), { units = "feet" }),
    "It stopped 2 ft to the left of the ring."
  )
end

function T.testAMadeShotIsToldInItsGoalsTerms()
  local cleared = result({ false, false })
  local drawn = result({ [THROWN] = { 0, 0 } })
  for _, case in ipairs({
    { { remove = { 1, 2 } }, cleared, "You removed both of their stones." },
    { { any = { { keep = { 1 } }, { remove = { 2 } } } }, cleared, "You removed their stone." },
    { { blank = true, lie = 0, remove = {} }, cleared, "The house is empty, so nobody scores." },
    { { stop = RING, lie = 1 }, drawn, "It stopped in the ring. You have one stone counting." },
    { { keep = { 3 }, stay = true }, drawn, "Your stone stayed in play. It stayed in play." },
    { { shot = { "draw" }, leastSpeed = 2 }, drawn, "It was thrown hard enough. That was a draw." },
    { {}, cleared, "No stone counts." },
  }) do
    lu.assertEquals(goals.missing(case[1], case[2], {}), "")
    lu.assertEquals(goals.achieved(case[1], case[2], {}), case[3])
  end
end

function T.testAStonePushedOutOfTheHouseIsToldAsTakenOut()
  local events = { { type = "hit", id = THROWN, other = 1 }, { type = "removed", id = 1 } }
  local double = result({ false, { 1.5, -1.8 }, [THROWN] = { 0, 0 } }, { events = events })
  lu.assertTrue(goal.isMade({ remove = { 1, 2 } }, double))
  lu.assertEquals(
    commentary.outcome(double.before, double.report, {}, double.after),
    "takes out 2 yellow, and stops on the button"
  )
end

return T
