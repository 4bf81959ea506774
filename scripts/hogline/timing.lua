-- When a stone passes a line, from a report's path.
local SHEET = require("hogline.engine").SHEET

local timing = {}

-- Seconds between the points of a path that is fine enough to time to a thousandth.
timing.PATH_STEP = 0.02
-- The thrower's own hog line, and the tee of the house there.
timing.NEAR_HOG_LINE, timing.NEAR_TEE = -28.346, -34.747

---Where and when the stone's centre first reaches this x, if it starts before it and gets there.
---@param path hogline.Sample[]
---@param x number
---@return { time: number, y: number }?
function timing.crossing(path, x)
  for i = 2, #path do
    local from, to = path[i - 1], path[i]
    if from.x <= x and to.x > x then
      local share = (x - from.x) / (to.x - from.x)
      return {
        time = from.time + share * (to.time - from.time),
        y = from.y + share * (to.y - from.y),
      }
    end
  end
end

---The time that curlers judge weight by. A short sheet has none, since it has only one hog line.
---@param path hogline.Sample[]
---@return number? seconds
function timing.hogToHog(path)
  local near, far =
    timing.crossing(path, timing.NEAR_HOG_LINE), timing.crossing(path, SHEET.hogLine)
  return near and far and far.time - near.time
end

return timing
