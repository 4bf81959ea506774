-- hogline review: one game, stone by stone, with what each cost.
local charts = require("commands.charts")
local columns = require("text.columns")
local commentary = require("text.commentary")
local costs = require("analysis.costs")
local yardstick = require("analysis.yardstick")
local fail = require("base.errors").fail
local findings = require("commands.findings")
local history = require("match.history")
local json = require("base.json")
local options = require("commands.options")
local pool = require("base.pool")
local review = require("analysis.review")
local sources = require("commands.sources")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local command = {}

-- Of the chance of winning. A call that costs less is not worth a better one's telling.
local WORTH_TELLING = 0.03
local STONES_AT_A_TIME = 8

---@param parser Parser
function command.describe(parser)
  parser:description(
    "Go over one game, and say what each call, throw and sweep cost, or where a chart turned."
  )
  parser:argument("file", "The game: " .. sources.HELP)
  sources.describe(parser)
  options.jobs(parser)
  parser:flag("--json", "Print the review as JSON.")
end

---How a record, or a chart, is gone over.
---@class Reviewer
---@field applyTo fun(moment: Moment): boolean
---@field study fun(moments: Moment[]): table[] what is found of each of those
---@field complete fun(summary: table<string, any>, moments: Moment[], chances: number[])
---@field tell fun(summary: table<string, any>, moments: Moment[])
local records = { applyTo = costs.applyTo }

function records.study(moments)
  local list = {}
  for i, cost in ipairs(costs.of(moments)) do
    list[i] = findings.of(cost)
  end
  return list
end

function records.complete(summary)
  summary.costs = {}
  for _, team in ipairs(state.TEAMS) do
    summary.costs[team] = { call = 0, throw = 0, sweeping = 0 }
  end
  for _, play in ipairs(summary.plays) do
    for cause, cost in pairs(play.cost or {}) do
      summary.costs[play.team][cause] = findings.rounded(summary.costs[play.team][cause] + cost)
    end
  end
end

local COSTS =
  { { "Call", columns.points }, { "Throw", columns.points }, { "Sweep", columns.points } }

---@param summary table<string, any>
---@param moments Moment[]
---@return string[] a heading, and then a line for each play
local function linesOf(summary, moments)
  local rows = {}
  for i, play in ipairs(summary.plays) do
    local cost = play.cost or {}
    local what = play.called and play.called.name or commentary.action(moments[i].play)
    local name = summary.players[play.team]
    rows[i] = { play.stone, name, play.redAfter, cost.call, cost.throw, cost.sweeping }
    rows[i].what = what or "Last-stone draw"
  end
  local list = { { "", "%3d" }, { "" }, { "Chance", columns.percent }, table.unpack(COSTS) }
  table.insert(list, { "", field = "what" })
  return columns.lines(list, rows)
end

function records.tell(summary, moments)
  local names = summary.players
  local lines = linesOf(summary, moments)
  local key = "Each stone has %s's chance of winning after it, and what its parts cost the thrower,"
  print(key:format(names.red))
  print("in percentage points. A cost below zero is a gain.")
  for i, play in ipairs(summary.plays) do
    local before = moments[i].before
    if i == 1 or play["end"] ~= summary.plays[i - 1]["end"] then
      local score = before.score
      print(("\n%s, at %d–%d."):format(commentary.endTitle(before), score.red, score.yellow))
      print(lines[1])
    end
    print(lines[i + 1])
    if play.cost and play.cost.call >= WORTH_TELLING then
      print((" "):rep(strings.columns(lines[1]) + 2) .. "Better: " .. findings.better(play))
    end
  end
  local totals = {}
  for i, team in ipairs(state.TEAMS) do
    local cost = summary.costs[team]
    totals[i] = { names[team], cost.call, cost.throw, cost.sweeping }
  end
  columns.print({ { "In all" }, table.unpack(COSTS) }, totals)
end

---@param reviewer Reviewer
---@param moments Moment[]
---@param jobs integer
---@return table<Moment, table>? nothing after Ctrl-C
local function studyAll(reviewer, moments, jobs)
  local batches = {}
  local found = {}
  for _, moment in ipairs(moments) do
    if reviewer.applyTo(moment) then
      local isFull = #batches == 0 or #batches[#batches] == STONES_AT_A_TIME
      if isFull then table.insert(batches, {}) end
      table.insert(batches[#batches], moment)
    end
  end
  local isComplete = pool.each(batches, jobs, reviewer.study, function(list, batch)
    for i, moment in ipairs(batches[batch]) do
      found[moment] = list[i]
    end
  end)
  return isComplete and found or nil
end

---@param match Match
---@param moments Moment[]
---@param chances number[]
---@param found table<Moment, table>
---@return table<string, any>
local function summarise(match, moments, chances, found)
  local summary = { winner = match.winner, score = match.score, plays = {} }
  summary.players = state.result(match).players
  for i, moment in ipairs(moments) do
    local play = moment.play
    local row =
      { ["end"] = play.endNumber, stone = play.shotNumber, team = play.team, action = play.action }
    row.redBefore = findings.rounded(chances[i])
    row.redAfter = findings.rounded(chances[i + 1])
    summary.plays[i] = tables.copy(row, found[moment])
  end
  local decider = summary.plays[review.decider(moments, chances)]
  summary.decider = decider and { ["end"] = decider["end"], stone = decider.stone }
  return summary
end

---@param args { file: string, game?: integer, rules?: string, jobs: integer, json?: boolean }
---@return integer? status
function command.run(args)
  local match = sources.open(args.file, args)
  if #match.plays == 0 then fail("%s: no stone was thrown in this game", args.file) end
  yardstick.checkCanJudge(match, args.file)
  local moments = history.moments(match)
  local reviewer = match.isChart and charts or records
  local found = studyAll(reviewer, moments, args.jobs)
  if not found then return options.INTERRUPTED end
  local chances = review.chances(moments)
  local summary = summarise(match, moments, chances, found)
  reviewer.complete(summary, moments, chances)
  if args.json then return print(json.encode(summary, { "players", "winner", "score" })) end
  print(commentary.summary(match) .. ".")
  reviewer.tell(summary, moments)
  local decider = summary.decider
  if decider then
    print(("\nStone %d of end %d decided it."):format(decider.stone, decider["end"]))
  end
end

return command
