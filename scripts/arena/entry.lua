-- Enters opponents in a tournament, and notes exactly what was entered.
local fail = require("base.errors").fail
local hogline = require("hogline")
local json = require("base.json")
local levels = require("store.levels")
local library = require("store.library")
local lineup = require("store.lineup")
local modes = require("store.modes")
local process = require("players.process")
local program = require("players.program")
local schedule = require("arena.schedule")
local script = require("players.script")
local setup = require("store.setup")
local snapshot = require("players.snapshot")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local entry = {}

---@class Entries
---@field tournament Tournament
---@field terms Terms that every game shares
---@field limits Limits with the snapshot that every game is played from
---@field players Player[]
---@field loaded Process[] those that are scripts, as they were in loading

---@param player Player
---@param loaded? Process
---@param kept Snapshot
---@return string
local function codeOf(player, loaded, kept)
  if not loaded then return snapshot.digest(program.identity(player)) end
  local files = snapshot.joined(snapshot.named(kept, loaded.uses, player.path))
  return player.knobs and snapshot.digest(files .. lineup.settings(player.knobs)) or files
end

---@param args ArenaChoices
---@return Entries
function entry.draw(args)
  local choices =
    { red = args.players[1], yellow = args.players[2], seed = args.seed or 1, hammer = "red" }
  local terms, players, entered, loaded, named =
    setup.terms(tables.copy(args, choices)), {}, {}, {}, {}
  local limits =
    { think = args.think, memory = args.memory, snapshot = args.snapshot or snapshot.new() }
  for i, choice in ipairs(args.players) do
    local player = lineup.player(choice, args.typed)
    if player.kind == "person" then
      fail("the arena is for opponents; a person needs the window: hogline play")
    end
    loaded[i] = player.kind == "script" and script.load(player, limits) or nil
    local name = args.names and args.names[i] or lineup.label(player)
    named[name] = (named[name] or 0) + 1
    name = named[name] > 1 and ("%s (%d)"):format(name, named[name]) or name
    players[i], player.name = player, strings.capitalised(name)
    entered[i] = {
      name = name,
      code = codeOf(player, loaded[i], limits.snapshot),
      knobs = player.knobs,
      program = player.command and true,
    }
  end
  -- The standard rules are left out, so that results from before there were others can be added to.
  local isStandard = terms.rules.path == library.bundled("rules", modes.STANDARD_RULES).path
  local game = { mode = terms.mode, scenario = terms.scenario or 1, knobs = terms.knobs }
  local sources = {}
  for path, text in pairs(terms.rules.sources) do
    sources[path] = text and snapshot.digest(text)
  end
  game.rules = not isStandard and snapshot.joined(sources) or nil
  game.level = args.level and terms.level.name ~= levels.DEFAULT and terms.level or nil
  local tournament = {
    level = game.level and game.level.name,
    players = entered,
    gauntlet = args.gauntlet and #entered > 2 or nil,
    mode = terms.modeFile.name
      .. (args.rules and (" under %s rules"):format(terms.rules.name) or ""),
    ice = terms.iceFile.name,
    ends = terms.ends,
    seed = terms.seed,
    think = args.think or process.DEFAULT_THINK,
    memory = args.memory or process.DEFAULT_MEMORY,
    error = terms.errorScale,
    rules = snapshot.digest(json.encode(game)),
    version = hogline.VERSION,
  }
  return {
    tournament = tournament,
    terms = terms,
    limits = limits,
    players = players,
    loaded = loaded,
  }
end

---@param draw Entries
---@param index integer
---@return Match
function entry.match(draw, index)
  local game = schedule.game(draw.tournament, index)
  local players = { red = draw.players[game.red], yellow = draw.players[game.yellow] }
  return state.new(tables.copy(draw.terms, { seed = game.seed, players = players }))
end

---@param draw Entries
---@param player integer
---@param seat Seat in which it has played a game
---@return table<string, string>? digests of the helpers that it read only once it was playing, by name
function entry.lateHelpers(draw, player, seat)
  local late = {}
  for path in pairs(seat.process and seat.process.uses or {}) do
    late[path] = not draw.loaded[player].uses[path] or nil
  end
  local digests = next(late) and snapshot.named(draw.limits.snapshot, late, seat.player.path)
  return digests and next(digests) and digests or nil
end

---@param draw Entries
---@param result GameResult from a file
---@return string? the name of a player whose helpers have changed since
function entry.outdated(draw, result)
  local game = schedule.game(draw.tournament, result.game)
  for team, helpers in pairs(result.helpers or {}) do
    for name, digest in pairs(helpers) do
      local path = snapshot.pathOf(name, draw.players[game[team]].path or "/")
      if snapshot.ofFile(draw.limits.snapshot, path) ~= digest then
        return draw.tournament.players[game[team]].name
      end
    end
  end
end

return entry
