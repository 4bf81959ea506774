-- How fast time runs for a stone that nobody here is sweeping: quickly, until it matters.
local hogline = require("hogline")
local state = require("match.state")
local tables = require("base.tables")

local pace = {}

-- Times the mode's own speed: far from the house, and near it.
local FAR, NEAR = 3.5, 1.9
-- Seconds on the ice before a hit, and after it, that are shown at the mode's speed.
local BEFORE_HIT, AFTER_HIT = 0.7, 1.2

---@param live Slide
---@param isUnseen boolean the camera is waiting for it at the house
---@return number
function pace.of(live, isUnseen)
  local stone = live.shooter
  if live.byHand and stone and stone.moving then return 1 end
  local time = live.sheet:time()
  local hit = not live.hitAt and tables.find(live.forecast.events, "type", "hit")
  if hit and hit.time - time < BEFORE_HIT then return 1 end
  if live.hitAt then return time - live.hitAt < AFTER_HIT and 1 or NEAR end
  if stone and stone.x < hogline.SHEET.hogLine - 1 then return isUnseen and FAR or NEAR end
  local match = live.before
  local isLast = state.stonesLeft(match, "red") + state.stonesLeft(match, "yellow") == 1
  return isLast and not state.inLastStoneDraw(match) and 1 or NEAR
end

return pace
