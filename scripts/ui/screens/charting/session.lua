-- A chart that is being made: its undo list, and keeping it on disk.
local archive = require("store.archive")
local chart = require("store.chart")
local charted = require("store.charted")
local draft = require("ui.screens.charting.draft")
local errors = require("base.errors")
local files = require("base.files")
local hogline = require("hogline")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local tables = require("base.tables")

local session = {}

---@class Charting
---@field ui Ui
---@field chart Chart
---@field match Match as the game stands, without its stones
---@field placings hogline.Stone[][] that this end could start with
---@field past Chart[]
---@field undone Chart[]
---@field gesture? unknown what is making the present run of changes, which undo as one
---@field lead? integer red's in this end, while its score is being entered by hand
---@field isTurned boolean the first end is played towards the person who is charting
---@field alternates boolean and the next one away
---@field drag? Drag
---@field tapped? hogline.Point where a press on a stone fell, until it moves
---@field aimed? { stone: hogline.Stone, point: hogline.Point, number: integer } the last that was put down
---@field focus Focus
---@field path string
---@field kept? Chart the last that it tried to write
---@field isFailing? boolean
---@field text? string that the file was last known to hold

---@param self Charting
---@param wanted Chart
local function show(self, wanted)
  self.chart, self.match = draft.ready(wanted)
  self.placings = draft.placings(self.chart, self.match)
  self.lead = nil
end

---@param path string
---@return string?
local function textAt(path) return (errors.try(files.read, path, chart.LARGEST)) end

---@param self Charting
local function write(self)
  if files.kind(self.path) and textAt(self.path) ~= self.text then
    self.path = archive.newPath()
    local why = errors.new({ cause = "Another window has changed its file. Both are in Games." })
    notices.warn(self.ui, "This chart is now saved apart.", why)
  end
  local text = chart.text(self.chart)
  files.write(self.path, text, { replace = true })
  self.text = text
end

---The whole chart is written each time, so one write that works makes up for any that failed.
---@param self Charting
function session.keep(self)
  if self.chart == self.kept then return end
  self.kept = self.chart
  local _, problem = errors.try(write, self)
  self.isFailing = problem ~= nil
  if not problem then return notices.clear(self.ui, "chart") end
  notices.report(self.ui, "chart", problem, "This chart is not being saved.", true)
end

---Tries once more, if the last write failed.
---@param self Charting
function session.close(self)
  if self.isFailing then self.kept = nil end
  session.keep(self)
end

---@param services Services
---@param from string|Chart the path of one in the games folder, or a new one
---@return Charting
function session.open(services, from)
  local self = { ui = services.ui, past = {}, undone = {}, isTurned = false, alternates = true }
  self.focus = { x = services.ui.canvas.w, y = services.ui.canvas.h }
  if type(from) == "string" then
    self.path = from
    self.text = textAt(from)
    show(self, chart.read(from))
    self.kept = self.chart
  else
    self.path = archive.newPath()
    show(self, from)
    session.keep(self)
  end
  return self
end

---@param self Charting
---@param wanted Chart
---@param gesture? unknown changes with the same gesture undo together
function session.change(self, wanted, gesture)
  local goesOn = gesture ~= nil and gesture == self.gesture
  self.gesture = gesture
  self.undone = {}
  if goesOn then
    self.chart = wanted
  else
    table.insert(self.past, self.chart)
    show(self, wanted)
  end
end

---@param self Charting
---@return boolean
function session.canUndo(self)
  return (self.lead or self.past[1] or draft.stepBack(self.chart)) ~= nil
end

---@param self Charting
function session.undo(self)
  if self.lead then
    self.lead = nil
    return
  end
  local earlier = table.remove(self.past) or draft.stepBack(self.chart)
  if not earlier then return end
  table.insert(self.undone, self.chart)
  self.gesture = nil
  show(self, earlier)
end

---@param self Charting which has undone something
function session.redo(self)
  table.insert(self.past, self.chart)
  show(self, table.remove(self.undone))
end

---@param self Charting
---@return "throwing"|"scoring"|"over"
function session.phase(self)
  local match = self.match
  if match.state == "over" then return "over" end
  if self.lead or match.shotNumber > 2 * match.stonesPerTeam then return "scoring" end
  return "throwing"
end

---@param self Charting
---@return hogline.Points as the stones lie
function session.count(self)
  local team, count = hogline.scoreEnd(draft.stones(self.chart))
  return tables.copy({ red = 0, yellow = 0 }, team and { [team] = count })
end

---@param self Charting
---@return integer red's points less yellow's, of the score that is on offer
function session.lead(self)
  local count = session.count(self)
  return self.lead or count.red - count.yellow
end

---@param self Charting
function session.review(self)
  notices.attempt(self.ui, "It cannot be reviewed.", function()
    local match = charted.match(self.chart)
    match.chartFile = self.path
    navigation.go(self.ui, "replay", match, #match.plays + 1)
  end)
end

return session
