-- Grades a shot from 0 to 4 against its call, as a curling statistician does.
local clamp = require("base.numbers").clamp
local deeds = require("curling.deeds")
local hogline = require("hogline")
local places = require("curling.places")
local tables = require("base.tables")

local grades = {}

grades.FULL = 4

-- Metres along the sheet and across it, within which a stone is where it was called.
local LEEWAY = {
  draw = { along = 0.5, across = 0.35 },
  comeAround = { along = 0.6, across = 0.3 },
  freeze = { along = 0.4, across = 0.25 },
  guard = { along = 1.2, across = 0.2 },
  tap = { along = 0.75, across = 0.5 },
  raise = { along = 0.9, across = 0.6 },
  tick = { along = 2.5, across = 1.2 },
  hitAndRoll = { along = 1, across = 0.7 },
  takeout = { along = 1.2, across = 1.2 },
}
-- A mark is lost for each further share of the leeway.
local STEP = 0.7
-- Metres across. A shooter that stops this near where it was to roll has rolled enough.
local ROLLED = 0.25

---@param kind ShotKind
---@param wanted hogline.Point
---@param stop? hogline.Point
---@return integer
local function forPlace(kind, wanted, stop)
  if not stop then return 0 end
  local along = (stop.x - wanted.x) / LEEWAY[kind].along
  local across = (stop.y - wanted.y) / LEEWAY[kind].across
  local miss = math.sqrt(along * along + across * across)
  local isUseful = hogline.inHouse(stop) and hogline.inHouse(wanted)
  return clamp(grades.FULL - math.ceil((miss - 1) / STEP), isUseful and 1 or 0, grades.FULL)
end

---@param stop hogline.Point
---@param wanted hogline.Point
---@return boolean
local function isCloser(stop, wanted)
  return hogline.inHouse(stop) and hogline.distanceFromTee(stop) <= hogline.distanceFromTee(wanted)
end

---@param meant Deed
---@param made Deed
---@return boolean whether it is frozen, or hidden, or clear of other stones, as was called
local function isAsCalled(meant, made)
  if meant.kind == "freeze" then return made.against == meant.against end
  if meant.kind == "comeAround" then return made.kind == "comeAround" or made.kind == "freeze" end
  return made.struck == nil or made.kind == meant.kind
end

---@param meant Deed
---@param made Deed
---@return integer
local function forDraw(meant, made)
  local wanted = assert(meant.stop)
  local stop = made.stop
  if not stop then return 0 end
  local grade = forPlace(meant.kind, wanted, stop)
  local most = isAsCalled(meant, made) and grades.FULL or 3
  -- Statisticians give a guard that slips into the house 29% on average.
  if meant.kind == "guard" then return math.min(grade, places.isGuard(stop) and most or 1) end
  if made.count < meant.count then return math.min(grade, 2) end
  -- A freeze that leaves a gap can be hit out, however near the tee it is.
  if meant.kind == "freeze" then return clamp(grade, hogline.inHouse(stop) and 2 or 0, most) end
  if isCloser(stop, wanted) then
    -- A stone that slips behind the tee line can be frozen to, so it is no better for being closer.
    local hasSlipped = wanted.x < 0 and stop.x > hogline.SHEET.stoneRadius
    grade = math.max(hasSlipped and grade or grade + 1, 3)
  end
  local takesShot = meant.countBefore < 0 and made.count > 0
  return clamp(grade, takesShot and 3 or 0, most)
end

---@param meant Deed
---@param made Deed
---@return integer
local function forTap(meant, made)
  local isEnough = made.count >= meant.count
  if not (made.struck and made.struck.id == meant.struck.id) then
    if not made.stop then return 0 end
    if isEnough then return 2 end
    return hogline.inHouse(made.stop) and 1 or 0
  end
  local grade = forPlace(meant.kind, assert(meant.moved), made.moved)
  if made.lost > meant.lost or not isEnough then return math.min(grade, 2) end
  return math.max(grade, 3)
end

---@param meant Deed
---@param made Deed
---@return integer marks lost for where the thrown stone went
local function forShooter(meant, made)
  local wanted = deeds.shooter(meant)
  local got = deeds.shooter(made)
  if meant.kind == "double" or meant.kind == "runBack" then
    return wanted == "house" and got ~= "house" and 1 or 0
  end
  if wanted ~= got then
    -- The shooter was the point of the shot: to count, or to leave no guard.
    local isSpoilt = meant.kind == "peel" and wanted == "out" and got == "guard"
      or meant.kind ~= "peel" and wanted == "house"
    return isSpoilt and 2 or 1
  end
  if wanted ~= "house" or meant.kind == "peel" then return 0 end
  local isPlaced = forPlace(meant.kind, meant.stop, made.stop) == grades.FULL
  if meant.kind == "takeout" then
    return (isPlaced or isCloser(made.stop, meant.stop)) and 0 or 1
  end
  local hasRolled = made.kind ~= "takeout" or math.abs(made.stop.y - meant.stop.y) < ROLLED
  return isPlaced and hasRolled and 0 or 1
end

---@param meant Deed
---@param made Deed
---@return integer
local function forHit(meant, made)
  if not made.struck then return 0 end
  local missing = 0
  for _, id in ipairs(meant.gone) do
    if not tables.includes(made.gone, id) then missing = missing + 1 end
  end
  local extra = made.removed - meant.removed
  local faults = 2 * math.max(made.lost - meant.lost, 0) + forShooter(meant, made)
  if missing == 0 then return clamp(grades.FULL - faults + extra, 1, grades.FULL) end
  local isStruck = made.struck.id == meant.struck.id
  if missing < #meant.gone or isStruck and made.removed > 0 then
    return (extra < 0 and 2 or 3) - (faults > 1 and 1 or 0)
  end
  -- None of the called stones went.
  local doesItsJob = made.count >= meant.count and (isStruck or made.count > meant.countBefore)
  if doesItsJob then return made.lost > meant.lost and 1 or 2 end
  return made.removed > 0 and 1 or 0
end

local BY_KIND = {
  draw = forDraw,
  comeAround = forDraw,
  freeze = forDraw,
  guard = forDraw,
  tap = forTap,
  raise = forTap,
  tick = forTap,
  takeout = forHit,
  hitAndRoll = forHit,
  peel = forHit,
  double = forHit,
  runBack = forHit,
}

---The last stone of an end has no job but to score what was called.
---@param meant Deed
---@param made Deed
---@return integer? nothing if the call was to throw it away
function grades.of(meant, made)
  local grade = BY_KIND[meant.kind] and BY_KIND[meant.kind](meant, made)
  if not (grade and meant.isLast) then return grade end
  local spoilsBlank = meant.count == 0 and made.count == 1
  if spoilsBlank or made.count < meant.count then return math.min(grade, 2) end
  return made.count > meant.countBefore and grades.FULL or grade
end

return grades
