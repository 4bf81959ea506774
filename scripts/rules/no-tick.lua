-- The no-tick rule. While guards are protected, one that touches the centre line may not be moved off
-- it, or out of the zone. If it is, its team chooses whether the shot stands.
local guards = require("rules.guards")
local zone = require("rules.lib.zone")

---@type hogline.Rules
local noTick = {}

local OTHER = { red = "yellow", yellow = "red" }

function noTick.shotOptions(match)
  local options, advice = guards.shotOptions(match)
  options.noTick = options.protect and zone.opposing(match, zone.isCentreGuard)
  if not (options.noTick and options.noTick[1]) then return options, advice end
  return options, "Ringed guards are protected. Do not remove one, or move one off the centre line."
end

function noTick.afterShot(match, after, report)
  if not zone.isTicked(match.options.noTick, after) then
    return guards.afterShot(match, after, report)
  end
  local team = OTHER[match.thrower]
  local question = {
    team = team,
    title = "No-tick rule",
    text = ("A %s guard was moved off the centre line. "):format(team)
      .. "Putting the stones back also removes the one just thrown.",
    choices = {
      {
        name = "putBack",
        label = "Put the stones back",
        said = "Has the stones put back",
        stones = match.stones,
      },
      { name = "letStand", label = "Let it stand", said = "Lets it stand", stones = after },
    },
  }
  local rule =
    "No-tick rule. An end’s first %d stones may not move an opponent’s guard off the centre line."
  return question,
    rule:format(match.mode.protectedStones or 5),
    "ticks a centre guard, against the no-tick rule"
end

return noTick
