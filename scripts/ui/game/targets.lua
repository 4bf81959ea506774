-- A position's goal, on the ice.
local targets = {}

---@param aim? Goal
---@return Patch[] in one of which a stone must stop
function targets.rings(aim)
  local rings = {}
  for _, each in ipairs({ aim, table.unpack(aim and aim.any or {}) }) do
    local stop = each.stop
    if stop then
      local line = math.min(stop.across or stop.within, stop.within)
      table.insert(rings, { x = stop.x, y = stop.y, run = stop.within, line = line })
    end
  end
  return rings
end

---@param match Match in which one stone has been thrown
---@param before hogline.Stone[]
---@param report hogline.Report
---@return Result
function targets.result(match, before, report)
  local play = match.plays[1]
  return {
    team = play.team,
    before = before,
    after = match.stones,
    report = report,
    shot = play.shot,
  }
end

return targets
