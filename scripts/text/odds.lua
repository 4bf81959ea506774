-- The scoreboard table from red's side, in words, for the window and the terminal alike.
local strings = require("base.strings")

local odds = {}

---@class OddsPlace
---@field hasHammer boolean
---@field lead integer red's
---@field endsLeft integer

---@param answer OddsAnswer
---@param place OddsPlace
---@return OddsCell? unless no game comes to that
---@return number? chance red's
function odds.find(answer, place)
  local hammer = place.hasHammer and "red" or "yellow"
  local lead = place.hasHammer and place.lead or -place.lead
  for _, cell in ipairs(answer.cells) do
    if cell.endsLeft == place.endsLeft and cell.lead == lead and cell.hammer == hammer then
      return cell, place.hasHammer and cell.chances.win or 1 - cell.chances.win
    end
  end
end

---@param lead integer
---@return string to head a column
function odds.lead(lead) return lead == 0 and "Tied" or ("%+d"):format(lead) end

---@param place OddsPlace
---@return string such as "2 down with the hammer, 3 ends left"
function odds.place(place)
  local score = ("%d %s"):format(math.abs(place.lead), place.lead > 0 and "up" or "down")
  return ("%s %s the hammer, %s"):format(
    place.lead == 0 and "Tied" or score,
    place.hasHammer and "with" or "without",
    place.endsLeft == 1 and "last end" or place.endsLeft .. " ends left"
  )
end

---@param question OddsQuestion
---@param team hogline.Team
---@return string
local function nameOf(question, team)
  local player = question.teams[team]
  return player and player.lineup and player.name or strings.capitalised(team)
end

---@param question OddsQuestion
---@return string such as "Regulation, 8 ends, at league level"
function odds.title(question)
  local terms = question.terms
  local title = ("%s, %d %s, at %s level"):format(
    terms.mode.title or terms.modeFile.name,
    question.ends,
    question.ends == 1 and "end" or "ends",
    (terms.level.title or terms.level.name):lower()
  )
  local red = nameOf(question, "red")
  local yellow = nameOf(question, "yellow")
  if red == "Red" and yellow == "Yellow" then return title end
  return ("%s against %s. %s"):format(red, yellow, title)
end

local POWER_PLAYS = {
  none = "The table has both power plays spent",
  both = "Both teams still have their power play",
  red = "Only your team still has its power play",
  yellow = "Only the other team still has its power play",
}

---@param question OddsQuestion
---@param answer OddsAnswer
---@return string[] what the figures rest on
function odds.notes(question, answer)
  local notes = { "Both teams call and sweep as the champion does." }
  if answer.isOfField then
    table.insert(
      notes,
      "Teams of one level differ, and the better one is likelier to lead and to win the first hammer."
        .. " The table allows for that, and a review’s graph, which is of equal teams, does not."
        .. " A choice is weighed for the same teams either way, so its figures are not quite the next row’s."
    )
  end
  if answer.hasPowerPlays then
    local review = question.powerPlays == "none" and ", as a review’s graph has."
      or ", which a review’s graph does not count."
    table.insert(notes, POWER_PLAYS[question.powerPlays] .. review)
  end
  return notes
end

return odds
