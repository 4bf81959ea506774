-- The pause menu, and the question asked before a game in progress is thrown away.
local flow = require("ui.game.flow")
local games = require("ui.games")
local layout = require("ui.kit.layout")
local menu = require("ui.kit.menu")
local rules = require("match.state")
local settings = require("ui.settings")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local pause = {}

---@param app App
---@param toRestart boolean
function pause.open(app, toRestart)
  local match = app.game.match
  local untouched = match.shotNumber == 1
    and not match.results[1]
    and (match.endNumber == 0 or not match.draws)
  if toRestart and (match.state == "over" or untouched or rules.scenario(match).lastStone) then
    return games.restart(app)
  end
  app.overlay = { name = "pause", selected = 1, asking = toRestart and "restart" or nil }
end

local QUESTIONS = { restart = "Start this game again?", concede = "Concede this game?" }

---@param app App
---@return MenuItem[]
local function answers(app)
  local function concede()
    app.overlay = nil
    flow.concede(app)
  end
  return {
    app.overlay.asking == "restart"
        and { label = "Restart (R)", act = function() games.restart(app) end }
      or { label = "Concede", act = concede },
    { label = "Keep playing", act = function() app.overlay = nil end },
  }
end

---@param app App
---@return MenuItem[]
local function items(app)
  if app.overlay.asking then return answers(app) end
  local list = {
    { label = "Resume", act = function() app.overlay = nil end },
    settings.weightItem(app),
    settings.switchItem(app, "Coach lines", "coach", "On", "Off"),
    settings.switchItem(app, "Opponent’s thinking", "thinking", "Shown", "Hidden"),
    settings.switchItem(app, "Sound", "muted", "Off", "On"),
    { label = "Full screen", act = function() settings.toggleFullScreen(app) end },
    {
      label = "How to play",
      act = function() app.overlay = { name = "help", from = app.overlay } end,
    },
    { label = "Restart", act = function() games.restart(app) end },
    {
      label = "Leave this game",
      aside = #app.game.match.plays > 0 and not app.game.recording.failing and "It is saved" or nil,
      act = function() games.leave(app) end,
    },
  }
  if app.game.phase == "aiming" then
    table.insert(list, #list, {
      label = "Concede",
      act = function() app.overlay = { name = "pause", selected = 2, asking = "concede" } end,
    })
  end
  return list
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
    QUESTIONS[app.overlay.asking] or "Paused",
    area.x + 40,
    area.y + 42,
    { size = 22, bold = true }
  )
  if not app.overlay.asking then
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
