-- What the game says: a headline over the ice, and one line of advice under it.
local aiming = require("ui.game.aiming")
local commentary = require("text.commentary")
local flow = require("ui.game.flow")
local readout = require("ui.game.readout")
local state = require("match.state")
local steering = require("ui.game.steering")
local throwers = require("text.throwers")
local widgets = require("ui.kit.widgets")

local hints = {}

local accent, warning = widgets.accent, widgets.warning

-- Seconds that a lesson stays up after it has been tried.
local LESSON_SECONDS = 2.5

---@param game Game
---@return table<string, string>
local function controlsOf(game) return steering.names(game.stage.framing, game.ui.input) end

---@param game Game
---@return Phrase
local function throwPrompt(game)
  local match, aim, button = game.match, flow.aim(game), controlsOf(game).button
  local team = state.thrower(match)
  local thrower = throwers.name(match)
  local whose = (thrower and thrower .. "’s" or commentary.whose(match, team))
    .. (state.stonesLeft(match, team) == 1 and " last stone. " or " stone. ")
  if state.inLastStoneDraw(match) then whose = "Draw to the button, for the hammer. " end
  if state.requiredTurn(match) == -1 then
    whose = ("Now the other turn, which curls %s. "):format(steering.way(game.stage.framing, -1))
  end
  if state.wouldFoul(match, aiming.shot(match, aim)) then
    return { warning("This shot would be a foul") }
  end
  if game.settings.directWeight then return { whose, accent("Press " .. button), " to throw." } end
  if match.mode.weightControl == "pingpong" then
    if aim.charge then return { accent("Press again"), " to stop the marker and throw" } end
    return { whose, accent("Press " .. button), " to start the weight bar." }
  end
  if aim.charge then return { accent("Let go"), " at the weight you want" } end
  return { whose, accent("Hold " .. button), ", then let go to throw." }
end

---@param game Game
---@return Phrase?
function hints.headline(game)
  local live, turn, name =
    game.stage.slide, game.turn, game.match.players[state.actor(game.match)].name
  local shooter = live and live.shooter
  if game.phase == "aiming" then return throwPrompt(game) end
  if game.phase == "thinking" then
    return game.phaseTime > 0.3 and { name .. " is thinking…" } or nil
  end
  if game.stage.aftermath then return game.stage.aftermath.phrase end
  if live and live.byHand then
    local reader = { dialect = game.settings, isSideways = steering.isSideways(game.stage.framing) }
    return shooter and shooter.moving and not shooter.touched and readout.of(live, reader) or nil
  end
  if not (turn and turn.state == "done" and turn.thrown) or game.phase == "stalled" then
    return nil
  end
  local shout = shooter and shooter.swept and " · Sweep!" or ""
  return { throwers.withTeam(turn.before) .. ": ", accent(turn.called.call or "Throws"), shout }
end

---@param ui Ui
---@param lesson string
---@return boolean
local function stillLearning(ui, lesson)
  return ui.clock < (ui.input.learnt[lesson] or math.huge) + LESSON_SECONDS
end

---Whether a lesson is about to give way to the next, though nothing else moves.
---@param ui Ui
---@return boolean
function hints.mayChange(ui)
  return ui.clock
    < math.max(ui.input.learnt.broom or 0, ui.input.learnt.turn or 0) + LESSON_SECONDS + 1
end

---@param game Game
---@return string
local function aimingAdvice(game)
  local ui, match, aim, use = game.ui, game.match, flow.aim(game), controlsOf(game)
  local firstStone, scenarios =
    match.endNumber == 1 and match.shotNumber <= 2, #(match.mode.scenarios or {})
  if aim.slipped then return "Keep holding. The weight builds for as long as you do." end
  if aim.charge then
    return "The bar is a map of the sheet. A little short is best: you can sweep it further."
  end
  if stillLearning(ui, "broom") then
    return use.broom .. " to place the broom. The stone starts towards it, then curls."
  end
  if state.inLastStoneDraw(match) then
    return match.stonesPerTeam == 1 and "Last-stone draw. The stone nearer the tee wins the hammer."
      or "Last-stone draw. One stone with each turn. The closer total wins the hammer."
  end
  local ruled = match.opening and match.opening.says or match.options.says
  if ruled then return ruled end
  if firstStone and stillLearning(ui, "turn") then
    return use.turn .. " to change the turn. Aim wide, and let it curl to the middle."
  end
  local hasKeys = ui.input.device ~= "pad" and not ui.input.isTouch
  local canSwitch = scenarios > 1 and hasKeys and not match.occasion
  if canSwitch and (firstStone or state.scenario(match).lastStone) then
    local restart = ui.input.keyboard.labels.R
    return ("Keys 1 to %d switch the scenario. %s starts this one again."):format(
      scenarios,
      restart
    )
  end
  local reading = commentary.reading(match, game.settings)
  if reading then return reading .. " The bar and the coach lines allow for it." end
  local _, lying = commentary.lying(match)
  if lying == state.OTHER[state.thrower(match)] or game.settings.directWeight then
    local verb = game.settings.directWeight and " to set the weight." or " to plan a heavier shot."
    return use.weight .. verb .. " A takeout is fast, and curls less."
  end
  return "Get closest to the tee. It is the middle of the rings, and only the closest team scores."
end

---@param game Game
---@return string
local function advice(game)
  local match, live, last, use =
    game.match, game.stage.slide, game.stage.aftermath, controlsOf(game)
  if game.phase == "aiming" then return aimingAdvice(game) end
  local rule = game.phase == "deciding" and (match.verdict.says or "") or last and last.rule
  if rule then return rule end
  if live and live.byHand and live.sweepLeft > 0 and live.shooter and live.shooter.moving then
    local why = live.reckoning
        and "The range narrows as the stone travels, and a heavy one cannot be saved."
      or "It carries the stone further and keeps it straighter."
    return ("Hold %s to sweep. %s"):format(use.sweep or use.button, why)
  end
  if game.phase == "scored" then
    return "The hammer is the last stone. A team that scores gives it up."
  end
  local hasNoFastButton = live and live.byHand and game.ui.input.isTouch
  if game.phase == "over" or game.fault or hasNoFastButton then return "" end
  local news = commentary.reading(match, game.settings) or ""
  if match.opening and match.state == "throwing" then
    local has = commentary.does(match, match.hammer, "have")
    news = match.opening.says or has .. " the hammer: the last stone of this end."
  end
  return ("Hold %s to fast-forward. %s"):format(use.fast, news)
end

---@param game Game
---@return Phrase with its first sentence in bold
function hints.line(game)
  local text = advice(game)
  local first, rest = text:match("^(.-%.) (.*)$")
  return { { first or text, bold = true }, "  " .. (rest or "") }
end

return hints
