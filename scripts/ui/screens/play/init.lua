-- The game screen: puts its parts together, and hands each action to the right one.
local company = require("ui.game.hud.company")
local display = require("ui.game.display")
local errors = require("base.errors")
local flow = require("ui.game.flow")
local games = require("ui.games")
local hints = require("ui.game.hud.hints")
local history = require("match.history")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local mods = require("ui.game.mods")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local overlays = require("ui.overlays")
local panel = require("ui.tuning.panel")
local phases = require("ui.game.phases")
local players = require("players")
local recording = require("ui.game.recording")
local rect = require("ui.kit.layout").rect
local result = require("ui.screens.play.result")
local rows = require("ui.tuning.rows")
local scoreboard = require("ui.game.hud.scoreboard")
local settings = require("store.settings")
local skip = require("ui.game.call.skip")
local stage = require("ui.game.stage")
local state = require("match.state")
local throw = require("ui.game.throw")
local tuning = require("ui.tuning")
local tuningInput = require("ui.tuning.input")
local visit = require("friends.visit")

---@class PlayScreen: Screen
local screen = {}

---@class Playing
---@field game Game
---@field tuning Tuning
---@field result? Ending once it is over
---@field round? integer of the games with a friend
---@field isHandedOn? boolean its visit, to the screen of the rematch
---@field camera? string the mode's, as last seen

---@type Aliases
local ALIASES = { keys = { Z = "zoom" } }
-- What takes the skip's call.
local FOLLOWS = { mouse = "follow", keys = "confirm", pad = "fast" }
-- The width of a bar that has room for more than the menu's button.
local ROOMY = 620

---Takes up the ice as it is tuned, and the room that the panel leaves.
---@param self Playing
local function catchUp(self)
  local match = self.game.match
  if match.mode.camera ~= self.camera then
    self.camera, self.game.isFraming = match.mode.camera, match.mode.camera == "framing"
  end
  match.knobs, match.iceFile = self.tuning.knobs, self.tuning.file
  local kind = self.game.isFraming and "framing" or "fixed"
  display.frame(
    self.game,
    { hasPanel = self.tuning.open, kind = kind, card = hints.card(self.game) }
  )
  if self.game.phase == "over" then self.result = self.result or result.open(self.game) end
end

---@param services Services
---@param match Match
---@param from? { continues?: Unfinished, path?: string, visit?: Visit } with the path of its record, if that is fixed
---@return Playing
function screen.open(services, match, from)
  from = from or {}
  local self = { tuning = services.tuning }
  if match.knobs ~= self.tuning.knobs then tuning.borrow(self.tuning, match) end
  -- The tuning in a game that is continued was the player's own.
  if from.continues then self.tuning.borrowed = nil end
  self.game = flow.new(services, match, nil, from.visit)
  self.game.recording = recording.new(from.path, from.continues)
  self.round = from.visit and from.visit.round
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
---@return boolean? whether the friends have begun another game
local function isOvertaken(self) return self.game.visit and self.game.visit.round ~= self.round end

---@param self Playing
function screen.close(self)
  if not isOvertaken(self) then flow.leave(self.game) end
  if self.game.visit and not self.isHandedOn then visit.leave(self.game.visit) end
  if self.result then result.close(self.result) end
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
function screen.listen(self)
  local game = self.game
  if not game.visit then return end
  visit.rename(game.visit, game.settings.name)
  if not visit.update(game.visit) and not game.visit.news[1] then return end
  game.ui.stale = true
  game.match.players = visit.players(game.visit)
  company.tell(game)
  if visit.isWithdrawn(game.visit) then navigation.go(game.ui, "title") end
end

---@param self Playing
function screen.update(self, dt)
  local game = self.game
  if isOvertaken(self) then
    self.isHandedOn = true
    return games.visit(game.ui, game.visit)
  end
  catchUp(self)
  if self.tuning.open then tuning.offer(self.tuning, rows.styles(game.seats)) end
  if recording.update(game.recording, game.ui, game.match) then flow.save(game) end
  local winner = game.match.winner
  if winner and players.isLocal(game.match.players[winner]) then
    local loser = game.match.players[state.OTHER[winner]]
    game.settings.hasWon = game.settings.hasWon or not players.isPerson(loser)
  end
  local loading, thinks = mods.update(game), skip.update(game)
  if self.result then return result.update(self.result, dt) or loading end
  return phases.update(game, dt) or loading or thinks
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
  if name == "coach" or name == "thinking" then
    overlays.toggle(game.ui.overlays, name)
  elseif name == "restart" and flow.fixedBy(game) then
    notices.announce(game.ui, ("A game %s cannot be started again"):format(flow.fixedBy(game)))
  elseif name == "say" and game.visit and game.visit.seat.team then
    navigation.go(game.ui, "shouting", game.visit)
  elseif (match.mode.scenarios or {})[scenario or 0] and not flow.fixedBy(game) then
    games.restart(game.ui, match, { scenario = scenario })
  elseif name == "camera" then
    stage.switchView(game, match)
  elseif name == "zoom" then
    game.isFraming = not game.isFraming
  elseif name == "picture" then
    navigation.go(game.ui, "picture", match, history.moments(match))
  elseif game.phase == "aiming" and FOLLOWS[action.device] == name then
    skip.follow(game)
    -- The button that throws takes the place of this one.
    if action.device == "mouse" then input.settle(game.ui.input, game.ui.input.pointer) end
  elseif name == "back" and game.phase == "aiming" and throw.callOff(flow.aim(game)) then
    return true
  elseif name == "back" and self.result then
    navigation.go(game.ui, "title")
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
  if action.pressed and action.name == "tune" and flow.fixedBy(game) then
    return notices.announce(game.ui, "The ice cannot be tuned in a game " .. flow.fixedBy(game))
  end
  if tuningInput.handle(self.tuning, action) then return catchUp(self) end
  if action.pressed and handleShortcut(self, action) then return end
  if self.result then return result.handle(self.result, action) end
  local card = hints.card(game)
  if card then return menu.handle(game.ui, game, card.items, action) end
  phases.handle(game, action)
end

---@param self Playing
local function drawTop(self)
  local game = self.game
  local top = game.stage.areas.top
  local tools = { { icon = "menu", action = "pause" } }
  if game.visit and game.visit.seat.team then
    tools[2] = { icon = "speech", action = "say" }
  elseif top.w > ROOMY and not flow.fixedBy(game) then
    tools[2] = { label = "Tune", action = "tune" }
  end
  local plate = scoreboard.drawBar(game.ui, top, tools)
  -- The score waits for the count.
  local last = game.stage.aftermath
  local before = last and game.match.state ~= "throwing" and last.before or nil
  scoreboard.draw(game.ui.canvas, plate, before or game.match, (game.stage.slide or before) ~= nil)
end

---@param self Playing
function screen.draw(self)
  catchUp(self)
  local game = self.game
  local areas = game.stage.areas
  if self.result then
    result.draw(self.result, areas.whole)
  else
    local scene = display.scene(game, { printed = game.printed })
    if not display.drawIce(game, scene) then
      drawTop(self)
      display.surround(game, scene, hints.of(game))
    end
  end
  if game.visit then company.drawLine(game, areas.hand) end
  if self.tuning.open then panel.draw(self.tuning, areas.panel) end
  -- A friend's shout must not cover the result, or the stone that is to be pushed.
  local isFootBusy = self.result or game.phase == "aiming" and flow.aim(game).lane
  return isFootBusy and rect(0, 0, areas.whole.w, areas.whole.h * 0.45) or areas.ice
end

return screen
