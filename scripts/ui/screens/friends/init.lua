-- Play a friend: a new game to send a link to, and those that are under way.
local dialog = require("ui.kit.dialog")
local fail = require("base.errors").fail
local friends = require("friends")
local games = require("ui.games")
local links = require("friends.links")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local roster = require("players.roster")
local rows = require("ui.screens.title.rows")
local seats = require("friends.seats")
local setup = require("store.setup")
local tables = require("base.tables")
local tuning = require("ui.tuning")

---@class FriendsDialog: Dialog
---@field title Title
---@field setup Title with choices of its own, so that *Play* stays as it was
---@field problem? string

local TWO_PEOPLE = { red = roster.HUMAN, yellow = roster.HUMAN }
local CHOSEN = { Game = true, Level = true, Ends = true, Ice = true }

---@param self FriendsDialog
---@return string
local function server(self)
  return links.page(
    platform.page and platform.page.address() or self.settings.server or links.LOCAL
  )
end

---@param self FriendsDialog
local function host(self)
  local terms = setup.terms(tables.copy(self.setup.choices, TWO_PEOPLE))
  if not terms.modeFile.bundled then
    fail("A server plays only the bundled games. Choose one of those.")
  end
  tuning.adopt(self.title.services.tuning, terms)
  navigation.go(self.ui, "joining", seats.offer(server(self), terms))
end

---@param self FriendsDialog
local function playHere(self)
  local forced = tables.copy(self.setup.choices, TWO_PEOPLE)
  for field in pairs(self.title.choices) do
    forced[field] = forced[field] or false
  end
  games.start(self.title.services, {}, forced)
end

---@param self FriendsDialog
local function paste(self) navigation.go(self.ui, "joining", seats.byLink(self.ui.window:paste())) end

---@param self FriendsDialog
---@return MenuItem[]
local function items(self)
  local ui = self.ui
  local function item(label, note, work, ...)
    return { label = label, note = self.problem or note, act = menu.attempt(self, work, ...) }
  end
  local list = {
    item(
      "Invite a friend",
      "You get a link to send. They open it, and you are playing.",
      host,
      self
    ),
  }
  for _, row in ipairs((rows.of(self.setup))) do
    list[#list + 1] = CHOSEN[row.label] and row or nil
  end
  local name = self.settings.name
  menu.addPairs(
    list,
    item(
      "Your name",
      name and ("Friends see you as %s."):format(name)
        or "Until you give one, friends see your colour.",
      navigation.go,
      ui,
      "typing",
      "name"
    ),
    item("Two players", "Take turns on this device.", playHere, self)
  )
  if not platform.page then
    menu.addPairs(
      list,
      item("Paste a link", "Copy a friend’s link, and open it here.", paste, self),
      item(
        "Server",
        "New games are played on " .. (self.settings.server or links.LOCAL),
        navigation.go,
        ui,
        "typing",
        "server"
      )
    )
  end
  for _, seat in ipairs(self.title.friends.seats) do
    local game =
      item(friends.titleOf(seat), friends.about(seat), navigation.go, ui, "joining", seat)
    table.insert(list, tables.copy(game, { aside = friends.turnIn(self.title.friends, seat) }))
  end
  return list
end

local screen = dialog.screen("Play a friend", items, function(self, title)
  self.title = title
  self.setup = tables.copy(title, { choices = tables.copy(title.choices) })
end)
local handle = screen.handle

---@param self FriendsDialog
function screen.handle(self, action)
  local selected = self.selected
  handle(self, action)
  if self.selected ~= selected then self.problem = nil end
end

return screen
