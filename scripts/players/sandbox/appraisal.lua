-- In the champion's process: its opinion of another's play. analysis/yardstick.lua is the other end.
local answers = require("players.sandbox.answers")
local facts = require("players.facts")
local hogline = require("hogline")
local ices = require("match.ices")
local names = require("curling.names")
local odds = require("players.sandbox.odds")
local skip = require("skip")
local study = require("players.sandbox.study")
local tables = require("base.tables")

local appraisal =
  { study = study.study, weigh = study.weigh, playOut = study.playOut, odds = odds.answer }

---@param _ Session
---@param request { views?: Facts[], view: Facts, shots: hogline.Shot[] } some positions, or calls in one
---@return { chances: number[] }
function appraisal.chances(_, request)
  if not request.views then
    return { chances = skip.winChances(facts.open(request.view), request.shots) }
  end
  local chances = {}
  for i, told in ipairs(request.views) do
    chances[i] = skip.winChance(facts.open(told))
  end
  return { chances = chances }
end

---@param view hogline.View
---@return hogline.Shot the champion's call, of those for which the broom can be held
local function callFor(view) return skip.search(view, { widestBroom = hogline.SHEET.sideLine }) end

---@param _ Session
---@param request { view: Facts, count: integer }
---@return { calls: Answer[] } its call, and then the best of each other kind that it considered
function appraisal.suggest(_, request)
  local view = facts.open(request.view)
  local calls = {}
  for i, shot in ipairs(names.distinct(callFor(view).considered, request.count)) do
    calls[i] = answers.summary(shot)
  end
  return { calls = calls }
end

---@class AppraisalRequest: Request
---@field called hogline.Shot
---@field thrown hogline.Shot with the sweeping that it got
---@field actual? hogline.Knobs of the ice, if it was not as it was read

---The thrower's chance of winning, after each of these.
---@class Appraised
---@field better number the champion's call
---@field called number
---@field wellSwept number the throw, with the champion's sweepers
---@field asSwept number

---It makes its own call, and then sweeps their throw with the same looks at it that their sweepers had.
---@param session Session
---@param request AppraisalRequest
---@return Answer|{ chances: Appraised } its own call
function appraisal.appraise(session, request)
  local onSheet = tables.copy(session.opponent, { chooseShot = callFor })
  session = tables.copy(session, { opponent = onSheet })
  local answer = answers.choose(session, request)
  local view = assert(session.view)
  local ofCalls = skip.winChances(view, { answer, request.called })
  view.shot = tables.copy(request.called, { team = view.team })
  local windows = answers.sweep(session, request).sweeps[1]
  local options = tables.copy(view.options, { noTick = view.noTick, judge = skip.winJudge(view) })
  options.ice = request.actual and ices.build(request.actual) or view.ice
  local throws = { tables.copy(request.thrown, { sweep = windows }), request.thrown }
  local ofThrows = hogline.simulateMany(view.stones, throws, options)
  return tables.copy(answer, {
    chances = {
      better = ofCalls[1],
      called = ofCalls[2],
      wellSwept = ofThrows:value(1),
      asSwept = ofThrows:value(2),
    },
  })
end

return appraisal
