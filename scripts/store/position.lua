-- A position: part of the way through an end, in a small file that a person can type.
local archive = require("store.archive")
local roster = require("players.roster")
local clamp = require("base.numbers").clamp
local datafile = require("base.datafile")
local easing = require("store.easing")
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local goal = require("match.goal")
local hogline = require("hogline")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local questions = require("store.questions")
local setup = require("store.setup")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")

local position = {}

position.MOST_POINTS = 99

---It is replaced, never changed.
---@class Position
---@field title? string
---@field description? string
---@field terms Terms
---@field stones hogline.Stone[]
---@field hammer hogline.Team
---@field toCome integer stones of both teams, the next one included. Its file calls them stonesLeft.
---@field score hogline.Points
---@field endsLeft integer this one included
---@field ends? integer of the game that it came from
---@field goal? Goal
---@field teams table<hogline.Team, Player> those that have been chosen: their names, throwers and sweepers
---@field calls Proposal[] that are to be compared
---@field hasOwnLevel? boolean it names one, or comes from a game
---@field note? string of what was done to make its file usable

---@param whole Shape
---@return Shape that also takes a file's name
local function nameOr(whole)
  return function(value, name) return (type(value) == "table" and whole or shape.text)(value, name) end
end

local POINTS = shape.number(0, position.MOST_POINTS, true)
local FILE = shape.record({
  { "title", shape.label },
  { "description", shape.label },
  { "mode", nameOr(modes.check) },
  { "level", nameOr(levels.check) },
  { "rules", shape.text },
  { "ice", shape.text },
  { "knobs", shape.table },
  { "stones", shape.stones },
  { "hammer", shape.team },
  { "stonesLeft", shape.number(1, hogline.SHEET.maxStones, true) },
  { "score", shape.record({ { "red", POINTS }, { "yellow", POINTS } }) },
  { "endsLeft", shape.number(1, modes.MOST_ENDS, true) },
  { "goal", goal.SHAPE },
  { "teams", questions.TEAMS },
  { "calls", questions.CALLS },
})

---@param choices Choices
---@param own? Mode instead of the choices'
---@return Terms
function position.terms(choices, own)
  local all = tables.copy(choices, { red = roster.HUMAN, yellow = roster.HUMAN, seed = 1 })
  all.level = choices.level or library.bundled("level", levels.EXACT).path
  return setup.terms(all, own)
end

---@param self Position
---@return integer
function position.mostToCome(self)
  return math.min(2 * self.terms.mode.stonesPerTeam, hogline.SHEET.maxStones - #self.stones)
end

---@param data table<string, unknown> as in a file
---@param choices Choices which override it
---@return Position
function position.new(data, choices)
  local stones, note = easing.apart(data.stones)
  data = FILE(tables.copy(data, { stones = stones }), "a position")
  local own = type(data.mode) == "table" and data.mode or nil
  local ownLevel = type(data.level) == "table" and data.level or nil
  local terms = position.terms({
    mode = not own and data.mode or nil,
    rules = choices.rules or data.rules,
    level = choices.level or not ownLevel and data.level or nil,
    ice = choices.ice or data.ice,
  }, own)
  if ownLevel and not choices.level then
    terms.level = tables.copy(ownLevel, { name = ownLevel.name or "custom" })
    terms.levelFile = nil
  end
  local _, problem = errors.try(
    function() terms.knobs = ices.change(terms.knobs, not choices.ice and data.knobs or {}) end
  )
  if problem then errors.failField("knobs", "knobs: %s", problem) end
  terms.knobs = icefiles.withSettings(terms.knobs, choices.set)
  local self = {
    title = data.title,
    description = data.description,
    terms = terms,
    stones = data.stones or {},
    hammer = data.hammer or "red",
    toCome = data.stonesLeft or 1,
    score = tables.copy({ red = 0, yellow = 0 }, data.score),
    endsLeft = data.endsLeft or terms.mode.ends,
    goal = data.goal,
    teams = data.teams or {},
    calls = data.calls or {},
    hasOwnLevel = (choices.level or data.level) ~= nil,
    note = note,
  }
  local most = position.mostToCome(self)
  if self.toCome > most then
    errors.failField(
      "stonesLeft",
      "stonesLeft can be at most %d, in this mode and with these stones",
      most
    )
  end
  goal.check(self.goal or {}, self.stones)
  return self
end

---@param data table<string, unknown> as it was stored
---@return table<string, unknown> for `position.new`
function position.upgrade(data) return formats.upgradeTyped("position", data) end

---@param nameOrPath string
---@param choices Choices
---@return Position
---@return Entry
function position.read(nameOrPath, choices)
  local entry = library.find("position", nameOrPath)
  return datafile.read(
    entry.path,
    function(data) return position.new(data, choices) end,
    position.upgrade
  ),
    entry
end

---@param match Match in which a stone is about to be thrown
---@return Position
function position.of(match)
  -- The match has its own copy of its mode and its ice, whatever has become of their files.
  local ice = errors.try(library.named, "ice", match.iceFile.name)
    or library.bundled("ice", "hammer")
  local terms = position.terms({
    ice = library.bundled("ice", "hammer").path,
    rules = library.bundled("rules", modes.STANDARD_RULES).path,
  }, tables.copy(match.mode, { stonesPerTeam = match.stonesPerTeam }))
  terms.modeFile = errors.try(library.named, "mode", match.modeFile.name) or terms.modeFile
  terms.iceFile = ice
  terms.knobs = ices.scaled(match.knobs, match.conditions and match.conditions.read)
  terms.level, terms.levelFile = match.level, errors.try(library.named, "level", match.level.name)
  terms.rules = errors.try(archive.findRules, match.rules) or terms.rules
  local most = position.MOST_POINTS
  local self = {
    terms = terms,
    ends = match.ends,
    stones = match.stones,
    hammer = match.hammer,
    score = { red = math.min(match.score.red, most), yellow = math.min(match.score.yellow, most) },
    endsLeft = math.max(match.ends - math.max(match.endNumber, 1) + 1, 1),
    teams = {},
    calls = {},
    hasOwnLevel = true,
  }
  for team, player in pairs(match.players) do
    self.teams[team] = questions.team(player.name, player.lineup)
  end
  self.toCome = clamp(2 * match.stonesPerTeam - match.shotNumber + 1, 1, position.mostToCome(self))
  return self
end

---With no stones left, it is as if the last were still to come.
---@param self Position
---@return Match for the referee to prepare
function position.match(self)
  local mode = tables.copy(
    self.terms.mode,
    { lastStoneDraw = false, scenarios = false, runOutOfStones = false }
  )
  -- One stone is too few to read ice by.
  local level =
    tables.copy(self.terms.level, { drawForHammer = false, iceSpread = 0, iceDrift = 0 })
  local seated = {}
  for team, player in pairs(self.terms.players) do
    local chosen = self.teams[team] or {}
    seated[team] = tables.copy(player, { name = chosen.name, lineup = chosen.lineup })
  end
  local match = state.new(tables.copy(self.terms, { mode = mode, level = level, players = seated }))
  match.state, match.ends, match.score =
    "throwing", math.max(self.ends or mode.ends, self.endsLeft), self.score
  match.endNumber, match.hammer, match.stones =
    match.ends - self.endsLeft + 1, self.hammer, self.stones
  match.shotNumber = 2 * match.stonesPerTeam - math.max(self.toCome, 1) + 1
  return match
end

---@param mode Mode
---@return table<string, unknown> all of it that bears on a position
local function withinEnd(mode)
  return tables.copy(mode, { scenarios = false, lastStoneDraw = false, level = false })
end

---The user's own may be edited or deleted, so only a bundled one goes by its name alone.
---@param terms Terms
---@return string|table<string, unknown>
local function storedMode(terms)
  local file, mode = terms.modeFile, withinEnd(terms.mode)
  local isSame = file.bundled and json.encode(withinEnd(modes.read(file.path))) == json.encode(mode)
  return isSame and file.name or mode
end

---@param self Position
---@return table<string, any> as in its file
function position.data(self)
  local terms = self.terms
  local levelFile = terms.levelFile
  local mode, ice = storedMode(terms), terms.iceFile.bundled and terms.iceFile.name or "hammer"
  local own = levelFile and library.bundled("level", levelFile.name)
  local level = own and own.path == assert(levelFile).path and own.name or terms.level
  local rules = library.reference("rules", terms.rules.path)
  local isPlain = terms.iceFile.bundled
    and not ices.difference(terms.knobs, hogline.ice(ice):knobs())
  return {
    format = formats.newest("position"),
    title = self.title,
    description = self.description,
    mode = mode,
    level = level,
    rules = rules ~= (terms.mode.rules or modes.STANDARD_RULES) and rules or nil,
    ice = ice,
    knobs = not isPlain and terms.knobs or nil,
    hammer = self.hammer,
    stonesLeft = math.max(self.toCome, 1),
    endsLeft = self.endsLeft,
    score = self.score,
    goal = self.goal,
    teams = questions.storedTeams(self.teams),
    calls = self.calls[1] and self.calls,
    stones = self.stones,
  }
end

local WRITTEN =
  "format title description mode level rules ice knobs hammer stonesLeft endsLeft score goal teams calls"
local NOTES = { stonesLeft = " -- of both teams", endsLeft = " -- this one included" }

---@param self Position
---@return string of its file
function position.text(self)
  local data, lines = position.data(self), { "return {" }
  for name in WRITTEN:gmatch("%S+") do
    lines[#lines + 1] = data[name]
      and ("  %s = %s,%s"):format(name, datafile.literal(data[name]), NOTES[name] or "")
  end
  lines[#lines + 1] =
    "  stones = { -- metres from the tee: x down the sheet, y to the thrower's left"
  for index, stone in ipairs(self.stones) do
    local x, y, id =
      json.number(stone.x),
      json.number(stone.y),
      self.goal and stone.id ~= index and ", id = " .. stone.id
    lines[#lines + 1] = ("    { x = %s, y = %s, team = %q%s },"):format(x, y, stone.team, id or "")
  end
  return table.concat(lines, "\n") .. "\n  },\n}\n"
end

---Saves among the user's own positions. A file that cannot be read is never replaced.
---@param self Position
---@param name string
---@param how? { replace?: boolean }
---@return string path
function position.save(self, name, how)
  local path = library.place("position", name).path
  if files.kind(path) then position.read(path, {}) end
  files.write(path, position.text(self), how)
  return path
end

return position
