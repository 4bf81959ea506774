-- Draws a sheet and whatever is on it, from the bottom up. It knows nothing of games or screens.
local coach = require("ui.rink.coach")
local effects = require("ui.rink.effects")
local people = require("ui.rink.people")
local sheet = require("ui.rink.sheet")
local shot = require("ui.rink.shot")
local stones = require("ui.rink.stones")
local theme = require("ui.kit.theme")

local rink = {}

---@class Scene
---@field length number from the release to the tee
---@field stones ShownStone[]
---@field lie? hogline.Points so many of each team's closest stones are numbered
---@field counted? hogline.Stone[] which those are chosen from, if not `stones`
---@field ringed? hogline.Point[]
---@field ghosts? hogline.Stone[] where stones go, or could go
---@field candidates? Candidate[]
---@field trail? Trail
---@field broom? { y: number, team: hogline.Team, hasLine: boolean }
---@field forecast? { unswept: hogline.Report, swept?: hogline.Report, team: hogline.Team }
---@field stop? hogline.Point where the stone is expected to, marked even with no forecast
---@field range? ShownRange instead of those two, for a stone that is only judged
---@field crew? Sweepers
---@field clock? number for their brooms
---@field effects? Effect[]
---@field try? Try a shot as a diagram
---@field tries? Try[]

---@param canvas Canvas
---@param lens Lens
---@param scene Scene
local function drawLines(canvas, lens, scene)
  local broom = scene.broom
  if scene.candidates then
    coach.drawCandidates(canvas, lens, scene.candidates, scene.crew and 0.4 or 1)
  end
  if broom and broom.hasLine then coach.drawAimLine(canvas, lens, scene.length, broom.y) end
  if broom then people.drawBroom(canvas, lens, broom.y, broom.team) end
  if scene.trail then coach.drawTrail(canvas, lens, scene.trail) end
  if scene.range then coach.drawRange(canvas, lens, scene.range) end
  if scene.forecast then
    coach.drawForecast(canvas, lens, scene.forecast)
  elseif scene.stop then
    stones.drawGhost(canvas, lens, scene.stop)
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
  -- Sweepers go under the stones, which matter more.
  if scene.crew then people.drawSweepers(canvas, lens, scene.crew, scene.clock or 0) end
  stones.draw(canvas, lens, scene.stones)
  if scene.try then shot.draw(canvas, lens, scene.try) end
  if scene.lie then stones.markCounting(canvas, lens, scene.counted or scene.stones, scene.lie) end
  shot.drawTries(canvas, lens, scene.tries or {})
  effects.draw(canvas, lens, scene.effects or {})
  canvas:clip()
end

return rink
