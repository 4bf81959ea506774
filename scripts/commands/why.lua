-- hogline why: where an opponent gives away its chances of winning, from an arena's results.
local advice = require("analysis.advice")
local blame = require("commands.blame")
local costs = require("analysis.costs")
local defer = require("base.defer")
local findings = require("commands.findings")
local referee = require("match.referee")
local roster = require("players.roster")
local yardstick = require("analysis.yardstick")
local fail = require("base.errors").fail
local files = require("base.files")
local games = require("arena.games")
local goal = require("match.goal")
local history = require("match.history")
local json = require("base.json")
local losses = require("analysis.losses")
local options = require("commands.options")
local platform = require("base.platform")
local pool = require("base.pool")
local position = require("store.position")
local progress = require("arena.progress")
local schedule = require("arena.schedule")
local sources = require("commands.sources")
local strings = require("base.strings")
local tables = require("base.tables")

local command = {}

local STONES, WORST = 1200, 5

---@class WhyChoices
---@field results? string
---@field player? string
---@field games? integer
---@field worst? integer
---@field save? string
---@field rules? string
---@field jobs integer
---@field json? boolean

---@param parser Parser
function command.describe(parser)
  local howMany = ("How many to read. By default, enough for %d of its stones."):format(STONES)
  parser:description("Say where an opponent gives away its chances of winning.")
  parser
    :argument(
      "results",
      "An arena's file, or a player's name for its latest. By default, the latest of all."
    )
    :args("?")
  options.add(parser, "--player NAME", "Whose stones. By default, the first that was named.")
  options.count(parser, "--games N", howMany, 10000)
  options.count(parser, "--worst N", ("Calls to list (default %d)."):format(WORST), 1000, 0)
  options.add(parser, "--save FOLDER", "Save those as positions, for `hogline test`.")
  sources.describeRules(parser)
  options.jobs(parser)
  parser:flag("--json", "Print the report as JSON.")
end

---@param tournament Tournament
---@param typed? string
---@return integer
local function findPlayer(tournament, typed)
  local names = {}
  for i, player in ipairs(tournament.players) do
    if not typed or strings.folded(player.name) == strings.folded(typed) then return i end
    names[i] = '"' .. player.name .. '"'
  end
  return fail('"%s" did not play: choose from %s', typed, table.concat(names, ", "))
end

---@param tournament Tournament
---@param result GameResult
---@param player integer
---@return hogline.Team?
local function teamOf(tournament, result, player)
  local game = schedule.game(tournament, result.game)
  return game.red == player and "red" or game.yellow == player and "yellow" or nil
end

---@param file Games
---@param chosen GameResult[]
---@param player integer
---@param args WhyChoices
---@return Losses
local function addUp(file, chosen, player, args)
  local totals = losses.new(args.worst or WORST)
  local bar <close> = progress.new(#chosen, 0, false)
  local function costsIn(result)
    local team, own = teamOf(file.tournament, result, player), {}
    for _, moment in ipairs(history.moments(games.match(file, result))) do
      own[#own + 1] = moment.play.team == team and costs.applyTo(moment) and moment or nil
    end
    return costs.of(own)
  end
  pool.each(chosen, args.jobs, costsIn, function(list, index)
    local result = chosen[index]
    local team = teamOf(file.tournament, result, player)
    losses.add(totals, result.game, list)
    totals.won = totals.won + (result.winner == team and 1 or 0)
    totals.faults = totals.faults + result.faults[team]
    progress.step(bar, "")
  end)
  return totals
end

---The goal is drawn round what the champion does in `hogline test`, sweepers and all.
---@param board Position
---@param cost Cost
---@return Goal? nothing if the call that was made would meet it too
local function goalFor(board, cost)
  local match = referee.prepare(position.match(board))
  local asked = advice.begin(roster.champion(), match, { tries = 0 })
  local _ <close> = defer(advice.stop, asked)
  advice.advance(asked, true)
  local called =
    advice.try(match, tables.copy(cost.called, { team = cost.moment.play.team }), false)
  local wanted = asked.perfect and goal.like(asked.perfect, called)
  return wanted and not goal.isMade(wanted, called) and wanted or nil
end

---A file that is there already is the modder's, and may have been edited.
---@param stem string
---@param text string
---@return string path
local function keep(stem, text)
  local path = stem .. ".lua"
  local number = 1
  while files.kind(path) and files.read(path, 1 << 20) ~= text do
    number = number + 1
    path = ("%s-%d.lua"):format(stem, number)
  end
  if not files.kind(path) then files.write(path, text) end
  return path
end

---@param folder string
---@param totals Losses
---@param summary Blame
---@param seed integer
local function save(folder, totals, summary, seed)
  for i, cost in ipairs(totals.worst) do
    local told = summary.worst[i]
    local saved = tables.copy(position.of(cost.moment.before), {
      title = ("Game %d, end %d, stone %d"):format(told.game, told["end"], told.stone),
      description = ("The call, worth %.0f%%: %s. Better, at %.0f%%: %s."):format(
        100 * told.called.chance,
        told.called.name,
        100 * told.better.chance,
        findings.better(told)
      ),
    })
    saved.goal = goalFor(saved, cost)
    local stem = ("%s/seed-%d-game-%d-end-%d-stone-%d"):format(
      folder,
      seed,
      told.game,
      told["end"],
      told.stone
    )
    told.file = saved.goal and keep(stem, position.text(saved))
    told.isOnlyRiskier = not saved.goal or nil
  end
end

---@param args WhyChoices
---@return integer? status
function command.run(args)
  local given = args.results
  local name = given and not (files.kind(given) or given:find("[/.]")) and given or nil
  args.player = args.player or name
  local path = not name and given
    or games.latest(args.player)
    or fail(
      "there are no results yet%s: run `hogline arena` first",
      args.player and " for " .. args.player or ""
    )
  if platform.stat(path).size > 0 and not games.isResults(path) then
    fail("%s: is not a file of arena results (`hogline review` takes one game's record)", path)
  end
  local file = games.open(path, args.rules)
  yardstick.checkCanJudge(file.terms, path)
  local tournament, player = file.tournament, findPlayer(file.tournament, args.player)
  local enough = 2 * math.ceil(STONES / (2 * tournament.ends * file.terms.mode.stonesPerTeam))
  local most = args.games or enough
  local chosen, played = games.first(
    file,
    most,
    function(result) return teamOf(tournament, result, player) ~= nil end
  )
  if played == 0 then
    fail("%s: has no games of %s's yet", path, tournament.players[player].name)
  end
  io.stderr:write(("Reading %d of %d games in %s\n"):format(#chosen, played, files.shorten(path)))
  local totals = addUp(file, chosen, player, args)
  if totals.games == 0 then return options.INTERRUPTED end
  local summary = blame.summary(totals, tournament.players[player].name)
  if args.save then save(args.save, totals, summary, tournament.seed) end
  if args.json then
    print(json.encode(summary, { "player", "games", "won" }))
  else
    blame.print(summary, totals, path)
  end
  return totals.games < #chosen and options.INTERRUPTED or 0
end

return command
