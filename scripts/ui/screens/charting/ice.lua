-- The ice on which a game is charted. A tap anywhere puts the thrown stone down, and a drag moves another.
local SHEET = require("hogline").SHEET
local carrying = require("ui.game.arrange.carrying")
local change = require("ui.screens.replay.change")
local draft = require("ui.screens.charting.draft")
local dragging = require("ui.game.arrange.dragging")
local numbers = require("base.numbers")
local placing = require("analysis.placing")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local session = require("ui.screens.charting.session")
local sound = require("ui.kit.sound")
local state = require("match.state")
local stones = require("ui.rink.stones")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local ice = {}

-- Layout units that a finger may wander in a tap.
local WANDER = 6

---@param list hogline.Stone[]
---@param team hogline.Team
---@return integer
local function countOf(list, team)
  local count = 0
  for _, stone in ipairs(list) do
    if stone.team == team then count = count + 1 end
  end
  return count
end

---A chart from elsewhere may have stones to spare, and must still leave room for the next.
---@param self Charting
---@param toCome integer stones, after the one that would be put down
---@return boolean
local function isFull(self, toCome)
  return #draft.stones(self.chart) + math.min(toCome, 1) >= SHEET.maxStones
end

---@param self Charting
---@param team hogline.Team
---@return boolean whether it has played more stones than are on the ice
local function hasRoom(self, team)
  local match = self.match
  local placed = countOf(draft.current(self.chart).start or {}, team)
  local thrown = match.stonesPerTeam - state.stonesLeft(match, team)
  if match.state == "over" or isFull(self, 1) then return false end
  return countOf(draft.stones(self.chart), team) < placed + thrown
end

---@param self Charting
---@param lens Lens
---@return Arranging
function ice.surface(self, lens)
  local function arrange(list, gesture)
    session.change(self, draft.arrange(self.chart, list), gesture)
  end
  return {
    screen = self,
    lens = lens,
    stones = function() return draft.stones(self.chart) end,
    hasRoom = function(team) return hasRoom(self, team) end,
    arrange = arrange,
    undo = function() session.undo(self) end,
  }
end

---Puts the next stone down, and leaves it in the hand.
---@param self Charting
---@param surface Arranging
---@param point hogline.Point
local function throw(self, surface, point)
  local toCome = 2 * self.match.stonesPerTeam - self.match.shotNumber
  if session.phase(self) ~= "throwing" or isFull(self, toCome) then return end
  if not placing.isNearPlay(point) then return end
  dragging.takeNew(surface, state.thrower(self.match))
  session.change(self, draft.throw(self.chart, surface.stones()), self.drag)
  dragging.put(surface, self.drag, point)
  local stone = assert(tables.find(surface.stones(), "id", self.drag.id))
  self.aimed = { stone = stone, point = point, number = self.match.shotNumber }
  sound.tick(self.ui)
end

---For the keys or a pad.
---@param self Charting
---@param surface Arranging
function ice.carryNext(self, surface)
  throw(self, surface, dragging.ENTRY)
  if self.drag then carrying.begin(surface) end
end

---@param self Charting
---@param surface Arranging
local function press(self, surface)
  local reach = math.max(widgets.TARGET / 2 / surface.lens.scale, SHEET.stoneRadius)
  local stone = dragging.nearest(surface, reach)
  if not stone then return throw(self, surface, dragging.pointedAt(surface)) end
  dragging.pickUp(surface, stone)
  self.tapped = self.ui.input.pointer
end

---A shooter often stops where the stone that it hit had been, and can go there only once that has been moved.
---@param self Charting
---@param surface Arranging
local function closeUp(self, surface)
  local aimed = self.aimed
  if not aimed or aimed.number ~= self.match.shotNumber then return end
  if not tables.includes(surface.stones(), aimed.stone) then return end
  -- It undoes with the drag that made room for it.
  self.gesture = { id = aimed.stone.id, team = aimed.stone.team }
  dragging.put(surface, self.gesture, aimed.point)
  aimed.stone = assert(tables.find(surface.stones(), "id", aimed.stone.id))
end

---@param self Charting
---@param surface Arranging
local function release(self, surface)
  if self.tapped then
    self.drag = nil
    self.tapped = nil
    throw(self, surface, dragging.pointedAt(surface))
  end
  if not self.drag then return end
  dragging.drop(surface)
  closeUp(self, surface)
end

---@param self Charting
---@param surface Arranging
---@param action Action of the mouse, or a finger
---@return boolean isTaken
function ice.handle(self, surface, action)
  if self.drag then
    if action.down == false then release(self, surface) end
    if action.name ~= "point" then return true end
    local isTap = self.tapped and numbers.distance(self.tapped, self.ui.input.pointer) <= WANDER
    if isTap then return true end
    self.tapped = nil
    dragging.move(surface)
  elseif action.down and action.name == "spare" then
    dragging.takeNew(surface, action.value)
  elseif action.down and (action.name == "ice" or action.name == "stone") then
    if session.phase(self) ~= "over" then press(self, surface) end
  else
    return false
  end
  return true
end

---Those that have been played and are not on the ice. One that was not seen to be thrown comes from here.
---@param self Charting
---@param area Rect
local function drawSpares(self, area)
  local canvas = self.ui.canvas
  for i, team in ipairs(state.TEAMS) do
    local place = rect(area.x, area.y + (i - 1) * (area.h - area.w), area.w, area.w)
    if hasRoom(self, team) then
      local lens = { area = place, left = -0.26, right = 0.26, scale = place.w / 0.52 }
      canvas:box(place, 12, theme.raised)
      stones.drawBody(canvas, lens, { x = -0.03, y = -0.03, team = team })
      widgets.label(canvas, "+", place.x + place.w - 9, place.y + 9, 15)
      canvas:hotspot(place, "spare", team)
    end
  end
end

---@param self Charting
---@param where ChartPlaces
function ice.draw(self, where)
  local canvas = self.ui.canvas
  local surface = ice.surface(self, where.lens)
  local thrown = draft.current(self.chart).stones
  local latest = draft.latest(self.chart)
  local scene = { length = self.match.knobs.length, stones = surface.stones() }
  if latest and latest.after then
    change.addTo(scene, draft.stones(self.chart, #thrown - 1), latest.after, math.huge)
  end
  if session.phase(self) == "scoring" then scene.lie = session.count(self) end
  rink.draw(canvas, where.lens, scene)
  if latest and not latest.after then canvas:rect(where.lens.area, theme.background, 0.35) end
  canvas:hotspot(where.ice, "ice")
  -- A finger is drawn to a hotspot that it nearly touches, which would shift the stone that it puts down.
  if self.ui.input.device ~= "mouse" and session.phase(self) ~= "over" then
    canvas:clip(where.ice)
    dragging.addHotspots(surface)
    canvas:clip()
  end
  drawSpares(self, where.spares)
end

return ice
