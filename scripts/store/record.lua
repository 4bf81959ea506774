-- A match as a JSON file, described in docs/records.md.
local errors = require("base.errors")
local terms = require("store.terms")
local fail = require("base.errors").fail
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local library = require("store.library")
local modes = require("store.modes")
local referee = require("match.referee")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")
local verdicts = require("match.verdicts")

local record = {}

local FORMAT, LARGEST, MOST_PLAYS = 4, 64 * 1024 * 1024, 4000
local SHEET = hogline.SHEET
local LEADING = { "hogline", "format", "end", "stone", "team", "action", "call", "called", "shot" }

---@class StoredPlay: Play
---@field end integer
---@field stone integer
---@field changes? { knobs?: table<string, number|string>, mode?: Mode, ends?: integer, stonesPerTeam?: integer }

---@generic T: table
---@param value? T
---@return T?
local function unlessEmpty(value) return value and next(value) and value or nil end

-- A file is written whole after every stone, but a play need be put into words only once.
local lines = setmetatable({}, { __mode = "k" })

---@param play Play
---@param previous Play|Match
---@return string
local function playText(play, previous)
  local changes = { knobs = ices.difference(play.knobs, previous.knobs) }
  for _, name in ipairs({ "mode", "ends", "stonesPerTeam" }) do
    if play[name] ~= previous[name] then changes[name] = play[name] end
  end
  changes.mode = changes.mode and terms.shareable(play.mode)
  return json.encode({
    ["end"] = play.endNumber,
    stone = play.shotNumber,
    team = play.team,
    action = play.action,
    call = play.call,
    fault = play.fault,
    ownKnobs = play.ownKnobs,
    called = play.called,
    shot = play.shot and tables.copy(play.shot, {
      team = false,
      sweep = {
        table.unpack(play.shot.sweep --[[@as table]] or {}),
      },
    }),
    after = play.after,
    opening = unlessEmpty(play.opening),
    options = unlessEmpty(play.options),
    verdict = unlessEmpty(play.verdict),
    changes = unlessEmpty(changes),
  }, LEADING)
end

---@param match Match
---@return table<string, unknown> all of its record but the plays
function record.heading(match)
  local first, named = state.new(match.start), {}
  for team, player in pairs(match.players) do
    -- An empty path is an opponent whose file is not here.
    local path = player.command and "" or player.path and library.reference("opponent", player.path)
    named[team] = tables.copy(player, { kind = false, command = false, path = path })
  end
  return tables.copy(terms.stored(tables.copy(first, { rules = match.rules })), {
    hogline = "game",
    format = FORMAT,
    version = hogline.VERSION,
    players = named,
    seed = first.seed,
    hammer = first.hammer,
    occasion = match.occasion,
    inherited = match.inherited,
    fromServer = match.isFromLog,
    nextIce = unlessEmpty({
      name = match.iceFile.name ~= first.iceFile.name and match.iceFile.name or nil,
      knobs = ices.difference(match.knobs, (match.plays[#match.plays] or first).knobs),
    }),
  })
end

---@param match Match
---@return string
function record.text(match)
  local first, plays = state.new(match.start), {}
  for i, play in ipairs(match.plays) do
    lines[play] = lines[play] or playText(play, match.plays[i - 1] or first)
    plays[i] = lines[play]
  end
  local heading = json.encode(record.heading(match), LEADING)
  local text = ('%s,"plays":[\n%s\n]}\n'):format(heading:sub(1, -2), table.concat(plays, ",\n"))
  return #text <= LARGEST and text
    or fail("its record would be over the limit of %d MB", LARGEST >> 20)
end

local ENDS, SECONDS = shape.number(1, modes.MOST_ENDS, true), shape.number(0, 1e9)
local WINDOWS = shape.list(shape.list(SECONDS, 2, 2), 0, 100000)
local SPEED, BROOM, TURN =
  { "speed", shape.number(0, SHEET.topSpeed) },
  { "broom", shape.number(-SHEET.widestBroom, SHEET.widestBroom) },
  { "turn", shape.number(-1, 1, true) }
record.SHOT = shape.whole({ SPEED, BROOM, TURN, { "sweep", WINDOWS } })
local CALLED =
  shape.record({ SPEED, BROOM, TURN, { "sweep", WINDOWS }, { "byHand", shape.switch } })
local OWN_KNOBS = shape.map(shape.number(-1e9, 1e9))
record.PLAYER = shape.record({
  { "name", shape.label, required = true },
  { "path", shape.text },
  { "knobs", OWN_KNOBS },
  { "error", shape.number(0, 3) },
})
local CHANGES = shape.record({
  { "knobs", shape.table },
  { "mode", modes.check },
  { "ends", ENDS },
  { "stonesPerTeam", shape.number(1, 8, true) },
})
local PLAY = shape.record({
  { "end", shape.number(0, 1000, true), required = true },
  { "stone", shape.number(1, SHEET.maxStones, true), required = true },
  { "team", shape.team, required = true },
  { "action", shape.label, required = true },
  { "call", shape.label },
  { "fault", shape.label },
  { "ownKnobs", OWN_KNOBS },
  { "called", CALLED },
  { "shot", record.SHOT },
  { "after", shape.stones },
  { "count", shape.byTeam(shape.number(0, SHEET.maxStones, true)) },
  { "opening", verdicts.VERDICT },
  { "options", verdicts.OPTIONS },
  { "verdict", verdicts.VERDICT },
  { "changes", CHANGES },
})
local RECORD = shape.whole({
  { "hogline", shape.text },
  { "format", shape.number(1, FORMAT, true) },
  { "version", shape.text },
  { "players", shape.byTeam(record.PLAYER) },
  { "seed", shape.number(0, 1e15, true) },
  { "hammer", shape.team },
  { "occasion", shape.label, required = false },
  { "fromServer", shape.switch, required = false },
  { "inherited", shape.number(0, MOST_PLAYS, true), required = false },
  {
    "nextIce",
    shape.record({ { "name", shape.label }, { "knobs", shape.table } }),
    required = false,
  },
  { "plays", shape.list(PLAY, 0, MOST_PLAYS) },
  table.unpack(terms.fields()),
})

---@param base? hogline.Knobs
---@param changed? table<string, number|string>
---@return hogline.Knobs
local function knobsWith(base, changed)
  return changed and errors.within({ lead = "knobs: " }, ices.change, base, changed) or assert(base)
end

---@param match Match
---@param play StoredPlay
---@param isBare? boolean
---@return hogline.Report? of a throw
local function checkTurn(match, play, isBare)
  local team, actions = state.actor(match), { "forfeit", "concede", "throw" }
  if play["end"] ~= match.endNumber or play.stone ~= match.shotNumber or play.team ~= team then
    fail(
      "is out of turn: %s is next, with stone %d of end %d",
      team,
      match.shotNumber,
      match.endNumber
    )
  end
  for i, choice in ipairs((state.question(match) or { choices = {} }).choices) do
    actions[i + 1] = choice.name
  end
  if match.state == "deciding" then actions[#match.verdict.question.choices + 2] = nil end
  play.action = shape.oneOf(table.unpack(actions))(play.action, "action")
  if
    (play.action == "throw") ~= (play.shot ~= nil)
    or (play.shot ~= nil) ~= (play.after ~= nil or isBare == true and play.shot ~= nil)
  then
    fail('must have "shot" and "after" if it is a throw, and otherwise neither')
  end
  verdicts.checkOptions(match, match.options)
  if not play.shot then return nil end
  if play.after and #play.after > #match.stones + 1 then
    fail("leaves more stones than there were")
  end
  play.shot.team = team
  if play.called then
    shape.engine(state.simulate, match, tables.copy(play.called, { team = team }))
  end
  local thrown = shape.engine(function() return { state.simulate(match, play.shot) } end)
  play.after = play.after or thrown[1]
  return thrown[2]
end

---@param match Match
---@param play StoredPlay
---@param format integer
---@param isBare? boolean
local function replay(match, play, format, isBare)
  if match.state == "over" then fail("comes after the game is over") end
  local previous, changed = match.plays[#match.plays] or match, play.changes or {}
  play.knobs, play.mode = knobsWith(previous.knobs, changed.knobs), changed.mode or previous.mode
  play.ends, play.stonesPerTeam =
    changed.ends or previous.ends, changed.stonesPerTeam or previous.stonesPerTeam
  local opens = match.state == "starting" or match.state == "scored"
  play.opening = opens and (play.opening or {}) or nil
  history.lineUp(match, play)
  -- Format 1 kept no verdicts, and knew only the standard rules.
  if format == 1 then referee.prepare(match) end
  local report = checkTurn(match, play, isBare)
  play.verdict = format == 1 and referee.judge(match, play, report) or play.verdict or {}
  history.make(match, play)
  local isCounted = match.shotNumber > 2 * match.stonesPerTeam
  if
    isCounted ~= (match.state == "scored") and match.state ~= "over"
    or match.state == "scored" and not match.verdict.hammer
  then
    fail('needs "points" and "hammer" in its verdict if it finishes an end, and otherwise neither')
  end
end

---@param data table<string, any> a record, decoded
---@param isBare? boolean so that a throw may leave the engine to say where the stones stop
---@return Match
function record.open(data, isBare)
  if data.hogline ~= "game" then fail("is not the record of a game") end
  files.checkFormat(data.format, FORMAT)
  data = RECORD(data, "the record")
  for _, player in pairs(data.players) do
    player.kind = player.path and "script" or "person"
  end
  if data.format == 1 then data.rules = nil end
  local match = state.new(tables.copy(terms.restore(data), {
    players = data.players,
    seed = data.seed,
    hammer = data.hammer,
    occasion = data.occasion,
    inherited = data.inherited,
  }))
  match.isFromLog = data.fromServer
  for i, play in ipairs(data.plays) do
    errors.within({ lead = ("plays[%d] "):format(i) }, replay, match, play, data.format, isBare)
  end
  local nextIce = data.nextIce or {}
  match.knobs = knobsWith(match.knobs, nextIce.knobs)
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
