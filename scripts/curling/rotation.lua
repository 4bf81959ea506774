-- Who throws which stone. A team's players share its stones of an end, in order.
local rotation = {}

rotation.POSITIONS = { "lead", "second", "third", "skip" }

local DOUBLES_STONES = 5
local DOUBLES = { "first and last", "middle three" }

---Those who throw first take any stones that are over, as three players do by the rules. Where there
---are too few stones to go round, the last player still has the last.
---@param stone integer of the team's in this end, from 1
---@param stones integer that the team has
---@param players integer
---@return integer the thrower's place in the line-up
function rotation.player(stone, stones, players)
  -- The rules of doubles give one player the first stone and the last.
  if players == 2 and stones == DOUBLES_STONES then
    return (stone == 1 or stone == stones) and 1 or 2
  end
  if stones < players then return math.ceil(players * stone / stones) end
  return (stone - 1) * players // stones + 1
end

---@param shotNumber integer in the end, counting both teams
---@param stonesPerTeam integer
---@param players? integer four, if left out
---@return integer the thrower's place in the line-up
function rotation.place(shotNumber, stonesPerTeam, players)
  local stone = math.min((shotNumber + 1) // 2, stonesPerTeam)
  return rotation.player(stone, stonesPerTeam, players or #rotation.POSITIONS)
end

---@param shotNumber integer in the end, counting both teams
---@param stonesPerTeam integer
---@return string who throws it in a real team, whose names are not known
function rotation.title(shotNumber, stonesPerTeam)
  local titles = stonesPerTeam == DOUBLES_STONES and DOUBLES or rotation.POSITIONS
  return titles[rotation.place(shotNumber, stonesPerTeam, #titles)]
end

return rotation
