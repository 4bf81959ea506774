-- What is happening on the ice, beyond what the match says: a stone in motion, the moment after it,
-- and the camera. A game, the practice board and a replay each have one.
local aftermath = require("ui.game.aftermath")
local areas = require("ui.game.areas")
local camera = require("ui.rink.camera")
local effects = require("ui.rink.effects")
local grading = require("match.grading")
local minimap = require("ui.rink.minimap")
local overlaying = require("ui.game.overlaying")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local state = require("match.state")
local tables = require("base.tables")

local stage = {}

-- A hit at this closing speed shakes the picture by so many layout units, for so many seconds.
local HARDEST, SHAKE, SHAKE_SECONDS = 2.2, 6, 0.3
-- While the jolt is over this, the stones stand still, so that the eye can catch the hit.
local STUNNED = 0.82
-- The camera leans in by this much on a stone that needs sweeping.
local LEAN = 0.05
-- Metres. Down a longer sheet, the house is too far off to judge a stone by.
local LONG_SHEET = 20
-- On a smaller screen the stones are specks from above, so only the player can choose that view.
local LEAST_FOR_ABOVE = 480

---@class Stage
---@field slide? Slide
---@field aftermath? Aftermath
---@field told? Told until the next stone is thrown
---@field times table<hogline.Team, number> on the stopwatch, for each team's last stone
---@field rotations table<integer, number> the handles of stones at rest, by id
---@field effects Effect[]
---@field areas Areas
---@field framing Framing
---@field camera? Camera
---@field isWaiting? boolean at the house, for a stone that it does not follow
---@field jolt number from 0 to 1, since a hit

---@alias Told { moment: Moment, marked: Marked, watch?: Stopwatch }

---@param previous? Stage whose camera, handles and last stone stay as they were
---@return Stage
function stage.new(previous)
  local kept = previous or { rotations = {}, times = {}, framing = { room = rect(0, 0, 1, 1) } }
  return tables.copy(kept, { effects = {}, jolt = 0, slide = false, aftermath = false })
end

---@param screen { ui: Ui, settings: Settings }
---@param match Match
---@return View
function stage.view(screen, match)
  local canvas = screen.ui.canvas
  local hasRoomAbove = math.min(canvas.w, canvas.h) >= LEAST_FOR_ABOVE
  return screen.settings.view or hasRoomAbove and match.mode.view or "behind"
end

---@param screen { ui: Ui, settings: Settings }
---@param match Match
function stage.switchView(screen, match)
  screen.settings.view = stage.view(screen, match) == "behind" and "above" or "behind"
end

---@param self Stage
---@return Camera
local function wantedCamera(self)
  local live = self.slide
  local isBehind = self.framing.view == "behind"
  local followed = live and live.shooter ---@type hogline.Point?
  for _, effect in ipairs(self.effects) do
    if effect.event.reason == "hog" then followed = effect.event end
  end
  if isBehind and self.isWaiting then followed = nil end
  local wanted = camera.wanted(self.framing, followed)
  if isBehind and live and live.byHand and not self.framing.isCalm then
    wanted.scale = wanted.scale * (1 + LEAN * live.crew.readiness * (1 - wanted.raised))
  end
  return wanted
end

---@param self Stage
---@param places Areas
---@param framing Framing|table all but its areas
function stage.frame(self, places, framing)
  local was = self.framing
  local isResized = not self.areas
    or places.whole.w ~= self.areas.whole.w
    or places.whole.h ~= self.areas.whole.h
  self.areas = places
  self.framing = framing
  framing.area = places.whole
  framing.room = framing.room or places.ice
  framing.open = framing.open or places.open
  framing.isTall = areas.isUpright(places)
  if isResized or framing.view ~= was.view then self.camera = wantedCamera(self) end
end

---@param self Stage
---@return Lens
function stage.lens(self)
  local lens = camera.lens(self.camera, self.framing)
  if lens.eye and self.jolt > 0 then
    local size = SHAKE * self.jolt * self.jolt
    lens.eye.middle = lens.eye.middle + size * math.sin(31 * self.jolt)
    lens.eye.horizon = lens.eye.horizon + size * math.cos(23 * self.jolt)
  end
  return lens
end

---@param canvas Canvas
---@param self Stage
---@param scene Scene
function stage.draw(canvas, self, scene)
  local lens = stage.lens(self)
  local places = self.areas
  rink.draw(canvas, lens, scene)
  if places.minimap then minimap.draw(canvas, places.minimap, lens, scene) end
  local isFarOff = lens.eye and lens.eye.raised < 0.5 and scene.length > LONG_SHEET
  if places.inset and isFarOff then rink.drawInset(canvas, places.inset, scene) end
end

---@param self Stage
---@param dt number
---@return boolean moving
function stage.update(self, dt)
  effects.update(self.effects, dt)
  self.jolt = math.max(self.jolt - dt / SHAKE_SECONDS, 0)
  local hurry = self.slide and self.slide.iceSpeed or 1
  local seconds = self.framing.isCalm and not self.slide and math.huge or dt * hurry
  return camera.ease(self.camera, wantedCamera(self), seconds) or #self.effects > 0
end

---From behind, the camera cuts to the stone, unless it is to wait for it.
---@param self Stage
---@param live Slide
---@param isWaiting? boolean
function stage.release(self, live, isWaiting)
  self.slide = live
  self.isWaiting = isWaiting
  if self.framing.view == "behind" and not isWaiting then self.camera = wantedCamera(self) end
end

---Moves the stone that is sliding.
---@param self Stage
---@param ui Ui
---@param dt number
---@return boolean settled
function stage.advance(self, ui, dt)
  local live = assert(self.slide)
  local before = live.stones
  local wasNeeded = live.shout.isNeeded
  for _, event in ipairs(slide.update(live, self.jolt > STUNNED and 0 or dt)) do
    if effects.add(self.effects, event, before) and event.force then
      sound.clack(ui, event.force)
      if not ui.isCalm then self.jolt = math.max(self.jolt, math.min(event.force / HARDEST, 1)) end
    end
  end
  if live.byHand and live.shout.isNeeded and not wasNeeded then sound.urge(ui) end
  ui.sounds.speed = slide.fastest(live)
  ui.sounds.isSweeping = live.shooter and live.shooter.swept
  return live.sheet:settled()
end

---Brings it to rest at once.
---@param self Stage
function stage.skip(self)
  local live = assert(self.slide)
  while not live.sheet:settled() do
    slide.update(live, 0.5)
  end
end

---@param self Stage
---@param moment Moment of a throw
---@param report hogline.Report
function stage.tell(self, moment, report)
  local marked, watch = grading.mark(moment, report), self.slide and self.slide.watch
  watch = watch and watch.isStopped and watch or nil
  self.told = marked and { moment = moment, marked = marked, watch = watch }
  self.times[moment.play.team] = watch and watch.seconds
end

---Begins the moment after a play, with each handle pointing where the shot left it.
---@param self Stage
---@param moment Moment
---@param dialect Dialect
function stage.settle(self, moment, dialect)
  if self.slide then
    stage.tell(self, moment, slide.report(self.slide))
    local rotations = {}
    for _, stone in ipairs(self.slide.stones) do
      rotations[stone.id] = (self.rotations[stone.id] or 0) + stone.rotation
    end
    self.rotations = rotations
  end
  self.aftermath, self.slide = aftermath.of(moment, self.slide, dialect), nil
end

---@param self Stage
---@param match Match
---@return ShownStone[]
local function shownStones(self, match)
  local shown, last = {}, self.aftermath
  for i, stone in
    ipairs(self.slide and self.slide.stones or last and last.left or match.lying or match.stones)
  do
    local point, rotation = last and aftermath.position(last, stone) or stone, stone.rotation or 0
    shown[i] = {
      x = point.x,
      y = point.y,
      team = stone.team,
      rotation = (self.rotations[stone.id] or 0) + rotation,
    }
  end
  if self.framing.hack then
    table.insert(shown, { x = self.framing.hack, y = 0, team = state.thrower(match) })
  end
  return shown
end

---@param scene Scene
---@param live Slide
local function addSlide(scene, live)
  scene.crew = live.crew
  scene.shooter = live.shooter
  scene.trail = { points = live.trail, team = live.shot.team, alpha = 1 }
  if not live.byHand then return end
  scene.range = live.range
  if live.shout.says ~= "" and live.sweepLeft > 0 then
    scene.budget =
      { left = live.sweepLeft / live.knobs.sweepBudget, isNeeded = live.shout.isNeeded }
  end
  if live.shooter and live.shooter.moving and not live.reckoning then
    scene.stop = live.forecast.stop
  end
end

---@param self Stage
---@param ui Ui
---@param match Match
---@param showing overlay.Showing
---@return Scene
function stage.scene(self, ui, match, showing)
  local live = self.slide
  local last = self.aftermath
  local question = state.question(match)
  local isGliding = last and last.scattered
  local scene = {
    length = (live and live.knobs or state.knobs(match)).length,
    stones = shownStones(self, match),
    lie = not (isGliding or live and live.hitAt) and match.verdict and match.verdict.lie or nil,
    counted = match.stones,
    ringed = {},
    ghosts = isGliding and match.stones or question and question.choices[1].stones or nil,
    drawings = overlaying.draw(ui, self, match, showing),
    clock = ui.isCalm and 0.03 or ui.clock,
    effects = self.effects,
  }
  for i, id in ipairs(match.options.protect or {}) do
    scene.ringed[i] = self.framing.hack and tables.find(match.stones, "id", id) or nil
  end
  if last and last.trail then
    scene.trail = { points = last.trail, team = last.team, alpha = math.max(1 - last.age, 0) }
  end
  local meant = live and live.called or showing.shot
  if meant then
    scene.broom = { y = meant.broom, team = state.thrower(match), turn = meant.turn }
    scene.isPair = match.mode.noBroom
  end
  if live then addSlide(scene, live) end
  return scene
end

return stage
