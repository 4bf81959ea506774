-- Measures an ice. Every stone is thrown down the centre of an empty sheet with no lines.
local hogline = require("hogline")
local timing = require("hogline.timing")

local SHEET = hogline.SHEET

local measure = {}

---@alias Weight { name: string, speed: number, run: number, time: number, hogToHog?: number, curl: number }
---@alias Gain { from: number, to?: number, used: number, runGained: number, lengthGained: number, curlLost: number }
---@alias Figures { ice?: string, knobs: hogline.Knobs, weights: Weight[], draw: table<string, unknown>, sweeping: table<string, Gain>, windows: Gain[] }

local WEIGHTS = { "guard", "draw", "hack", "normal", "peel" }
-- On a 22 m sheet, and in proportion on any other: where five equal windows begin, and their length.
local WINDOW_STARTS, WINDOW_LENGTH, WINDOW_SHEET = { 0, 5, 10, 14, 18 }, 4, 22

---@param ice hogline.Ice
---@param speed number
---@param sweep? hogline.Windows
---@return hogline.Report
local function throw(ice, speed, sweep)
  local shot = { team = "red", speed = speed, broom = 0, turn = 1, sweep = sweep }
  return (
    select(2, hogline.simulateShot({}, shot, { ice = ice, lines = false, path = timing.PATH_STEP }))
  )
end

---@param ice hogline.Ice
---@return Weight[]
local function weights(ice)
  local rows, speeds = {}, hogline.weights(ice)
  for i, name in ipairs(WEIGHTS) do
    local report = throw(ice, speeds[name])
    local atTee = timing.crossing(report.path, 0)
    rows[i] = {
      name = name,
      speed = speeds[name],
      run = report.travelled,
      time = report.time,
      hogToHog = timing.hogToHog(report),
      curl = atTee and atTee.y or report.curl,
    }
  end
  return rows
end

---@param ice hogline.Ice
---@param speed number
---@param plain hogline.Report
local function draw(ice, speed, plain)
  local function speedTo(x) return ice:weightFor(ice.length + x) end
  local sheet = hogline.createSheet({ ice = ice, lines = false })
  sheet:deliver({ team = "red", speed = speed, broom = 0, turn = 1 })
  -- The last 3 m take as long as a stone that runs only 3 m.
  sheet:step(math.max(plain.time - throw(ice, ice:weightFor(3)).time, 0))
  return {
    speed = speed,
    run = plain.travelled,
    time = plain.time,
    curl = plain.curl,
    lastThreeMetres = { time = plain.time - sheet:time(), curl = plain.curl - sheet:shooter().y },
    inPlayWindow = speedTo(SHEET.backLine) - speedTo(SHEET.hogLine),
    houseWindow = speedTo(SHEET.houseRadius) - speedTo(-SHEET.houseRadius),
    runPerPercent = ice:runOut(math.min(1.01 * speed, SHEET.topSpeed)) / plain.travelled - 1,
  }
end

---@param plain hogline.Report
---@param swept hogline.Report
---@param from number
---@return Gain
local function gain(plain, swept, from)
  return {
    from = from,
    used = swept.swept,
    runGained = swept.travelled - plain.travelled,
    lengthGained = swept.stop.x - plain.stop.x,
    curlLost = plain.curl - swept.curl,
  }
end

---The same short sweep in five places, with budget enough for any of them.
---@param ice hogline.Ice
---@param speed number
---@param plain hogline.Report
---@return Gain[]
local function windows(ice, speed, plain)
  local generous, rows = hogline.ice(ice, { sweepBudget = 60, sweepUnit = "metres" }), {}
  local scale = ice.length / WINDOW_SHEET
  for i, start in ipairs(WINDOW_STARTS) do
    local from, to = start * scale, (start + WINDOW_LENGTH) * scale
    rows[i] = gain(plain, throw(generous, speed, { { from, to }, unit = "metres" }), from)
    rows[i].to = to
  end
  return rows
end

---@param ice hogline.Ice
---@param speed? number of the draw; by default that which runs the length
---@return Figures
---@return { label: string, path: hogline.Sample[] }[] paths
function measure.ice(ice, speed)
  speed = speed or ice:weightFor(ice.length)
  local plain, unit = throw(ice, speed), ice.sweepUnit
  -- A late sweep starts when the budget would last until the unswept stone stopped.
  local lateStart =
    math.max((unit == "seconds" and plain.time or plain.travelled) - ice.sweepBudget, 0)
  local early = throw(ice, speed, { { 0, math.huge } })
  local late = throw(ice, speed, { { lateStart, math.huge }, unit = unit })
  local figures = {
    knobs = ice:knobs(),
    weights = weights(ice),
    draw = draw(ice, speed, plain),
    sweeping = { early = gain(plain, early, 0), late = gain(plain, late, lateStart) },
    windows = windows(ice, speed, plain),
  }
  return figures,
    {
      { label = "unswept", path = plain.path },
      { label = "swept early", path = early.path },
      { label = "swept late", path = late.path },
    }
end

return measure
