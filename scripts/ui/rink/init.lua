-- Draws a sheet and whatever is on it, from the bottom up. It knows nothing of games or screens.
local camera = require("ui.rink.camera")
local effects = require("ui.rink.effects")
local figures = require("ui.rink.figures")
local layout = require("ui.kit.layout")
local marks = require("ui.rink.marks")
local paint = require("ui.rink.paint")
local people = require("ui.rink.people")
local sheet = require("ui.rink.sheet")
local shot = require("ui.rink.shot")
local standing = require("ui.rink.behind.people")
local stones = require("ui.rink.stones")
local tables = require("base.tables")
local textures = require("ui.rink.textures")
local theme = require("ui.kit.theme")
local trail = require("ui.rink.trail")

local rink = {}

---@class Broom
---@field y number
---@field team hogline.Team
---@field turn? integer
---@field label? string how far out it is, for when that is out of view
---@field alpha? number

---@class Scene
---@field length number from the release to the tee
---@field stones ShownStone[]
---@field lie? hogline.Points so many of each team's closest stones are ringed
---@field counted? hogline.Stone[] which those are chosen from, if not `stones`
---@field ringed? hogline.Point[]
---@field ghosts? hogline.Stone[] where stones go, or could go
---@field drawings? Drawing[] by overlays
---@field shooter? hogline.Point the stone that is sliding
---@field trail? Trail
---@field broom? Broom
---@field suggested? Broom where a skip would hold it
---@field stop? hogline.Point where that will, for a person who is sweeping it
---@field range? Patch instead of that, for a stone that is only judged
---@field crew? Sweepers
---@field isPair? boolean the team has one sweeper, and nobody to hold the broom
---@field clock? number for their brooms
---@field effects? Effect[]
---@field wish? ShownStone the one that a person is placing
---@field struck? hogline.Point the one that it is to hit
---@field budget? Budget of a person who is sweeping
---@field stick? Stick
---@field targets? Patch[] in one of which a stone must stop
---@field try? Try a shot as a diagram
---@field calls? ShownCall[] several, that are being compared
---@field room? Rect that nothing covers, for their letters
---@field stops? Stop[]

---@param canvas Canvas
---@param lens Lens
---@param scene Scene
local function drawLines(canvas, lens, scene)
  local broom = scene.broom
  local raised = lens.eye and not scene.isPair and lens.eye.raised or 1
  for _, target in ipairs(scene.targets or {}) do
    paint.patch(canvas, lens, target, theme.good, 0.35)
    paint.edge(canvas, lens, target, { width = 5, colour = theme.ice })
    paint.edge(canvas, lens, target, { width = 2.5, colour = theme.goodShot })
  end
  if scene.lie then stones.markCounting(canvas, lens, scene.counted or scene.stones, scene.lie) end
  if scene.try then shot.drawPaths(canvas, lens, scene.try) end
  for _, call in ipairs(scene.calls or {}) do
    shot.drawCall(canvas, lens, call)
    if call.isChosen then
      people.drawBroom(canvas, lens, { y = call.try.shot.broom, team = call.try.team })
    end
  end
  if scene.try and not broom then
    people.drawBroom(canvas, lens, { y = scene.try.shot.broom, team = scene.try.team })
  end
  figures.drawOnIce(canvas, lens, scene, "under")
  if scene.suggested then people.drawBroom(canvas, lens, scene.suggested) end
  if broom and raised > 0.02 then
    people.drawBroom(canvas, lens, tables.copy(broom, { alpha = raised }))
  end
  if scene.trail then trail.draw(canvas, lens, scene.trail) end
  if not broom then return end
  if scene.range then stones.drawRange(canvas, lens, scene.range, theme[broom.team]) end
  if scene.stop then stones.drawGhost(canvas, lens, scene.stop, theme[broom.team]) end
end

---The people go under the stones, which matter more.
---@param canvas Canvas
---@param lens Lens
---@param scene Scene
local function drawBodies(canvas, lens, scene)
  local bodies = {}
  for _, stone in ipairs(scene.stones) do
    if stone.x > lens.left - 0.3 then
      stones.drawShadow(canvas, lens, stone)
      table.insert(bodies, stone)
    end
  end
  if lens.eye then
    standing.draw(canvas, lens, scene)
  elseif scene.crew then
    people.drawSweepers(canvas, lens, scene.crew, scene.clock or 0, scene.isPair)
  end
  if scene.try then shot.drawFinishes(canvas, lens, scene.try, scene.wish) end
  for _, call in ipairs(scene.calls or {}) do
    if call.isChosen then shot.drawFinishes(canvas, lens, call.try) end
  end
  if scene.wish then marks.drawWish(canvas, lens, scene.wish) end
  for _, body in ipairs(stones.farthestFirst(bodies)) do
    stones.drawBody(canvas, lens, body)
  end
end

---@param canvas Canvas
---@param lens Lens
---@param scene Scene
function rink.draw(canvas, lens, scene)
  sheet.draw(canvas, lens, scene.length)
  drawLines(canvas, lens, scene)
  for _, point in ipairs(scene.ringed or {}) do
    stones.markProtected(canvas, lens, point)
  end
  for _, stone in ipairs(scene.ghosts or {}) do
    stones.drawGhost(canvas, lens, stone, theme[stone.team])
  end
  drawBodies(canvas, lens, scene)
  figures.drawOnIce(canvas, lens, scene, "over")
  if scene.struck then marks.drawPointer(canvas, lens, scene.struck) end
  if scene.budget then marks.drawBudget(canvas, lens, scene.shooter, scene.budget, scene.clock) end
  if scene.stick then marks.drawStick(canvas, lens, scene.stick) end
  shot.drawStops(canvas, lens, scene.stops or {})
  shot.drawLetters(canvas, lens, scene.calls or {}, scene.room or lens.area)
  effects.draw(canvas, lens, scene.effects or {})
  canvas:clip()
end

---Fades the foot of a picture into the background.
---@param canvas Canvas
---@param area Rect
function rink.fadeOut(canvas, area)
  local height = math.min(0.3 * area.h, 110)
  local foot = layout.rect(area.x, area.y + area.h - height, area.w, height + 1)
  canvas:image(canvas:cachedImage("fade", textures.fade), foot, theme.background)
end

---The house from above, to go with a view from behind.
---@param canvas Canvas
---@param area Rect
---@param scene Scene
function rink.drawInset(canvas, area, scene)
  canvas:box(layout.grown(area, 3), 5, theme.highlight)
  rink.draw(canvas, camera.inset(area), tables.copy(scene, { crew = false, budget = false }))
end

return rink
