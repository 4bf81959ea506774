-- A game in words, for the terminal.
local commentary = require("text.commentary")
local grading = require("match.grading")
local history = require("match.history")
local marks = require("text.marks")
local shooting = require("text.shooting")
local state = require("match.state")
local strings = require("base.strings")
local throwers = require("text.throwers")

local transcript = {}

---@param match Match
---@return integer
local function nameWidth(match)
  return math.max(
    strings.columns(match.players.red.name),
    strings.columns(match.players.yellow.name)
  )
end

---@param match Match
---@return integer of a team's name with its thrower's
local function throwerWidth(match)
  local widest = nameWidth(match)
  for _, player in pairs(match.players) do
    for _, member in ipairs(player.lineup or {}) do
      widest = math.max(widest, strings.columns(throwers.joined(player.name, member.name)))
    end
  end
  return widest
end

---@param moment Moment
---@param report? hogline.Report
---@param dialect? Dialect
---@return string
local function playInWords(moment, report, dialect)
  local play, parts, lying = moment.play, {}, commentary.lying(moment.after)
  if moment.before.isChart then
    local outcome = commentary.left(moment)
    return commentary.charted(play) .. "." .. (outcome and " " .. outcome .. "." or "")
  end
  if not report then return commentary.action(play) .. "." end
  local marked = dialect and grading.mark(moment, report)
  parts[#parts + 1] = commentary.split(moment)
  parts[#parts + 1] = report.swept > 0
      and "swept " .. commentary.sweeping(state.knobs(moment.before), report.swept, dialect)
    or nil
  parts[#parts + 1] = commentary.verdict(moment, report, dialect)
  -- A foul has been told already, and its sentence is only the rule.
  local says = not play.verdict.foul and play.verdict.says
  local text = ("%s: %s."):format(play.call or "Throws", table.concat(parts, ", "))
  text = text .. (says and " " .. says or "") .. (lying and " " .. lying .. "." or "")
  if not (marked and dialect) then return text end
  local indent = (" "):rep(7 + throwerWidth(moment.before))
  return text .. "\n" .. indent .. marks.sentence(marks.account(moment, marked, dialect))
end

---@param moment Moment
---@param report? hogline.Report if a stone was thrown
---@param dialect? Dialect in which to tell each call, and its grade
function transcript.play(moment, report, dialect)
  local play, before, after = moment.play, moment.before, moment.after
  if state.inLastStoneDraw(before) and play.shotNumber == 1 then print("\nLast-stone draw.") end
  if play.opening then
    local team, asked, reading =
      state.actor(before), play.opening.question, commentary.reading(before, dialect)
    local hammer = asked and commentary.does(before, team, "choose")
      or commentary.does(before, before.hammer, "have") .. " the hammer"
    print(
      ("\n%s. %s.%s%s"):format(
        commentary.endTitle(before),
        hammer,
        play.opening.says and " " .. play.opening.says or "",
        reading and " " .. reading or ""
      )
    )
  end
  local isChoice = play.choice and play.action ~= "forfeit"
  local name = play.action == "throw" and throwers.withTeam(before)
    or before.players[play.team].name
  local isGap = play.action == "notCharted"
  if isGap then name = "" end
  print(
    ("%3s  %s  %s"):format(
      (isChoice or isGap) and "" or play.shotNumber,
      strings.padded(name, throwerWidth(before)),
      playInWords(moment, report, dialect)
    )
  )
  if after.state == "scored" or play.verdict.points then
    local headline, why = commentary.endResult(after, dialect)
    print(headline .. "." .. (why ~= "" and " " .. why or ""))
  end
  io.stdout:flush()
end

---@param match Match
function transcript.lineScore(match)
  if not match.isChart then shooting.print(match) end
  local function row(label, cell, total)
    local cells = {}
    for number = 1, commentary.endCount(match) do
      cells[number] = (" %2s"):format(cell(number))
    end
    print(
      ("%s%s%7s"):format(strings.padded(label, nameWidth(match) + 2), table.concat(cells), total)
    )
  end
  print()
  row("End", tostring, "Total")
  for _, team in ipairs(state.TEAMS) do
    local label = match.players[team].name
      .. (team == (match.results[1] or match).hammer and " *" or "")
    row(
      label,
      function(number) return commentary.endCell(match, number, team) end,
      match.score[team]
    )
  end
  local early = commentary.earlyFinish(match)
  print(
    ("\n%s%s. (* had the first hammer)"):format(
      early and early .. " " or "",
      commentary.gameResult(match)
    )
  )
end

---@param match Match
---@param dialect? Dialect
function transcript.ofRecord(match, dialect)
  for _, moment in ipairs(history.moments(match)) do
    local shot = moment.play.shot
    transcript.play(moment, shot and select(2, state.simulate(moment.before, shot)), dialect)
  end
  if match.state == "over" then return transcript.lineScore(match) end
  if match.isChart then print(("\nThe chart stops here: %s."):format(commentary.summary(match))) end
end

return transcript
