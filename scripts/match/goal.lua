-- What a shot must do to count as made.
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
---@field stop? { x: number, y: number, within: number, stone?: integer } by default, the thrown one
---@field stay? boolean the thrown stone is in play. A file cannot ask for this.

local ID, METRES = shape.number(1, 2 ^ 31 - 1, true), shape.number(-50, 50)

goal.SHAPE = shape.record({
  { "lie", shape.number(-hogline.SHEET.maxStones, hogline.SHEET.maxStones, true) },
  { "blank", shape.switch },
  { "remove", shape.list(ID, 1, hogline.SHEET.maxStones) },
  { "keep", shape.list(ID, 1, hogline.SHEET.maxStones) },
  {
    "stop",
    shape.whole({
      { "x", METRES },
      { "y", METRES },
      { "within", shape.number(0, 50) },
      { "stone", ID, required = false },
    }),
  },
})

---@param stones hogline.Stone[]
---@param id? integer
---@return hogline.Stone?
local function withId(stones, id) return tables.find(stones, "id", id) end

---@param self Goal
---@param stones hogline.Stone[]
function goal.check(self, stones)
  for _, ids in ipairs({ self.remove or {}, self.keep or {}, { self.stop and self.stop.stone } }) do
    for _, id in ipairs(ids) do
      if not withId(stones, id) then
        errors.failField("goal", "goal names stone %d, and there is no such stone", id)
      end
    end
  end
end

---@param stones hogline.Stone[]
---@param team hogline.Team
---@return integer negative if the other team lies shot
function goal.count(stones, team)
  local lying, points = hogline.scoreEnd(stones)
  return lying == team and points or -points
end

---@param was? hogline.Stone
---@param now? hogline.Stone
---@return boolean whether it is out of play, or out of the house that it was in
function goal.isRemoved(was, now)
  return not (was and now) or hogline.inHouse(was) and not hogline.inHouse(now)
end

---@class Result
---@field team hogline.Team
---@field before hogline.Stone[]
---@field after hogline.Stone[]
---@field report hogline.Report

---@param self Goal
---@param result Result
---@return number? metres outside the place where a stone must stop, if there is one and it is in play
function goal.miss(self, result)
  local stop = self.stop
  local stone = stop and withId(result.after, stop.stone or result.report.id)
  return stop and stone and numbers.distance(stone, stop) - stop.within
end

---@param self Goal
---@param result Result
---@return boolean
function goal.isMade(self, result)
  local was, now = result.before, result.after
  local count = goal.count(result.after, result.team)
  local made = not result.report.foul
    and count >= (self.lie or count)
    and (count == 0 or not self.blank)
  for _, id in ipairs(self.remove or {}) do
    made = made and goal.isRemoved(withId(was, id), withId(now, id))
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
    if stone.team ~= result.team and goal.isRemoved(stone, withId(now, stone.id)) then
      remove[#remove + 1] = stone.id
    end
  end
  local count = goal.count(result.after, result.team)
  return {
    lie = count,
    blank = count == 0,
    remove = remove,
    stay = #remove == 0 and withId(now, result.report.id) ~= nil,
  }
end

return goal
