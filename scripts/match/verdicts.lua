-- What the rules decide, as plain data, and the shapes that it must have: in their answers, and in a record.
local fail = require("base.errors").fail
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local shape = require("base.shape")
local tables = require("base.tables")

local verdicts = {}

local MOST_CHOICES, MOST_POINTS, MOST_STONES = 6, 999, hogline.SHEET.maxStones

---What the rules made of a play, or of the start of an end.
---@class Verdict
---@field stones? hogline.Stone[] in play, if they are not as the play left them
---@field isUnseen? boolean a chart does not say where they are
---@field question? hogline.Question that a team must now answer
---@field says? string a sentence about those
---@field foul? string what the stone did wrong, in words that follow "The stone"
---@field lie? hogline.Points if the end stopped now, unless that would be a blank
---@field blankLosesHammer? boolean at the start of an end
---@field points? hogline.Points once the end is scored
---@field why? string a sentence about them
---@field hammer? hogline.Team in the next end
---@field finish? "played"|"outOfStones" once the game is over

---@class StoneRules: hogline.RuleOptions
---@field says? string advice for the thrower

local POINT = shape.number(0, MOST_POINTS, true)
local IDS = shape.list(shape.number(1, 2 ^ 31 - 1, true), 0, MOST_STONES)
local TAKEN_NAMES = { throw = true, forfeit = true, concede = true }

---A choice's name is the action of the play that makes it.
---@type Shape
local function choiceName(value, name)
  if type(value) == "string" and value:match("^%a[%w_-]*$") and not TAKEN_NAMES[value] then
    return shape.text(value, name)
  end
  shape.refuse(name, 'one word, other than "throw", "forfeit" and "concede"', value)
end

---Stones that are new need no id.
---@type Shape
local function stones(value, name)
  local list, highest = shape.list(shape.table, 0, MOST_STONES)(value, name), 0
  for _, stone in ipairs(list) do
    highest = math.max(highest, math.type(stone.id) and stone.id or 0)
  end
  for i, stone in ipairs(list) do
    if stone.id == nil then
      highest = highest + 1
      list[i] = tables.copy(stone, { id = highest })
    end
  end
  return shape.stones(list, name)
end

local CHOICE = shape.record({
  { "name", choiceName, required = true },
  { "label", shape.label },
  { "said", shape.label },
  { "stones", stones },
  { "hammer", shape.team },
})
local QUESTION = shape.record({
  { "team", shape.team, required = true },
  { "title", shape.label },
  { "text", shape.label },
  { "choices", shape.list(CHOICE, 1, MOST_CHOICES), required = true },
})

verdicts.OPTIONS = shape.record({
  { "protect", IDS },
  { "noTick", IDS },
  { "hog", shape.oneOf("standard", "strict") },
  { "ice", shape.table },
  { "says", shape.label },
})
verdicts.VERDICT = shape.record({
  { "stones", stones },
  { "question", QUESTION },
  { "says", shape.label },
  { "foul", shape.label },
  { "lie", shape.byTeam(POINT) },
  { "blankLosesHammer", shape.switch },
  { "points", shape.byTeam(POINT) },
  { "why", shape.label },
  { "hammer", shape.team },
  { "finish", shape.oneOf("played", "outOfStones") },
})

---@param value unknown
---@return string?
local function sentence(value) return value ~= nil and shape.label(value, "the sentence") or nil end

---@param list hogline.Stone[]
---@param toCome integer
local function checkRoom(list, toCome)
  if #list + toCome <= MOST_STONES then return end
  fail("%d stones in play and %d to throw are over the limit of %d", #list, toCome, MOST_STONES)
end

---Reads what setUpEnd or afterShot returned.
---@param lying hogline.Stone[] where the stones are
---@param toCome integer
---@param isOpening boolean
---@return fun(answer: unknown, says: unknown, foul: unknown): Verdict
function verdicts.ofStones(lying, toCome, isOpening)
  return function(answer, says, foul)
    local verdict = { says = sentence(says), foul = sentence(foul) }
    if type(answer) ~= "table" then
      shape.refuse("the answer", "a list of stones, or a question", answer)
    end
    if answer.choices == nil and answer.team == nil then
      local list = stones(answer, "stones")
      checkRoom(list, toCome)
      verdict.stones = json.encode(list) ~= json.encode(lying) and list or nil
      return verdict
    end
    verdict.question = QUESTION(answer, "question")
    for _, choice in ipairs(verdict.question.choices) do
      choice.stones, choice.label = choice.stones or lying, choice.label or choice.name
      checkRoom(choice.stones, toCome)
      if choice.hammer and not isOpening then
        fail("a choice cannot move the hammer in the middle of an end")
      end
      if tables.find(verdict.question.choices, "name", choice.name) ~= choice then
        fail('two choices are named "%s"', choice.name)
      end
    end
    return verdict
  end
end

---Reads what shotOptions returned.
---@param match Match
---@return fun(answer: unknown, says: unknown): StoneRules
function verdicts.ofOptions(match)
  return function(answer, says)
    local options = tables.copy(shape.table(answer, "options"))
    if getmetatable(options.ice) == "hogline.Ice" then options.ice = options.ice:knobs() end
    options = verdicts.OPTIONS(options, "options")
    options.says = sentence(says)
    options.ice = options.ice
      and ices.difference(ices.change(match.knobs, options.ice), match.knobs)
    verdicts.checkOptions(match, options)
    return options
  end
end

---@param match Match
---@param options StoneRules
function verdicts.checkOptions(match, options)
  local still = { team = "red", speed = 0, broom = 0, turn = 0 }
  shape.engine(
    hogline.simulateMany,
    match.stones,
    { still },
    { protect = options.protect, noTick = options.noTick }
  )
end

local POINTS = shape.record({ { "red", POINT }, { "yellow", POINT } })

---@param answer unknown
---@param says unknown
---@return Verdict
function verdicts.ofPoints(answer, says)
  if type(answer) ~= "table" then
    shape.refuse("the answer", "points, like { red = 2, yellow = 0 }", answer)
  end
  return {
    points = tables.copy({ red = 0, yellow = 0 }, POINTS(answer, "points")),
    why = sentence(says),
  }
end

---@param answer unknown
---@return Verdict
function verdicts.ofHammer(answer) return { hammer = shape.team(answer, "the answer") } end

---@param answer unknown
---@param says unknown
---@return { isOver: boolean, says?: string }
function verdicts.ofSwitch(answer, says)
  return { isOver = shape.switch(answer or false, "the answer"), says = sentence(says) }
end

return verdicts
