-- The pause menu, and the question asked before a game in progress is thrown away.
local games = require("ui.games")
local layout = require("ui.layout")
local menu = require("ui.menu")
local settings = require("ui.settings")
local theme = require("ui.theme")
local widgets = require("ui.widgets")

local pause = {}

---@param app App
---@param toRestart boolean
function pause.open(app, toRestart)
  local match = app.game.match
  local nothingToLose = match.state == "over" or match.endNumber == 1 and match.shotNumber == 1
  if toRestart and nothingToLose then return games.restart(app) end
  app.overlay = { name = "pause", selected = 1, restarting = toRestart }
end

---@param app App
---@return MenuItem[]
local function items(app)
  local function close() app.overlay = nil end
  local function restart() games.restart(app) end
  if app.overlay.restarting then
    return { { label = "Restart (R)", act = restart }, { label = "Keep playing", act = close } }
  end
  return {
    { label = "Resume", act = close },
    settings.weightItem(app),
    settings.switchItem(app, "Coach lines", "coach", "On", "Off"),
    settings.switchItem(app, "Opponent’s thinking", "thinking", "Shown", "Hidden"),
    settings.switchItem(app, "Sound", "muted", "Off", "On"),
    { label = "Full screen", act = function() app.window:toggleFullscreen() end },
    {
      label = "How to play",
      act = function() app.overlay = { name = "help", from = app.overlay } end,
    },
    { label = "Restart", act = restart },
    { label = "Leave this game", act = function() games.leave(app) end },
  }
end

---@param app App
---@param action Action
function pause.handle(app, action)
  local pressed = action.down and not action.repeated
  if pressed and (action.name == "back" or action.name == "pause") then
    app.overlay = nil
  elseif pressed and action.name == "restart" then
    games.restart(app)
  else
    menu.handle(app, app.overlay, items(app), action)
  end
end

---@param app App
function pause.draw(app)
  local canvas, list = app.canvas, items(app)
  local area =
    layout.centred({ x = 0, y = 0, w = canvas.w, h = canvas.h }, 440, 96 + #list * menu.ROW)
  widgets.card(canvas, area)
  canvas:text(
    app.overlay.restarting and "Start this game again?" or "Paused",
    area.x + 40,
    area.y + 42,
    { size = 22, bold = true }
  )
  if not app.overlay.restarting then
    canvas:text(
      "Seed " .. app.game.match.seed,
      area.x + area.w - 40,
      area.y + 44,
      { size = 12, colour = theme.muted, align = "right" }
    )
  end
  menu.draw(canvas, app.overlay, list, { x = area.x + 24, y = area.y + 76, w = area.w - 48 })
end

return pause
