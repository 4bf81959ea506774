-- The pause menu, and the question asked before a game in progress is thrown away.
local flow = require("ui.game.flow")
local games = require("ui.games")
local history = require("match.history")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local switches = require("ui.switches")
local widgets = require("ui.kit.widgets")

---@class PauseScreen: Screen
local screen = { isDialog = true }

local QUESTIONS = { restart = "Start this game again?", concede = "Concede this game?" }

---@class Pause
---@field game Game
---@field asking? "restart"|"concede"
---@field selected integer

---@return Pause
function screen.open(_, game, asking)
  return { game = game, asking = asking, selected = asking == "concede" and 2 or 1 }
end

---@param self Pause
---@return MenuItem[]
local function items(self)
  local game, ui, chosen = self.game, self.game.ui, self.game.settings
  local function go(...) return navigation.to(ui, ...) end
  local function restart() games.restart(ui, game.match) end
  local function concede()
    navigation.go(ui, "back")
    flow.answer(game, { concede = true })
  end
  local function zoom() game.isFraming = not game.isFraming end
  local function picture()
    navigation.go(ui, "back")
    navigation.go(ui, "picture", game.match, history.moments(game.match))
  end
  local function edit()
    navigation.go(ui, "back")
    platform.page.edit()
  end
  if self.asking then
    local agree = self.asking == "restart"
        and { label = "Restart", aside = input.label(ui.input, { key = "R" }), act = restart }
      or { label = "Concede", act = concede }
    return { agree, { label = "Keep playing", act = go("back") } }
  end
  local isSaved = #game.match.plays > 0 and not game.recording.failing
  local list = {
    { label = "Resume", act = go("back") },
    switches.weightItem(chosen),
    {
      label = "Zoom",
      value = game.isFraming and "Stone and house" or "Fixed",
      act = zoom,
      note = "For the view from above.",
    },
    { label = "Overlays", aside = "Coach lines and more", act = go("overlays") },
    { label = "Settings", act = go("settings") },
    { label = "How to play", act = go("help"), isBeside = true },
    { label = "Share", act = picture },
    { label = "Restart", act = restart },
    { label = "Leave this game", aside = isSaved and "It is saved" or nil, act = go("title") },
  }
  if platform.page then
    table.insert(list, #list - 1, { label = "Mods and files", act = edit, isBeside = true })
  end
  if game.match.occasion then
    table.remove(list, #list - 1)
    list[#list].act = function() games.showBonspiel(ui.services) end
  end
  if game.phase == "aiming" then
    table.insert(list, #list, { label = "Concede", act = go("pause", game, "concede") })
  end
  return list
end

---@param self Pause
function screen.handle(self, action)
  local ui, name = self.game.ui, action.pressed and action.name
  if name == "back" or name == "pause" then return navigation.go(ui, "back") end
  if name == "restart" and not self.game.match.occasion then
    return games.restart(ui, self.game.match)
  end
  menu.handle(ui, self, items(self), action)
end

---@param self Pause
function screen.draw(self)
  local canvas = self.game.ui.canvas
  local area = menu.drawCard(canvas, self, items(self), QUESTIONS[self.asking] or "Paused")
  local seed = self.asking and "" or "Seed " .. self.game.match.seed
  widgets.note(canvas, seed, area.x + area.w - 40, area.y + 44, 12, "right")
end

return screen
