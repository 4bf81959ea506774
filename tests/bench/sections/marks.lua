-- The marks by which a curler would know a real game, counted over an arena's.
local games = require("arena.games")
local grades = require("curling.grades")
local grading = require("match.grading")
local history = require("match.history")
local hogline = require("hogline")
local places = require("curling.places")
local state = require("match.state")
local weights = require("curling.weights")

local marks = {}

-- Metres from the centre line, beyond which the published figures take a guard for a corner guard.
local CORNER = 0.61
local FOOT = 0.3048

local FAMILIES = {
  takeout = "hits",
  hitAndRoll = "hits",
  peel = "hits",
  double = "hits",
  runBack = "hits",
  draw = "draws",
  comeAround = "draws",
  freeze = "draws",
  guard = "guards",
  tap = "taps",
  raise = "taps",
  tick = "taps",
}

---Means, each by a name such as "mix:hits".
---@alias Marks table<string, { count: integer, sum: number }>

---@param self Marks
---@param name string
---@param value number|boolean|nil
local function add(self, name, value)
  local mark = self[name] or { count = 0, sum = 0 }
  self[name] = mark
  mark.count = mark.count + 1
  mark.sum = mark.sum + (value == true and 1 or value or 0)
end

---@param self Marks
---@param match Match before a stone
local function addHouse(self, match)
  if match.shotNumber > 12 then add(self, "late:inPlay", #match.stones) end
  if match.shotNumber < 5 or match.shotNumber > 8 then return end
  local has = {}
  for _, stone in ipairs(match.stones) do
    if places.isGuard(stone) then
      local team = stone.team == match.hammer and "hammer" or "other"
      has[team .. (math.abs(stone.y) > CORNER and "Corner" or "Centre")] = true
    end
  end
  for _, name in ipairs({ "hammerCorner", "hammerCentre", "otherCorner", "otherCentre" }) do
    add(self, "early:" .. name, has[name])
  end
end

---A run-back on the other team's shot rock, from straight in front of it.
---@param self Marks
---@param match Match before it
---@param marked Marked
local function addRunBack(self, match, marked)
  local meant = marked.meant
  local target = hogline.shotOrder(match.stones)[1]
  local front = meant.struck
  if not (front and target and meant.countBefore < 0 and front.id ~= target.id) then return end
  local ahead = target.x - front.x
  local isMeant = false
  for _, id in ipairs(meant.gone) do
    isMeant = isMeant or id == target.id
  end
  if isMeant and math.abs(target.y - front.y) < math.tan(math.rad(10)) * ahead then
    add(self, "runBack:" .. math.floor(ahead / FOOT / 4), marked.made.count > 0)
  end
end

---@param self Marks
---@param moment Moment of a throw
local function addShot(self, moment)
  local match = moment.before
  local marked = grading.mark(moment, select(2, state.simulate(match, moment.play.shot)))
  local family = marked and FAMILIES[marked.meant.kind]
  if not (marked and family) then return end
  for _, each in ipairs({ "hits", "draws", "guards", "taps" }) do
    add(self, "mix:" .. each, each == family)
  end
  local share = marked.grade / grades.FULL
  add(self, "shooting:" .. marked.meant.kind, share)
  add(self, family == "hits" and "shooting:hits" or "shooting:draws", share)
  if family ~= "hits" then return end
  local ice = state.ice(match)
  local weight = weights.of(ice, ice:runOut(marked.called.speed))
  local isSoft = weight.run <= ice:runOut(hogline.weights(ice).hack)
  add(self, "soft:hits", isSoft)
  if marked.meant.kind == "peel" then add(self, "soft:peels", isSoft) end
  addRunBack(self, match, marked)
end

---Only whole ends count, and none with a power play.
---@param self Marks
---@param match Match that is over
local function addEnds(self, match)
  local leftOut = {}
  for _, play in ipairs(match.plays) do
    if (play.action or ""):find("^powerPlay") then leftOut[play.endNumber] = true end
  end
  if match.finish == "outOfStones" then leftOut[match.endNumber] = true end
  for number, result in ipairs(match.results) do
    local points = result[result.hammer] - result[state.OTHER[result.hammer]]
    if not leftOut[number] then
      add(self, "points", points)
      for each = -3, 3 do
        add(self, "finish:" .. each, math.max(-3, math.min(points, 3)) == each)
      end
    end
  end
end

---@param path string of an arena's results
---@return Marks
function marks.of(path)
  local self = {}
  local played = games.open(path)
  for result in played.next do
    local match = games.match(played, result)
    addEnds(self, match)
    for _, moment in ipairs(history.moments(match)) do
      if moment.play.shot and moment.play.endNumber > 0 then
        addHouse(self, moment.before)
        addShot(self, moment)
      end
    end
  end
  return self
end

---@param self Marks
---@param name string
---@return number mean which is NaN if nothing was counted
---@return integer count
function marks.mean(self, name)
  local mark = self[name] or { count = 0, sum = 0 }
  return mark.sum / mark.count, mark.count
end

return marks
