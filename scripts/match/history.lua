-- A match's past: every play in it, with its verdict. Going over it again needs neither the rules nor
-- the engine.
local state = require("match.state")
local tables = require("base.tables")

local history = {}

---One thing that a team did.
---@class Play
---@field action "throw"|"forfeit"|"concede"|string or the name of a choice. A chart also has "notCharted",
---for all the stones that it leaves out of an end, and "stopLevel".
---@field shot? hogline.Shot as it was thrown, with the seconds that it was swept. A charted throw has none.
---@field called? Called as it was meant
---@field call? string an opponent's reason for it, or what the chart calls it
---@field grade? integer from 0 to 4, by whoever charted it
---@field turn? "in"|"out" likewise
---@field by? hogline.Team that concedes in a chart, whoever was to throw
---@field fault? string why a program gave the game up
---@field ownKnobs? table<string, number> those that were set on the opponent that called it
---@field after? hogline.Stone[] where a throw left the stones
---@field count? hogline.Points the end's score, if someone else measured it
---@field verdict? Verdict
---@field team? hogline.Team this and the rest are filled in when it is made
---@field choice? hogline.Choice
---@field opening? Verdict that set the end up, if this is its first play
---@field options? StoneRules
---@field endNumber? integer
---@field shotNumber? integer
---@field knobs? hogline.Knobs
---@field mode? Mode
---@field lineups? table<hogline.Team, Member[]>
---@field ends? integer
---@field stonesPerTeam? integer

---A play, between snapshots of its match.
---@class Moment
---@field play Play
---@field before Match
---@field after Match

---@param thrown hogline.Shot
---@param after hogline.Stone[]
---@param report hogline.Report
---@return Play
function history.throw(thrown, after, report)
  local shot =
    { team = thrown.team, speed = thrown.speed, broom = thrown.broom, turn = thrown.turn }
  shot.sweep = report.sweep
  return { action = "throw", shot = shot, after = after }
end

---Adds a play to the list, with what it was made under.
---@param match Match
---@param play Play
function history.note(match, play)
  play.team = play.by or state.actor(match)
  play.endNumber = match.endNumber
  play.shotNumber = match.shotNumber
  play.choice, play.opening, play.options =
    state.choice(match, play.action), match.opening, match.options
  play.knobs, play.mode = play.knobs or match.knobs, match.mode
  play.ends, play.stonesPerTeam = match.ends, match.stonesPerTeam
  play.lineups = { red = match.players.red.lineup, yellow = match.players.yellow.lineup }
  table.insert(match.plays, play)
end

---@param match Match
---@param play Play with its verdict
---@return Moment
function history.make(match, play)
  local before = tables.copy(match, { knobs = play.knobs })
  history.note(match, play)
  state.apply(match, play)
  return { play = play, before = before, after = tables.copy(match) }
end

---Brings a match to the moment before a play that was made in it once.
---@param match Match
---@param play Play
function history.lineUp(match, play)
  match.mode, match.knobs, match.ends = play.mode, play.knobs, play.ends
  for team, lineup in pairs(play.lineups or {}) do
    local player = tables.copy(match.players[team], { lineup = lineup })
    match.players = tables.copy(match.players, { [team] = player })
  end
  if match.state == "scored" then state.nextEnd(match) end
  match.stonesPerTeam = play.stonesPerTeam
  if play.opening then state.open(match, play.opening) end
  match.options = play.options or {}
end

---A new match that shares the first plays of this one.
---@param match Match
---@param count integer
---@return Match
---@return Moment[]
function history.branch(match, count)
  local branch, moments = state.new(match.start), {}
  branch.players, branch.rules = match.players, match.rules
  for i = 1, math.min(count + 1, #match.plays) do
    history.lineUp(branch, match.plays[i])
    if i <= count then moments[i] = history.make(branch, match.plays[i]) end
  end
  -- The ice may have been tuned since the last play, or a team edited.
  if count >= #match.plays then
    branch.players = match.players
    branch.knobs, branch.iceFile = match.knobs, match.iceFile
  end
  return branch, moments
end

---@param match Match
---@return Moment[]
function history.moments(match) return (select(2, history.branch(match, #match.plays))) end

return history
