-- What is happening on the ice, beyond what the match says: a stone in motion, the moment after it,
-- and the camera. A game, the practice board and a replay each have one.
local aftermath = require("ui.game.aftermath")
local camera = require("ui.rink.camera")
local effects = require("ui.rink.effects")
local grading = require("match.grading")
local layout = require("ui.kit.layout")
local overlaying = require("ui.game.overlaying")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local slide = require("ui.game.slide")
local sound = require("ui.kit.sound")
local state = require("match.state")
local tables = require("base.tables")

local stage = {}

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

---@alias Told { moment: Moment, marked: Marked, watch?: Stopwatch }

---@param previous? Stage whose camera, handles and last stone stay as they were
---@return Stage
function stage.new(previous)
  local kept = previous or { rotations = {}, times = {}, framing = { area = rect(0, 0, 1, 1) } }
  return tables.copy(kept, { effects = {}, slide = false, aftermath = false })
end

---@param chosen Settings
---@param match Match
---@return View
function stage.view(chosen, match) return chosen.view or match.mode.view or "behind" end

---@param chosen Settings
---@param match Match
function stage.switchView(chosen, match)
  chosen.view = stage.view(chosen, match) == "behind" and "above" or "behind"
end

---@param self Stage
---@return Camera
local function wantedCamera(self)
  local followed = self.slide and self.slide.shooter ---@type hogline.Point?
  for _, effect in ipairs(self.effects) do
    if effect.event.reason == "hog" then followed = effect.event end
  end
  return camera.wanted(self.framing, followed)
end

---@param self Stage
---@param places Areas
---@param framing { view?: View, isTall?: boolean, kind?: "fixed"|"framing", hack?: number, reach?: number }
function stage.frame(self, places, framing)
  local was, area = self.framing, places.ice
  local isNew = area.w ~= was.area.w or area.h ~= was.area.h or framing.view ~= was.view
  self.areas = places
  self.framing = tables.copy(framing, { area = area, covered = places.covered }) --[[@as Framing]]
  if isNew or not self.camera then self.camera = wantedCamera(self) end
end

---@param self Stage
---@return Lens
function stage.lens(self) return camera.lens(self.camera, self.framing) end

---@param self Stage
---@return Lens[] the main view, and then any inset
function stage.lenses(self)
  return { stage.lens(self), self.areas.inset and camera.inset(self.areas.inset) }
end

---@param self Stage
---@param pointer? { x: number, y: number }
---@return Lens? the view of the ice that is under it
function stage.lensAt(self, pointer)
  local found
  for _, lens in ipairs(stage.lenses(self)) do
    found = layout.contains(lens.area, pointer) and lens or found
  end
  return found
end

---@param canvas Canvas
---@param self Stage
---@param scene Scene
function stage.draw(canvas, self, scene)
  rink.draw(canvas, stage.lens(self), scene)
  if self.areas.inset then rink.drawInset(canvas, self.areas.inset, scene) end
end

---@param self Stage
---@param dt number
---@return boolean moving
function stage.update(self, dt)
  effects.update(self.effects, dt)
  local hurry = self.slide and self.slide.iceSpeed or 1
  return camera.ease(self.camera, wantedCamera(self), dt * hurry) or #self.effects > 0
end

---Moves the stone that is sliding.
---@param self Stage
---@param ui Ui
---@param dt number
---@return boolean settled
function stage.advance(self, ui, dt)
  local live = assert(self.slide)
  local before = live.stones
  for _, event in ipairs(slide.update(live, dt)) do
    if effects.add(self.effects, event, before) and event.force then
      sound.clack(ui, event.force)
    end
  end
  ui.rumble = { speed = slide.fastest(live), sweeping = live.shooter and live.shooter.swept }
  return live.sheet:settled()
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
    lie = not (isGliding or live and live.hasHit) and match.verdict and match.verdict.lie or nil,
    counted = match.stones,
    ringed = {},
    ghosts = isGliding and match.stones or question and question.choices[1].stones or nil,
    drawings = overlaying.draw(ui, self, match, showing),
    clock = ui.clock,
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
  end
  if live then addSlide(scene, live) end
  return scene
end

return stage
