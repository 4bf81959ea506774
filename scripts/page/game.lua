-- The game in a page. Between frames it does what the rest of the page asks.
local App = require("ui.app")
local archive = require("store.archive")
local errors = require("base.errors")
local fail = require("base.errors").fail
local games = require("ui.games")
local imports = require("store.imports")
local input = require("ui.kit.input")
local library = require("base.library")
local link = require("store.link")
local loop = require("ui.loop")
local navigation = require("ui.kit.navigation")
local overlays = require("ui.overlays")
local page = require("host.page")
local position = require("store.position")
local progress = require("store.progress")
local roster = require("players.roster")
local seats = require("friends.seats")
local settings = require("store.settings")
local starters = require("store.starters")
local watched = require("page.watched")
local window = require("base.platform.browser.window")

local game = {}

---@type table<string, fun(services: Services, ...): unknown?>
local REQUESTS = {}

function REQUESTS.opponents() return roster.choices() end
function REQUESTS.starters() return starters.list() end
function REQUESTS.create(_, kind, name, from) return starters.write(kind, name, from) end
function REQUESTS.folderFor(_, path) return imports.folderFor(path) end
function REQUESTS.isUntouched(_, path) return starters.isUntouched(path) end

function REQUESTS.useSettings(services, path)
  settings.adopt(services.settings, path)
  REQUESTS.lookAgain(services)
end

function REQUESTS.addProgress(services, path) progress.adopt(services.progress, path) end

---Files have come or gone, which may change what the title screen offers.
function REQUESTS.lookAgain(services)
  local screens = services.ui.screens
  settings.dropMissing(services.settings.choices)
  if #screens == 1 then navigation.modules.title.resume(screens[1].state) end
end

---@param ui Ui
---@param screen string
---@param ... unknown
local function goAfresh(ui, screen, ...)
  navigation.go(ui, "title")
  navigation.go(ui, screen, ...)
end

---Opens a record or a position, or starts a game that uses any other file.
---@param path string
---@param isWatched? boolean opponents play both teams
---@param against? string who plays yellow, unless the file does
function REQUESTS.use(services, path, isWatched, against)
  local kind, name = library.identify(path)
  if not kind then return goAfresh(services.ui, "replay", (archive.open(path))) end
  if kind == "position" then return goAfresh(services.ui, "practice", position.read(name, {})) end
  -- With no last-stone draw to sit through, a mod is soon seen at work.
  local forced = { red = "human", yellow = against, hammer = "red" }
  if isWatched then forced = { red = "rival", yellow = against or "club", hammer = "yellow" } end
  if kind == "overlay" then
    overlays.switch(services.ui.overlays, library.find(kind, name).name, true)
  elseif kind == "opponent" then
    forced[isWatched and "red" or "yellow"] = name
  elseif kind == "team" then
    local isPersons = not roster.player(roster.TEAM .. name).path
    forced[(isWatched or isPersons) and "red" or "yellow"] = roster.TEAM .. name
  else
    forced[kind] = name
  end
  if library.isHelper(path) then
    fail("%s has no chooseShot. If it is a helper, choose the opponent that requires it", path)
  end
  games.start(services, {}, forced)
end

---@param text string
function REQUESTS.link(services, text)
  local shared = link.open(text)
  if shared.position then
    goAfresh(services.ui, "practice", shared.position)
    if shared.position.calls[1] then
      navigation.go(services.ui, "which", { board = services.board })
    end
    return
  end
  goAfresh(services.ui, "replay", shared.match, shared.first)
  settings.establish(services.settings)
  watched.keep(shared.match)
end

---@param text string
function REQUESTS.join(services, text) goAfresh(services.ui, "joining", seats.byLink(text)) end

---The editor has covered the game.
function REQUESTS.pause(services)
  local screens = services.ui.screens
  local top = screens[#screens]
  if top.name == "play" then navigation.go(services.ui, "pause", top.state.game) end
end

local wasAtTitle = true
local lastGame = nil

---The browser's Back leaves the page only from the title screen, and a new version waits for it.
---@param ui Ui
local function tellWhere(ui)
  local isAtTitle = #ui.screens == 1
  local playing = not isAtTitle and ui.screens[2].state.game
  local id = playing and playing.visit and playing.visit.seat.id
    or isAtTitle and not wasAtTitle and ""
  if id and (id ~= lastGame or isAtTitle) then page.tell({ game = id }) end
  lastGame = id or lastGame
  if isAtTitle ~= wasAtTitle then page.tell({ isAtTitle = isAtTitle }) end
  wasAtTitle = isAtTitle
end

---@param app App
local function answerRequests(app)
  tellWhere(app.ui)
  for request in page.receive do
    local answer, problem =
      errors.try(REQUESTS[request.ask], app.services, table.unpack(request.with))
    tellWhere(app.ui)
    page.tell({ reply = request.number, answer = answer, problem = problem })
    app.moving = true
  end
end

function game.run()
  local audio = {
    hold = function(_, ...) page.hold(...) end,
    strike = function(_, ...) page.strike(...) end,
  }
  local app = App.new(window.open(), audio, {})
  -- A link opens a game before anything has been touched, and a phone must not be told to press Space.
  if page.isTouchFirst() then input.expectTouch(app.ui.input) end
  loop.run(app, answerRequests)
end

return game
