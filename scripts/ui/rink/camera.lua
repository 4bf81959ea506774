-- Which part of the sheet is on show. The sheet runs left to right, with the thrower's left up.
local SHEET = require("hogline").SHEET

local camera = {}

-- Metres: the ice shown behind the tee, and behind a sliding stone; the least length in view.
local BEYOND_TEE, BEHIND_STONE, LEAST_SPAN = 2.9, 1.6, 8
local SHEET_WIDTH = 2 * (SHEET.sideLine + 0.06)
-- Per second: how fast the camera closes on where it should be.
local EASING = 6

---@class Camera
---@field left number metres at the left edge
---@field right number

---@class Lens
---@field area Rect
---@field left number
---@field right number
---@field scale number layout units to a metre

---A still view of the house, and of every stone in front of it.
---@param area Rect
---@param stones hogline.Point[]
---@return Lens
function camera.onHouse(area, stones)
  local right = SHEET.backLine + 0.45
  local left = math.min(-SHEET.houseRadius - 2.5, right - area.w / area.h * SHEET_WIDTH)
  for _, stone in ipairs(stones) do
    left = math.min(left, stone.x - 0.6)
  end
  return camera.lens({ left = left, right = right }, area)
end

---@param kind? "fixed"|"framing"
---@param area Rect
---@param x? number of what must be in view as well as, if possible, the house
---@param reach? number an x that the view of the house must reach back to
---@return Camera
function camera.wanted(kind, area, x, reach)
  local span = math.max(area.w / area.h * SHEET_WIDTH, LEAST_SPAN, BEYOND_TEE - (reach or 0))
  local left = math.min(BEYOND_TEE - span, (x or math.huge) - BEHIND_STONE)
  return { left = left, right = kind == "framing" and BEYOND_TEE or left + span }
end

---@param current Camera
---@param wanted Camera
---@param dt number
---@return boolean moving
function camera.ease(current, wanted, dt)
  local far = math.abs(current.left - wanted.left) + math.abs(current.right - wanted.right) > 0.002
  local share = far and 1 - math.exp(-EASING * dt) or 1
  current.left = current.left + (wanted.left - current.left) * share
  current.right = current.right + (wanted.right - current.right) * share
  return far
end

---@param current Camera
---@param area Rect
---@return Lens
function camera.lens(current, area)
  local left, right = current.left, current.right
  return { area = area, left = left, right = right, scale = area.w / (right - left) }
end

---@param lens Lens
---@param point hogline.Point
---@return number x
---@return number y
function camera.project(lens, point)
  local area = lens.area
  return area.x + (point.x - lens.left) * lens.scale, area.y + area.h / 2 - point.y * lens.scale
end

---@param lens Lens
---@param point { x: number, y: number } on the screen
---@return hogline.Point
function camera.onIce(lens, point)
  local area = lens.area
  local x, y = point.x - area.x, area.y + area.h / 2 - point.y
  return { x = lens.left + x / lens.scale, y = y / lens.scale }
end

---The part of a path that is in view, as screen coordinates.
---@param lens Lens
---@param path hogline.Point[]
---@return number[]
function camera.projectPath(lens, path)
  local points = {}
  for i, point in ipairs(path) do
    if #points > 0 or (path[i + 1] or point).x >= lens.left then
      points[#points + 1], points[#points + 2] = camera.project(lens, point)
    end
    if point.x > lens.right then break end
  end
  return points
end

return camera
