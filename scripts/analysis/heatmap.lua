-- Every weight and line for one turn, and what each would leave the thrower lying.
local deeds = require("curling.deeds")
local hogline = require("hogline")
local state = require("match.state")

local SHEET = hogline.SHEET

local heatmap = {}

heatmap.COLUMNS, heatmap.ROWS = 135, 160
-- A little weight matters far more to a draw than to a hit, so draws get this much of the width.
local DRAW_SHARE, DRAWS_END = 0.62, 2.6

---Weight runs left to right, and the broom from the thrower's left at the top.
---@class Heatmap
---@field ice hogline.Ice
---@field turn integer
---@field sweep? hogline.Windows that every shot gets
---@field top number the broom at the top edge
---@field bottom number
---@field counts integer[] row by row
---@field team hogline.Team the thrower, for whom they count
---@field present integer the count before the shot
---@field least integer
---@field most integer

---@param ice hogline.Ice
---@return number from
---@return number between draws and hits
---@return number to
local function runs(ice)
  local to = hogline.barToDistance(ice, 1)
  local from = math.max(ice.length + SHEET.hogLine, hogline.barToDistance(ice, 0))
  return from, math.min(ice.length + DRAWS_END, (from + 3 * to) / 4), to
end

---@param self Heatmap
---@param across number from 0 to 1
---@param down number from 0 to 1
---@return number run
---@return number broom
function heatmap.shotAt(self, across, down)
  local from, between, to = runs(self.ice)
  local run = across < DRAW_SHARE and from + (between - from) * across / DRAW_SHARE
    or between + (to - between) * (across - DRAW_SHARE) / (1 - DRAW_SHARE)
  return run, self.top + (self.bottom - self.top) * down
end

---@param self Heatmap
---@param run number
---@param broom number
---@return number across
---@return number down
function heatmap.placeOf(self, run, broom)
  local from, between, to = runs(self.ice)
  local across = run < between and DRAW_SHARE * (run - from) / (between - from)
    or DRAW_SHARE + (1 - DRAW_SHARE) * (run - between) / (to - between)
  return across, (broom - self.top) / (self.bottom - self.top)
end

---The run, as the map measures it, of a shot that stops so far past the tee with the map's sweeping.
---@param self Heatmap
---@param pastTee number
---@return number
function heatmap.runTo(self, pastTee)
  local how = { ice = self.ice, turn = 0, sweep = self.sweep, lines = false }
  local shot = hogline.aim({ x = pastTee, y = 0 }, how)
  return shot and self.ice:runOut(shot.speed) or self.ice.length + pastTee
end

---@param match Match
---@param turn integer
---@param sweep? hogline.Windows
---@return Heatmap
function heatmap.new(match, turn, sweep)
  local ice, options = state.ice(match), state.shotOptions(match)
  options.noTick = match.options.noTick
  local draw = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = turn, sweep = sweep })
  local wide = math.min(SHEET.sideLine + math.abs(draw and draw.broom or 0), SHEET.widestBroom)
  local present = deeds.count(match.stones, state.thrower(match))
  local self = {
    ice = ice,
    turn = turn,
    sweep = sweep,
    top = turn == 1 and SHEET.sideLine or wide,
    bottom = turn == 1 and -wide or -SHEET.sideLine,
    counts = {},
    team = state.thrower(match),
    present = present,
    least = present,
    most = present,
  }
  local shots, counts = {}, self.counts
  for column = 1, heatmap.COLUMNS do
    local run = heatmap.shotAt(self, (column - 0.5) / heatmap.COLUMNS, 0)
    shots[column] = { team = self.team, speed = ice:weightFor(run), turn = turn, sweep = sweep }
  end
  for row = 1, heatmap.ROWS do
    local _, broom = heatmap.shotAt(self, 0, (row - 0.5) / heatmap.ROWS)
    for _, shot in ipairs(shots) do
      shot.broom = broom
    end
    local results = hogline.simulateMany(match.stones, shots, options)
    for column = 1, heatmap.COLUMNS do
      local count = results:score(column)
      counts[#counts + 1], self.least, self.most =
        count, math.min(self.least, count), math.max(self.most, count)
    end
  end
  return self
end

return heatmap
