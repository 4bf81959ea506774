-- Mixed doubles. Each end starts with a stone of each team in place, and its first three stones may
-- put none out of play. A blank costs the hammer.
---@type hogline.Rules
local doubles = {}

local OTHER = { red = "yellow", yellow = "red" }
local PROTECTED_STONES = 3
-- Metres before the tee, unless the mode has a `placedGuard`: midway between the house and the hog line.
local MIDWAY = 3.97

-- In the middle, the house stone's back edge is on the back of the four-foot. In a power play it is on
-- the tee line, at the edge of the eight-foot, and the guard moves out to cover it.
local MIDDLE = { x = 0.465, y = 0, guardY = 0 }
local LEFT = { x = -0.145, y = 1.219, guardY = 1.07 }
local RIGHT = { x = -0.145, y = -1.219, guardY = -1.07 }

---The team whose stone is in the house has the hammer.
---@param match hogline.Match
---@param choice hogline.Choice
---@param hammer hogline.Team
---@param place { x: number, y: number, guardY: number }
---@return hogline.Choice
local function placed(match, choice, hammer, place)
  choice.hammer = hammer
  choice.stones = {
    { x = place.x, y = place.y, team = hammer },
    { x = -(match.mode.placedGuard or MIDWAY), y = place.guardY, team = OTHER[hammer] },
  }
  return choice
end

---Each team has one power play in a game, and none in an extra end.
---@param match hogline.Match
---@param team hogline.Team
---@return boolean
local function hasPowerPlay(match, team)
  for _, decision in ipairs(match.decisions) do
    if decision.team == team and decision.choice:find("^powerPlay") then return false end
  end
  return match.endNumber <= match.ends
end

---The team that would have the hammer chooses which stone is its own.
function doubles.setUpEnd(match)
  local team = match.hammer
  local choices = {
    placed(
      match,
      { name = "house", label = "Take the hammer", said = "Takes the hammer" },
      team,
      MIDDLE
    ),
    placed(
      match,
      { name = "guard", label = "Throw first", said = "Chooses to throw first" },
      OTHER[team],
      MIDDLE
    ),
  }
  local text = "The stone in the house comes with the hammer, and the guard with the first throw."
  if hasPowerPlay(match, team) then
    local said = "Uses the power play"
    choices[3] =
      placed(match, { name = "powerPlayLeft", label = "Power play, left", said = said }, team, LEFT)
    choices[4] = placed(
      match,
      { name = "powerPlayRight", label = "Power play, right", said = said },
      team,
      RIGHT
    )
    text = text .. " Your one power play moves both aside, to open the middle."
  end
  return { team = team, title = "Placing the stones", text = text, choices = choices }
end

---Every stone in play is protected, of either team, until three have been thrown.
function doubles.shotOptions(match)
  if match.shotNumber > PROTECTED_STONES then return {} end
  local ids = {}
  for i, stone in ipairs(match.stones) do
    ids[i] = stone.id
  end
  return { protect = ids }, "Ringed stones are protected. You may move one, but not remove it."
end

function doubles.afterShot(_, after, report)
  if not report.foul then return after end
  return after,
    "Early takeout. An end’s first three stones may put no stone out of play.",
    "puts a protected stone out of play, so the stones go back"
end

---The team that did not score chooses next. After a blank, it is the team that threw first.
function doubles.nextHammer(match)
  local first = OTHER[match.hammer]
  return match.results[match.endNumber][first] > 0 and match.hammer or first
end

return doubles
