-- The title screen: who plays, and on what.
local archive = require("store.archive")
local bonspiel = require("bonspiel")
local commentary = require("text.commentary")
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local files = require("base.files")
local games = require("ui.games")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local picture = require("ui.screens.title.picture")
local platform = require("base.platform")
local rect = require("ui.kit.layout").rect
local rows = require("ui.screens.title.rows")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

---@class TitleScreen: Screen
local screen = {}

local MENU_WIDTH, ROW = 440, 33
local NOTES = {
  play = "New to curling? A skip calls your first shots, and the game teaches you as you go.",
  bonspiel = "A tournament of eight or sixteen teams. You can leave it at any time, and go on later.",
  card = "Your results, your rating, your shooting, and what to work on.",
  practice = "Drills, and a board on which to set up any position and ask what the shot is.",
  settings = "Feet or metres, which hand you throw with, the view, and a skip’s help.",
  mods = "Write an opponent, an ice or rules, and take files in and out.",
  replays = "Watch any game again, review it, or take over at any stone.",
}

---@class Title
---@field services Services since it starts everything else
---@field choices Choices
---@field given Choices on the command line, which stay on offer
---@field selected integer
---@field problem? string
---@field unfinished? Unfinished the latest
---@field bonspiel? string the folder of the latest
---@field isInBonspiel? boolean
---@field isBonspielLater? boolean than the unfinished game
---@field others integer more games that are unfinished
---@field read table<string, any> from the mod folder, since it was last changed

---@param self Title
function screen.resume(self)
  local unfinished = archive.unfinished()
  self.unfinished, self.others =
    unfinished[1] and archive.reopen(unfinished[1].path), #unfinished - 1
  self.selected, self.read, self.bonspiel = 1, {}, draw.list()[1]
  self.isInBonspiel = self.bonspiel and bonspiel.isUnderWay(self.bonspiel)
  self.isBonspielLater = self.isInBonspiel
    and unfinished[1]
    and platform.stat(self.bonspiel).time > unfinished[1].time
  tuning.show(self.services.tuning, false)
end

---@return Title
function screen.open(services)
  local choices = services.settings.choices
  local self = { services = services, choices = choices, given = tables.copy(choices) }
  screen.resume(self)
  return self
end

---@param self Title
function screen.saved(self)
  self.read, self.problem = {}, nil
end

---@param self Title
---@param work function
---@param ... unknown
---@return function act which shows why, if it cannot be done
local function attempt(self, work, ...)
  local arguments = table.pack(...)
  return function()
    local _, problem = errors.try(work, table.unpack(arguments, 1, arguments.n))
    self.problem = problem and files.readable(problem)
  end
end

---@param self Title
---@param last Unfinished
---@return MenuItem
local function continueItem(self, last)
  return {
    label = "Continue",
    aside = last.match and commentary.summary(last.match) or "Cannot be opened",
    note = last.problem and files.readable(last.problem) or "Every game is saved after each stone.",
    act = attempt(self, games.continue, self.services.ui, last),
  }
end

---@param self Title
local function openBonspiel(self)
  if not self.bonspiel then return navigation.go(self.services.ui, "entering") end
  local _, problem = errors.try(games.showBonspiel, self.services, self.bonspiel)
  if not problem then return end
  notices.warn(self.services.ui, "The last bonspiel cannot be opened.", problem)
  navigation.go(self.services.ui, "entering")
end

---@param self Title
---@return MenuItem[]
local function items(self)
  local services, ui, settings, opponent = self.services, self.services.ui, rows.of(self)
  local list = {
    {
      label = "Play",
      act = attempt(self, games.start, services, { yellow = opponent }),
      note = NOTES.play,
    },
    {
      label = "Bonspiel",
      act = attempt(self, openBonspiel, self),
      note = NOTES.bonspiel,
      isBeside = true,
    },
    {
      label = "Practice",
      act = attempt(self, navigation.go, ui, "practice"),
      note = NOTES.practice,
    },
    {
      label = "Replays",
      act = attempt(self, navigation.go, ui, "picker", "games"),
      note = NOTES.replays,
      isBeside = true,
    },
    { label = "Your card", act = attempt(self, navigation.go, ui, "card"), note = NOTES.card },
    {
      label = "Settings",
      act = attempt(self, navigation.go, ui, "settings"),
      note = NOTES.settings,
      isBeside = true,
    },
    { label = "How to play", act = attempt(self, navigation.go, ui, "help") },
    { label = "Quit", act = function() ui.quit = true end, isBeside = true },
  }
  if platform.page then
    list[#list] =
      { label = "Mods and files", act = platform.page.edit, note = NOTES.mods, isBeside = true }
  end
  for i, item in ipairs(settings) do
    table.insert(list, 2 + i, item)
  end
  if self.others > 0 then
    local act = attempt(self, navigation.go, ui, "picker", "unfinished")
    table.insert(
      list,
      1,
      { label = "Other unfinished games", aside = tostring(self.others), act = act }
    )
  end
  if self.isInBonspiel then
    table.insert(
      list,
      1,
      { label = "Continue the bonspiel", act = attempt(self, openBonspiel, self) }
    )
  end
  if self.unfinished then
    table.insert(list, self.isBonspielLater and 2 or 1, continueItem(self, self.unfinished))
  end
  return list
end

---@param self Title
function screen.handle(self, action) menu.handle(self.services.ui, self, items(self), action) end

---@param self Title
function screen.draw(self)
  local canvas, list = self.services.ui.canvas, items(self)
  local count, isTall = #menu.rows(list), canvas.isTall
  local row, x = math.min(ROW, (canvas.h - 224) / count), isTall and 16 or 48
  local width = (isTall and canvas.w or MENU_WIDTH) - 2 * x
  local top = (canvas.h - 200 - count * row) / (isTall and 1 or 2)
  local area = isTall and rect(0, 0, canvas.w, top + 116)
    or rect(MENU_WIDTH, 0, canvas.w - MENU_WIDTH, canvas.h)
  self.selected = math.min(self.selected, #list)
  picture.draw(canvas, area)
  if isTall then
    canvas:box(rect(x, 14, 164, 44), 10, theme.background, 0.85)
    widgets.heading(canvas, "HOGLINE", x + 16, 36, 30)
  else
    widgets.heading(canvas, "HOGLINE", x + 13, top + 28, 54)
    canvas:box(rect(x + 16, top + 66, 64, 5), 2.5, theme.hogLine)
    widgets.note(canvas, "Throw it. Sweep it. Watch it curl.", x + 16, top + 94, 16)
  end
  menu.draw(canvas, self, list, rect(x, top + 124, width, 0), row)
  local foot = rect(x + 16, top + 140 + count * row, width - 16, 0)
  widgets.paragraph(
    canvas,
    self.problem or list[self.selected].note or "",
    foot,
    13,
    self.problem ~= nil
  )
  return area
end

return screen
