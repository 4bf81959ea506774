-- A match as a JSON file.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local formats = require("store.formats")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local library = require("base.library")
local modes = require("store.modes")
local plays = require("store.plays")
local roster = require("players.roster")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")
local terms = require("store.terms")

local record = {}

local LARGEST = 64 * 1024 * 1024
local MOST_PLAYS = 4000

---@param match Match
---@return table<string, unknown> all of its record but the plays
function record.heading(match)
  local first = state.new(match.start)
  local nextIce = {
    name = match.iceFile.name ~= first.iceFile.name and match.iceFile.name or nil,
    knobs = ices.difference(match.knobs, (match.plays[#match.plays] or first).knobs),
  }
  local heading = tables.copy(terms.stored(tables.copy(first, { rules = match.rules })), {
    version = hogline.VERSION,
    players = {
      red = roster.stored(match.players.red),
      yellow = roster.stored(match.players.yellow),
    },
    seed = first.seed,
    hammer = first.hammer,
    occasion = match.occasion,
    inherited = match.inherited,
    fromServer = match.isFromLog,
    nextIce = next(nextIce) and nextIce or nil,
  })
  return formats.stamped("game", heading)
end

---@param match Match
---@return string with a line for each play
function record.text(match)
  local heading = json.encode(record.heading(match), { "hogline", "format" })
  local lines = table.concat(plays.text(match), ",\n")
  local text = ('%s,"plays":[\n%s\n]}\n'):format(heading:sub(1, -2), lines)
  if #text > LARGEST then fail("its record would be over the limit of %d MB", LARGEST >> 20) end
  return text
end

local NEXT_ICE = shape.record({ { "name", shape.label }, { "knobs", shape.table } })
local RECORD = shape.whole({
  { "version", shape.text },
  { "players", shape.byTeam(roster.STORED) },
  { "seed", shape.number(0, 1e15, true) },
  { "hammer", shape.team },
  { "occasion", shape.label, required = false },
  { "fromServer", shape.switch, required = false },
  { "unjudged", shape.switch, required = false },
  { "inherited", shape.number(0, MOST_PLAYS, true), required = false },
  { "nextIce", NEXT_ICE, required = false },
  { "plays", shape.list(plays.PLAY, 0, MOST_PLAYS) },
  table.unpack(terms.fields()),
})

---@param data table<string, any> a record, decoded
---@param isBare? boolean so that a throw may leave the engine to say where the stones stop
---@return Match
function record.open(data, isBare)
  data = RECORD((formats.upgrade("game", data)), "the record")
  local began = tables.copy(terms.restore(data), {
    players = {
      red = roster.restore(data.players.red),
      yellow = roster.restore(data.players.yellow),
    },
    seed = data.seed,
    hammer = data.hammer,
    occasion = data.occasion,
    inherited = data.inherited,
  })
  -- The record of a stranger must never choose what code is run in opening it.
  if data.unjudged then began.rules.path = library.bundled("rules", modes.STANDARD_RULES).path end
  local match = state.new(began)
  match.isFromLog = data.fromServer
  plays.replay(match, data.plays, { stones = isBare, verdicts = data.unjudged })
  match.players = began.players
  local nextIce = data.nextIce or {}
  match.knobs = plays.knobsWith(match.knobs, nextIce.knobs)
  match.iceFile = { name = nextIce.name or data.iceName, path = "" }
  return match
end

---@param text string
---@return Match
local function parse(text)
  if text:find('^%s*{%s*"hogline"%s*:%s*"arena"') then
    fail("holds an arena's results: say which game, with --game N")
  end
  local data, problem = errors.try(json.decode, text)
  if not data then
    local isCutShort = text:find('^%s*{%s*"hogline"') and not text:find("%]%s*}%s*$")
    if problem and isCutShort then problem.cause = problem.cause .. " (is it cut short?)" end
    error(problem)
  end
  return record.open(data)
end

---Tells from its last line, which is far quicker than reading it all.
---@param path string
---@return boolean? nothing for format 1, which does not say
function record.isFinished(path)
  local file <close> = io.open(path, "rb")
  if not file or (file:read(64) or ""):find('"format"%s*:%s*1%f[%D]') then return nil end
  file:seek("set", math.max(file:seek("end") - 2048, 0))
  local ending = file:read("a") or ""
  return (ending:find('"finish":') or ending:find('"action":"concede"')) ~= nil
end

---Its mode and ice are the record's own copies, and have no file.
---@param path string
---@return Match
function record.read(path) return errors.within({ file = path }, parse, files.read(path, LARGEST)) end

return record
