-- What `analyse` prints of a comparison: as plain data, and in words.
local columns = require("text.columns")
local commentary = require("text.commentary")
local compared = require("text.compared")
local estimates = require("analysis.estimates")
local findings = require("commands.findings")
local marks = require("text.marks")
local numbers = require("base.numbers")
local state = require("match.state")

local answer = {}

-- How often the first call works is told as so many times in this.
local TRIES = 100

---@param asked Comparison
---@param estimate Estimate
---@param dialect Dialect
---@return table<string, any>
local function callData(asked, estimate, dialect)
  local call = estimate.call
  local called = call.glance.called
  local told = compared.tell(asked, estimate, dialect)
  local data = { call = call.reason or told.name, speed = called.speed, broom = called.broom }
  data.turn = called.turn
  data.value = call.value
  data.made = findings.rounded(estimate.weighed.made)
  data.miss = told.miss
  data.reply = call.reply and marks.name(call.after, call.reply.called, dialect)
  if not asked.canJudge then return data end
  data.win = findings.rounded(estimate.win)
  data.low = findings.rounded(math.max(estimate.win - estimate.margin, 0))
  data.high = findings.rounded(math.min(estimate.win + estimate.margin, 1))
  if not call.rehearsal and not call.value then data.value = data.win end
  data.outcomes = {}
  for points, share in pairs(estimate.outcomes) do
    data.outcomes[points] = numbers.round(share, 8)
  end
  return data
end

---@param asked Comparison that has finished
---@param dialect Dialect
---@return table<string, any>
function answer.data(asked, dialect)
  local data = { team = state.thrower(asked.match), calls = {}, given = {}, tries = TRIES }
  local first = asked.calls[1]
  data.made = math.floor(TRIES * (first.rehearsed or first.glance).works + 0.5)
  for _, call in ipairs(asked.calls) do
    local estimate = assert(estimates.of(asked, call))
    table.insert(
      call.role == "own" and data.given or data.calls,
      callData(asked, estimate, dialect)
    )
  end
  data.verdict = asked.canJudge and compared.verdict(asked, estimates.finding(asked)) or nil
  return data
end

---@param told ToldEstimate
local function printCall(told)
  local chance = told.finishes and (": %s to win, %s"):format(told.win, told.margin) or ""
  print(("\n%s  %s%s"):format(told.letter, told.name, chance))
  print(("   %s. %s. %s."):format(told.whose, told.how, told.made))
  local finishes = {}
  for i, finish in ipairs(told.finishes or {}) do
    finishes[i] = finish.label:lower() .. " " .. columns.percent(finish.share)
  end
  if finishes[1] then print(("   The end: %s."):format(table.concat(finishes, ", "))) end
  if told.miss then print(("   Usual miss: %s."):format(told.miss)) end
  if told.reply then print(("   Their best reply: %s."):format(told.reply)) end
end

---@param asked Comparison that has finished
---@param dialect Dialect
function answer.print(asked, dialect)
  local title = asked.position.title
  print((title and title .. ". " or "") .. commentary.standing(asked.match))
  print(("%s. %s"):format(compared.verdict(asked, estimates.finding(asked))))
  for _, call in ipairs(asked.calls) do
    printCall(compared.tell(asked, assert(estimates.of(asked, call)), dialect))
  end
end

return answer
