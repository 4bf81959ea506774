-- What the game says: a headline over the ice, and one line of advice under it.
local aiming = require("ui.game.aiming")
local commentary = require("text.commentary")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local rules = require("match.state")
local stage = require("ui.game.stage")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local hints = {}

local accent = widgets.accent

local CONTROLS = {
  keys = {
    broom = "Press ↑ ↓",
    turn = "Press ← →",
    weight = "Press A and D",
    button = "Space",
    fast = "F",
  },
  lentKeys = {
    broom = "Press W and S",
    turn = "Press Q and E",
    weight = "Press A and D",
    button = "Space",
    fast = "F",
  },
  mouse = {
    broom = "Move the mouse",
    turn = "Right-click",
    weight = "Scroll, or click the bar,",
    button = "the mouse button",
    fast = "the right button",
  },
  pad = {
    broom = "Tilt the stick",
    turn = "Press ← →",
    weight = "Press the shoulders",
    button = "A",
    fast = "X",
  },
}
local BROKEN = {
  ["five-rock"] = {
    "Free guard zone.",
    "An end’s first %d stones may not remove an opponent’s guard.",
  },
  ["no-tick"] = {
    "No-tick rule.",
    "An end’s first %d stones may not move an opponent’s guard off the centre line.",
  },
}
-- Seconds that a lesson stays up after it has been tried.
local LESSON_SECONDS = 2.5

---@param app App
---@return table<string, string>
local function controls(app)
  return CONTROLS[app.input.device == "keys" and app.tuning.open and "lentKeys" or app.input.device]
end

---Where the stone stops if the brooms come up now.
---@param report hogline.Report
---@param sweeping boolean
---@return Phrase
function hints.forecast(report, sweeping)
  local exit, stop = commentary.exit(report), report.stop
  -- With the brooms already up, the curler's phrase would read as an order not to sweep.
  local lead = sweeping and "Brooms up now: " or "Without sweeping: "
  if report.foul then return { lead, { "a foul", bold = true, colour = theme.warning } } end
  if report.events[1] and report.events[1].type == "hit" then lead = lead .. "a hit, then " end
  if exit == "hog" then
    local short = hogline.SHEET.hogLine + hogline.SHEET.stoneRadius - stop.x
    return {
      lead,
      {
        ("%.1f m short of the hog line"):format(math.max(short, 0.1)),
        bold = true,
        colour = theme.warning,
      },
    }
  end
  if exit then
    return {
      lead,
      accent(exit == "side" and "out at the side" or "through the back"),
    }
  end
  local along = math.abs(stop.x) < 0.05 and "on the tee line"
    or ("%.1f m %s the tee"):format(math.abs(stop.x), stop.x < 0 and "short of" or "past")
  local across = math.abs(stop.y) < 0.05 and "on"
    or ("%.1f m %s"):format(math.abs(stop.y), stop.y > 0 and "above" or "below")
  return { lead, accent(along), (", %s the centre line"):format(across) }
end

---@param app App
---@param name string
---@return Phrase
local function throwPrompt(app, name)
  local game, button = app.game, controls(app).button
  local last = rules.stonesLeft(game.match, rules.thrower(game.match)) == 1
  local whose = (name == "You" and "Your" or name .. "’s")
    .. (last and " last stone. " or " stone. ")
  if rules.requiredTurn(game.match) == -1 then whose = "Now the other turn, which curls down. " end
  if rules.wouldFoul(game.match, aiming.shot(game.match, flow.aim(game))) then
    return { { "This shot would be a foul", bold = true, colour = theme.warning } }
  end
  if game.match.mode.weightControl == "pingpong" and not app.settings.directWeight then
    if flow.aim(game).charge then
      return { accent("Press again"), " to stop the marker and throw" }
    end
    return { whose, accent("Press " .. button), " to start the weight bar." }
  end
  if flow.aim(game).charge then return { accent("Let go"), " at the weight you want" } end
  if app.settings.directWeight then return { whose, accent("Press " .. button), " to throw." } end
  return { whose, accent("Hold " .. button), ", then let go to throw." }
end

---@param app App
---@return Phrase?
function hints.headline(app)
  local game = app.game
  local match, live = game.match, game.slide
  local name = match.players[rules.actor(match)].name
  if game.phase == "aiming" then return throwPrompt(app, name) end
  if game.phase == "thinking" then
    return game.phaseTime > 0.3 and { name .. " is thinking…" } or nil
  end
  if game.lastShot then return stage.verdict(game.lastShot) end
  local shooter = live and live.shooter
  if live and live.byHand then
    return shooter
        and shooter.moving
        and not shooter.touched
        and hints.forecast(live.forecast, shooter.swept)
      or nil
  end
  if not (game.turn and game.turn.done and game.turn.thrown) then return nil end
  return {
    name .. ": ",
    accent(game.turn.called.call or "Throws"),
    shooter and shooter.swept and " · Sweep!" or "",
  }
end

---@param app App
---@param lesson string
---@return boolean
local function stillLearning(app, lesson)
  return app.clock < (app.learnt[lesson] or math.huge) + LESSON_SECONDS
end

---Whether a lesson is about to give way to the next, though nothing else moves.
---@param app App
---@return boolean
function hints.mayChange(app)
  return app.clock < math.max(app.learnt.broom or 0, app.learnt.turn or 0) + LESSON_SECONDS + 1
end

---@param app App
---@return string advice
---@return string reason
local function aimingHint(app)
  local match, aim, use = app.game.match, flow.aim(app.game), controls(app)
  local team, points = hogline.scoreEnd(match.stones)
  local firstStone = match.endNumber == 1 and match.shotNumber <= 2
  if aim.slipped then return "Keep holding.", "The weight builds for as long as you do." end
  if aim.charge then
    return "The bar is a map of the sheet.", "A little short is best: you can sweep it further."
  end
  if stillLearning(app, "broom") then
    return use.broom .. " to place the broom.", "The stone starts towards it, then curls."
  end
  if rules.inLastStoneDraw(match) then
    return "Last-stone draw.", "One stone with each turn. The closer total wins the hammer."
  end
  local protected, centre = rules.protectedGuards(match)
  if #protected > 0 then
    return "Ringed guards are protected.",
      #centre > 0 and "Do not remove one, or move one off the centre line."
        or "You may move one, but not remove it."
  end
  if firstStone and stillLearning(app, "turn") then
    return use.turn .. " to change the turn.", "Aim wide, and let it curl to the middle."
  end
  local scenarios = #(match.mode.scenarios or {})
  if
    scenarios > 1
    and (firstStone or rules.scenario(match).lastStone)
    and app.input.device ~= "pad"
  then
    return ("Keys 1 to %d switch the scenario."):format(scenarios), "R starts this one again."
  end
  if points > 0 and team ~= rules.thrower(match) or app.settings.directWeight then
    local verb = app.settings.directWeight and " to set the weight." or " to plan a heavier shot."
    return use.weight .. verb, "A takeout is fast, and curls less."
  end
  return "Get closest to the tee,", "the middle of the rings. Only the closest team scores."
end

---@param app App
---@return string advice
---@return string reason
local function advice(app)
  local game, use = app.game, controls(app)
  local match, live = game.match, game.slide
  if game.phase == "aiming" then return aimingHint(app) end
  local rule = game.phase == "deciding" and "no-tick" or game.lastShot and game.lastShot.rule
  if rule then return BROKEN[rule][1], BROKEN[rule][2]:format(match.mode.protectedStones or 0) end
  if live and live.byHand and live.sweepLeft > 0 and live.shooter and live.shooter.moving then
    return "Hold " .. use.button .. " to sweep.",
      "It carries the stone further and keeps it straighter."
  end
  if game.phase == "scored" then
    return "The hammer is the last stone.", "A team that scores gives it up."
  end
  if game.phase == "over" or game.phase == "faulted" then return "", "" end
  local opening = match.shotNumber == 1
    and not rules.inLastStoneDraw(match)
    and commentary.does(match, match.hammer, "have") .. " the hammer: the last stone of this end."
  return "Hold " .. use.fast .. " to fast-forward.", opening or ""
end

---@param app App
---@return Phrase
function hints.line(app)
  local bold, plain = advice(app)
  return { { bold, bold = true }, "  " .. plain }
end

return hints
