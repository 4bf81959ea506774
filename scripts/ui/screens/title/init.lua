-- The title screen: who plays, and on what.
local archive = require("store.archive")
local commentary = require("text.commentary")
local errors = require("base.errors")
local files = require("base.files")
local games = require("ui.games")
local levels = require("store.levels")
local library = require("store.library")
local menu = require("ui.kit.menu")
local modes = require("store.modes")
local navigation = require("ui.kit.navigation")
local picture = require("ui.screens.title.picture")
local rect = require("ui.kit.layout").rect
local setup = require("store.setup")
local strings = require("base.strings")
local switches = require("ui.switches")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

---@class TitleScreen: Screen
local screen = {}

local MENU_WIDTH, ROW, MOST_ENDS_OFFERED = 440, 33, 12
local NOTES = {
  human = "A person, with the mouse, the keys or a gamepad.",
  club = "Plays by rules of thumb. A good first opponent.",
  rival = "Plays out 108 shots before it calls one.",
  champion = "Plays for the game, not the end, and sweeps with a plan.",
  play = "New to curling? A skip calls your first shots, and the game teaches you as you go.",
  practice = "Drills, and a board on which to set up any position and ask what the shot is.",
  settings = "Feet or metres, which hand you throw with, the view, and a skip’s help.",
  replays = "Watch any game again, review it, or take over at any stone.",
}
local ACCURACIES = { 2, 1.5, 1, 0.5, 0 }
local ACCURACY_NAMES =
  { [2] = "Wild", [1.5] = "Loose", [1] = "Like a person", [0.5] = "Sharp", [0] = "Perfect" }

---@class Title
---@field services Services since it starts everything else
---@field choices Choices
---@field given Choices on the command line, which stay on offer
---@field selected integer
---@field problem? string
---@field unfinished? Unfinished the latest
---@field others integer more games that are unfinished
---@field read table<string, any> from the mod folder, since it was last changed

---@param self Title
function screen.resume(self)
  local unfinished = archive.unfinished()
  self.unfinished, self.others =
    unfinished[1] and archive.reopen(unfinished[1].path), #unfinished - 1
  self.selected, self.read = 1, {}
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

---The menu is made for every event, and a mod folder may hold thousands of files.
---@generic T
---@param self Title
---@param key string
---@param work fun(): T
---@return T
local function once(self, key, work)
  self.read[key] = self.read[key] or work()
  return self.read[key]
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

---A row that steps through the names on offer.
---@param self Title
---@param field string of the choices
---@param label string
---@param kind Kind
---@param default string
---@return MenuItem
local function choiceItem(self, field, label, kind, default)
  local current, given = self.choices[field] or default, self.given[field]
  local function offered()
    local names = library.names(kind)
    if kind == "opponent" then table.insert(names, 1, setup.HUMAN) end
    if given and tables.cycle(names, given, 0) ~= given then table.insert(names, given) end
    return names
  end
  local function act(step)
    local names = once(self, field, offered)
    self.choices[field], self.problem = tables.cycle(names, current, step), nil
  end
  return {
    label = label,
    value = strings.capitalised(library.nameOf(current:gsub("/+$", ""))),
    act = act,
  }
end

---@param self Title
---@param team hogline.Team
---@param default string
---@return MenuItem
local function playerItem(self, team, default)
  local item = choiceItem(self, team, strings.capitalised(team), "opponent", default)
  item.team, item.note = team, NOTES[self.choices[team] or default] or "One of your own opponents."
  return item
end

---@param self Title
---@return Mode
local function chosenMode(self)
  local mode, problem = errors.try(
    function() return modes.read(library.find("mode", self.choices.mode or modes.DEFAULT).path) end
  )
  return mode or modes.check({ title = "(broken)", description = files.readable(assert(problem)) })
end

---@param self Title
---@param mode Mode
---@return MenuItem
local function modeItem(self, mode)
  local item, choices = choiceItem(self, "mode", "Game", "mode", modes.DEFAULT), self.choices
  local step = item.act
  item.value, item.note = mode.title or item.value, mode.description
  function item.act(direction)
    step(direction)
    -- Each game brings its own length, ice and rules.
    choices.ends, choices.ice, choices.scenario, choices.rules = nil, nil, nil, nil
  end
  return item
end

---@param choices Choices
---@param scenarios Scenario[]
---@return MenuItem
local function scenarioItem(choices, scenarios)
  local chosen = math.min(choices.scenario or 1, #scenarios)
  return {
    label = "Scenario",
    value = scenarios[chosen].name,
    note = ("Keys 1 to %d switch between them during a game."):format(#scenarios),
    act = function(step) choices.scenario = (chosen - 1 + step) % #scenarios + 1 end,
  }
end

---@param self Title
---@return Level
local function chosenLevel(self)
  local level, problem = errors.try(levels.find, self.choices.level or levels.ON_TITLE)
  return level
    or levels.check({ title = "(broken)", description = files.readable(assert(problem)) })
end

---@param self Title
---@param level Level
---@return MenuItem
local function levelItem(self, level)
  local item = choiceItem(self, "level", "Level", "level", levels.ON_TITLE)
  item.value, item.note = level.title or item.value, level.description
  return item
end

---@param choices Choices
---@param mode Mode
---@param level Level
---@return MenuItem
local function accuracyItem(choices, mode, level)
  local scale, typical =
    choices.error or 1, "An opponent’s typical miss is %.0f cm of weight and %.0f cm of broom."
  return {
    label = "Accuracy",
    value = ACCURACY_NAMES[scale] or ("%g × the miss"):format(scale),
    note = scale == 0 and "An opponent throws every stone exactly as it was called."
      or typical:format(
        100 * scale * mode.runError * level.weightError,
        100 * scale * mode.broomError * level.lineError
      ),
    act = function(step) choices.error = tables.cycle(ACCURACIES, scale, step) end,
  }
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
---@return MenuItem[]
local function items(self)
  local services, choices, ui, mode =
    self.services,
    self.choices,
    self.services.ui,
    once(self, "mode " .. (self.choices.mode or ""), function() return chosenMode(self) end)
  local ends, ice = choices.ends or mode.ends, choiceItem(self, "ice", "Ice", "ice", mode.ice)
  local level = once(
    self,
    "level " .. (choices.level or ""),
    function() return chosenLevel(self) end
  )
  local isNew = mode.opponent == "rival" and not services.settings.hasWon
  local opponent = isNew and "club" or mode.opponent
  local tuned = tuning.own(services.tuning)
  local function changeEnds(step) choices.ends = (ends - 1 + step) % MOST_ENDS_OFFERED + 1 end
  ice.note = ("Press %s in a game to tune it, and save your own."):format(
    ui.input.keyboard.labels.T
  )
  if
    tuned
    and strings.folded(tuned.file.name) == strings.folded(library.nameOf(choices.ice or mode.ice))
  then
    ice.value = ice.value .. " (tuned)"
  end
  local list = {
    {
      label = "Play",
      act = attempt(self, games.start, services, { level = levels.ON_TITLE, yellow = opponent }),
      note = NOTES.play,
    },
    modeItem(self, mode),
    levelItem(self, level),
    playerItem(self, "red", setup.HUMAN),
    playerItem(self, "yellow", opponent),
    accuracyItem(choices, mode, level),
    {
      label = "Ends",
      value = tostring(ends),
      act = changeEnds,
      note = "A tie goes to extra ends.",
    },
    ice,
    switches.weightItem(services.settings),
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
    {
      label = "Settings",
      act = attempt(self, navigation.go, ui, "settings"),
      note = NOTES.settings,
    },
    { label = "How to play", act = attempt(self, navigation.go, ui, "help") },
    { label = "Quit", act = function() ui.quit = true end, isBeside = true },
  }
  if #(mode.scenarios or {}) > 1 then
    table.insert(list, 3, scenarioItem(choices, mode.scenarios))
  end
  if self.others > 0 then
    local act = attempt(self, navigation.go, ui, "picker", "unfinished")
    table.insert(
      list,
      1,
      { label = "Other unfinished games", aside = tostring(self.others), act = act }
    )
  end
  if self.unfinished then table.insert(list, 1, continueItem(self, self.unfinished)) end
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
