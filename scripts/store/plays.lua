-- A record's plays: writing each one, and going over them to make the match again.
local errors = require("base.errors")
local knobs = require("players.knobs")
local fail = require("base.errors").fail
local history = require("match.history")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local modes = require("store.modes")
local referee = require("match.referee")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")
local teamfile = require("players.teamfile")
local terms = require("store.terms")
local verdicts = require("match.verdicts")

local plays = {}

local SHEET = hogline.SHEET
local LEADING = { "end", "stone", "team", "action", "call", "called", "shot" }

---@class StoredPlay: Play
---@field end integer
---@field stone integer
---@field changes? { knobs?: table<string, number|string>, mode?: Mode, ends?: integer, stonesPerTeam?: integer, lineups?: table<hogline.Team, Member[]> }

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
  for team, lineup in pairs(play.lineups or {}) do
    if json.encode(lineup) ~= json.encode((previous.lineups or {})[team] or {}) then
      changes.lineups = tables.copy(changes.lineups or {}, { [team] = lineup })
    end
  end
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
---@return string[] lines
function plays.text(match)
  local texts = {}
  for i, play in ipairs(match.plays) do
    lines[play] = lines[play] or playText(play, match.plays[i - 1] or state.new(match.start))
    texts[i] = lines[play]
  end
  return texts
end

---For a match that is only played on and written out, since its plays are most of its memory.
---@param match Match which can then no longer be gone over
function plays.keepOnlyText(match)
  local texts = plays.text(match)
  for i = #texts - 1, 1, -1 do
    local play = match.plays[i]
    if not play.verdict then break end
    -- The rules are told of choices.
    match.plays[i] =
      { action = play.action, choice = play.choice, endNumber = play.endNumber, team = play.team }
    lines[match.plays[i]] = texts[i]
  end
end

local ENDS = shape.number(1, modes.MOST_ENDS, true)
local TIMES = shape.list(shape.number(0, 1e9), 2, 2)

---@type Shape
local function window(value, name)
  local times = TIMES(value, name)
  return times[1] <= times[2] and times or fail("%s must not end before it begins", name)
end

local WINDOWS = shape.list(window, 0, 100000)

---@param isSwept? boolean so that it must say when
---@return Field[] for `shape.whole`
function plays.callFields(isSwept)
  return {
    { "speed", shape.number(0, SHEET.topSpeed) },
    { "broom", shape.number(-SHEET.widestBroom, SHEET.widestBroom) },
    { "turn", shape.number(-1, 1, true) },
    { "sweep", WINDOWS, required = isSwept == true },
  }
end

plays.SHOT = shape.whole(plays.callFields(true))
local CALLED =
  shape.whole({ { "byHand", shape.switch, required = false }, table.unpack(plays.callFields()) })
local CHANGES = shape.record({
  { "knobs", shape.table },
  { "mode", modes.check },
  { "ends", ENDS },
  { "stonesPerTeam", shape.number(1, 8, true) },
  { "lineups", shape.record({ { "red", teamfile.LINEUP }, { "yellow", teamfile.LINEUP } }) },
})
plays.PLAY = shape.record({
  { "end", shape.number(0, 1000, true), required = true },
  { "stone", shape.number(1, SHEET.maxStones, true), required = true },
  { "team", shape.team, required = true },
  { "action", shape.label, required = true },
  { "call", shape.label },
  { "fault", shape.label },
  { "ownKnobs", knobs.SET },
  { "called", CALLED },
  { "shot", plays.SHOT },
  { "after", shape.stones },
  { "count", shape.byTeam(shape.number(0, SHEET.maxStones, true)) },
  { "opening", verdicts.VERDICT },
  { "options", verdicts.OPTIONS },
  { "verdict", verdicts.VERDICT },
  { "changes", CHANGES },
})

---@param base hogline.Knobs
---@param changed? table<string, number|string>
---@return hogline.Knobs
function plays.knobsWith(base, changed)
  return changed and errors.within({ lead = "knobs: " }, ices.change, base, changed) or base
end

---What a record may leave to be worked out again.
---@class LeftOut
---@field stones? boolean the engine says where a throw leaves them
---@field verdicts? boolean the match's rules judge each play

---@param match Match
---@return Shape of the actions that it allows now
local function actionsIn(match)
  local question = state.question(match)
  if not question then return shape.oneOf("forfeit", "concede", "throw") end
  local names = { "forfeit" }
  for _, choice in ipairs(question.choices) do
    table.insert(names, choice.name)
  end
  return shape.oneOf(table.unpack(names))
end

---@param match Match
---@param play StoredPlay
---@param leftOut LeftOut
local function checkTurn(match, play, leftOut)
  local team = state.actor(match)
  if play["end"] ~= match.endNumber or play.stone ~= match.shotNumber or play.team ~= team then
    local cause = "is out of turn: %s is next, with stone %d of end %d"
    fail(cause, team, match.shotNumber, match.endNumber)
  end
  play.action = actionsIn(match)(play.action, "action")
  local isWhole = not play.shot and not play.after
  if play.action == "throw" then
    isWhole = play.shot ~= nil and (play.after ~= nil or leftOut.stones == true)
  end
  if not isWhole then
    fail('must have "shot" and "after" if it is a throw, and otherwise neither')
  end
  verdicts.checkOptions(match, match.options)
  if #(play.after or {}) > #match.stones + 1 then fail("leaves more stones than there were") end
end

---@param match Match
---@param play StoredPlay that is a throw
---@return hogline.Report
local function throwAgain(match, play)
  local team = state.thrower(match)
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
---@param leftOut LeftOut
---@return Moment
function plays.make(match, play, leftOut)
  if match.state == "over" then fail("comes after the game is over") end
  local previous = match.plays[#match.plays] or match
  local changed = play.changes or {}
  play.knobs = plays.knobsWith(assert(previous.knobs), changed.knobs)
  play.mode = changed.mode or previous.mode
  play.ends = changed.ends or previous.ends
  play.stonesPerTeam = changed.stonesPerTeam or previous.stonesPerTeam
  play.lineups = tables.copy(previous.lineups or {}, changed.lineups)
  local opens = match.state == "starting" or match.state == "scored"
  play.opening = opens and (play.opening or {}) or nil
  history.lineUp(match, play)
  if leftOut.verdicts then referee.prepare(match) end
  checkTurn(match, play, leftOut)
  local report = play.shot and throwAgain(match, play)
  if leftOut.verdicts then play.verdict = referee.judge(match, play, report) end
  play.verdict = play.verdict or {}
  local moment = history.make(match, play)
  if match.state == "over" then return moment end
  local isScored = match.state == "scored"
  local isCounted = match.shotNumber > 2 * match.stonesPerTeam
  if isCounted ~= isScored or isScored and not match.verdict.hammer then
    fail('needs "points" and "hammer" in its verdict if it finishes an end, and otherwise neither')
  end
  return moment
end

---@param match Match that has just begun
---@param list StoredPlay[]
---@param leftOut LeftOut
function plays.replay(match, list, leftOut)
  for i, play in ipairs(list) do
    errors.within({ lead = ("plays[%d] "):format(i) }, plays.make, match, play, leftOut)
  end
end

return plays
