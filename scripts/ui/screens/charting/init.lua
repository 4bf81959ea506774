-- Chart a game: puts the screen's parts together, and obeys its controls.
local carrying = require("ui.game.arrange.carrying")
local chart = require("store.chart")
local controls = require("ui.screens.charting.controls")
local draft = require("ui.screens.charting.draft")
local dragging = require("ui.game.arrange.dragging")
local focus = require("ui.kit.focus")
local ice = require("ui.screens.charting.ice")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local numbers = require("base.numbers")
local places = require("ui.screens.charting.places")
local scoreboard = require("ui.game.hud.scoreboard")
local session = require("ui.screens.charting.session")
local tables = require("base.tables")

---@class ChartingScreen: Screen
local screen = { open = session.open, close = session.close }

---Ends are played each way in turn, so to someone who stays behind the glass the house changes ends.
---@param self Charting
---@return ChartPlaces
local function placesOf(self)
  local isBack = self.alternates and #self.chart.ends % 2 == 0
  return places.of(self.ui.canvas, self.isTurned ~= isBack)
end

---@param self Charting
---@return Arranging
local function surfaceOf(self) return ice.surface(self, placesOf(self).lens) end

---@type table<string, fun(charting: Charting, value: any)>
local COMMANDS = { undo = session.undo }

for _, field in ipairs({ "call", "turn", "grade" }) do
  COMMANDS[field] = function(charting, value)
    local isSame = draft.latest(charting.chart)[field] == value
    session.change(charting, draft.note(charting.chart, { [field] = not isSame and value }))
  end
end

function COMMANDS.unseen(charting) session.change(charting, draft.throw(charting.chart)) end
function COMMANDS.swap(charting) session.change(charting, draft.swapHammer(charting.chart)) end
function COMMANDS.score(charting) charting.lead = session.lead(charting) end
function COMMANDS.camera(charting) charting.isTurned = not charting.isTurned end
function COMMANDS.pause(charting) navigation.go(charting.ui, "chartmenu", charting) end
function COMMANDS.back(charting) navigation.go(charting.ui, "back") end

function COMMANDS.gone(charting)
  local latest = draft.latest(charting.chart)
  local isSeen = not latest or latest.after ~= nil
  local after = isSeen and draft.stones(charting.chart) or nil
  session.change(charting, draft.throw(charting.chart, after))
end

function COMMANDS.adjust(charting, step)
  charting.lead =
    numbers.clamp(session.lead(charting) + step, -chart.MOST_POINTS, chart.MOST_POINTS)
end

function COMMANDS.placing(charting)
  local now = draft.stones(charting.chart)
  local following = 2
  for place, stones in ipairs(charting.placings) do
    if tables.areEqual(stones, now) then following = place % #charting.placings + 1 end
  end
  session.change(charting, draft.arrange(charting.chart, charting.placings[following]))
end

function COMMANDS.onward(charting)
  local phase = session.phase(charting)
  if phase == "over" then return session.review(charting) end
  if phase == "throwing" then return ice.carryNext(charting, surfaceOf(charting)) end
  session.change(charting, draft.score(charting.chart, session.lead(charting)))
  -- A second tap on the score would land on the next end's buttons.
  input.settle(charting.ui.input, charting.ui.input.pointer)
end

---@type Aliases
local ALIASES = {
  keys = { Space = "onward" },
  pad = { fast = "onward", tune = "undo" },
}

---@param self Charting
---@param action Action
---@return Action? what is left to obey
local function handleIce(self, action)
  local surface = surfaceOf(self)
  if action.device == "mouse" then
    if carrying.isCarrying(self) and not action.down then return nil end
    if carrying.isCarrying(self) then self.drag = nil end
    return not ice.handle(self, surface, action) and action or nil
  end
  if self.drag and not carrying.isCarrying(self) then return nil end
  local meant = input.meaning(action, ALIASES)
  if meant ~= action.name and not self.drag then return tables.copy(action, { name = meant }) end
  return carrying.handle(surface, action)
end

---@param self Charting
function screen.handle(self, action)
  local left = handleIce(self, action)
  if left and left.pressed and COMMANDS[left.name] then
    COMMANDS[left.name](self, left.value)
    -- Another press may come before the next frame, and must not find the buttons of this one.
    self.ui.canvas.hotspots = {}
  end
  if not self.drag then session.keep(self) end
end

---@param self Charting
function screen.update(self, dt)
  local isHeld = self.ui.input.held["mouse left"] ~= nil
  if not (isHeld or carrying.isCarrying(self)) then
    self.drag = nil
    self.tapped = nil
    session.keep(self)
  end
  return carrying.update(surfaceOf(self), dt)
end

---@param self Charting
function screen.draw(self)
  local where = placesOf(self)
  local tools = { { icon = "menu", action = "pause" }, { icon = "turn", action = "camera" } }
  ice.draw(self, where)
  scoreboard.draw(self.ui.canvas, scoreboard.drawBar(self.ui, where.top, tools), self.match)
  controls.draw(self, where)
  dragging.draw(ice.surface(self, where.lens))
  focus.draw(self.ui, self.focus)
  return where.ice
end

return screen
