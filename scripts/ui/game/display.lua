-- What the play screen and the practice board both show of a game: the ice, the score and the controls.
local aiming = require("ui.game.aiming")
local controls = require("ui.game.controls")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local ices = require("match.ices")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local minimap = require("ui.rink.minimap")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.scoreboard")
local stage = require("ui.game.stage")
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local display = {}

---@alias Shortcut { key: string, pad?: string, label: string, action: string, always?: boolean }

---@param game Game
---@param hasPanel boolean
---@param kind "fixed"|"framing"
---@param reach? number
function display.frame(game, hasPanel, kind, reach)
  local hack = flow.isLiningUp(game) and -state.knobs(game.match).length or nil
  stage.frame(
    game.stage,
    { area = layout.of(game.ui.canvas, hasPanel).ice, kind = kind, hack = hack, reach = reach }
  )
end

---@param game Game
---@return hogline.Shot? the one being lined up or thrown, as it was meant
local function intended(game)
  if game.phase == "aiming" then return aiming.shot(game.match, flow.aim(game)) end
  return game.turn and not game.turn.fault and game.turn.called
    or game.stage.slide and game.stage.slide.shot
end

---@param game Game
---@param hidesLines? boolean
---@return Scene
function display.scene(game, hidesLines)
  local chosen, question = game.settings, state.question(game.match)
  local isShown = chosen.coach or chosen.thinking and game.phase ~= "aiming"
  local lines = { shot = not hidesLines and intended(game) or nil, coach = chosen.coach }
  lines.preview = isShown and (game.phase == "aiming" and "both" or "unswept") or nil
  local scene = stage.scene(game.stage, game.match, lines, game.ui.clock)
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

---@param ui Ui
---@param shortcuts Shortcut[]
---@param row Rect
---@return number left edge
local function drawShortcuts(ui, shortcuts, row)
  local canvas, keyStyle, right, y = ui.canvas, { size = 11, bold = true }, row.x + row.w, row.y
  for i = #shortcuts, 1, -1 do
    local shortcut = shortcuts[i]
    local key = input.label(ui.input, shortcut)
    if key and (shortcut.always or row.w >= 930) then
      local cap, label = canvas:measure(key, keyStyle) + 12, { size = 12 }
      local width = cap + 6 + canvas:measure(shortcut.label, label)
      local area = rect(right - width - 6, y - 13, width + 12, 26)
      label.colour = layout.contains(area, ui.input.pointer) and theme.text or theme.muted
      canvas:box(rect(right - width, y - 9, cap, 18), 4, theme.raised)
      canvas:text(key, right - width + 6, y, keyStyle)
      canvas:text(shortcut.label, right - width + cap + 6, y, label)
      canvas:hotspot(area, shortcut.action)
      right = right - width - 14
    end
  end
  return right
end

---Everything around the ice, once that has been drawn.
---@param game Game
---@param scene Scene
---@param words { headline?: Phrase, advice: Phrase, shortcuts: Shortcut[] }
function display.surround(game, scene, words)
  local canvas, ice, margin = game.ui.canvas, game.stage.framing.area, layout.MARGIN
  local function row(down, height)
    return rect(margin, ice.y + ice.h + down, ice.w - 2 * margin, height)
  end
  if words.headline then widgets.pill(canvas, words.headline, ice) end
  scoreboard.draw(canvas, game.match, game.stage.slide, ice.w)
  minimap.draw(canvas, row(16, 24), stage.lens(game.stage), scene)
  controls.draw(canvas, readings(game), row(74, 0))
  local right = drawShortcuts(game.ui, words.shortcuts, row(143, 0))
  widgets.phrase(
    canvas,
    words.advice,
    margin,
    row(143, 0).y,
    { size = 14, colour = theme.muted, fit = right - margin }
  )
end

return display
