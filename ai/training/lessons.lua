-- The champion plays itself, and writes down what it learns. train.py runs this.
--
--   hogline run ai/training/lessons.lua WEIGHTS COUNT SEED HINDSIGHT FILE.npy
--   hogline run ai/training/lessons.lua      lists the features
--
-- Before each stone a quick search says how the end will finish, judging by the network one stone later.
-- That is a lesson: the network learns to say the same without searching. So what the count teaches
-- about the last stone works its way back to the first. The file is as `hogline selfplay` writes, with the
-- search's chances in nine more columns.
local conditions = require("champion.conditions")
local dataset = require("store.dataset")
local decision = require("search.decision")
local deeds = require("curling.deeds")
local delivery = require("champion.delivery")
local efforts = require("champion.efforts")
local execution = require("turn.execution")
local files = require("base.files")
local hands = require("search.hands")
local hogline = require("hogline")
local network = require("champion.network")
local placing = require("analysis.placing")
local referee = require("match.referee")
local setup = require("store.setup")
local situation = require("champion.situation")
local stakes = require("champion.stakes")
local state = require("match.state")
local tables = require("base.tables")
local thinking = require("champion.thinking")

-- Mode, ice, level, and the share of the lessons.
local SETTINGS = {
  { "hammer", "hammer", "exact", 8 },
  { "hammer", "hammer", "league", 10 },
  { "hammer", "hammer", "elite", 2 },
  { "drawweight", "drawweight", "exact", 1 },
  { "drawweight", "drawweight", "league", 2 },
  { "sweep", "sweep", "exact", 1 },
  { "sweep", "sweep", "league", 2 },
  { "regulation", "fcv1", "exact", 26 },
  { "regulation", "fcv1", "league", 5 },
  { "regulation", "fcv1", "elite", 3 },
  { "regulation", "worlds", "exact", 2 },
  { "regulation", "worlds", "league", 4 },
  { "regulation", "worlds", "elite", 20 },
  { "doubles", "worlds", "exact", 3 },
  { "doubles", "worlds", "league", 3 },
  { "doubles", "worlds", "elite", 8 },
}
-- Each is played for this many lessons at a time, with misses up to this share bigger or smaller.
local SPELL, VARIETY = 150, 0.3
-- How often a lesser shot is played, or a good one badly, so that it learns about those houses too.
local WHIM, FUMBLE = 0.1, 0.08
-- Some ends are joined late, with a few stones scattered. Its own play would never show it the houses
-- that other teams leave, and that people set up on the practice board.
local JOINED_LATE, MOST_SCATTERED = 0.3, 6
local POWER_PLAY = 0.2
-- Not the slips that a call was chosen by, which flatter it.
local OUTLOOK_SLIPS = 24

---@class Lesson
---@field row Row
---@field glance number[] the network's chances
---@field chances number[] the search's

---@return number metres
local function nearMiddle() return 1.7 * math.random() * (2 * math.random() - 1) end

---@param thrown integer stones so far
---@return hogline.Stone[]
local function scatter(thrown)
  local stones = {}
  for id = 1, math.random(0, math.min(thrown, MOST_SCATTERED)) do
    local isGuard = math.random() < 0.4
    local wanted = { x = isGuard and -2 - 3 * math.random() or nearMiddle(), y = nearMiddle() }
    local place = placing.nearest(stones, wanted)
    stones[#stones + 1] = place
      and { id = id, x = place.x, y = place.y, team = state.TEAMS[math.random(2)] }
  end
  return stones
end

---@param match Match
---@param toCome integer
---@param shared champion.Shared
---@return champion.Situation
local function situationAt(match, toCome, shared)
  match.shotNumber = 2 * match.stonesPerTeam - toCome + 1
  referee.askOptions(match)
  local options = state.shotOptions(match)
  local view = {
    stones = match.stones,
    team = state.thrower(match),
    hammer = match.hammer,
    ice = options.ice,
    options = options,
    noTick = match.options.noTick or {},
  }
  return situation.new(view, toCome - 1, shared)
end

---@param now champion.Situation
---@param shot hogline.Shot
---@return number[] chances of each way for the end to finish, after the shot
local function outlook(now, shot)
  local mean = {}
  for _, stones in ipairs(decision.houses(now, shot, OUTLOOK_SLIPS)) do
    local _, chances = decision.worth(now, stones)
    for outcome, chance in ipairs(assert(chances)) do
      mean[outcome] = (mean[outcome] or 0) + chance / OUTLOOK_SLIPS
    end
  end
  return mean
end

---@param now champion.Situation
---@param called hogline.Shot
---@return Lesson
local function lessonOf(now, called)
  local view = now.view
  local judge = situation.glance(now)
  local other = state.OTHER[view.team]
  return {
    row = tables.copy(dataset.row(view, judge.inputs, called), { toCome = now.toCome + 1 }),
    glance = select(2, hogline.judge(view.stones, other, judge, view.ice)),
    chances = outlook(now, called),
  }
end

---@param now champion.Situation
---@param shot hogline.Shot
---@return hogline.Stone[]
local function throw(now, shot)
  local slips = hands.slips(now.hands, now.hands.kindOf(shot), 256)
  local slip = slips[math.random(#slips)]
  local size = math.random() < FUMBLE and 3 or 1
  local speed, broom = shot.speed + size * slip.speed, shot.broom + size * slip.broom
  local thrown = decision.shot(now, speed, broom, shot.turn)
  return decision.play(now, decision.pack(now, { thrown })):stones(1)
end

---Passing back one stone at a time is slow. So a lesson also takes a share of what the next one found
---the network to have wrong. The luck of the throw between them cancels out.
---@param lesson Lesson
---@param later Lesson
---@param share number
local function addHindsight(lesson, later, share)
  for outcome, chance in ipairs(lesson.chances) do
    lesson.chances[outcome] = chance + share * (later.chances[outcome] - later.glance[outcome])
  end
end

---@param match Match with the stones as they lie
---@param first integer stones to come
---@param shared champion.Shared
---@param hindsight number
---@return Lesson[] by stones to come
local function playEnd(match, first, shared, hindsight)
  local lessons, wasWhim = {}, {}
  for toCome = first, 1, -1 do
    local now = situationAt(match, toCome, shared)
    local called = thinking.call(now, efforts.QUICK)
    lessons[toCome] = lessonOf(now, called)
    wasWhim[toCome] = math.random() < WHIM
    if wasWhim[toCome] then
      local finalists = math.min(efforts.QUICK.refining.finalists, #called.considered // 2)
      called = called.considered[finalists + math.random(#called.considered - finalists)]
    end
    match.stones = throw(now, called)
  end
  local points = deeds.count(match.stones, match.hammer)
  for toCome, lesson in ipairs(lessons) do
    lesson.row.points = lesson.row.hammer == 1 and points or -points
    if toCome > 1 and not wasWhim[toCome] then
      addHindsight(lesson, lessons[toCome - 1], hindsight)
    end
  end
  return lessons
end

---@return Match whose first end has been set up, on ice that is just as announced
local function anyMatch()
  local pick = math.random(100)
  local setting
  for _, each in ipairs(SETTINGS) do
    if pick > 0 then setting = each end
    pick = pick - each[4]
  end
  local terms = setup.terms({
    mode = setting[1],
    ice = setting[2],
    level = setting[3],
    hammer = "red",
    seed = 1,
  })
  return referee.prepare(state.new(terms))
end

---@return number
local function variety() return 1 + VARIETY * (math.random() - math.random()) end

---@param judgesFor fun(conditions: number[]): champion.Judges
---@param hindsight number
---@param keep fun(lesson: Lesson)
local function playSpell(judgesFor, hindsight, keep)
  local match = anyMatch()
  local question, spread = state.question(match), execution.spread(match)
  local error = { speed = variety() * spread.speed, broom = variety() * spread.broom }
  local game = conditions.game(2 * match.stonesPerTeam, match.blankLosesHammer)
  local ice = state.ice(match)
  local level = match.level --[[@as hogline.Level]]
  local ours = hands.new(ice, error, level, delivery.technique(ice, level)) --[[@as champion.Hands]]
  local judges = judgesFor(conditions.inputs(game, ours))
  local scoreboard, played = stakes.scoreboard(judges, game), 0
  match.state = "throwing"
  while played < SPELL do
    local first = math.random() < JOINED_LATE and math.random(game.stonesPerEnd)
      or game.stonesPerEnd
    match.stones = scatter(game.stonesPerEnd - first)
    if question and first == game.stonesPerEnd then
      match.stones = question.choices[math.random() < POWER_PLAY and 3 or 1].stones
    end
    local lead = math.random(0, 3) + math.random(0, 3) - 3
    local these = scoreboard(lead, math.floor(math.max(match.ends, 3) * math.random() ^ 1.3))
    local shared = { judges = judges, stakes = these, hands = ours }
    for _, lesson in ipairs(playEnd(match, first, shared, hindsight)) do
      keep(lesson)
    end
    played = played + first
  end
end

if not arg[1] then return print(table.concat(tables.keys(hogline.features({}, "red")), "\n")) end
local count, seed, hindsight = tonumber(arg[2]), tonumber(arg[3]), tonumber(arg[4])
assert(
  count and seed and hindsight and arg[5],
  "usage: lessons.lua WEIGHTS COUNT SEED HINDSIGHT FILE"
)
math.randomseed(seed)
collectgarbage("generational")
local judgesFor, rows, columns = network.load(dofile(arg[1])), {}, dataset.columns()
dataset.addNumbered(columns, "chance", network.OUTCOMES)
while #rows < count do
  playSpell(judgesFor, hindsight, function(lesson)
    for outcome, chance in ipairs(lesson.chances) do
      lesson.row["chance" .. outcome] = chance
    end
    rows[#rows + 1] = lesson.row
  end)
end
local pieces = dataset.pieces(arg[5], columns, #rows, function() return table.remove(rows) end)
files.write(arg[5], pieces)
