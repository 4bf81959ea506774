-- Finds the shot that some words call for. It tries many, and keeps the best of those that do as the words say.
local deeds = require("curling.deeds")
local fail = require("base.errors").fail
local hogline = require("hogline")
local intent = require("curling.intent")
local names = require("curling.names")
local numbers = require("base.numbers")
local phrases = require("curling.phrases")
local places = require("curling.places")
local tables = require("base.tables")
local weights = require("curling.weights")

local SHEET = hogline.SHEET
local DIAMETER = 2 * SHEET.stoneRadius

local finding = {}

-- Metres between the places that a draw is tried at, and between the lines that a hit is.
local FINE, COARSE, LINE_STEP = 0.1, 0.25, 0.015
-- Metres that a stone which is tapped or raised may be sent.
local TAPS = { 0.4, 0.8, 1.3, 2, 2.8, 3.6, 4.5, 5.5 }
local HITS = { "hack", "board", "control", "normal", "peel" }
local DRAWS = { draw = true, comeAround = true, guard = true, freeze = true }
local SOFT = { tap = true, raise = true, tick = true }
-- What else will do, if no shot is just of that kind.
local AKIN = {
  draw = { "comeAround", "freeze" },
  tap = { "raise" },
  raise = { "tap", "runBack" },
  takeout = { "hitAndRoll", "peel", "double" },
  peel = { "takeout", "double" },
  double = { "runBack" },
}

---@class Quest
---@field view hogline.View
---@field study champion.Study
---@field call Phrased
---@field turns integer[]
---@field targets hogline.Stone[] that fit the words
---@field wouldFoul? boolean a shot that fits them does

---@param description Description
---@return boolean whether it says nothing of a place
local function isAnywhere(description)
  return not (
    description.words[1]
    or description.side
    or description.isInHouse
    or description.isOnTeeLine
  )
end

---@param description Description
---@param point? hogline.Point
---@return boolean
local function isAt(description, point)
  if not point then return isAnywhere(description) end
  local name = places.name(point)
  for _, word in ipairs(description.words) do
    if not name:find(word, 1, true) then return false end
  end
  if description.isInHouse and not hogline.inHouse(point) then return false end
  if description.isOnTeeLine and math.abs(point.x) > SHEET.stoneRadius then return false end
  return not description.side or description.side == places.side(point.y)
end

---@param view hogline.View
---@param description Description
---@return hogline.Stone[]
local function stonesLike(view, description)
  local found = {}
  local ranked = description.rank and hogline.shotOrder(view.stones)[description.rank]
  for _, stone in ipairs(view.stones) do
    local whose = stone.team == view.team and "ours" or "theirs"
    local team = description.team or whose
    local isRanked = not description.rank or ranked and ranked.id == stone.id
    if isRanked and (team == whose or team == stone.team) and isAt(description, stone) then
      table.insert(found, stone)
    end
  end
  return found
end

---@param quest Quest
---@param deed Deed
---@return boolean whether it deals with one of the stones that were named
local function isOnTarget(quest, deed)
  local call = quest.call
  local isNamed = #quest.targets < #quest.view.stones
  for _, stone in ipairs(quest.targets) do
    local isInLine = deed.stop and math.abs(stone.y - deed.stop.y) < 0.75 * DIAMETER
    if call.kind == "freeze" and deed.against == stone.id then return true end
    if (call.kind == "guard" or call.kind == "comeAround") and isInLine then return true end
    if deed.struck and deed.struck.id == stone.id or tables.includes(deed.gone, stone.id) then
      -- Nobody means to remove their own stone without saying so.
      return isNamed or SOFT[call.kind] or deed.removed > 0
    end
  end
  return not isNamed and call.kind ~= "freeze" and (DRAWS[call.kind] or call.kind == "through")
end

---@param call Phrased
---@param deed Deed
---@return boolean
local function leavesShooter(call, deed)
  local shooter = deeds.shooter(deed)
  if call.shooter == "stays" then return shooter ~= "out" end
  return (call.shooter or shooter) == shooter
end

---@param quest Quest
---@param shot hogline.Shot
---@param kinds ShotKind[]
---@return boolean
local function fits(quest, shot, kinds)
  local view = quest.view
  local call = quest.call
  local result = intent.perfectly(view, shot, view.stones)
  local deed = deeds.of(result)
  local placed = deed.stop
  if SOFT[call.kind] then placed = deed.moved end
  local isRight = tables.includes(kinds, deed.kind)
    and isAt(call.place, placed)
    and (not call.place.isBehindGuard or placed and deeds.ofDraw(result.after, placed) == "comeAround")
    and isOnTarget(quest, deed)
    and leavesShooter(call, deed)
    and deed.removed >= (call.removed or 0)
    and (not call.blanks or deed.count == 0)
  if not isRight then return false end
  local rules = tables.copy(view.options, { noTick = view.noTick })
  local isFoul = hogline.simulateMany(view.stones, { shot }, rules):foul(1)
  quest.wouldFoul = quest.wouldFoul or isFoul
  return not isFoul
end

---@param quest Quest
---@param point hogline.Point
---@param turn integer
---@param speed? number
---@return hogline.Shot? if the broom can be held for it
local function aimed(quest, point, turn, speed)
  local view = quest.view
  local how = { ice = view.ice, team = view.team, turn = turn, speed = speed, lines = false }
  how.sweep = quest.study:usualSweep()
  local shot = hogline.aim(point, how)
  if not shot or shot.speed > view.topSpeed then return nil end
  shot.sweep = how.sweep
  return shot
end

---@param quest Quest
---@param step number
---@return hogline.Point[] where a draw that fits the words might stop
local function stopsFor(quest, step)
  local call = quest.call
  local ice = quest.view.ice
  local points = {}
  local function try(x, y)
    local point = { x = x, y = y }
    local isUsual = call.kind == "guard" and places.isGuard(point)
      or call.kind ~= "guard" and hogline.inHouse(point)
    local isWeight = not call.weight or weights.of(ice, ice.length + x).name == call.weight
    if (isUsual or call.place.words[1]) and isWeight and isAt(call.place, point) then
      table.insert(points, point)
    end
  end
  local across = (SHEET.sideLine - DIAMETER) // step
  for along = (SHEET.hogLine + 2 * DIAMETER) // step, call.kind == "freeze" and -math.huge or SHEET.backLine // step do
    for side = -across, across do
      try(along * step, side * step)
    end
  end
  for _, stone in ipairs(call.kind == "freeze" and quest.targets or {}) do
    for angle = -0.6, 0.61, 0.2 do
      local gap = DIAMETER + 0.01
      table.insert(
        points,
        { x = stone.x - gap * math.cos(angle), y = stone.y + gap * math.sin(angle) }
      )
    end
  end
  return points
end

---Whoever names a place means the middle of it, on either side of the sheet.
---@param points hogline.Point[] which are sorted by that
local function middleFirst(points)
  local middle = { x = 0, y = 0 }
  local isSplit = true
  for _, point in ipairs(points) do
    middle.x = middle.x + point.x / #points
    middle.y = middle.y + math.abs(point.y) / #points
    isSplit = isSplit and point.y ~= 0
  end
  if not isSplit then middle.y = 0 end
  local gaps = {}
  for i, point in ipairs(points) do
    gaps[point] = numbers.distance({ x = point.x, y = math.abs(point.y) }, middle) + i * 1e-9
  end
  table.sort(points, function(a, b) return gaps[a] < gaps[b] end)
end

---@param quest Quest
---@param kinds ShotKind[]
---@return hogline.Shot[]
local function draws(quest, kinds)
  local isPlaced = quest.call.place.words[1] ~= nil
  local points = stopsFor(quest, isPlaced and FINE or COARSE)
  if isPlaced then middleFirst(points) end
  local shots = {}
  local isFound = {}
  for _, point in ipairs(points) do
    for _, turn in ipairs(quest.turns) do
      local way = turn .. places.side(point.y)
      local shot = not isFound[way] and aimed(quest, point, turn)
      if shot and places.holdsBroom(shot.broom) and (not isPlaced or fits(quest, shot, kinds)) then
        table.insert(shots, shot)
        isFound[way] = isPlaced
      end
    end
  end
  return shots
end

---@param quest Quest
---@param stone hogline.Point
---@return number[] speeds at which to meet it
local function speedsFor(quest, stone)
  local ice = quest.view.ice
  local call = quest.call
  local runs = {}
  if SOFT[call.kind] and not call.weight then
    for i, metres in ipairs(TAPS) do
      runs[i] = math.max(ice.length + stone.x + metres - 1, 0)
    end
  end
  for _, name in ipairs(call.weight and { call.weight } or runs[1] and {} or HITS) do
    table.insert(runs, assert(tables.find(weights.list(ice), "name", name)).run)
  end
  local speeds = {}
  for i, run in ipairs(runs) do
    speeds[i] = ice:weightFor(math.min(run, ice:runOut(quest.view.topSpeed)))
  end
  return speeds
end

---@param quest Quest
---@return hogline.Shot[]
local function hits(quest)
  local isThrough = quest.call.kind == "through"
  local shots = {}
  local reach = isThrough and SHEET.sideLine or DIAMETER
  for _, stone in ipairs(isThrough and { { x = 0, y = 0 } } or quest.view.stones) do
    for _, speed in ipairs(speedsFor(quest, stone)) do
      for _, turn in ipairs(quest.turns) do
        local nose = aimed(quest, { x = stone.x - DIAMETER, y = stone.y }, turn, speed)
        for off = -reach, nose and reach or -math.huge, LINE_STEP * reach / DIAMETER do
          local shot = tables.copy(assert(nose))
          shot.broom = shot.broom + off
          if places.holdsBroom(shot.broom) then table.insert(shots, shot) end
        end
      end
    end
  end
  return shots
end

---@param quest Quest
---@param kinds ShotKind[]
---@return hogline.Shot?
local function bestOf(quest, kinds)
  local shots = DRAWS[quest.call.kind] and draws(quest, kinds) or hits(quest)
  local order = {}
  for place, shot in ipairs(shots) do
    order[shot] = place
  end
  if shots[1] then quest.study:weigh(shots) end
  table.sort(shots, function(a, b)
    if a.value == b.value then return order[a] < order[b] end
    return a.value > b.value
  end)
  for _, shot in ipairs(shots) do
    if fits(quest, shot, kinds) then return shot end
  end
end

---@param view hogline.View
---@param study champion.Study
---@param text string
---@param hand? "right"|"left" of the thrower
---@return hogline.Shot with the sweeping that it counts on
function finding.call(view, study, text, hand)
  local call = phrases.read(text)
  local quest = { view = view, study = study, call = call, turns = { 1, -1 } }
  if call.turn then quest.turns = { names.turn(1, hand) == call.turn and 1 or -1 } end
  quest.targets = stonesLike(view, call.target)
  local needsStone = call.kind ~= "draw" and call.kind ~= "guard" and call.kind ~= "through"
  if not quest.targets[1] and (needsStone or call.target.rank or call.target.team) then
    fail("no stone in play fits that")
  end
  local akin = { call.kind, table.unpack(AKIN[call.kind] or {}) }
  local shot = call.kind ~= "draw" and bestOf(quest, { call.kind }) or bestOf(quest, akin)
  if shot then return shot end
  if quest.wouldFoul then fail("that would be a foul, since the stone is protected") end
  return fail("no %s does that here, with the broom on the sheet", names.KINDS[call.kind])
end

return finding
