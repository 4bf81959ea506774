-- A stroke: the stone is pushed from the hack to a line. Lengths are in lanes, which is that distance, and
-- times are those of the events, so neither the size of the screen nor its frames can change a throw.
local stroke = {}

-- The stone leaves the hack here, by when a hand has got up to speed.
stroke.HACK = 0.06
-- A hand that lifts after this has let go early, and before it has given up.
local FAR_ENOUGH = 0.7
local SLID_BACK = 0.06
-- It has stopped if it takes this many seconds to get a step further.
local STEP, STOPPED = 0.04, 0.3

---@alias StrokePoint { along: number, across: number, time: number } across is to the right

---@class Stroke
---@field points StrokePoint[] from where the stone was taken hold of
---@field began? number when it left the hack
---@field furthest StrokePoint
---@field stepped? StrokePoint where it last got a step further
---@field drift number the integral of across × along, as far as it has got
---@field ended? "released"|"stopped"|"back"|"lifted"

---@param time number
---@return Stroke
function stroke.begin(time)
  local start = { along = 0, across = 0, time = time }
  return { points = { start }, furthest = start, drift = 0 }
end

---@param from StrokePoint
---@param to StrokePoint
---@param along number
---@return StrokePoint between them
local function crossing(from, to, along)
  local share = (along - from.along) / (to.along - from.along)
  return {
    along = along,
    across = from.across + share * (to.across - from.across),
    time = from.time + share * (to.time - from.time),
  }
end

---@param self Stroke
---@param time number
function stroke.wait(self, time)
  if self.stepped and not self.ended and time - self.stepped.time > STOPPED then
    self.ended = "stopped"
  end
end

---@param self Stroke
---@param to StrokePoint that is further than it has been
local function advance(self, to)
  local last = self.points[#self.points]
  local from = crossing(last, to, self.furthest.along)
  local near = from.across * (2 * from.along + to.along)
  local far = to.across * (from.along + 2 * to.along)
  self.drift = self.drift + (to.along - from.along) * (near + far) / 6
  self.furthest = to
  if not self.began and to.along >= stroke.HACK then
    self.stepped = crossing(last, to, stroke.HACK)
    self.began = self.stepped.time
  end
  if self.stepped and to.along >= self.stepped.along + STEP then self.stepped = to end
end

---@param self Stroke
---@param to StrokePoint
function stroke.move(self, to)
  local last = self.points[#self.points]
  to.time = math.max(to.time, last.time)
  if to.along >= 1 then to = crossing(last, to, 1) end
  stroke.wait(self, to.time)
  if self.ended then return end
  if to.along > self.furthest.along then advance(self, to) end
  table.insert(self.points, to)
  if to.along >= 1 then self.ended = "released" end
  if self.began and to.along < self.furthest.along - SLID_BACK then self.ended = "back" end
end

---@param self Stroke
---@param time number
function stroke.lift(self, time)
  stroke.wait(self, time)
  self.ended = self.ended or self.furthest.along >= FAR_ENOUGH and "released" or "lifted"
end

---@param self Stroke that was released
---@return number pace in lanes a second, which is the guide's if the two reach the line together
---@return number slope to the right, of the straight line from the hack that fits it best
function stroke.reading(self)
  local last = self.furthest
  local seconds = math.max(last.time - self.began, 1e-3)
  return (last.along - stroke.HACK) / seconds, 3 * self.drift / last.along ^ 3
end

return stroke
