-- hogline connect: an opponent plays on a Digital Curling 3 server.
local client = require("digital.client")
local library = require("store.library")
local options = require("commands.options")
local script = require("players.script")
local strings = require("base.strings")

local command = {}

---@param parser Parser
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
  client.play(
    args,
    script.seat({ kind = "script", name = strings.tidy(entry.name, 60), path = entry.path }, args)
  )
end

return command
