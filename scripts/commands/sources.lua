-- Finds the game that a command is about: a record, a chart, a log, or one of an arena's.
local archive = require("store.archive")
local fail = require("base.errors").fail
local games = require("arena.games")
local options = require("commands.options")
local results = require("arena.results")

local sources = {}

sources.HELP =
  "a record, a chart, a Digital Curling .dcl2 log or its folder, or an arena's results."

---@param parser Parser
---@param hasRules? boolean the command has that option already
function sources.describe(parser, hasRules)
  options.count(
    parser,
    "--game N",
    "Which of an arena's games, or of several charts.",
    results.MOST_GAMES
  )
  if not hasRules then sources.describeRules(parser) end
end

---@param parser Parser
function sources.describeRules(parser)
  options.add(parser, "--rules FILE", "Where the arena's rules are, if not in the mod folder.")
end

---@param path string
---@param args { game?: integer, rules?: string }
---@return Match
---@return string? note if not all of it could be read
function sources.open(path, args)
  if games.isResults(path) and args.game then
    return games.find(games.open(path, args.rules), args.game)
  end
  local match, note = archive.open(path, args.game)
  if args.game and not match.isChart then fail("%s holds one game, so leave out --game", path) end
  if note then io.stderr:write("hogline: ", note, "\n") end
  return match, note
end

return sources
