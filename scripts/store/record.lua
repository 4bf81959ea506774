-- A match as a JSON file, described in docs/records.md.
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local modes = require("store.modes")
local rules = require("match.state")
local shape = require("base.shape")

local record = {}

local FORMAT, LARGEST, MOST_PLAYS = 1, 8 * 1024 * 1024, 4000
local SHEET = hogline.SHEET
local LEADING = { "hogline", "format", "end", "stone", "team", "action", "call", "shot" }

---@param play Play
---@param previous Play|Match
---@return table?
local function changes(play, previous)
  local changed = { knobs = ices.difference(play.knobs, previous.knobs) }
  for _, name in ipairs({ "mode", "ends", "stonesPerTeam" }) do
    if play[name] ~= previous[name] then changed[name] = play[name] end
  end
  return next(changed) and changed or nil
end

-- A file is written whole after every stone, but a play need be put into words only once.
local lines = setmetatable({}, { __mode = "k" })

---@param play Play
---@param previous Play|Match
---@return string
local function playText(play, previous)
  local shot = play.shot
  lines[play] = lines[play]
    or json.encode({
      ["end"] = play.endNumber,
      stone = play.shotNumber,
      team = play.team,
      action = play.action,
      call = play.call,
      shot = shot and {
        speed = shot.speed,
        broom = shot.broom,
        turn = shot.turn,
        sweep = {
          table.unpack(shot.sweep --[[@as table]] or {}),
        },
      },
      after = play.after,
      count = play.count,
      changes = changes(play, previous),
    }, LEADING)
  return lines[play]
end

---@param match Match
---@return string
function record.text(match)
  local first, plays = rules.newMatch(match.start), {}
  for i, play in ipairs(match.plays) do
    plays[i] = playText(play, match.plays[i - 1] or first)
  end
  local nextIce = {
    name = match.iceFile.name ~= first.iceFile.name and match.iceFile.name or nil,
    knobs = ices.difference(match.knobs, (match.plays[#match.plays] or first).knobs),
  }
  local heading = json.encode({
    hogline = "game",
    format = FORMAT,
    version = hogline.VERSION,
    players = match.players,
    modeName = first.modeFile.name,
    iceName = first.iceFile.name,
    mode = first.mode,
    knobs = first.knobs,
    scenario = first.scenario,
    ends = first.ends,
    seed = first.seed,
    error = first.errorScale,
    hammer = first.hammer,
    nextIce = next(nextIce) and nextIce or nil,
  }, LEADING)
  return ('%s,"plays":[\n%s\n]}\n'):format(heading:sub(1, -2), table.concat(plays, ",\n"))
end

local ENDS, SECONDS = shape.number(1, modes.MOST_ENDS, true), shape.number(0, 1e9)
local PLAY = shape.record({
  { "end", shape.number(0, 1000, true), required = true },
  { "stone", shape.number(1, SHEET.maxStones, true), required = true },
  { "team", shape.team, required = true },
  { "action", shape.oneOf("throw", "forfeit", "concede", "letStand", "putBack"), required = true },
  { "call", shape.label },
  {
    "shot",
    shape.whole({
      { "speed", shape.number(0, SHEET.topSpeed) },
      { "broom", shape.number(-SHEET.widestBroom, SHEET.widestBroom) },
      { "turn", shape.number(-1, 1, true) },
      { "sweep", shape.list(shape.list(SECONDS, 2, 2), 0, 100000) },
    }),
  },
  { "after", shape.stones },
  { "count", shape.byTeam(shape.number(0, SHEET.maxStones, true)) },
  {
    "changes",
    shape.record({
      { "knobs", shape.table },
      { "mode", modes.check },
      { "ends", ENDS },
      { "stonesPerTeam", shape.number(1, 8, true) },
    }),
  },
})
local RECORD = shape.whole({
  { "hogline", shape.text },
  { "format", shape.number(1, FORMAT, true) },
  { "version", shape.text },
  {
    "players",
    shape.byTeam(
      shape.record({ { "name", shape.label, required = true }, { "path", shape.text } })
    ),
  },
  { "modeName", shape.label },
  { "iceName", shape.label },
  { "mode", modes.check },
  { "knobs", shape.table },
  { "scenario", shape.number(1, modes.MOST_SCENARIOS, true), required = false },
  { "ends", ENDS },
  { "seed", shape.number(0, 1e15, true) },
  { "error", shape.number(0, 3) },
  { "hammer", shape.team },
  {
    "nextIce",
    shape.record({ { "name", shape.label }, { "knobs", shape.table } }),
    required = false,
  },
  { "plays", shape.list(PLAY, 0, MOST_PLAYS) },
})

---@param base? hogline.Knobs
---@param changed? table
---@return hogline.Knobs
local function knobsWith(base, changed)
  local knobs, problem = base, nil
  if changed then
    knobs, problem = ices.change(base, changed)
  end
  return knobs or error("knobs: " .. tostring(problem), 0)
end

---@param match Match
---@param data table
local function checkTurn(match, data)
  if match.state == "over" then error("comes after the game is over", 0) end
  local team = rules.actor(match)
  if data["end"] ~= match.endNumber or data.stone ~= match.shotNumber or data.team ~= team then
    error(
      ("is out of turn: %s is next, with stone %d of end %d"):format(
        team,
        match.shotNumber,
        match.endNumber
      ),
      0
    )
  end
  local isDecision = data.action == "letStand" or data.action == "putBack"
  if data.action ~= "forfeit" and isDecision ~= (match.state == "deciding") then
    error(
      isDecision and "decides about a tick, but there was none" or "must decide about the tick",
      0
    )
  end
  if
    (data.action == "throw") ~= (data.shot ~= nil) or (data.shot ~= nil) ~= (data.after ~= nil)
  then
    error('must have "shot" and "after" if it is a throw, and otherwise neither', 0)
  end
  if not data.shot then return end
  data.shot.team = team
  hogline.simulateShot(match.stones, data.shot, { ice = rules.ice(match) })
  if #data.after > #match.stones + 1 then error("leaves more stones than there were", 0) end
end

---@param match Match
---@param data table
---@param previous Play|Match
local function replay(match, data, previous)
  local changed = data.changes or {}
  local play = {
    action = data.action,
    shot = data.shot,
    call = data.call,
    after = data.after,
    count = data.count,
    knobs = knobsWith(previous.knobs, changed.knobs),
    mode = changed.mode or previous.mode,
    ends = changed.ends or previous.ends,
    stonesPerTeam = changed.stonesPerTeam or previous.stonesPerTeam,
  }
  history.lineUp(match, play)
  checkTurn(match, data)
  history.make(match, play)
end

---@param text string
---@return Match
local function parse(text)
  local data, problem = json.decode(text)
  if not data then
    if text:find('^%s*{%s*"hogline"%s*:%s*"arena"') then
      error("holds an arena's results: add --game N --record FILE to its command for a record", 0)
    end
    local isCutShort = text:find('^%s*{%s*"hogline"') and not text:find("%]%s*}%s*$")
    error(problem .. (isCutShort and " (is it cut short?)" or ""), 0)
  end
  if data.hogline ~= "game" then error("is not the record of a game", 0) end
  files.checkFormat(data.format, FORMAT)
  data = RECORD(data, "the record")
  local match = rules.newMatch({
    mode = data.mode,
    modeFile = { name = data.modeName, path = "", bundled = false },
    iceFile = { name = data.iceName, path = "", bundled = false },
    knobs = knobsWith(nil, data.knobs),
    scenario = data.scenario,
    players = data.players,
    ends = data.ends,
    seed = data.seed,
    errorScale = data.error,
    hammer = data.hammer,
  })
  for i, play in ipairs(data.plays) do
    local ok, failure = pcall(replay, match, play, match.plays[i - 1] or match)
    if not ok then error(("plays[%d] %s"):format(i, failure), 0) end
  end
  local nextIce = data.nextIce or {}
  match.knobs = knobsWith(match.knobs, nextIce.knobs)
  match.iceFile = { name = nextIce.name or data.iceName, path = "", bundled = false }
  return match
end

---Its mode and ice are the record's own copies, and have no file.
---@param path string
---@return Match
function record.read(path)
  local ok, match = pcall(parse, files.read(path, LARGEST))
  return ok and match or error(path .. ": " .. tostring(match), 0)
end

---@param play Play
---@param after hogline.Stone[]
---@param tolerance number metres
---@return string?
local function difference(play, after, tolerance)
  local played = {}
  for _, stone in ipairs(after) do
    played[stone.id] = stone
  end
  for _, kept in ipairs(play.after) do
    local stone, name = played[kept.id], ("the %s stone with id %d"):format(kept.team, kept.id)
    if not stone or stone.team ~= kept.team then
      return name .. " is in the record, but is not in play"
    end
    local gap = math.sqrt((stone.x - kept.x) ^ 2 + (stone.y - kept.y) ^ 2)
    if gap > tolerance then
      return ("%s stops at (%.4f, %.4f), %.3g mm from where the record has it"):format(
        name,
        stone.x,
        stone.y,
        1000 * gap
      )
    end
    played[kept.id] = nil
  end
  for _, stone in ipairs(after) do
    if played[stone.id] then
      return ("the %s stone with id %d stays in play, but is not in the record"):format(
        stone.team,
        stone.id
      )
    end
  end
end

---Throws every stone again, each from the recorded position.
---@param match Match
---@param tolerance number metres
---@return string? the first difference
function record.verify(match, tolerance)
  for _, moment in ipairs(history.moments(match)) do
    local play, before = moment.play, moment.before
    local found = play.shot
      and difference(
        play,
        (hogline.simulateShot(before.stones, play.shot, rules.shotOptions(before))),
        tolerance
      )
    if found then return ("end %d, stone %d: %s"):format(play.endNumber, play.shotNumber, found) end
  end
end

return record
