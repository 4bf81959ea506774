-- The game in a curler's words, for the window and the terminal alike.
local hogline = require("hogline")
local rules = require("match.state")
local timing = require("match.timing")

local SHEET = hogline.SHEET

local commentary = {}

local RINGS = {
  { SHEET.buttonRadius, "on the button" },
  { SHEET.fourFootRadius, "in the four-foot" },
  { SHEET.eightFootRadius, "in the eight-foot" },
  { SHEET.houseRadius, "in the twelve-foot" },
}
local NUMBERS = { "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight" }
local EXITS = {
  side = "goes out at the side",
  back = "goes through the back",
  hog = "is hogged",
  foul = "is a foul",
}

-- The plays that throw no stone.
commentary.ACTIONS = {
  forfeit = "Forfeits this stone",
  concede = "Concedes",
  letStand = "Lets it stand",
  putBack = "Has the stones put back",
}

---"You lie" or "Rival lies".
---@param match Match
---@param team hogline.Team
---@param verb string
---@return string
function commentary.does(match, team, verb)
  local player = match.players[team]
  if player.name == "You" and not player.path then return "You " .. verb end
  return player.name .. " " .. (verb == "have" and "has" or verb .. "s")
end

---@param match Match
---@return string
function commentary.endTitle(match)
  if rules.inLastStoneDraw(match) then return "Last-stone draw" end
  if rules.scenario(match).lastStone then return rules.scenario(match).name end
  if match.endNumber > match.ends then return "Extra end" end
  return ("End %d of %d"):format(match.endNumber, match.ends)
end

---@param match Match
---@param stones hogline.Stone[]
---@return string? words nil when nothing counts
---@return hogline.Team?
function commentary.lying(match, stones)
  local team, points = hogline.scoreEnd(stones)
  return team and commentary.does(match, team, "lie") .. " " .. points, team
end

---Who is to throw, and how the game stands for them.
---@param match Match
---@return string
function commentary.standing(match)
  local team = rules.thrower(match)
  local lead, left =
    match.score[team] - match.score[rules.OTHER[team]], rules.stonesLeft(match, team)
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
function commentary.place(point)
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
  if report.foul then return "puts a protected guard out of play, so the stones go back" end
  local teams, lost, hit = {}, { red = 0, yellow = 0 }, false
  for i, stone in ipairs(before) do
    teams[stone.id or i] = stone.team
  end
  for _, event in ipairs(report.events) do
    local team = event.type == "removed" and teams[event.id]
    if team then lost[team] = lost[team] + 1 end
    hit = hit or event.type == "hit"
  end
  local taken = {}
  for _, team in ipairs(rules.TEAMS) do
    if lost[team] > 0 then taken[#taken + 1] = lost[team] .. " " .. team end
  end
  local exit = commentary.exit(report)
  local finish = exit and hit and exit ~= "hog" and "rolls out"
    or EXITS[exit]
    or "stops " .. commentary.place(report.stop)
  if #taken > 0 then
    return ("takes out %s, and %s"):format(table.concat(taken, " and "), finish)
  end
  return hit and "taps a stone, and " .. finish or finish
end

---@param metres number
---@return string
local function centimetres(metres) return ("%.1f cm"):format(100 * metres) end

---What a shot did, and what the rules made of it. Call it once the rules have taken the shot.
---@param match Match
---@param before hogline.Stone[]
---@param thrown hogline.Shot
---@param report hogline.Report
---@return string
function commentary.verdict(match, before, thrown, report)
  if match.state == "deciding" then return "ticks a centre guard, against the no-tick rule" end
  local draws = rules.inLastStoneDraw(match) and match.draws[thrown.team]
  return commentary.outcome(before, report)
    .. (draws and ", and counts " .. centimetres(draws[#draws]) or "")
end

---@param mode Mode
---@param ice hogline.Ice
---@param before hogline.Stone[]
---@param thrown hogline.Shot
---@param report hogline.Report
---@return string? words if the mode times its shots, and this one crossed both hog lines
function commentary.split(mode, ice, before, thrown, report)
  if not mode.hogToHog then return nil end
  local again = {
    team = thrown.team,
    speed = thrown.speed,
    broom = thrown.broom,
    turn = thrown.turn,
    sweep = report.sweep,
  }
  local seconds = timing.hogToHog(
    select(2, hogline.simulateShot(before, again, { ice = ice, path = timing.PATH_STEP })).path
  )
  return seconds and ("%.1f s hog to hog"):format(seconds)
end

---@param match Match
---@return string headline
---@return string why
local function drawResult(match)
  local winner = rules.nextHammer(match)
  local own, other = rules.drawTotal(match, winner), rules.drawTotal(match, rules.OTHER[winner])
  local why = ("Two draws add up to %s from the tee, against %s."):format(
    centimetres(own),
    centimetres(other)
  )
  return commentary.does(match, winner, "win") .. " the hammer",
    own == other and "The draws tie, so the toss decides." or why
end

---@param match Match with an end just scored
---@return string headline
---@return string why
function commentary.endResult(match)
  if rules.inLastStoneDraw(match) then return drawResult(match) end
  local team, points = hogline.scoreEnd(match.stones)
  local inHouse = hogline.shotOrder(match.stones)
  if not team then
    return "Blank end",
      #inHouse == 0 and "No stone is in the house." or "The two closest stones are tied."
  end
  local headline = commentary.does(match, team, team == match.hammer and "score" or "steal")
    .. " "
    .. points
  local stones = points == 1 and ("One %s stone is"):format(team)
    or ("%s %s stones are"):format(NUMBERS[points] or points, team)
  if #inHouse == points then
    return headline, ("%s in the house, and no %s."):format(stones, rules.OTHER[team])
  end
  return headline, ("%s closer to the tee than any %s."):format(stones, rules.OTHER[team])
end

---@param match Match that is over
---@return string
function commentary.gameResult(match)
  local winner, score = match.winner, match.score
  if not winner then return ("Drawn %d–%d"):format(score.red, score.yellow) end
  if score[winner] <= score[rules.OTHER[winner]] then
    return commentary.does(match, winner, "win")
  end
  return ("%s %d–%d"):format(
    commentary.does(match, winner, "win"),
    score[winner],
    score[rules.OTHER[winner]]
  )
end

---Who played, and how far they got.
---@param match Match
---@return string
function commentary.summary(match)
  local players, score = match.players, match.score
  local line = ("%s %d–%d %s"):format(
    players.red.name,
    score.red,
    score.yellow,
    players.yellow.name
  )
  return match.state == "over" and line
    or ("%s, in %s"):format(
      line,
      match.endNumber == 0 and "the last-stone draw" or "end " .. match.endNumber
    )
end

---@param match Match that is over
---@return string? why it stopped before its last end was scored
function commentary.earlyFinish(match)
  if match.finish == "played" then return nil end
  local loser = rules.OTHER[match.winner]
  if match.finish == "conceded" then return commentary.does(match, loser, "concede") .. "." end
  return commentary.does(match, loser, "have") .. " too few stones left to tie."
end

---A cell of the line score. An end that was never finished shows X.
---@param match Match
---@param number integer
---@param team hogline.Team
---@return string? cell nil for an end still to come
function commentary.endCell(match, number, team)
  local result = match.results[number]
  return result and tostring(result[team]) or match.state == "over" and "X" or nil
end

---How many ends the line score has.
---@param match Match
---@return integer
function commentary.endCount(match)
  return rules.scenario(match).lastStone and 1 or math.max(match.ends, match.endNumber)
end

---An amount of sweeping, with its unit.
---@param knobs hogline.Knobs
---@param amount number
---@return string
function commentary.sweeping(knobs, amount)
  return ("%.1f %s"):format(amount, knobs.sweepUnit == "seconds" and "s" or "m")
end

return commentary
