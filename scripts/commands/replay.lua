-- hogline replay: watch a recorded game, or check it against the engine.
local commentary = require("text.commentary")
local fail = require("base.errors").fail
local options = require("commands.options")
local play = require("commands.play")
local sources = require("commands.sources")
local transcript = require("text.transcript")
local verify = require("analysis.verify")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Watch and review a recorded game, or a chart.")
  parser:argument("file", "The game: " .. sources.HELP)
  sources.describe(parser)
  parser:flag("--verify", "Open no window: throw every stone again, and name the first difference.")
  options.grades(parser)
end

---@param args { file: string, verify?: boolean, grades?: boolean, game?: integer, rules?: string }
function command.run(args)
  local match, note = sources.open(args.file, args)
  if args.verify and match.isChart then
    return print(
      "This is a chart, which has positions and no throws, so there is nothing to verify."
    )
  elseif args.verify then
    local difference = verify.match(match)
    if difference then fail("%s: differs at %s", args.file, difference) end
    local closeness = match.isFromLog and "to 20 mm, or to the drift that their hits explain"
      or "exactly"
    local standing = match.state == "over" and commentary.gameResult(match)
      or "The game is unfinished"
    return print(("All %d plays repeat %s. %s."):format(#match.plays, closeness, standing))
  end
  if #match.plays == 0 then fail("%s: no stone was thrown in this game", args.file) end
  if args.grades then return transcript.ofRecord(match, options.dialect(args)) end
  local opened, reason = play.inWindow({}, function(services)
    require("ui.kit.navigation").go(services.ui, "replay", match)
    if note then require("ui.kit.notices").announce(services.ui, note) end
  end)
  if opened then return end
  io.stderr:write(
    ("hogline: cannot open a window (%s), so here is the game in words.\n"):format(reason)
  )
  transcript.ofRecord(match)
end

return command
