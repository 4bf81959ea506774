-- hogline tune: finds the best setting of an opponent's knobs, and then tests it on fresh seeds.
local arena = require("arena")
local columns = require("text.columns")
local entry = require("arena.entry")
local runs = require("arena.runs")
local fail = require("base.errors").fail
local json = require("base.json")
local options = require("commands.options")
local report = require("arena.report")
local roster = require("players.roster")
local spsa = require("arena.spsa")
local strings = require("base.strings")
local tables = require("base.tables")
local tuner = require("arena.tuner")

local command = {}

local GAMES, TEST_GAMES = 1000, 200

---@class TuneChoices: ArenaChoices
---@field opponent string
---@field against? string
---@field only? string
---@field test? integer

---@param parser Parser
function command.describe(parser)
  parser:description("Tune an opponent's knobs by playing games, and test the result.")
  parser:argument("opponent", "Its name or path. ada,bold=0.8 sets where a knob starts.")
  parser:argument("against", "Whom to beat. By default, it plays itself."):args("?")
  options.add(parser, "--only KNOBS", "Tune just these knobs, as in bold,hits.")
  options.count(parser, "--games N", ("To tune with (default %d)."):format(GAMES), 10000000, 2)
  options.count(
    parser,
    "--test N",
    ("Games for each pairing of the test (default %d)."):format(TEST_GAMES),
    100000,
    0
  )
  options.add(parser, "--out FILE", "The file of its steps. By default it is in the mod folder.")
  options.resume(parser)
  options.jobs(parser)
  options.game(parser)
  parser:flag("--json", "Print the result as JSON.")
end

---@param text? string
---@return string[]?
local function namesIn(text)
  local names = {}
  for name in (text or ""):gmatch("[^,%s]+") do
    names[#names + 1] = name
  end
  return text and names
end

---@param self Tuner
---@param set table<string, number>
local function printKnobs(self, set)
  local rows = {}
  for i, knob in ipairs(self.tuned) do
    rows[i] =
      { knob.name, self.start[knob.name], set[knob.name], ("%g to %g"):format(knob.min, knob.max) }
  end
  columns.print({ { "Knob" }, { "Before", "%g" }, { "Tuned", "%g" }, { "Range" } }, rows)
  io.stdout:flush()
end

---@param args TuneChoices
---@return integer? status
function command.run(args)
  if args.hammer then
    fail("tuning gives each side the first hammer in turn, so leave out --hammer")
  end
  roster.opponent(args.opponent)
  args.players, args.typed =
    { args.opponent, args.against or args.opponent }, options.typed(args.against)
  local draw = entry.draw(args)
  local player = draw.players[1]
  local self =
    tuner.new(draw, { against = args.against and draw.players[2], only = namesIn(args.only) })
  if not tuner.play(self, ((args.games or GAMES) + 1) // 2, args) then
    io.stderr:write(("Stopped. %s carries on from there.\n"):format(runs.sameCommand(draw)))
    return options.INTERRUPTED
  end
  local set = tuner.knobsAt(self, spsa.best(self.search))
  local name = roster.choice(player, set)
  if not args.json then printKnobs(self, set) end
  local hasMoved = false
  for _, knob in ipairs(self.tuned) do
    hasMoved = hasMoved or set[knob.name] ~= self.start[knob.name]
  end
  if not (hasMoved or args.json) then return print("\nNothing has moved. Give it more --games.") end
  local isTested = args.test ~= 0
  local totals = isTested
      and arena.hold(tables.copy(args, {
        players = { name, args.opponent, args.against },
        out = false,
        names = { "tuned", "before" },
        games = args.test or TEST_GAMES,
        snapshot = draw.limits.snapshot,
      }))
    or nil
  if isTested and not totals then return options.INTERRUPTED end
  if args.json then
    return print(json.encode({
      player = name,
      knobs = set,
      before = self.start,
      test = totals and report.summarise(totals) or nil,
    }, { "player" }))
  end
  if totals then
    print("\nOn seeds that the tuning never saw:")
    report.printPairings(totals, report.summarise(totals))
  end
  print(
    ("\nTo use these, write them in its file, or name it as\n  %s"):format(strings.quoted(name))
  )
end

return command
