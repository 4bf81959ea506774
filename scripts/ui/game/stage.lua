-- What a game and the practice board have in common: the camera, the ice and the controls.
local camera = require("ui.rink.camera")
local controls = require("ui.game.controls")
local effects = require("ui.rink.effects")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local ices = require("match.ices")
local layout = require("ui.kit.layout")
local minimap = require("ui.rink.minimap")
local rink = require("ui.rink")
local scoreboard = require("ui.game.scoreboard")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local stage = {}

---@param app App
---@return Camera
local function wantedCamera(app)
  local game, ice = app.game, layout.of(app).ice
  local kind = app.screen == "play" and (app.settings.camera or game.match.mode.camera) or "fixed"
  local live, followed = game.slide, nil
  if live then
    followed = live.shooter and live.shooter.x
  elseif kind == "framing" and rink.isLiningUp(game) then
    followed = -game.match.knobs.length
  end
  for _, effect in ipairs(game.effects) do
    if effect.event.reason == "hog" then followed = effect.event.x end
  end
  -- On the practice board a stone may be put anywhere in play, so all of that is in view.
  return camera.wanted(
    kind,
    ice,
    followed,
    app.screen == "practice" and hogline.SHEET.hogLine - 0.3 or nil
  )
end

---@param app App
---@return Camera
function stage.camera(app)
  app.game.camera = app.game.camera or wantedCamera(app)
  return app.game.camera
end

---@param app App
---@param dt number
---@return boolean moving
function stage.update(app, dt)
  local game = app.game
  effects.update(game.effects, dt)
  local hurry = game.slide and game.match.mode.iceSpeed or 1
  return camera.ease(stage.camera(app), wantedCamera(app), dt * hurry) or #game.effects > 0
end

---@param last Aftermath
---@return Phrase
function stage.verdict(last)
  local words = { last.words, bold = true, colour = last.rule and theme.warning or theme.accent }
  return { last.lead, words, last.split and " · " .. last.split or "" }
end

---@param app App
---@return Readings
local function readings(app)
  local game = app.game
  local live, shot = game.slide, rink.intended(game)
  local knobs = (live or game.match).knobs
  local ice = ices.build(knobs)
  local read =
    { ice = ice, knobs = knobs, turn = shot and shot.turn, editable = game.phase == "aiming" }
  read.sweepLeft, read.sweeping =
    live and live.sweepLeft or knobs.sweepBudget, live and live.shooter and live.shooter.swept
  if game.phase == "aiming" and not app.settings.directWeight then
    read.weight, read.planned = flow.aim(game).charge, flow.aim(game).weight
  elseif shot then
    read.weight = hogline.distanceToBar(ice, ice:runOut((live and live.shot or shot).speed))
  end
  return read
end

---@alias Shortcut { key: string, pad?: string, label: string, action: string, always?: boolean }

---@param app App
---@param shortcuts Shortcut[]
---@param row { x: number, y: number, w: number }
---@return number left edge
local function drawShortcuts(app, shortcuts, row)
  local canvas, keyStyle, right, y = app.canvas, { size = 11, bold = true }, row.x + row.w, row.y
  for i = #shortcuts, 1, -1 do
    local shortcut = shortcuts[i]
    local key = shortcut[app.input.device == "pad" and "pad" or "key"]
    if key and (shortcut.always or row.w >= 930) then
      local cap, label = canvas:measure(key, keyStyle) + 12, { size = 12 }
      local width = cap + 6 + canvas:measure(shortcut.label, label)
      local area = { x = right - width - 6, y = y - 13, w = width + 12, h = 26 }
      label.colour = widgets.contains(area, app.input.pointer) and theme.text or theme.muted
      canvas:box({ x = right - width, y = y - 9, w = cap, h = 18 }, 4, theme.raised)
      canvas:text(key, right - width + 6, y, keyStyle)
      canvas:text(shortcut.label, right - width + cap + 6, y, label)
      canvas:hotspot(area, shortcut.action)
      right = right - width - 14
    end
  end
  return right
end

---Everything but the line of advice along the bottom.
---@param app App
---@param headline? Phrase
---@param decorate? fun(lens: Lens) draws more on the ice
function stage.draw(app, headline, decorate)
  local canvas, game, areas, margin = app.canvas, app.game, layout.of(app), layout.MARGIN
  local lens, bottom = camera.lens(stage.camera(app), areas.ice), areas.bottom
  local shown, resting = rink.stones(game)
  local ghost, width = rink.draw(app, lens, shown, resting), bottom.w - 2 * margin
  if decorate then decorate(lens) end
  if headline then widgets.pill(canvas, headline, areas.ice) end
  scoreboard.draw(canvas, game, resting, areas.top)
  local map = { x = margin, y = bottom.y + 16, w = width, h = 24 }
  minimap.draw(canvas, map, lens, (game.slide or game.match).knobs.length, shown, ghost)
  controls.draw(app, readings(app), { x = margin, y = bottom.y + 74, w = width })
end

---@param app App
---@param advice Phrase
---@param shortcuts Shortcut[]
function stage.drawFoot(app, advice, shortcuts)
  local bottom, margin = layout.of(app).bottom, layout.MARGIN
  local y, width = bottom.y + 143, bottom.w - 2 * margin
  local right = drawShortcuts(app, shortcuts, { x = margin, y = y, w = width })
  widgets.phrase(
    app.canvas,
    advice,
    margin,
    y,
    { size = 14, colour = theme.muted, fit = right - margin }
  )
end

return stage
