-- Enters opponents in a tournament, and notes exactly what was entered.
local chance = require("base.chance")
local files = require("base.files")
local hogline = require("hogline")
local json = require("base.json")
local library = require("store.library")
local process = require("players.process")
local rules = require("match.state")
local schedule = require("arena.schedule")
local setup = require("store.setup")
local uv = require("luv")

local entry = {}

---@class Draw
---@field tournament Tournament
---@field terms Terms that every game shares
---@field players Player[]
---@field stamps table<string, string> how each file of theirs stood

---Tells texts apart, but is no defence against forgery.
---@param text string
---@return string
function entry.digest(text)
  local state, padded = #text, text .. ("\0"):rep(7)
  for position = 1, #text, 8 do
    state = chance.scramble(state ~ string.unpack("<i8", padded, position))
  end
  return ("%016x"):format(state)
end

---@param path string
---@return string
local function stamp(path)
  local stat = uv.fs_stat(path)
  return stat and ("%d %d %d"):format(stat.size, stat.mtime.sec, stat.mtime.nsec) or ""
end

---A digest of an opponent and the helpers that it loads, whatever folder or line endings they have.
---@param path string
---@param limits Choices
---@param stamps table<string, string>
---@return string
local function codeOf(path, limits, stamps)
  local opponent, digests = process.new(path, limits), {}
  process.ask(opponent, { ask = "load" })
  local reply = process.poll(opponent, true)
  process.stop(opponent)
  if reply and reply.fault then error(reply.fault, 0) end
  for used in pairs(opponent.uses) do
    stamps[used] = stamp(used)
    local ok, text = pcall(files.read, used, math.maxinteger)
    digests[#digests + 1] = ok and entry.digest((text:gsub("\r\n", "\n"))) or nil
  end
  table.sort(digests)
  return entry.digest(table.concat(digests))
end

---@param args Choices|{ players: string[] }
---@return Draw
function entry.draw(args)
  local choices = setmetatable(
    { red = args.players[1], yellow = args.players[2], seed = args.seed or 1, hammer = "red" },
    { __index = args }
  )
  local terms, players, entered, stamps, named = setup.terms(choices), {}, {}, {}, {}
  for i, choice in ipairs(args.players) do
    if choice:lower() == setup.HUMAN then
      error("the arena is for opponents; a person needs the window: hogline play", 0)
    end
    local found = library.find("opponent", choice)
    local name = found.name:gsub("%c", " ")
    named[name] = (named[name] or 0) + 1
    name = named[name] > 1 and ("%s (%d)"):format(name, named[name]) or name
    players[i] = { name = name:gsub("^%l", string.upper), path = found.path }
    entered[i] = { name = name, code = codeOf(found.path, args, stamps) }
  end
  local tournament = {
    players = entered,
    mode = terms.modeFile.name,
    ice = terms.iceFile.name,
    ends = terms.ends,
    seed = terms.seed,
    think = args.think or process.DEFAULT_THINK,
    memory = args.memory or process.DEFAULT_MEMORY,
    error = terms.errorScale,
    rules = entry.digest(
      json.encode({ mode = terms.mode, scenario = terms.scenario or 1, knobs = terms.knobs })
    ),
    version = hogline.VERSION,
  }
  return { tournament = tournament, terms = terms, players = players, stamps = stamps }
end

---@param draw Draw
---@param index integer
---@return Match
function entry.match(draw, index)
  local game, terms = schedule.game(draw.tournament, index), {}
  for name, value in pairs(draw.terms) do
    terms[name] = value
  end
  terms.seed, terms.players =
    game.seed, { red = draw.players[game.red], yellow = draw.players[game.yellow] }
  return rules.newMatch(terms)
end

---@param draw Draw
---@return string? path of an opponent's file that has been saved since the draw
function entry.changedFile(draw)
  for path, was in pairs(draw.stamps) do
    if stamp(path) ~= was then return path end
  end
end

return entry
