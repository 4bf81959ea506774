-- hogline analyse: the best calls in a position, or your own beside the champion's.
local answer = require("commands.answer")
local comparison = require("analysis.comparison")
local defer = require("base.defer")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local history = require("match.history")
local icefiles = require("store.icefiles")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local options = require("commands.options")
local platform = require("base.platform")
local play = require("commands.play")
local players = require("players")
local position = require("store.position")
local questions = require("store.questions")
local roster = require("players.roster")
local settings = require("store.settings")
local setup = require("store.setup")
local sources = require("commands.sources")
local state = require("match.state")
local strings = require("base.strings")
local yardstick = require("analysis.yardstick")

local command = {}

local SUGGESTIONS = 5
local MOST_PLAY_OUTS = 10000

---@param parser Parser
function command.describe(parser)
  parser:description("Print the best calls in a position, or compare your own with the champion's.")
  parser:argument(
    "position",
    "A drill, a position that you saved, or a path. Or with --stone, " .. sources.HELP
  )
  sources.describe(parser, true)
  options.count(parser, "--end N", "Which end of that game (default 1).", state.LAST_END)
  options.count(parser, "--stone N", "Which stone of the end, counting both teams'.", 16)
  local example = "'out-turn draw to the top four', or speed=2.4,broom=-0.8,turn=1"
  options
    .add(parser, "--call CALL", ("Up to four of your own, such as %s."):format(example))
    :count("*")
  options.throwers(parser)
  local usual = ("By default %d with --call, and otherwise none."):format(comparison.PLAY_OUTS)
  options.count(
    parser,
    "--play-outs N",
    "Ends to play out for each call. " .. usual,
    MOST_PLAY_OUTS,
    0
  )
  parser:flag("--board", "Open it on the practice board instead.")
  options.add(parser, "--save NAME", "Keep it among your positions instead.")
  options.add(parser, "--ai NAME", "The opponent to ask (default champion).")
  options.rules(parser)
  options.ice(parser)
  options.limits(parser)
  options
    .output(parser, "--png FILE.png", "Also draw the position and the calls.")
    :convert(function(path)
      if path:lower():match("%.png$") then return path end
      return nil, ("--png needs a name that ends in .png, got '%s'"):format(path)
    end)
  parser:flag("--json", "Print the calls as JSON.")
end

---@class AnalyseChoices: Choices
---@field position string
---@field game? integer
---@field end? integer
---@field stone? integer
---@field call string[]
---@field play_outs? integer
---@field board? boolean
---@field save? string
---@field ai? string
---@field png? string
---@field overwrite? boolean
---@field json? boolean

---@param args AnalyseChoices
---@return Position
local function fromGame(args)
  local match, endNumber = sources.open(args.position, args), args["end"] or 1
  if not args.stone then
    fail("%s holds a game: say which stone, with --end and --stone", args.position)
  end
  local moments = history.moments(match)
  -- A chart may stop at the very stone that is being asked about.
  if match.isChart then table.insert(moments, { before = match }) end
  for _, moment in ipairs(moments) do
    local before = moment.before
    local isLeftOut = moment.play
      and moment.play.action == "notCharted"
      and args.stone > before.shotNumber
    if
      before.endNumber == endNumber
      and (before.shotNumber == args.stone or isLeftOut)
      and before.state == "throwing"
      and args.stone <= 2 * before.stonesPerTeam
    then
      if before.isUnseen or isLeftOut then
        local cause = "%s: does not say where the stones lay before stone %d of end %d"
        fail(cause, args.position, args.stone, endNumber)
      end
      local board = position.of(before)
      local terms = board.terms
      if args.level then
        terms.level, terms.levelFile = levels.find(args.level)
      end
      if args.ice then
        terms.knobs, terms.iceFile = icefiles.chosen({ ice = args.ice }, args.ice)
      end
      terms.knobs = icefiles.withSettings(terms.knobs, args.set)
      terms.rules = args.rules and setup.rules(args.rules) or terms.rules
      return board
    end
  end
  local last = match.plays[#match.plays] or { endNumber = 1, shotNumber = 0 }
  local cause = "%s: has no stone %d in end %d (its last is stone %d of end %d)"
  return fail(cause, args.position, args.stone, endNumber, last.shotNumber, last.endNumber)
end

---@param board Position
---@param opponent? string to ask there
local function openBoard(board, opponent)
  local opened, reason = play.inWindow({}, function(services)
    local navigation = require("ui.kit.navigation")
    navigation.go(services.ui, "practice", board)
    services.board.opponent = opponent or services.board.opponent
    if board.calls[1] then navigation.go(services.ui, "which", { board = services.board }) end
  end)
  if not opened then fail("cannot open a window (%s): leave out --board", reason) end
end

---@param board Position
---@param name string
local function keep(board, name)
  local path = library.place("position", name).path
  if files.kind(path) then fail('there is already a position named "%s", at %s', name, path) end
  print("Wrote " .. files.shorten(position.save(board, name)))
end

---@param text string
---@return Proposal
local function proposalOf(text)
  if not text:find("=") then return questions.CALL(text, "--call") end
  local shot = {}
  for part in text:gmatch("[^,]+") do
    local name, value = part:lower():match("^%s*(%a+)%s*=%s*(.-)%s*$")
    if not name then
      fail('--call needs NAME=NUMBER between its commas, got "%s"', strings.tidy(part, 60))
    end
    if shot[name] then fail("--call has %s twice", name) end
    shot[name] = tonumber(value) or value
  end
  return errors.within({ lead = "--call: " }, questions.CALL, shot, "a call")
end

---@param args AnalyseChoices
---@return Position with the calls and the throwers that were given
local function boardOf(args)
  local name = args.position:lower()
  local isGame = args.stone
    or args["end"]
    or args.game
    or name:find("%.jsonl?$")
    or name:find("%.dcl2$")
  local board = isGame and fromGame(args) or position.read(args.position, args)
  if #args.call > questions.MOST_CALLS then
    fail("--call can be given up to %d times, got %d", questions.MOST_CALLS, #args.call)
  end
  if args.call[1] then board.calls = {} end
  for i, text in ipairs(args.call) do
    board.calls[i] = proposalOf(text)
  end
  for _, team in ipairs(state.TEAMS) do
    if args[team] then board.teams[team] = questions.chosen(team, args[team]) end
  end
  return board
end

---@param path string
---@param asked Comparison
---@param dialect Dialect
---@param how { replace?: boolean }
local function draw(path, asked, dialect, how)
  platform.setVariable("SDL_VIDEODRIVER", "dummy")
  local window = assert(require("host.window").open("Hogline", 1280, 720))
  files.write(path, require("ui.screens.which.picture").png(window, asked, dialect), how)
  io.stderr:write("Drew ", path, "\n")
end

---@param args AnalyseChoices
function command.run(args)
  local how = options.checkOutput(args.png, args)
  local board = boardOf(args)
  local skip = args.ai and roster.opponent(args.ai) or roster.champion()
  if board.note then io.stderr:write("hogline: ", board.note, "\n") end
  if args.ai then players.check(skip, args) end
  if args.save then keep(board, args.save) end
  if args.board then openBoard(board, args.ai) end
  if args.save or args.board then return end
  local isComparing = board.calls[1] ~= nil
  if isComparing then yardstick.checkCanJudge(board.terms, args.position) end

  local dialect = settings.load({})
  local seat <close> = yardstick.open()
  local asked = comparison.begin(board, {
    seat = seat,
    skip = skip,
    suggestions = isComparing and 1 or SUGGESTIONS,
    playOuts = args.play_outs or not isComparing and 0 or nil,
    hand = dialect.hand,
    limits = args,
  })
  local _ <close> = defer(comparison.stop, asked)
  comparison.finish(asked)
  if args.png then draw(args.png, asked, dialect, how) end
  if args.json then return print(json.encode(answer.data(asked, dialect), { "team" })) end
  answer.print(asked, dialect)
end

return command
