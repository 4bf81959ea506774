-- Lets a player ask what a house would score, and what a later stone may do. The player's process runs its own copy of the rules.
local errors = require("base.errors")
local hogline = require("hogline")
local referee = require("match.referee")
local rulesfile = require("match.rulesfile")
local tables = require("base.tables")
local verdicts = require("match.verdicts")

local scorer = {}

---What another process needs, to ask the rules.
---@class SharedRules
---@field rules RulesFile
---@field match hogline.Match as the rules will see it once this end has had its last stone

---@param match Match
---@return SharedRules
function scorer.share(match)
  local rules = match.rules
  return {
    rules = { name = rules.name, path = rules.path, sources = rules.sources },
    match = referee.shown(tables.copy(match, { shotNumber = 2 * match.stonesPerTeam + 1 })),
  }
end

---@param match Match
---@return SharedRules? if they score in their own way
function scorer.describe(match) return match.rules.scoring == "own" and scorer.share(match) or nil end

---@param stones hogline.Stone[]
---@return hogline.Points
local function asUsual(stones)
  local points = { red = 0, yellow = 0 }
  local team, count = hogline.scoreEnd(stones)
  if team then points[team] = count end
  return points
end

---@param own? SharedRules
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

---@param shared SharedRules
---@return champion.Ruling
function scorer.openOptions(shared)
  local rules = rulesfile.load(shared.rules)
  return function(stones, team, toCome)
    local match = tables.copy(shared.match, { stones = stones, thrower = team })
    match.shotNumber = match.shotNumber - toCome
    match.stonesLeft = { red = toCome // 2, yellow = toCome // 2 }
    match.stonesLeft[team] = (toCome + 1) // 2
    return rulesfile.call(rules, {
      name = "shotOptions",
      arguments = { match },
      check = verdicts.ofOptions(match --[[@as Match]]),
      key = { 0 },
      isQuiet = true,
    }) --[[@as hogline.RuleOptions]]
  end
end

return scorer
