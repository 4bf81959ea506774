-- The practice screen: puts its parts together, and hands each action to the right one.
local aiming = require("ui.game.call.aiming")
local areas = require("ui.game.areas")
local board = require("ui.screens.practice.board")
local carrying = require("ui.game.arrange.carrying")
local commentary = require("text.commentary")
local display = require("ui.game.display")
local dragging = require("ui.game.arrange.dragging")
local flow = require("ui.game.flow")
local focus = require("ui.kit.focus")
local hints = require("ui.game.hud.hints")
local hogline = require("hogline")
local input = require("ui.kit.input")
local keeping = require("ui.screens.practice.keeping")
local menu = require("ui.kit.menu")
local mods = require("ui.game.mods")
local navigation = require("ui.kit.navigation")
local outlook = require("ui.screens.practice.outlook")
local overlays = require("ui.overlays")
local panel = require("ui.screens.practice.panel")
local phases = require("ui.game.phases")
local scoreboard = require("ui.game.hud.scoreboard")
local scroll = require("ui.kit.scroll")
local setting = require("ui.screens.practice.setting")
local shots = require("ui.screens.practice.shots")
local stage = require("ui.game.stage")
local surface = require("ui.screens.practice.surface")
local targets = require("ui.game.targets")
local throw = require("ui.game.throw")
local throws = require("ui.screens.practice.throws")
local tuningInput = require("ui.tuning.input")
local tuningPanel = require("ui.tuning.panel")
local ways = require("ui.game.ways")

---@class PracticeScreen: Screen
local screen = { open = board.open }

-- In a shorter window, the stones would be too small with the hog line in view.
local TALL_ENOUGH = 700

---@param self Board
function screen.close(self)
  keeping.keep(self)
  mods.close(self.game)
end

---@param self Board
function screen.files(self) return mods.files(self.game) end

---@param self Board
function screen.saved(self, paths, isNewCode)
  mods.reload(self.game, self.tuning, paths, isNewCode)
  if self.game.phase == "aiming" and self.game.terms.rules ~= self.match.rules.sources then
    board.show(self)
  end
end

---@param self Board
---@return Said? if the board is waiting on a menu
local function cardOf(self) return self.outcome and throws.card(self) or hints.card(self.game) end

---Takes up the ice as it is tuned. A stone may be put anywhere in play, so all of that is in view,
---but a path that is being tuned is better seen from close by.
---@param self Board
local function catchUp(self)
  local isTuned = self.tuning.knobs ~= self.position.terms.knobs
    or self.tuning.file ~= self.position.terms.iceFile
  if isTuned and self.game.phase == "aiming" then board.show(self) end
  if self.tuning.open and self.game.phase == "aiming" then board.callForTuning(self) end
  local showsAll = self.ui.canvas.h >= TALL_ENOUGH and not self.tuning.open
  display.frame(self.game, {
    hasPanel = panel.isFixed(self.ui.canvas) or self.focus ~= nil or self.tuning.open,
    reach = showsAll and hogline.SHEET.hogLine - 0.1 or nil,
    card = cardOf(self),
  })
end

---@param self Board
---@return boolean whether the keys or a pad are setting it up
local function isFocused(self)
  local isLiningUp = self.game.phase == "aiming"
    and not (self.aim.bar or self.aim.lane or self.tuning.open)
  return self.focus ~= nil and isLiningUp and self.ui.input.device ~= "mouse"
end

---@param self Board
function screen.update(self, dt)
  catchUp(self)
  local game, held = self.game, self.ui.input
  -- The arrows and the stick belong to the focus, and must not also move the broom.
  local moving
  if isFocused(self) then
    moving = stage.update(game.stage, dt)
  else
    moving = phases.update(game, dt)
  end
  local last = game.stage.aftermath
  self.report = last and last.report or self.report
  local isHeld = input.holding(held, "stone") or input.holding(held, "spare")
  if not (isHeld or carrying.isCarrying(self)) then self.drag = nil end
  local isPlayed = game.match.plays[1] and not (last or game.fault) and game.phase ~= "deciding"
  if isPlayed and not self.outcome then throws.finish(self) end
  if keeping.hasSettled(self) then keeping.keep(self) end
  return carrying.update(surface.of(self), dt) or outlook.update(self) or moving
end

---@param self Board
---@param page integer
local function turnTo(self, page)
  self.page = page
  self.scroll.offset = 0
  self.selected = 0
end

---@type table<string, fun(practice: Board, action: Action)>
local COMMANDS = { undo = board.undo }

function COMMANDS.open(practice) navigation.go(practice.ui, "picker", "positions") end
function COMMANDS.store(practice) navigation.go(practice.ui, "saving", practice) end
function COMMANDS.coach(practice) overlays.toggle(practice.ui.overlays, "coach") end
function COMMANDS.camera(practice) stage.switchView(practice, practice.match) end
function COMMANDS.picture(practice) navigation.go(practice.ui, "picture", practice.game.match, {}) end
function COMMANDS.spot(practice, action) shots.lineUp(practice, action.value) end
function COMMANDS.setUp(practice)
  local area = areas.of(practice.ui.canvas, { hasPanel = true }).panel
  practice.focus = not practice.focus and panel.entry(area) or nil
  practice.scroll.offset = 0
end
function COMMANDS.clear(practice) board.arrange(practice, {}) end
function COMMANDS.nextPage(practice) turnTo(practice, practice.page % #panel.PAGES + 1) end
function COMMANDS.leave(practice) navigation.go(practice.ui, "back") end
function COMMANDS.page(practice, action) turnTo(practice, action.value) end

function COMMANDS.thinking(practice)
  board.show(practice)
  navigation.go(practice.ui, "which", { board = practice })
end

function COMMANDS.back(practice)
  if throw.callOff(practice.aim) then return end
  if practice.game.phase ~= "aiming" and practice.game.phase ~= "stalled" then
    board.show(practice)
  elseif practice.focus then
    practice.focus = nil
  else
    navigation.go(practice.ui, "back")
  end
end

---@type Aliases
local ALIASES = {
  keys = { L = "open", P = "open", B = "setUp", R = "undo" },
  pad = { pause = "open", fast = "setUp", camera = "undo" },
}

---@param self Board
---@param action Action
local function handleMouse(self, action)
  local name = action.name
  local map = input.holding(self.ui.input, "map")
  local ice = surface.of(self)
  local stone = action.down and action.over == "stone" and surface.nearest(self)
  -- The pale stone was nearer.
  if action.down and name == "stone" and not stone then action.name = "ice" end
  if self.drag then
    if name == "point" then dragging.move(ice) end
    if action.down == false then dragging.drop(ice) end
  elseif stone and name == "stone" then
    dragging.pickUp(ice, stone)
  elseif stone and name == "secondary" then
    dragging.remove(ice, stone)
  elseif action.down and name == "spare" then
    dragging.takeNew(ice, action.value)
  elseif map then
    shots.pick(self, map)
  else
    phases.handle(self.game, action)
  end
end

---@param self Board
---@param action Action
local function lineUp(self, action)
  local aim = self.aim
  if action.name == "confirm" and action.pressed then
    throw.callOff(aim)
    flow.throwExactly(self.game, aiming.shot(self.game.match, aim), self.sweep or aim.allowing)
  elseif action.device == "mouse" and action.name ~= "blur" then
    handleMouse(self, action)
  else
    phases.handle(self.game, action)
  end
end

---@param self Board
---@param action Action
local function dispatch(self, action)
  local ui = self.ui
  local name = input.meaning(action, ALIASES)
  local card = cardOf(self)
  local onRow = action.over == "menu" and action.area.clip == self.scroll.area
  -- Until the panel has the focus, Tab chooses the kind of shot.
  local isForCall = name == "nextPage" and not self.focus and ways.calling(self.game) == "stone"
  if name == "point" and not onRow then self.selected = 0 end
  if action.pressed and COMMANDS[name] and not (self.drag or isForCall) then
    COMMANDS[name](self, action)
  elseif onRow and not self.drag then
    menu.handle(ui, self, panel.PAGES[self.page].items(self), action)
  elseif card then
    menu.handle(ui, self.game, card.items, action)
  elseif self.game.phase == "aiming" then
    lineUp(self, action)
  else
    phases.handle(self.game, action)
  end
end

---@param self Board
function screen.handle(self, action)
  catchUp(self)
  if not self.drag and tuningInput.handle(self.tuning, action) then return end
  if not self.tuning.open and scroll.handle(self.ui, self.scroll, action) then return end
  if action.device == "mouse" and carrying.isCarrying(self) then
    self.drag = not action.down and self.drag or nil
  elseif isFocused(self) then
    local left = carrying.handle(surface.of(self), action)
    if left then dispatch(self, left) end
  else
    dispatch(self, action)
  end
end

---@param self Board
local function drawMarks(self)
  local canvas = self.ui.canvas
  local lens = stage.lens(self.game.stage)
  canvas:clip(self.game.stage.areas.ice)
  if not self.game.stage.slide then setting.drawCloseCall(canvas, lens, self.game.match.stones) end
  if self.game.phase == "aiming" then dragging.addHotspots(surface.of(self)) end
  canvas:clip()
end

---@param self Board
local function drawTop(self)
  local top = self.game.stage.areas.top
  local hasPanel = self.focus or self.tuning.open
  local tools = {}
  -- A panel that can be closed has the only cross.
  if not self.tuning.open and (panel.isFixed(self.ui.canvas) or not hasPanel) then
    tools = { { icon = "close", action = "leave" }, { label = "Tune", action = "tune" } }
  end
  if not (hasPanel or panel.isFixed(self.ui.canvas)) then
    local setUp = { label = "Set up", action = "setUp" }
    if self.ui.input.device ~= "mouse" then
      setUp.note = input.label(self.ui.input, { key = "B", pad = "X" })
    end
    table.insert(tools, setUp)
  end
  local plate = scoreboard.drawBar(self.ui, top, tools)
  local note = outlook.text(self) or commentary.lying(self.game.match) or "Nobody counts"
  scoreboard.drawTitle(self.ui.canvas, plate, self.position.title or "Your board", note)
end

---@param self Board
---@return Said
local function said(self)
  local told = cardOf(self) or hints.of(self.game)
  if self.game.phase ~= "aiming" or self.aim.charge or told.items then return told end
  if isFocused(self) then return carrying.advice(self) end
  if told.isWarning then return told end
  local note = self.position.description or commentary.standing(self.game.match)
  return { title = told.title, note = note }
end

---@param self Board
function screen.draw(self)
  catchUp(self)
  local game = self.game
  local places = game.stage.areas
  local scene = display.scene(game)
  scene.targets = targets.rings(self.position.goal)
  if not display.drawIce(game, scene) then
    drawMarks(self)
    drawTop(self)
    display.surround(game, scene, said(self))
  end
  if self.tuning.open then
    tuningPanel.draw(self.tuning, places.panel)
  elseif places.panel.w * places.panel.h > 0 then
    panel.draw(self, places.panel)
  end
  dragging.draw(surface.of(self))
  if isFocused(self) then focus.draw(self.ui, self.focus) end
  return places.ice
end

return screen
