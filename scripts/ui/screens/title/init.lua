-- The title screen: one tap from a game, and one from everything else.
local archive = require("store.archive")
local bonspiel = require("bonspiel")
local draw = require("bonspiel.draw")
local focus = require("ui.kit.focus")
local friends = require("friends")
local front = require("ui.screens.title.front")
local games = require("ui.games")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local players = require("players")
local progress = require("store.progress")
local rows = require("ui.screens.title.rows")
local settings = require("store.settings")
local tables = require("base.tables")
local tuning = require("ui.tuning")

---@class TitleScreen: Screen
local screen = {}

---@class Title
---@field services Services since it starts everything else
---@field choices Choices
---@field given Choices on the command line, which stay on offer
---@field focus? Focus
---@field problem? string
---@field unfinished? Unfinished the latest
---@field others integer more games that are unfinished
---@field bonspiel? string the folder of the latest
---@field nextGame? string the person's, in that
---@field friends Friends
---@field wasJoining? boolean one of their games, which may have changed the list
---@field read table<string, any> from the mod folder, since it was last changed

-- Of the latest unfinished games, so many are looked through for a person's.
local LOOKED_AT = 4

---A person's own game comes before any that they only watched.
---@param unfinished { path: string }[]
---@return Unfinished?
local function toContinue(unfinished)
  local latest = nil
  for i = 1, math.min(#unfinished, LOOKED_AT) do
    local game = archive.reopen(unfinished[i].path)
    if not game.match or players.hasLocal(game.match) then return game end
    latest = latest or game
  end
  return latest
end

---@param self Title
local function listFriends(self)
  if self.friends then friends.hangUp(self.friends) end
  self.friends = friends.open()
  local problem = self.friends.problem
  if problem then notices.warn(self.services.ui, "A game with a friend was not read.", problem) end
end

---@param self Title
local function lookAround(self)
  local unfinished = archive.unfinished()
  self.unfinished = toContinue(unfinished)
  self.others = #unfinished - 1
  self.focus = nil
  listFriends(self)
  self.read = {}
  self.bonspiel = draw.list()[1]
  self.nextGame = self.bonspiel and bonspiel.nextFor(self.bonspiel)
  progress.refresh(self.services.progress)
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

---The servers of games with friends are asked only while their answers can be seen.
---@param self Title
function screen.listen(self)
  local ui = self.services.ui
  local top = ui.screens[#ui.screens].name
  local isSeen = top == "title" or top == "friends"
  if isSeen and self.wasJoining then listFriends(self) end
  self.wasJoining = top == "joining"
  if not isSeen then return friends.hangUp(self.friends) end
  ui.stale = friends.update(self.friends) or ui.stale
end

---@type table<string, fun(title: Title, value: any)>
local COMMANDS = {}

function COMMANDS.play(title) games.start(title.services, { yellow = select(2, rows.of(title)) }) end
function COMMANDS.continue(title) games.continue(title.services.ui, title.unfinished) end
function COMMANDS.change(title) navigation.go(title.services.ui, "setup", title) end
function COMMANDS.go(title, to) navigation.go(title.services.ui, table.unpack(to)) end
function COMMANDS.quit(title) title.services.ui.quit = true end
function COMMANDS.files() platform.page.files() end

function COMMANDS.friends(title) navigation.go(title.services.ui, "friends", title) end

function COMMANDS.bonspiel(title)
  local ui = title.services.ui
  if title.bonspiel then
    local failure = "The last bonspiel cannot be opened."
    local _, problem =
      notices.attempt(ui, failure, games.showBonspiel, title.services, title.bonspiel)
    if not problem then return end
  end
  navigation.go(ui, "entering")
end

function COMMANDS.tuneIce(title)
  navigation.go(title.services.ui, "practice")
  tuning.show(title.services.tuning, true)
end

function COMMANDS.write(title)
  if platform.page then return platform.page.edit() end
  navigation.go(title.services.ui, "writing")
end

---@param self Title
function screen.handle(self, action)
  local ui = self.services.ui
  if action.device ~= "mouse" then
    self.focus = self.focus or front.entry(ui.canvas)
    action = focus.handle(ui, self.focus, action) or action
  end
  local command = action.pressed and COMMANDS[action.name]
  if command then menu.attempt(self, command, self, action.value)() end
end

screen.draw = front.draw

return screen
