-- What the figures in teams' files rest on.
-- ./run run tests/bench/teams.lua ratings GAMES SEED [TEAM...]       each against the rival, in the bundled game
-- ./run run tests/bench/teams.lua shooting ENDS SEED [PERCENT...]    what a player who is given so much shoots
local library = require("base.library")
local shooting = require("sections.shooting")
local tables = require("base.tables")
local teams = require("store.teams")
local tools = require("sections.tools")

local count = math.tointeger(arg[2])
local seed = math.tointeger(arg[3])
local named = { table.unpack(arg, 4) }

if arg[1] == "shooting" then
  return print(shooting.table(named[1] and named or { 30, 45, 60, 70, 80, 90 }, count, seed))
end
assert(arg[1] == "ratings", "choose ratings or shooting")
local rival = tables.find(teams.LADDER, "opponent", "rival").rating
for _, name in ipairs(named[1] and named or library.bundledNames("team")) do
  local report = tools.arena(("team:%s rival --seed %d"):format(name, seed), count, {})
  local elo = report.pairings[1].adjusted
  print(
    ("%-12s %4.0f (%.0f to %.0f)"):format(name, rival + elo.elo, rival + elo.low, rival + elo.high)
  )
  io.stdout:flush()
end
