-- One end, for a program that brings its own drawing and input.
local check = require("hogline.check")
local core = require("hogline.core")
local engine = require("hogline.engine")
local weights = require("hogline.weights")

---@class hogline.End
---@field phase "aim"|"sliding"|"scored"
---@field team hogline.Team who throws this stone
---@field shotNumber integer from 1
---@field stones hogline.SlidingStone[]
---@field live hogline.SlidingStone? the thrown stone, while the shot runs and it is in play
---@field sweepLeft number
---@field broom number
---@field weight number 0 to 1 along the weight bar
---@field turn integer
---@field lastShot hogline.Shot? once it has settled, with its sweep times
---@field result { team: hogline.Team?, points: integer }? once scored
---@field events hogline.Event[] those not yet drained
---@field private ice hogline.Ice
---@field private sheet hogline.Sheet
---@field private shots integer how many the end has
local End = {}
End.__index = End

local OTHER = { red = "yellow", yellow = "red" }

---@param options? { ice?: hogline.Ice, hammer?: hogline.Team, stonesPerTeam?: integer, stones?: hogline.Stone[], hog?: hogline.HogRule }
---@return hogline.End
function End.create(options)
  check.call(core.checkOptions, options, { "ice", "hammer", "stonesPerTeam", "stones", "hog" })
  options = options or {}
  local sheet = check.call(
    engine.createSheet,
    { ice = options.ice, stones = options.stones, hog = options.hog }
  )
  local ice, hammer, each =
    options.ice or engine.ice(), options.hammer or "yellow", options.stonesPerTeam or 4
  check.choice(hammer, "options.hammer", { "red", "yellow" })
  check.number(each, "options.stonesPerTeam", 1, (engine.SHEET.maxStones - #sheet:stones()) // 2)
  check.choice(each, "options.stonesPerTeam", { math.floor(each), math.ceil(each) })
  return setmetatable({
    phase = "aim",
    team = OTHER[hammer],
    shotNumber = 1,
    stones = sheet:stones(),
    sweepLeft = ice.sweepBudget,
    broom = 0,
    weight = weights.distanceToBar(ice, ice.length),
    turn = 1,
    events = {},
    ice = ice,
    sheet = sheet,
    shots = 2 * each,
  }, End)
end

---@param y number metres left of the centre line, on the tee line
function End:setBroom(y)
  check.self(self, End)
  check.number(y, "broom", -engine.SHEET.widestBroom, engine.SHEET.widestBroom)
  self.broom = y
end

---@param weight number 0 to 1 along the weight bar
function End:setWeight(weight)
  check.self(self, End)
  check.number(weight, "weight", 0, 1)
  self.weight = weight
end

---@param turn integer 1 curls left, -1 right, and 0 runs straight
function End:setTurn(turn)
  check.self(self, End)
  check.choice(turn, "turn", { 1, -1, 0 })
  self.turn = turn
end

---Sweeps the thrown stone, until it is called off or the stone stops.
---@param sweeping boolean
function End:setSweeping(sweeping)
  check.self(self, End)
  check.choice(sweeping, "sweeping", { true, false })
  self.sheet:setSweeping(sweeping)
end

---@private
function End:look()
  self.stones, self.live = self.sheet:stones(), self.sheet:shooter()
  self.sweepLeft = self.live and self.live.sweepLeft or self.sweepLeft
end

function End:deliver()
  check.self(self, End)
  if self.phase ~= "aim" then
    error(('deliver needs the phase "aim", but it is "%s"'):format(self.phase), 2)
  end
  local speed = self.ice:weightFor(weights.barToDistance(self.ice, self.weight))
  local shot = { team = self.team, speed = speed, broom = self.broom, turn = self.turn }
  self.sheet:deliver(shot)
  self.phase, self.lastShot = "sliding", shot
  self:look()
end

---@private
function End:finishShot()
  self.live, self.sweepLeft = nil, self.ice.sweepBudget
  self.lastShot.sweep = select(2, self.sheet:forecast()).sweep
  if self.shotNumber < self.shots then
    self.phase, self.team, self.shotNumber = "aim", OTHER[self.team], self.shotNumber + 1
  else
    local team, points = engine.scoreEnd(self.stones)
    self.phase, self.result = "scored", { team = team, points = points }
  end
end

---@param dt number seconds of ice time
function End:update(dt)
  check.self(self, End)
  check.number(dt, "dt", 0, math.huge)
  if self.phase ~= "sliding" then return end
  local events = self.sheet:step(dt)
  table.move(events, 1, #events, #self.events + 1, self.events)
  self:look()
  if self.sheet:settled() then self:finishShot() end
end

---The hits and removals since the last call.
---@return hogline.Event[]
function End:drainEvents()
  check.self(self, End)
  local events = self.events
  self.events = {}
  return events
end

return End
