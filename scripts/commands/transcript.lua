-- A game in words, for the terminal.
local commentary = require("text.commentary")
local history = require("match.history")
local hogline = require("hogline")
local rules = require("match.state")

local transcript = {}

---@param text string
---@param width integer characters
---@return string
local function padded(text, width) return text .. (" "):rep(width - (utf8.len(text) or #text)) end

---@param match Match
---@return integer
local function nameWidth(match) return math.max(#match.players.red.name, #match.players.yellow.name) end

---@param match Match
---@param played Played
---@return string
local function turnInWords(match, played)
  local report, play = played.report, played.play
  if not (report and play.shot) then return commentary.ACTIONS[play.action] .. "." end
  local parts = {}
  parts[#parts + 1] =
    commentary.split(match.mode, rules.ice(match), played.before, play.shot, report)
  parts[#parts + 1] = report.swept > 0
      and "swept " .. commentary.sweeping(match.knobs, report.swept)
    or nil
  parts[#parts + 1] = commentary.verdict(match, played.before, play.shot, report)
  local lying = match.state ~= "deciding" and commentary.lying(match, match.stones)
  return ("%s: %s.%s"):format(
    play.call or "Throws",
    table.concat(parts, ", "),
    lying and " " .. lying .. "." or ""
  )
end

---@param match Match
---@param played Played
function transcript.play(match, played)
  local play = played.play
  local deciding = play.action == "letStand" or play.action == "putBack"
  if not deciding and (play.shotNumber == 1 or rules.scenario(match).lastStone) then
    local hammer = rules.inLastStoneDraw(match) and ""
      or " " .. commentary.does(match, match.hammer, "have") .. " the hammer."
    print(("\n%s.%s"):format(commentary.endTitle(match), hammer))
  end
  local name = padded(match.players[play.team].name, nameWidth(match))
  print(
    ("%3s  %s  %s"):format(deciding and "" or play.shotNumber, name, turnInWords(match, played))
  )
  if match.state == "scored" or match.results[match.endNumber] then
    print(("%s. %s"):format(commentary.endResult(match)))
  end
  io.stdout:flush()
end

---@param match Match
function transcript.lineScore(match)
  local function row(label, cell, total)
    local cells = {}
    for number = 1, commentary.endCount(match) do
      cells[number] = ("%3s"):format(cell(number))
    end
    print(("%s%s%7s"):format(padded(label, nameWidth(match) + 2), table.concat(cells), total))
  end
  print()
  row("End", tostring, "Total")
  for _, team in ipairs(rules.TEAMS) do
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
    local play, before = moment.play, moment.before
    transcript.play(moment.after, {
      play = play,
      before = before.stones,
      report = play.shot
        and select(2, hogline.simulateShot(before.stones, play.shot, rules.shotOptions(before))),
    })
  end
  if match.state == "over" then transcript.lineScore(match) end
end

return transcript
