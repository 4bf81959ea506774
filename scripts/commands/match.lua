-- hogline match: one game between two opponents, in the terminal.
local dkjson = require("dkjson")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local headless = require("turn.headless")
local options = require("commands.options")
local platform = require("base.platform")
local players = require("players")
local record = require("store.record")
local setup = require("store.setup")
local state = require("match.state")
local transcript = require("text.transcript")

local command = {}

local JSON_ORDER = {
  "winner",
  "score",
  "ends",
  "faults",
  "finish",
  "players",
  "mode",
  "ice",
  "seed",
  "level",
  "red",
  "yellow",
}

---@param parser Parser
function command.describeOutput(parser)
  options.output(parser, "--record FILE", "Keep the game, for `hogline replay`.")
  parser:flag("--json", "Print only the result, as JSON.")
end

---@param parser Parser
function command.describe(parser)
  parser:description("Play one game between two opponents, with no window.")
  parser:argument("red", "Red: " .. options.PLAYER)
  parser:argument("yellow", "The same for the other team.")
  options.game(parser)
  command.describeOutput(parser)
  options.grades(parser)
end

---@param played Played
---@param printed string[]
---@param lastFaults table<hogline.Team, string> so that a fault which repeats is told once
local function logFault(played, printed, lastFaults)
  local play, fault = played.play, played.turn.fault and files.readable(played.turn.fault)
  local name = played.before.players[play.team].name
  players.echo(name, printed)
  if not fault or fault == lastFaults[play.team] then return end
  lastFaults[play.team] = fault
  local form = "%s forfeits %sstone %d of end %d: %s\n"
  io.stderr:write(
    form:format(name, play.fault and "the game, at " or "", play.shotNumber, play.endNumber, fault)
  )
end

---@param match Match
local function printJson(match)
  local result = state.result(match)
  result.winner = result.winner or dkjson.null
  print(dkjson.encode(result, { keyorder = JSON_ORDER }))
end

---A new record is written after each stone. One that replaces a file waits for the end of the game, so
---that a run which fails leaves the old one.
---@param args { record: string?, overwrite: boolean? }
---@return fun(match: Match): boolean save which warns, once, if it cannot
function command.recorder(args)
  local path = args.record
  local how = options.checkOutput(path, { overwrite = args.overwrite == true })
  local waits = path and platform.stat(path).size > 0
  local warned = false
  return function(match)
    if not path or waits and match.state ~= "over" then return true end
    local _, problem = errors.try(function() files.write(path, record.text(match), how) end)
    how.replace = how.replace or not problem
    if problem and not warned then
      io.stderr:write(("hogline: %s. The game goes on.\n"):format(files.readable(problem)))
    end
    warned = warned or problem ~= nil
    return not problem
  end
end

---@class MatchChoices: Choices
---@field json? boolean
---@field grades? boolean
---@field record? string
---@field overwrite? boolean

---Plays a match, and prints it.
---@param match Match
---@param args MatchChoices
---@return integer status
function command.tell(match, args)
  local save, saved, lastFaults, names = command.recorder(args), true, {}, match.players
  if not args.json then
    local tuned = #(args.set or {}) > 0 and " with " .. table.concat(args.set, " ") or ""
    local ice = ("%s ice%s%s%s"):format(
      match.iceFile.name,
      tuned,
      args.rules and ", " .. match.rules.name .. " rules" or "",
      ", " .. match.level.name .. " level"
    )
    print(
      ("%s (red) v %s (yellow) on %s, seed %d"):format(
        names.red.name,
        names.yellow.name,
        ice,
        match.seed
      )
    )
  end
  local dialect = options.dialect(args)
  local seats = headless.play(match, args, function(played, printed)
    if not args.json then transcript.play(played, played.report, dialect) end
    logFault(played, printed, lastFaults)
    saved = save(match)
  end)
  for _, team in ipairs(state.TEAMS) do
    players.echo(names[team].name, players.takePrinted(seats[team]))
    if match.faults[team] > 1 then
      io.stderr:write(("%s had %d faults in all.\n"):format(names[team].name, match.faults[team]))
    end
  end
  local finish = args.json and printJson or transcript.lineScore
  finish(match)
  return saved and 0 or 1
end

---@param args MatchChoices
---@return integer status
function command.run(args)
  args.typed = options.typed(args.red, args.yellow)
  local match = state.new(setup.terms(args))
  if players.hasLocal(match) then
    fail(
      "match plays two opponents against each other; a person needs the window, even to call for a team: hogline play"
    )
  end
  options.checkOutput(args.record, args)
  players.checkBoth(match, args)
  return command.tell(match, args)
end

return command
