-- The champion plays itself, and writes down what it learns. train.py runs this.
--
--   hogline run ai/training/lessons.lua WEIGHTS COUNT SEED HINDSIGHT FILE.npy
--   hogline run ai/training/lessons.lua      lists the features
--
-- Before each stone a quick search says how the end will finish, judging by the network one stone later.
-- That is a lesson: the network learns to say the same without searching. So what the count teaches
-- about the last stone works its way back to the first. The file is as `hogline selfplay` writes, with the
-- search's chances in nine more columns.
local dataset = require("store.dataset")
local decision = require("search.decision")
local deeds = require("curling.deeds")
local efforts = require("champion.efforts")
local files = require("base.files")
local hands = require("search.hands")
local hogline = require("hogline")
local network = require("champion.network")
local referee = require("match.referee")
local situation = require("champion.situation")
local state = require("match.state")
local tables = require("base.tables")
local thinking = require("champion.thinking")
local variety = require("variety")

-- Each setting is played for this many lessons at a time.
local SPELL = 300
-- How often a lesser shot is played, or a good one badly, so that it learns about those houses too.
local WHIM = 0.08
local FUMBLE = 0.04
-- Not the slips that a call was chosen by, which flatter it.
local OUTLOOK_SLIPS = 32
-- Asking the rules is slow, and none of these games protects anything after this stone.
local LAST_GUARDED = 5
-- The network's own inputs, with those that tell throwers apart.
local INPUTS = 23

---@class Lesson
---@field row Row
---@field glance number[] the network's chances
---@field chances number[] the search's

---@param match Match
---@param toCome integer
---@param shared champion.Shared
---@return champion.Situation
local function situationAt(match, toCome, shared)
  match.shotNumber = 2 * match.stonesPerTeam - toCome + 1
  match.options = { hog = match.options.hog }
  if match.shotNumber <= LAST_GUARDED then referee.askOptions(match) end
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
  local slips = hands.slips(now.hands, now.hands.kindOf(shot), 128)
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
    local called = thinking.call(now, efforts.teaching(toCome))
    lessons[toCome] = lessonOf(now, called)
    local other = variety.opening(now, match.shotNumber)
    if not other and math.random() < WHIM then
      other = called.considered[math.random(#called.considered)]
    end
    wasWhim[toCome] = other ~= nil
    match.stones = throw(now, other or called)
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

---@param mind champion.Mind
---@param hindsight number
---@param keep fun(lesson: Lesson)
local function playSpell(mind, hindsight, keep)
  local match, view = variety.game()
  local played = 0
  mind.known = {}
  while played < SPELL do
    local first = variety.setUpEnd(match, view)
    for _, lesson in ipairs(playEnd(match, first, situation.of(mind, view), hindsight)) do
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
local mind = situation.mind(dofile(arg[1]))
local columns = dataset.columns(INPUTS)
dataset.addNumbered(columns, "chance", network.OUTCOMES)
local nextRow = coroutine.wrap(function()
  local left = count
  while left > 0 do
    playSpell(mind, hindsight, function(lesson)
      for outcome, chance in ipairs(lesson.chances) do
        lesson.row["chance" .. outcome] = chance
      end
      left = left - 1
      if left >= 0 then coroutine.yield(lesson.row) end
    end)
  end
end)
files.write(arg[5], dataset.pieces(arg[5], columns, count, nextRow))
