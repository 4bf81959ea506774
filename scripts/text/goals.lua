-- What a shot did about its goal, said to the person who threw it.
local deeds = require("curling.deeds")
local goal = require("match.goal")
local hogline = require("hogline")
local names = require("curling.names")
local places = require("curling.places")
local strings = require("base.strings")
local tables = require("base.tables")
local words = require("text.words")

local goals = {}

local MOST_SENTENCES = 2
-- Metres: a choice that has no ring is as near as one whose ring is missed by this.
local NO_RING = 2 * hogline.SHEET.houseRadius
-- Metres, so that the narrowest miss is not told as none.
local LEAST_MISS = { metres = 0.01, feet = 0.0254 }

---@param result Result
---@param ids integer[]
---@return string "their", "your", or for some of each "the"
local function owner(result, ids)
  local owners = {}
  for _, id in ipairs(ids) do
    owners[tables.find(result.before, "id", id).team == result.team and "your" or "their"] = true
  end
  if owners.your and owners.their then return "the" end
  return owners.your and "your" or "their"
end

---@param result Result
---@param some integer[]
---@param all integer[] that the goal names
---@return string such as "their stone", "both of their stones" or "one of their two stones"
local function stonesOf(result, some, all)
  local whose = owner(result, all)
  if #all == 1 then return whose .. " stone" end
  if #some < #all then
    return ("%s of %s %s stones"):format(words.count(#some), whose, words.count(#all))
  end
  if #all == 2 then return ("both of %s stones"):format(whose) end
  return ("all %s of %s stones"):format(words.count(#all), whose)
end

---@param aim Goal
---@param result Result
---@return string for the stone that must stop in the ring
local function stopper(aim, result)
  local stone = tables.find(result.before, "id", aim.stop.stone)
  if not stone then return "it" end
  return stone.team == result.team and "your other stone" or "their stone"
end

---@param result Result
---@return string how the thrown stone left play
local function exit(result)
  return result.report.hogged and "did not reach the far hog line" or "went out of play"
end

---@param kind ShotKind
---@return string
local function aShot(kind) return "a " .. names.KINDS[kind] end

---@param result Result
---@return string such as "you have two stones counting"
local function standing(result)
  local count = deeds.count(result.after, result.team)
  if count == 0 then return "no stone counts" end
  local points = math.abs(count)
  return ("%s have %s %s counting"):format(
    count > 0 and "you" or "they",
    words.count(points),
    points == 1 and "stone" or "stones"
  )
end

---@param aim Goal
---@param result Result
---@param dialect Dialect
---@return string
local function missedRing(aim, result, dialect)
  local ring = assert(aim.stop)
  local stone = tables.find(result.after, "id", ring.stone or result.report.id)
  local subject = stopper(aim, result)
  if not stone then
    return subject .. " " .. (subject == "it" and exit(result) or "went out of play")
  end
  local along = stone.x - ring.x
  local across = stone.y - ring.y
  local miss = assert(goal.miss(aim, result))
  local isOutsideBand = ring.across and math.abs(across) - ring.across >= miss
  local way = along < 0 and "short of" or "past"
  if isOutsideBand or math.abs(across) > math.abs(along) then
    way = ("to the %s of"):format(places.side(across))
  end
  local length = words.length(math.max(miss, LEAST_MISS[dialect.units or "metres"]), dialect)
  local was = tables.find(result.before, "id", stone.id)
  if was and was.x == stone.x and was.y == stone.y then return subject .. " was not moved" end
  return ("%s stopped %s %s the ring"):format(subject, length, way)
end

---@param choices Goal[]
---@param result Result
---@return Goal with fewest things missing, and then with the nearest ring
local function nearest(choices, result)
  local best = choices[1]
  local least = math.huge
  for _, choice in ipairs(choices) do
    local metres = goal.miss(choice, result) or NO_RING
    local distance = 100 * #goal.unmet(choice, result) + metres
    if distance < least then
      best = choice
      least = distance
    end
  end
  return best
end

---@alias Saying fun(aim: Goal, result: Result, dialect: Dialect): string

---By the field of each of `goal.CONDITIONS` but `any`, whose words are those of one of its goals.
---@type table<string, { missing: Saying, achieved?: Saying }>
local SAYINGS = {
  foul = {
    missing = function() return "it moved a protected guard, which is a foul" end,
  },
  remove = {
    missing = function(aim, result)
      local left = goal.unremoved(aim, result)
      local place = "the house"
      for _, id in ipairs(left) do
        local stone = assert(tables.find(result.before, "id", id))
        if not hogline.inHouse(stone) then place = "play" end
      end
      return ("%s stayed in %s"):format(stonesOf(result, left, aim.remove), place)
    end,
    achieved = function(aim, result)
      return "you removed " .. stonesOf(result, aim.remove, aim.remove)
    end,
  },
  keep = {
    missing = function(aim, result)
      return stonesOf(result, goal.unkept(aim, result), aim.keep)
        .. " had to stay, and went out of play"
    end,
    achieved = function(aim, result)
      return stonesOf(result, aim.keep, aim.keep) .. " stayed in play"
    end,
  },
  stop = {
    missing = missedRing,
    achieved = function(aim, result) return stopper(aim, result) .. " stopped in the ring" end,
  },
  stay = {
    missing = function(_, result) return "it had to stay, and " .. exit(result) end,
    achieved = function() return "it stayed in play" end,
  },
  leastSpeed = {
    missing = function() return "it had to be thrown harder" end,
    achieved = function() return "it was thrown hard enough" end,
  },
  shot = {
    missing = function(aim, result)
      local wanted = {}
      for i, kind in ipairs(aim.shot) do
        wanted[i] = aShot(kind)
      end
      local listed = table.concat(wanted, ", "):gsub("^(.*), ", "%1 or ")
      return ("that was %s, and it had to be %s"):format(aShot(deeds.of(result).kind), listed)
    end,
    achieved = function(_, result) return "that was " .. aShot(deeds.of(result).kind) end,
  },
  blank = {
    missing = function(_, result) return standing(result) .. ", and the house had to be empty" end,
    achieved = function() return "the house is empty, so nobody scores" end,
  },
  lie = {
    missing = function(aim, result)
      local count = deeds.count(result.after, result.team)
      if aim.lie > 0 then
        return ("%s, and you needed %s"):format(
          standing(result),
          words.count(aim.lie) .. (count > 0 and "" or " of yours")
        )
      end
      if aim.lie == 0 then return standing(result) .. ", and had to have none" end
      return ("%s, and had to be held to %s"):format(standing(result), words.count(-aim.lie))
    end,
    achieved = function(_, result) return standing(result) end,
  },
}

---@param aim Goal
---@param result Result
---@param dialect Dialect
---@param clauses string[] which gains them
local function addMissing(aim, result, dialect, clauses)
  local fields = goal.unmet(aim, result)
  for _, field in ipairs(fields) do
    local isSaidByBlank = field == "lie" and tables.includes(fields, "blank")
    if field == "any" then
      addMissing(nearest(aim.any, result), result, dialect, clauses)
    elseif not isSaidByBlank then
      table.insert(clauses, SAYINGS[field].missing(aim, result, dialect))
    end
  end
end

---@param aim Goal
---@param result Result
---@param dialect Dialect
---@param clauses string[] which gains them
local function addAchieved(aim, result, dialect, clauses)
  for _, condition in ipairs(goal.CONDITIONS) do
    local field = condition.field
    local isAsked = aim[field] and not (field == "remove" and #aim.remove == 0)
    local isSaidByBlank = field == "lie" and aim.blank
    if isAsked and field == "any" then
      addAchieved(goal.firstMade(aim.any, result) or {}, result, dialect, clauses)
    elseif isAsked and not isSaidByBlank then
      table.insert(clauses, SAYINGS[field].achieved(aim, result, dialect))
    end
  end
end

---@param clauses string[]
---@return string the first, which matters most, and the last, which is the count if that was asked for
local function told(clauses)
  while #clauses > MOST_SENTENCES do
    table.remove(clauses, MOST_SENTENCES)
  end
  for i, clause in ipairs(clauses) do
    clauses[i] = strings.capitalised(clause) .. "."
  end
  return table.concat(clauses, " ")
end

---@param aim Goal
---@param result Result
---@param dialect Dialect
---@return string one or two sentences, or none if it was made
function goals.missing(aim, result, dialect)
  local clauses = {}
  addMissing(aim, result, dialect, clauses)
  return told(clauses)
end

---@param aim Goal
---@param result Result that makes it
---@param dialect Dialect
---@return string one or two sentences
function goals.achieved(aim, result, dialect)
  local clauses = {}
  addAchieved(aim, result, dialect, clauses)
  return told(clauses[1] and clauses or { standing(result) })
end

return goals
