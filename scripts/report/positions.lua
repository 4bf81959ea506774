-- A report's key positions in words: what was called, what came of it, and what else could have been.
local columns = require("text.columns")
local commentary = require("text.commentary")
local compared = require("text.compared")
local estimates = require("analysis.estimates")
local marks = require("text.marks")
local shooting = require("match.shooting")
local tables = require("base.tables")
local throwers = require("text.throwers")

local positions = {}

---@class ReportedCall: ToldEstimate
---@field chance number
---@field try Try its perfect throw

---@class ToldPosition
---@field game integer its place in the report
---@field moment Moment
---@field thrower string
---@field before number the thrower's chance
---@field after number
---@field isDecider boolean
---@field happened string
---@field verdict? string on the call that was made, if it is known
---@field calls ReportedCall[]

---@param moment Moment
---@param dialect Dialect
---@return string
local function whatHappened(moment, dialect)
  local marked = shooting.mark(moment)
  local parts = {}
  if marked then
    local account = marks.account(moment, marked, dialect)
    local grade = account.grade and (": %d of 4"):format(account.grade) or ""
    parts = { account.thrown .. ".", account.result .. grade .. "." }
  elseif moment.before.isChart and (moment.play.call or moment.play.turn or moment.play.grade) then
    parts = { ("As charted: %s."):format(commentary.charted(moment.play)) }
  end
  local result = commentary.lying(moment.after)
  if moment.play.verdict.points then result = commentary.endResult(moment.after, dialect) end
  parts[#parts + 1] = result and result .. "."
  return table.concat(parts, " ")
end

---@param asked Comparison
---@return string on the call that was made
local function verdictOn(asked)
  local finding = estimates.finding(asked)
  local played = tables.find(asked.calls, "role", "played")
  local own = assert(tables.find(finding.ranked, "call", played))
  if own == finding.ranked[1] then return "No better call was found" end
  if tables.includes(finding.close, own) then
    return "The call and the best one are too close to tell apart"
  end
  return ("The call gave up %s%%"):format(columns.points(finding.ranked[1].win - own.win))
end

---@param self Report
---@param stone ReportStone
---@return ToldPosition
local function tell(self, stone)
  local moment = stone.moment
  local asked = assert(stone.asked)
  local told = {
    game = stone.game.number,
    moment = moment,
    thrower = throwers.withTeam(moment.before),
    before = stone.before,
    after = stone.after,
    isDecider = stone.isDecider,
    happened = whatHappened(moment, self.dialect),
    verdict = moment.play.called and verdictOn(asked),
    calls = {},
  }
  for i, call in ipairs(asked.calls) do
    local estimate = assert(estimates.of(asked, call))
    local words = compared.tell(asked, estimate, self.dialect) --[[@as ReportedCall]]
    words.chance = estimate.win
    words.try = call.perfect
    told.calls[i] = words
  end
  return told
end

---@param self Report that is done
---@return ToldPosition[]
function positions.of(self)
  local list = {}
  for i, stone in ipairs(self.stones) do
    list[i] = tell(self, stone)
  end
  return list
end

return positions
