-- The practice screen: puts its parts together, and hands each action to the right one.
local advice = require("analysis.advice")
local aiming = require("ui.game.aiming")
local areas = require("ui.game.areas")
local board = require("ui.screens.practice.board")
local cards = require("ui.game.cards")
local carrying = require("ui.screens.practice.carrying")
local commentary = require("text.commentary")
local display = require("ui.game.display")
local dragging = require("ui.screens.practice.dragging")
local flow = require("ui.game.flow")
local focus = require("ui.kit.focus")
local hints = require("ui.game.hints")
local hogline = require("hogline")
local input = require("ui.kit.input")
local keeping = require("ui.screens.practice.keeping")
local menu = require("ui.kit.menu")
local mods = require("ui.game.mods")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local overlays = require("ui.overlays")
local paint = require("ui.rink.paint")
local panel = require("ui.screens.practice.panel")
local players = require("players")
local scroll = require("ui.kit.scroll")
local setting = require("ui.screens.practice.setting")
local shots = require("ui.screens.practice.shots")
local stage = require("ui.game.stage")
local state = require("match.state")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local throws = require("ui.screens.practice.throws")
local tuningInput = require("ui.tuning.input")
local tuningPanel = require("ui.tuning.panel")

---@class PracticeScreen: Screen
local screen = { open = board.open }

local SHORTCUTS = {
  { key = "L", pad = "Start", label = "Drills", action = "open", always = true },
  { key = "B", pad = "X", label = "Set up", action = "setUp", always = true },
  { key = "V", pad = "", label = "View", action = "camera", always = true },
  { key = "T", pad = "Back", label = "Tune", action = "tune", always = true },
  { key = "Esc", pad = "B", label = "Leave", action = "back", always = true },
}
local ADVICE = {
  { "Click the ice to place the broom.", bold = true },
  "  Scroll for the weight, and right-click for the turn.",
}

local TOUCH_ADVICE =
  { { "Touch the ice to place the broom.", bold = true }, "  Drag a stone to move it." }

---@param self Board
function screen.close(self)
  keeping.keep(self)
  board.forgetAdvice(self)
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

---Takes up the ice as it is tuned. A stone may be put anywhere in play, so all of that is in view.
---@param self Board
local function catchUp(self)
  local isTuned = self.tuning.knobs ~= self.position.terms.knobs
    or self.tuning.file ~= self.position.terms.iceFile
  if isTuned and self.game.phase == "aiming" then board.show(self) end
  local hasPanel = not self.ui.canvas.isTall or self.focus ~= nil or self.tuning.open
  display.frame(self.game, hasPanel, "fixed", hogline.SHEET.hogLine - 0.3)
end

---@param self Board
---@return boolean whether the keys or a pad are setting it up
local function isFocused(self)
  local isLiningUp = self.game.phase == "aiming" and not self.aim.charge and not self.tuning.open
  return self.focus ~= nil and isLiningUp and self.ui.input.device ~= "mouse"
end

---@param self Board
---@return boolean thinking
local function consult(self)
  local asked = self.advice
  if not asked or asked.done then return false end
  advice.advance(asked, false)
  players.echo(self.opponent, advice.takePrinted(asked))
  if asked.fault then notices.warn(self.ui, "The opponent cannot throw.", asked.fault) end
  return true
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
    moving = flow.update(game, dt)
  end
  local last = game.stage.aftermath
  self.report = last and last.report or self.report
  local isHeld = input.holding(held, "stone") or input.holding(held, "spare")
  if not (isHeld or carrying.isCarrying(self)) then self.drag = nil end
  local isPlayed = game.match.plays[1] and not (last or game.fault) and game.phase ~= "deciding"
  if isPlayed and not self.outcome then throws.finish(self) end
  if keeping.hasSettled(self) then keeping.keep(self) end
  return carrying.update(self, dt) or consult(self) or moving
end

---@param self Board
---@param page integer
local function turnTo(self, page)
  self.page = page
  self.selected = 0
end

---@type table<string, fun(practice: Board, action: Action)>
local COMMANDS = { undo = board.undo }

function COMMANDS.open(practice) navigation.go(practice.ui, "picker", "positions") end
function COMMANDS.store(practice) navigation.go(practice.ui, "saving", practice) end
function COMMANDS.coach(practice) overlays.toggle(practice.ui.overlays, "coach") end
function COMMANDS.camera(practice) stage.switchView(practice.settings, practice.match) end
function COMMANDS.picture(practice) navigation.go(practice.ui, "picture", practice.game.match, {}) end
function COMMANDS.spot(practice, action) shots.lineUp(practice, action.value) end
function COMMANDS.setUp(practice)
  local area = areas.of(practice.ui.canvas, { hasPanel = true }).panel
  practice.focus, practice.scroll.offset = not practice.focus and panel.entry(area) or nil, 0
end
function COMMANDS.clear(practice) board.arrange(practice, {}) end
function COMMANDS.nextPage(practice) turnTo(practice, practice.page % #panel.PAGES + 1) end
function COMMANDS.page(practice, action) turnTo(practice, action.value) end

function COMMANDS.thinking(practice, action)
  practice.page = #panel.PAGES
  if practice.ui.canvas.isTall and not practice.focus then COMMANDS.setUp(practice, action) end
  board.ask(practice)
end

function COMMANDS.playCall(practice)
  local call = practice.advice.perfect.shot
  board.show(practice)
  flow.throwExactly(practice.game, call, call.sweep --[[@as hogline.Windows]])
end

function COMMANDS.back(practice)
  local isUnderWay = practice.game.phase ~= "aiming" and practice.game.phase ~= "stalled"
    or practice.aim.charge
  if isUnderWay then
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

---Here the broom does not follow the pointer, which has other work to do.
---@param self Board
---@param action Action
local function handleMouse(self, action)
  local name, held = action.name, self.ui.input
  local map = input.holding(held, "map")
  if self.drag then
    if name == "point" then dragging.move(self) end
    if action.down == false then dragging.drop(self) end
  elseif action.down and name == "stone" then
    dragging.pickUp(self, action.value)
  elseif action.down and name == "spare" then
    dragging.takeNew(self, action.value)
  elseif action.down and name == "secondary" and action.over == "stone" then
    dragging.remove(self, action.value)
  elseif map then
    shots.pick(self, map)
  elseif input.holding(held, "ice") or input.holding(held, "weightBar") then
    flow.handle(self.game, { name = "point", device = "mouse" })
  elseif name == "primary" and (action.over or not action.down) then
    flow.handle(self.game, { name = "primary", device = "keys", down = action.down })
  elseif name ~= "point" and name ~= "primary" then
    flow.handle(self.game, action)
  end
end

---@param self Board
---@param action Action
local function lineUp(self, action)
  local aim, was = self.aim, tables.copy(self.aim)
  if action.name == "confirm" and action.pressed then
    flow.throwExactly(self.game, aiming.shot(self.game.match, aim), self.sweep)
  elseif action.device == "mouse" and action.name ~= "blur" then
    handleMouse(self, action)
  else
    flow.handle(self.game, action)
  end
  -- Whoever changes the shot wants to see their own lines again.
  if aim.charge or aim.broom ~= was.broom or aim.weight ~= was.weight or aim.turn ~= was.turn then
    board.forgetAdvice(self)
  end
end

---@param self Board
---@param action Action
local function dispatch(self, action)
  local ui = self.ui
  local name = input.meaning(action, ALIASES)
  local choices = self.outcome and throws.choices(self) or cards.answers(self.game)
  local onRow = action.over == "menu" and action.area.clip ~= nil
  if name == "point" and not onRow then self.selected = 0 end
  if action.pressed and COMMANDS[name] and not self.drag then
    COMMANDS[name](self, action)
  elseif onRow and not self.drag then
    menu.handle(ui, self, panel.PAGES[self.page].items(self), action)
  elseif choices then
    menu.handle(ui, self.game, choices, action)
  elseif self.game.phase == "aiming" then
    lineUp(self, action)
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
    local left = carrying.handle(self, action)
    if left then dispatch(self, left) end
  else
    dispatch(self, action)
  end
end

---@param self Board
---@param lens Lens
local function drawMarks(self, lens)
  local canvas, target = self.ui.canvas, self.position.goal and self.position.goal.stop
  canvas:clip(lens.area)
  if target then
    local ring = paint.circle(target, target.within)
    paint.edge(canvas, lens, ring, { width = 5, colour = theme.ice })
    paint.edge(canvas, lens, ring, { width = 2, colour = theme.goodShot })
  end
  if not self.game.stage.slide then setting.drawCloseCall(canvas, lens, self.game.match.stones) end
  if self.game.phase == "aiming" then
    canvas:hotspot(lens.area, "ice")
    dragging.addHotspots(self, lens)
  end
  canvas:clip()
end

---@param self Board
---@return Said
local function said(self)
  local game, isAiming = self.game, self.game.phase == "aiming"
  local told = { headline = hints.headline(game), advice = hints.line(game), shortcuts = SHORTCUTS }
  if isAiming then told.advice = self.ui.input.isTouch and TOUCH_ADVICE or ADVICE end
  if isAiming and not self.aim.charge then
    local isFoul = not self.advice
      and state.wouldFoul(game.match, aiming.shot(game.match, self.aim))
    if not isFoul then
      told.headline = { self.position.description or commentary.standing(game.match) }
    end
  end
  if isFocused(self) then
    told.advice = carrying.advice(self)
    if game.stage.areas.ice.w < 700 then told.headline = told.advice end
  end
  return told
end

---@param self Board
function screen.draw(self)
  catchUp(self)
  local game, places = self.game, self.game.stage.areas
  -- An opponent's call takes the place of the player's lines.
  local asked = game.phase == "aiming" and self.advice
  local scene = display.scene(game, asked and { shot = false } or nil)
  if asked then
    scene.try, scene.tries = asked.perfect, asked.tries
  end
  stage.draw(self.ui.canvas, game.stage, scene)
  for _, lens in ipairs(stage.lenses(game.stage)) do
    drawMarks(self, lens)
  end
  display.surround(game, scene, said(self))
  if self.tuning.open then
    tuningPanel.draw(self.tuning, places.panel)
  elseif places.panel.h > 0 then
    panel.draw(self, places.panel)
  end
  if self.outcome then
    cards.drawWithMenu(game, self.outcome, throws.choices(self))
  else
    cards.draw(game)
  end
  dragging.draw(self)
  if isFocused(self) then focus.draw(self.ui, self.focus) end
  return places.ice
end

return screen
