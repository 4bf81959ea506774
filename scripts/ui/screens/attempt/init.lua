-- One shot to make: a step of the path, or today's shot.
local aiming = require("ui.game.call.aiming")
local daily = require("practice.daily")
local display = require("ui.game.display")
local flow = require("ui.game.flow")
local goal = require("match.goal")
local hints = require("ui.game.hud.hints")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local outcomes = require("ui.screens.attempt.outcomes")
local path = require("practice.path")
local phases = require("ui.game.phases")
local players = require("players")
local position = require("store.position")
local progress = require("store.progress")
local scoreboard = require("ui.game.hud.scoreboard")
local sound = require("ui.kit.sound")
local stage = require("ui.game.stage")
local tables = require("base.tables")
local targets = require("ui.game.targets")
local throw = require("ui.game.throw")
local ways = require("ui.game.ways")
local wishes = require("ui.game.call.wishes")

---@class AttemptScreen: Screen
local screen = {}

-- Off to one side, where it gives nothing away.
local FIRST_WISH = { x = -3, y = -1.3 }

---@class Attempt
---@field ui Ui
---@field settings Settings
---@field progress PlayerProgress
---@field step? string its name, on the path
---@field date? string if it is a day's shot
---@field position Position
---@field game Game
---@field aim? Aim which stays from one try to the next
---@field tries integer that have left the hand, on this visit
---@field counted? integer the number of the day's try that is under way
---@field isShown? boolean a shot that works has been shown
---@field throwing? "own"|"shown" whose stone has left the hand
---@field result? Result of that, once it has stopped
---@field isWaiting? boolean on a card

---@param self Attempt
local function begin(self)
  local match = position.match(self.position)
  -- A throw that is set directly must not miss in the same way each time.
  match.seed = match.seed + self.tries
  if self.game then players.leaveBoth(self.game.seats) end
  self.game = flow.new(self, match, self.game and self.game.stage)
  self.game.stage.told = nil
  if not self.aim then
    self.aim = flow.aim(self.game)
    self.aim.turn = -1
    aiming.wishFor(match, self.aim, wishes.draw(match, FIRST_WISH))
  end
  self.game.aims = { red = self.aim, yellow = self.aim }
  self.throwing = nil
  self.result = nil
  self.counted = nil
  self.isWaiting = false
end

---@param services Services
---@param step? string today's shot, if left out
---@return Attempt
function screen.open(services, step)
  local self = { ui = services.ui, settings = services.settings, progress = services.progress }
  self.step = step
  self.date = not step and daily.today() or nil
  self.position = step and path.open(step) or daily.open(self.date)
  self.tries = 0
  begin(self)
  self.isWaiting = outcomes.isDayOver(self)
  return self
end

---@param self Attempt
---@param problem? Problem
local function tell(self, problem)
  if problem then notices.warn(self.ui, "Your progress was not saved.", problem) end
end

---A try counts from when the stone leaves the hand.
---@param self Attempt
local function count(self)
  if self.throwing or not (self.game.stage.slide or self.game.match.plays[1]) then return end
  self.throwing = "own"
  self.tries = self.tries + 1
  progress.refresh(self.progress)
  if not self.date or outcomes.isDayOver(self) then return end
  self.counted = #progress.tries(self.progress, self.date) + 1
  tell(self, progress.recordTry(self.progress, self.date, self.counted, false))
end

---@param self Attempt
local function judge(self)
  local last = self.game.stage.aftermath
  if self.result or not last then return end
  self.result = targets.result(self.game.match, self.position.stones, last.report)
  self.isWaiting = true
  self.game.phase = "over"
  self.game.rivals = nil
  input.settle(self.ui.input)
  if self.throwing ~= "own" or not goal.isMade(self.position.goal, self.result) then return end
  sound.celebrate(self.ui)
  if self.step then tell(self, progress.award(self.progress, self.step, outcomes.stars(self))) end
  if self.counted then
    tell(self, progress.recordTry(self.progress, self.date, self.counted, true))
  end
end

---@param self Attempt
local function show(self)
  begin(self)
  if not targets.show(self.game, self.position.goal) then return end
  self.isShown = true
  self.throwing = "shown"
end

---@param self Attempt
---@return Said?
local function cardOf(self)
  if not self.isWaiting then return nil end
  return outcomes.card(
    self,
    { again = function() begin(self) end, show = function() show(self) end }
  )
end

---@param self Attempt
local function frame(self) display.frame(self.game, { card = cardOf(self) }) end

---@param self Attempt
function screen.close(self)
  flow.leave(self.game)
  judge(self)
  players.leaveBoth(self.game.seats)
end

---@param self Attempt
function screen.update(self, dt)
  frame(self)
  local last = self.game.stage.aftermath
  if self.result and last then last.age = last.age + dt end
  local moving = phases.update(self.game, dt)
  count(self)
  judge(self)
  return moving or last ~= nil and last.age < last.seconds
end

---@param self Attempt
function screen.handle(self, action)
  local game = self.game
  local name = action.pressed and action.name
  frame(self)
  if name == "back" and game.phase == "aiming" and throw.callOff(self.aim) then return end
  if name == "back" or name == "pause" then return navigation.go(self.ui, "back") end
  if name == "camera" then return stage.switchView(self, game.match) end
  local card = cardOf(self)
  if card then return menu.handle(self.ui, game, card.items, action) end
  phases.handle(game, action)
  count(self)
end

---@param self Attempt
function screen.draw(self)
  frame(self)
  local game = self.game
  local scene = display.scene(game, self.isWaiting and { shot = false } or nil)
  scene.targets = targets.rings(self.position.goal)
  if display.drawIce(game, scene) then return game.stage.areas.ice end
  local plate =
    scoreboard.drawBar(self.ui, game.stage.areas.top, { { icon = "close", action = "back" } })
  scoreboard.drawTitle(self.ui.canvas, plate, self.position.title, outcomes.standing(self))
  local said = cardOf(self) or hints.of(game)
  local isPlain = game.phase == "aiming" and not (said.items or said.isWarning or self.aim.charge)
  if isPlain then said = tables.copy(said, { note = self.position.description }) end
  local isUncalled = not (self.aim.isOwn or self.isShown) and ways.calling(game) == "stone"
  if isPlain and isUncalled then said.title = { "Move the pale stone" } end
  if self.throwing == "shown" and not said.items then said = { title = { "Watch this" } } end
  display.surround(game, scene, said)
  return game.stage.areas.ice
end

return screen
