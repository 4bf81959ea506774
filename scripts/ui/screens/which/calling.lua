-- Adding a call: with the stone or the broom, as in a game, or in words.
local aiming = require("ui.game.call.aiming")
local display = require("ui.game.display")
local flow = require("ui.game.flow")
local hints = require("ui.game.hud.hints")
local naming = require("ui.kit.naming")
local phases = require("ui.game.phases")
local question = require("ui.screens.which.question")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local strings = require("base.strings")
local tables = require("base.tables")
local theme = require("ui.kit.theme")

local calling = {}

local EXAMPLES = "Such as “out-turn draw to the top four”, “tight centre guard”, “freeze to the shot stone”, "
  .. "or “hit the red in the eight and roll left, hack weight”."

---@param match Match
---@param aim Aim
---@return Proposal
function calling.proposal(match, aim)
  return tables.copy(
    aiming.shot(match, aim),
    { team = false, sweep = aim.allowing, means = "place" }
  ) --[[@as ProposedThrow]]
end

---@param self Which
---@param action Action
local function typeIn(self, action)
  local done = action.down and naming.handle(self.naming, action)
  if done then self.refusal = nil end
  if done == "cancel" and not self.typed then self.naming = nil end
  if done == "save" and not self.typed then self.typed = question.add(self, self.naming.text) end
end

---@param self Which
---@param action Action
function calling.handle(self, action)
  if self.naming then return typeIn(self, action) end
  local name = action.name
  if name == "primary" or name == "confirm" then
    if not action.pressed then return end
    question.add(self, calling.proposal(self.game.match, flow.aim(self.game)))
    self.isCalling = false
  elseif action.pressed and name == "back" then
    self.isCalling = false
  elseif action.pressed and (name == "words" or name == "tune") then
    self.naming = naming.new("", "Your call, in words")
  else
    phases.handle(self.game, action)
  end
end

---@param self Which
local function drawField(self)
  local canvas = self.ui.canvas
  local says = { title = "Call it in words", note = EXAMPLES, verb = "Add", width = 520 }
  canvas.hotspots = {}
  canvas:rect(rect(0, 0, canvas.w, canvas.h), theme.background, 0.72)
  naming.drawCard(
    self.ui,
    self.naming,
    says,
    self.refusal and strings.capitalised(self.refusal) .. "."
  )
end

---@param self Which
function calling.draw(self)
  local game = self.game
  local scene = display.scene(game)
  local tools = { { icon = "close", action = "back" }, { label = "In words", action = "words" } }
  if self.ui.input.device == "keys" then tools[2].key = "T" end
  display.drawIce(game, scene)
  if self.naming then return drawField(self) end
  scoreboard.draw(
    self.ui.canvas,
    scoreboard.drawBar(self.ui, game.stage.areas.top, tools),
    game.match
  )
  display.surround(game, scene, hints.of(game))
end

return calling
