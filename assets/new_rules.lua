-- Rules of your own. Save this file during a game, and they
-- hold from the next stone. What you leave out is standard
-- curling. The other functions are setUpEnd, shotOptions,
-- afterShot, nextHammer and isOver: see the manual.
local hogline = require("hogline")
local standard = require("rules.standard")

---A stone that covers the tee is worth a point more.
---@param match hogline.Match the stones, the score, the hammer and so on
local function scoreEnd(match)
  local points, why = standard.scoreEnd(match)
  local best = hogline.shotOrder(match.stones)[1]
  if best and hogline.distanceFromTee(best) <= hogline.SHEET.stoneRadius then
    points[best.team] = points[best.team] + 1
    why = why .. " Covering the tee earns one more."
  end
  return points, why
end

return { scoreEnd = scoreEnd }
