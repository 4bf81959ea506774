-- hogline serve: the page, and games between friends.
local fail = require("base.errors").fail
local files = require("base.files")
local links = require("friends.links")
local options = require("commands.options")

local command = {}

local LOOPBACK = "127.0.0.1"
local MOST_GAMES, DAYS = 10000, 30

---@param parser Parser
function command.describe(parser)
  parser:description("Serve the page, and games between friends.")
  options.count(
    parser,
    "--port N",
    ("By default %d. With 0, any that is free."):format(links.PORT),
    65535,
    0
  )
  options.add(
    parser,
    "--bind ADDRESS",
    "By default 127.0.0.1, for this machine alone. 0.0.0.0 is for all."
  )
  options.add(
    parser,
    "--data FOLDER",
    "Where the games are kept. By default, hosted/ in the mod folder."
  )
  options.add(
    parser,
    "--page FOLDER",
    "The page that `./run web` builds, if it is not with the game."
  )
  options.count(
    parser,
    "--games N",
    ("The most that are kept (default %d)."):format(MOST_GAMES),
    1000000
  )
  local days = ("How long an idle game is kept (default %d)."):format(DAYS)
  options.number(parser, "--days N", days, { 0.00001, 3650 })
end

---@param given? string
---@return string? folder
local function findPage(given)
  for _, folder in
    ipairs(given and { given } or { files.home .. "/build/web", files.home .. "/web" })
  do
    if files.kind(folder .. "/service-worker.js") then return folder end
  end
  if given then fail("%s does not hold the page that `./run web` builds", given) end
  io.stderr:write(
    "hogline: there is no page here, so only desktop games can play. Give --page, or use ./run serve.\n"
  )
end

---@param args { port?: integer, bind?: string, data?: string, page?: string, games?: integer, days?: number }
function command.run(args)
  local server = require("server")
  local bind = (args.bind or LOOPBACK):lower():gsub("^localhost$", LOOPBACK)
  if not (bind:find("^%d+%.%d+%.%d+%.%d+$") or bind:find("^[%x.]*:[%x:.]+$")) then
    fail("--bind must be an address such as 127.0.0.1, 0.0.0.0 or ::, got '%s'", args.bind)
  end
  local folder = args.data or files.modFolder() .. "/hosted"
  local self = server.open({
    bind = bind,
    port = args.port or links.PORT,
    page = findPage(args.page),
    folder = folder,
    mostGames = args.games or MOST_GAMES,
    days = args.days or DAYS,
  })
  local host = bind:find(":") and ("[%s]"):format(bind) or bind
  print(
    ("Serving http://%s:%d/, with the games in %s"):format(host, self.port, files.shorten(folder))
  )
  io.stdout:flush()
  server.run(self)
end

return command
