-- hogline match: one game between two opponents, in the terminal.
local files = require("base.files")
local headless = require("players.headless")
local json = require("dkjson")
local options = require("commands.options")
local record = require("store.record")
local rules = require("match.state")
local setup = require("store.setup")
local transcript = require("commands.transcript")
local uv = require("luv")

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

---@param match Match
---@param played Played
---@param lastFaults table<hogline.Team, string> so that a fault which repeats is told once
local function log(match, played, lastFaults)
  local name, fault = match.players[played.play.team].name, played.fault
  for _, line in ipairs(played.printed or {}) do
    io.stderr:write(("[%s] %s\n"):format(name, line))
  end
  if fault and fault ~= lastFaults[played.play.team] then
    lastFaults[played.play.team] = fault
    io.stderr:write(
      ("%s forfeits stone %d of end %d: %s\n"):format(
        name,
        played.play.shotNumber,
        match.endNumber,
        fault
      )
    )
  end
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

---Only an empty file or another record is written over.
---@param path? string
---@return fun(match: Match): boolean save which warns, once, if it cannot
function command.recorder(path)
  if path and (uv.fs_stat(path) or { size = 0 }).size > 0 then
    local ok, problem = pcall(record.read, path)
    if not ok then
      error(("%s, so it is left as it is: choose another --record"):format(problem), 0)
    end
  end
  local warned = false
  return function(match)
    if not path then return true end
    local ok, problem = pcall(files.write, path, record.text(match))
    if not (ok or warned) then
      io.stderr:write(("hogline: %s. The game goes on.\n"):format(problem))
    end
    warned = warned or not ok
    return ok
  end
end

---Plays a match, and prints it.
---@param match Match
---@param args Choices|{ json?: boolean, record?: string }
---@return integer status
function command.tell(match, args)
  local save, saved = command.recorder(args.record), true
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
    if not args.json then transcript.play(match, played) end
    log(match, played, lastFaults)
    saved = save(match)
  end)
  for _, team in ipairs(rules.TEAMS) do
    if match.faults[team] > 1 then
      io.stderr:write(
        ("%s had %d faults in all.\n"):format(match.players[team].name, match.faults[team])
      )
    end
  end
  local finish = args.json and printJson or transcript.lineScore
  finish(match)
  return saved and 0 or 1
end

---@param args Choices
---@return integer status
function command.run(args)
  local match = rules.newMatch(setup.terms(args))
  if not (match.players.red.path and match.players.yellow.path) then
    error(
      "match plays two opponents against each other; a person needs the window: hogline play",
      0
    )
  end
  return command.tell(match, args)
end

return command
