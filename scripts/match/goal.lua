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

---@generic T
---@param list? T[]
---@param holds fun(item: T): boolean
---@return boolean true also if there is no list
local function holdsForAny(list, holds)
  for _, item in ipairs(list or {}) do
    if holds(item) then return true end
  end
  return list == nil
end

---@param self Goal
---@param result Result
---@return boolean
function goal.isMade(self, result)
  local was, now = result.before, result.after
  local count = deeds.count(result.after, result.team)
  local made = not result.report.foul
    and count >= (self.lie or count)
    and (count == 0 or not self.blank)
    and (not self.leastSpeed or result.shot.speed >= self.leastSpeed)
  made = made and holdsForAny(self.shot, function(kind) return deeds.of(result).kind == kind end)
  made = made and holdsForAny(self.any, function(each) return goal.isMade(each, result) end)
  for _, id in ipairs(self.remove or {}) do
    made = made and deeds.isRemoved(withId(was, id), withId(now, id))
  end
  for _, id in ipairs(self.keep or {}) do
    made = made and withId(now, id) ~= nil
  end
  if self.stop then return made and (goal.miss(self, result) or math.huge) <= 0 end
  return made and (not self.stay or withId(now, result.report.id) ~= nil)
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
