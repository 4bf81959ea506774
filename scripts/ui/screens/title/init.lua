-- The title screen: who plays, and on what.
local archive = require("store.archive")
local bonspiel = require("bonspiel")
local commentary = require("text.commentary")
local draw = require("bonspiel.draw")
local files = require("base.files")
local games = require("ui.games")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local picture = require("ui.screens.title.picture")
local platform = require("base.platform")
local settings = require("store.settings")
local rect = require("ui.kit.layout").rect
local rows = require("ui.screens.title.rows")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

---@class TitleScreen: Screen
local screen = {}

local MENU_WIDTH, ROW = 440, 33
-- By the label of a row.
local NOTES = {
  Play = "New to curling? A skip calls your first shots, and the game teaches you as you go.",
  Bonspiel = "A tournament of eight or sixteen teams. You can leave it at any time, and go on later.",
  Practice = "Drills, and a board on which to set up any position and ask what the shot is.",
  Replays = "Watch any game again, review it, or take over at any stone.",
  ["Your card"] = "Your results, your rating, your shooting, and what to work on.",
  Settings = "Feet or metres, which hand you throw with, the view, and a skip’s help.",
  ["Mods and files"] = "Write an opponent, an ice or rules, and take files in and out.",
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
local function lookAround(self)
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
  lookAround(self)
  return self
end

---@param self Title
function screen.saved(self)
  self.read = {}
  self.problem = nil
  -- While a game is open, a file that has gone may yet be put back.
  if #self.services.ui.screens > 1 then return end
  settings.dropMissing(self.choices)
  settings.dropMissing(self.given)
end

---@param self Title
function screen.resume(self)
  screen.saved(self)
  lookAround(self)
end

---@param self Title
---@param last Unfinished
---@return MenuItem
local function continueItem(self, last)
  return {
    label = "Continue",
    aside = last.match and commentary.summary(last.match) or "Cannot be opened",
    note = last.problem and files.readable(last.problem) or "Every game is saved after each stone.",
    act = menu.attempt(self, games.continue, self.services.ui, last),
  }
end

---@param self Title
local function openBonspiel(self)
  local ui = self.services.ui
  if self.bonspiel then
    local failure = "The last bonspiel cannot be opened."
    local _, problem =
      notices.attempt(ui, failure, games.showBonspiel, self.services, self.bonspiel)
    if not problem then return end
  end
  navigation.go(ui, "entering")
end

---@param self Title
---@return MenuItem[]
local function items(self)
  local ui = self.services.ui
  local choices, opponent = rows.of(self)
  local function command(label, work, ...)
    return { label = label, note = NOTES[label], act = menu.attempt(self, work, ...) }
  end
  local function link(label, ...) return command(label, navigation.go, ui, ...) end
  local function quit() ui.quit = true end
  local list = {
    command("Play", games.start, self.services, { yellow = opponent }),
    command("Bonspiel", openBonspiel, self),
    link("Practice", "practice"),
    link("Replays", "picker", "games"),
    link("Your card", "card"),
    link("Settings", "settings"),
    link("How to play", "help"),
    platform.page and command("Mods and files", platform.page.edit) or command("Quit", quit),
  }
  -- Those go two to a row, and the choices for the next game go under the first two.
  for i = 2, #list, 2 do
    list[i].isBeside = true
  end
  for i, item in ipairs(choices) do
    table.insert(list, 2 + i, item)
  end
  if self.others > 0 then
    table.insert(list, 1, link("Other unfinished games", "picker", "unfinished"))
    list[1].aside = tostring(self.others)
  end
  if self.isInBonspiel then
    table.insert(list, 1, command("Continue the bonspiel", openBonspiel, self))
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
  local note = self.problem or list[self.selected].note or ""
  widgets.paragraph(canvas, note, foot, 13, self.problem ~= nil)
  return area
end

return screen
