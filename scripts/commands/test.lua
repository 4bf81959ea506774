-- hogline test: puts positions to an opponent, and checks each call against the position's goal.
local advice = require("analysis.advice")
local commentary = require("text.commentary")
local defer = require("base.defer")
local errors = require("base.errors")
local players = require("players")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")
local marks = require("text.marks")
local options = require("commands.options")
local platform = require("base.platform")
local pool = require("base.pool")
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local snapshot = require("players.snapshot")

local command = {}

local BUNDLED, DEEPEST = files.home .. "/assets/puzzles", 8

---@class TestChoices: Choices
---@field opponent string
---@field positions string[]
---@field jobs integer
---@field json? boolean

---@class Trial
---@field path string
---@field name string
---@field title? string
---@field right? boolean
---@field call? string
---@field fault? string

---@param parser Parser
function command.describe(parser)
  parser:description("Check an opponent's calls in positions whose answers are known.")
  parser:epilog("The exit status is 1 if any call is wrong.")
  parser:argument("opponent", "Its name or path, with any knobs as in ada,bold=0.8.")
  parser:argument("positions", "Folders, files or names. By default, the bundled suite."):args("*")
  options.rules(parser)
  options.ice(parser)
  options.limits(parser)
  options.jobs(parser)
  parser:flag("--json", "Print the results as JSON.")
end

---@param given string
---@param paths string[] which gains its positions
---@param depth integer
local function collect(given, paths, depth)
  if files.kind(given) ~= "directory" then return table.insert(paths, given) end
  if depth > DEEPEST then fail("%s: folders are nested more than %d deep", given, DEEPEST) end
  for _, name in ipairs(platform.list(given)) do
    local path = given:gsub("/$", "") .. "/" .. name
    if name:lower():find("%.lua$") or files.kind(path) == "directory" then
      collect(path, paths, depth + 1)
    end
  end
end

---Every file is read before any is asked, so that a mistake in one is not taken for a wrong call.
---@param args TestChoices
---@return { board: Position, entry: Entry }[]
local function readAll(args)
  local paths, list = {}, {}
  for _, given in ipairs(args.positions[1] and args.positions or { BUNDLED }) do
    local before = #paths
    collect(given, paths, 0)
    if #paths == before then fail("%s: holds no positions", given) end
  end
  for i, path in ipairs(paths) do
    local board, entry = position.read(path, args)
    if not next(board.goal or {}) then
      errors.within({ file = entry.path }, fail, "needs a goal, to say what a right call does")
    end
    list[i] = { board = board, entry = entry }
  end
  return list
end

---@param player Player
---@param board Position
---@param entry Entry
---@param limits Limits
---@return Trial
local function try(player, board, entry, limits)
  local match = referee.prepare(position.match(board))
  local asked = advice.begin(player, match, { tries = 0, limits = limits, goal = board.goal })
  local _ <close> = defer(advice.stop, asked)
  advice.advance(asked, true)
  players.echo(entry.name, advice.takePrinted(asked))
  local trial, thrown = { path = entry.path, name = entry.name, title = board.title }, asked.perfect
  trial.right, trial.fault =
    thrown ~= nil and thrown.works, asked.fault and files.readable(asked.fault)
  trial.call = asked.conceded and "Concedes"
    or thrown
      and ("%s: %s"):format(
        marks.name(match, asked.turn.meant, {}),
        commentary.outcome(match.stones, thrown.report, {}, thrown.after)
      )
  return trial
end

---@param trials Trial[]
---@param boards { board: Position }[]
---@param args TestChoices
local function printWrong(trials, boards, args)
  local first
  for i, trial in ipairs(trials) do
    if not trial.right then
      first = first or trial
      print(("Wrong: %s%s"):format(trial.name, trial.title and " (" .. trial.title .. ")" or ""))
      if boards[i].board.description then print("  " .. boards[i].board.description) end
      print(
        trial.fault and "  Fault: " .. trial.fault .. "\n"
          or ("  It called: %s.\n"):format(trial.call)
      )
    end
  end
  if first then
    print("To look into one: " .. options.toType("analyse", first.path, "--ai", args.opponent))
  end
end

---@param args TestChoices
---@return integer status
function command.run(args)
  local player, limits =
    roster.opponent(args.opponent), { think = args.think, memory = args.memory }
  limits.snapshot = snapshot.new()
  players.check(player, limits)
  local boards, trials, right = readAll(args), {}, 0
  local function ask(each) return try(player, each.board, each.entry, limits) end
  local isComplete = pool.each(boards, args.jobs, ask, function(trial, index)
    trials[index], right = trial, right + (trial.right and 1 or 0)
  end)
  if not isComplete then return options.INTERRUPTED end
  if args.json then
    print(
      json.encode(
        { right = right, wrong = #trials - right, positions = trials },
        { "right", "wrong" }
      )
    )
  else
    printWrong(trials, boards, args)
    print(("%s called %d of %d right."):format(player.name, right, #trials))
  end
  return right == #trials and 0 or 1
end

return command
