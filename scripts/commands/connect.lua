-- hogline connect: an opponent plays on a Digital Curling 3 server.
local client = require("digital.client")
local library = require("store.library")
local options = require("commands.options")
local process = require("players.process")

local command = {}

---@param parser table
function command.describe(parser)
  parser:description("Play one game on a Digital Curling 3 server.")
  parser:argument("host", "The server's name or address.")
  parser
    :argument("port", "The port of the team to play as.")
    :convert(options.within("the port", 1, 65535, true))
  parser:option("--ai", "An opponent's name, or its path (default champion)."):argname("NAME")
  options.limits(parser)
end

---@param args { host: string, port: integer, ai?: string, think?: number, memory?: integer }
function command.run(args)
  local entry = library.find("opponent", args.ai or "champion")
  client.play(args, process.new(entry.path, args), process.tidy(entry.name, 60))
end

return command
