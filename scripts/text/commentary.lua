-- The game in a curler's words, for the window and the terminal alike. It reads the rules' verdicts.
local fit = require("hogline.fit")
local hogline = require("hogline")
local ices = require("match.ices")
local state = require("match.state")
local tables = require("base.tables")
local timing = require("hogline.timing")

local SHEET, FOOT = hogline.SHEET, 0.3048

local commentary = {}

local RINGS = {
  { SHEET.buttonRadius, "on the button" },
  { SHEET.fourFootRadius, "in the four-foot" },
  { SHEET.eightFootRadius, "in the eight-foot" },
  { SHEET.houseRadius, "in the twelve-foot" },
}
local EXITS = {
  side = "goes out at the side",
  back = "goes through the back",
  hog = "is hogged",
  foul = "is a foul",
}
local ACTIONS = { forfeit = "Forfeits this stone", concede = "Concedes" }

---@param match Match
---@param team hogline.Team
---@return boolean
local function isYou(match, team)
  return match.players[team].name == "You" and match.players[team].kind == "person"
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
  return ACTIONS[play.action] or play.choice and (play.choice.said or play.choice.label)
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
---@return string? words such as "Rival lies 2", unless there are no points
---@return hogline.Team? the only one that has any
local function counted(match, points, verb)
  local team = points.yellow > points.red and "yellow" or "red"
  local other, words = state.OTHER[team], commentary.does(match, team, verb) .. " " .. points[team]
  if points[other] == 0 then
    return points[team] > 0 and words or nil, points[team] > 0 and team or nil
  end
  return ("%s, %s %d"):format(
    words,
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

---@param point hogline.Point
---@return string
local function place(point)
  for _, ring in ipairs(RINGS) do
    if hogline.distanceFromTee(point) <= ring[1] + SHEET.stoneRadius then return ring[2] end
  end
  if point.x > 0 then return "behind the tee line" end
  return math.abs(point.y) < 0.5 and "as a centre guard" or "as a corner guard"
end

---Why the thrown stone left play, if it did.
---@param report hogline.Report
---@return hogline.Removal?
function commentary.exit(report)
  for _, event in ipairs(report.events) do
    if event.type == "removed" and event.id == report.id then return event.reason end
  end
end

---What a shot did, as in "takes out 1 yellow and stops in the four-foot".
---@param before hogline.Stone[]
---@param report hogline.Report
---@return string
function commentary.outcome(before, report)
  if report.foul then return "puts a protected stone out of play, so the stones go back" end
  local lost, taken, exit = { red = 0, yellow = 0 }, {}, commentary.exit(report)
  for _, event in ipairs(report.events) do
    local stone = event.type == "removed" and tables.find(before, "id", event.id)
    if stone then lost[stone.team] = lost[stone.team] + 1 end
  end
  for _, team in ipairs(state.TEAMS) do
    if lost[team] > 0 then taken[#taken + 1] = lost[team] .. " " .. team end
  end
  local hit = tables.find(report.events, "type", "hit")
  local finish = exit and hit and exit ~= "hog" and "rolls out"
    or EXITS[exit]
    or "stops " .. place(report.stop)
  if #taken > 0 then
    return ("takes out %s, and %s"):format(table.concat(taken, " and "), finish)
  end
  return hit and "taps a stone, and " .. finish or finish
end

---@param metres number
---@return string
function commentary.centimetres(metres) return ("%.1f cm"):format(100 * metres) end

---What a shot did, and what the rules made of it.
---@param moment Moment
---@param report hogline.Report
---@return string
function commentary.verdict(moment, report)
  local draws = state.inLastStoneDraw(moment.before) and moment.after.draws[moment.play.team]
  return (moment.play.verdict.foul or commentary.outcome(moment.before.stones, report))
    .. (draws and ", and counts " .. commentary.centimetres(draws[#draws]) or "")
end

---@param moment Moment of a throw
---@return string? words if the mode times its shots, and this one crossed both hog lines
function commentary.split(moment)
  if not (moment.play.mode.hogToHog or moment.before.conditions) then return nil end
  local seconds = timing.hogToHog(
    select(2, state.simulate(moment.before, moment.play.shot, timing.PATH_STEP)).path
  )
  return seconds and ("%.1f s hog to hog"):format(seconds)
end

---@param moment Moment of a throw
---@param called hogline.Shot
---@return string how it left the hand, and what the brooms did about it
function commentary.release(moment, called)
  local thrown, ice = assert(moment.play.shot), state.ice(moment.before)
  local wide, heavy =
    (called.broom - thrown.broom) * called.turn, ice:runOut(thrown.speed) - ice:runOut(called.speed)
  local line = math.abs(wide) < 0.06 and "on the broom"
    or ("%.0f cm %s"):format(100 * math.abs(wide), wide > 0 and "wide" or "narrow")
  local weight = math.abs(heavy) < 0.1 and ""
    or (", and %.1f m %s"):format(math.abs(heavy), heavy > 0 and "heavy" or "light")
  local past = ice:runOut(thrown.speed) - ice.length
  local unswept = math.abs(past) > 5 and ""
    or (" Unswept, it had the weight to stop %.1f m %s the tee."):format(
      math.abs(past),
      past < 0 and "short of" or "past"
    )
  return ("Thrown %s%s.%s"):format(line, weight, unswept)
end

local readings = setmetatable({}, { __mode = "k" })

---@param match Match
---@return string? what the stopwatch has made of the ice so far, if it has to be read
function commentary.reading(match)
  local knobs = match.conditions and state.knobs(match)
  if not knobs then return nil end
  if readings[knobs] == nil then
    local seconds, curl = fit.measure(ices.build(knobs))
    local form = "The ice reads %.1f s hog to hog, with %.1f ft of curl."
    readings[knobs] = seconds and curl and form:format(seconds, curl / FOOT) or false
  end
  return readings[knobs] or nil
end

---@param match Match with an end, or the last-stone draw, just finished
---@return string headline
---@return string why
---@return hogline.Team? that came out of it best
function commentary.endResult(match)
  local verdict = assert(match.verdict)
  if state.inLastStoneDraw(match) then
    local own, other =
      state.drawTotal(match, verdict.hammer), state.drawTotal(match, state.OTHER[verdict.hammer])
    local why = match.stonesPerTeam == 1 and "The draw is %s from the tee, against %s."
      or "Two draws add up to %s from the tee, against %s."
    return commentary.does(match, verdict.hammer, "win") .. " the hammer",
      own == other and "The draws tie, so the toss decides." or why:format(
        commentary.centimetres(own),
        commentary.centimetres(other)
      ),
      verdict.hammer
  end
  local words, team =
    counted(match, verdict.points, verdict.points[match.hammer] > 0 and "score" or "steal")
  return words or "Blank end", verdict.why or "", team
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
  if match.state == "over" then return line end
  return line
    .. (match.endNumber == 0 and ", in the last-stone draw" or ", in end " .. match.endNumber)
end

---@param match Match that is over
---@return string? why it stopped before its last end was scored
function commentary.earlyFinish(match)
  local loser = state.OTHER[match.winner or "red"]
  if match.finish == "conceded" then return commentary.does(match, loser, "concede") .. "." end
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
---@return string
function commentary.sweeping(knobs, amount)
  return ("%.1f %s"):format(amount, knobs.sweepUnit == "seconds" and "s" or "m")
end

return commentary
