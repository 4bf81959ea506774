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

---A stone that is wrecked on the way has no time, even if it rolls on over the line.
---@param report hogline.Report with a path
---@return number? seconds at which the stone reached the far hog line
function timing.farHogLine(report)
  local far = timing.crossing(report.path, SHEET.hogLine)
  if not far then return nil end
  for _, event in ipairs(report.events) do
    if event.type == "hit" and event.time < far.time then return nil end
  end
  return far.time
end

---The time that curlers judge weight by. A short sheet has none, since it has only one hog line.
---@param report hogline.Report with a path
---@return number? seconds
function timing.hogToHog(report)
  local near = timing.crossing(report.path, timing.NEAR_HOG_LINE)
  local far = timing.farHogLine(report)
  return near and far and far - near.time
end

return timing
