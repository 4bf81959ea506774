-- hogline selfplay: an arena whose every stone is written out as training data.
local arena = require("arena")
local dataset = require("store.dataset")
local files = require("base.files")
local queue = require("base.queue")
local fail = require("base.errors").fail
local games = require("arena.games")
local history = require("match.history")
local options = require("commands.options")
local schedule = require("arena.schedule")
local skip = require("skip")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")

local command = {}

local GAMES = 100

---@param parser Parser
function command.describe(parser)
  parser:description("Play games, and write their positions, calls and outcomes as training data.")
  parser:argument("players", "One that plays itself (default champion), or several."):args("*")
  options.output(parser, "--out FILE", "The file to write: .npy for NumPy, or .csv."):count(1)
  options.resume(parser)
  options.count(parser, "--games N", ("For each two opponents (default %d)."):format(GAMES), 100000)
  options.shard(parser, "Play only this part. Read the parts' files together.")
  options.jobs(parser)
  options.game(parser)
end

---@param match Match that is over
---@param moment Moment of a throw in it
---@return Row
local function rowOf(match, moment)
  local play, before = moment.play, moment.before
  local team, other, seen = play.team, state.OTHER[play.team], view.of(before)
  local row, result =
    dataset.row(seen, skip.inputs(seen), assert(play.called)), match.results[play.endNumber]
  row["end"], row.endsLeft = play.endNumber, math.max(match.ends - play.endNumber, 0) + 1
  row.stone, row.toCome = play.shotNumber, 2 * before.stonesPerTeam - play.shotNumber + 1
  row.lead, row.points =
    before.score[team] - before.score[other], result and result[team] - result[other]
  row.thrownSpeed, row.thrownBroom, row.swept = play.shot.speed, play.shot.broom, 0
  for _, window in
    ipairs(play.shot.sweep --[[@as hogline.Windows]])
  do
    row.swept = row.swept + window[2] - window[1]
  end
  row.won = not match.winner and 0.5 or match.winner == team and 1 or 0
  return row
end

---Games finish in any order, and are written in their own.
---@param file Games
---@param totals Standings
---@param take fun(result: GameResult)
local function eachGame(file, totals, take)
  local order = schedule.queue(totals.shard)
  for stored in file.next do
    for result in queue.add(order, stored.game, stored) do
      if result.game > totals.last then return end
      take(result)
    end
  end
end

---@param args ArenaChoices
---@return integer? status
function command.run(args)
  local out, players = assert(args.out), args.players
  if args.hammer then fail("each opponent has the first hammer in turn, so leave out --hammer") end
  dataset.checkName(out)
  local how = options.checkOutput(out, args)
  players[1] = players[1] or "champion"
  players[2], args.typed = players[2] or players[1], options.typed(table.unpack(players))
  local totals, path, rules =
    arena.hold(tables.copy(args, { out = false, games = args.games or GAMES }))
  if not totals then return options.INTERRUPTED end
  local count = 0
  eachGame(games.open(path, rules), totals, function(result)
    for _, packed in ipairs(result.plays or {}) do
      count = count + (type(packed) == "table" and 1 or 0)
    end
  end)
  if count == 0 then fail("no stone was thrown in these games, so %s was not written", out) end
  local file = games.open(path, rules)
  local function yieldRows(result)
    local match = games.match(file, result)
    for _, moment in ipairs(history.moments(match)) do
      if moment.play.shot then
        coroutine.yield(tables.copy(rowOf(match, moment), { game = result.game }))
      end
    end
  end
  local nextRow = coroutine.wrap(function() eachGame(file, totals, yieldRows) end)
  files.write(out, dataset.pieces(out, dataset.columns(), count, nextRow), how)
  print(("Wrote %d stones from %d games to %s"):format(count, totals.games, out))
end

return command
