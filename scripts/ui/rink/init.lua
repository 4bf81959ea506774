-- Everything that is drawn on the ice, from the bottom up.
local aftermath = require("ui.game.aftermath")
local aiming = require("ui.game.aiming")
local coach = require("ui.rink.coach")
local effects = require("ui.rink.effects")
local flow = require("ui.game.flow")
local people = require("ui.rink.people")
local rules = require("match.state")
local sheet = require("ui.rink.sheet")
local stones = require("ui.rink.stones")
local theme = require("ui.kit.theme")
local thinking = require("ui.screens.play.thinking")

local rink = {}

---Whether a stone is waiting in the hack.
---@param game Game
---@return boolean
function rink.isLiningUp(game)
  return game.match.state == "throwing"
    and (game.phase == "aiming" or game.phase == "thinking" or game.phase == "calling")
end

---The shot being lined up or thrown, as it was meant.
---@param game Game
---@return hogline.Shot?
function rink.intended(game)
  if game.phase == "aiming" then return aiming.shot(game.match, flow.aim(game)) end
  return game.turn and not game.turn.fault and game.turn.called or game.slide and game.slide.shot
end

---@param game Game
---@return ShownStone[] all that are on the sheet, and the one in the hack
---@return hogline.Stone[] those at rest, which may count
function rink.stones(game)
  local shown, resting, match, last = {}, {}, game.match, game.lastShot
  for _, stone in
    ipairs(game.slide and game.slide.stones or last and last.left or match.ticked or match.stones)
  do
    local x, y = stone.x, stone.y
    if last then
      x, y = aftermath.position(last, stone, game.phaseTime)
    end
    local rotation = (game.rotations[stone.id] or 0) + (stone.rotation or 0)
    table.insert(shown, { x = x, y = y, team = stone.team, rotation = rotation })
    if not (stone.moving or rules.inLastStoneDraw(match) or last and last.scattered) then
      table.insert(resting, stone)
    end
  end
  if rink.isLiningUp(game) then
    table.insert(shown, { x = -match.knobs.length, y = 0, team = rules.thrower(match) })
  end
  return shown, resting
end

---@param app App
---@param lens Lens
---@param length number
---@return hogline.Point? ghost
local function drawLines(app, lens, length)
  local canvas, game = app.canvas, app.game
  local live, shot, last = game.slide, rink.intended(game), game.lastShot
  if last then
    coach.drawTrail(canvas, lens, last.trail, last.team, math.max(1 - game.phaseTime, 0))
  end
  -- An opponent's call on the practice board takes the place of the player's lines.
  if not shot or app.screen == "practice" and app.board.advice and not live then return nil end
  if app.settings.coach then coach.drawAimLine(canvas, lens, length, shot.broom) end
  people.drawBroom(canvas, lens, shot.broom, shot.team)
  if live then
    coach.drawTrail(canvas, lens, live.trail, shot.team, 1)
    if not (live.shooter and live.shooter.moving) then return nil end
    if app.settings.coach then
      coach.drawForecast(canvas, lens, live.forecast, shot.team)
    elseif live.byHand then
      stones.drawGhost(canvas, lens, live.forecast.stop)
    end
    return live.forecast.stop
  end
  if app.settings.coach or game.turn and app.settings.thinking then
    return coach.drawPreview(canvas, lens, game.match, shot, game.phase == "aiming")
  end
end

---Rings the guards that this stone must respect or, after a foul, shows where stones go back to.
---@param canvas Canvas
---@param lens Lens
---@param game Game
local function markGuards(canvas, lens, game)
  local match, protected, scattered = game.match, {}, game.lastShot and game.lastShot.scattered
  for _, id in ipairs(rink.isLiningUp(game) and rules.protectedGuards(match) or {}) do
    protected[id] = true
  end
  for _, stone in ipairs(match.stones) do
    if protected[stone.id] then stones.markProtected(canvas, lens, stone) end
    if scattered or match.ticked then stones.drawGhost(canvas, lens, stone, theme[stone.team]) end
  end
end

---@param app App
---@param lens Lens
---@param shown ShownStone[]
---@param resting hogline.Stone[]
---@return hogline.Point? ghost where the stone is expected to stop
function rink.draw(app, lens, shown, resting)
  local canvas, game = app.canvas, app.game
  local length = (game.slide or game.match).knobs.length
  local showsThinking = app.settings.thinking and app.screen == "play"
  sheet.draw(canvas, lens, length)
  if showsThinking then thinking.drawPaths(canvas, lens, game) end
  local ghost = drawLines(app, lens, length)
  markGuards(canvas, lens, game)
  -- Sweepers go under the stones, which matter more.
  if game.slide then people.drawSweepers(canvas, lens, game.slide.crew, app.clock) end
  stones.draw(canvas, lens, shown)
  stones.markCounting(canvas, lens, resting)
  effects.draw(canvas, lens, game.effects)
  if showsThinking then thinking.drawNotes(canvas, game, lens.area) end
  canvas:clip()
  return ghost
end

return rink
