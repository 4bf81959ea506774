-- hogline join: a game with a friend, in the window.
local fail = require("base.errors").fail
local play = require("commands.play")
local seats = require("friends.seats")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Open a friend's link in the window.")
  parser:argument("link", "In quotes, since it has a #.")
end

---@param args { link: string }
function command.run(args)
  local seat = seats.byLink(args.link)
  local function begin(services) require("ui.kit.navigation").go(services.ui, "joining", seat) end
  local opened, reason = play.inWindow({}, begin)
  if not opened then fail("cannot open a window (%s)", reason) end
end

return command
