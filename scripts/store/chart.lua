-- A chart's file: a real game, known only by where its stones lay. charted.lua makes a match of it.
local SHEET = require("hogline").SHEET
local dates = require("base.dates")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local formats = require("store.formats")
local grades = require("curling.grades")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local platform = require("base.platform")
local questions = require("store.questions")
local shape = require("base.shape")
local tables = require("base.tables")

local chart = {}

chart.MOST_ENDS = 30
chart.MOST_POINTS = 8
-- Bytes: of one chart, and of a file that has one to a line.
chart.LARGEST = 1024 * 1024
local LARGEST_FILE = 64 * chart.LARGEST
-- Metres. A stone that is further out of play than this was not misread: its units or its axes are wrong.
local STRAY = 1

---@class ChartedStone
---@field call? string
---@field turn? "in"|"out"
---@field grade? integer
---@field after? hogline.Stone[] unless they were not seen. They may overlap, and their ids mean nothing.

---@class ChartedEnd
---@field hammer hogline.Team
---@field start? hogline.Stone[]
---@field stones ChartedStone[]
---@field points? hogline.Points which only the last end may lack

---See docs/formats.md.
---@class Chart
---@field title? string
---@field date? string
---@field mode string
---@field level string
---@field length? integer
---@field teams table<hogline.Team, Player>
---@field finished? boolean
---@field ends ChartedEnd[]

---Other programs write charts, and people type them.
---@param value unknown
---@return unknown with the names of its fields in lower case
local function folded(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, item in pairs(value) do
    local name = type(key) == "string" and key:lower() or key
    if copy[name] ~= nil then fail('"%s" is given twice', shape.label(name, "a name")) end
    copy[name] = item
  end
  return copy
end

---@param fields Field[]
---@return Shape
local function object(fields)
  local check = shape.record(fields)
  return function(value, name) return check(folded(value), name) end
end

---@param most integer
---@return Shape of a list whose items are checked later. A null is an empty item.
local function listOf(most)
  return function(value, name)
    local list = {}
    for place, item in pairs(shape.table(value, name)) do
      if math.type(place) ~= "integer" then shape.refuse(name, "a list, in [ ]", value) end
      if place > most then fail("%s has more than the limit of %d", name, most) end
      list[place] = item
      for earlier = 1, place - 1 do
        if value[earlier] == nil then list[earlier] = {} end
      end
    end
    return list
  end
end

local STONE = object({
  { "x", shape.number(SHEET.hogLine - STRAY, SHEET.backLine + STRAY), required = true },
  { "y", shape.number(-SHEET.sideLine - STRAY, SHEET.sideLine + STRAY), required = true },
  { "team", shape.team, required = true },
})

---@type Shape
local function house(value, name)
  local stones = {}
  for place, item in ipairs(listOf(SHEET.maxStones)(value, name)) do
    if value[place] ~= nil then
      table.insert(stones, tables.copy(STONE(item, ("%s[%d]"):format(name, place)), { id = place }))
    end
  end
  return stones
end

---A stranger's chart must never choose what code is run, so it can name only the game's own files.
---@param kind Kind
---@return Shape
local function bundled(kind)
  return function(value, name)
    return shape.oneOf(table.unpack(library.bundledNames(kind)))(value, name)
  end
end

local THROWN = object({
  { "call", shape.label },
  { "turn", shape.oneOf("in", "out") },
  { "grade", shape.number(0, grades.FULL, true) },
  { "after", house },
})
local POINT = shape.number(0, chart.MOST_POINTS, true)
local END = object({
  { "hammer", shape.team, required = true },
  { "start", house },
  { "stones", listOf(SHEET.maxStones) },
  { "points", object({ { "red", POINT }, { "yellow", POINT } }) },
})
local CHART = shape.record({
  { "title", shape.label },
  { "date", dates.check },
  { "mode", bundled("mode") },
  { "level", bundled("level") },
  { "length", shape.number(1, chart.MOST_ENDS, true) },
  { "teams", function(value, name) return questions.TEAMS(folded(value), name) end },
  { "finished", shape.switch },
  { "ends", listOf(chart.MOST_ENDS), required = true },
})

---@param value unknown
---@param number integer
---@param isLast boolean
---@return ChartedEnd
local function checkEnd(value, number, isLast)
  local played = errors.within({ lead = ("end %d: "):format(number) }, END, value, "an end")
  played.stones = played.stones or {}
  for place, stone in ipairs(played.stones) do
    local lead = ("end %d, stone %d: "):format(number, place)
    played.stones[place] = errors.within({ lead = lead }, THROWN, stone, "a stone")
  end
  if played.points then
    played.points = tables.copy({ red = 0, yellow = 0 }, played.points)
    local isShared = played.points.red > 0 and played.points.yellow > 0
    if isShared then fail("end %d: both teams have points, and only one can score", number) end
  elseif not isLast then
    fail("end %d: has no points, which only the last end may lack", number)
  end
  return played
end

---@param text string
---@return Chart
function chart.parse(text)
  local data = folded(json.decode(text))
  data.hogline = tostring(data.hogline):lower()
  local self = CHART((formats.upgrade("chart", data)), "a chart")
  if not self.ends[1] then fail("has no ends") end
  for number, played in ipairs(self.ends) do
    self.ends[number] = checkEnd(played, number, number == #self.ends)
  end
  return tables.copy({ mode = "regulation", level = levels.DEFAULT, teams = {} }, self)
end

---@param path string
---@return boolean whether it says that it has a chart, or several
function chart.isAt(path) return formats.kindAt(path, chart.LARGEST) == "chart" end

---@param path string
---@return string[] the text of each chart in it: the whole file, or each line that is not blank
function chart.texts(path)
  if platform.stat(path).size > LARGEST_FILE then
    fail("%s: is over the limit of %d MB", path, LARGEST_FILE >> 20)
  end
  local texts = {}
  for line in files.lines(path, chart.LARGEST) do
    if line:find("%S") then
      if not (texts[1] or json.isWhole(line)) then return { files.read(path, chart.LARGEST) } end
      table.insert(texts, line)
    end
  end
  return texts
end

---@param path string
---@param game? integer which, of a file that has one to a line
---@return Chart
function chart.read(path, game)
  local texts = chart.texts(path)
  if texts[2] and not game then
    fail("%s: holds %d charts: say which, with --game N", path, #texts)
  end
  if not texts[game or 1] then
    fail("%s: has no game %d, since it holds %d", path, game or 1, #texts)
  end
  local where = { file = path, lead = game and ("game %d: "):format(game) }
  return errors.within(where, chart.parse, texts[game or 1])
end

---@param stones? hogline.Stone[]
---@return table[]? without their ids
local function stored(stones)
  if not stones then return nil end
  local list = {}
  for i, stone in ipairs(stones) do
    list[i] = { x = stone.x, y = stone.y, team = stone.team }
  end
  return list
end

---@param head string a JSON object
---@param name string
---@param lines string[]
---@return string that object, with a list after its other fields
local function withList(head, name, lines)
  return ('%s,"%s":[\n%s\n]}'):format(head:sub(1, -2), name, table.concat(lines, ",\n"))
end

---@param played ChartedEnd
---@return string
local function endText(played)
  local fields = { hammer = played.hammer, start = stored(played.start), points = played.points }
  local lines = {}
  for i, stone in ipairs(played.stones) do
    local data = tables.copy(stone, { after = stored(stone.after) })
    lines[i] = next(data) and json.encode(data, { "call", "turn", "grade" }) or "{}"
  end
  if not lines[1] then return json.encode(fields) end
  return withList(json.encode(fields), "stones", lines)
end

---@param self Chart
---@return string with a line for each stone
function chart.text(self)
  local teams = questions.storedTeams(self.teams) or false
  local heading = tables.copy(self, { ends = false, teams = teams })
  local lines = {}
  for i, played in ipairs(self.ends) do
    lines[i] = endText(played)
  end
  local head = json.encode(formats.stamped("chart", heading), { "hogline", "format", "title" })
  return withList(head, "ends", lines) .. "\n"
end

return chart
