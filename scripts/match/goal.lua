-- What a shot must do to count as made.
local deeds = require("curling.deeds")
local errors = require("base.errors")
local hogline = require("hogline")
local numbers = require("base.numbers")
local shape = require("base.shape")
local tables = require("base.tables")

local goal = {}

---All that it names must hold. Stones go by id, which in a file is their place in its list.
---@class Goal
---@field lie? integer the thrower counts at least this many
---@field blank? boolean nobody counts
---@field remove? integer[] these are out of play, or out of the house that they were in
---@field keep? integer[] these are still in play
---@field stop? { x: number, y: number, within: number, across?: number, stone?: integer } by default, the thrown one
---@field shot? ShotKind[] it is one of these
---@field leastSpeed? number that it is thrown at
---@field any? Goal[] at least one of these is made too
---@field stay? boolean the thrown stone is in play. A file cannot ask for this.

local ID, METRES = shape.number(1, 2 ^ 31 - 1, true), shape.number(-50, 50)

local KIND = shape.oneOf(table.unpack(deeds.KINDS))

---@type Shape
local function kinds(value, name)
  return type(value) == "table" and shape.list(KIND, 1, #deeds.KINDS)(value, name)
    or { KIND(value, name) }
end

local FIELDS = {
  { "shot", kinds },
  { "lie", shape.number(-hogline.SHEET.maxStones, hogline.SHEET.maxStones, true) },
  { "blank", shape.switch },
  { "leastSpeed", shape.number(0, hogline.SHEET.topSpeed) },
  { "remove", shape.list(ID, 1, hogline.SHEET.maxStones) },
  { "keep", shape.list(ID, 1, hogline.SHEET.maxStones) },
  {
    "stop",
    shape.whole({
      { "x", METRES },
      { "y", METRES },
      { "within", shape.number(0, 50) },
      { "across", shape.number(0, 50), required = false },
      { "stone", ID, required = false },
    }),
  },
}
goal.SHAPE =
  shape.record({ { "any", shape.list(shape.record(FIELDS), 1, 16) }, table.unpack(FIELDS) })

---@param stones hogline.Stone[]
---@param id? integer
---@return hogline.Stone?
local function withId(stones, id) return tables.find(stones, "id", id) end

---@param self Goal
---@param stones hogline.Stone[]
function goal.check(self, stones)
  for _, each in ipairs(self.any or {}) do
    goal.check(each, stones)
  end
  for _, ids in ipairs({ self.remove or {}, self.keep or {}, { self.stop and self.stop.stone } }) do
    for _, id in ipairs(ids) do
      if not withId(stones, id) then
        errors.failField("goal", "goal names stone %d, and there is no such stone", id)
      end
    end
  end
end

---@param self Goal
---@param result Result
---@return number? metres outside the place where a stone must stop, if there is one and it is in play
function goal.miss(self, result)
  local stop = self.stop
  local stone = stop and withId(result.after, stop.stone or result.report.id)
  if not (stop and stone) then return nil end
  return math.max(
    numbers.distance(stone, stop) - stop.within,
    math.abs(stone.y - stop.y) - (stop.across or math.huge)
  )
end

---@param self Goal
---@param result Result
---@return integer[] ids of the stones that had to be removed, and were not
function goal.unremoved(self, result)
  local ids = {}
  for _, id in ipairs(self.remove or {}) do
    if not deeds.isRemoved(withId(result.before, id), withId(result.after, id)) then
      table.insert(ids, id)
    end
  end
  return ids
end

---@param self Goal
---@param result Result
---@return integer[] ids of the stones that had to be kept, and were not
function goal.unkept(self, result)
  local ids = {}
  for _, id in ipairs(self.keep or {}) do
    if not withId(result.after, id) then table.insert(ids, id) end
  end
  return ids
end

---@class Condition
---@field field string of a goal, which has this condition only if the field is set
---@field holds fun(self: Goal, result: Result): boolean

---What explains a miss best comes first, and the count, which follows from the rest, comes last.
---@type Condition[]
goal.CONDITIONS = {
  {
    field = "remove",
    holds = function(self, result) return #goal.unremoved(self, result) == 0 end,
  },
  { field = "keep", holds = function(self, result) return #goal.unkept(self, result) == 0 end },
  {
    field = "stop",
    holds = function(self, result) return (goal.miss(self, result) or math.huge) <= 0 end,
  },
  {
    field = "stay",
    holds = function(_, result) return withId(result.after, result.report.id) ~= nil end,
  },
  {
    field = "leastSpeed",
    holds = function(self, result) return result.shot.speed >= self.leastSpeed end,
  },
  {
    field = "shot",
    holds = function(self, result) return tables.includes(self.shot, deeds.of(result).kind) end,
  },
  {
    field = "any",
    holds = function(self, result) return goal.firstMade(self.any, result) ~= nil end,
  },
  {
    field = "blank",
    holds = function(_, result) return deeds.count(result.after, result.team) == 0 end,
  },
  {
    field = "lie",
    holds = function(self, result) return deeds.count(result.after, result.team) >= self.lie end,
  },
}

---@param self Goal
---@param result Result
---@param most? integer to look for
---@return string[] fields whose conditions do not hold, or only "foul", which misses any goal
function goal.unmet(self, result, most)
  if result.report.foul then return { "foul" } end
  local fields = {}
  for _, condition in ipairs(goal.CONDITIONS) do
    if self[condition.field] and not condition.holds(self, result) then
      table.insert(fields, condition.field)
      if #fields == most then break end
    end
  end
  return fields
end

---@param self Goal
---@param result Result
---@return boolean
function goal.isMade(self, result) return #goal.unmet(self, result, 1) == 0 end

---@param choices Goal[]
---@param result Result
---@return Goal?
function goal.firstMade(choices, result)
  for _, choice in ipairs(choices) do
    if goal.isMade(choice, result) then return choice end
  end
end

---To do as well as this result: count as many, and remove the same stones of theirs.
---@param result Result
---@return Goal
function goal.matching(result)
  local now, remove = result.after, {}
  for _, stone in ipairs(result.before) do
    if stone.team ~= result.team and deeds.isRemoved(stone, withId(now, stone.id)) then
      remove[#remove + 1] = stone.id
    end
  end
  local count = deeds.count(result.after, result.team)
  return {
    lie = count,
    blank = count == 0,
    remove = remove,
    stay = #remove == 0 and withId(now, result.report.id) ~= nil,
  }
end

---To play the same shot as one result, near enough, and if possible not the same as another.
---@param result Result
---@param unlike Result
---@return Goal that a file can hold
function goal.like(result, unlike)
  local same, stop = goal.matching(result), withId(result.after, result.report.id)
  local like = { remove = same.remove[1] and same.remove, lie = same.lie }
  local kind = deeds.of(result).kind
  like.blank = not stop and same.blank or nil
  if result.report.events[1] and kind ~= deeds.of(unlike).kind and goal.isMade(like, unlike) then
    like.shot = { kind }
  end
  if not stop or like.remove and not goal.isMade(like, unlike) then return like end
  local within = hogline.inHouse(stop) and 0.6 or 1.2
  repeat
    local x, y = numbers.round(stop.x, 2), numbers.round(stop.y, 2)
    like.stop, within =
      { x = x, y = y, within = within, across = within > 0.3 and 0.3 or nil }, within / 2
  until within < 0.05 or not goal.isMade(like, unlike)
  return like
end

return goal
