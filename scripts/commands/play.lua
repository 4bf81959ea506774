-- hogline play: the window.
local match = require("commands.match")
local options = require("commands.options")
local players = require("players")
local setup = require("store.setup")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description(
    "Open the game (the default). Naming a player, a mode or rules skips the title screen."
  )
  parser:option("--red", "human, " .. options.PLAYER):argname("PLAYER")
  options.add(parser, "--yellow PLAYER", "The same for the other team.")
  options.game(parser)
end

---@param args Choices
---@param terms Terms
---@param reason string?
local function playInTerminal(args, terms, reason)
  io.stderr:write(
    ("hogline: cannot open a window (%s), so two opponents will play here instead.\n\n"):format(
      reason
    )
  )
  if players.isLocal(terms.players.red) then args.red = "club" end
  args.yellow = args.yellow or terms.mode.opponent
  if players.isLocal(terms.players.yellow) then args.yellow = "rival" end
  match.run(args --[[@as MatchChoices]])
end

---A mistyped name in a script being edited live should be an error at its own line.
local function forbidNewGlobals()
  local function refuse(_, name) error(("undeclared variable '%s'"):format(name), 2) end
  setmetatable(_G, { __index = refuse, __newindex = refuse })
end

---Opens the window, and runs until it is closed.
---@param choices Choices
---@param begin fun(services: Services) chooses the first screen
---@return boolean opened
---@return string? reason
function command.inWindow(choices, begin)
  local window, reason = require("host.window").open("Hogline", 1280, 720)
  if not window then return false, reason end
  local app = require("ui.app").new(window, (require("host.audio").open()), choices)
  begin(app.services)
  forbidNewGlobals()
  require("ui.loop").run(app)
  return true
end

---@param args Choices
function command.run(args)
  -- A mistake in the options is reported before any window opens.
  args.typed = options.typed(args.red, args.yellow)
  local terms = setup.terms(args)
  players.checkBoth(terms, args)
  -- Asked now, since the window fills in the choices that it remembers.
  local skipsTitle = args.red or args.yellow or args.mode or args.rules
  local opened, reason = command.inWindow(args, function(services)
    if skipsTitle then require("ui.games").start(services) end
  end)
  if opened then return end
  playInTerminal(args, terms, reason)
end

return command
