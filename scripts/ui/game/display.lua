-- What the play screen and the practice board both show of a game: the ice, the score and the controls.
local aiming = require("ui.game.aiming")
local areas = require("ui.game.areas")
local controls = require("ui.game.controls")
local figures = require("ui.rink.figures")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local ices = require("match.ices")
local minimap = require("ui.rink.minimap")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.scoreboard")
local shortcuts = require("ui.game.shortcuts")
local skip = require("ui.game.skip")
local stage = require("ui.game.stage")
local state = require("match.state")
local stopwatch = require("ui.game.stopwatch")
local tables = require("base.tables")
local talk = require("ui.game.talk")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local display = {}

local HURRIED = { thinking = true, calling = true, sliding = true, resting = true }

---@param game Game
---@param hasPanel boolean
---@param kind "fixed"|"framing"
---@param reach? number
function display.frame(game, hasPanel, kind, reach)
  local canvas, view = game.ui.canvas, stage.view(game.settings, game.match)
  local hack = flow.isLiningUp(game) and -state.knobs(game.match).length or nil
  local framing = { view = view, isTall = canvas.isTall, kind = kind, hack = hack, reach = reach }
  stage.frame(game.stage, areas.of(canvas, { view = view, hasPanel = hasPanel }), framing)
end

---@param game Game
---@return hogline.Shot? the one being lined up or thrown, as it was meant
local function intended(game)
  if game.phase == "aiming" then return aiming.shot(game.match, flow.aim(game)) end
  return game.turn and not game.turn.fault and game.turn.called or nil
end

---@param game Game
---@param changes? table to what is shown, as for `tables.copy`
---@return Scene
function display.scene(game, changes)
  local question = state.question(game.match)
  local shot = intended(game)
  local byHand = game.turn and game.turn.byHand
  local showing = {
    phase = flow.isLiningUp(game) and game.phase or "resting",
    byHand = byHand,
    shot = shot,
    called = not byHand and shot or nil,
  }
  local scene = stage.scene(game.stage, game.ui, game.match, tables.copy(showing, changes))
  if scene.broom then scene.broom.label = words.length(scene.broom.y, game.settings) end
  skip.addBroom(game, scene)
  if question and game.phase == "deciding" then
    scene.ghosts = question.choices[game.selected].stones
  end
  return scene
end

---@param game Game
---@return Readings
local function readings(game)
  local live, shot = game.stage.slide, intended(game)
  local knobs = live and live.knobs or state.knobs(game.match)
  local ice = ices.build(knobs)
  local read =
    { ice = ice, knobs = knobs, turn = shot and shot.turn, editable = game.phase == "aiming" }
  read.dialect, read.framing = game.settings, game.stage.framing
  read.button = read.editable and "Throw"
    or live and live.byHand and "Sweep"
    or HURRIED[game.phase] and "Faster"
    or nil
  read.sweepLeft, read.sweeping =
    live and live.sweepLeft or knobs.sweepBudget, live and live.shooter and live.shooter.swept
  if game.phase == "aiming" and not game.settings.directWeight then
    read.weight, read.planned = flow.aim(game).charge, flow.aim(game).weight
  elseif live and live.reckoning then
    local run, doubt = ice:runOut(live.reckoning.shot.speed), live.reckoning.run
    read.least = hogline.distanceToBar(ice, math.max(run - doubt, 0))
    read.most = hogline.distanceToBar(ice, run + doubt)
  elseif shot then
    read.weight = hogline.distanceToBar(ice, ice:runOut((live and live.shot or shot).speed))
  end
  return read
end

---@param game Game
---@param said Said
local function drawFoot(game, said)
  local canvas, foot = game.ui.canvas, game.stage.areas.bottom
  local row = rect(foot.x, foot.y + foot.h - (canvas.isTall and 15 or 19), foot.w, 0)
  if foot.h < 100 then return end
  local right = shortcuts.draw(game.ui, said.shortcuts, row, foot.w >= 930)
  if canvas.isTall then
    local text = widgets.plain(said.advice):gsub("  ", " ")
    return widgets.paragraph(canvas, text, rect(row.x, row.y - 45, row.w, 0), 12)
  end
  local style = { size = 14, colour = theme.muted, fit = right - row.x }
  widgets.phrase(canvas, said.advice, row.x, row.y, style)
end

---@alias Said { headline?: Phrase, advice: Phrase, shortcuts: Shortcut[] }

---Everything around the ice, once that has been drawn.
---@param game Game
---@param scene Scene
---@param said Said
function display.surround(game, scene, said)
  local canvas, places = game.ui.canvas, game.stage.areas
  if said.headline then widgets.pill(canvas, said.headline, places.headline) end
  scoreboard.draw(canvas, game.match, game.stage.slide, places.top, game.settings)
  if places.minimap then minimap.draw(canvas, places.minimap, stage.lens(game.stage), scene) end
  if places.times then stopwatch.drawTimes(canvas, game.stage, game.match, places.times) end
  if places.talk and not skip.draw(game, places.talk) then
    talk.draw(canvas, places.talk, game.stage, game.match, game.settings)
  end
  controls.draw(game.ui, readings(game), places.controls)
  drawFoot(game, said)
  figures.drawOnWindow(canvas, scene)
end

return display
