-- The game in everyday words, for someone who has never curled.
local commentary = require("text.commentary")
local hogline = require("hogline")

local plain = {}

---@type table<ShotKind, string>
local CALLS = {
  draw = "Stop it in the rings",
  comeAround = "Curl it in behind a stone",
  freeze = "Stop it against that stone",
  guard = "Leave it in front, as a shield",
  tap = "Nudge that stone back",
  raise = "Bump that stone into the rings",
  tick = "Push that stone aside",
  takeout = "Knock that stone out",
  hitAndRoll = "Knock it out, and roll aside",
  peel = "Clear that stone away",
  double = "Knock two stones out",
  runBack = "Drive one stone into another",
  through = "Throw it right through",
  hogged = "It would stop too short",
}

---@param deed Deed
---@return string
function plain.call(deed)
  if deed.kind == "draw" and not hogline.inHouse(deed.stop) then return "Stop it there" end
  return CALLS[deed.kind]
end

---@param match Match
---@return string
function plain.lying(match)
  local _, team = commentary.lying(match)
  if not team then return "Nobody is scoring yet." end
  local points = match.verdict.lie[team]
  local worth = points == 1 and "1 point" or points .. " points"
  return ("%s the closest stone: %s, so far."):format(commentary.does(match, team, "have"), worth)
end

return plain
