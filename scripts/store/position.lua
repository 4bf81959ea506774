-- A position: part of the way through an end, in a small file that a person can type.
local files = require("base.files")
local goal = require("match.goal")
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local library = require("store.library")
local modes = require("store.modes")
local rules = require("match.state")
local setup = require("store.setup")
local shape = require("base.shape")

local position = {}

position.MOST_POINTS = 99

---It is replaced, never changed.
---@class Position
---@field title? string
---@field description? string
---@field terms Terms
---@field stones hogline.Stone[]
---@field hammer hogline.Team
---@field stonesLeft integer of both teams, the next one included
---@field score table<hogline.Team, integer>
---@field endsLeft integer this one included
---@field goal? Goal

local POINTS = shape.number(0, position.MOST_POINTS, true)
local FILE = shape.record({
  { "title", shape.label },
  { "description", shape.label },
  { "mode", shape.text },
  { "ice", shape.text },
  { "knobs", shape.table },
  { "stones", shape.stones },
  { "hammer", shape.team },
  { "stonesLeft", shape.number(1, hogline.SHEET.maxStones, true) },
  { "score", shape.record({ { "red", POINTS }, { "yellow", POINTS } }) },
  { "endsLeft", shape.number(1, modes.MOST_ENDS, true) },
  { "goal", goal.SHAPE },
})

---@param base Position|Terms
---@param changes table
---@return any
function position.with(base, changes)
  local changed = {}
  for _, layer in ipairs({ base, changes }) do
    for name, value in pairs(layer) do
      changed[name] = value or nil
    end
  end
  return changed
end

---@param choices Choices
---@return Terms
function position.terms(choices)
  local people = {
    red = setup.HUMAN,
    yellow = setup.HUMAN,
    mode = choices.mode,
    ice = choices.ice,
    set = choices.set,
    seed = 1,
  }
  return setup.terms(people)
end

---@param self Position
---@return integer
function position.mostStonesLeft(self)
  return math.min(2 * self.terms.mode.stonesPerTeam, hogline.SHEET.maxStones - #self.stones)
end

---@param data table as in a file
---@param choices Choices which override it
---@return Position
function position.new(data, choices)
  data = FILE(data, "a position")
  local terms = position.terms({ mode = data.mode, ice = choices.ice or data.ice })
  local knobs, problem = ices.change(terms.knobs, not choices.ice and data.knobs or {})
  terms.knobs =
    ices.withSettings(knobs or error("knobs: " .. tostring(problem), 0), choices.set or {})
  local score = data.score or {}
  local self = {
    title = data.title,
    description = data.description,
    terms = terms,
    stones = data.stones or {},
    hammer = data.hammer or "red",
    stonesLeft = data.stonesLeft or 1,
    score = { red = score.red or 0, yellow = score.yellow or 0 },
    endsLeft = data.endsLeft or terms.mode.ends,
    goal = data.goal,
  }
  if self.stonesLeft > position.mostStonesLeft(self) then
    error(
      ("stonesLeft can be at most %d, in this mode and with these stones"):format(
        position.mostStonesLeft(self)
      ),
      0
    )
  end
  goal.check(self.goal or {}, self.stones)
  return self
end

---@param nameOrPath string
---@param choices Choices
---@return Position
---@return Entry
function position.read(nameOrPath, choices)
  local entry = library.find("position", nameOrPath)
  local ok, read = pcall(position.new, files.readData(entry.path), choices)
  return ok and read or error(files.blameField(entry.path, tostring(read)), 0), entry
end

---@param match Match in which a stone is about to be thrown
---@return Position
function position.of(match)
  local isHere, entry = pcall(library.named, "mode", match.modeFile.name)
  local terms = position.terms({
    mode = isHere and entry and entry.name or match.stonesPerTeam > 4 and "regulation" or nil,
  })
  terms.knobs = match.knobs
  local self = {
    terms = terms,
    stones = match.stones,
    hammer = match.hammer,
    score = {
      red = math.min(match.score.red, position.MOST_POINTS),
      yellow = math.min(match.score.yellow, position.MOST_POINTS),
    },
    endsLeft = math.max(match.ends - math.max(match.endNumber, 1) + 1, 1),
  }
  self.stonesLeft = math.max(
    math.min(2 * match.stonesPerTeam - match.shotNumber + 1, position.mostStonesLeft(self)),
    1
  )
  return self
end

---With no stones left, it is as if the last were still to come.
---@param self Position
---@return Match
function position.match(self)
  local mode = position.with(
    self.terms.mode --[[@as table]],
    { lastStoneDraw = false, scenarios = false, runOutOfStones = false }
  )
  local match = rules.newMatch(position.with(self.terms, { mode = mode }))
  match.ends = math.max(mode.ends, self.endsLeft)
  match.endNumber, match.hammer, match.stones =
    match.ends - self.endsLeft + 1, self.hammer, self.stones
  match.shotNumber = 2 * match.stonesPerTeam - math.max(self.stonesLeft, 1) + 1
  match.score = { red = self.score.red, yellow = self.score.yellow }
  return match
end

---@param value any
---@return string
local function literal(value)
  if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  if type(value) ~= "table" then return json.number(value) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (type(key) == "string" and key .. " = " or "") .. literal(item)
  end
  table.sort(parts)
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---@param self Position
---@return string
local function fileText(self)
  local terms, lines = self.terms, { "return {", ("  format = %d,"):format(files.FORMAT) }
  local function add(name, value, note)
    if value then
      lines[#lines + 1] = ("  %s = %s,%s"):format(
        name,
        literal(value),
        note and " -- " .. note or ""
      )
    end
  end
  -- An ice of the user's own may be edited or deleted, so it is kept as its knobs.
  local ice = terms.iceFile.bundled and terms.iceFile.name or "hammer"
  add("title", self.title)
  add("description", self.description)
  add("mode", terms.modeFile.name)
  add("ice", ice)
  add("knobs", ices.difference(terms.knobs, hogline.ice(ice):knobs()))
  add("hammer", self.hammer)
  add("stonesLeft", math.max(self.stonesLeft, 1), "of both teams")
  add("endsLeft", self.endsLeft, "this one included")
  add("score", self.score)
  add("goal", self.goal)
  lines[#lines + 1] =
    "  stones = { -- metres from the tee: x down the sheet, y to the thrower's left"
  for index, stone in ipairs(self.stones) do
    lines[#lines + 1] = ("    { x = %s, y = %s, team = %q%s },"):format(
      literal(stone.x),
      literal(stone.y),
      stone.team,
      self.goal and stone.id ~= index and ", id = " .. stone.id or ""
    )
  end
  return table.concat(lines, "\n") .. "\n  },\n}\n"
end

---Saves among the user's own positions. A file that cannot be read is never replaced.
---@param self Position
---@param name string
---@return string path
function position.save(self, name)
  library.checkNewName(name)
  local entry = library.named("position", name)
  if entry and entry.bundled then
    error(('"%s" is a bundled drill: choose another name'):format(entry.name), 0)
  end
  if entry then position.read(entry.path, {}) end
  local path = entry and entry.path or ("%s/%s.lua"):format(library.userFolder("position"), name)
  files.write(path, fileText(self))
  return path
end

return position
