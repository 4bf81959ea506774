-- Each bonspiel team against the rival: its rating, and the shots that it calls.
-- ./run run tests/bench/teams.lua GAMES FIRST_SEED [TEAM...]
local calls = require("match.calls")
local headless = require("turn.headless")
local library = require("base.library")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local teams = require("store.teams")

local games, firstSeed = tonumber(arg[1]) or 400, tonumber(arg[2]) or 1
local FAMILIES = {
  draws = { "draw", "comeAround", "freeze", "tap" },
  guards = { "guard" },
  hits = { "takeout", "hitAndRoll", "peel" },
  risks = { "double", "runBack", "raise" },
}

local function measure(team)
  local won, called, total = 0, {}, 0
  for game = 0, games - 1 do
    local own = state.TEAMS[game % 2 + 1]
    local terms = setup.terms({
      red = "rival",
      yellow = "rival",
      level = "league",
      seed = firstSeed + game // 2,
    })
    local path = library.find("opponent", team.opponent).path
    terms.players[own] = tables.copy(team, { kind = "script", path = path })
    local match = state.new(terms)
    headless.play(match, {}, function(played)
      if played.play.team == own and played.play.called and played.play.endNumber > 0 then
        local kind = calls.meaning(played.before, played.play.called).kind
        called[kind], total = (called[kind] or 0) + 1, total + 1
      end
    end)
    won = won + (match.winner == own and 1 or 0)
  end
  local rating = tables.find(teams.LADDER, "opponent", "rival").rating
    + 400 * math.log(won / (games - won), 10)
  io.write(("%-12s %-10s %5.1f%% %6.0f"):format(team.name, team.style, 100 * won / games, rating))
  for _, family in ipairs({ "draws", "guards", "hits", "risks" }) do
    local count = 0
    for _, kind in ipairs(FAMILIES[family]) do
      count = count + (called[kind] or 0)
    end
    io.write(("  %s %2.0f%%"):format(family, 100 * count / total))
  end
  print()
  io.stdout:flush()
end

for _, team in ipairs(teams.list()) do
  local named = { table.unpack(arg, 3) }
  if not named[1] or tables.cycle(named, team.name, 0) == team.name then measure(team) end
end
