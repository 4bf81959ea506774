-- What every screen on which a person throws shows of a game: the ice, and the deck or the lane.
local aiming = require("ui.game.call.aiming")
local areas = require("ui.game.areas")
local deck = require("ui.game.hud.deck")
local delivery = require("ui.game.hud.delivery")
local fault = require("ui.game.hud.fault")
local figures = require("ui.rink.figures")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local ices = require("match.ices")
local measuring = require("ui.game.measuring")
local players = require("players")
local rect = require("ui.kit.layout").rect
local shouts = require("ui.game.hud.shouts")
local skip = require("ui.game.call.skip")
local stage = require("ui.game.stage")
local state = require("match.state")
local stopwatch = require("ui.game.stopwatch")
local tables = require("base.tables")
local ways = require("ui.game.ways")
local weightbar = require("ui.game.hud.weightbar")
local wishes = require("ui.game.call.wishes")
local words = require("text.words")

local display = {}

-- With a panel open on a phone, there is room for the house and the tight guards.
local CRAMPED_REACH = -3.4

---@param game Game
---@return Aim? that is being lined up
local function aimOf(game) return game.phase == "aiming" and flow.aim(game) or nil end

---@param game Game
---@return boolean whether the person is sweeping, with the whole screen to do it in
local function isSweeping(game)
  local live = game.stage.slide
  return live ~= nil and live.byHand and stage.view(game, game.match) == "behind"
end

---@param game Game
---@return boolean
local function hasBar(game)
  if not players.hasLocal(game.match) then return false end
  return ways.calling(game) == "broom" or ways.isTimed(game) or (aimOf(game) or {}).charge ~= nil
end

---@param game Game
---@param wanted { hasPanel?: boolean, kind?: "fixed"|"framing", reach?: number, card?: Said }
function display.frame(game, wanted)
  local canvas = game.ui.canvas
  local match = game.match
  local view = stage.view(game, match)
  local places = areas.of(canvas, {
    view = view,
    hasPanel = wanted.hasPanel,
    hasBar = not wanted.card and hasBar(game),
    deck = deck.height(canvas, wanted.card),
  })
  local framing = { view = view, kind = wanted.kind, reach = wanted.reach, isCalm = game.ui.isCalm }
  if places.isCramped then framing.reach = CRAMPED_REACH end
  framing.hack = flow.isLiningUp(game) and -state.knobs(match).length or nil
  framing.within = game.phase == "measuring" and hogline.distanceFromTee(game.rivals[2]) or nil
  framing.stones = tables.copy(match.lying or match.stones)
  local aim = aimOf(game)
  if aim then
    -- The ice must hold still under a finger.
    local isHeld = game.ui.input.device == "mouse" and (aim.isOwn or game.isBoard)
    if not isHeld then aim.framed = aim.wish end
    table.insert(framing.stones, aim.framed)
  end
  if not isSweeping(game) then framing.open = places.ice end
  if isSweeping(game) and places.open.h < places.ice.h then
    framing.room = tables.copy(places.ice, { h = places.open.h })
  end
  stage.frame(game.stage, places, framing)
end

---@param game Game
---@return hogline.Shot? the one being lined up or thrown, as it was meant
local function intended(game)
  local aim = aimOf(game)
  if aim then return aiming.shot(game.match, aim, aim.charge) end
  if game.phase == "waiting" then return game.following.aim end
  return game.turn and not game.turn.fault and game.turn.called or nil
end

---@param match Match
---@param scene Scene
---@param wish Wish
---@param try Try
local function addWish(match, scene, wish, try)
  scene.wish = { x = wish.x, y = wish.y, team = state.thrower(match) }
  scene.struck = wish.target and tables.find(match.stones, "id", wish.target)
  scene.try = try
end

---@param game Game
---@param scene Scene
local function addCall(game, scene)
  local aim = flow.aim(game)
  if ways.calling(game) == "stone" then
    addWish(game.match, scene, aiming.wish(game.match, aim), aiming.preview(game.match, aim).try)
  elseif skip.called(game) and not skip.isFollowed(game) then
    scene.suggested = { y = skip.called(game).shot.broom, team = scene.broom.team, alpha = 0.4 }
  end
end

---@param game Game
---@param changes? table to what is shown, as for `tables.copy`
---@return Scene
function display.scene(game, changes)
  local question = state.question(game.match)
  local shot = intended(game)
  local friendsTry = game.phase == "waiting" and shot and aiming.tried(game.match, shot) or nil
  local byHand = game.turn and game.turn.byHand
  local showing = tables.copy({
    phase = flow.isLiningUp(game) and (game.phase == "waiting" and "calling" or game.phase)
      or "resting",
    byHand = byHand,
    shot = shot,
    called = not byHand and shot or nil,
    hasPath = friendsTry ~= nil or game.phase == "aiming" and ways.calling(game) == "stone" or nil,
  }, changes)
  local scene = stage.scene(game.stage, game.ui, game.match, showing)
  if scene.broom then scene.broom.label = words.length(scene.broom.y, game.settings) end
  if game.phase == "aiming" and showing.shot then addCall(game, scene) end
  if friendsTry then addWish(game.match, scene, wishes.of(game.match, friendsTry), friendsTry) end
  if question and game.phase == "deciding" then
    scene.ghosts = question.choices[game.selected].stones
  end
  if game.rivals then scene.lie = nil end
  if game.phase == "measuring" then scene.stick = measuring.stick(game.rivals, game.phaseTime) end
  return scene
end

---@param game Game
---@return Readings
local function readings(game)
  local live = game.stage.slide
  local shot = intended(game)
  local aim = aimOf(game)
  local ice = ices.build(live and live.knobs or state.knobs(game.match))
  local read = { ice = ice, dialect = game.settings }
  if aim then
    read.planned = aim.weight
    read.weight = aim.charge
    read.editable = ways.calling(game) == "broom"
  elseif live and live.reckoning then
    local run = ice:runOut(live.reckoning.shot.speed)
    read.least = hogline.distanceToBar(ice, math.max(run - live.reckoning.run, 0))
    read.most = hogline.distanceToBar(ice, run + live.reckoning.run)
  elseif shot then
    read.weight = hogline.distanceToBar(ice, ice:runOut((live and live.shot or shot).speed))
  end
  return read
end

---@param game Game
local function drawBar(game)
  local places = game.stage.areas
  local bar = places.bar
  if not bar then return end
  -- It takes the button's place, which leaves room for how the last stone went.
  if places.isStacked and game.phase ~= "aiming" then
    bar = rect(bar.x, places.whole.h - bar.h - 6, bar.w, bar.h)
  end
  weightbar.draw(game.ui.canvas, readings(game), bar, not places.isStacked)
end

---@param game Game
---@param scene Scene
---@return boolean isWhole the lane has the screen, and nothing more is to be drawn
function display.drawIce(game, scene)
  local aim = aimOf(game)
  if aim and aim.lane then
    delivery.draw(game, aim, scene)
    return true
  end
  stage.draw(game.ui.canvas, game.stage, scene)
  if aim and not ways.hovers(game) then game.ui.canvas:hotspot(game.stage.areas.ice, "ice") end
  return false
end

---Everything around the ice but the bar at the top.
---@param game Game
---@param scene Scene
---@param said Said
function display.surround(game, scene, said)
  local canvas = game.ui.canvas
  local places = game.stage.areas
  if isSweeping(game) then
    shouts.draw(game)
  else
    deck.draw(game, said)
    drawBar(game)
  end
  shouts.drawHand(game)
  if places.inset and game.match.mode.hogToHog then
    stopwatch.drawTimes(canvas, game.stage, game.match, rect(32, places.inset.y + 12, 170, 74))
  end
  figures.drawOnWindow(canvas, scene)
  if game.fault then fault.draw(game) end
end

return display
