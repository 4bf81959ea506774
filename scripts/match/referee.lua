-- Asks the rules, and keeps what they say as verdicts. If they are at fault it raises a Problem, and
-- the match is as it was.
local chance = require("base.chance")
local errors = require("base.errors")
local history = require("match.history")
local rulesfile = require("match.rulesfile")
local state = require("match.state")
local tables = require("base.tables")
local verdicts = require("match.verdicts")

local referee = {}

local BLANK = { red = 0, yellow = 0 }

-- Each match runs its rules twice: once for verdicts, and once for what would happen if. So a file
-- that keeps a variable is not misled by the questions that are only supposed.
---@type table<Terms|RulesFile, { real: Rules, supposed: Rules, foreseen?: Terms }>
local running = setmetatable({}, { __mode = "k" })

---@param match Match
---@return hogline.Match as the rules see it
function referee.shown(match)
  local results, decisions = {}, {}
  -- A position joins a game whose earlier ends are not known.
  for number = 1, match.endNumber do
    local unknown = number < match.endNumber and { red = 0, yellow = 0, hammer = match.hammer }
    results[number] = match.results[number] or unknown or nil
  end
  for _, play in ipairs(match.plays) do
    decisions[#decisions + 1] = play.choice
      and { endNumber = play.endNumber, team = play.team, choice = play.choice.name }
  end
  return {
    stones = match.stones,
    score = match.score,
    hammer = match.hammer,
    thrower = state.thrower(match),
    endNumber = match.endNumber,
    ends = match.ends,
    shotNumber = match.shotNumber,
    stonesPerTeam = match.stonesPerTeam,
    stonesLeft = {
      red = state.stonesLeft(match, "red"),
      yellow = state.stonesLeft(match, "yellow"),
    },
    mode = match.mode,
    knobs = match.knobs,
    options = tables.copy({ protect = {}, noTick = {} }, match.options),
    results = results,
    decisions = decisions,
  }
end

---@param match Match
---@param which "real"|"supposed"
---@param name string
---@param check function
---@param ... unknown
---@return unknown what `check` makes of the answer
local function call(match, which, name, check, ...)
  local owner = match.rules.isShared and match.rules or match.start
  local both = running[owner]
  if not (both and both.real.sources == match.rules.sources) then
    both = { real = rulesfile.load(match.rules), supposed = rulesfile.load(match.rules) }
    running[owner] = both
  end
  return rulesfile.call(both[which], {
    name = name,
    arguments = { referee.shown(match), ... },
    check = check,
    key = { match.seed, chance.RULES, match.endNumber, match.shotNumber, chance.keyOf(name) },
    isQuiet = which == "supposed" or match.isForeseen == true,
  })
end

---A rule may fail on a house that no end would finish with, and that is no fault.
---@param match Match
---@param name string
---@param check function
---@return Verdict
local function suppose(match, name, check)
  local verdict, problem = errors.try(call, match, "supposed", name, check)
  if problem and problem.isLimit then error(problem) end
  return verdict or {}
end

---@param match Match
---@param stones hogline.Stone[]
---@return hogline.Points?
local function lie(match, stones)
  local ended = tables.copy(match, { stones = stones, shotNumber = 2 * match.stonesPerTeam + 1 })
  local points = suppose(ended, "scoreEnd", verdicts.ofPoints).points
  return points and points.red + points.yellow > 0 and points or nil
end

---@param match Match
---@return boolean?
local function blankLosesHammer(match)
  local blanked = tables.copy(match, { shotNumber = 2 * match.stonesPerTeam + 1 })
  state.score(blanked, BLANK)
  return suppose(blanked, "nextHammer", verdicts.ofHammer).hammer == state.OTHER[match.hammer]
    or nil
end

---@param match Match
---@return integer stones of both teams, the next one included
local function toCome(match) return 2 * match.stonesPerTeam - match.shotNumber + 1 end

---Asks again how the next stone is to be thrown, as is needed once the ice has been tuned.
---@param match Match
function referee.askOptions(match)
  local isAsked = match.state == "throwing" and not state.inLastStoneDraw(match)
  if isAsked then match.options = call(match, "real", "shotOptions", verdicts.ofOptions(match)) end
end

---Readies a match for its next play. Until an end has had a play, this sets it up afresh.
---@param match Match
---@return Match
function referee.prepare(match)
  if match.state == "scored" then state.nextEnd(match) end
  if state.inLastStoneDraw(match) or match.state == "over" then return match end
  if match.state == "starting" or match.opening then
    local bare = tables.copy(match, { state = "starting", stones = state.firstStones(match) })
    local verdict =
      call(bare, "real", "setUpEnd", verdicts.ofStones(bare.stones, toCome(bare), true))
    verdict.lie = lie(bare, verdict.stones or bare.stones)
    verdict.blankLosesHammer = blankLosesHammer(bare)
    state.open(match, verdict)
  elseif not match.verdict then
    match.verdict, match.blankLosesHammer =
      { lie = lie(match, match.stones) }, blankLosesHammer(match)
  end
  referee.askOptions(match)
  return match
end

---@param match Match whose end has had its last stone. It is scored.
---@param verdict Verdict which gains the count, and what follows from it
---@param count? hogline.Points
local function countEnd(match, verdict, count)
  local counted = call(match, "real", "scoreEnd", verdicts.ofPoints)
  local isOverruled = count
    and (count.red ~= counted.points.red or count.yellow ~= counted.points.yellow)
  verdict.points = count or counted.points
  verdict.why = isOverruled
      and "That is the count in the record, though the stones seem to lie otherwise."
    or counted.why
  verdict.lie = verdict.points.red + verdict.points.yellow > 0 and verdict.points or nil
  state.score(match, verdict.points)
  local over = call(match, "real", "isOver", verdicts.ofSwitch)
  if over.isOver and over.says then
    verdict.why = (verdict.why and verdict.why .. " " or "") .. over.says
  end
  if over.isOver or state.scenario(match).lastStone or match.endNumber >= state.LAST_END then
    verdict.finish = "played"
  else
    verdict.hammer = call(match, "real", "nextHammer", verdicts.ofHammer).hammer
  end
end

---@param match Match which is not changed
---@param play Play
---@param report? hogline.Report of a throw
---@return Verdict
function referee.judge(match, play, report)
  local verdict = {}
  if play.action == "concede" or state.inLastStoneDraw(match) then return verdict end
  if play.after then
    local check = verdicts.ofStones(play.after, toCome(match) - 1, false)
    verdict = call(match, "real", "afterShot", check, play.after, report)
  end
  if verdict.question then return verdict end
  local later = tables.copy(match, { plays = tables.copy(match.plays) })
  history.note(later, tables.copy(play))
  state.moveOn(later, play, verdict)
  if toCome(later) == 0 then
    countEnd(later, verdict, play.count)
  else
    verdict.lie = lie(later, later.stones)
  end
  if not verdict.finish and call(later, "real", "isOutOfStones", verdicts.ofSwitch).isOver then
    verdict.finish = "outOfStones"
  end
  return verdict
end

---Has a play judged, and makes it.
---@param match Match
---@param play Play
---@param report? hogline.Report of a throw
---@return Moment
function referee.play(match, play, report)
  play.verdict = referee.judge(match, play, report)
  return history.make(match, play)
end

---How a match would stand after a play, by another copy of the rules.
---@param match Match which is not changed
---@param play Play
---@param report hogline.Report
---@return Match
function referee.foresee(match, play, report)
  local later = tables.copy(match, { plays = tables.copy(match.plays), isForeseen = true })
  local own = running[match.start] or {}
  own.foreseen = own.foreseen or tables.copy(match.start)
  later.start = own.foreseen
  referee.play(later, play, report)
  return later
end

return referee
