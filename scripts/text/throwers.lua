-- A line-up in words.
local library = require("base.library")
local state = require("match.state")
local strings = require("base.strings")

local throwers = {}

---@param match Match
---@return string? of whoever throws the next stone, if they have one
function throwers.name(match) return state.member(match).name end

---@param team string
---@param member? string
---@return string
function throwers.joined(team, member) return member and ("%s (%s)"):format(team, member) or team end

---@param match Match
---@return string such as "Ironside (Lead)", or only the team
function throwers.withTeam(match)
  return throwers.joined(match.players[state.thrower(match)].name, throwers.name(match))
end

---@param match Match
---@return string[] such as "Lead · draws 80%, hits 70% · misses heavy", and then shorter and shorter
function throwers.captions(match)
  local member = state.member(match)
  if not member.name then return {} end
  local skills = {}
  if member.draw then table.insert(skills, ("draws %.0f%%"):format(member.draw)) end
  if member.hit then table.insert(skills, ("hits %.0f%%"):format(member.hit)) end
  local captions = { member.name }
  local function add(fact) table.insert(captions, 1, captions[1] .. " · " .. fact) end
  if skills[1] then add(table.concat(skills, ", ")) end
  if member.usualMiss then add("misses " .. member.usualMiss) end
  if member.weakerTurn then add(("weak %s-turn"):format(member.weakerTurn)) end
  return captions
end

---@param player Player with a line-up
---@return string such as "Rival calls. Draws and hits: Lead 80–70, Skip 75–75."
function throwers.describe(player)
  local function figure(percent) return percent and ("%.0f"):format(percent) or "?" end
  local parts = {}
  for place, member in ipairs(player.lineup) do
    local name = member.name and member.name .. " " or ""
    parts[place] = ("%s%s–%s"):format(name, figure(member.draw), figure(member.hit))
  end
  local caller = player.path and strings.capitalised(library.nameOf(player.path)) .. " calls"
  return ("%s. Draws and hits: %s."):format(caller or "You call", table.concat(parts, ", "))
end

return throwers
