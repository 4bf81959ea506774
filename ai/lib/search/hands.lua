-- How one thrower's calls turn out: how far they miss, and how much of a miss the sweepers mend in each
-- kind of shot. A search needs only the part that they cannot mend.
local hogline = require("hogline")
local slips = require("search.slips")

local hands = {}

-- Of their doubt at the release: how much sweepers still have when they must make up their minds.
hands.DECIDING_DOUBT = 0.33
-- Each part of a miss is misjudged in an order of its own.
local STRIDES = { speed = 0.245, broom = 0.57 }
-- From draw weight to a peel's, in each of which all shots are taken to miss alike. The lighter ones are
-- narrower, since curl changes fastest there.
local BANDS = 6

---What sweepers can do for a shot.
---@class search.Mending
---@field reach hogline.Slip the largest error that can be mended, either way
---@field share number of what the sweepers try to mend, that they do
---@field drift? number metres by which a stone runs wider for each m/s, if sweepers for line allow for that
---@field sweep? hogline.Windows that such a shot is valued with, in place of its own
---@field runStep? number metres of run: the first step in refining its weight

---@class search.Technique
---@field mendingOf fun(shot: hogline.Shot, speed: number): search.Mending given the usual speed of its band
---@field sweep? hogline.Windows that every call counts on, though the sweepers are free to leave it out

---Shots that miss alike, and are mended alike.
---@class search.Kind
---@field mending search.Mending
---@field turn integer or 0, if both turns are alike
---@field error hogline.Slip
---@field leaning hogline.Leaning
---@field known hogline.Slip[][] slips by their number, as they are asked for

---@class search.Hands: search.Technique
---@field ice hogline.Ice
---@field level hogline.Level
---@field topSpeed number
---@field doubt hogline.Slip how far sweepers may misjudge a throw at its release
---@field kindOf fun(shot: hogline.Shot): search.Kind

---@param view hogline.View
---@param thrower hogline.Thrower
---@param size hogline.Slip times what they really miss by
---@param technique search.Technique
---@return fun(shot: hogline.Shot): search.Kind
local function sorter(view, thrower, size, technique)
  local weights = hogline.weights(view.ice)
  local draw = weights.draw
  local span = weights.peel - draw
  local errorOf = view.errorOf
  local mindsTurn = thrower.weakerTurn or thrower.usualMiss
  local kinds = {}
  return function(shot)
    local band = shot.speed > draw and (BANDS * math.sqrt((shot.speed - draw) / span) + 0.5) // 1
      or 0
    local speed = draw + span * (band / BANDS) * (band / BANDS)
    local mending = technique.mendingOf(shot, speed)
    local turn = (mindsTurn or mending.drift) and shot.turn or 0
    local alike = kinds[mending] or {}
    kinds[mending] = alike
    local place = 3 * band + turn
    if alike[place] then return alike[place] end
    local error, leaning = errorOf({ speed = speed, turn = turn }, thrower)
    error = { speed = size.speed * error.speed, broom = size.broom * error.broom }
    alike[place] = { mending = mending, turn = turn, error = error, leaning = leaning, known = {} }
    return alike[place]
  end
end

---@param view hogline.View of which only what stays the same for an end is read
---@param thrower hogline.Thrower
---@param size hogline.Slip times what they really miss by
---@param technique search.Technique
---@return search.Hands
function hands.new(view, thrower, size, technique)
  local ice = view.ice
  local level = view.level
  local self = {}
  for name, value in pairs(technique) do
    self[name] = value
  end
  self.ice = ice
  self.level = level
  self.topSpeed = view.topSpeed
  self.doubt = {
    speed = ice:weightFor(ice.length) - ice:weightFor(ice.length - level.weightDoubt),
    broom = level.lineDoubt,
  }
  self.kindOf = sorter(view, thrower, size, technique)
  return self
end

---A view that a script has made for itself may name no throwers. All then miss by its `error`, at any weight.
---@param view hogline.View
---@return hogline.View
function hands.withThrowers(view)
  if view.thrower then return view end
  local error = slips.scaled(view.error, 1)
  local told =
    { thrower = { drawError = error, hitError = error }, topSpeed = hogline.SHEET.topSpeed }
  local alike = {}
  for stone = 1, math.min((view.stonesLeft or 1) + ((view.shotNumber or 1) - 1) // 2, 8) do
    alike[stone] = told.thrower
  end
  told.throwers = { red = alike, yellow = alike }
  function told.errorOf() return error, {} end
  return setmetatable(told, { __index = view }) --[[@as hogline.View]]
end

---An opponent may change `view.error`, to call as if it missed by more or by less.
---@param view hogline.View
---@return hogline.Slip
local function ownSize(view)
  local size = {}
  for part, real in pairs(view.thrower.drawError) do
    size[part] = real > 0 and view.error[part] / real or 1
  end
  return size
end

---@param kept search.Hands
---@param view hogline.View
---@return boolean
local function suits(kept, view)
  for name, value in pairs(view.level) do
    if kept.level[name] ~= value then return false end
  end
  return kept.ice == view.ice and kept.topSpeed == view.topSpeed
end

---@param thrower hogline.Thrower
---@param size hogline.Slip
---@return string that is the same for those who miss alike
local function keyOf(thrower, size)
  local draw = thrower.drawError
  local hit = thrower.hitError
  local numbers = ("dddddd"):pack(
    draw.speed,
    draw.broom,
    hit.speed,
    hit.broom,
    size.speed,
    size.broom
  )
  return numbers .. (thrower.weakerTurn or 0) .. (thrower.usualMiss or "")
end

---Gives the hands that throw this stone, or else another thrower's, with their misses so many times as big.
---@alias search.Keeper fun(view: hogline.View, thrower?: hogline.Thrower, times?: number): search.Hands

---Hands learn as they are used, so they are kept for as long as the ice and the level stay.
---@param techniqueFor fun(view: hogline.View, drawError: hogline.Slip): search.Technique
---@return search.Keeper
function hands.keeper(techniqueFor)
  local kept = {}
  local latest
  return function(view, thrower, times)
    view = hands.withThrowers(view)
    if latest and not suits(latest, view) then kept = {} end
    local size = thrower and { speed = times or 1, broom = times or 1 } or ownSize(view)
    thrower = thrower or view.thrower
    local key = keyOf(thrower, size)
    kept[key] = kept[key] or hands.new(view, thrower, size, techniqueFor(view, thrower.drawError))
    latest = kept[key]
    return latest
  end
end

---How far off each throw looks to the sweepers, in one part.
---@param list hogline.Slip[]
---@param part "speed"|"broom"
---@param kind search.Kind
---@return number[]
local function offsets(list, part, kind)
  local drift = part == "broom" and kind.turn * (kind.mending.drift or 0) or 0
  local offs = {}
  for i, slip in ipairs(list) do
    offs[i] = slip[part] - drift * slip.speed
  end
  return offs
end

---@param list hogline.Slip[] which are changed
---@param part "speed"|"broom"
---@param kind search.Kind
---@param doubt hogline.Slip at the release
local function mend(list, part, kind, doubt)
  local mending = kind.mending
  local byWeight = part == "broom" and (mending.drift or 0) * doubt.speed or 0
  local unsure = hands.DECIDING_DOUBT * math.sqrt(doubt[part] * doubt[part] + byWeight * byWeight)
  local offs = offsets(list, part, kind)
  local squares = 0
  for _, off in ipairs(offs) do
    squares = squares + off * off / #offs
  end
  local trust = unsure > 0 and squares / (squares + unsure * unsure) or 1
  local noise = slips.normals(#list, STRIDES[part])
  local reach = mending.reach[part]
  for i, slip in ipairs(list) do
    local seen = trust * (offs[i] + unsure * noise[i])
    slip[part] = slip[part] - mending.share * math.max(-reach, math.min(seen, reach))
  end
end

---What is left of the likely misses, once sweepers who are in some doubt have done their best.
---@param self search.Hands
---@param kind search.Kind
---@param count integer
---@return hogline.Slip[]
function hands.slips(self, kind, count)
  if kind.known[count] then return kind.known[count] end
  local list = slips.spread(kind.error, count, self.level, kind.leaning)
  for part, reach in pairs(kind.mending.reach) do
    if reach > 0 then mend(list, part, kind, self.doubt) end
  end
  kind.known[count] = list
  return list
end

return hands
