-- One frame of the window. All its state is plain data, so this code can be swapped around it.
local Canvas = require("ui.kit.canvas")
local bonspiel = require("bonspiel")
local files = require("base.files")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local overlays = require("ui.overlays")
local platform = require("base.platform")
local players = require("players")
local progress = require("store.progress")
local rect = require("ui.kit.layout").rect
local settings = require("store.settings")
local sound = require("ui.kit.sound")
local switches = require("ui.switches")
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local touch = require("ui.kit.touch")
local tuning = require("ui.tuning")
local yardstick = require("analysis.yardstick")

local App = {}

local SCREENS = files.home .. "/scripts/ui/screens"
for _, name in ipairs(platform.list(SCREENS)) do
  if files.kind(("%s/%s/init.lua"):format(SCREENS, name)) then
    navigation.modules[name] = require("ui.screens." .. name)
  end
end

---@class App
---@field ui Ui
---@field services Services
---@field moving boolean the window will need drawing again next frame
---@field busy? boolean a sound is dying away, or games are being played in the background
---@field watch? Watch
---@field handling? string the action that is being handled
---@field broken? boolean a screen has failed, and waits for a saved file or for Esc

---Makes everything that holds the code's own closures: at the start, and after a reload.
---@param app App
function App.makeCanvas(app)
  local ui = app.ui
  ui.canvas, ui.stale = Canvas.new(ui.window), true
  ui.overlays = overlays.new(ui, app.services.settings)
  ui.canvas:begin()
  ui.window:setIcon(textures.icon({ theme.ice, theme.innerRing, theme.ice, theme.outerRing }))
end

---@param window host.Window
---@param audio? host.Audio
---@param choices Choices
---@return App
function App.new(window, audio, choices)
  -- A frame's garbage dies young. Collected by whole cycles, it makes every tenth frame late,
  -- so it is collected a little at a time.
  collectgarbage("generational", 3)
  local ui = {
    window = window,
    audio = audio,
    input = input.new(window),
    clock = 0,
    notices = { problems = {} },
    screens = {},
    sounds = sound.new(),
  }
  local loaded, problem = settings.load(choices)
  ui.services = { ui = ui, settings = loaded, tuning = tuning.new(ui, choices) }
  ui.services.champion = yardstick.open()
  local kept, fault = progress.load()
  ui.services.progress = kept
  if fault then notices.warn(ui, "Your stars were not read, and will not be saved over.", fault) end
  local app = { ui = ui, services = ui.services, moving = false }
  if problem then
    notices.warn(ui, "The settings were not read, and will not be saved over.", problem)
  end
  if loaded.fullScreen then window:toggleFullscreen() end
  App.makeCanvas(app)
  navigation.go(ui, "title")
  return app
end

---@param app App
---@param action Action
local function dispatch(app, action)
  local ui, chosen = app.ui, app.services.settings
  local screen, pressed =
    ui.screens[#ui.screens], action.pressed and not ui.input.isTyping and action.name
  if action.pressed and action.name == "fullscreen" then
    switches.toggleFullScreen(ui, chosen)
  elseif pressed == "mute" then
    chosen.muted = not chosen.muted
    notices.announce(ui, chosen.muted and "Sound off" or "Sound on")
  elseif pressed == "edit" then
    platform.page.edit()
  elseif pressed == "help" and screen.name ~= "help" then
    navigation.go(ui, "help")
  else
    navigation.modules[screen.name].handle(screen.state, action)
  end
end

---@param app App
local function followTyping(app)
  local ui = app.ui
  local field = ui.screens[#ui.screens].state.naming or app.services.tuning.naming
  ui.input.isTyping = field ~= nil
  ui.window:setTyping(field and field.text, field and field.asks)
end

---@param app App
---@param event host.Event
function App.handle(app, event)
  local ui = app.ui
  ui.stale = true
  for _, each in ipairs(touch.asMouse(ui, event)) do
    local action = input.translate(ui, each)
    app.handling = action and action.name
    if action then dispatch(app, action) end
  end
  app.handling = nil
  if event.type == "expose" or event.type == "pointer" then return end
  followTyping(app)
  notices.attempt(ui, "The settings were not saved.", settings.keep, app.services.settings)
end

---@param app App
---@param dt number
function App.update(app, dt)
  local ui, wasMoving = app.ui, app.moving
  for _, each in ipairs(ui.screens) do
    local listen = navigation.modules[each.name].listen
    if listen then listen(each.state) end
  end
  local screen = ui.screens[#ui.screens]
  local update = navigation.modules[screen.name].update
  ui.clock = ui.clock + dt
  ui.muted = app.services.settings.muted
  ui.isCalm = app.services.settings.calm or ui.window:prefersCalm()
  notices.update(ui)
  app.moving = update and update(screen.state, dt) or false
  if ui.input.isTyping and not (screen.state.naming or app.services.tuning.naming) then
    followTyping(app)
  end
  ui.stale = ui.stale or app.moving or wasMoving
  app.busy = sound.sustain(ui)
  if not app.services.bonspiel then return end
  local isPlaying, hasChanged =
    bonspiel.advance(app.services.bonspiel, app.services.settings.choices)
  app.busy = app.busy or isPlaying
  ui.stale = ui.stale or hasChanged and screen.name == "bonspiel"
end

---@param app App
function App.draw(app)
  local ui, first = app.ui, #app.ui.screens
  local canvas = ui.canvas
  while navigation.modules[ui.screens[first].name].isDialog do
    first = first - 1
  end
  canvas:begin()
  local area = navigation.modules[ui.screens[first].name].draw(ui.screens[first].state)
  if first < #ui.screens then
    canvas.hotspots = {}
    canvas:rect(rect(0, 0, canvas.w, canvas.h), theme.background, 0.72)
    navigation.modules[ui.screens[#ui.screens].name].draw(ui.screens[#ui.screens].state)
  end
  notices.draw(ui, area or rect(0, 40, canvas.w, canvas.h - 40))
  ui.stale = false
end

---@param app App
function App.close(app)
  navigation.go(app.ui, "title")
  players.leave(app.services.champion)
  if app.services.bonspiel then bonspiel.stop(app.services.bonspiel) end
end

return App
