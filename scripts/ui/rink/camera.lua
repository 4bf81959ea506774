-- Which part of the sheet is on show, and from where.
local SHEET = require("hogline").SHEET
local clamp = require("base.numbers").clamp

local camera = {}

-- Metres: the ice shown behind the tee, and behind a sliding stone; the least length in view.
local BEYOND_TEE, BEHIND_STONE, LEAST_SPAN = 2.9, 1.6, 8
local SHEET_WIDTH = 2 * (SHEET.sideLine + 0.06)
-- The x of the end wall.
camera.WALL = 4.2
-- The view of the house, in metres: the least that it takes in, and how far its eye stands back.
local HOUSE = { front = -4.9, back = 2.4, width = 4.4, depth = 27 }
local LEAST_TILT, MOST_TILT = 0.56, 0.88
-- Between these two values of a stone's x, the camera leaves it and rises over the house.
local RISES_FROM, RISEN_AT = -7, -2.8
-- Per second: how fast the camera closes on where it should be.
local EASING = 6
local SETTLED = 5e-4

---What a screen asks to be shown.
---@class Framing
---@field area Rect to be filled
---@field room Rect in that, which nothing covers
---@field open? Rect the same, while a stone is followed
---@field view? View from above, if left out
---@field isTall? boolean so that from above the sheet runs up the screen
---@field kind? "fixed"|"framing"
---@field hack? number the x of a stone that is waiting there
---@field reach? number an x that the view of the house must reach back to
---@field stones? hogline.Point[] that it must take in
---@field within? number metres from the tee, if it need show no more
---@field isCalm? boolean the camera cuts, where it would fly

---From above it has `left` and `right`, the least and greatest x in view. From behind it is a Vantage.
---@alias Camera table<string, number>

---A view from behind, in terms that can be mixed with another's.
---@class Vantage
---@field depth number metres from the eye to the tee
---@field scale number layout units to a metre, at the tee
---@field tilt number the house's height on the screen, over its width
---@field teeAt number the tee line's y on the screen
---@field middle number the x on the screen that is straight ahead
---@field y number of the eye
---@field raised number 1 over the house, where people would be in the way, and 0 on the ice

---@param area Rect
---@param isUpright? boolean
---@return number metres of sheet that fit along it, when the sheet's width just fits across
local function spanOf(area, isUpright)
  return SHEET_WIDTH * (isUpright and area.h / area.w or area.w / area.h)
end

---@param area Rect
---@param left number
---@param right number
---@param isUpright? boolean
---@return Lens
function camera.above(area, left, right, isUpright)
  local scale = (isUpright and area.h or area.w) / (right - left)
  return { area = area, left = left, right = right, scale = scale, isUpright = isUpright }
end

---A still view of the house from above, and of every stone in front of it.
---@param area Rect
---@param stones hogline.Point[]
---@param isUpright? boolean
---@return Lens
function camera.onHouse(area, stones, isUpright)
  local right = SHEET.backLine + 0.45
  local left = math.min(-SHEET.houseRadius - 2.5, right - spanOf(area, isUpright))
  for _, stone in ipairs(stones) do
    left = math.min(left, stone.x - 0.6)
  end
  return camera.above(area, left, right, isUpright)
end

---@param area Rect
---@param from Vantage|Camera
---@return Lens
function camera.behind(area, from)
  local eye = { x = -from.depth, y = from.y, middle = from.middle, raised = from.raised }
  eye.focal = from.scale * from.depth
  eye.height = from.tilt * from.depth
  eye.horizon = from.teeAt - eye.height * from.scale
  local left = eye.x + eye.focal * eye.height / (area.y + 1.1 * area.h - eye.horizon)
  return { area = area, left = left, right = camera.WALL, scale = from.scale, eye = eye }
end

---The view that puts a point on the ice at a place on the screen.
---@param point hogline.Point
---@param place hogline.Point
---@param there { depth: number, scale: number, tilt: number } as in a Vantage, but at that point
---@return Vantage
function camera.placing(point, place, there)
  local depth = there.depth - point.x
  local shrink = there.depth / depth
  local rise = there.tilt * there.depth * there.scale * (1 - shrink)
  return {
    depth = depth,
    scale = there.scale * shrink,
    tilt = there.tilt * shrink,
    teeAt = place.y - rise,
    middle = place.x,
    y = point.y,
    raised = 0,
  }
end

---The stone and the tee keep their places on the screen all the way down the sheet. So the eye stands
---further back, with a longer lens, the further there is to go.
---@param room Rect
---@param focus hogline.Point
---@return Vantage
function camera.following(room, focus)
  local isTall = room.h > room.w
  local back = isTall and 8 - focus.x or 5 - 0.6 * focus.x
  local shrink = back / (back - focus.x)
  local scale = math.min(0.3 * room.h, 0.94 * room.w / SHEET_WIDTH / shrink)
  local teeAt = isTall and 0.31 or 0.38
  local stoneAt = 0.87
  local tilt = (stoneAt - teeAt) * room.h / (back * scale * (1 - shrink))
  local place = { x = room.x + room.w / 2, y = room.y + stoneAt * room.h }
  return camera.placing(focus, place, { depth = back, scale = scale, tilt = tilt })
end

---The house, as large as it can be with every stone in view.
---@param room Rect
---@param stones hogline.Point[]
---@param front number the greatest x that its foot may be at
---@return Vantage
function camera.overHouse(room, stones, front)
  local function nearness(x) return HOUSE.depth / (HOUSE.depth + x) end
  local width = HOUSE.width
  for _, stone in ipairs(stones) do
    front = math.min(front, stone.x - 0.35)
    width = math.max(width, 2 * (math.abs(stone.y) + 0.2) * nearness(stone.x))
  end
  local behind = HOUSE.back * nearness(HOUSE.back)
  local span = behind - front * nearness(front)
  local scale = math.min(room.w / width, room.h / (LEAST_TILT * span))
  local tilt = math.min(room.h / (scale * span), MOST_TILT)
  local spare = room.h - tilt * scale * span
  return {
    depth = HOUSE.depth,
    scale = scale,
    tilt = tilt,
    teeAt = room.y + tilt * scale * behind + 0.4 * spare,
    middle = room.x + room.w / 2,
    y = 0,
    raised = 1,
  }
end

---@param room Rect
---@param radius number metres round the tee
---@return Vantage
local function closeUp(room, radius)
  local scale = math.min(room.w, room.h / MOST_TILT) / (2 * math.max(radius, 0.5) + 1.2)
  local middle = { x = room.x + room.w / 2, y = room.y + room.h / 2 }
  local there = { depth = HOUSE.depth, scale = scale, tilt = MOST_TILT }
  local from = camera.placing({ x = 0, y = 0 }, middle, there)
  from.raised = 1
  return from
end

---@param framing Framing
---@param followed? hogline.Point
---@return Vantage
local function wantedBehind(framing, followed)
  local front = math.min(HOUSE.front, framing.reach or 0)
  if framing.within then return closeUp(framing.room, framing.within) end
  if not followed then return camera.overHouse(framing.room, framing.stones or {}, front) end
  local x = math.min(followed.x, RISEN_AT - 1)
  local low = camera.following(framing.open or framing.room, { x = x, y = followed.y / 2 })
  local done = clamp((followed.x - RISES_FROM) / (RISEN_AT - RISES_FROM), 0, 1)
  if done == 0 then return low end
  local high = camera.overHouse(framing.room, framing.stones or {}, math.min(front, x - 0.8))
  for name, value in pairs(high) do
    low[name] = low[name] + (value - low[name]) * done * done * (3 - 2 * done)
  end
  return low
end

---@param framing Framing
---@param followed? hogline.Point what must be in view as well as, if possible, the house
---@return Camera
function camera.wanted(framing, followed)
  if framing.view == "behind" then
    return wantedBehind(framing, followed) --[[@as Camera]]
  end
  -- Up a phone's screen, the whole sheet would leave the house too small to aim at.
  local hack = framing.kind == "framing" and not framing.isTall and framing.hack
  local x = followed and followed.x or hack or math.huge
  local span =
    math.max(spanOf(framing.room, framing.isTall), LEAST_SPAN, BEYOND_TEE - (framing.reach or 0))
  local left = math.min(BEYOND_TEE - span, x - BEHIND_STONE)
  return { left = left, right = framing.kind == "framing" and BEYOND_TEE or left + span }
end

---@param current Camera
---@param wanted Camera
---@param dt number
---@return boolean moving
function camera.ease(current, wanted, dt)
  local gap = 0
  for name, value in pairs(wanted) do
    gap = math.max(gap, math.abs(value - current[name]) / (math.abs(value) + 1))
  end
  local share = gap > SETTLED and 1 - math.exp(-EASING * dt) or 1
  for name, value in pairs(wanted) do
    current[name] = current[name] + (value - current[name]) * share
  end
  return gap > SETTLED
end

---@param current Camera
---@param framing Framing
---@return Lens
function camera.lens(current, framing)
  if framing.view == "behind" then return camera.behind(framing.area, current) end
  return camera.above(framing.room, current.left, current.right, framing.isTall)
end

---@param area Rect
---@return Lens of the house, and as much in front of it as fits
function camera.inset(area)
  local right = SHEET.backLine + 0.4
  local lens = camera.above(area, right - spanOf(area, true), right, true)
  lens.isInset = true
  return lens
end

return camera
