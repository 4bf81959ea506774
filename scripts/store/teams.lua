-- Those who have a rating: the bundled opponents, and the bundled teams as they enter a bonspiel.
local knobs = require("players.knobs")
local library = require("base.library")
local roster = require("players.roster")
local shape = require("base.shape")
local teamfile = require("players.teamfile")

local teams = {}

---A team as it was when the draw was made.
---@class Entrant
---@field name string
---@field opponent? string a name or a path, unless it is the person
---@field style? string
---@field knobs? table<string, number>
---@field lineup? Member[]
---@field rating? number

-- The rungs of the ladder, from the arenas in docs/measurements.md. They rate every kind of game.
teams.LADDER = {
  { name = "Club", opponent = "club", rating = 1000 },
  { name = "Rival", opponent = "rival", rating = 1323 },
  { name = "Champion", opponent = "champion", rating = 1479 },
}

teams.ENTRANT = shape.record({
  { "name", shape.label, required = true },
  { "opponent", shape.text },
  { "style", shape.label },
  { "knobs", knobs.SET },
  { "lineup", teamfile.LINEUP },
  { "rating", shape.number(0, 4000) },
})

---@param team Entrant
---@return Player which `roster.find` must find before it plays
function teams.player(team)
  return roster.restore({
    name = team.name,
    path = team.opponent,
    knobs = team.knobs,
    lineup = team.lineup,
  })
end

---@param player Player an opponent, or a team that has one
---@return Entrant
function teams.entrant(player)
  local team = player.team or {}
  return {
    name = player.name,
    opponent = library.reference("opponent", player.path),
    style = team.style,
    knobs = player.knobs,
    lineup = player.lineup,
    rating = team.rating,
  }
end

---Their ratings are from `tests/bench/teams.lua ratings 40 4200`, and are good to about 90 points.
---@return Entrant[] the game's own, whatever the user has under their names
function teams.bundled()
  local list = {}
  for i, name in ipairs(library.bundledNames("team")) do
    list[i] = teams.entrant(roster.team(library.bundled("team", name)))
  end
  return list
end

return teams
