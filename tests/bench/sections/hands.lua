-- Whether a stroke is a skill, and a fair one: how simulated hands miss, and how their games come out.
package.path = require("base.files").home .. "/tests/?.lua;" .. package.path
local execution = require("turn.execution")
local files = require("base.files")
local hands = require("support.hands")
local hogline = require("hogline")
local json = require("dkjson")
local paces = require("ui.game.throw.paces")
local referee = require("match.referee")
local setup = require("store.setup")
local state = require("match.state")
local strings = require("base.strings")
local stroke = require("ui.game.throw.stroke")
local tables = require("base.tables")
local tools = require("sections.tools")

local FIRST_SEED, BATCH = 7001, 10
local PAIRINGS = { { "steady", "shaky" }, { "shaky", "club" } }

local TEXT = [[
## Hands

`tests/support/hands.lua` simulates a hand's lag, tremor and misjudgement. Its figures are estimates, and were not measured from people.
These are the mean misses of %d throws in the bundled game, in metres of run and centimetres of broom.

%s

The games go through the window's touch events, at 390×844, and each hand sweeps when it is told to. Two hands both take the skip's calls.
Against `club` it is the hand's first game, so it has [a beginner's help](play.md#your-first-games).

%s

The minutes leave out the time that a person spends choosing a call, and that an opponent spends thinking.
]]

---@return hogline.Shot
local function thrown(name, match, called, seed)
  if not hands[name] then return execution.throw(tables.copy(match, { seed = seed }), called) end
  local made = stroke.begin(0)
  for _, point in ipairs(hands.stroke(hands[name], paces.of(state.ice(match), called.speed), seed)) do
    stroke.move(made, point)
  end
  return paces.thrown(match, called, stroke.reading(made))
end

---@return string[]
local function misses(name, count)
  local level = hands[name] and "league" or name
  local match = state.new(setup.terms({ level = level, hammer = "yellow", seed = 1 }))
  local ice = state.ice(referee.prepare(match))
  local row = { hands[name] and name or ("`%s`"):format(name) }
  for _, weight in ipairs({ "draw", "normal", "peel" }) do
    local called = { speed = hogline.weights(ice)[weight], broom = 0.5, turn = 1 }
    local run, line = 0, 0
    for seed = FIRST_SEED, FIRST_SEED + count - 1 do
      local shot = thrown(name, match, called, seed)
      run = run + math.abs(ice:runOut(shot.speed) - ice:runOut(called.speed))
      line = line + math.abs(shot.broom - called.broom)
    end
    table.insert(row, ("%.2f, %.0f"):format(run / count, 100 * line / count))
  end
  return row
end

---@return string[]
local function games(pairing, count)
  local script = strings.quoted(files.home .. "/tests/bench/hands.lua")
  local won, seconds = 0, 0
  for first = 0, count - 1, BATCH do
    local arguments = ("%s %s %d %d"):format(
      pairing[1],
      pairing[2],
      FIRST_SEED + first,
      math.min(BATCH, count - first)
    )
    local path = ("%s/hands/%s.jsonl"):format(files.modFolder(), arguments)
    if not files.kind(path) then
      files.write(path, tools.hogline(("run %s %s"):format(script, arguments)))
    end
    for line in files.read(path, 1 << 20):gmatch("[^\n]+") do
      local game = json.decode(line)
      won = won + (game.winner == "red" and 1 or 0)
      seconds = seconds + game.seconds
    end
  end
  local result = ("%d–%d"):format(won, count - won)
  return { table.concat(pairing, " v "), result, ("%.1f"):format(seconds / math.max(count, 1) / 60) }
end

---@param size Size
---@return string
return function(size)
  local missed = { { "Thrower", "Draw", "Normal", "Peel" } }
  for _, name in ipairs({ "steady", "elite", "fair", "league", "shaky" }) do
    table.insert(missed, misses(name, size.draws))
  end
  local played = { { "Games", "Result", "Minutes" } }
  for _, pairing in ipairs(PAIRINGS) do
    table.insert(played, games(pairing, size.games.hands))
  end
  return TEXT:format(size.draws, tools.table(missed), tools.table(played))
end
