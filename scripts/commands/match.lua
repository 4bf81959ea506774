-- hogline match: one game between two opponents, in the terminal.
local commentary = require("game.commentary")
local headless = require("game.headless")
local json = require("dkjson")
local options = require("commands.options")
local rules = require("game.rules")
local setup = require("game.setup")

local command = {}

---@param parser table
function command.describeOutput(parser)
  parser:option("--record", "Keep the game, for `hogline replay`."):argname("FILE")
  parser:flag("--json", "Print only the result, as JSON.")
end

---@param parser table
function command.describe(parser)
  parser:description("Play one game between two opponents, with no window.")
  parser:argument("red", "An opponent's name, or its path.")
  parser:argument("yellow", "The same for the other team.")
  options.game(parser)
  command.describeOutput(parser)
end

---@param text string
---@param width integer characters
---@return string
local function padded(text, width) return text .. (" "):rep(width - (utf8.len(text) or #text)) end

---@param match Match
---@return integer
local function nameWidth(match) return math.max(#match.players.red.name, #match.players.yellow.name) end

---@param match Match
---@param played Played
---@return string
local function turnInWords(match, played)
  local report, turn = played.report, played.turn
  if played.deciding then
    return turn.letStand and "Lets it stand." or "Has the stones put back."
  end
  if not (report and turn.thrown) then
    return turn.conceded and "Concedes." or "Forfeits this stone."
  end
  local parts = {}
  parts[#parts + 1] =
    commentary.split(match.mode, rules.ice(match), played.before, turn.thrown, report)
  parts[#parts + 1] = report.swept > 0
      and "swept " .. commentary.sweeping(match.knobs, report.swept)
    or nil
  parts[#parts + 1] = commentary.verdict(match, played.before, turn.thrown, report)
  local lying = match.state ~= "deciding" and commentary.lying(match, match.stones)
  return ("%s: %s.%s"):format(
    turn.called.call or "Throws",
    table.concat(parts, ", "),
    lying and " " .. lying .. "." or ""
  )
end

---@param match Match
---@param played Played
local function narrate(match, played)
  if not played.deciding and (played.shotNumber == 1 or rules.scenario(match).lastStone) then
    local hammer = rules.inLastStoneDraw(match) and ""
      or " " .. commentary.does(match, match.hammer, "have") .. " the hammer."
    print(("\n%s.%s"):format(commentary.endTitle(match), hammer))
  end
  local name = padded(match.players[played.team].name, nameWidth(match))
  print(
    ("%3s  %s  %s"):format(
      played.deciding and "" or played.shotNumber,
      name,
      turnInWords(match, played)
    )
  )
  if match.state == "scored" or match.results[match.endNumber] then
    print(("%s. %s"):format(commentary.endResult(match)))
  end
  io.stdout:flush()
end

---@param match Match
---@param played Played
---@param lastFaults table<hogline.Team, string> so that a fault which repeats is told once
local function log(match, played, lastFaults)
  local name, fault = match.players[played.team].name, played.turn.fault
  for _, line in ipairs(played.printed) do
    io.stderr:write(("[%s] %s\n"):format(name, line))
  end
  if fault and fault ~= lastFaults[played.team] then
    lastFaults[played.team] = fault
    io.stderr:write(
      ("%s forfeits stone %d of end %d: %s\n"):format(
        name,
        played.shotNumber,
        match.endNumber,
        fault
      )
    )
  end
end

---@param match Match
local function printLineScore(match)
  local function row(label, cell, total)
    local cells = {}
    for number = 1, commentary.endCount(match) do
      cells[number] = ("%3s"):format(cell(number))
    end
    print(("%s%s%7s"):format(padded(label, nameWidth(match) + 2), table.concat(cells), total))
  end
  print()
  row("End", tostring, "Total")
  for _, team in ipairs(rules.TEAMS) do
    local label = match.players[team].name
      .. (team == (match.results[1] or match).hammer and " *" or "")
    row(
      label,
      function(number) return commentary.endCell(match, number, team) end,
      match.score[team]
    )
  end
  local early = commentary.earlyFinish(match)
  print(
    ("\n%s%s. (* had the first hammer)"):format(
      early and early .. " " or "",
      commentary.gameResult(match)
    )
  )
end

---@param match Match
local function printJson(match)
  local result = {
    winner = match.winner or json.null,
    score = match.score,
    ends = match.results,
    faults = match.faults,
    finish = match.finish,
    players = { red = match.players.red.name, yellow = match.players.yellow.name },
    mode = match.modeFile.name,
    ice = match.iceFile.name,
    seed = match.seed,
  }
  local order = {
    "winner",
    "score",
    "ends",
    "faults",
    "finish",
    "players",
    "mode",
    "ice",
    "seed",
    "red",
    "yellow",
    "hammer",
  }
  print(json.encode(result, { keyorder = order }))
end

---Plays a match, and prints it.
---@param match Match
---@param args Choices|{ json?: boolean, record?: string }
function command.tell(match, args)
if not args.json then
    local tuned = #(args.set or {}) > 0 and " with " .. table.concat(args.set, " ") or ""
    print(
      ("%s (red) v %s (yellow) on %s ice%s, seed %d"):format(
        match.players.red.name,
        match.players.yellow.name,
        match.iceFile.name,
        tuned,
        match.seed
      )
    )
  end
  local lastFaults = {}
  headless.play(match, args, function(played)
    if not args.json then narrate(match, played) end
    log(match, played, lastFaults)
  end)
  for _, team in ipairs(rules.TEAMS) do
    if match.faults[team] > 1 then
      io.stderr:write(
        ("%s had %d faults in all.\n"):format(match.players[team].name, match.faults[team])
      )
    end
  end
  local finish = args.json and printJson or printLineScore
  finish(match)
end

---@param args Choices
function command.run(args)
  local match = rules.newMatch(setup.terms(args))
  if not (match.players.red.path and match.players.yellow.path) then
    error("match plays two opponents against each other; a person needs the window: hogline play", 0)
  end
  command.tell(match, args)
end

return command
