-- How strong the bundled opponents are, and how long they think.
local json = require("dkjson")
local tools = require("sections.tools")

local TEXT = [[
## The ladder

These are games of `hammer` at `league`. Each row is one run of `hogline arena`, and its thinking is the first player's.
The second interval has [the luck taken out](improve.md#read-the-arenas-verdict).

%s

When the champion plays itself (`%s`), the first hammer wins %.0f%% of games.

Of the %d positions of `hogline test`, whose answers are model-labelled, %s.
]]

---@param each Estimate
---@return string
local function interval(each)
  return ("%+.0f (%+.0f to %+.0f)"):format(each.elo, each.low, each.high)
end

---@param size Size
---@return string
return function(size)
  local rows =
    { { "Arena", "Games", "Elo (95% interval)", "Less luck", "Thinking for a stone", "At most" } }
  for _, rung in ipairs({
    { "rival club --seed 3101", size.games.club },
    { "champion rival --seed 3102", size.games.rival },
    { "champion champion,hits=0.3 --seed 3104", size.games.close },
    { "champion champion,effort=0.1 --seed 3105", size.games.close },
  }) do
    local report, arguments = tools.arena(rung[1], rung[2], size)
    local pairing = report.pairings[1]
    table.insert(rows, {
      "`" .. arguments .. "`",
      ("%d–%d"):format(pairing.wins, pairing.losses),
      interval(pairing),
      interval(pairing.adjusted),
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
