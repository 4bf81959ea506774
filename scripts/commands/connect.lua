-- hogline connect: an opponent plays on a Digital Curling 3 server.
local client = require("digital.client")
local library = require("base.library")
local match = require("commands.match")
local options = require("commands.options")
local players = require("players")
local roster = require("players.roster")
local strings = require("base.strings")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Play one game on a Digital Curling 3 server.")
  parser:argument("host", "The server's name or address.")
  parser
    :argument("port", "The port of the team to play as.")
    :convert(options.within("the port", { 1, 65535, isWhole = true }))
  options.add(parser, "--ai NAME", "An opponent's name, or its path (default champion).")
  options.output(parser, "--record FILE", "Keep the game, for `hogline replay`.")
  options.limits(parser)
end

---@param args Limits|{ host: string, port: integer, ai?: string, record?: string, overwrite?: boolean }
---@return integer status
function command.run(args)
  local player = roster.opponent(args.ai or "champion")
  local save = match.recorder(args)
  local isSaved = true
  players.check(player, args)
  player.name = strings.tidy(library.nameOf(player.path), 60)
  client.play(
    args,
    players.seat(player, args),
    args.think,
    args.record and function(game) isSaved = save(game) end
  )
  return isSaved and 0 or 1
end

return command
