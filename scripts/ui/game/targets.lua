-- A position's goal, on the ice.
local aiming = require("ui.game.call.aiming")
local flow = require("ui.game.flow")
local notices = require("ui.kit.notices")
local solver = require("practice.solver")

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

---Throws a shot that makes it, and leaves that lined up.
---@param game Game in which a person is aiming
---@param aim Goal
---@return boolean wasFound
function targets.show(game, aim)
  local shot = solver.find(game.match, aim)
  if not shot then
    notices.announce(game.ui, "No shot was found")
    return false
  end
  aiming.take(game.match, flow.aim(game), shot)
  flow.throwExactly(game, shot, shot.sweep --[[@as hogline.Windows]] or {})
  return true
end

return targets
