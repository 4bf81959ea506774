-- The game screen: puts its parts together, and hands each action to the right one.
local cards = require("ui.game.cards")
local flow = require("ui.game.flow")
local games = require("ui.games")
local hints = require("ui.game.hints")
local layout = require("ui.kit.layout")
local menu = require("ui.kit.menu")
local panel = require("ui.tuning.panel")
local pause = require("ui.screens.pause")
local stage = require("ui.game.stage")
local tuningInput = require("ui.tuning.input")

local play = {}

local SHORTCUTS = {
  { key = "C", pad = "Y", label = "Coach", action = "coach" },
  { key = "V", pad = "L3", label = "View", action = "camera" },
  { key = "T", pad = "Back", label = "Tune", action = "tune", always = true },
  { key = "H", label = "Help", action = "help" },
  { key = "Esc", pad = "Start", label = "Menu", action = "pause", always = true },
}

---@param app App
---@param dt number
---@return boolean moving
function play.update(app, dt)
  local moving = flow.update(app, dt)
  app.stale = app.stale or hints.mayChange(app)
  return stage.update(app, dt) or moving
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
  stage.camera(app)
  if tuningInput.handle(app, action) or handleShortcut(app, action) then return end
  local choices = cards.choices(app)
  if choices then return menu.handle(app, game, choices, action) end
  flow.handle(app, action)
end

---@param app App
function play.draw(app)
  stage.draw(app, hints.headline(app))
  stage.drawFoot(app, hints.line(app), SHORTCUTS)
  cards.draw(app, layout.of(app).ice)
  if app.tuning.open then panel.draw(app, layout.of(app).panel) end
end

return play
