-- Standard curling. Whatever a rules file leaves out is decided here. See docs/mods.md.
local guards = require("rules.guards")
local hogline = require("hogline")
local noTick = require("rules.no-tick")

---@type hogline.Rules
local standard = {}

local OTHER = { red = "yellow", yellow = "red" }
local NUMBERS = { "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight" }
-- Two teams that always blank would otherwise play for ever.
local MOST_EXTRA_ENDS = 20

---An end starts on an empty sheet, or with a scenario's stones.
function standard.setUpEnd(match) return match.stones end

---The mode says whether guards are protected, how a stone is hogged, and whether it may be swept.
function standard.shotOptions(match)
  local mode, options, advice = match.mode, {}, nil
  if mode.protectedStones then
    options, advice = (mode.noTick and noTick or guards).shotOptions(match)
  end
  options.hog = mode.strictHog and "strict" or nil
  options.ice = mode.digitalThrows and { sweepBudget = 0 } or nil
  return options, advice
end

---Stones stay where they stop, unless a guard rule was broken.
standard.afterShot = noTick.afterShot

---A team scores one for each stone in the house that is closer to the tee than any of the other's.
function standard.scoreEnd(match)
  local points, team, count = { red = 0, yellow = 0 }, hogline.scoreEnd(match.stones)
  local inHouse = #hogline.shotOrder(match.stones)
  if not team then
    return points,
      inHouse == 0 and "No stone is in the house." or "The two closest stones are tied."
  end
  points[team] = count
  local stones = ("%s %s %s"):format(
    NUMBERS[count] or count,
    team,
    count == 1 and "stone is" or "stones are"
  )
  local why = inHouse == count and "%s in the house, and no %s."
    or "%s closer to the tee than any %s."
  return points, why:format(stones, OTHER[team])
end

---A team that scores with the hammer gives it up. After a blank or a steal it stays where it was.
function standard.nextHammer(match)
  return match.results[match.endNumber][match.hammer] > 0 and OTHER[match.hammer] or match.hammer
end

---The game is over when its ends have been played and one team leads. A tie goes to extra ends.
function standard.isOver(match)
  local extraEnds = match.endNumber - match.ends
  return extraEnds >= 0 and match.score.red ~= match.score.yellow or extraEnds >= MOST_EXTRA_ENDS
end

---If the mode says so, it ends sooner, once the trailing team could not tie with every stone it has.
function standard.isOutOfStones(match)
  if not match.mode.runOutOfStones then return false end
  local trailing = match.score.red < match.score.yellow and "red" or "yellow"
  local endsToCome, isScored =
    math.max(match.ends - match.endNumber, 0), match.results[match.endNumber]
  local most = match.stonesLeft[trailing] + endsToCome * match.mode.stonesPerTeam
  for _, stone in ipairs(match.stones) do
    if stone.team == trailing and not isScored then most = most + 1 end
  end
  return most < math.abs(match.score.red - match.score.yellow)
end

return standard
