-- The practice screen: puts its parts together, and hands each action to the right one.
local advice = require("analysis.advice")
local aiming = require("ui.game.aiming")
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local cards = require("ui.game.cards")
local commentary = require("text.commentary")
local display = require("ui.game.display")
local dragging = require("ui.screens.practice.dragging")
local flow = require("ui.game.flow")
local hints = require("ui.game.hints")
local hogline = require("hogline")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local menu = require("ui.kit.menu")
local mods = require("ui.game.mods")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local panel = require("ui.tuning.panel")
local process = require("players.process")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local setting = require("ui.screens.practice.setting")
local shots = require("ui.screens.practice.shots")
local stage = require("ui.game.stage")
local state = require("match.state")
local strokes = require("ui.kit.strokes")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local throws = require("ui.screens.practice.throws")
local tuningInput = require("ui.tuning.input")
local widgets = require("ui.kit.widgets")

---@class PracticeScreen: Screen
local screen = { open = board.open }

local PAGES, MARGIN =
  { require("ui.screens.practice.setting"), require("ui.screens.practice.shots") }, 24
local SHORTCUTS = {
  { key = "L", pad = "Start", label = "Drills", action = "open", always = true },
  { key = "C", pad = "Y", label = "Coach", action = "coach" },
  { key = "T", pad = "Back", label = "Tune", action = "tune", always = true },
  { key = "Esc", pad = "B", label = "Leave", action = "back", always = true },
}
local ADVICE = {
  { "Click the ice to place the broom.", bold = true },
  "  Scroll for the weight, and right-click for the turn.",
}

---@param self Board
function screen.close(self)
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
  display.frame(self.game, true, "fixed", hogline.SHEET.hogLine - 0.3)
end

---@param self Board
---@return boolean thinking
local function consult(self)
  local asked = self.advice
  if not asked or asked.done then return false end
  advice.advance(asked, false)
  process.echo(self.opponent, process.takePrinted(asked.opponent))
  if asked.fault then notices.warn(self.ui, "The opponent cannot throw.", asked.fault) end
  return true
end

---@param self Board
function screen.update(self, dt)
  catchUp(self)
  local game, held = self.game, self.ui.input
  local moving, last = flow.update(game, dt), game.stage.aftermath
  self.report = last and last.report or self.report
  if not (input.holding(held, "stone") or input.holding(held, "spare")) then self.drag = nil end
  local isPlayed = game.match.plays[1] and not (last or game.fault) and game.phase ~= "deciding"
  if isPlayed and not self.outcome then throws.finish(self) end
  return consult(self) or moving
end

---@type table<string, fun(practice: Board, action: Action)>
local COMMANDS = { undo = board.undo }

function COMMANDS.open(practice) navigation.go(practice.ui, "picker", "positions") end
function COMMANDS.store(practice) navigation.go(practice.ui, "saving", practice) end
function COMMANDS.coach(practice) practice.settings.coach = not practice.settings.coach end
function COMMANDS.clear(practice) board.arrange(practice, {}) end
function COMMANDS.nextPage(practice)
  COMMANDS.page(practice, { name = "page", device = "keys", value = practice.page % #PAGES + 1 })
end
function COMMANDS.page(practice, action)
  practice.page, practice.selected = action.value, 0
end

function COMMANDS.thinking(practice)
  practice.page = #PAGES
  board.ask(practice)
end

function COMMANDS.playCall(practice)
  local call = practice.advice.perfect.shot
  board.show(practice)
  flow.deliver(practice.game, call, false)
end

function COMMANDS.back(practice)
  local isUnderWay = practice.game.phase ~= "aiming" and practice.game.phase ~= "stalled"
    or practice.aim.charge
  if isUnderWay then
    board.show(practice)
  else
    navigation.go(practice.ui, "back")
  end
end

local ALIASES = { pause = "open", restart = "undo", camera = "undo" }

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
    flow.deliver(
      self.game,
      tables.copy(aiming.shot(self.game.match, aim), { sweep = self.sweep }),
      not self.sweep
    )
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
function screen.handle(self, action)
  local ui, name = self.ui, action.key == "L" and "open" or ALIASES[action.name] or action.name
  catchUp(self)
  if not self.drag and tuningInput.handle(self.tuning, action) then return end
  local choices = self.outcome and throws.choices(self) or cards.answers(self.game)
  local inPanel = action.device == "mouse"
    and layout.contains(layout.of(ui.canvas, true).panel, ui.input.pointer)
  local onRow = inPanel and action.over == "menu"
  if name == "point" and not onRow then self.selected = 0 end
  if action.pressed and COMMANDS[name] and not self.drag then
    COMMANDS[name](self, action)
  elseif onRow and not self.drag then
    menu.handle(ui, self, PAGES[self.page].items(self), action)
  elseif choices then
    menu.handle(ui, self.game, choices, action)
  elseif self.game.phase == "aiming" then
    lineUp(self, action)
  end
end

---@param self Board
---@param lens Lens
local function drawMarks(self, lens)
  local canvas, target = self.ui.canvas, self.position.goal and self.position.goal.stop
  canvas:clip(lens.area)
  if target then
    local x, y = camera.project(lens, target)
    strokes.ring(canvas, x, y, target.within * lens.scale, { width = 5, colour = theme.ice })
    strokes.ring(canvas, x, y, target.within * lens.scale, { width = 2, colour = theme.goodShot })
  end
  if not self.game.stage.slide then setting.drawCloseCall(canvas, lens, self.game.match.stones) end
  if self.game.phase == "aiming" then
    canvas:hotspot(lens.area, "ice")
    dragging.addHotspots(self, lens)
  end
  canvas:clip()
end

---@param self Board
---@param area Rect
local function drawPanel(self, area)
  local canvas, isBusy = self.ui.canvas, self.game.phase ~= "aiming"
  local x, width, foot = area.x + MARGIN, area.w - 2 * MARGIN, area.h - 62
  canvas:rect(area, theme.panel)
  canvas:hotspot(area, "nothing")
  canvas:text(
    self.position.title or "Practice board",
    x,
    32,
    { size = 17, bold = true, fit = width }
  )
  widgets.tabs(canvas, PAGES, self.page, rect(x, 56, width, 28))
  PAGES[self.page].draw(self, rect(x, 96, width, foot - 96))
  widgets.buttons(self.ui, rect(x, foot, width, 34), {
    {
      label = "Throw",
      action = "confirm",
      primary = true,
      disabled = isBusy,
      key = "as set: Enter",
    },
    {
      label = "By hand",
      action = "primary",
      disabled = isBusy,
      key = "hold Space",
      pad = "hold A",
    },
    {
      label = "Undo",
      action = "undo",
      disabled = not isBusy and #self.past == 0,
      key = "Z",
      pad = "L3",
    },
  })
end

---@param self Board
function screen.draw(self)
  catchUp(self)
  local game, areas, isAiming =
    self.game, layout.of(self.ui.canvas, true), self.game.phase == "aiming"
  -- An opponent's call takes the place of the player's lines.
  local asked = isAiming and self.advice
  local scene, lens = display.scene(game, asked and true), stage.lens(game.stage)
  if asked then
    scene.try, scene.tries = asked.perfect, asked.tries
  end
  rink.draw(self.ui.canvas, lens, scene)
  drawMarks(self, lens)
  local standing = isAiming
    and not self.aim.charge
    and (asked or not state.wouldFoul(game.match, aiming.shot(game.match, self.aim)))
    and { self.position.description or commentary.standing(game.match) }
  local words = {
    headline = standing or hints.headline(game),
    advice = isAiming and ADVICE or hints.line(game),
  }
  display.surround(game, scene, tables.copy(words, { shortcuts = SHORTCUTS }))
  if self.outcome then
    cards.drawWithMenu(game, self.outcome, throws.choices(self))
  else
    cards.draw(game)
  end
  if self.tuning.open then
    panel.draw(self.tuning, areas.panel)
  else
    drawPanel(self, areas.panel)
  end
  dragging.draw(self)
  return areas.ice
end

return screen
