-- A match's past: every play in it, and the match as it stood before each.
local rules = require("match.state")

local history = {}

---One thing that a team did.
---@class Play
---@field action "throw"|"forfeit"|"concede"|"letStand"|"putBack"
---@field shot? hogline.Shot as it was thrown, with the seconds that it was swept
---@field call? string
---@field after? hogline.Stone[] where a throw left the stones
---@field count? { red: integer, yellow: integer } the end's score, if someone else measured it
---@field team? hogline.Team this and the rest are filled in when it is made
---@field endNumber? integer
---@field shotNumber? integer
---@field knobs? hogline.Knobs
---@field mode? Mode
---@field ends? integer
---@field stonesPerTeam? integer

---@param thrown hogline.Shot
---@param after hogline.Stone[]
---@param report hogline.Report
---@param call? string
---@return Play
function history.throw(thrown, after, report, call)
  local shot = {
    team = thrown.team,
    speed = thrown.speed,
    broom = thrown.broom,
    turn = thrown.turn,
    sweep = report.sweep,
  }
  return { action = "throw", shot = shot, after = after, call = call }
end

---Notes a play, and hands it to the rules.
---@param match Match
---@param play Play
function history.make(match, play)
  play.team, play.endNumber, play.shotNumber = rules.actor(match), match.endNumber, match.shotNumber
  play.knobs, play.mode = play.knobs or match.knobs, match.mode
  play.ends, play.stonesPerTeam = match.ends, match.stonesPerTeam
  table.insert(match.plays, play)
  if play.action == "throw" then
    rules.finishShot(match, play.after, play.count)
  elseif play.action == "forfeit" then
    rules.forfeit(match)
  elseif play.action == "concede" then
    rules.concede(match)
  else
    rules.decideTick(match, play.action == "letStand")
  end
end

---Brings a match to the moment before a play that was made in it once.
---@param match Match
---@param play Play
function history.lineUp(match, play)
  match.mode, match.knobs, match.ends = play.mode, play.knobs, play.ends
  if match.state == "scored" then rules.nextEnd(match) end
  match.stonesPerTeam = play.stonesPerTeam
end

---@generic T: table
---@param original T
---@return T
local function copy(original)
  local result = {}
  for key, value in pairs(original) do
    result[key] = value
  end
  return result
end

---A copy that later plays will not change. It has none of the plays.
---@param match Match
---@return Match
local function snapshot(match)
  local still = copy(match)
  still.results, still.score, still.faults, still.plays =
    copy(match.results), copy(match.score), copy(match.faults), {}
  still.draws = match.draws and { red = copy(match.draws.red), yellow = copy(match.draws.yellow) }
  return still
end

---@alias Moment { play: Play, before: Match, after: Match }

---The engine has no part in this, so it does not matter if the physics has changed.
---@param match Match
---@return Moment[]
function history.moments(match)
  local again, moments = rules.newMatch(match.start), {}
  again.players = match.players
  for i, play in ipairs(match.plays) do
    history.lineUp(again, play)
    moments[i] = { play = play, before = snapshot(again) }
    history.make(again, play)
    moments[i].after = snapshot(again)
  end
  return moments
end

---A new match that shares the first plays of this one.
---@param match Match
---@param count integer
---@return Match
function history.branch(match, count)
  local branch = rules.newMatch(match.start)
  for i = 1, math.min(count + 1, #match.plays) do
    history.lineUp(branch, match.plays[i])
    if i <= count then history.make(branch, match.plays[i]) end
  end
  return branch
end

return history
