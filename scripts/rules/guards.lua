-- The guard rule. An end's first five stones may not put an opponent's guard out of play. If one
-- does, it is removed and the others go back.
local zone = require("rules.lib.zone")

---@type hogline.Rules
local guards = {}

function guards.shotOptions(match)
  if match.shotNumber > (match.mode.protectedStones or 5) then return {} end
  local ids = zone.opposing(match, zone.isGuard)
  return { protect = ids },
    ids[1] and "Ringed guards are protected. You may move one, but not remove it."
end

function guards.afterShot(match, after, report)
  if not report.foul then return after end
  local rule = "Free guard zone. An end’s first %d stones may not remove an opponent’s guard."
  return after,
    rule:format(match.mode.protectedStones or 5),
    "puts a protected guard out of play, so the stones go back"
end

return guards
