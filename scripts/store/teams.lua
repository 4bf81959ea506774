-- Reads assets/teams.lua: the bundled teams, with their styles and their ratings.
local datafile = require("base.datafile")
local files = require("base.files")
local knobs = require("players.knobs")
local lineup = require("players.lineup")
local shape = require("base.shape")

local teams = {}

---@class Entrant
---@field name string
---@field opponent? string a name or a path, unless it is the person
---@field style? string
---@field knobs? table<string, number>
---@field error? number
---@field rating? number

-- The rungs of the ladder, from arenas of 400 three-end games at the league level. They rate every kind of game.
teams.LADDER = {
  { name = "Club", opponent = "club", rating = 1000 },
  { name = "Rival", opponent = "rival", rating = 1248 },
  { name = "Champion", opponent = "champion", rating = 1446 },
}

teams.ENTRANT = shape.record({
  { "name", shape.label, required = true },
  { "opponent", shape.text },
  { "style", shape.label },
  { "knobs", knobs.SET },
  { "error", shape.number(0, 3) },
  { "rating", shape.number(0, 4000) },
})

---@param team Entrant
---@return Player which `lineup.find` must find before it plays
function teams.player(team)
  return lineup.restore({
    name = team.name,
    path = team.opponent,
    knobs = team.knobs,
    error = team.error,
  })
end

---@return Entrant[]
function teams.list()
  local all = shape.list(teams.ENTRANT, 15, 200)
  return datafile.read(
    files.home .. "/assets/teams.lua",
    function(data) return all(data, "the teams") end
  )
end

return teams
