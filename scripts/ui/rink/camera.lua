-- Which part of the sheet is on show, and from where.
local SHEET = require("hogline").SHEET

local camera = {}

-- Metres: the ice shown behind the tee, and behind a sliding stone; the least length in view.
local BEYOND_TEE, BEHIND_STONE, LEAST_SPAN = 2.9, 1.6, 8
local SHEET_WIDTH = 2 * (SHEET.sideLine + 0.06)
-- From behind, the camera follows a stone as far as this x, which keeps every guard in view.
local LAST_FOCUS = -5.6
-- The x of the end wall.
camera.WALL = 4.2
-- Per second: how fast the camera closes on where it should be.
local EASING = 6

---What a screen asks to be shown.
---@class Framing
---@field area Rect
---@field view? View from above, if left out
---@field isTall? boolean
---@field covered? number the height of whatever lies over the middle of its foot
---@field kind? "fixed"|"framing"
---@field hack? number the x of a stone that is waiting there
---@field reach? number an x that the view of the house must reach back to

---@class Camera
---@field left number from above, the least x in view; from behind, the x of what it follows
---@field right number
---@field y number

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

---A still view of the house, and of every stone in front of it.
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

---The stone and the tee keep their places on the screen all the way down the sheet. So the eye stands
---further back, with a longer lens, the further there is to go.
---@param area Rect
---@param focus hogline.Point
---@param isTall? boolean the house goes lower, under the inset
---@param covered? number how much of the foot of the area the stone must keep out of
---@return Lens
function camera.behind(area, focus, isTall, covered)
  local back = 4.2 - 0.5 * focus.x
  local shrink, teeAt = back / (back - focus.x), isTall and 0.54 or 0.4
  local stoneAt = covered and math.max(0.94 - covered / area.h, 0.7) or 0.85
  local near = math.min(0.34 * area.h, 0.9 * area.w / SHEET_WIDTH / shrink)
  local height = (stoneAt - teeAt) * area.h / (near * (1 - shrink))
  local eye = { x = focus.x - back, y = focus.y, height = height, focal = near * back }
  eye.horizon = area.y + stoneAt * area.h - height * near
  local left = eye.x + eye.focal * height / (area.y + 1.1 * area.h - eye.horizon)
  return { area = area, left = left, right = camera.WALL, scale = near * shrink, eye = eye }
end

---@param framing Framing
---@param followed? hogline.Point what must be in view as well as, if possible, the house
---@return Camera
function camera.wanted(framing, followed)
  local isBehind = framing.view == "behind"
  local hack = (framing.kind == "framing" or isBehind and not framing.reach) and framing.hack
  local x = followed and followed.x or hack or math.huge
  if isBehind then
    return { left = math.min(x, LAST_FOCUS), right = 0, y = followed and followed.y / 2 or 0 }
  end
  local span =
    math.max(spanOf(framing.area, framing.isTall), LEAST_SPAN, BEYOND_TEE - (framing.reach or 0))
  local left = math.min(BEYOND_TEE - span, x - BEHIND_STONE)
  return { left = left, right = framing.kind == "framing" and BEYOND_TEE or left + span, y = 0 }
end

---@param current Camera
---@param wanted Camera
---@param dt number
---@return boolean moving
function camera.ease(current, wanted, dt)
  local gap = 0
  for name, value in pairs(wanted) do
    gap = gap + math.abs(value - current[name])
  end
  local share = gap > 0.002 and 1 - math.exp(-EASING * dt) or 1
  for name, value in pairs(wanted) do
    current[name] = current[name] + (value - current[name]) * share
  end
  return gap > 0.002
end

---@param current Camera
---@param framing Framing
---@return Lens
function camera.lens(current, framing)
  if framing.view == "behind" then
    local focus = { x = current.left, y = current.y }
    return camera.behind(framing.area, focus, framing.isTall, framing.covered)
  end
  return camera.above(framing.area, current.left, current.right, framing.isTall)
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
