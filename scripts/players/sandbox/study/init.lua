-- In the champion's process: what calls are worth in one position. analysis/comparison.lua is the other end.
local chance = require("base.chance")
local errors = require("base.errors")
local facts = require("players.facts")
local finding = require("players.sandbox.study.finding")
local scorer = require("match.scorer")
local skip = require("skip")
local tables = require("base.tables")
local tally = require("players.sandbox.study.tally")

local study = {}

-- Steps through a call's throws so that any run of play-outs is spread over them all.
local GOLDEN = (math.sqrt(5) - 1) / 2

---@class Studied
---@field view hogline.View
---@field champion champion.Study
---@field ruling champion.Ruling
---@field goal? Goal
---@field houses table<integer, hogline.Stone[][]> that each call may leave, by its number

---@class StudySession: Session
---@field studied Studied

---@param session StudySession
---@param request { view: Facts, rules: SharedRules, goal?: Goal }
---@return table
function study.study(session, request)
  local view = facts.open(request.view)
  session.studied = {
    view = view,
    champion = skip.study(view),
    ruling = scorer.openOptions(request.rules),
    goal = request.goal,
    houses = {},
  }
  return {}
end

---@param studied Studied
---@param proposal Proposal
---@param hand? "right"|"left"
---@return hogline.Shot as it is to be thrown, with the sweeping that it counts on
local function resolved(studied, proposal, hand)
  local champion = studied.champion
  if type(proposal) == "string" then return finding.call(studied.view, champion, proposal, hand) end
  local shot = tables.copy(proposal, { team = studied.view.team, means = false })
  shot.speed = math.min(shot.speed, studied.view.topSpeed)
  if proposal.means == "place" then return champion:withSweep(shot, champion:usualSweep()) end
  if not (shot.sweep or proposal.means) then shot.sweep = champion:sweepFor(shot) end
  return shot
end

---@class WeighRequest
---@field number integer
---@field proposal Proposal
---@field hand? "right"|"left"
---@field throws? hogline.Shot[] of it, which a team's own sweepers have swept

---@param session StudySession
---@param request WeighRequest
---@return Weighed|{ refusal: string }
function study.weigh(session, request)
  local studied = session.studied
  local proposal = request.proposal
  local call, problem = errors.try(resolved, studied, proposal, request.hand)
  if not call then return { refusal = assert(problem).cause } end
  local isLoyal = type(proposal) == "string" or proposal.means ~= nil
  local weighed, houses = tally.of(studied, call, request.throws, isLoyal)
  studied.houses[request.number] = houses
  return weighed
end

---@param session StudySession
---@param request { number: integer, first: integer, last: integer }
---@return { surprises: table<string, number>[] } of each play-out, by the end's points
function study.playOut(session, request)
  local studied = session.studied
  local houses = studied.houses[request.number]
  local surprises = {}
  for round = request.first, request.last do
    local function luckOf(toCome) return chance.uniform(chance.PLAY_OUT, round, toCome) end
    local house = houses[math.floor(round * GOLDEN % 1 * #houses) + 1]
    local found = studied.champion:playOut(house, luckOf, studied.ruling)
    table.insert(surprises, tally.byName(found))
  end
  return { surprises = surprises }
end

return study
