-- A house that is being laid out by chance. The same keys give the same stones on every platform.
local chance = require("base.chance")
local hogline = require("hogline")
local numbers = require("base.numbers")

local sketch = {}

-- Metres between centres.
local APART = 2 * hogline.SHEET.stoneRadius + 0.02
local CLEAR = 0.5

---@class Sketch
---@field key integer
---@field draws integer so far
---@field side integer 1 or -1, by which every y is multiplied, so that half of all houses are mirrored
---@field stones hogline.Stone[]

---@param self Sketch
---@param least number
---@param most number
---@return number
function sketch.between(self, least, most)
  self.draws = self.draws + 1
  return least + (most - least) * chance.uniform(self.key, chance.DAILY, self.draws)
end

---@param self Sketch
---@param least integer
---@param most integer
---@return integer
function sketch.whole(self, least, most) return math.floor(sketch.between(self, least, most + 1)) end

---@param self Sketch
---@return integer 1 or -1
function sketch.sign(self) return 2 * sketch.whole(self, 0, 1) - 1 end

---@param self Sketch
---@return hogline.Team
function sketch.team(self) return sketch.sign(self) == 1 and "red" or "yellow" end

---@param key integer
---@return Sketch
function sketch.new(key)
  local self = { key = key, draws = 0, stones = {} }
  self.side = sketch.sign(self)
  return self
end

---@param self Sketch
---@param point hogline.Point
---@return hogline.Point that is mirrored, and on whole centimetres
function sketch.place(self, point)
  return {
    x = math.floor(100 * point.x + 0.5) / 100,
    y = math.floor(100 * self.side * point.y + 0.5) / 100,
  }
end

---@param self Sketch
---@param team hogline.Team
---@param x number
---@param y number
---@return hogline.Stone as it was asked for, with its id
function sketch.put(self, team, x, y)
  local placed = sketch.place(self, { x = x, y = y })
  table.insert(self.stones, { x = placed.x, y = placed.y, team = team })
  return { id = #self.stones, x = x, y = y, team = team }
end

---@alias Span [number, number]

---@param self Sketch
---@param team hogline.Team
---@param xs Span
---@param ys Span
---@return hogline.Stone
function sketch.within(self, team, xs, ys)
  local x = sketch.between(self, xs[1], xs[2])
  return sketch.put(self, team, x, sketch.between(self, ys[1], ys[2]))
end

---@param stones hogline.Stone[]
---@param point hogline.Point
---@param gap number
---@return boolean
local function isClear(stones, point, gap)
  for _, stone in ipairs(stones) do
    if stone ~= point and numbers.distance(stone, point) < gap then return false end
  end
  return true
end

---Puts stones in the outer rings, at the sides and the back, where they seldom block the shot.
---@param self Sketch
---@param team hogline.Team
---@param count integer
---@return integer count
function sketch.scatter(self, team, count)
  local wanted = #self.stones + count
  while #self.stones < wanted do
    local x = sketch.between(self, -0.7, 1.6)
    local point = { x = x, y = sketch.between(self, -1.8, 1.8) }
    local distance = hogline.distanceFromTee(point)
    local isAside = distance > 1.15 and distance < 1.8 and math.abs(point.y) > 0.7
    if isAside and isClear(self.stones, sketch.place(self, point), CLEAR) then
      sketch.put(self, team, point.x, point.y)
    end
  end
  return count
end

---@param self Sketch
---@return boolean whether no stone lies on another
function sketch.isSound(self)
  for _, stone in ipairs(self.stones) do
    if not isClear(self.stones, stone, APART) then return false end
  end
  return true
end

return sketch
