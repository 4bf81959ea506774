-- Checks a recorded game against the engine.
local history = require("match.history")
local numbers = require("base.numbers")
local state = require("match.state")
local tables = require("base.tables")

local verify = {}

---@param kept hogline.Stone[]
---@param after hogline.Stone[]
---@param tolerance number metres
---@return string?
local function difference(kept, after, tolerance)
  local function named(stone) return ("the %s stone with id %d "):format(stone.team, stone.id) end
  for _, was in ipairs(kept) do
    local stone = tables.find(after, "id", was.id)
    if not stone or stone.team ~= was.team then
      return named(was) .. "is in the record, but is not in play"
    end
    local gap = numbers.distance(stone, was)
    if gap > tolerance then
      local where = "stops at (%.4f, %.4f), %.3g mm from where the record has it"
      return named(was) .. where:format(stone.x, stone.y, 1000 * gap)
    end
  end
  for _, stone in ipairs(after) do
    if not tables.find(kept, "id", stone.id) then
      return named(stone) .. "stays in play, but is not in the record"
    end
  end
end

---Throws every stone again, each from the recorded position.
---@param match Match
---@param tolerance number metres
---@return string? the first difference
function verify.match(match, tolerance)
  for _, moment in ipairs(history.moments(match)) do
    local play = moment.play
    local found = play.shot
      and difference(play.after, state.simulate(moment.before, play.shot), tolerance)
    if found then return ("end %d, stone %d: %s"):format(play.endNumber, play.shotNumber, found) end
  end
end

return verify
