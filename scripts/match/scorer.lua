-- Lets a player ask what a house would score. The player's process runs its own copy of the rules.
local errors = require("base.errors")
local hogline = require("hogline")
local referee = require("match.referee")
local rulesfile = require("match.rulesfile")
local tables = require("base.tables")
local verdicts = require("match.verdicts")

local scorer = {}

---What is needed to score by rules that have their own way.
---@class OwnScoring
---@field rules RulesFile
---@field match hogline.Match as the rules will see it once this end has had its last stone

---@param match Match
---@return OwnScoring?
function scorer.describe(match)
  local rules = match.rules
  if rules.scoring ~= "own" then return nil end
  return {
    rules = { name = rules.name, path = rules.path, sources = rules.sources },
    match = referee.shown(tables.copy(match, { shotNumber = 2 * match.stonesPerTeam + 1 })),
  }
end

---@param stones hogline.Stone[]
---@return hogline.Points
local function asUsual(stones)
  local points = { red = 0, yellow = 0 }
  local team, count = hogline.scoreEnd(stones)
  if team then points[team] = count end
  return points
end

---@param own? OwnScoring
---@return fun(stones: hogline.Stone[]): hogline.Points
function scorer.open(own)
  if not own then return asUsual end
  local rules
  return function(stones)
    -- This refuses stones that make no sense, which the rules would be blamed for.
    hogline.scoreEnd(stones)
    rules = rules or rulesfile.load(own.rules)
    local verdict, problem = errors.try(rulesfile.call, rules, {
      name = "scoreEnd",
      arguments = { tables.copy(own.match, { stones = stones }) },
      check = verdicts.ofPoints,
      -- Not the match's, or a player could foretell rules that roll dice.
      key = { 0 },
      isQuiet = true,
    })
    -- As for the referee, a rule may fail on a house that no end would finish with.
    if problem and problem.isLimit then error(problem) end
    return verdict and verdict.points or { red = 0, yellow = 0 }
  end
end

return scorer
