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
---@field columns integer
---@field rows integer
---@field longest number the run at the right edge
---@field counts integer[] row by row
---@field team hogline.Team the thrower, for whom they count
---@field present integer the count before the shot
---@field least integer
---@field most integer

---A map of something other than the count, which is 0 before the shot.
---@class Survey
---@field columns integer
---@field rows integer
---@field longest number run
---@field count fun(results: hogline.Results, index: integer, shot: hogline.Shot): integer

---@param self Heatmap
---@return number from
---@return number between draws and hits
---@return number to
local function runs(self)
  local ice = self.ice
  local from = math.max(ice.length + SHEET.hogLine, hogline.barToDistance(ice, 0))
  return from, math.min(ice.length + DRAWS_END, (from + 3 * self.longest) / 4), self.longest
end

---@param self Heatmap
---@param across number from 0 to 1
---@param down number from 0 to 1
---@return number run
---@return number broom
function heatmap.shotAt(self, across, down)
  local from, between, to = runs(self)
  local run = across < DRAW_SHARE and from + (between - from) * across / DRAW_SHARE
    or between + (to - between) * (across - DRAW_SHARE) / (1 - DRAW_SHARE)
  return run, self.top + (self.bottom - self.top) * down
end

---@param self Heatmap
---@param column integer
---@param row integer
---@return hogline.Shot at the middle of that cell
function heatmap.shotIn(self, column, row)
  local run, broom = heatmap.shotAt(self, (column - 0.5) / self.columns, (row - 0.5) / self.rows)
  return {
    team = self.team,
    speed = self.ice:weightFor(run),
    broom = broom,
    turn = self.turn,
    sweep = self.sweep,
  }
end

---@param self Heatmap
---@param run number
---@param broom number
---@return number across
---@return number down
function heatmap.placeOf(self, run, broom)
  local from, between, to = runs(self)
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
---@param survey? Survey
---@return Heatmap
function heatmap.new(match, turn, sweep, survey)
  local ice = state.ice(match)
  local options = state.batchOptions(match)
  local draw = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = turn, sweep = sweep })
  local wide = math.min(SHEET.sideLine + math.abs(draw and draw.broom or 0), SHEET.widestBroom)
  local present = survey and 0 or deeds.count(match.stones, state.thrower(match))
  survey = survey
    or {
      columns = heatmap.COLUMNS,
      rows = heatmap.ROWS,
      longest = hogline.barToDistance(ice, 1),
      count = function(results, index) return results:score(index) end,
    }
  local self = {
    ice = ice,
    turn = turn,
    sweep = sweep,
    top = turn == 1 and SHEET.sideLine or wide,
    bottom = turn == 1 and -wide or -SHEET.sideLine,
    columns = survey.columns,
    rows = survey.rows,
    longest = survey.longest,
    counts = {},
    team = state.thrower(match),
    present = present,
    least = present,
    most = present,
  }
  local shots = {}
  for column = 1, self.columns do
    shots[column] = heatmap.shotIn(self, column, 1)
  end
  for row = 1, self.rows do
    local broom = heatmap.shotIn(self, 1, row).broom
    for _, shot in ipairs(shots) do
      shot.broom = broom
    end
    local results = hogline.simulateMany(match.stones, shots, options)
    for column = 1, self.columns do
      local count = survey.count(results, column, shots[column])
      self.counts[(row - 1) * self.columns + column] = count
      if count < self.least then self.least = count end
      if count > self.most then self.most = count end
    end
  end
  return self
end

return heatmap
