-- Checks a recorded game against the engine.
local SHEET = require("hogline").SHEET
local history = require("match.history")
local numbers = require("base.numbers")
local state = require("match.state")
local tables = require("base.tables")

local verify = {}

-- Another simulator drifts from ours. Metres, for a stone that hits nothing, and one that does.
local DRIFT, DRIFT_IN_HIT = 0.02, 0.04
-- A chain of hits magnifies that. Throws that are this far off, in speed and broom, show by how much.
local NUDGE = { speed = 0.0003, broom = 0.004 }

---@param kept hogline.Stone[]
---@param after hogline.Stone[]
---@param allowed fun(id: integer): number metres, which is infinite if it might as well have left play
---@return string?
local function difference(kept, after, allowed)
  local function named(stone) return ("the %s stone with id %d "):format(stone.team, stone.id) end
  for _, was in ipairs(kept) do
    local stone = tables.find(after, "id", was.id)
    local gap = stone and stone.team == was.team and numbers.distance(stone, was) or math.huge
    if gap > allowed(was.id) then
      if not stone or gap == math.huge then
        return named(was) .. "is in the record, but is not in play"
      end
      local where = "stops at (%.4f, %.4f), %.3g mm from where the record has it"
      return named(was) .. where:format(stone.x, stone.y, 1000 * gap)
    end
  end
  for _, stone in ipairs(after) do
    if not tables.find(kept, "id", stone.id) and allowed(stone.id) < math.huge then
      return named(stone) .. "stays in play, but is not in the record"
    end
  end
end

---@param moment Moment
---@param after hogline.Stone[]
---@param report hogline.Report
---@return fun(id: integer): number metres that another simulator could have left this stone from ours
local function drift(moment, after, report)
  local shot, houses = assert(moment.play.shot), {}
  for _, signs in ipairs({ { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }) do
    houses[#houses + 1] = state.simulate(
      moment.before,
      tables.copy(shot, {
        speed = numbers.clamp(shot.speed + signs[1] * NUDGE.speed, 0, SHEET.topSpeed),
        broom = numbers.clamp(
          shot.broom + signs[2] * NUDGE.broom,
          -SHEET.widestBroom,
          SHEET.widestBroom
        ),
      })
    )
  end
  return function(id)
    local ours, most = tables.find(after, "id", id), 0
    for _, house in ipairs(houses) do
      local other = tables.find(house, "id", id)
      most = math.max(
        most,
        ours and other and numbers.distance(ours, other) or (ours or other) and math.huge or 0
      )
    end
    return most + (tables.find(report.events, "type", "hit") and DRIFT_IN_HIT or DRIFT)
  end
end

---@return number
local function nothing() return 0 end

---Throws every stone again, each from the recorded position.
---@param match Match
---@return string? the first difference
function verify.match(match)
  for _, moment in ipairs(history.moments(match)) do
    local play, found = moment.play, nil
    if play.shot then
      local after, report = state.simulate(moment.before, play.shot)
      found =
        difference(play.after, after, match.isFromLog and drift(moment, after, report) or nothing)
    end
    if found then return ("end %d, stone %d: %s"):format(play.endNumber, play.shotNumber, found) end
  end
end

return verify
