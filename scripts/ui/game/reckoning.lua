-- What a person is shown of a sliding stone, where sweepers have to judge it: a range, made from the
-- same looks at the stone that an opponent's sweepers get.
local glimpses = require("match.glimpses")
local hogline = require("hogline")
local state = require("match.state")
local tables = require("base.tables")

local reckoning = {}

-- Standard deviations to each side. Four stones in five finish within it.
local WIDTH = 1.28
-- Per second on the ice: how fast what is shown moves to a new glimpse.
local SETTLING = 5
local PATH_STEP = 0.15

---@class Reckoning
---@field glimpses Glimpse[]
---@field stones hogline.Stone[] before the shot
---@field options hogline.ShotOptions
---@field shot hogline.Shot as it now seems to have been thrown
---@field run number the doubt in its run, as in a Patch
---@field line number

---@param match Match
---@param thrown hogline.Shot
---@param called hogline.Shot
---@param isFelt? boolean the thrower knows what their hand did, and says so
---@return Reckoning? nothing if sweepers are never in doubt
function reckoning.new(match, thrown, called, isFelt)
  local stages = glimpses.of(match, thrown, called)
  if not stages then return nil end
  if isFelt then stages = { tables.copy(stages[#stages], { from = 0 }) } end
  local first = stages[1]
  return {
    glimpses = stages,
    stones = match.stones,
    options = tables.copy(state.shotOptions(match), { path = PATH_STEP }),
    shot = tables.copy(first.release, { team = thrown.team, turn = thrown.turn }),
    run = WIDTH * first.runDoubt,
    line = WIDTH * first.doubt.broom,
  }
end

---@param self Reckoning
---@param time number since release
---@param dt number
function reckoning.update(self, time, dt)
  local glimpse, share = glimpses.at(self.glimpses, time), math.min(SETTLING * dt, 1)
  local function settled(now, wanted) return now + share * (wanted - now) end
  self.shot.speed = settled(self.shot.speed, glimpse.release.speed)
  self.shot.broom = settled(self.shot.broom, glimpse.release.broom)
  self.run = settled(self.run, WIDTH * glimpse.runDoubt)
  self.line = settled(self.line, WIDTH * glimpse.doubt.broom)
end

---@param path hogline.Sample[]
---@param time number
---@return hogline.Sample[] the rest of it
local function onward(path, time)
  local first = #path
  while first > 1 and path[first - 1].time >= time do
    first = first - 1
  end
  return table.move(path, first, #path, 1, {})
end

---How the shot seems likely to end, if the brooms come up now.
---@param self Reckoning
---@param stone hogline.Point the thrown one
---@param time number
---@param swept hogline.Windows so far
---@return hogline.Report whose path stops at any hit
---@return Patch of its stop, or of where it hits
function reckoning.forecast(self, stone, time, swept)
  local shot = tables.copy(self.shot, { sweep = swept })
  local _, report = hogline.simulateShot(self.stones, shot, self.options)
  local hit = tables.find(report.events, "type", "hit")
  while hit and #report.path > 1 and report.path[#report.path].time > hit.time do
    table.remove(report.path)
  end
  local last = report.path[#report.path]
  report.path = onward(report.path, time)
  if hit then return report, { x = last.x, y = last.y, run = 0, line = self.line } end
  -- It cannot stop short of where it already is.
  local least = math.max(last.x - self.run, stone.x)
  local run = math.max(last.x + self.run - least, 0.1) / 2
  return report, { x = least + run, y = last.y, run = run, line = self.line }
end

return reckoning
