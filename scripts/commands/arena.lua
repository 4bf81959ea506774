-- hogline arena: many paired games, to tell which opponent is stronger.
local arena = require("arena")
local entry = require("arena.entry")
local fail = require("base.errors").fail
local match = require("commands.match")
local options = require("commands.options")
local report = require("arena.report")
local results = require("arena.results")

local command = {}

local GAMES, SPRT_GAMES, SPRT_MARGIN = 100, 20000, 30

---@class ArenaCommand: ArenaChoices
---@field games? integer
---@field sprt? boolean
---@field game? integer

---@param parser Parser
function command.describe(parser)
  local games = ("For each two opponents (default %d), rounded up to a pair."):format(GAMES)
  parser:description("Play many games between opponents, and say which is stronger.")
  parser:argument("players", "Two or more: " .. options.PLAYER):args("2+")
  options.count(parser, "--games N", games, 100000)
  parser:flag("--gauntlet", "The first plays each of the others, who do not meet.")
  options.jobs(parser)
  parser:flag("--sprt", "Stop as soon as it is known whether the first is stronger.")
  options.number(
    parser,
    "--margin ELO",
    ("The gain that --sprt looks for (default %d)."):format(SPRT_MARGIN),
    { 1, 1000 }
  )
  options.add(parser, "--out FILE", "The results file. By default it is in the mod folder.")
  options.resume(parser)
  options.shard(parser, "Play only this part, for `hogline merge`.")
  options.count(
    parser,
    "--game INDEX",
    "Play just this game again, and tell it stone by stone.",
    results.MOST_GAMES
  )
  options.game(parser)
  match.describeOutput(parser)
end

---@param args ArenaCommand
local function checkChoices(args)
  local problem = #args.players > results.MOST_PLAYERS
      and ("the arena takes up to %d opponents"):format(results.MOST_PLAYERS)
    or args.sprt and #args.players > 2 and "--sprt compares two opponents, and no more"
    or args.sprt and args.shard and "--sprt needs every game in order, so it cannot be used with --shard"
    or args.margin and not args.sprt and "--margin is for --sprt"
    or args.record and not args.game and "--record keeps one game: say which with --game"
    or args.overwrite and not args.record and "--overwrite is for --record"
    or args.hammer
      and "the arena gives each opponent the first hammer in turn, so leave out --hammer"
  if problem then fail("%s", problem) end
end

---@param args ArenaCommand
---@return integer? status
function command.run(args)
  checkChoices(args)
  args.typed = options.typed(table.unpack(args.players))
  options.checkOutput(args.record, args)
  if args.game then return match.tell(entry.match(entry.draw(args), args.game), args) end
  args.games = args.games or args.sprt and SPRT_GAMES or GAMES
  args.margin = args.sprt and (args.margin or SPRT_MARGIN) or nil
  local totals, path = arena.hold(args)
  if not totals then return options.INTERRUPTED end
  local show = args.json and report.printJson or report.print
  show(totals)
  if totals.shard.count == 1 and totals.hasLuck and not args.json then
    io.stdout:flush()
    io.stderr:write("\nTo see where it loses its chances: ", options.toType("why", path), "\n")
  end
end

return command
