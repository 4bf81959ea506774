-- The game screen: puts its parts together, and hands each action to the right one.
local cards = require("ui.game.cards")
local display = require("ui.game.display")
local errors = require("base.errors")
local flow = require("ui.game.flow")
local games = require("ui.games")
local hints = require("ui.game.hints")
local history = require("match.history")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local mods = require("ui.game.mods")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local overlays = require("ui.overlays")
local panel = require("ui.tuning.panel")
local players = require("players")
local recording = require("ui.game.recording")
local rows = require("ui.tuning.rows")
local settings = require("store.settings")
local skip = require("ui.game.skip")
local stage = require("ui.game.stage")
local state = require("match.state")
local tables = require("base.tables")
local tuning = require("ui.tuning")
local tuningInput = require("ui.tuning.input")

---@class PlayScreen: Screen
local screen = {}

---@class Playing
---@field game Game
---@field tuning Tuning
---@field camera? string the mode's, as last seen

---@type Aliases
local ALIASES = { keys = { Z = "zoom" } }
local SHORTCUTS = {
  { key = "C", pad = "Y", label = "Coach", action = "coach" },
  { key = "V", pad = "L3", label = "View", action = "camera", always = true },
  { key = "T", pad = "Back", label = "Tune", action = "tune", always = true },
  { key = "H", label = "Help", action = "help" },
  { key = "Esc", pad = "Start", label = "Menu", action = "pause", always = true },
}

---Takes up the ice as it is tuned, and the room that the panel leaves.
---@param self Playing
local function catchUp(self)
  local match = self.game.match
  if match.mode.camera ~= self.camera then
    self.camera, self.game.isFraming = match.mode.camera, match.mode.camera == "framing"
  end
  match.knobs, match.iceFile = self.tuning.knobs, self.tuning.file
  display.frame(self.game, self.tuning.open, self.game.isFraming and "framing" or "fixed")
end

---@param services Services
---@param match Match
---@param continues? Unfinished
---@param path? string of its record, if it is a bonspiel's
---@return Playing
function screen.open(services, match, continues, path)
  local self = { tuning = services.tuning }
  if match.knobs ~= self.tuning.knobs then tuning.borrow(self.tuning, match) end
  -- The tuning in a game that is continued was the player's own.
  if continues then self.tuning.borrowed = nil end
  self.game = flow.new(services, match)
  self.game.recording = recording.new(path, continues)
  -- If the folder cannot be written, the recording says so.
  errors.try(settings.establish, services.settings)
  return self
end

---The practice board may have had other ice meanwhile.
---@param self Playing
function screen.resume(self)
  if self.game.match.knobs ~= self.tuning.knobs then tuning.borrow(self.tuning, self.game.match) end
end

---@param self Playing
function screen.close(self)
  flow.leave(self.game)
  tuning.offer(self.tuning, {})
  mods.close(self.game)
end

---@param self Playing
function screen.files(self) return mods.files(self.game) end

---@param self Playing
function screen.saved(self, paths, isNewCode)
  mods.reload(self.game, self.tuning, paths, isNewCode)
  catchUp(self)
end

---@param self Playing
function screen.update(self, dt)
  local game = self.game
  catchUp(self)
  if self.tuning.open then tuning.offer(self.tuning, rows.styles(game.seats)) end
  if recording.update(game.recording, game.ui, game.match) then flow.save(game) end
  game.ui.stale = game.ui.stale or hints.mayChange(game.ui)
  local winner = game.match.winner
  if winner and players.isLocal(game.match.players[winner]) then
    local loser = game.match.players[state.OTHER[winner]]
    game.settings.hasWon = game.settings.hasWon or not players.isLocal(loser)
  end
  local loading, thinks = mods.update(game), skip.update(game)
  return flow.update(game, dt) or loading or thinks
end

---@param game Game
local function showDecider(game)
  if tables.find(game.match.plays, "action", "throw") then
    navigation.go(game.ui, "replay", game.match, "decider")
  end
end

---@param game Game
---@return MenuItem[]
local function afterGame(game)
  local ui, match = game.ui, game.match
  local function rematch() games.restart(ui, match, { swapsHammer = true }) end
  local function goOn() games.showBonspiel(ui.services) end
  return {
    match.occasion and { label = "Back to the draw", act = goOn }
      or { label = state.scenario(match).lastStone and "Try again" or "Rematch", act = rematch },
    {
      label = "Review the game",
      act = function() navigation.go(ui, "replay", match, "review") end,
    },
    {
      label = "The deciding stone",
      aside = input.label(ui.input, { key = "Tab", pad = "Y" }),
      act = function() showDecider(game) end,
    },
    { label = "Title screen", act = function() navigation.go(ui, "title") end },
  }
end

---@param self Playing
---@param action Action that is a press
---@return boolean taken
local function handleShortcut(self, action)
  local name = input.meaning(action, ALIASES)
  local game, match = self.game, self.game.match
  local scenario = math.tointeger(tonumber(action.key or ""))
  local hasNothingToLose = not match.plays[1]
    or match.state == "over"
    or state.scenario(match).lastStone
  if
    match.state == "over" and (name == "nextPage" or name == "coach" and action.device == "pad")
  then
    showDecider(game)
  elseif name == "coach" or name == "thinking" then
    overlays.toggle(game.ui.overlays, name)
  elseif name == "restart" and match.occasion then
    notices.announce(game.ui, "A game in a bonspiel cannot be started again")
  elseif (match.mode.scenarios or {})[scenario or 0] and not match.occasion then
    games.restart(game.ui, match, { scenario = scenario })
  elseif name == "camera" then
    stage.switchView(game.settings, match)
  elseif name == "zoom" then
    game.isFraming = not game.isFraming
  elseif name == "picture" then
    navigation.go(game.ui, "picture", match, history.moments(match))
  elseif (name == "confirm" or name == "fast" and action.device == "pad") and game.skip then
    skip.follow(game)
  elseif name == "back" and game.phase == "aiming" and flow.aim(game).charge then
    flow.aim(game).charge = nil
  elseif name == "restart" and hasNothingToLose then
    games.restart(game.ui, match)
  elseif name == "back" or name == "pause" or name == "restart" then
    navigation.go(game.ui, "pause", game, name == "restart" and "restart" or nil)
  else
    return false
  end
  return true
end

---@param self Playing
function screen.handle(self, action)
  local game = self.game
  catchUp(self)
  if action.pressed and action.name == "tune" and game.match.occasion then
    return notices.announce(game.ui, "The ice cannot be tuned in a bonspiel")
  end
  if tuningInput.handle(self.tuning, action) then return catchUp(self) end
  if action.pressed and handleShortcut(self, action) then return end
  local items = game.phase == "over" and afterGame(game) or cards.answers(game)
  if items then return menu.handle(game.ui, game, items, action) end
  flow.handle(game, action)
end

---@param self Playing
function screen.draw(self)
  catchUp(self)
  local game, canvas = self.game, self.game.ui.canvas
  local areas = game.stage.areas
  local scene = display.scene(game, { printed = game.printed })
  stage.draw(canvas, game.stage, scene)
  display.surround(
    game,
    scene,
    { headline = hints.headline(game), advice = hints.line(game), shortcuts = SHORTCUTS }
  )
  cards.draw(game)
  if game.phase == "over" then
    cards.drawWithMenu(game, cards.final(game.match), afterGame(game))
  end
  if self.tuning.open then panel.draw(self.tuning, areas.panel) end
  return areas.ice
end

return screen
