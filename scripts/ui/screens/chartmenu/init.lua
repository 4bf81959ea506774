-- The game that is to be charted, or the menu of one that is being charted.
local dates = require("base.dates")
local errors = require("base.errors")
local layout = require("ui.kit.layout")
local levels = require("store.levels")
local library = require("base.library")
local menu = require("ui.kit.menu")
local naming = require("ui.kit.naming")
local navigation = require("ui.kit.navigation")
local questions = require("store.questions")
local rect = require("ui.kit.layout").rect
local session = require("ui.screens.charting.session")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local teamfile = require("players.teamfile")
local widgets = require("ui.kit.widgets")

---@class ChartMenuScreen: Screen
local screen = { isDialog = true }

local MODES = { "regulation", "doubles" }
local LEVELS = { levels.DEFAULT, "elite" }
local MOST_ENDS = 10
local USUAL_ENDS = 8
local LONGEST_TITLE = 80

---@class ChartMenu
---@field ui Ui
---@field chart Chart
---@field charting? Charting unless the game has yet to begin
---@field selected integer
---@field naming? Naming
---@field named? hogline.Team|"title" what is being typed

---@param services Services
---@param charting? Charting
---@return ChartMenu
function screen.open(services, charting)
  local chart = charting and charting.chart
    or {
      date = dates.today(),
      mode = MODES[1],
      level = LEVELS[1],
      length = USUAL_ENDS,
      teams = {},
      ends = { { hammer = "red", stones = {} } },
    }
  return { ui = services.ui, charting = charting, chart = chart, selected = 1 }
end

---@param self ChartMenu
---@param changes table<string, unknown>
local function change(self, changes)
  self.chart = tables.copy(self.chart, changes)
  if not self.charting then return end
  session.change(self.charting, self.chart)
  session.keep(self.charting)
  self.chart = self.charting.chart
end

---@param self ChartMenu
---@param team hogline.Team
---@return string
local function nameOf(self, team)
  return (self.chart.teams[team] or {}).name or strings.capitalised(team)
end

---@param self ChartMenu
---@param team hogline.Team
---@param name string
---@return Player with the line-up of the user's own team of that name, if there is one
local function teamNamed(self, team, name)
  local entry = errors.try(library.named, "team", name)
  local own = entry and not entry.bundled and errors.try(teamfile.read, entry)
  if own then return questions.team(own.title, own.players) end
  return questions.team(teamfile.shortLabel(name, team), (self.chart.teams[team] or {}).lineup)
end

---@param self ChartMenu
local function rename(self)
  local text = strings.tidy(self.naming.text, LONGEST_TITLE):match("^%s*(.-)%s*$")
  local named = assert(self.named)
  if named == "title" then return change(self, { title = text ~= "" and text }) end
  local team = text ~= "" and teamNamed(self, named --[[@as hogline.Team]], text)
  change(self, { teams = tables.copy(self.chart.teams, { [named] = team }) })
end

---@param self ChartMenu
---@param list MenuItem[]
local function addDetails(self, list)
  local function addName(named, label, text, note)
    local function act()
      self.named = named
      self.naming = naming.new(text or "", label)
    end
    table.insert(list, { label = label, aside = text or "None", note = note, act = act })
  end
  local function addChoice(field, label, choices, now, note)
    local function act(step) change(self, { [field] = tables.cycle(choices, now, step) }) end
    local value = strings.capitalised(tostring(now))
    table.insert(list, { label = label, value = value, note = note, act = act })
  end
  local chart = self.chart
  local lengths = {}
  for length = math.min(#chart.ends, MOST_ENDS), MOST_ENDS do
    table.insert(lengths, length)
  end
  if not self.charting then addChoice("mode", "Game", MODES, chart.mode) end
  addChoice("length", "Ends", lengths, self.charting and self.charting.match.ends or chart.length)
  addChoice(
    "level",
    "Level",
    LEVELS,
    chart.level,
    "How well the teams throw. The chances depend on it."
  )
  for _, team in ipairs(state.TEAMS) do
    local note = "The name of a team file of yours brings its players too."
    addName(team, strings.capitalised(team) .. " team", nameOf(self, team), note)
  end
  addName("title", "Title", chart.title)
end

---@param self ChartMenu
---@return MenuItem[]
local function beginning(self)
  local hammer = self.chart.ends[1].hammer
  local function swap() change(self, { ends = { { hammer = state.OTHER[hammer], stones = {} } } }) end
  local list = {
    {
      label = "Start charting",
      note = "It is saved as you go. All but the kind of game can be changed later.",
      act = navigation.to(self.ui, "charting", self.chart),
    },
  }
  addDetails(self, list)
  table.insert(
    list,
    #list,
    { label = "Hammer", value = nameOf(self, hammer), team = hammer, act = swap }
  )
  return list
end

---@param self ChartMenu
---@param charting Charting
---@return MenuItem[]
local function continuing(self, charting)
  local list = {}
  local function addExit(label, note, work)
    local act = navigation.afterClosing(self.ui, work, charting)
    table.insert(list, { label = label, note = note, act = act })
  end
  local function finish() change(self, { finished = true }) end
  local function alternate() charting.alternates = not charting.alternates end
  if charting.undone[1] then addExit("Redo", "Puts back what was last undone.", session.redo) end
  if charting.match.plays[1] then
    addExit("Review", "The chance of winning so far, and the stones that moved it.", session.review)
  end
  if session.phase(charting) ~= "over" then
    addExit("Shake hands", "Finishes the game here. The team that is behind concedes.", finish)
  end
  addExit(
    "Leave",
    "It is saved. Go on with it from Study or Games.",
    navigation.to(self.ui, "back")
  )
  table.insert(list, {
    label = "Turn round",
    value = charting.alternates and "Each end" or "By hand",
    note = "From behind the glass, the house is near you in every other end.",
    act = alternate,
  })
  addDetails(self, list)
  return list
end

---@param self ChartMenu
---@return MenuItem[]
local function items(self)
  return self.charting and continuing(self, self.charting) or beginning(self)
end

---@param self ChartMenu
function screen.handle(self, action)
  if self.naming then
    local done = action.down and naming.handle(self.naming, action)
    if done == "save" then rename(self) end
    if done == "save" or done == "cancel" then self.naming = nil end
  elseif action.pressed and action.name == "back" then
    navigation.go(self.ui, "back")
  else
    menu.handle(self.ui, self, items(self), action)
  end
end

---@param self ChartMenu
function screen.draw(self)
  if not self.naming then
    menu.drawCard(self.ui, self, items(self), "Chart a game")
    return
  end
  local canvas = self.ui.canvas
  local area = layout.centred(canvas, 440, 124)
  local heading = self.named == "title" and "The game’s title"
    or ("The %s team"):format(self.named)
  widgets.card(canvas, area)
  widgets.heading(canvas, heading, area.x + 20, area.y + 30, 20)
  naming.draw(self.ui, self.naming, rect(area.x + 20, area.y + 56, area.w - 40, widgets.TARGET))
end

return screen
