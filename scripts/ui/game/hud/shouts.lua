-- What is said to a person who is sweeping: what their hand did, and whether the stone needs them.
local commentary = require("text.commentary")
local hand = require("text.hand")
local input = require("ui.kit.input")
local readout = require("ui.game.hud.readout")
local state = require("match.state")
local steering = require("ui.game.call.steering")
local theme = require("ui.kit.theme")
local ways = require("ui.game.ways")
local widgets = require("ui.kit.widgets")

local shouts = {}

local HAND_SECONDS = 1.8

---@param game Game
---@param live Slide
---@return string
local function note(game, live)
  local held = game.ui.input
  if live.sweepLeft <= 0 then return "Your sweepers are spent" end
  if ways.calling(game) == "broom" and not game.isFirst then
    local reader = { dialect = game.settings, isSideways = steering.isSideways(game.stage.framing) }
    local left = commentary.sweeping(live.knobs, live.sweepLeft, game.settings)
    local order = live.shout.isNeeded and "Hold to sweep" or "Sweeping"
    return ("%s: %s left. %s."):format(order, left, widgets.plain(readout.of(live, reader)))
  end
  if live.shooter.swept then return live.shout.isNeeded and "Keep holding" or "Let go to stop" end
  local key = held.device ~= "mouse" and input.label(held, { key = "Space", pad = "A" })
  if live.shout.isNeeded then return ("Hold %s to sweep"):format(key or "anywhere") end
  if game.isFirst and live.range then
    return "No need to sweep. The patch is where it is heading"
  end
  return "No need to sweep"
end

---@param game Game
---@return Said
function shouts.said(game)
  local live = assert(game.stage.slide)
  local shout = live.shout
  if shout.says == "" then return { title = {} } end
  local says = shout.says
  if game.isFirst then says = shout.isNeeded and "Sweep now!" or "Let it run" end
  if live.sweepLeft <= 0 then says = "It’s on its own now" end
  local title = { says, bold = true, colour = shout.isNeeded and theme.urgent or nil }
  return { title = { title }, note = note(game, live) }
end

---@param game Game
function shouts.drawHand(game)
  local live = game.stage.slide
  if not (live and live.isStroked and live.age < HAND_SECONDS) then return end
  local how = { isHit = #live.meant.gone > 0, isPlain = game.isFirst }
  local text, isTrue = hand.said(state.ice(live.before), live.called, live.shot, how)
  local phrase = { { text, bold = true, colour = isTrue and theme.good or nil } }
  widgets.pill(game.ui.canvas, phrase, game.stage.areas.hand)
end

---@param game Game
function shouts.draw(game)
  local said = shouts.said(game)
  if said.note then widgets.pill(game.ui.canvas, said.title, game.stage.areas.shout, said.note) end
end

return shouts
