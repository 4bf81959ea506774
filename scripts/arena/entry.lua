-- Enters opponents in a tournament, and notes exactly what was entered.
local code = require("players.code")
local fail = require("base.errors").fail
local hogline = require("hogline")
local json = require("base.json")
local levels = require("store.levels")
local library = require("store.library")
local modes = require("store.modes")
local process = require("players.process")
local schedule = require("arena.schedule")
local setup = require("store.setup")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local entry = {}

---@class Draw
---@field tournament Tournament
---@field terms Terms that every game shares
---@field players Player[]
---@field code table<string, string|false>[] for each player: its files' digests by name, as first seen
---@field atLoad table<string, string|false>[] those of them that it read in loading

---@param args ArenaChoices
---@return Draw
function entry.draw(args)
  local choices =
    { red = args.players[1], yellow = args.players[2], seed = args.seed or 1, hammer = "red" }
  local terms, players, entered, atLoad, named =
    setup.terms(tables.copy(args, choices)), {}, {}, {}, {}
  for i, choice in ipairs(args.players) do
    players[i] = setup.player(choice)
    if players[i].kind == "person" then
      fail("the arena is for opponents; a person needs the window: hogline play")
    end
    local name, opponent = library.nameOf(players[i].path), process.new(players[i].path, args)
    named[name] = (named[name] or 0) + 1
    name = named[name] > 1 and ("%s (%d)"):format(name, named[name]) or name
    process.askOnce(opponent, { ask = "load" })
    atLoad[i] = code.named(opponent.uses, players[i].path)
    players[i].name, entered[i] =
      strings.capitalised(name), { name = name, code = code.joined(opponent.uses) }
  end
  -- The standard rules are left out, so that results from before there were others can be added to.
  local isStandard = terms.rules.path == library.bundled("rules", modes.STANDARD_RULES).path
  local game = { mode = terms.mode, scenario = terms.scenario or 1, knobs = terms.knobs }
  local sources = {}
  for path, text in pairs(terms.rules.sources) do
    sources[path] = text and code.digest(text)
  end
  game.rules = not isStandard and code.joined(sources) or nil
  game.level = args.level and terms.level.name ~= levels.DEFAULT and terms.level or nil
  local tournament = {
    level = game.level and game.level.name,
    players = entered,
    mode = terms.modeFile.name
      .. (args.rules and (" under %s rules"):format(terms.rules.name) or ""),
    ice = terms.iceFile.name,
    ends = terms.ends,
    seed = terms.seed,
    think = args.think or process.DEFAULT_THINK,
    memory = args.memory or process.DEFAULT_MEMORY,
    error = terms.errorScale,
    rules = code.digest(json.encode(game)),
    version = hogline.VERSION,
  }
  return {
    tournament = tournament,
    terms = terms,
    players = players,
    atLoad = atLoad,
    code = tables.deepCopy(atLoad),
  }
end

---@param draw Draw
---@param index integer
---@return Match
function entry.match(draw, index)
  local game = schedule.game(draw.tournament, index)
  local players = { red = draw.players[game.red], yellow = draw.players[game.yellow] }
  return state.new(tables.copy(draw.terms, { seed = game.seed, players = players }))
end

---Makes sure that a game was played by the same code as the others.
---@param draw Draw
---@param player integer
---@param uses table<string, string|false> by path
---@return table<string, string>? digests of the helpers that it read only once it was playing, by name
function entry.checkCode(draw, player, uses)
  local known, path, late = draw.code[player], assert(draw.players[player].path), {}
  for name, digest in pairs(code.named(uses, path)) do
    if known[name] ~= nil and digest and known[name] ~= digest then
      local cause =
        "%s was saved during the tournament, which has stopped so as not to mix two versions"
      fail(cause, code.pathOf(name, path))
    end
    known[name], late[name] =
      digest or known[name] or false, draw.atLoad[player][name] == nil and digest or nil
  end
  return next(late) and late or nil
end

---@param draw Draw
---@param result GameResult from a file
---@return string? the name of a player whose helpers have changed since
function entry.outdated(draw, result)
  local game = schedule.game(draw.tournament, result.game)
  for team, helpers in pairs(result.helpers or {}) do
    local known, path = draw.code[game[team]], assert(draw.players[game[team]].path)
    for name, digest in pairs(helpers) do
      known[name] = known[name] or code.ofFile(code.pathOf(name, path))
      if known[name] ~= digest then return draw.tournament.players[game[team]].name end
    end
  end
end

return entry
