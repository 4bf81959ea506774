-- Enters opponents in a tournament, and notes exactly what was entered.
local chance = require("base.chance")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local hogline = require("hogline")
local json = require("base.json")
local levels = require("store.levels")
local library = require("store.library")
local modes = require("store.modes")
local platform = require("base.platform")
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
---@field stamps table<string, string> how each file of theirs stood

---@param text string
---@return string
function entry.digest(text) return ("%016x"):format(chance.keyOf(text)) end

---A digest of some code, whatever folder or line endings it has.
---@param paths table<string, unknown> of which some may not exist
---@return string
local function digestOf(paths)
  local digests = {}
  for path in pairs(paths) do
    local text = errors.try(files.read, path, math.maxinteger)
    digests[#digests + 1] = text and entry.digest((text:gsub("\r\n", "\n")))
  end
  table.sort(digests)
  return entry.digest(table.concat(digests))
end

---@param args ArenaChoices
---@return Draw
function entry.draw(args)
  local choices =
    { red = args.players[1], yellow = args.players[2], seed = args.seed or 1, hammer = "red" }
  local terms, players, entered, stamps, named =
    setup.terms(tables.copy(args, choices)), {}, {}, {}, {}
  for i, choice in ipairs(args.players) do
    players[i] = setup.player(choice)
    if players[i].kind == "person" then
      fail("the arena is for opponents; a person needs the window: hogline play")
    end
    local name, opponent =
      library.nameOf(players[i].path):gsub("%c", " "), process.new(players[i].path, args)
    named[name] = (named[name] or 0) + 1
    name = named[name] > 1 and ("%s (%d)"):format(name, named[name]) or name
    process.askOnce(opponent, { ask = "load" })
    for path in pairs(opponent.uses) do
      stamps[path] = platform.stat(path).stamp
    end
    players[i].name, entered[i] =
      strings.capitalised(name), { name = name, code = digestOf(opponent.uses) }
  end
  -- The standard rules are left out, so that results from before there were others can be added to.
  local isStandard = terms.rules.path == library.bundled("rules", modes.STANDARD_RULES).path
  local game = { mode = terms.mode, scenario = terms.scenario or 1, knobs = terms.knobs }
  game.rules = not isStandard and digestOf(terms.rules.sources) or nil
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
    rules = entry.digest(json.encode(game)),
    version = hogline.VERSION,
  }
  return { tournament = tournament, terms = terms, players = players, stamps = stamps }
end

---@param draw Draw
---@param index integer
---@return Match
function entry.match(draw, index)
  local game = schedule.game(draw.tournament, index)
  local players = { red = draw.players[game.red], yellow = draw.players[game.yellow] }
  return state.new(tables.copy(draw.terms, { seed = game.seed, players = players }))
end

---@param draw Draw
---@return string? path of an opponent's file that has been saved since the draw
function entry.changedFile(draw)
  for path, was in pairs(draw.stamps) do
    if platform.stat(path).stamp ~= was then return path end
  end
end

return entry
