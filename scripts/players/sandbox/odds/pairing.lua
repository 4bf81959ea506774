-- A game between two teams, an end at a time. The champion's network says how each end will finish. This works back
-- from the last end to the chance of winning, and on from the first to the chance of coming to each score.
local clamp = require("base.numbers").clamp
local facts = require("players.facts")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")

local pairing = {}

-- A bigger lead is as safe as this one.
local SAFE_LEAD = 14
-- A game that is still tied after so many is taken as a toss.
local EXTRA_ENDS = 6

---The scoreboard before an end.
---@class Footing
---@field team hogline.Team that has the hammer or, in doubles, the choice
---@field lead integer that team's
---@field endsLeft integer which is 0 or less in an extra end
---@field powerPlays table<hogline.Team, boolean> who still has one

---@class Pairing
---@field view hogline.View
---@field placings Placings
---@field redFirst number the chance that red has the first hammer
---@field outcomes table<string, Outcomes> that have been asked for
---@field chances table<string, number> that have been worked out

---@param lineup hogline.Thrower[]
---@param times number
---@return hogline.Thrower[] whose misses are so many times as big
local function scaled(lineup, times)
  lineup = tables.deepCopy(lineup)
  for _, thrower in ipairs(lineup) do
    for _, slip in ipairs({ thrower.drawError, thrower.hitError }) do
      slip.speed = times * slip.speed
      slip.broom = times * slip.broom
    end
  end
  return lineup
end

---A last-stone draw's distance is close to exponential: real ones have a median of 0.65 of their mean.
---@param ratio number of yellow's misses to red's
---@param draws integer that each team throws
---@return number the chance that red has the first hammer
local function firstHammer(ratio, draws)
  local closer = ratio / (1 + ratio)
  if draws == 0 then return 0.5 end
  if draws == 1 then return closer end
  return closer * closer * (3 - 2 * closer)
end

---@param request OddsRequest
---@param gap number by which red is made the better team: the logarithm of the ratio of their misses
---@return Pairing
function pairing.new(request, gap)
  local told = request.view
  local red = scaled(told.lineups.red, math.exp(-gap / 2))
  local yellow = scaled(told.lineups.yellow, math.exp(gap / 2))
  return {
    view = facts.open(tables.copy(told, { lineups = { red = red, yellow = yellow } })),
    placings = request.placings,
    redFirst = firstHammer(math.exp(gap), request.draws),
    outcomes = {},
    chances = {},
  }
end

---@param self Pairing
---@param at Footing
---@param placing "usual"|"powerPlay"
---@return Outcomes for the team with the hammer
function pairing.outcomes(self, at, placing)
  local key = ("%s %d %d %s"):format(at.team, at.lead, at.endsLeft, placing)
  if self.outcomes[key] then return self.outcomes[key] end
  local view = self.view
  local stones = {}
  for i, stone in ipairs(self.placings[placing]) do
    local team = stone.team == "red" and at.team or state.OTHER[at.team]
    stones[i] = tables.copy(stone, { team = team })
  end
  -- A study looks at what a stone leaves, so the hammer is given one that comes before the first.
  view.team = at.team
  view.hammer = at.team
  view.stonesLeft = view.stonesPerTeam + 1
  view.score = { [at.team] = at.lead, [state.OTHER[at.team]] = 0 }
  view.endNumber = view.ends - at.endsLeft + 1
  self.outcomes[key] = skip.study(view):glance(stones)
  return self.outcomes[key]
end

---@param at Footing
---@return Footing with the hammer in the other team's hands
local function handedOver(at)
  local team = state.OTHER[at.team]
  return { team = team, lead = -at.lead, endsLeft = at.endsLeft, powerPlays = at.powerPlays }
end

---@param self Pairing
---@param at Footing
---@param points integer for the hammer
---@return Footing before the next end
local function following(self, at, points)
  local lead = clamp(at.lead + points, -SAFE_LEAD, SAFE_LEAD)
  local later = { team = at.team, lead = lead, endsLeft = at.endsLeft - 1 }
  later.powerPlays = at.powerPlays
  local losesHammer = points > 0 or points == 0 and self.view.blankLosesHammer
  return losesHammer and handedOver(later) or later
end

---@param self Pairing
---@param at Footing
---@param points integer for the hammer
---@return number its chance of winning, once the end has finished so
function pairing.after(self, at, points)
  local later = following(self, at, points)
  local chance = pairing.chance(self, later)
  return later.team == at.team and chance or 1 - chance
end

---@param self Pairing
---@param at Footing
---@param placing "usual"|"powerPlay"
---@return number the hammer's chance of winning
local function played(self, at, placing)
  local chance = 0
  local outcomes = pairing.outcomes(self, at, placing)
  for _, points in ipairs(tables.keys(outcomes)) do
    chance = chance + outcomes[points] * pairing.after(self, at, points)
  end
  return chance
end

---@param self Pairing
---@param at Footing
---@return { hammer: number, first?: number, powerPlay?: number } its chance after each way to start the end
function pairing.starts(self, at)
  local starts = { hammer = played(self, at, "usual") }
  if self.placings.mayThrowFirst then starts.first = 1 - played(self, handedOver(at), "usual") end
  if self.placings.powerPlay and at.powerPlays[at.team] and at.endsLeft > 0 then
    local left = tables.copy(at.powerPlays, { [at.team] = false })
    starts.powerPlay = played(self, tables.copy(at, { powerPlays = left }), "powerPlay")
  end
  return starts
end

---@param self Pairing
---@param at Footing
---@return number that team's chance of winning, if both make the best start to every end
function pairing.chance(self, at)
  if at.endsLeft <= 0 and at.lead ~= 0 then return at.lead > 0 and 1 or 0 end
  if at.endsLeft <= -EXTRA_ENDS then return 0.5 end
  local spare = (at.powerPlays.red and "r" or "") .. (at.powerPlays.yellow and "y" or "")
  local key = ("%s %d %d %s"):format(at.team, at.lead, at.endsLeft, spare)
  if not self.chances[key] then
    local starts = pairing.starts(self, at)
    self.chances[key] = math.max(starts.hammer, starts.first or 0, starts.powerPlay or 0)
  end
  return self.chances[key]
end

---@param self Pairing
---@return table<integer, table<hogline.Team, table<integer, number>>> chances by the ends left, the hammer and its lead
function pairing.reached(self)
  local ends = self.view.ends
  local reached = {}
  reached[ends] = { red = { [0] = self.redFirst }, yellow = { [0] = 1 - self.redFirst } }
  for endsLeft = ends, 2, -1 do
    local sums = { red = {}, yellow = {} }
    for _, team in ipairs(state.TEAMS) do
      for lead, share in pairs(reached[endsLeft][team]) do
        local at = { team = team, lead = lead, endsLeft = endsLeft, powerPlays = {} }
        for points, chance in pairs(pairing.outcomes(self, at, "usual")) do
          local later = following(self, at, points)
          sums[later.team][later.lead] = (sums[later.team][later.lead] or 0) + share * chance
        end
      end
    end
    reached[endsLeft - 1] = sums
  end
  return reached
end

return pairing
