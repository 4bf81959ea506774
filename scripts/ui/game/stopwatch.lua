-- Times a stone between the hog lines, in seconds on the ice. A short sheet has only the far one, so
-- there the watch starts at the release.
local commentary = require("text.commentary")
local hogline = require("hogline")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local timing = require("hogline.timing")
local widgets = require("ui.kit.widgets")

local SHEET = hogline.SHEET

local stopwatch = {}

local drawTimes = setmetatable({}, { __mode = "k" })

---@class Stopwatch
---@field isShort boolean
---@field started? number
---@field seconds number
---@field isStopped? boolean at the far hog line
---@field isSpoilt? boolean the stone hit another before it got there

---@param length number of the sheet
---@return Stopwatch
function stopwatch.new(length)
  local isShort = -length >= timing.NEAR_HOG_LINE
  return { isShort = isShort, started = isShort and 0 or nil, seconds = 0 }
end

---A frame may be long, and its stone wrecked by the end of it, so the times are read from the stone's path.
---@param self Stopwatch
---@param stone? hogline.SlidingStone unless it has left play
---@param time number
---@param trace fun(): hogline.Report of the shot so far, with a path to time by
function stopwatch.update(self, stone, time, trace)
  if self.isStopped or self.isSpoilt then return end
  if not stone or stone.touched or stone.x >= SHEET.hogLine then
    local report = trace()
    local near = timing.crossing(report.path, timing.NEAR_HOG_LINE)
    local far = timing.farHogLine(report)
    self.isStopped = far ~= nil
    self.isSpoilt = far == nil
    self.started = far and (near and near.time or 0)
    self.seconds = far and far - self.started or 0
  elseif stone.moving then
    local past = stone.x - timing.NEAR_HOG_LINE
    if not self.started and past >= 0 then self.started = time - past / stone.speed end
    self.seconds = self.started and time - self.started or 0
  end
end

---@param ice hogline.Ice
---@return number|false what the watch shows for an unswept draw to the tee, if that can be made
local function ofDraw(ice)
  if drawTimes[ice] == nil then
    local draw, options =
      hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = 1, team = "red" }),
      { ice = ice, path = 0.1 }
    local report = draw and select(2, hogline.simulateShot({}, draw, options))
    drawTimes[ice] = report and (timing.hogToHog(report) or timing.farHogLine(report)) or false
  end
  return drawTimes[ice]
end

---@param shown Stage
---@param match Match
---@return [string, string][]
local function times(shown, match)
  local rows, draw = {}, ofDraw(state.ice(match))
  for i, team in ipairs(state.TEAMS) do
    local seconds = shown.times[team] ---@type number?
    local watch = shown.slide and shown.slide.shot.team == team and shown.slide.watch
    if watch then seconds = not watch.isSpoilt and watch.seconds or nil end
    rows[i] =
      { commentary.whose(match, team) .. " last", seconds and ("%.1f s"):format(seconds) or "–" }
  end
  rows[3] = draw and { "Tee weight", ("%.1f s"):format(draw) } or nil
  return rows
end

---@param canvas Canvas
---@param shown Stage
---@param match Match
---@param area Rect
function stopwatch.drawTimes(canvas, shown, match, area)
  canvas:box(layout.grown(area, 12), 14, theme.background, 0.9)
  widgets.caption(canvas, "STOPWATCH", area.x, area.y + 6)
  for i, row in ipairs(times(shown, match)) do
    local line = rect(area.x, area.y + 7 + 19 * i, area.w, 0)
    local figure = { size = 13, bold = true, align = "right", colour = theme.accent }
    local taken = canvas:text(row[2], line.x + line.w, line.y, figure)
    local faint = { size = 13, colour = theme.muted, fit = line.w - taken - 6 }
    canvas:text(row[1], line.x, line.y, faint)
  end
end

return stopwatch
