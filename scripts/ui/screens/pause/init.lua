-- The pause menu, and the question asked before a game in progress is thrown away.
local flow = require("ui.game.flow")
local games = require("ui.games")
local history = require("match.history")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local sharing = require("ui.sharing")
local stage = require("ui.game.stage")
local switches = require("ui.switches")
local throw = require("ui.game.throw")
local tuning = require("ui.tuning")

---@class PauseScreen: Screen
local screen = { isDialog = true }

local QUESTIONS = { restart = "Start this game again?", concede = "Concede this game?" }

---@class Pause
---@field game Game
---@field asking? "restart"|"concede"
---@field selected integer

---@return Pause
function screen.open(_, game, asking)
  if game.phase == "aiming" then throw.callOff(flow.aim(game)) end
  return { game = game, asking = asking, selected = asking and 2 or 1 }
end

---@param self Pause
---@return MenuItem[]
local function answers(self)
  local game = self.game
  local ui = game.ui
  local function restart() games.restart(ui, game.match) end
  local function concede()
    navigation.go(ui, "back")
    flow.answer(game, { concede = true })
  end
  local agree = self.asking == "restart"
      and { label = "Restart", aside = input.label(ui.input, { key = "R" }), act = restart }
    or { label = "Concede", act = concede }
  return { agree, { label = "Keep playing", act = navigation.to(ui, "back") } }
end

---@param self Pause
---@return MenuItem[]
local function items(self)
  if self.asking then return answers(self) end
  local game = self.game
  local ui = game.ui
  local match = game.match
  local function go(...) return navigation.to(ui, ...) end
  local function afterClosing(...) return navigation.afterClosing(ui, ...) end
  local list = { { label = "Resume", act = go("back") } }
  -- It is for the command line, which a page has none of.
  if not (platform.page or game.visit) then list[1].note = "Seed " .. match.seed end
  local function add(...) menu.addPairs(list, ...) end
  local function share() navigation.go(ui, "picture", match, history.moments(match)) end
  local picture = { label = "Share", act = afterClosing(share) }
  local isFree = not flow.fixedBy(game)
  local seat = game.visit and game.visit.seat
  local isWatching = seat and not seat.team
  if seat then
    local say = afterClosing(navigation.go, ui, "shouting", game.visit)
    add(
      table.remove(list),
      seat.team and { label = "Say something", act = say },
      seat.team and { label = "Your name", act = go("typing", "name") },
      sharing.watching(ui, seat),
      seat.invitation and sharing.invitation(ui, seat),
      picture
    )
  else
    local tune = afterClosing(tuning.show, ui.services.tuning, true)
    add(isFree and { label = "Tune the ice", act = tune }, picture)
  end
  for _, name in ipairs(isWatching and { "view" } or { "delivery", "calling", "view" }) do
    add(switches.item(game.settings, name))
  end
  if stage.view(game, match) == "above" then
    local function zoom() game.isFraming = not game.isFraming end
    add({ label = "Zoom", value = game.isFraming and "Stone and house" or "Fixed", act = zoom })
  end
  add({ label = "Settings", act = go("settings") }, { label = "How to play", act = go("help") })
  local overlays = { label = "Overlays", act = go("overlays") }
  local mods = platform.page and { label = "Your mods", act = afterClosing(platform.page.edit) }
  local concede = game.phase == "aiming"
    and { label = "Concede", act = go("pause", game, "concede") }
  if seat then
    add(overlays, sharing.withdrawal(game.visit) or concede)
  else
    add(overlays, mods)
    add(isFree and { label = "Restart", act = go("pause", game, "restart") }, concede)
  end
  local isSaved = #match.plays > 0 and not game.recording.failing
  local leave = match.occasion and function() games.showBonspiel(ui.services) end or go("title")
  add({ label = "Leave this game", aside = isSaved and "It is saved" or nil, act = leave })
  return list
end

---@param self Pause
function screen.handle(self, action)
  local ui, name = self.game.ui, action.pressed and action.name
  if name == "back" or name == "pause" then return navigation.go(ui, "back") end
  if name == "restart" and not flow.fixedBy(self.game) then
    if self.asking == "restart" then return games.restart(ui, self.game.match) end
    return navigation.go(ui, "pause", self.game, "restart")
  end
  menu.handle(ui, self, items(self), action)
end

---@param self Pause
function screen.draw(self)
  menu.drawCard(
    self.game.ui,
    self,
    items(self),
    QUESTIONS[self.asking] or self.game.visit and "Menu" or "Paused"
  )
end

return screen
