-- A game in words, for the terminal.
local commentary = require("text.commentary")
local history = require("match.history")
local state = require("match.state")
local strings = require("base.strings")

local transcript = {}

---@param match Match
---@return integer
local function nameWidth(match)
  return math.max(
    strings.columns(match.players.red.name),
    strings.columns(match.players.yellow.name)
  )
end

---@param moment Moment
---@param report? hogline.Report
---@return string
local function playInWords(moment, report)
  local play, parts, lying = moment.play, {}, commentary.lying(moment.after)
  if not report then return commentary.action(play) .. "." end
  parts[#parts + 1] = commentary.split(moment)
  parts[#parts + 1] = report.swept > 0
      and "swept " .. commentary.sweeping(state.knobs(moment.before), report.swept)
    or nil
  parts[#parts + 1] = commentary.verdict(moment, report)
  -- A foul has been told already, and its sentence is only the rule.
  local says = not play.verdict.foul and play.verdict.says
  local words = ("%s: %s."):format(play.call or "Throws", table.concat(parts, ", "))
  return words .. (says and " " .. says or "") .. (lying and " " .. lying .. "." or "")
end

---@param moment Moment
---@param report? hogline.Report if a stone was thrown
function transcript.play(moment, report)
  local play, before, after = moment.play, moment.before, moment.after
  if state.inLastStoneDraw(before) and play.shotNumber == 1 then print("\nLast-stone draw.") end
  if play.opening then
    local team, asked, reading =
      state.actor(before), play.opening.question, commentary.reading(before)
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
  local name = strings.padded(before.players[play.team].name, nameWidth(before))
  local isChoice = play.choice and play.action ~= "forfeit"
  print(
    ("%3s  %s  %s"):format(isChoice and "" or play.shotNumber, name, playInWords(moment, report))
  )
  if after.state == "scored" or play.verdict.points then
    local headline, why = commentary.endResult(after)
    print(headline .. "." .. (why ~= "" and " " .. why or ""))
  end
  io.stdout:flush()
end

---@param match Match
function transcript.lineScore(match)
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
function transcript.ofRecord(match)
  for _, moment in ipairs(history.moments(match)) do
    local shot = moment.play.shot
    transcript.play(moment, shot and select(2, state.simulate(moment.before, shot)))
  end
  if match.state == "over" then transcript.lineScore(match) end
end

return transcript
