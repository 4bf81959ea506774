-- The game screen: puts its parts together, and hands each action to the right one.
local camera = require("ui.camera")
local cards = require("ui.play.cards")
local controls = require("ui.draw.controls")
local effects = require("ui.play.effects")
local flow = require("ui.play.flow")
local games = require("ui.games")
local hints = require("ui.play.hints")
local hogline = require("hogline")
local ices = require("game.ices")
local layout = require("ui.layout")
local menu = require("ui.menu")
local minimap = require("ui.draw.minimap")
local panel = require("ui.tuning.panel")
local pause = require("ui.screens.pause")
local rink = require("ui.play.rink")
local scoreboard = require("ui.draw.scoreboard")
local theme = require("ui.theme")
local tuningInput = require("ui.tuning.input")
local widgets = require("ui.widgets")

local play = {}

local SHORTCUTS = {
  { key = "C", pad = "Y", label = "Coach", action = "coach" },
  { key = "V", pad = "L3", label = "View", action = "camera" },
  { key = "T", pad = "Back", label = "Tune", action = "tune" },
  { key = "H", label = "Help", action = "help" },
  { key = "Esc", pad = "Start", label = "Menu", action = "pause" },
}

---@param app App
---@return Camera
local function wantedCamera(app)
  local game, kind = app.game, app.settings.camera or app.game.match.mode.camera
  local live, followed = game.slide, nil
  if live then
    followed = live.shooter and live.shooter.x
  elseif kind == "framing" and rink.isLiningUp(game) then
    followed = -game.match.knobs.length
  end
  for _, effect in ipairs(game.effects) do
    if effect.event.reason == "hog" then followed = effect.event.x end
  end
  return camera.wanted(kind, layout.of(app).ice, followed)
end

---@param app App
---@param dt number
---@return boolean moving
function play.update(app, dt)
  local game = app.game
  local moving = flow.update(app, dt)
  effects.update(game.effects, dt)
  game.camera = game.camera or wantedCamera(app)
  local hurry = game.slide and game.match.mode.iceSpeed or 1
  local panning = camera.ease(game.camera, wantedCamera(app), dt * hurry)
  app.stale = app.stale or hints.mayChange(app)
  return moving or panning or #game.effects > 0
end

local TOGGLES = { coach = true, thinking = true }

---@param app App
---@param action Action
---@return boolean taken
local function handleShortcut(app, action)
  local name, settings, game = action.name, app.settings, app.game
  if not action.down or action.repeated then return false end
  if TOGGLES[name] then
    settings[name] = not settings[name]
  elseif (game.match.mode.scenarios or {})[tonumber(action.key or "") or 0] then
    games.playScenario(app, math.floor(tonumber(action.key) or 1))
  elseif name == "camera" then
    settings.camera = settings.camera == "fixed" and "framing" or "fixed"
  elseif name == "back" and game.phase == "aiming" and flow.aim(game).charge then
    flow.aim(game).charge = nil
  elseif name == "back" or name == "pause" or name == "restart" then
    pause.open(app, name == "restart")
  else
    return false
  end
  return true
end

---@param app App
---@param action Action
function play.handle(app, action)
  local game = app.game
  game.camera = game.camera or wantedCamera(app)
  if tuningInput.handle(app, action) or handleShortcut(app, action) then return end
  local choices = cards.choices(app)
  if choices then return menu.handle(app, game, choices, action) end
  flow.handle(app, action)
end

---@param app App
---@return Readings
local function readings(app)
  local game = app.game
  local live, shot = game.slide, rink.intended(game)
  local knobs = (live or game.match).knobs
  local ice = ices.build(knobs)
  local read =
    { ice = ice, knobs = knobs, turn = shot and shot.turn, editable = game.phase == "aiming" }
  read.sweepLeft, read.sweeping =
    live and live.sweepLeft or knobs.sweepBudget, live and live.shooter and live.shooter.swept
  if game.phase == "aiming" and not app.settings.directWeight then
    read.weight, read.planned = flow.aim(game).charge, flow.aim(game).weight
  elseif shot then
    read.weight = hogline.distanceToBar(ice, ice:runOut((live and live.shot or shot).speed))
  end
  return read
end

---@param app App
---@param right number
---@param y number
---@param compact boolean
---@return number left edge
local function drawShortcuts(app, right, y, compact)
  local canvas, keyStyle = app.canvas, { size = 11, bold = true }
  for i = #SHORTCUTS, compact and 3 or 1, -1 do
    local shortcut = SHORTCUTS[i]
    local key = shortcut[app.input.device == "pad" and "pad" or "key"]
    if key and not (compact and shortcut.action == "help") then
      local cap, label = canvas:measure(key, keyStyle) + 12, { size = 12 }
      local width = cap + 6 + canvas:measure(shortcut.label, label)
      local area = { x = right - width - 6, y = y - 13, w = width + 12, h = 26 }
      label.colour = widgets.contains(area, app.input.pointer) and theme.text or theme.muted
      canvas:box({ x = right - width, y = y - 9, w = cap, h = 18 }, 4, theme.raised)
      canvas:text(key, right - width + 6, y, keyStyle)
      canvas:text(shortcut.label, right - width + cap + 6, y, label)
      canvas:hotspot(area, shortcut.action)
      right = right - width - 14
    end
  end
  return right
end

---@param app App
function play.draw(app)
  local canvas, game, areas, margin = app.canvas, app.game, layout.of(app), layout.MARGIN
  game.camera = game.camera or wantedCamera(app)
  local lens, bottom = camera.lens(game.camera, areas.ice), areas.bottom
  local shown, resting = rink.stones(game)
  local ghost = rink.draw(app, lens, shown, resting)
  local headline = hints.headline(app)
  if headline then widgets.pill(canvas, headline, areas.ice) end
  scoreboard.draw(canvas, game, resting, areas.top)

  local width = bottom.w - 2 * margin
  minimap.draw(
    canvas,
    { x = margin, y = bottom.y + 16, w = width, h = 24 },
    lens,
    (game.slide or game.match).knobs.length,
    shown,
    ghost
  )
  controls.draw(app, readings(app), { x = margin, y = bottom.y + 74, w = width })
  local hintRight = drawShortcuts(app, margin + width, bottom.y + 143, width < 930)
  widgets.phrase(
    canvas,
    hints.line(app),
    margin,
    bottom.y + 143,
    { size = 14, colour = theme.muted, fit = hintRight - margin }
  )
  cards.draw(app, areas.ice)
  if app.tuning.open then panel.draw(app, areas.panel) end
end

return play
