-- One frame of the window. All state is in the `app` table, so this code can be swapped around it.
local Canvas = require("ui.kit.canvas")
local archive = require("store.archive")
local flow = require("ui.game.flow")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local opponents = require("ui.game.mods")
local problems = require("ui.kit.notices")
local recording = require("ui.game.recording")
local settings = require("ui.settings")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")

local SCREENS = {
  title = require("ui.screens.title"),
  play = require("ui.screens.play"),
  replay = require("ui.screens.replay"),
  practice = require("ui.screens.practice"),
  picker = require("ui.screens.picker"),
  saving = require("ui.screens.saving"),
  pause = require("ui.screens.pause"),
  help = require("ui.screens.help"),
}

local App = {}

---@class App
---@field window host.Window
---@field audio? host.Audio
---@field canvas Canvas
---@field input Input
---@field clock number seconds
---@field stale boolean the window needs drawing
---@field moving boolean and will need it again next frame
---@field quit? boolean
---@field screen "title"|"play"|"replay"|"practice"
---@field overlay? table a menu, a list or the help, which stops the screen beneath
---@field title { selected: integer, given: Choices, problem?: string, unfinished?: Unfinished }
---@field choices Choices
---@field settings Settings
---@field learnt table<string, number> when each control was first tried
---@field tuning Tuning
---@field game Game what is on the ice, on every screen but the title
---@field replay Replay only on its screen
---@field board Board from the first visit to the practice screen
---@field seats table<hogline.Team, Seat>
---@field problems table<string, string>
---@field news? { text: string, expires: number }
---@field warning? { heading: string, text: string, expires: number }
---@field watch? Watch

---Makes everything that holds the old code's drawing: at the start, and after a reload.
---@param app App
function App.dress(app)
  app.canvas, app.stale = Canvas.new(app.window), true
  app.canvas:begin()
  app.window:setIcon(textures.icon({ theme.ice, theme.innerRing, theme.ice, theme.outerRing }))
end

---@param window host.Window
---@param audio? host.Audio
---@param choices Choices
---@return App
function App.new(window, audio, choices)
  local app = {
    window = window,
    audio = audio,
    input = input.new(),
    clock = 0,
    moving = false,
    screen = "title",
    title = {
      selected = 1,
      unfinished = archive.unfinished(),
      given = { red = choices.red, yellow = choices.yellow, ice = choices.ice, mode = choices.mode },
    },
    choices = choices,
    learnt = {},
    tuning = tuning.new(),
    seats = {},
    problems = {},
  }
  settings.load(app)
  App.dress(app)
  return app
end

---@param app App
---@return boolean
local function isTyping(app) return (app.tuning.naming or app.overlay and app.overlay.naming) ~= nil end

---@param app App
---@param action Action
local function dispatch(app, action)
  local pressed = action.down and not action.repeated and not isTyping(app) and action.name
  if pressed == "fullscreen" then
    settings.toggleFullScreen(app)
  elseif pressed == "mute" then
    app.settings.muted = not app.settings.muted
    problems.announce(app, app.settings.muted and "Sound off" or "Sound on")
  elseif pressed == "help" and not (app.overlay and app.overlay.name == "help") then
    app.overlay = { name = "help", from = app.overlay }
  else
    SCREENS[app.overlay and app.overlay.name or app.screen].handle(app, action)
  end
end

---@param app App
---@param event host.Event
function App.handle(app, event)
  local wasOverlaid = app.overlay ~= nil
  local action = input.translate(app, event)
  app.stale = true
  if action then dispatch(app, action) end
  if action and action.down then settings.keep(app) end
  app.window:setTyping(isTyping(app))
  -- The press that closes a menu must not sweep.
  if wasOverlaid and not app.overlay then input.forget(app.input, "primary") end
end

---@param app App
---@param dt number
function App.update(app, dt)
  app.clock = app.clock + dt
  problems.update(app)
  recording.update(app)
  local replaced, loading = opponents.update(app)
  for team, changed in pairs(replaced) do
    if changed then flow.opponentChanged(app, team) end
  end
  local wasMoving = app.moving
  app.moving = not app.overlay and SCREENS[app.screen].update(app, dt) or loading
  app.stale = app.stale or app.moving or wasMoving

  local live = not app.overlay and app.moving and app.game and app.game.slide
  sound.sustain(
    app,
    live and slide.fastest(live) or 0,
    live and live.shooter and live.shooter.swept or false
  )
end

---@param app App
function App.draw(app)
  local canvas = app.canvas
  canvas:begin()
  SCREENS[app.screen].draw(app)
  if app.overlay then
    canvas.hotspots = {}
    canvas:rect({ x = 0, y = 0, w = canvas.w, h = canvas.h }, theme.background, 0.72)
    SCREENS[app.overlay.name].draw(app)
  end
  problems.draw(app, app.screen == "title" and SCREENS.title.picture(canvas) or layout.of(app).ice)
  app.stale = false
end

return App
