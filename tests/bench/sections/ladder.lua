-- How strong the bundled opponents are, and how long they think.
local json = require("dkjson")
local tools = require("sections.tools")

local TEXT = [[
## The ladder

These are games of `hammer` at `league`. Each row is one run of `hogline arena`, and its thinking is the first player's.

%s

When the champion plays itself (`%s`), the first hammer wins %.0f%% of games.

Of the %d positions of `hogline test`, whose answers are model-labelled, %s.
]]

---@param size Size
---@return string
return function(size)
  local rows = { { "Arena", "Games", "Elo (95% interval)", "Thinking for a stone", "At most" } }
  for _, rung in ipairs({
    { "rival club --seed 3101", size.games.club },
    { "champion rival --seed 3102", size.games.rival },
  }) do
    local report, arguments = tools.arena(rung[1], rung[2], size)
    local pairing = report.pairings[1]
    table.insert(rows, {
      "`" .. arguments .. "`",
      ("%d–%d"):format(pairing.wins, pairing.losses),
      ("%+.0f (%+.0f to %+.0f)"):format(pairing.elo, pairing.low, pairing.high),
      ("%.3f s"):format(report.players[1].meanThinking),
      ("%.3f s"):format(report.players[1].longestThinking),
    })
  end
  local equals, arguments = tools.arena("champion champion --seed 3103", size.games.equals, size)
  local firstHammer = 100 * equals.firstHammerWins / equals.games

  local scores = {}
  local puzzles
  for i, name in ipairs(size.puzzlers) do
    -- A wrong call makes the exit status 1.
    local result = json.decode(tools.hogline("test --json " .. name, true))
    scores[i] = ("`%s` gets %d"):format(name, result.right)
    puzzles = #result.positions
  end
  return TEXT:format(tools.table(rows), arguments, firstHammer, puzzles, table.concat(scores, ", "))
end
