-- hogline analyse: the best calls in a position.
local advice = require("analysis.advice")
local columns = require("text.columns")
local commentary = require("text.commentary")
local yardstick = require("analysis.yardstick")
local fail = require("base.errors").fail
local files = require("base.files")
local history = require("match.history")
local icefiles = require("store.icefiles")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local options = require("commands.options")
local play = require("commands.play")
local players = require("players")
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local setup = require("store.setup")
local sources = require("commands.sources")
local state = require("match.state")
local tables = require("base.tables")

local command = {}

local MOST_CALLS = 5
local CURLS = { [1] = "up", [0] = "no", [-1] = "down" }

---@param parser Parser
function command.describe(parser)
  parser:description("Print the best calls in a position, with no window.")
  parser:argument(
    "position",
    "A drill, a position that you saved, or a path. Or with --stone, " .. sources.HELP
  )
  sources.describe(parser, true)
  options.count(parser, "--end N", "Which end of that game (default 1).", state.LAST_END)
  options.count(parser, "--stone N", "Which stone of the end, counting both teams'.", 16)
  parser:flag("--board", "Open it on the practice board instead.")
  options.add(parser, "--save NAME", "Keep it among your positions instead.")
  options.add(parser, "--ai NAME", "The opponent to ask (default champion).")
  options.rules(parser)
  options.ice(parser)
  options.limits(parser)
  options
    .output(parser, "--png FILE.png", "Also draw the position and the call.")
    :convert(function(path)
      if path:lower():match("%.png$") then return path end
      return nil, ("--png needs a name that ends in .png, got '%s'"):format(path)
    end)
  parser:flag("--json", "Print the calls as JSON.")
end

---The call, then the best of each other kind of shot that was considered.
---@param called hogline.Shot
---@return hogline.Shot[]
local function bestCalls(called)
  local ranked, calls, seen = tables.copy(called.considered or {}), {}, {}
  local places = {}
  for place, shot in ipairs(ranked) do
    places[shot] = place
  end
  table.sort(
    ranked,
    function(a, b) return a.value > b.value or a.value == b.value and places[a] < places[b] end
  )
  for i, shot in ipairs({ called, table.unpack(ranked) }) do
    local name = shot.call or "Throw"
    if not seen[name .. shot.turn] and #calls < MOST_CALLS then
      local value = i == 1 and ranked[1] and ranked[1].value or shot.value
      calls[#calls + 1] =
        { call = name, speed = shot.speed, broom = shot.broom, turn = shot.turn, value = value }
    end
    seen[name .. shot.turn] = true
  end
  return calls
end

---@param calls (hogline.Shot|{ win?: number })[]
---@param hasOwnValues boolean which are not just the chance of winning
local function printCalls(calls, hasOwnValues)
  columns.print({
    { "Call", field = "call" },
    { "Curls", function(turn) return CURLS[turn] end, field = "turn" },
    { "Speed", "%.3f m/s", field = "speed" },
    { "Broom", "%+.2f m", field = "broom" },
    { "To win", function(chance) return columns.points(chance) .. "%" end, field = "win" },
    hasOwnValues and { "Value", "%.3f", field = "value" } or nil,
  }, calls)
end

---@class AnalyseChoices: Choices
---@field position string
---@field game? integer
---@field end? integer
---@field stone? integer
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
  for _, moment in ipairs(history.moments(match)) do
    local before = moment.before
    if
      before.endNumber == endNumber
      and before.shotNumber == args.stone
      and before.state == "throwing"
    then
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
    require("ui.kit.navigation").go(services.ui, "practice", board)
    services.board.opponent = opponent or services.board.opponent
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

---@param args AnalyseChoices
function command.run(args)
  local how = options.checkOutput(args.png, args)
  local isGame = args.stone
    or args["end"]
    or args.game
    or args.position:lower():find("%.jsonl?$")
    or args.position:lower():find("%.dcl2$")
  local board, opponent =
    isGame and fromGame(args) or position.read(args.position, args),
    roster.opponent(args.ai or "champion")
  if board.note then io.stderr:write("hogline: ", board.note, "\n") end
  opponent.name = roster.label(tables.copy(opponent, { knobs = false }))
  players.check(opponent, args)
  if args.save then keep(board, args.save) end
  if args.board then openBoard(board, args.ai) end
  if args.save or args.board then return end
  local match = roster.seated(referee.prepare(position.match(board)), opponent)
  local asked =
    advice.begin(opponent, match, { tries = advice.TRIES, limits = args, goal = board.goal })
  advice.advance(asked, true)
  players.echo(opponent.name, advice.takePrinted(asked))
  if asked.fault then error(asked.fault) end
  if not asked.called then fail("%s would concede", opponent.name) end
  if args.png then
    files.write(args.png, require("ui.diagram").png(asked, commentary.standing(match)), how)
    io.stderr:write("Drew ", args.png, "\n")
  end
  local calls = bestCalls(asked.called) --[[@as table[] ]]
  local isChampion = opponent.path == roster.champion().path and not opponent.knobs
  for i, chance in ipairs(yardstick.canJudge(match) and yardstick.ofCalls(match, calls) or {}) do
    calls[i].win = chance
    if isChampion then calls[i].value = chance end
  end
  if args.json then
    return print(
      json.encode(
        { team = state.thrower(match), calls = calls, tries = #asked.tries, made = asked.made },
        { "team" }
      )
    )
  end
  print((board.title and board.title .. ". " or "") .. commentary.standing(match))
  printCalls(calls, not isChampion)
  local isLight = isChampion and match.knobs.sweepBudget > 0
  print(
    "The first is its call." .. (isLight and " Draws are thrown light, for the sweepers." or "")
  )
  print(
    ("\nThrown exactly, the first %s."):format(
      commentary.outcome(match.stones, asked.perfect.report, nil, asked.perfect.after)
    )
  )
  print(
    asked.perfect.works
        and ("With a person's misses it works %d times in %d."):format(asked.made, #asked.tries)
      or "That fails this drill, whose goal it is not told."
  )
end

return command
