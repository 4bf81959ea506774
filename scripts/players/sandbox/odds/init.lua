-- In the champion's process: the chance of winning before an end, at every score. analysis/odds.lua is the other end.
--
-- The teams of a level are not equal. The better one is likelier to win the first hammer and to be ahead, so the
-- scoreboard tells which it is. Each cell therefore weighs a few pairings by how often they come to that score.
local pairing = require("players.sandbox.odds.pairing")
local state = require("match.state")
local tables = require("base.tables")

local odds = {}

-- Five points that stand for a bell curve (Gauss and Hermite's), in deviations. Each is taken either way round.
local GAPS = {
  { size = 0, share = 0.2667 },
  { size = 1.3556, share = 0.2221 },
  { size = 2.857, share = 0.0113 },
}
-- Points in an end, either way, that a skip weighs.
local MOST_POINTS = 2

---@class FieldPair
---@field pairing Pairing
---@field share number of games
---@field reached table from `pairing.reached`

---@param request OddsRequest
---@return FieldPair[]
local function fieldOf(request)
  local field = {}
  for i, gap in ipairs(request.spread > 0 and GAPS or { GAPS[1] }) do
    local two = pairing.new(request, gap.size * request.spread)
    field[i] = { pairing = two, share = gap.share, reached = pairing.reached(two) }
  end
  return field
end

---@param two Pairing
---@param at Footing
---@return table<string, number> as in a cell
local function chancesOf(two, at)
  local starts = pairing.starts(two, at)
  local chances = { win = pairing.chance(two, at) }
  for points = -MOST_POINTS, MOST_POINTS do
    chances[tostring(points)] = pairing.after(two, at, points)
  end
  if starts.first then
    chances.hammer = starts.hammer
    chances.first = starts.first
  end
  if two.placings.powerPlay then
    local spare = tables.copy(at.powerPlays, { [at.team] = true })
    local withOne = pairing.starts(two, tables.copy(at, { powerPlays = spare }))
    chances.use = withOne.powerPlay
    chances.keep = math.max(withOne.hammer, withOne.first or 0)
  end
  return chances
end

---@param field FieldPair[]
---@param at Footing
---@return { pairing: Pairing, at: Footing, weight: number }[] who may be playing. Their weights add up to 1.
local function suspects(field, at)
  local ways = { at }
  if field[2] then
    local spare = { red = at.powerPlays.yellow, yellow = at.powerPlays.red }
    ways[2] = tables.copy(at, { team = state.OTHER[at.team], powerPlays = spare })
  end
  local list = {}
  local total = 0
  for _, pair in ipairs(field) do
    for _, way in ipairs(ways) do
      local weight = pair.share * (pair.reached[way.endsLeft][way.team][way.lead] or 0)
      total = total + weight
      if weight > 0 then
        table.insert(list, { pairing = pair.pairing, at = way, weight = weight })
      end
    end
  end
  for _, suspect in ipairs(list) do
    suspect.weight = suspect.weight / total
  end
  return list
end

---What a skip chooses does not change who is playing, so every figure of a cell has the same weights.
---@param field FieldPair[]
---@param at Footing
---@return OddsCell? unless no game comes to it
local function cellOf(field, at)
  local sums = {}
  for _, suspect in ipairs(suspects(field, at)) do
    for name, chance in pairs(chancesOf(suspect.pairing, suspect.at)) do
      sums[name] = (sums[name] or 0) + suspect.weight * chance
    end
  end
  if not sums.win then return nil end
  local cell = { hammer = at.team, lead = at.lead, endsLeft = at.endsLeft, chances = sums }
  cell.blankLosesHammer = field[1].pairing.view.blankLosesHammer
  return cell
end

---@param _ Session
---@param request OddsRequest
---@return OddsAnswer
function odds.answer(_, request)
  local field = fieldOf(request)
  local cells = {}
  for _, team in ipairs(state.TEAMS) do
    for endsLeft = request.view.ends, 1, -1 do
      for lead = -request.mostLead, request.mostLead do
        local at =
          { team = team, lead = lead, endsLeft = endsLeft, powerPlays = request.powerPlays }
        cells[#cells + 1] = cellOf(field, at)
      end
    end
  end
  return { cells = cells, isOfField = #field > 1, hasPowerPlays = request.placings.powerPlay ~= nil }
end

return odds
