-- The scoreboard: what each way of finishing this end does to the chance of winning the game.
local hogline = require("hogline")
local network = require("champion.network")

local BIGGEST_END = network.BIGGEST_END
-- A point is worth this much for its own sake, so that a game long won or lost is still played well.
local PRIDE = 0.001
-- Further ends than these change the plan too little to be worth working out.
local MOST_ENDS = 12
-- How an end of doubles starts, when red has the hammer.
local PLACED = { { x = 0.465, y = 0, team = "red" }, { x = -3.4, y = 0, team = "yellow" } }

local OTHER = { red = "yellow", yellow = "red" }

local stakes = {}

---Both are for the team with the hammer, by outcome.
---@class champion.Stakes
---@field wins number[] the chance of winning the game
---@field worth number[] the same, stretched to run from 0 to 1
---@field chance? number of winning the game, before the end is played

---The stakes of an end, given who has the hammer, their lead, and the ends after this one.
---@alias champion.Scoreboard fun(hammer: hogline.Team, lead: integer, endsToCome: integer): champion.Stakes

---@param wins number[]
---@param isLastEnd? boolean in which a win is a win, unless that is already certain
---@return champion.Stakes
local function fromWins(wins, isLastEnd)
  local pride = isLastEnd and wins[1] ~= wins[#wins] and 0 or PRIDE
  local worth = {}
  for outcome, chance in ipairs(wins) do
    worth[outcome] = chance + pride * outcome
  end
  local least, most = math.min(table.unpack(worth)), math.max(table.unpack(worth))
  for outcome = 1, #wins do
    worth[outcome] = (worth[outcome] - least) / (most - least)
  end
  return { wins = wins, worth = worth }
end

---What the end is worth to a team with tastes of its own.
---@param these champion.Stakes
---@param hasHammer boolean
---@param worth fun(points: integer, chance: number): number
---@return champion.Stakes
function stakes.styled(these, hasHammer, worth)
  local wins = {}
  for outcome, chance in ipairs(these.wins) do
    local points = outcome - BIGGEST_END - 1
    wins[outcome] = hasHammer and worth(points, chance) or 1 - worth(-points, 1 - chance)
  end
  return fromWins(wins)
end

---Works back from the last end, asking the network how each would go.
---@param judges table<hogline.Team, champion.Judges> by the team with the hammer
---@param game champion.Game
---@return champion.Scoreboard
function stakes.scoreboard(judges, game)
  -- Equal teams need only half the work.
  local isEven = judges.red == judges.yellow
  local known = { red = {}, yellow = {} }
  local extraEnd = { red = 0.75, yellow = 0.75 }
  local opening = game.isDoubles and PLACED or {}
  ---@type champion.Scoreboard
  local at

  ---@param hammer hogline.Team
  ---@param these champion.Stakes
  ---@return number
  local function playEnd(hammer, these)
    return (hogline.judge(opening, "red", judges[hammer](game.stonesPerEnd, these, these.wins)))
  end

  ---@param hammer hogline.Team
  ---@param lead integer
  ---@param ends integer
  ---@return number chance for the team with the hammer
  local function beforeEnd(hammer, lead, ends)
    if ends == 0 and lead == 0 then return extraEnd[hammer] end
    if ends == 0 then return lead > 0 and 1 or 0 end
    local these = at(hammer, lead, ends - 1)
    these.chance = these.chance or playEnd(hammer, these)
    return these.chance
  end

  function at(hammer, lead, endsToCome)
    if isEven then hammer = "red" end
    endsToCome = math.min(endsToCome, MOST_ENDS)
    lead = math.max(-24, math.min(lead, 24))
    local key = 100 * endsToCome + lead
    if known[hammer][key] then return known[hammer][key] end
    local wins = {}
    for points = -BIGGEST_END, BIGGEST_END do
      local losesHammer = points > 0 or points == 0 and game.blankLosesHammer
      wins[#wins + 1] = losesHammer and 1 - beforeEnd(OTHER[hammer], -lead - points, endsToCome)
        or beforeEnd(hammer, lead + points, endsToCome)
    end
    known[hammer][key] = fromWins(wins, endsToCome == 0)
    return known[hammer][key]
  end

  -- A blank extra end leads to another, so its chance depends on itself.
  for _ = 1, 6 do
    extraEnd =
      { red = playEnd("red", at("red", 0, 0)), yellow = playEnd("yellow", at("yellow", 0, 0)) }
    known = { red = {}, yellow = {} }
  end
  return at
end

return stakes
