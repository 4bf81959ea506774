-- How a team's calls turn out: how far it misses, and how much of a miss its sweepers mend in each
-- kind of shot. A search needs only the part that they cannot mend.
local slips = require("search.slips")

local hands = {}

-- Of their doubt at the release: how much sweepers still have when they must make up their minds.
hands.DECIDING_DOUBT = 0.33
-- Each part of a miss is misjudged in an order of its own.
local STRIDES = { speed = 0.245, broom = 0.57 }

---Shots whose misses are mended alike.
---@class search.Kind
---@field reach hogline.Slip the largest error that can be mended, either way
---@field share number of what the sweepers try to mend, that they do
---@field sweep? hogline.Windows that such a shot is valued with, in place of its own
---@field runStep? number metres of run: the first step in refining its weight

---@class search.Technique
---@field kinds search.Kind[]
---@field kindOf fun(shot: hogline.Shot): search.Kind
---@field sweep? hogline.Windows that every call counts on, though the sweepers are free to leave it out

---@class search.Hands: search.Technique
---@field ice hogline.Ice
---@field error hogline.Slip
---@field level hogline.Level
---@field doubt hogline.Slip how far sweepers may misjudge a throw at its release
---@field known table<search.Kind, hogline.Slip[][]> slips by their number, as they are asked for

---@param ice hogline.Ice
---@param error hogline.Slip
---@param level hogline.Level
---@param technique search.Technique
---@return search.Hands
function hands.new(ice, error, level, technique)
  local speedDoubt = ice:weightFor(ice.length) - ice:weightFor(ice.length - level.weightDoubt)
  local self = {}
  for name, value in pairs(technique) do
    self[name] = value
  end
  self.ice = ice
  self.error = { speed = error.speed, broom = error.broom }
  self.level = level
  self.doubt = { speed = speedDoubt, broom = level.lineDoubt }
  self.known = {}
  return self
end

---@param self search.Hands
---@param view hogline.View
---@return boolean
local function suit(self, view)
  for name, value in pairs(view.level) do
    if self.level[name] ~= value then return false end
  end
  local error = view.error
  return self.ice == view.ice
    and self.error.speed == error.speed
    and self.error.broom == error.broom
end

---Hands learn as they are used, so they are kept for as long as the ice and the misses stay.
---@param techniqueFor fun(ice: hogline.Ice, level: hogline.Level, error: hogline.Slip): search.Technique
---@return fun(view: hogline.View): search.Hands
function hands.keeper(techniqueFor)
  local kept
  return function(view)
    if kept and suit(kept, view) then return kept end
    kept =
      hands.new(view.ice, view.error, view.level, techniqueFor(view.ice, view.level, view.error))
    return kept
  end
end

---@param self search.Hands
---@param size number
---@return search.Hands that miss by so many times as much
function hands.scaled(self, size)
  return hands.new(self.ice, slips.scaled(self.error, size), self.level, self)
end

---@param list hogline.Slip[] which are changed
---@param part "speed"|"broom"
---@param kind search.Kind
---@param doubt number
local function mend(list, part, kind, doubt)
  local noise = slips.normals(#list, STRIDES[part])
  local squares = 0
  for _, slip in ipairs(list) do
    squares = squares + slip[part] * slip[part] / #list
  end
  local trust = doubt > 0 and squares / (squares + doubt * doubt) or 1
  for i, slip in ipairs(list) do
    local seen = trust * (slip[part] + doubt * noise[i])
    local tried = math.max(-kind.reach[part], math.min(seen, kind.reach[part]))
    slip[part] = slip[part] - kind.share * tried
  end
end

---What is left of the likely misses, once sweepers who are in some doubt have done their best.
---@param self search.Hands
---@param kind search.Kind
---@param count integer
---@return hogline.Slip[]
function hands.slips(self, kind, count)
  local known = self.known[kind] or {}
  self.known[kind] = known
  if known[count] then return known[count] end
  known[count] = slips.spread(self.error, count, self.level)
  for part, reach in pairs(kind.reach) do
    if reach > 0 then mend(known[count], part, kind, hands.DECIDING_DOUBT * self.doubt[part]) end
  end
  return known[count]
end

return hands
