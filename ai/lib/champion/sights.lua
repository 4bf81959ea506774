-- Aims quickly. Moving the broom swings a whole path about the release point, so it is enough to
-- know the shots that reach the centre line, at marks along it, and to read between them.
local hogline = require("hogline")

local sights = {}

local sqrt = math.sqrt

-- Metres between marks.
local SPACING = 0.25
local WIDEST_BROOM = hogline.SHEET.widestBroom

---Gives the speed and the broom that reach a point, or nothing if none do.
---@alias champion.Sight fun(x: number, y: number, turn: integer): number?, number

---@param ice hogline.Ice
---@param sweep hogline.Windows
---@param speed? number to pass through the point; without it, the stone stops there
---@return champion.Sight
function sights.new(ice, sweep, speed)
  local length = ice.length
  local how = { ice = ice, turn = 1, speed = speed, sweep = sweep, lines = false }
  local marks = setmetatable({}, {
    __index = function(known, mark)
      known[mark] = hogline.aim({ x = mark * SPACING, y = 0 }, how) or false
      return known[mark]
    end,
  })
  return function(x, y, turn)
    local run = x + length
    local place = (sqrt(run * run + y * y) - length) / SPACING
    local mark = place // 1
    local near, far = marks[mark], marks[mark + 1]
    local part = place - mark
    if not (near and far and run > 0) then return nil, 0 end
    -- Both are tangents of angles, which add.
    local allowance = turn * (near.broom + part * (far.broom - near.broom)) / length
    local bearing = y / run
    local broom = length * (allowance + bearing) / (1 - allowance * bearing)
    if broom < -WIDEST_BROOM or broom > WIDEST_BROOM then return nil, 0 end
    return near.speed + part * (far.speed - near.speed), broom
  end
end

return sights
