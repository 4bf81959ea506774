-- Who throws which stone. A team's players share its stones of an end, in order.
local rotation = {}

rotation.POSITIONS = { "lead", "second", "third", "skip" }

---@param shotNumber integer in the end, counting both teams
---@param stonesPerTeam integer
---@return integer the thrower's place in `rotation.POSITIONS`
function rotation.place(shotNumber, stonesPerTeam)
  local thrown = (shotNumber + 1) // 2
  return math.ceil(#rotation.POSITIONS * thrown / stonesPerTeam)
end

return rotation
