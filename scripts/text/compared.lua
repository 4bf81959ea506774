-- A comparison of calls in a curler's words, for the window, a picture and the terminal alike.
local calls = require("match.calls")
local files = require("base.files")
local goal = require("match.goal")
local grading = require("match.grading")
local marks = require("text.marks")
local names = require("curling.names")
local places = require("curling.places")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local words = require("text.words")

local compared = {}

-- How an end can finish, from the worst for the thrower to the best.
local WITH_HAMMER = { { "Stolen", -99, -1 }, { "Blank", 0, 0 }, { "One", 1, 1 }, { "Two+", 2, 99 } }
local WITHOUT =
  { { "Give 2+", -99, -2 }, { "Force", -1, -1 }, { "Blank", 0, 0 }, { "Steal", 1, 99 } }

---@class Finish
---@field label string
---@field share number
---@field points integer the nearest to a blank that it stands for

---@class ToldEstimate
---@field letter string
---@field name string such as "Come-around to the top four"
---@field whose string
---@field how string such as "Out-turn, tee weight, broom 4 ft left"
---@field win string
---@field margin string
---@field made string
---@field miss? string
---@field reply? string
---@field finishes? Finish[] unless the rules score in their own way, so that no chance is known

---@param self Comparison
---@param call Compared
---@return string
function compared.letter(self, call)
  for place, each in ipairs(self.calls) do
    if each == call then return string.char(("A"):byte() + place - 1) end
  end
  return ""
end

---@param chance number
---@return integer percentage points, and at least one
local function points(chance) return math.max(math.floor(100 * chance + 0.5), 1) end

---@param chance number
---@return string such as "6%". To a curler, "6 points" is a score.
local function inPoints(chance) return points(chance) .. "%" end

---@param share number
---@return string such as "5 times in 10"
local function often(share)
  if share >= 0.995 then return "every time" end
  if share >= 0.95 then return "nearly every time" end
  if share < 0.05 then return "hardly ever" end
  local times = math.floor(10 * share + 0.5)
  return (times == 1 and "once" or times .. " times") .. " in 10"
end

---@param match Match
---@param outcomes table<string, number>
---@return Finish[]
local function finishesOf(match, outcomes)
  local list = {}
  for i, row in ipairs(state.thrower(match) == match.hammer and WITH_HAMMER or WITHOUT) do
    list[i] = { label = row[1], share = 0, points = row[2] < 0 and row[3] or row[2] }
    for scored, share in pairs(outcomes) do
      if tonumber(scored) >= row[2] and tonumber(scored) <= row[3] then
        list[i].share = list[i].share + share
      end
    end
  end
  return list
end

---@param self Comparison
---@param weighed Weighed
---@return string? such as "heavy (back twelve), leaving 31%"
local function missOf(self, weighed)
  local match = self.match
  local miss = weighed.miss
  if not miss or miss.share < 0.01 then return nil end
  local shot = tables.copy(miss.shot, { team = state.thrower(match) })
  local after, report = state.simulate(match, shot)
  local result =
    { team = shot.team, shot = shot, before = match.stones, after = after, report = report }
  local meant = calls.meaning(match, weighed.called)
  local marked = grading.against(weighed.called, meant, result, state.ice(match))
  local what = report.foul and "a foul" or marks.result(marked, false)
  local text = ("%s (%s)"):format(grading.miss(marked), what)
  return self.canJudge and ("%s, leaving %s"):format(text, words.chance(miss.win)) or text
end

---@param self Comparison
---@param estimate Estimate
---@param dialect Dialect
---@return ToldEstimate
function compared.tell(self, estimate, dialect)
  local match = self.match
  local call = estimate.call
  local called = call.glance.called
  local deed = calls.meaning(match, called)
  local whose =
    { skip = self.skip.name .. "’s call", played = "The call that was made", own = "Your call" }
  whose.considered = "Also considered"
  -- A modder wants to see the reason that their own opponent gave.
  local isModders = self.skip.path:find(files.home, 1, true) ~= 1
  if isModders and call.reason then whose.skip = ("%s: %s"):format(self.skip.name, call.reason) end
  -- A call of the user's own may be about the position, and not the drill.
  local fails = call.role ~= "own"
    and self.position.goal
    and not goal.isMade(self.position.goal, call.perfect)
  local broom = "broom " .. words.broom(called.broom, dialect)
  if not places.holdsBroom(called.broom) then broom = "needs a broom off the sheet" end
  return {
    letter = compared.letter(self, call),
    name = strings.capitalised(names.shot(deed)),
    whose = whose[call.role],
    how = ("%s, %s, %s"):format(
      strings.capitalised(words.turn(called.turn, dialect)),
      words.weight(state.ice(match), call.glance.plain.speed),
      broom
    ),
    win = words.chance(estimate.win),
    margin = "±" .. points(estimate.margin),
    made = "Made " .. often(estimate.weighed.made) .. (fails and ", but it fails this drill" or ""),
    miss = missOf(self, estimate.weighed),
    reply = call.reply
      and marks.name(call.after, call.reply.called, dialect):gsub("^%u", string.lower),
    finishes = self.canJudge and finishesOf(match, estimate.outcomes) or nil,
  }
end

---@param self Comparison
---@param estimate Estimate
---@return string such as "the come-around", or its letter too if another call is of that kind
local function shortName(self, estimate)
  local function kindOf(call)
    local deed = call.glance and calls.meaning(self.match, call.glance.called)
    return deed and (deed.isInOff and "in-off" or names.KINDS[deed.kind])
  end
  local name = kindOf(estimate.call)
  for _, call in ipairs(self.calls) do
    if call ~= estimate.call and kindOf(call) == name then
      return ("%s %s"):format(name, compared.letter(self, estimate.call))
    end
  end
  return "the " .. name
end

---@param self Comparison
---@param finding Finding
---@return string answer
---@return string doubt
local function answerOf(self, finding)
  local best = finding.ranked[1]
  local name = strings.capitalised(shortName(self, best))
  if not finding.gap then
    local doubt = ("Give or take %s."):format(inPoints(best.margin))
    return ("%s wins %s of games"):format(name, words.chance(best.win)), doubt
  end
  if #finding.close == 1 then
    local verb = #finding.ranked == 2 and "better" or "best"
    local doubt = ("Give or take %s."):format(inPoints(finding.margin))
    return ("%s is %s, by %s"):format(name, verb, inPoints(finding.gap)), doubt
  end
  local letters = {}
  for i, estimate in ipairs(finding.close) do
    letters[i] = compared.letter(self, estimate.call)
  end
  table.sort(letters)
  local last = table.remove(letters)
  local which = ("%s and %s are too close to call"):format(table.concat(letters, ", "), last)
  local lean = ("%s is ahead by %s"):format(name, inPoints(finding.gap))
  if finding.gap < 0.005 then lean = "They are level" end
  return #finding.close == #finding.ranked and "Too close to call" or which,
    ("%s, give or take %s."):format(lean, inPoints(finding.margin))
end

---@param self Comparison
---@return string such as "League level, with Ironside and Yellow (60%)"
local function termsOf(self)
  local level = self.match.level
  local text = (level.title or strings.capitalised(level.name)) .. " level"
  local teams = {}
  for _, team in ipairs(state.TEAMS) do
    local player = self.match.players[team]
    teams[#teams + 1] = player.lineup and player.name
  end
  return teams[1] and ("%s, with %s"):format(text, table.concat(teams, " and ")) or text
end

---@param self Comparison
---@param finding Finding
---@return string answer
---@return string more of how sure that is, and what it rests on
function compared.verdict(self, finding)
  if self.fault then return "There is no answer", files.readable(self.fault) end
  if not self.canJudge then
    return "The chances are not known", "These rules may score in their own way."
  end
  if not finding.ranked[1] then return "Which shot?", termsOf(self) .. "." end
  local fewest = math.huge
  for _, estimate in ipairs(finding.ranked) do
    fewest = math.min(fewest, #estimate.surprises)
  end
  local answer, doubt = answerOf(self, finding)
  local played = fewest > 1 and (", %d play-outs"):format(fewest) or ""
  return answer, ("%s %s%s."):format(doubt, termsOf(self), played)
end

return compared
