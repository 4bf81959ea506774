-- The scoreboard: what each way of finishing this end does to the chance of winning the game.
local hogline = require("hogline")
local network = require("champion.network")

local BIGGEST_END = network.BIGGEST_END
-- A point is worth this much for its own sake, so that a game long won or lost is still played well.
local PRIDE = 0.001
-- Further ends than these change the plan too little to be worth working out.
local MOST_ENDS = 12
-- How an end of doubles starts, when red has the hammer.
local PLACED = { { x = 0.465, y = 0, team = "red" }, { x = -3.97, y = 0, team = "yellow" } }

local stakes = {}

---Both are for the team with the hammer, by outcome.
---@class champion.Stakes
---@field wins number[] the chance of winning the game
---@field worth number[] the same, stretched to run from 0 to 1
---@field chance? number of winning the game, before the end is played

---@param wins number[]
---@return champion.Stakes
local function fromWins(wins)
  local worth = {}
  for outcome, chance in ipairs(wins) do
    worth[outcome] = chance + PRIDE * outcome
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
---@param judges champion.Judges
---@param game champion.Game
---@return fun(lead: integer, endsToCome: integer): champion.Stakes given the hammer's lead, and the ends after this
function stakes.scoreboard(judges, game)
  local known = {}
  local extraEnd = 0.75
  local opening = game.isDoubles and PLACED or {}
  ---@type fun(lead: integer, endsToCome: integer): champion.Stakes
  local at

  ---@param these champion.Stakes
  ---@return number
  local function playEnd(these)
    return (hogline.judge(opening, "red", judges(game.stonesPerEnd, these, these.wins)))
  end

  ---@param lead integer
  ---@param ends integer
  ---@return number chance for the team with the hammer
  local function beforeEnd(lead, ends)
    if ends == 0 and lead == 0 then return extraEnd end
    if ends == 0 then return lead > 0 and 1 or 0 end
    local these = at(lead, ends - 1)
    these.chance = these.chance or playEnd(these)
    return these.chance
  end

  function at(lead, endsToCome)
    endsToCome = math.min(endsToCome, MOST_ENDS)
    lead = math.max(-24, math.min(lead, 24))
    local key = 100 * endsToCome + lead
    if known[key] then return known[key] end
    local wins = {}
    for points = -BIGGEST_END, BIGGEST_END do
      local losesHammer = points > 0 or points == 0 and game.blankLosesHammer
      wins[#wins + 1] = losesHammer and 1 - beforeEnd(-lead - points, endsToCome)
        or beforeEnd(lead + points, endsToCome)
    end
    known[key] = fromWins(wins)
    return known[key]
  end

  -- A blank extra end leads to another, so its chance depends on itself.
  for _ = 1, 6 do
    extraEnd = playEnd(at(0, 0))
    known = {}
  end
  return at
end

return stakes
