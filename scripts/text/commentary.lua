-- The game in a curler's words, for the window and the terminal alike. It reads the rules' verdicts.
local deeds = require("curling.deeds")
local fit = require("hogline.fit")
local ices = require("match.ices")
local players = require("players")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local timing = require("hogline.timing")
local words = require("text.words")

local commentary = {}

local EXITS = {
  side = "goes out at the side",
  back = "goes through the back",
  hog = "is hogged",
  foul = "is a foul",
}
local ACTIONS = {
  forfeit = "Forfeits this stone",
  concede = "Concedes",
  notCharted = "Not charted",
  stopLevel = "The teams stop level",
}

---@param match Match
---@param team hogline.Team
---@return boolean
local function isYou(match, team)
  return match.players[team].name == "You" and players.isLocal(match.players[team])
end

---"You lie" or "Rival lies".
---@param match Match
---@param team hogline.Team
---@param verb string
---@return string
function commentary.does(match, team, verb)
  if isYou(match, team) then return "You " .. verb end
  return match.players[team].name .. " " .. (verb == "have" and "has" or verb .. "s")
end

---@param match Match
---@param team hogline.Team
---@return string
function commentary.whose(match, team)
  return isYou(match, team) and "Your" or match.players[team].name .. "’s"
end

---@param play Play
---@return string? words if it threw no stone
function commentary.action(play)
  if play.fault then return "Forfeits the game" end
  if play.choice and play.action ~= "forfeit" then return play.choice.said or play.choice.label end
  return ACTIONS[play.action]
end

---@param play Play of a chart
---@return string what was noted of it, such as "Draw, in-turn, 3 of 4"
function commentary.charted(play)
  if play.action ~= "throw" then return assert(commentary.action(play)) end
  local parts = {}
  if play.call and play.call:find("%S") then table.insert(parts, play.call) end
  if play.turn then table.insert(parts, play.turn .. "-turn") end
  if play.grade then table.insert(parts, ("%d of 4"):format(play.grade)) end
  if not parts[1] then return play.after and "No call noted" or "Not seen" end
  return strings.capitalised(table.concat(parts, ", "))
end

---@param match Match
---@return string
function commentary.endTitle(match)
  if state.inLastStoneDraw(match) then return "Last-stone draw" end
  if state.scenario(match).lastStone then return state.scenario(match).name end
  if match.endNumber > match.ends then return "Extra end" end
  return ("End %d of %d"):format(match.endNumber, match.ends)
end

---@param match Match
---@param points hogline.Points
---@param verb string
---@return string? text such as "Rival lies 2", unless there are no points
---@return hogline.Team? the only one that has any
local function counted(match, points, verb)
  local team = points.yellow > points.red and "yellow" or "red"
  local other, text = state.OTHER[team], commentary.does(match, team, verb) .. " " .. points[team]
  if points[other] == 0 then
    return points[team] > 0 and text or nil, points[team] > 0 and team or nil
  end
  return ("%s, %s %d"):format(
    text,
    isYou(match, other) and "you" or match.players[other].name,
    points[other]
  )
end

---@param match Match
---@return string? words nil when nothing counts
---@return hogline.Team?
function commentary.lying(match)
  local lie = match.verdict and match.verdict.lie
  if lie then return counted(match, lie, "lie") end
end

---@param moment Moment of a chart
---@return string? how a throw left the house, unless the end's score is about to say so
function commentary.left(moment)
  local play = moment.play
  if play.action ~= "throw" or play.verdict.points then return nil end
  if moment.after.isUnseen then return "The stones were not charted" end
  return commentary.lying(moment.after) or "Nobody counts"
end

---Who is to throw, and how the game stands for them.
---@param match Match
---@return string
function commentary.standing(match)
  local team = state.thrower(match)
  local lead, left =
    match.score[team] - match.score[state.OTHER[team]], state.stonesLeft(match, team)
  return ("%s to throw, with %s and %s. %s, %s."):format(
    match.players[team].name,
    left == 1 and "one stone left" or left .. " stones left",
    team == match.hammer and "the hammer" or "no hammer",
    commentary.endTitle(match),
    lead == 0 and "tied" or ("%d %s"):format(math.abs(lead), lead > 0 and "up" or "down")
  )
end

---Why the thrown stone left play, if it did.
---@param report hogline.Report
---@return hogline.Removal?
function commentary.exit(report)
  for _, event in ipairs(report.events) do
    if event.type == "removed" and event.id == report.id then return event.reason end
  end
end

---@param stone hogline.Stone as it lay before
---@param report hogline.Report
---@param after? hogline.Stone[]
---@return boolean
local function isTakenOut(stone, report, after)
  if after then return deeds.isRemoved(stone, tables.find(after, "id", stone.id)) end
  for _, event in ipairs(report.events) do
    if event.type == "removed" and event.id == stone.id then return true end
  end
  return false
end

---What a shot did, as in "takes out 1 yellow and stops in the four-foot".
---@param before hogline.Stone[]
---@param report hogline.Report
---@param dialect? Dialect
---@param after? hogline.Stone[] with which a stone that is pushed out of the house is taken out, as in a goal
---@return string
function commentary.outcome(before, report, dialect, after)
  if report.foul then return "puts a protected stone out of play, so the stones go back" end
  local lost, taken, exit = { red = 0, yellow = 0 }, {}, commentary.exit(report)
  for _, stone in ipairs(before) do
    if isTakenOut(stone, report, after) then lost[stone.team] = lost[stone.team] + 1 end
  end
  for _, team in ipairs(state.TEAMS) do
    if lost[team] > 0 then taken[#taken + 1] = lost[team] .. " " .. team end
  end
  local hit = tables.find(report.events, "type", "hit")
  local finish = exit and hit and exit ~= "hog" and "rolls out"
    or EXITS[exit]
    or "stops " .. words.lying(report.stop, dialect)
  if #taken > 0 then
    return ("takes out %s, and %s"):format(table.concat(taken, " and "), finish)
  end
  if not hit then return finish end
  -- Beside a shot's name, a "tap" would be a second one.
  return (dialect and "moves a stone, and " or "taps a stone, and ") .. finish
end

---What a shot did, and what the rules made of it.
---@param moment Moment
---@param report hogline.Report
---@param dialect? Dialect
---@return string
function commentary.verdict(moment, report, dialect)
  local draws = state.inLastStoneDraw(moment.before) and moment.after.draws[moment.play.team]
  -- With no dialect, a record is told in the words of the first release.
  local after = dialect and moment.play.after
  local outcome = moment.play.verdict.foul
    or commentary.outcome(moment.before.stones, report, dialect, after)
  if not draws then return outcome end
  local isMiss = dialect and draws[#draws] == state.MISSED_DRAW
  if isMiss and moment.before.stonesPerTeam == 1 then return outcome .. ", and misses the rings" end
  return outcome
    .. (isMiss and ": a miss, which counts " or ", and counts ")
    .. words.measure(draws[#draws], dialect or {})
end

---@param moment Moment of a throw
---@return string? words if the mode times its shots, and this one crossed both hog lines
function commentary.split(moment)
  if not (moment.play.mode.hogToHog or moment.before.conditions) then return nil end
  local _, report = state.simulate(moment.before, moment.play.shot, timing.PATH_STEP)
  local seconds = timing.hogToHog(report)
  return seconds and ("%.1f s hog to hog"):format(seconds)
end

local readings = setmetatable({}, { __mode = "k" })

---@param match Match
---@param dialect? Dialect
---@return string? what the stopwatch has made of the ice so far, if it has to be read
function commentary.reading(match, dialect)
  local knobs = match.conditions and state.knobs(match)
  if not knobs then return nil end
  readings[knobs] = readings[knobs] or { fit.measure(ices.build(knobs)) }
  local seconds, curl = readings[knobs][1], readings[knobs][2]
  if not (seconds and curl) then return nil end
  local length = words.length(curl, dialect or { units = "feet" })
  return ("The ice reads %.1f s hog to hog, with %s of curl."):format(seconds, length)
end

---@param match Match whose last-stone draw is over
---@param winner hogline.Team
---@param dialect Dialect
---@return string
local function whyHammer(match, winner, dialect)
  local missed = 0
  for _, team in ipairs(state.TEAMS) do
    for _, metres in ipairs(match.draws[team]) do
      if metres == state.MISSED_DRAW then missed = missed + 1 end
    end
  end
  if missed == 2 * match.stonesPerTeam then
    return "Every draw missed the rings, so the toss decides."
  end
  local own = state.drawTotal(match, winner)
  local other = state.drawTotal(match, state.OTHER[winner])
  if own == other then return "The draws tie, so the toss decides." end
  local isSingle = match.stonesPerTeam == 1
  local why = (isSingle and "The draw is " or "Two draws add up to ")
    .. words.measure(own, dialect)
    .. " from the tee"
  if isSingle and missed > 0 then return why .. ", and the other missed the rings." end
  why = ("%s, against %s."):format(why, words.measure(other, dialect))
  if missed == 0 then return why end
  return ("%s %s missed the rings, and a miss counts as %s."):format(
    why,
    strings.capitalised(words.count(missed)),
    words.measure(state.MISSED_DRAW, dialect)
  )
end

---@param match Match with an end, or the last-stone draw, just finished
---@param dialect? Dialect
---@return string headline
---@return string why
---@return hogline.Team? that came out of it best
function commentary.endResult(match, dialect)
  local verdict = assert(match.verdict)
  if state.inLastStoneDraw(match) then
    return commentary.does(match, verdict.hammer, "win") .. " the hammer",
      whyHammer(match, verdict.hammer, dialect or {}),
      verdict.hammer
  end
  local text, team =
    counted(match, verdict.points, verdict.points[match.hammer] > 0 and "score" or "steal")
  return text or "Blank end", verdict.why or "", team
end

---@param match Match that is over
---@return string
function commentary.gameResult(match)
  local winner, score = match.winner, match.score
  if not winner then return ("Drawn %d–%d"):format(score.red, score.yellow) end
  local wins, own, other =
    commentary.does(match, winner, "win"), score[winner], score[state.OTHER[winner]]
  return own > other and ("%s %d–%d"):format(wins, own, other) or wins
end

---Who played, and how far they got.
---@param match Match
---@return string
function commentary.summary(match)
  local names, score = match.players, match.score
  local line = ("%s %d–%d %s"):format(names.red.name, score.red, score.yellow, names.yellow.name)
  if match.title then line = match.title .. ": " .. line end
  if match.state == "over" then return line end
  if match.isChart and match.state == "scored" then
    return line .. ", after end " .. match.endNumber
  end
  return line
    .. (match.endNumber == 0 and ", in the last-stone draw" or ", in end " .. match.endNumber)
end

---@param match Match that is over
---@return string? why it stopped before its last end was scored
function commentary.earlyFinish(match)
  local loser = state.OTHER[match.winner or "red"]
  if match.finish == "conceded" then return commentary.does(match, loser, "concede") .. "." end
  if match.finish == "forfeited" then
    return ("%s: it %s."):format(
      commentary.does(match, loser, "forfeit"),
      match.plays[#match.plays].fault
    )
  end
  if match.finish == "played" then return nil end
  return match.winner and commentary.does(match, loser, "have") .. " too few stones left to tie."
    or "The rules stop the game."
end

---A cell of the line score. An end that was never finished shows X.
---@param match Match
---@param number integer
---@param team hogline.Team
---@return string? cell nil for an end still to come
function commentary.endCell(match, number, team)
  local result = match.results[number]
  return result and tostring(result[team])
    or match.state == "over" and number >= match.endNumber and "X"
    or nil
end

---How many ends the line score has.
---@param match Match
---@return integer
function commentary.endCount(match)
  return state.scenario(match).lastStone and 1 or math.max(match.ends, match.endNumber)
end

---An amount of sweeping, with its unit.
---@param knobs hogline.Knobs
---@param amount number
---@param dialect? Dialect
---@return string
function commentary.sweeping(knobs, amount, dialect)
  if knobs.sweepUnit == "seconds" then return ("%.1f s"):format(amount) end
  return dialect and dialect.units == "feet" and words.length(amount, dialect)
    or ("%.1f m"):format(amount)
end

return commentary
