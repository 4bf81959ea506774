-- In the champion's process: goes over another's stone. It makes its own call, and then sweeps their throw
-- with the same looks at it that their sweepers had.
local answers = require("players.sandbox.answers")
local hogline = require("hogline")
local ices = require("match.ices")
local skip = require("skip")
local tables = require("base.tables")

local appraisal = {}

---@class AppraisalRequest: Request
---@field called hogline.Shot
---@field thrown hogline.Shot with the sweeping that it got
---@field actual? hogline.Knobs of the ice, if it was not as it was read

---@param session Session
---@param request AppraisalRequest
---@return Answer its own call, with the `chances` after that, theirs, their throw as it would sweep it, and as it was
function appraisal.appraise(session, request)
  local answer, view = answers.choose(session, request), assert(session.view)
  answer.chances = skip.winChances(view, { answer, request.called })
  view.shot = tables.copy(request.called, { sweep = false })
  local windows = answers.sweep(session, request).windows
  local options = tables.copy(view.options, { noTick = view.noTick, judge = skip.winJudge(view) })
  options.ice = request.actual and ices.build(request.actual) or view.ice
  local throws = { tables.copy(request.thrown, { sweep = windows }), request.thrown }
  local results = hogline.simulateMany(view.stones, throws, options)
  answer.chances[3], answer.chances[4] = results:value(1), results:value(2)
  return answer
end

return appraisal
