-- Who throws a team's stones, and by how much each of them misses on this ice.
local misses = require("curling.misses")
local percentages = require("curling.percentages")
local players = require("players")
local rotation = require("curling.rotation")
local state = require("match.state")

local throwers = {}

local TURNS = { ["in"] = -1, out = 1 }
-- Metres of broom. A wider miss than this would not stay on the sheet.
local WILDEST = 3

---@param match Match
---@param size MissSize of an ordinary throw
---@param scale number
---@return hogline.Slip one standard deviation of all throws
local function asSlip(match, size, scale)
  local ice = state.ice(match)
  local feel = state.inLastStoneDraw(match) and match.level.practised or 1
  local run = math.min(feel * scale * size.run, ice.length)
  local speed = ice:weightFor(ice.length + run / 2) - ice:weightFor(ice.length - run / 2)
  return {
    speed = misses.widening(match.level, "speed") * speed,
    broom = misses.widening(match.level, "broom") * math.min(scale * size.line, WILDEST),
  }
end

---A player who is given no percentage misses as the level says.
---@param match Match
---@param family "draw"|"hit"
---@param percent? number
---@return MissSize
local function sizeOf(match, family, percent)
  if percent then return percentages.miss(family, percent, match.level) end
  local blindness = match.mode.noBroom and match.level.withoutBroom or 1
  return {
    run = match.mode.runError * match.level.weightError,
    line = match.mode.broomError * match.level.lineError * blindness,
  }
end

---@param match Match
---@param team hogline.Team
---@return hogline.Thrower[] in the order in which they throw
function throwers.lineup(match, team)
  local player = match.players[team]
  local scale = players.isLocal(player) and 1 or match.errorScale
  local lineup = {}
  for place, member in ipairs(player.lineup or { {} }) do
    lineup[place] = {
      name = member.name,
      draw = member.draw,
      hit = member.hit,
      weakerTurn = TURNS[member.weakerTurn],
      usualMiss = member.usualMiss,
      drawError = asSlip(match, sizeOf(match, "draw", member.draw), scale),
      hitError = asSlip(match, sizeOf(match, "hit", member.hit), scale),
    }
  end
  return lineup
end

---@param match Match
---@return hogline.Thrower of the next stone
function throwers.next(match)
  local lineup = throwers.lineup(match, state.thrower(match))
  return lineup[rotation.place(match.shotNumber, match.stonesPerTeam, #lineup)]
end

return throwers
