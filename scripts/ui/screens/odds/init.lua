-- The scoreboard table, beside the dilemmas of the cell that is chosen.
local answers = require("ui.screens.odds.answers")
local buttons = require("ui.kit.buttons")
local choosing = require("ui.choosing")
local focus = require("ui.kit.focus")
local grid = require("ui.screens.odds.grid")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local numbers = require("base.numbers")
local odds = require("analysis.odds")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local strings = require("base.strings")
local tables = require("base.tables")
local widgets = require("ui.kit.widgets")
local yardstick = require("analysis.yardstick")

---@class OddsScreen: Screen
local screen = {}

local PAGES = { { label = "With hammer" }, { label = "Without" }, { label = "Set up" } }
local SET_UP = #PAGES
local WIDEST, HEADING, GAP = 1080, 60, 8

---@class OddsView
---@field ui Ui
---@field question OddsQuestion
---@field request? table while the champion is being asked
---@field answer? OddsAnswer
---@field hasPowerPlays? boolean by the last answer, so that their item stays while the next is awaited
---@field place OddsPlace that is chosen
---@field page integer
---@field throwers table<hogline.Team, string> as they have been chosen
---@field selected integer which is no item of the menu, since the focus shows where the keys are
---@field scroll Scroll of the table
---@field answersScroll Scroll
---@field focus Focus

---@param self OddsView
---@param changes table<string, unknown> to the question
local function ask(self, changes)
  self.question = tables.copy(self.question, changes)
  self.place.endsLeft = math.min(self.place.endsLeft, self.question.ends)
  self.answer = nil
  self.request = notices.attempt(self.ui, "That has no table.", odds.request, self.question)
end

---@return OddsView
function screen.open(services)
  local self = {
    ui = services.ui,
    question = odds.question({}),
    place = { hasHammer = true, lead = 0, endsLeft = 2 },
    page = 1,
    throwers = {},
    selected = 0,
    scroll = scroll.new(),
    answersScroll = scroll.new(),
    focus = { x = 0, y = 0 },
  }
  ask(self, {})
  return self
end

---@param self OddsView
function screen.update(self)
  if not self.request then return false end
  local reply = yardstick.fetch(self.ui.services.champion, self.request, false)
  if not reply then return true end
  self.request = nil
  self.answer = reply.answer --[[@as OddsAnswer?]]
  self.hasPowerPlays = self.answer and self.answer.hasPowerPlays
  if reply.fault then notices.warn(self.ui, "That cannot be worked out.", reply.fault) end
  return true
end

---@param self OddsView
---@return MenuItem[]
local function items(self)
  local question = self.question
  local function changeGame(terms) ask(self, { terms = terms, ends = odds.endsOf(terms) }) end
  local function changeLevel(terms) ask(self, { terms = terms }) end
  local function changeTeams(teams) ask(self, { teams = teams }) end
  local function changeEnds(step)
    ask(self, { ends = numbers.clamp(question.ends + step, 1, odds.MOST_ENDS) })
  end
  local function changePowerPlays(step)
    ask(self, { powerPlays = tables.cycle(odds.POWER_PLAYS, question.powerPlays, step) })
  end
  local list = {
    choosing.game(self.ui, question.terms, changeGame),
    { label = "Ends", value = tostring(question.ends), act = changeEnds },
    choosing.level(self.ui, question.terms, changeLevel),
    tables.copy(choosing.throwers(self, "red", question.teams, changeTeams), { label = "You" }),
    tables.copy(choosing.throwers(self, "yellow", question.teams, changeTeams), { label = "They" }),
  }
  if self.hasPowerPlays then
    local value = strings.capitalised(question.powerPlays)
    table.insert(list, { label = "Power plays", value = value, act = changePowerPlays })
  end
  return list
end

---@type table<string, fun(view: OddsView, value: any)>
local COMMANDS = {}

function COMMANDS.back(view) navigation.go(view.ui, "back") end
function COMMANDS.menu(view, item) items(view)[math.abs(item)].act(item > 0 and 1 or -1) end

function COMMANDS.cell(view, place)
  view.place = place
  view.answersScroll.offset = 0
end

function COMMANDS.page(view, page)
  if page ~= SET_UP then view.place.hasHammer = page == 1 end
  if page == SET_UP or view.page == SET_UP then view.scroll = scroll.new() end
  view.page = page
end

---@param self OddsView
function screen.handle(self, action)
  if scroll.handle(self.ui, self.answersScroll, action) then return end
  focus.command(self, COMMANDS, action)
end

---@param self OddsView
---@param area Rect
local function drawMenu(self, area)
  local list = items(self)
  scroll.draw(self.ui.canvas, self.scroll, area, function(top)
    menu.draw(self.ui.canvas, self, list, rect(area.x, top, area.w, 0))
    return top + #list * menu.ROW
  end)
end

---@param self OddsView
function screen.draw(self)
  local canvas = self.ui.canvas
  local width = math.min(canvas.w, WIDEST)
  local page = rect((canvas.w - width) / 2, 0, width, canvas.h)
  local top = HEADING + widgets.TARGET + GAP
  local main = rect(page.x + GAP, top, width - 2 * GAP, canvas.h - top - GAP)
  local side = tables.copy(main)
  if canvas.isTall then
    main.h = math.min(grid.height(math.max(self.question.ends, 6)), 0.57 * main.h)
    side.y = main.y + main.h + GAP
    side.h = canvas.h - side.y
  else
    main.w = math.max(0.56 * main.w, grid.NARROWEST)
    side = rect(main.x + main.w + GAP, HEADING, side.w - main.w - GAP, canvas.h - HEADING)
  end
  buttons.heading(self.ui, "Scoreboard table", page)
  buttons.tabs(canvas, PAGES, self.page, rect(main.x, HEADING, main.w, widgets.TARGET))
  local draw = self.page == SET_UP and drawMenu or grid.draw
  draw(self, main)
  answers.draw(self, side)
  focus.draw(self.ui, self.focus)
end

return screen
