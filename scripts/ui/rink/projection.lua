-- Where a point on the ice is on the screen, and the reverse.
local projection = {}

-- Metres in front of the eye. What is nearer is off the screen, and is drawn as if it were here.
local NEAREST = 0.5
-- Far stones are shown a little from above, or their colour could not be seen, and near ones from the side.
local LEAST_TILT, MOST_TILT = 0.26, 0.8

---A view of the ice. From above, the sheet runs left to right or, if upright, up the screen.
---@class Lens
---@field area Rect
---@field left number the least x in view
---@field right number the greatest
---@field scale number layout units to a metre, at the tee
---@field isUpright? boolean
---@field isTurned? boolean by half a turn, so that it runs the other way
---@field isInset? boolean it is too small for labels
---@field eye? Eye if the view is from behind

---It looks level down the sheet and its picture is shifted, so that people stay upright.
---@class Eye: hogline.Point
---@field height number metres
---@field focal number layout units to a metre, at one metre away
---@field horizon number on the screen
---@field middle number the x on the screen that is straight ahead
---@field raised number as in a Vantage

---@param lens Lens from above
---@param point hogline.Point
---@return hogline.Point that would be in its place, if the view were not turned
local function unturned(lens, point)
  if not lens.isTurned then return point end
  return { x = lens.left + lens.right - point.x, y = -point.y }
end

---@param lens Lens
---@param point hogline.Point
---@param height? number metres above the ice
---@return number x
---@return number y
---@return number scale there
function projection.point(lens, point, height)
  local area, eye, scale = lens.area, lens.eye, lens.scale
  if eye then
    local depth = point.x - eye.x
    scale = eye.focal / (depth > NEAREST and depth or NEAREST)
    local x = eye.middle - (point.y - eye.y) * scale
    return x, eye.horizon + (eye.height - (height or 0)) * scale, scale
  end
  point = unturned(lens, point)
  if lens.isUpright then
    return area.x + area.w / 2 - point.y * scale, area.y + (lens.right - point.x) * scale, scale
  end
  return area.x + (point.x - lens.left) * scale, area.y + area.h / 2 - point.y * scale, scale
end

---@param lens Lens
---@param point { x: number, y: number } on the screen
---@param height? number metres above the ice, of what is there
---@return hogline.Point
function projection.onIce(lens, point, height)
  local area, eye, scale = lens.area, lens.eye, lens.scale
  local left = (eye and eye.middle or area.x + area.w / 2) - point.x
  if eye then
    local farthest = eye.focal / (lens.right - eye.x)
    scale = math.max((point.y - eye.horizon) / (eye.height - (height or 0)), farthest)
    return { x = eye.x + eye.focal / scale, y = eye.y + left / scale }
  elseif lens.isUpright then
    return unturned(lens, { x = lens.right - (point.y - area.y) / scale, y = left / scale })
  end
  local above = area.y + area.h / 2 - point.y
  return unturned(lens, { x = lens.left + (point.x - area.x) / scale, y = above / scale })
end

---@param lens Lens
---@param point { x: number, y: number } on the screen
---@return number y of the place on the tee line that is abreast of it
function projection.onTeeLine(lens, point)
  local _, teeLine = projection.point(lens, { x = 0, y = 0 })
  return projection.onIce(lens, { x = point.x, y = lens.eye and teeLine or point.y }).y
end

---@param lens Lens
---@param scale number at a point
---@return number the height on the screen of a circle there, over its width
function projection.tilt(lens, scale)
  if not lens.eye then return 1 end
  return math.min(math.max(lens.eye.height * scale / lens.eye.focal, LEAST_TILT), MOST_TILT)
end

---@param lens Lens from above
---@param heading number radians to the left of straight down the sheet
---@return number the same direction, as the canvas turns things
function projection.angle(lens, heading) return -heading - (lens.isUpright and math.pi / 2 or 0) end

---An ellipse on the ice is one on the screen too, if it is all in front of the eye.
---@param lens Lens
---@param patch Patch
---@return { x: number, y: number, w: number, h: number, angle: number }
function projection.ellipse(lens, patch)
  local eye = lens.eye
  if not eye then
    local x, y, scale = projection.point(lens, patch)
    return {
      x = x,
      y = y,
      w = 2 * patch.run * scale,
      h = 2 * patch.line * scale,
      angle = projection.angle(lens, 0),
    }
  end
  local nearX, nearY, near = projection.point(lens, { x = patch.x - patch.run, y = patch.y })
  local farX, farY, far = projection.point(lens, { x = patch.x + patch.run, y = patch.y })
  -- Two conjugate radii, one level and one from the far end to the near, give the axes.
  local level, dx, dy = patch.line * math.sqrt(near * far), (nearX - farX) / 2, (nearY - farY) / 2
  local xx, yy, xy = level * level + dx * dx, dy * dy, dx * dy
  local long = math.sqrt((xx + yy) / 2 + math.sqrt((xx - yy) ^ 2 / 4 + xy * xy))
  return {
    x = farX + dx,
    y = farY + dy,
    w = 2 * long,
    h = 2 * level * dy / long,
    angle = math.atan(2 * xy, xx - yy) / 2,
  }
end

return projection
