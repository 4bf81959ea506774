-- The practice screen: puts its parts together, and hands each action to the right one.
local advice = require("analysis.advice")
local aiming = require("ui.game.aiming")
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local cards = require("ui.game.cards")
local commentary = require("text.commentary")
local dragging = require("ui.screens.practice.dragging")
local flow = require("ui.game.flow")
local games = require("ui.games")
local hints = require("ui.game.hints")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local menu = require("ui.kit.menu")
local picker = require("ui.screens.picker")
local problems = require("ui.kit.notices")
local process = require("players.process")
local replay = require("ui.screens.replay.playback")
local saving = require("ui.screens.saving")
local setting = require("ui.screens.practice.setting")
local shot = require("ui.rink.shot")
local shots = require("ui.screens.practice.shots")
local stage = require("ui.game.stage")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local throws = require("ui.screens.practice.throws")
local tuningInput = require("ui.tuning.input")
local tuningPanel = require("ui.tuning.panel")
local widgets = require("ui.kit.widgets")

local practice = {}

local PAGES, MARGIN = { setting, shots }, 24
local SHORTCUTS = {
  { key = "L", pad = "Start", label = "Drills", action = "open", always = true },
  { key = "C", pad = "Y", label = "Coach", action = "coach" },
  { key = "T", pad = "Back", label = "Tune", action = "tune", always = true },
  { key = "Esc", pad = "B", label = "Leave", action = "back", always = true },
}

---@param app App
---@return boolean thinking
local function consult(app)
  local asked = app.board.advice
  if not asked or asked.done then return false end
  advice.advance(asked, false)
  for _, line in ipairs(process.takePrinted(asked.opponent)) do
    io.stderr:write(("[%s] %s\n"):format(app.board.opponent, line))
  end
  if asked.fault then problems.warn(app, "The opponent cannot throw.", asked.fault) end
  return true
end

---@param app App
---@param dt number
---@return boolean moving
function practice.update(app, dt)
  local self, game = app.board, app.game
  self.report = game.lastShot and game.lastShot.report or self.report
  local moving = flow.update(app, dt)
  if self.drag and not (input.holding(app.input, "stone") or input.holding(app.input, "spare")) then
    self.drag = nil
  end
  if
    game.match.plays[1]
    and not game.lastShot
    and game.phase ~= "deciding"
    and not self.verdict
  then
    throws.finish(app, self.report)
  elseif game.phase == "aiming" and game.match.knobs ~= self.position.terms.knobs then
    board.show(app)
  end
  moving = consult(app) or moving
  return stage.update(app, dt) or moving
end

---@type table<string, fun(app: App, self: Board, action: Action)>
local COMMANDS = {}

function COMMANDS.undo(app) board.undo(app) end
function COMMANDS.open(app) picker.open(app, "positions") end
function COMMANDS.store(app) saving.open(app) end
function COMMANDS.coach(app) app.settings.coach = not app.settings.coach end
function COMMANDS.page(_, self, action)
  self.page, self.selected = action.value, 0
end
function COMMANDS.nextPage(_, self)
  self.page, self.selected = self.page % #PAGES + 1, 0
end
function COMMANDS.clear(app) board.arrange(app, {}) end

function COMMANDS.thinking(app, self)
  self.page = #PAGES
  board.ask(app)
end

function COMMANDS.playCall(app, self)
  local call = self.advice.perfect.shot
  board.show(app)
  flow.deliver(app.game, call, false)
end

function COMMANDS.back(app, self)
  if app.game.phase ~= "aiming" or self.aim.charge then return board.show(app) end
  board.forgetAdvice(self)
  if not self.replay then return games.leave(app) end
  replay.reopen(app, self.replay)
  self.replay = nil
end

local ALIASES = { pause = "open", restart = "undo", camera = "undo" }

---Here the broom does not follow the pointer, which has other work to do.
---@param app App
---@param action Action
local function handleMouse(app, action)
  local self, name, held = app.board, action.name, app.input
  local map = input.holding(held, "map")
  if self.drag then
    if name == "point" then dragging.move(app) end
    if action.down == false then dragging.drop(app) end
  elseif action.down and name == "stone" then
    dragging.pickUp(app, action.value)
  elseif action.down and name == "spare" then
    dragging.takeNew(app, action.value)
  elseif action.down and name == "secondary" and action.over == "stone" then
    dragging.remove(app, action.value)
  elseif map then
    shots.pick(app, map)
  elseif input.holding(held, "ice") or input.holding(held, "weightBar") then
    flow.handle(app, { name = "point", device = "mouse" })
  elseif name == "primary" and (action.over or not action.down) then
    flow.handle(app, { name = "primary", device = "keys", down = action.down })
  elseif name ~= "point" and name ~= "primary" then
    flow.handle(app, action)
  end
end

---@param app App
---@param action Action
local function lineUp(app, action)
  local game, aim = app.game, app.board.aim --[[@as Aim]]
  local broom, weight, turn = aim.broom, aim.weight, aim.turn
  if action.name == "confirm" and action.down and not action.repeated then
    local thrown = aiming.shot(game.match, aim)
    thrown.sweep = app.board.sweep
    flow.deliver(game, thrown, not thrown.sweep)
  elseif action.device == "mouse" then
    handleMouse(app, action)
  else
    flow.handle(app, action)
  end
  -- Whoever changes the shot wants to see their own lines again.
  if aim.charge or aim.broom ~= broom or aim.weight ~= weight or aim.turn ~= turn then
    board.forgetAdvice(app.board)
  end
end

---@param app App
---@param action Action
function practice.handle(app, action)
  local self, game = app.board, app.game
  local name, pressed =
    action.key == "L" and "open" or ALIASES[action.name] or action.name,
    action.down and not action.repeated
  stage.camera(app)
  if not self.drag and tuningInput.handle(app, action) then return end
  local choices = self.verdict and throws.choices(app)
    or game.phase == "deciding" and cards.choices(app)
  local inPanel = action.device == "mouse"
    and widgets.contains(layout.of(app).panel, app.input.pointer)
  if name == "point" and not (inPanel and action.over == "menu") then self.selected = 0 end
  if pressed and COMMANDS[name] and not self.drag then
    COMMANDS[name](app, self, action)
  elseif inPanel and action.over == "menu" and not self.drag then
    menu.handle(app, self, PAGES[self.page].items(app), action)
  elseif choices then
    menu.handle(app, game, choices, action)
  elseif game.phase == "aiming" then
    lineUp(app, action)
  end
end

---@param app App
---@param lens Lens
local function decorate(app, lens)
  local canvas, self = app.canvas, app.board
  local target, asked = self.position.goal and self.position.goal.stop, self.advice
  canvas:clip(lens.area)
  if target then
    local x, y = camera.project(lens, target)
    strokes.ring(canvas, x, y, target.within * lens.scale, { width = 5, colour = theme.ice })
    strokes.ring(canvas, x, y, target.within * lens.scale, { width = 2, colour = theme.goodShot })
  end
  if not app.game.slide then setting.drawCloseCall(canvas, lens, app.game.match.stones) end
  if app.game.phase == "aiming" then
    if asked and asked.perfect then shot.draw(canvas, lens, asked.perfect) end
    if asked then shot.drawTries(canvas, lens, asked.tries) end
    canvas:hotspot(lens.area, "ice")
    dragging.addHotspots(app, lens)
  end
  canvas:clip()
end

---@param app App
---@return Phrase?
local function headline(app)
  local now, game = app.board.position, app.game
  if game.phase ~= "aiming" or app.board.aim.charge then return hints.headline(app) end
  return { now.description or commentary.standing(game.match) }
end

---@param app App
---@param area Rect
local function drawPanel(app, area)
  local canvas, self, isAiming = app.canvas, app.board, app.game.phase == "aiming"
  local x, width, foot = area.x + MARGIN, area.w - 2 * MARGIN, area.h - 62
  canvas:rect(area, theme.panel)
  canvas:hotspot(area, "nothing")
  canvas:text(
    self.position.title or "Practice board",
    x,
    32,
    { size = 17, bold = true, fit = width }
  )
  widgets.tabs(canvas, PAGES, self.page, { x = x, y = 56, w = width, h = 28 })
  PAGES[self.page].draw(app, { x = x, y = 96, w = width, h = foot - 96 })
  local each, isPad = (width - 16) / 3, app.input.device == "pad"
  for i, button in ipairs({
    {
      label = "Throw",
      action = "confirm",
      primary = true,
      disabled = not isAiming,
      key = isPad and "" or "as set: Enter",
    },
    {
      label = "By hand",
      action = "primary",
      disabled = not isAiming,
      key = isPad and "hold A" or "hold Space",
    },
    {
      label = "Undo",
      action = "undo",
      disabled = isAiming and #self.past == 0,
      key = isPad and "L3" or "Z",
    },
  }) do
    local place = { x = x + (i - 1) * (each + 8), y = foot, w = each, h = 34 }
    widgets.button(app, place, button)
    canvas:text(
      button.key,
      place.x + each / 2,
      foot + 45,
      { size = 11, colour = theme.muted, align = "centre" }
    )
  end
end

---@param app App
---@return Phrase
local function adviceLine(app)
  if app.board.verdict then return {} end
  if app.game.phase ~= "aiming" then return hints.line(app) end
  return {
    { "Click the ice to place the broom.", bold = true },
    "  Scroll for the weight, and right-click for the turn.",
  }
end

---@param app App
function practice.draw(app)
  local areas, verdict = layout.of(app), app.board.verdict
  stage.draw(app, headline(app), function(lens) decorate(app, lens) end)
  stage.drawFoot(app, adviceLine(app), SHORTCUTS)
  if verdict then
    cards.drawWithChoices(app, areas.ice, verdict, throws.choices(app))
  elseif app.game.phase == "deciding" then
    cards.draw(app, areas.ice)
  end
  if app.tuning.open then
    tuningPanel.draw(app, areas.panel)
  else
    drawPanel(app, areas.panel)
  end
  dragging.draw(app)
end

return practice
